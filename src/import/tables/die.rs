//! Which dice a table is rolled on.

use super::Notes;
use super::reader::{Reader, Setting};
use super::rolls::Entry;
use crate::dice::{D20, Dice, Formula};
use crate::roll_table::lines::USUAL_DICE;

const ROLLING: [&str; 8] = ["roll", "throw", "würf", "wirf", "lance", "tira", "slå", "rzu"];

/// The first dice that a heading or a sentence names: `2d6`, `dice: d12 + d8`, `Roll (D%)`, `2W6`.
pub fn dice_in(text: &str) -> Option<Formula> {
    words(text).iter().find_map(|word| as_dice(word))
}

/// The dice that the line above a table says to roll. In "It lies 2d6 miles on.", they are a distance.
pub fn dice_to_roll(line: &str) -> Option<Formula> {
    let (words, is_sentence) = (words(line), line.ends_with(['.', '!']));
    let is_to_roll = |index: usize| {
        let is_rolling = |word: &String| ROLLING.iter().any(|verb| word.starts_with(verb));
        let is_at_an_end = index == 0 || index + 1 == words.len();
        is_at_an_end && !is_sentence || words[..index].iter().rev().take(3).any(is_rolling)
    };
    let bracketed = || line.split('(').skip(1).find_map(|inside| dice_in(inside.split_once(')')?.0.split(' ').next()?));
    (0..words.len()).find_map(|index| as_dice(&words[index]).filter(|_| is_to_roll(index))).or_else(bracketed)
}

fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace("d%", "d100").replace("d00", "d100").replace(" +", "+").replace("+ ", "+");
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !"+-".contains(letter));
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// "W20" is a German die, but "T1" is a tier and "W3" a week.
fn as_dice(word: &str) -> Option<Formula> {
    let is_plain = word.starts_with(|letter: char| letter == 'd' || letter.is_ascii_digit());
    let is_usual = |dice: &Formula| USUAL_DICE.iter().chain(&[66]).any(|sides| dice.dice == Dice::d(*sides));
    word.parse().ok().filter(|dice| is_plain || is_usual(dice))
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

    if let Some(dice) = setting.hint().filter(fits) {
        return dice;
    }
    let hint = setting.hint().or_else(|| dice_in(&setting.lead_in)).filter(covers);
    let one_die = format!("d{high}").parse::<Formula>().ok();
    if let Some(dice) = one_die.filter(|_| low == 1 && !is_open_above && hint.as_ref().is_none_or(fits)) {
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
