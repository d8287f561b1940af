//! Roll tables: rows that cover a die exactly once.

pub mod lines;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fault::{Fault, Result, each, require};
use crate::id::Id;

pub const MOST_FACES: u8 = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Row<T> {
    pub from: u8,
    pub to: u8,
    pub result: T,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct RollTable<T>(pub Vec<Row<T>>);

impl<T> RollTable<T> {
    /// The highest roll that the table covers.
    pub fn sides(&self) -> u8 {
        self.0.iter().map(|row| row.to).max().unwrap_or(0)
    }

    /// The result for a roll. The table must be valid; a roll off its end reads the last row.
    pub fn look_up(&self, roll: u16) -> &T {
        let row = self.0.iter().find(|row| (row.from.into()..=row.to.into()).contains(&roll));
        &row.unwrap_or(&self.0[self.0.len() - 1]).result
    }

    /// Checks that every result is one that the rules can act on here.
    pub fn validate_results(&self, place: &str, allowed: &[T]) -> Result
    where
        T: Id,
    {
        each(place, &self.0, |row| {
            require(allowed.contains(&row.result), "result", format_args!("this table has no \"{}\"", row.result.id()))
        })
    }

    /// Checks that the rows cover 1 to `sides` exactly once.
    pub fn validate(&self, place: &str, sides: u8) -> Result {
        let spans: Vec<_> = self.0.iter().map(|row| (row.from, row.to)).collect();
        match coverage_problems(&spans, sides) {
            problems if problems.is_empty() => Ok(()),
            problems => Err(Fault::at(place, problems.join("; "))),
        }
    }
}

/// Every gap, overlap and stray row, in words.
pub fn coverage_problems(spans: &[(u8, u8)], sides: u8) -> Vec<String> {
    let mut problems = Vec::new();
    if !(1..=MOST_FACES).contains(&sides) {
        return vec!["a table needs 1 to 100 faces".into()];
    }
    for &(from, to) in spans.iter().filter(|&&(from, to)| from == 0 || from > to || to > sides).take(5) {
        problems.push(format!("{} is not within 1–{sides}", span_in_words(from, to)));
    }
    let rows_for = |face: u8| spans.iter().filter(|(from, to)| (*from..=*to).contains(&face)).count().min(2);
    let faces: Vec<u8> = (1..=sides).collect();
    for run in faces.chunk_by(|a, b| rows_for(*a) == rows_for(*b)) {
        let span = span_in_words(run[0], run[run.len() - 1]);
        match rows_for(run[0]) {
            0 => problems.push(format!("gap: no row covers {span}")),
            1 => {}
            _ => problems.push(format!("overlap: more than one row covers {span}")),
        }
    }
    problems
}

pub fn span_in_words(from: u8, to: u8) -> String {
    if from == to { from.to_string() } else { format!("{from}–{to}") }
}
