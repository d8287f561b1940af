//! The fields of an activity: its skills, and what each grade brings.

use leptos::prelude::*;
use rutter::check::Grade;
use rutter::id::Id;
use rutter::rules::house::Piece;
use rutter::view::house_rules::{dice_options, first_effect, grade_note, unused_approach, why_no_outcomes};
use rutter::world::content::{ActivityRules, Approach, EFFECTS_PER_GRADE, Effect};
use rutter::world::{Ability, Skill};

use super::form::{Form, LabelFields, use_form};
use crate::components::{Button, Card, Icon, Scope, Select, Variant, follow, follow_place, named};

fn edit(form: Form, change: impl FnOnce(&mut ActivityRules)) {
    form.edit(|draft| {
        if let Piece::Activity(rules) = &mut draft.piece {
            change(rules);
        }
    });
}

#[component]
pub fn ActivityFields(first: ActivityRules) -> impl IntoView {
    let form = use_form();
    let no_outcomes = why_no_outcomes(&first);
    let rules = follow(first, move || match &form.draft.read().piece {
        Piece::Activity(rules) => Some(rules.clone()),
        _ => None,
    });
    view! {
        <div class="card">
            <LabelFields name=move || rules.read().name.clone() about=move || rules.read().about.clone() />
        </div>
        <Approaches rules />
        <Show when=move || no_outcomes.is_none() fallback=move || view! { <p class="hint">{no_outcomes}</p> }>
            <div class="cards outcomes">
                {use_form().session.profile().grades().iter().map(|&grade| view! { <Outcome rules grade /> }).collect_view()}
            </div>
        </Show>
        <p class="hint">"Advantage and disadvantage by region are set in each region type."</p>
    }
}

#[component]
fn Approaches(rules: Memo<ActivityRules>) -> impl IntoView {
    let form = use_form();
    let approaches = Memo::new(move |_| rules.read().approaches.to_vec());
    let is_only = move || approaches.read().len() == 1;
    view! {
        <Card title="Skills and tools">
            <div class="flow approaches">
                <For each=move || 0..approaches.read().len() key=|index| *index let:index>
                    <Scope><ApproachFields index approach=follow_place(approaches, index) is_only /></Scope>
                </For>
            </div>
            <div class="row">
                <Button
                    label="Add a skill or tool"
                    icon=Icon::Plus
                    disabled=move || unused_approach(&rules.read()).is_none()
                    on_press=move || edit(form, |rules| rules.approaches.extend(unused_approach(rules)))
                />
            </div>
        </Card>
    }
}

#[component]
fn ApproachFields(index: usize, approach: Memo<Approach>, #[prop(into)] is_only: Signal<bool>) -> impl IntoView {
    let form = use_form();
    view! {
        <div class="row">
            <Select
                label=format!("Skill {}", index + 1)
                options=named(&Approach::skills())
                value=move || approach.get().skill
                on_change=move |skill: Skill| edit(form, |rules| rules.approaches[index] = skill.into())
            />
            <Select
                label=format!("Ability {}", index + 1)
                options=named(Ability::ALL)
                value=move || approach.get().ability()
                on_change=move |ability| edit(form, |rules| rules.approaches[index].set_ability(ability))
            />
            <Button
                variant=Variant::Square
                icon=Icon::Close
                spoken=move || format!("Remove {}", approach.get().skill.name())
                disabled=is_only
                on_press=move || edit(form, |rules| _ = rules.approaches.remove(index))
            />
        </div>
    }
}

#[component]
fn Outcome(rules: Memo<ActivityRules>, grade: Grade) -> impl IntoView {
    let form = use_form();
    let effects = Memo::new(move |_| rules.read().outcomes[grade.index()].to_vec());
    let is_full = move || effects.read().len() >= EFFECTS_PER_GRADE;
    view! {
        <Card title=grade.name()>
            {grade_note(grade).map(|note| view! { <p class="hint">{note}</p> })}
            <For each=move || 0..effects.read().len() key=|index| *index let:index>
                <Scope><EffectFields grade index effect=follow_place(effects, index) /></Scope>
            </For>
            <div class="row">
                <Button
                    label="Add an effect"
                    icon=Icon::Plus
                    spoken=format!("Add an effect to {}", grade.name())
                    disabled=is_full
                    on_press=move || {
                        let effect = first_effect(form.session.profile(), grade);
                        edit(form, |rules| rules.outcomes[grade.index()].push(effect));
                    }
                />
            </div>
        </Card>
    }
}

#[component]
fn EffectFields(grade: Grade, index: usize, effect: Memo<Effect>) -> impl IntoView {
    let form = use_form();
    let title = format!("{}, effect {}", grade.name(), index + 1);
    let remove = format!("Remove {title}");
    let set = move |changed| edit(form, |rules| rules.outcomes[grade.index()][index] = changed);
    view! {
        <div class="row effect">
            <Select
                label=title
                options=named(form.session.profile().effects)
                value=move || effect.get().does
                on_change=move |does| set(effect.get().doing(does))
            />
            <Button
                variant=Variant::Square
                icon=Icon::Close
                spoken=remove
                on_press=move || edit(form, |rules| _ = rules.outcomes[grade.index()].remove(index))
            />
            <Show when=move || effect.get().does.needs_dice()>
                <div class="row">
                    <Select
                        label="Dice"
                        options=Signal::derive(move || dice_options(None, effect.get().dice))
                        value=Signal::derive(move || effect.get().dice)
                        on_change=move |dice| set(Effect { dice, ..effect.get() })
                    />
                    <Select
                        label="And for each tier of the region"
                        options=Signal::derive(move || dice_options(Some("Nothing"), effect.get().per_tier))
                        value=Signal::derive(move || effect.get().per_tier)
                        on_change=move |per_tier| set(Effect { per_tier, ..effect.get() })
                    />
                </div>
            </Show>
        </div>
    }
}
