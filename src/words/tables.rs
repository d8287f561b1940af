//! Small tables of text. The first row of each is its header.

use super::{Narrator, assumed_bonus, isolated, list, percent, reasons, signed, target_name};
use crate::check::{Edge, Grade};
use crate::id::Id;
use crate::journey::{Attempt, Fact, Outcome, Roll, Setup};
use crate::rules::Rulebook;
use crate::world::content::{ActivityRules, Effect, EffectKind};

pub type Rows = Vec<Vec<String>>;

pub fn with_header(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Rows {
    [header.iter().map(|cell| (*cell).to_owned()).collect()].into_iter().chain(rows).collect()
}

/// "Survival, d20 +6 with disadvantage against DC 14: 42% to pass".
pub fn attempt_in_brief(setup: &Setup, attempt: &Attempt) -> String {
    let terms = setup.terms(&attempt.check);
    let edge = if terms.edge == Edge::Normal { String::new() } else { format!(" with {}", terms.edge.id()) };
    let roll = format!("{}, d20 {}{edge}", attempt.skill.name(), signed(terms.bonus));
    let gifts: Vec<String> = attempt.gifts.iter().map(|gift| isolated(&gift.name).into()).collect();
    let gifts = if gifts.is_empty() { String::new() } else { format!(" ({})", list(&gifts)) };
    if attempt.is_graded() {
        let chance = percent(terms.chance_to_pass());
        let assumed =
            assumed_bonus(setup, attempt).map_or_else(String::new, |own| format!(", assuming a bonus of {own}"));
        format!("{roll} against {} {}: {chance} to pass{gifts}{assumed}", target_name(setup.ruleset), terms.dc)
    } else {
        roll + &gifts
    }
}

pub fn effect(effect: &Effect) -> String {
    let rolled = effect.dice.filter(|_| effect.does.needs_dice()).map_or_else(String::new, |dice| format!(": {dice}"));
    let per_tier = effect
        .per_tier
        .filter(|_| effect.does.needs_dice())
        .map_or_else(String::new, |dice| format!(" + {dice} per tier"));
    format!("{}{rolled}{per_tier}", effect.does.name())
}

pub fn effects(rules: &ActivityRules, grade: Grade) -> String {
    let outdone = |effect: &Effect| {
        effect.does == EffectKind::HalfProgress
            && rules.effects(grade).any(|other| other.does == EffectKind::FullProgress)
    };
    let told: Vec<_> = rules.effects(grade).filter(|effect| !outdone(effect)).map(effect).collect();
    if told.is_empty() { "No effect".into() } else { told.join(". ") }
}

/// Each grade that a check can have, with its chance and what it brings.
pub fn odds_table(setup: &Setup, attempt: &Attempt) -> Rows {
    let terms = setup.terms(&attempt.check);
    let row = |(grade, chance): (&Grade, f64)| {
        let faces: Vec<_> = (1..=20).filter(|natural| terms.grade(*natural) == *grade).collect();
        let faces = crate::roll_table::span_in_words(*faces.first()? as u8, *faces.last()? as u8);
        let brings = attempt.activity.map(|activity| effects(Rulebook::of(setup).activity(activity), *grade));
        Some([grade.name().into(), faces, percent(chance)].into_iter().chain(brings).collect())
    };
    let header = ["Grade", "Die", "Chance", "Brings"];
    with_header(
        &header[..3 + usize::from(attempt.activity.is_some())],
        Grade::ALL.iter().zip(terms.chances()).filter_map(row),
    )
}

/// Every die of a day, with the check that it was for.
pub fn dice_table(narrator: Narrator, facts: &[Fact]) -> Rows {
    with_header(
        &["For", "Die", "Result", "Reasons"],
        rolls(facts).map(|(roll, outcome)| {
            let why = outcome
                .iter()
                .flat_map(|outcome| reasons(narrator.setup.ruleset, &outcome.attempt, roll.called.is_some()))
                .map(|reason| reason.in_words());
            vec![
                narrator.die_title(roll.key, outcome.map(|outcome| &outcome.attempt)),
                narrator.roll(roll),
                outcome.map_or_else(String::new, |outcome| match outcome.attempt.is_graded() {
                    true => format!("{}, {}", outcome.grade.name(), narrator.basis(outcome)),
                    false => outcome.total.to_string(),
                }),
                why.collect::<Vec<_>>().join(", "),
            ]
        }),
    )
}

/// Each roll, with its check's outcome where it has one.
pub fn rolls(facts: &[Fact]) -> impl Iterator<Item = (&Roll, Option<&Outcome>)> {
    facts.iter().enumerate().filter_map(|(index, fact)| match (fact, facts.get(index + 1)) {
        (Fact::Rolled(roll), Some(Fact::Checked(outcome))) if outcome.attempt.key == roll.key => {
            Some((roll, Some(&**outcome)))
        }
        (Fact::Rolled(roll), _) => Some((roll, None)),
        _ => None,
    })
}
