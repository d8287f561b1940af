//! A traveller's ability scores, skills and expertise dice.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::Kind;
use rutter::journey::profile::Mechanic;
use rutter::view::party;
use rutter::words;
use rutter::world::{Ability, Skill};

use super::Form;
use crate::components::{Checkbox, IfRules, NumberField, OptionalField, Select, named, or_none};

#[component]
pub(super) fn Skills(form: Form, kind: Kind) -> impl IntoView {
    let skills = party::skills(form.session.profile(), kind);
    let score = move |&ability: &Ability| {
        view! {
            <NumberField
                label=ability.name()
                value=form.get(move |traveller| traveller.score(ability))
                on_change=form.set(move |traveller, score| traveller.abilities.set(ability, Some(score)))
            />
        }
    };
    let fields = skills.iter().map(|&skill| view! { <SkillFields form skill /> }).collect_view();
    (!skills.is_empty()).then(|| {
        view! {
            <IfRules have=Mechanic::AbilityScores>
                <h3>"Ability scores"</h3>
                <div class="row">{Ability::ALL.iter().map(score).collect_view()}</div>
            </IfRules>
            <h3>"Skills, saves and tools"</h3>
            <IfRules have=Mechanic::AbilityScores>
                <p class="hint">"Tick what they are proficient in, or type the whole bonus from their sheet."</p>
            </IfRules>
            <div class="skills">{fields}</div>
            {form.session.profile().has_expertise_dice().then(|| view! { <Expertise form skills /> })}
        }
    })
}

#[component]
fn SkillFields(form: Form, skill: Skill) -> impl IntoView {
    let has_proficiency = form.session.profile().has(Mechanic::AbilityScores);
    view! {
        <div class="skill">
            <Show when=move || has_proficiency fallback=move || view! { <span class="grow">{skill.name()}</span> }>
                <Checkbox
                    label=skill.name()
                    checked=form.get(move |traveller| traveller.proficient.has(skill))
                    on_change=form.set(move |traveller, trained| traveller.proficient.set(skill, trained))
                />
            </Show>
            <OptionalField
                label=format!("{} bonus", skill.name())
                blank=form.get(move |traveller| words::signed(traveller.derived_bonus(skill)))
                on_change=form.set(move |traveller, bonus| traveller.bonuses.set(skill, bonus))
                value=form.get(move |traveller| traveller.bonuses.get(skill).copied())
            />
        </div>
    }
}

/// A field for each skill that has dice, and a list of the `skills` that could have.
#[component]
fn Expertise(form: Form, skills: Vec<Skill>) -> impl IntoView {
    let held = move || form.traveller.read().expertise.iter().map(|(skill, _)| skill).collect::<Vec<_>>();
    let others = form.get(move |traveller| {
        or_none("Choose…", named(&skills).into_iter().filter(|(skill, _)| traveller.expertise.get(*skill).is_none()))
    });
    let add = form.set(|traveller, skill: Option<Skill>| {
        skill.into_iter().for_each(|skill| traveller.expertise.set(skill, Some(1)))
    });
    view! {
        <h3>"Expertise dice"</h3>
        <p class="hint">"Give how many they have in a skill. Rutter adds them to its checks."</p>
        <div class="row">
            <For each=held key=|skill| skill.index() let:skill>
                <NumberField
                    label=format!("{} expertise dice", skill.name())
                    value=form.get(move |traveller| traveller.expertise.get(skill).copied().unwrap_or(0))
                    on_change=form.set(move |traveller, dice: i16| traveller.expertise.set(skill, (dice != 0).then_some(dice)))
                />
            </For>
            <Select<Option<Skill>> label="Add an expertise die to" options=others value=None on_change=add />
        </div>
    }
}
