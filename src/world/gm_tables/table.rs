//! One of the GM's tables. It is kept as it was written, gaps and overlaps too.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::text::{self, Piece};
use crate::dice::Formula;
use crate::fault::{Result, at_most, each, require, valid_name, valid_text};
use crate::id::{essence, is_default};
use crate::world::content::EncounterKind;

pub const MOST_ROWS: usize = 1_000;
pub const HIGHEST_ROLL: u16 = 1_000;

/// Names a table for good, whatever the GM later calls it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct GmTableId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GmTable {
    pub id: GmTableId,
    pub name: String,
    pub dice: Formula,
    pub rows: Vec<GmRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GmRow {
    pub from: u16,
    pub to: u16,
    /// Dice in it are rolled, and `[[Table name]]` calls that table.
    pub text: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: Option<EncounterKind>,
}

impl GmRow {
    pub fn pieces(&self) -> Vec<Piece<'_>> {
        text::pieces(&self.text)
    }

    /// The names of the tables that it calls.
    pub fn calls(&self) -> impl Iterator<Item = &str> {
        self.pieces().into_iter().filter_map(|piece| if let Piece::Call(_, name) = piece { Some(name) } else { None })
    }

    /// Whether it says only that nothing comes, or is a dash.
    pub fn is_nothing(&self) -> bool {
        self.kind.is_none() && ["", "none", "nothing", "nothinghappens", "noencounter"].contains(&&*essence(&self.text))
    }

    fn covers(&self, roll: i32) -> bool {
        (self.from.into()..=self.to.into()).contains(&roll)
    }
}

/// A run of rolls, from and to, that a table does not answer exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Gap(i32, i32),
    Overlap(i32, i32),
    /// A row's rolls, some of which the dice cannot show.
    OutOfReach(i32, i32),
}

impl fmt::Display for Flaw {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (words, from, to) = match *self {
            Self::Gap(from, to) => ("gap: no row covers", from, to),
            Self::Overlap(from, to) => ("overlap: more than one row covers", from, to),
            Self::OutOfReach(from, to) => ("out of reach: the dice cannot show all of", from, to),
        };
        if from == to { write!(out, "{words} {from}") } else { write!(out, "{words} {from}–{to}") }
    }
}

impl GmTable {
    /// Which row a roll reads: the first that covers it. None in a gap.
    pub fn row_for(&self, roll: i32) -> Option<usize> {
        self.rows.iter().position(|row| row.covers(roll))
    }

    /// What the dice must show for this row to be read. None if nothing would do.
    pub fn shown_for(&self, row: usize) -> Option<u16> {
        let mut covered = self.dice.dice.range().filter(|shown| self.rows[row].covers(self.dice.total(*shown)));
        covered.find(|shown| self.row_for(self.dice.total(*shown)) == Some(row))
    }

    /// Finds a roll's first row, and whether it has another, without going through the rows each time.
    fn coverage(&self) -> impl Fn(i32) -> Option<(usize, bool)> {
        let highest = self.rows.iter().map(|row| usize::from(row.to)).max().unwrap_or(0);
        let mut by_roll: Vec<Option<(usize, bool)>> = vec![None; highest + 1];
        for (index, row) in self.rows.iter().enumerate() {
            for covered in by_roll.get_mut(usize::from(row.from)..=usize::from(row.to)).unwrap_or_default() {
                *covered = Some(covered.map_or((index, false), |(first, _)| (first, true)));
            }
        }
        move |roll| *by_roll.get(usize::try_from(roll).ok()?)?
    }

    /// The chance of each row, in order.
    pub fn chances(&self) -> Vec<f64> {
        let (mut chances, coverage) = (vec![0.0; self.rows.len()], self.coverage());
        for (shown, chance) in self.dice.dice.chances() {
            if let Some((row, _)) = coverage(self.dice.total(shown)) {
                chances[row] += chance;
            }
        }
        chances
    }

    pub fn flaws(&self) -> Vec<Flaw> {
        let reach = self.dice.range();
        let coverage = self.coverage();
        let rows_for = |roll| coverage(roll).map_or(0, |(_, is_shared)| 1 + u8::from(is_shared));
        let rolls: Vec<_> = reach.clone().map(|roll| (roll, rows_for(roll))).collect();
        let runs = rolls.chunk_by(|a, b| a.1 == b.1).filter_map(|run| match (run[0], run[run.len() - 1].0) {
            ((from, 0), to) => Some(Flaw::Gap(from, to)),
            ((_, 1), _) => None,
            ((from, _), to) => Some(Flaw::Overlap(from, to)),
        });
        let spans = self.rows.iter().map(|row| (row.from.into(), row.to.into()));
        let strays = spans.filter(|(from, to)| !reach.contains(from) || !reach.contains(to));
        runs.chain(strays.map(|(from, to)| Flaw::OutOfReach(from, to))).collect()
    }

    pub fn validate(&self) -> Result {
        valid_name("name", &self.name)?;
        let (lowest, highest) = self.dice.range().into_inner();
        let fits = lowest >= 0 && highest <= HIGHEST_ROLL.into();
        require(fits, "dice", format_args!("{} rolls outside 0 to 1,000", self.dice))?;
        require(!self.rows.is_empty(), "rows", "a table needs at least one row")?;
        at_most("rows", self.rows.len(), MOST_ROWS)?;
        each("rows", &self.rows, |row| {
            require(row.from <= row.to, "to", format_args!("{}–{} runs backwards", row.from, row.to))?;
            valid_text("text", &row.text)
        })
    }
}
