//! The fields of an activity: its skills, and what each grade brings.

use leptos::prelude::*;
use rutter::check::Grade;
use rutter::dice::Dice;
use rutter::id::Id;
use rutter::rules::house::Piece;
use rutter::world::content::{Activity, ActivityRules, Approach, EFFECTS_PER_GRADE, Effect, EffectKind};
use rutter::world::{Ability, Skill};

use super::form::Form;
use crate::legacy::widgets::*;

fn edit(form: Form, change: &dyn Fn(&mut ActivityRules)) {
    form.edit(&|draft| {
        if let Piece::Activity(rules) = &mut draft.piece {
            change(rules);
        }
    });
}

/// A list in the activity. It is drawn again only when a change alters which fields it has.
#[derive(Clone, Copy)]
struct List {
    form: Form,
    reshaped: Trigger,
}

impl List {
    fn view(form: Form, grade: Option<Grade>) -> AnyView {
        let list = Self { form, reshaped: Trigger::new() };
        live(move || {
            list.reshaped.track();
            let Piece::Activity(rules) = form.piece() else { return nothing() };
            grade.map_or_else(|| list.approaches(&rules), |grade| list.effects(&rules, grade))
        })
    }

    fn reshape(self, change: &dyn Fn(&mut ActivityRules)) {
        edit(self.form, change);
        self.reshaped.notify();
    }

    fn approaches(self, rules: &ActivityRules) -> AnyView {
        let skills = Approach::skills();
        let line = |(index, approach): (usize, &Approach)| {
            let set_skill = move |skill: Skill| self.reshape(&|rules| rules.approaches[index] = skill.into());
            let set_ability = move |ability| edit(self.form, &|rules| rules.approaches[index].set_ability(ability));
            let remove = Button::icon_only("close", format!("Remove {}", approach.skill.name()));
            row([
                select_id(&format!("Skill {}", index + 1), &skills, approach.skill, set_skill),
                select_id(&format!("Ability {}", index + 1), Ability::ALL, approach.ability(), set_ability),
                remove
                    .disabled(rules.approaches.len() == 1)
                    .on(move || self.reshape(&|rules| _ = rules.approaches.remove(index))),
            ])
        };
        let unused = skills.iter().copied().find(|skill| rules.approaches.iter().all(|used| used.skill != *skill));
        let add = Button::new("Add a skill or tool").icon("plus").disabled(unused.is_none());
        card(
            "Skills and tools",
            [
                block("flow approaches", rules.approaches.iter().enumerate().map(line)),
                row([add.on(move || self.reshape(&|rules| rules.approaches.extend(unused.map(Approach::from))))]),
            ],
        )
    }

    fn effects(self, rules: &ActivityRules, grade: Grade) -> AnyView {
        let effects = &rules.outcomes[grade.index()];
        let add = Button::new("Add an effect").spoken(format!("Add an effect to {}", grade.name())).icon("plus");
        let first = Effect::of(if grade.passed() { EffectKind::GainSupply } else { EffectKind::Fatigue });
        let add = add.disabled(effects.len() >= EFFECTS_PER_GRADE);
        card(
            grade.name(),
            [
                when(grade == Grade::CriticalSuccess, || hint("It brings all that a success does, and then these.")),
                all(effects.iter().enumerate().map(|(index, effect)| self.effect(grade, index, *effect))),
                row([add.on(move || self.reshape(&|rules| rules.outcomes[grade.index()].push(first)))]),
            ],
        )
    }

    fn effect(self, grade: Grade, index: usize, effect: Effect) -> AnyView {
        let title = format!("{}, effect {}", grade.name(), index + 1);
        let set = move |change: &dyn Fn(&mut Effect)| {
            edit(self.form, &|rules| change(&mut rules.outcomes[grade.index()][index]))
        };
        let set_kind = move |does| {
            set(&|effect| *effect = effect.doing(does));
            self.reshaped.notify();
        };
        let remove = move || self.reshape(&|rules| _ = rules.outcomes[grade.index()].remove(index));
        block(
            "row effect",
            [
                select_id(&title, EffectKind::ALL, effect.does, set_kind),
                Button::icon_only("close", format!("Remove {title}")).on(remove),
                when(effect.does.needs_dice(), || {
                    row([
                        dice_select("Dice", None, effect.dice, Box::new(move |dice| set(&|effect| effect.dice = dice))),
                        dice_select(
                            "And for each tier",
                            Some("Nothing"),
                            effect.per_tier,
                            Box::new(move |dice| set(&|effect| effect.per_tier = dice)),
                        ),
                    ])
                }),
            ],
        )
    }
}

fn dice_select(label: &str, none: Option<&str>, chosen: Option<Dice>, changed: Box<dyn Fn(Option<Dice>)>) -> AnyView {
    let mut choices: Vec<_> = none.map(|_| None).into_iter().chain(Effect::usual_dice().map(Some)).collect();
    if !choices.contains(&chosen) {
        choices.push(chosen);
    }
    let name = |dice: &Option<Dice>| dice.map_or_else(|| none.unwrap_or_default().into(), |dice| dice.to_string());
    let place = choices.iter().position(|dice| *dice == chosen).unwrap_or(0);
    let names = choices.iter().map(name).enumerate().collect();
    select(label, names, place, move |place: usize| changed(choices[place]))
}

pub fn fields(form: Form, rules: &ActivityRules) -> AnyView {
    let outcomes = if rules.id == Activity::Sneak {
        hint("Sneak has no outcomes of its own: it is a group check when an encounter begins.")
    } else {
        block("cards outcomes", Grade::ALL.iter().map(|grade| List::view(form, Some(*grade))))
    };
    all([
        block("card", [form.label_fields(&rules.name, &rules.about)]),
        List::view(form, None),
        outcomes,
        hint("Advantage and disadvantage by region are set in each region type."),
    ])
}
