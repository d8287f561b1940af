//! Numbers with their units. All of it is integer arithmetic, which keeps float printing out of the bundle.

use crate::check::{Edge, Terms};
use crate::dice::{Dice, Keep};
use crate::id::Id;
use crate::journey::{Setup, Stat, StatTag};
use crate::units::{Distance, GAP_DAY, GOLD, MINUTE, QUARTERS, SILVER, Seconds};

/// `amount / one`, to at most `places` decimal places.
pub fn decimal_to(places: u32, amount: i64, one: i64) -> String {
    let scale = 10_i64.pow(places);
    let size = amount.saturating_abs();
    let scaled = (size / one).saturating_mul(scale).saturating_add((size % one * scale + one / 2) / one);
    let sign = if amount < 0 && scaled > 0 { "−" } else { "" };
    let digits = format!("{sign}{}.{:0width$}", scaled / scale, scaled % scale, width = places as usize);
    digits.trim_end_matches('0').trim_end_matches('.').into()
}

pub fn decimal(amount: i64, one: i64) -> String {
    decimal_to(1, amount, one)
}

pub fn tenths(number: f64) -> String {
    decimal((number * 1000.0).round() as i64, 1000)
}

/// A share as a percentage. One that is not quite 0 or 1 never rounds to it.
pub fn percent(share: f64) -> String {
    match (share * 100.0).round() as i64 {
        0 if share > 1e-9 => "<1%".into(),
        100 if share < 1.0 - 1e-9 => ">99%".into(),
        rounded => format!("{rounded}%"),
    }
}

pub fn signed(number: impl Into<i64>) -> String {
    let number = number.into();
    format!("{}{}", if number < 0 { "−" } else { "+" }, number.unsigned_abs())
}

pub fn count(number: impl Into<i64>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn distance(setup: &Setup, length: Distance) -> String {
    format!("{} {}", decimal(length, setup.unit_length()), setup.route.unit.name())
}

pub fn speed(setup: &Setup, per_hour: Distance) -> String {
    format!("{} {}/h", decimal_to(2, per_hour, setup.unit_length()), setup.route.unit.name())
}

pub fn duration(seconds: Seconds) -> String {
    let minutes = (seconds + MINUTE / 2) / MINUTE;
    match (minutes / 60, minutes % 60) {
        (hours, 0) => format!("{hours} h"),
        (0, minutes) => format!("{minutes} min"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    }
}

pub fn coin(copper: i64) -> String {
    let size = copper.abs();
    let coins = [(size / GOLD, "gp"), (size % GOLD / SILVER, "sp"), (size % SILVER, "cp")];
    let held: Vec<_> =
        coins.iter().filter(|(number, _)| *number > 0).map(|(number, name)| format!("{number} {name}")).collect();
    format!("{}{}", if copper < 0 { "−" } else { "" }, if held.is_empty() { "0 gp".into() } else { held.join(" ") })
}

/// "d6", "2d4", "d20 with advantage", "highest of 3d20".
pub fn dice(dice: Dice) -> String {
    let written = dice.to_string();
    let handful = written.trim_end_matches(['k', 'h', 'l']);
    match (dice.keep(), handful) {
        (Keep::Highest, "2d20") => "d20 with advantage".into(),
        (Keep::Lowest, "2d20") => "d20 with disadvantage".into(),
        (Keep::Highest, _) => format!("highest of {handful}"),
        (Keep::Lowest, _) => format!("lowest of {handful}"),
        (Keep::All, _) => handful.strip_prefix("1d").map_or(handful.into(), |sides| format!("d{sides}")),
    }
}

/// "d20 +6", or "d20 +6, disadvantage". Where only what is `added` to the roller's own is known, "d20 +? −2".
pub fn check_roll(terms: Terms, added: Option<i32>) -> String {
    let edge = if terms.edge == Edge::Normal { String::new() } else { format!(", {}", terms.edge.id()) };
    match added {
        None => format!("d20 {}{edge}", signed(terms.bonus)),
        Some(0) => format!("d20 +?{edge}"),
        Some(added) => format!("d20 +? {}{edge}", signed(added)),
    }
}

/// How many of a stat's parts make the unit that a GM thinks in, and that unit's name.
pub fn unit_of(setup: &Setup, stat: Stat) -> (i64, &'static str) {
    match stat {
        _ if stat.is(StatTag::Money) => (GOLD, "gp"),
        Stat::Food => (QUARTERS, "lb"),
        Stat::Water => (QUARTERS, "gal"),
        Stat::PursuerGap | Stat::QuarryGap => (GAP_DAY, "days"),
        Stat::RoughAhead => (setup.unit_length(), setup.route.unit.name()),
        _ => (1, ""),
    }
}

/// A stat's value with its unit, if it has one.
pub fn amount(setup: &Setup, stat: Stat, value: i64) -> String {
    match unit_of(setup, stat) {
        (_, "gp") => coin(value),
        (_, "days") if value == GAP_DAY => "1 day".into(),
        (one, unit) => format!("{} {unit}", decimal_to(2, value, one)).trim_end().into(),
    }
}
