//! Which dice a table is rolled on.

use super::Notes;
use super::reader::{Reader, Setting};
use super::rolls::Entry;
use crate::dice::{D20, Formula};
use crate::roll_table::lines::USUAL_DICE;

/// The first dice that a heading or a sentence names: `2d6`, `dice: d12 + d8`, `Roll (D%)`.
pub fn dice_in(text: &str) -> Option<Formula> {
    let text = text.to_lowercase().replace("d%", "d100").replace("d00", "d100").replace(" +", "+").replace("+ ", "+");
    let mut words = text.split(|letter: char| !letter.is_alphanumeric() && !"+-".contains(letter));
    words.find_map(|word| word.parse().ok())
}

/// The dice of a table whose roll column names none. The highest roll gives them if the lowest is 1. Otherwise the GM
/// is asked, since 2 to 12 could be 2d6 or d8 + d4, or a d12 with a row missing.
pub fn infer(reader: &Reader, setting: &Setting, name: &str, entries: &[Entry], notes: &mut Notes) -> Formula {
    let spans = || entries.iter().map(|entry| entry.span);
    let Some((low, high)) = spans().map(|span| span.low()).min().zip(spans().map(|span| span.high()).max()) else {
        return D20.into();
    };
    let (low, high) = (low as i32, high as i32);
    let (is_open_below, is_open_above) =
        (spans().any(|span| span.from.is_none()), spans().any(|span| span.to.is_none()));
    let covers = |dice: &Formula| dice.range().contains(&low) && dice.range().contains(&high);
    let fits = |dice: &Formula| {
        let (lowest, highest) = dice.range().into_inner();
        covers(dice) && (is_open_below || lowest == low) && (is_open_above || highest == high)
    };

    let hint = setting.hint().filter(covers);
    if let Some(dice) = hint.filter(fits) {
        return dice;
    }
    let one_die = format!("d{high}").parse::<Formula>().ok();
    if let Some(dice) = one_die.filter(|_| low == 1 && !is_open_above && hint.is_none()) {
        let is_unusual = USUAL_DICE.iter().all(|sides| i32::from(*sides) != high);
        notes.remarks.extend(is_unusual.then(|| format!("No die is named, so the highest roll makes it a d{high}.")));
        return dice;
    }

    let evenly = format!("d{}{:+}", high - low + 1, low - 1).parse().ok();
    let mut choices: Vec<Formula> = Vec::new();
    for dice in hint.into_iter().chain(usual_sums().filter(fits).take(4)).chain(evenly).chain(one_die) {
        choices.extend((!choices.contains(&dice)).then_some(dice));
    }
    let question = format!("The rolls of {name} run from {low} to {high}. Which dice is it rolled on?");
    choices.get(reader.ask(notes, setting.line, question, &choices)).copied().unwrap_or(D20.into())
}

/// The sums that tables are commonly rolled on, the simplest first.
fn usual_sums() -> impl Iterator<Item = Formula> {
    let alike = (1..=5).flat_map(|count| USUAL_DICE.map(|sides| format!("{count}d{sides}")));
    let pairs = USUAL_DICE.into_iter().flat_map(|large| {
        USUAL_DICE.into_iter().filter(move |small| *small < large).map(move |small| format!("d{large}+d{small}"))
    });
    alike.chain(pairs).filter_map(|text| text.parse().ok())
}
