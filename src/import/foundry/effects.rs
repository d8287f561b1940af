//! Active effects: the changes that items, features and conditions make to a sheet.
//!
//! This file finds the changes and judges which are always on. The reader applies those whose keys it asks for.

use serde_json::Value;

use super::field::Field;
use super::{protection, subject};

/// An a5e item's `equippedState` when it is worn or wielded.
pub const EQUIPPED: f64 = 2.0;
/// Before dnd5e 3, an item's `attunement` when it needs attuning and has not had it.
const AWAITS_ATTUNEMENT: f64 = 1.0;

/// In the order that Foundry applies them, unless a change has a priority of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Custom,
    Multiply,
    Add,
    Downgrade,
    Upgrade,
    Override,
}

pub struct Change {
    /// Its item's name, or else its effect's.
    pub source: String,
    /// A path in the sheet, or one that starts with `flags`.
    pub key: String,
    value: Value,
    mode: Mode,
    priority: f64,
    /// Why it is not always on.
    dormant: Option<&'static str>,
}

/// The changes of every effect that is on an actor, in the order in which they apply.
pub fn changes(actor: &Field, is_a5e: bool) -> Vec<Change> {
    let (items, own) = (actor.at("items").members(), actor.at("effects").members());
    let mut changes = Vec::new();
    for effect in &own {
        changes.extend(changes_of(effect, items.iter().find(|item| comes_from(effect, item)), is_a5e));
    }
    for item in &items {
        // Older versions keep a copy of an item's effect on the actor, and that is the one in force.
        let is_copied = |effect: &Field| own.iter().any(|copy| comes_from(copy, item) && name(copy) == name(effect));
        for effect in item.at("effects").members().iter().filter(|effect| passes_on(effect) && !is_copied(effect)) {
            changes.extend(changes_of(effect, Some(item), is_a5e));
        }
    }
    changes.sort_by(|a, b| a.priority.total_cmp(&b.priority));
    changes
}

fn name<'a>(effect: &Field<'a>) -> &'a str {
    effect.at("name").or(effect.at("label")).text()
}

fn comes_from(effect: &Field, item: &Field) -> bool {
    !item.at("_id").is_blank() && effect.at("origin").text().rsplit('.').next() == Some(item.at("_id").text())
}

fn a5e_kind<'a>(effect: &Field<'a>) -> &'a str {
    effect.at("system.effectType").or(effect.at("flags.a5e.transferType")).text()
}

/// Whether an item's effect is on its owner, and not on a spell's target or on the item itself.
fn passes_on(effect: &Field) -> bool {
    (effect.at("transfer").is_true() || a5e_kind(effect) == "passive") && effect.at("type").text() != "enchantment"
}

fn changes_of(effect: &Field, item: Option<&Field>, is_a5e: bool) -> Vec<Change> {
    let source =
        [item.map_or("", |item| item.at("name").text()), name(effect)].into_iter().find(|name| !name.is_empty());
    let dormant = why_dormant(effect).or(item.and_then(why_unused));
    let read = |change: &Field| {
        let (key, value) = (change.at("key").text(), change.at("value"));
        // An a5e bonus may wait for the player to tick it on each roll.
        let is_optional = Field::root(&value.unpacked()).at("default").flag() == Some(false);
        let (mode, is_negated) = mode_of(change, is_a5e);
        Change {
            source: source.unwrap_or("An effect").chars().take(100).collect(),
            key: key.trim_start_matches("system.").trim_start_matches("data.").into(),
            value: value.plain_number().filter(|_| is_negated).map_or_else(|| value.unpacked(), |by| (-by).into()),
            mode,
            priority: change.at("priority").plain_number().unwrap_or(10.0 * f64::from(mode as u8)),
            dormant: dormant.or((is_optional || has_conditions(change)).then_some(AT_TIMES)),
        }
    };
    effect.at("changes").or(effect.at("system.changes")).members().iter().map(read).collect()
}

/// A mode, and whether the value is taken away. Foundry 14 names the modes that were numbered before.
fn mode_of(change: &Field, is_a5e: bool) -> (Mode, bool) {
    let named = change.at("type").text().to_lowercase();
    let mode = match (&named[..], change.at("mode").plain_number().map(|number| number as i64)) {
        ("multiply", _) | ("", Some(1)) => Mode::Multiply,
        ("add" | "subtract", _) | ("", Some(2) | None) => Mode::Add,
        // The a5e system has had a numbering of its own for the rest.
        ("", _) if is_a5e => Mode::Custom,
        ("downgrade", _) | ("", Some(3)) => Mode::Downgrade,
        ("upgrade", _) | ("", Some(4)) => Mode::Upgrade,
        ("override", _) | ("", Some(5)) => Mode::Override,
        _ => Mode::Custom,
    };
    (mode, named == "subtract")
}

const AT_TIMES: &str = "it applies only at times";

fn has_conditions(part: &Field) -> bool {
    !Field::root(&part.at("conditions").unpacked()).members().is_empty()
}

fn why_dormant(effect: &Field) -> Option<&'static str> {
    let is_timed = |unit: &&str| effect.at("duration").at(unit).plain_number() > Some(0.0);
    let is_condition = !effect.at("statuses").members().is_empty();
    if effect.at("disabled").is_true() {
        Some("it is switched off")
    } else if ["seconds", "rounds", "turns", "value"].iter().any(is_timed)
        || is_condition
        || a5e_kind(effect) == "onUse"
    {
        Some("it lasts only a while")
    } else {
        has_conditions(&effect.at("system")).then_some(AT_TIMES)
    }
}

fn why_unused(item: &Field) -> Option<&'static str> {
    let item = item.system();
    let is_stowed = item.at("equippedState").plain_number().is_some_and(|state| state != EQUIPPED);
    let needs_attuning = item.at("attunement").text() == "required"
        || item.at("attunement").plain_number() == Some(AWAITS_ATTUNEMENT)
        || item.at("requiresAttunement").is_true();
    if is_stowed || item.at("equipped").flag() == Some(false) {
        Some("it is not equipped")
    } else {
        (needs_attuning && !item.at("attuned").is_true()).then_some("it is not attuned")
    }
}

impl Change {
    pub fn value(&self) -> Field<'_> {
        Field::root(&self.value)
    }

    pub fn is_always_on(&self) -> bool {
        self.dormant.is_none()
    }

    /// A number after this change. None unless it is always on, and plain arithmetic.
    pub fn on(&self, number: f64) -> Option<f64> {
        let by = self.value().plain_number().filter(|_| self.is_always_on())?;
        match self.mode {
            Mode::Multiply => Some(number * by),
            Mode::Add => Some(number + by),
            Mode::Downgrade => Some(number.min(by)),
            Mode::Upgrade => Some(number.max(by)),
            Mode::Override => Some(by),
            Mode::Custom => None,
        }
    }

    /// What to tell the GM if this was not applied. None if it has no bearing on a journey.
    pub fn left_out(&self) -> Option<String> {
        let subject = protection::subject(self).or_else(|| subject::of(&self.key))?;
        let value = self.value().at("formula").or(self.value());
        let why = match self.dormant {
            Some(why) => why.into(),
            None if value.text().contains('@') => "its amount comes from a formula".into(),
            None if value.plain_number().is_none() && value.text().contains(|c: char| c.is_ascii_digit()) => {
                format!("{} is not a plain number", value.quoted())
            }
            None => "Rutter has no rule for it".into(),
        };
        Some(format!("{} affects {subject}, and is not applied: {why}", self.source))
    }
}
