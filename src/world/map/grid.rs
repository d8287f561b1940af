//! What each hex of a map holds.

use std::fmt::Write;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Hex;
use crate::fault::{Fault, Result, at_most, require};
use crate::id::{Id, ids};
use crate::world::RegionId;

pub const MOST_HEXES: usize = 40_000;
pub const LONGEST_SIDE: u16 = 1_000;

ids! {
    /// What can be painted over a hex's region.
    HexMark "mark" {
        Road: "Road", River: "River", Difficult: "Difficult ground", Impassable: "Impassable",
        Known: "Known route", Explored: "Shown to players",
    }
}

/// Each mark's letter in a file.
const LETTERS: &str = "rwdxke";

/// A map has up to 40,000 of these and is copied when painted, so it is four bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// The region's id plus 1, or 0 for a blank hex.
    region: u16,
    marks: u8,
}

impl Cell {
    pub fn region(self) -> Option<RegionId> {
        self.region.checked_sub(1).map(RegionId)
    }

    pub fn in_region(self, region: Option<RegionId>) -> Self {
        Self { region: region.map_or(0, |region| region.0.saturating_add(1)), ..self }
    }

    pub fn has(self, mark: HexMark) -> bool {
        self.marks >> mark.index() & 1 == 1
    }

    pub fn with(self, mark: HexMark, on: bool) -> Self {
        Self { marks: self.marks & !(1 << mark.index()) | u8::from(on) << mark.index(), ..self }
    }
}

/// One string for each row, and in it a word for each hex: the region's number or `.` for none, then any of
/// r (road), w (river), d (difficult), x (impassable), k (known route) and e (shown to players). `*n` repeats a word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Grid {
    columns: u16,
    cells: Vec<Cell>,
}

impl Grid {
    pub fn new(columns: u16, rows: u16, cell: Cell) -> Result<Self> {
        let fits = |side| (1..=LONGEST_SIDE).contains(&side);
        require(fits(columns) && fits(rows), "", "a map has from 1 to 1,000 columns, and from 1 to 1,000 rows")?;
        let count = usize::from(columns) * usize::from(rows);
        at_most("hexes", count, MOST_HEXES)?;
        Ok(Self { columns, cells: vec![cell; count] })
    }

    pub fn columns(&self) -> u16 {
        self.columns
    }

    /// How many hexes it has, blank ones too.
    pub fn count(&self) -> usize {
        self.cells.len()
    }

    pub fn rows(&self) -> u16 {
        (self.cells.len() / usize::from(self.columns)) as u16
    }

    /// With its columns for rows.
    pub(super) fn transposed(&self) -> Self {
        let column = |first: usize| self.cells[first..].iter().step_by(self.columns.into()).copied();
        Self { columns: self.rows(), cells: (0..self.columns.into()).flat_map(column).collect() }
    }

    fn slot(&self, Hex(column, row): Hex) -> Option<usize> {
        let (column, row, columns) = (usize::try_from(column).ok()?, usize::try_from(row).ok()?, self.columns.into());
        Some(row * columns + column).filter(|slot| column < columns && *slot < self.cells.len())
    }

    pub fn contains(&self, hex: Hex) -> bool {
        self.slot(hex).is_some()
    }

    /// Beyond the edge every hex is blank.
    pub fn get(&self, hex: Hex) -> Cell {
        self.slot(hex).map_or_else(Cell::default, |slot| self.cells[slot])
    }

    pub fn set(&mut self, hex: Hex, cell: Cell) {
        if let Some(slot) = self.slot(hex) {
            self.cells[slot] = cell;
        }
    }

    pub fn mark(&mut self, hex: Hex, mark: HexMark) {
        self.set(hex, self.get(hex).with(mark, true));
    }

    /// Row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Hex, Cell)> {
        let rows = (0..).zip(self.cells.chunks(self.columns.into()));
        rows.flat_map(|(row, cells)| (0..).zip(cells).map(move |(column, cell)| (Hex(column, row), *cell)))
    }

    /// The hexes of `start`'s region, or the blank ones, that can be reached from it without leaving them.
    pub fn area_around(&self, start: Hex) -> Vec<Hex> {
        let region = self.get(start).region();
        let mut unseen = vec![true; self.cells.len()];
        let mut joins = |hex: &Hex| {
            self.slot(*hex).is_some_and(|slot| self.cells[slot].region() == region && std::mem::take(&mut unseen[slot]))
        };
        let mut area: Vec<_> = [start].into_iter().filter(&mut joins).collect();
        let mut done = 0;
        while let Some(hex) = area.get(done) {
            area.extend(hex.neighbours().into_iter().filter(&mut joins));
            done += 1;
        }
        area
    }
}

impl From<Grid> for Vec<String> {
    fn from(grid: Grid) -> Self {
        let row = |cells: &[Cell]| cells.chunk_by(PartialEq::eq).map(word).collect::<Vec<_>>().join(" ");
        grid.cells.chunks(grid.columns.into()).map(row).collect()
    }
}

fn word(run: &[Cell]) -> String {
    let mut word = run[0].region().map_or(".".into(), |region| region.0.to_string());
    word.extend(LETTERS.chars().zip(HexMark::ALL).filter(|(_, mark)| run[0].has(**mark)).map(|(letter, _)| letter));
    if run.len() > 1 {
        _ = write!(word, "*{}", run.len());
    }
    word
}

fn read_word(word: &str) -> Option<(Cell, u16)> {
    let (word, repeats) = word.split_once('*').unwrap_or((word, "1"));
    let (region, letters) = word.split_at(word.find(char::is_alphabetic).unwrap_or(word.len()));
    let cell = Cell::default().in_region(if region == "." { None } else { Some(RegionId(region.parse().ok()?)) });
    let marked =
        |cell: Cell, letter: char| Some(cell.with(HexMark::ALL[LETTERS.find(letter.to_ascii_lowercase())?], true));
    Some((letters.chars().try_fold(cell, marked)?, repeats.parse().ok()?))
}

impl TryFrom<Vec<String>> for Grid {
    type Error = Fault;

    fn try_from(rows: Vec<String>) -> Result<Self> {
        let (mut cells, mut columns) = (Vec::new(), 0);
        for (number, row) in (1..).zip(&rows) {
            for word in row.split_whitespace() {
                let shown = || word.chars().take(20).collect::<String>();
                let (cell, repeats) =
                    read_word(word).ok_or_else(|| Fault::new(format!("row {number}: \"{}\" is not a hex", shown())))?;
                cells.resize(cells.len() + usize::from(repeats), cell);
                require(cells.len() <= MOST_HEXES, "", format_args!("a map has at most {MOST_HEXES} hexes"))?;
            }
            columns = if number == 1 { cells.len() } else { columns };
            require(cells.len() == columns * number, "", format_args!("row {number} is not as long as the first"))?;
        }
        let side = |length: usize| length.try_into().unwrap_or(u16::MAX);
        Ok(Self { cells, ..Self::new(side(columns), side(rows.len()), Cell::default())? })
    }
}
