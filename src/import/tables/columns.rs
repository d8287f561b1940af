//! What each column of a grid is for. Numbers are not always rolls: they may be counts, levels or weights.

use super::die::dice_in;
use super::grid::Grid;
use super::reader::Reader;
use super::rolls::{Span, is_never, is_roll, read_noughts};
use super::{Notes, quoted};
use crate::id::Id;
use crate::world::content::EncounterKind;

pub const ROLLS: &[&str] = &["roll", "rolls", "die", "dice", "range", "day", "night"];
const WEIGHTS: &[&str] = &["weight", "weights", "chance", "odds", "probability", "frequency"];
const FIGURES: &[&str] = &[
    "ac",
    "amount",
    "appearing",
    "cost",
    "count",
    "cr",
    "dc",
    "hd",
    "hp",
    "level",
    "no",
    "number",
    "page",
    "price",
    "qty",
    "quantity",
    "tier",
    "xp",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Rolls,
    /// How many faces of the die each row has.
    Weights,
    Kind,
    Words,
    Empty,
}

/// The role of each column.
pub fn roles(reader: &Reader, grid: &Grid, notes: &mut Notes) -> Vec<Role> {
    let is_die = |column| dice_in(grid.heading(column)).is_some() && grid.cells(column).any(is_roll);
    let has_named_die = (0..grid.width()).any(is_die);
    let guesses: Vec<_> = (0..grid.width()).map(|column| role(grid, column, has_named_die)).collect();
    let has_rolls = guesses.contains(&Some(Role::Rolls));
    let mut is_rolled = has_rolls || guesses.contains(&Some(Role::Weights));
    let mut roles = Vec::new();
    for (column, guess) in guesses.into_iter().enumerate() {
        let name = quoted(&grid.label(column));
        roles.push(match guess {
            Some(Role::Weights) if has_rolls => Role::Words,
            Some(role) => role,
            None if is_rolled => {
                notes
                    .remarks
                    .push(format!("The numbers of {name} are taken as part of the results, and not as rolls."));
                Role::Words
            }
            None => {
                is_rolled = true;
                let question = format!("The numbers of {name} do not run on from each other. What are they?");
                let choices = ["Rolls", "Weights: a 3 comes three times as often as a 1", "Part of the results"];
                [Role::Rolls, Role::Weights, Role::Words][reader.ask(notes, grid.setting.line, question, &choices)]
            }
        });
    }
    roles
}

/// None for numbers that could be anything.
fn role(grid: &Grid, column: usize, has_named_die: bool) -> Option<Role> {
    let heading = grid.heading(column);
    let cells: Vec<_> = grid.cells(column).filter(|cell| !is_never(cell)).collect();
    let rolls = cells.iter().filter(|cell| is_roll(cell)).count();
    let mut spans: Vec<_> = cells.iter().filter_map(|cell| Span::in_cell(cell)).collect();
    let are_single = spans.iter().all(|span| span.is_single());
    let names_dice = dice_in(heading).is_some();
    read_noughts(&mut spans, None);
    // Beside a d6, a 1 and a 2 on every row are some figure, and no second die.
    let is_a_figure = are_single && cells.len() == grid.records.len() && has_named_die;
    let are_rising_ranges = !are_single && spans.is_sorted_by(|a, b| a.low() < b.low());
    let look_like_rolls = spans.len() < rolls && column == 0 || are_rising_ranges || runs_on(&spans) && !is_a_figure;
    Some(if cells.is_empty() {
        Role::Empty
    } else if says(heading, &["kind", "type"]) && cells.iter().all(|cell| EncounterKind::parse(cell).is_ok()) {
        Role::Kind
    } else if 2 * rolls < cells.len() {
        Role::Words
    } else if are_single && !names_dice && (says(heading, WEIGHTS) || cells.iter().all(|cell| cell.ends_with('%'))) {
        Role::Weights
    } else if says(heading, FIGURES) && (column > 0 || !names_dice && !runs_on(&spans)) {
        Role::Words
    } else if names_dice || says(heading, ROLLS) || look_like_rolls {
        Role::Rolls
    } else {
        return None;
    })
}

pub fn says(heading: &str, words: &[&str]) -> bool {
    let is_listed = |word: &str| words.iter().any(|listed| listed.eq_ignore_ascii_case(word));
    heading.split(|letter: char| !letter.is_alphanumeric()).any(is_listed)
}

/// Whether rolls follow each other: most of them as they stand, or all of them once sorted.
pub fn runs_on(spans: &[Span]) -> bool {
    let steps = |spans: &[Span]| spans.windows(2).filter(|pair| pair[1].follows(pair[0])).count();
    let mut sorted = spans.to_vec();
    sorted.sort_by_key(|span| span.low());
    match spans {
        [] => false,
        [only] => only.low() == 1 && !only.is_single(),
        _ => 2 * steps(spans) >= spans.len() || steps(&sorted) + 1 == spans.len(),
    }
}

/// Whether a column and the next hold the two ends of each roll.
pub fn are_ends(grid: &Grid, column: usize) -> bool {
    if says(grid.heading(column), &["from", "min", "low"]) && says(grid.heading(column + 1), &["to", "max", "high"]) {
        return grid.cells(column).any(is_roll);
    }
    let number = |cell| Span::in_cell(cell).filter(|span| span.is_single()).map(Span::low);
    let span = |(from, to)| Some(Span::new(number(from)?, number(if str::is_empty(to) { from } else { to })?));
    let spans: Option<Vec<_>> = grid.cells(column).zip(grid.cells(column + 1)).map(span).collect();
    let is_run = |spans: &[Span]| spans.windows(2).all(|pair| pair[1].follows(pair[0]) && pair[0].from <= pair[0].to);
    grid.heading(column + 1).is_empty()
        && spans.is_some_and(|spans| is_run(&spans) && spans.iter().rev().skip(1).any(|span| !span.is_single()))
}
