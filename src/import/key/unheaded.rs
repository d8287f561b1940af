//! Telling a sheet's columns by what is in them, when it has no headings.
//!
//! No column is taken for names or settlements, since a wrong guess at those would be shown to the players.

use std::collections::BTreeSet;

use super::entry::{LONGEST_TITLE, words};
use super::hex_cell;
use super::sheet::Column;
use crate::import::proposals;
use crate::rows::Record;
use crate::words::list;
use crate::world::map::read_number;

const MOST_COLUMNS_BEFORE_THE_HEX: usize = 10;

/// The first column that has a hex in most rows. Below the first hex, a short line with none shows that these are notes.
pub fn hex_column(rows: &[Record]) -> Option<usize> {
    // Further along a row, 120 is more likely a count than a hex that has lost its 0.
    let has_a_hex = |row: &Record, column: usize| match column {
        0 => hex_cell::is_one(row.cell(0)),
        _ => read_number(row.cell(column)).is_some(),
    };
    (0..MOST_COLUMNS_BEFORE_THE_HEX).find(|column| {
        let with: Vec<_> = rows.iter().filter(|row| has_a_hex(row, *column)).collect();
        let mut below = rows.iter().skip_while(|row| !has_a_hex(row, *column));
        2 * with.len() > rows.len()
            && 2 * with.iter().filter(|row| row.cells.len() > 1).count() > with.len()
            && below.all(|row| has_a_hex(row, *column) || row.cells.len() > 2 || words(row.cell(0)).is_empty())
    })
}

/// The notes begin at the first column of long texts, or else at the wordiest, and run on into any after it.
pub fn columns(rows: &[Record], hex: usize) -> Vec<Option<Column>> {
    let rows: Vec<_> = rows.iter().filter(|row| hex_cell::is_one(row.cell(hex))).collect();
    let mut texts = vec![Vec::new(); rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)];
    for (column, cell) in rows.iter().flat_map(|row| row.cells.iter().enumerate()) {
        texts[column].extend(Some(cell.as_str()).filter(|cell| column != hex && cell.contains(char::is_alphabetic)));
    }
    let terrain = texts.iter().position(|cells| 2 * cells.iter().filter(|cell| is_terrain(cell)).count() > cells.len());
    let others = || (0..texts.len()).filter(|column| !texts[*column].is_empty() && Some(*column) != terrain);
    let is_long = |column: &usize| texts[*column].iter().any(|cell| cell.chars().count() > LONGEST_TITLE);
    let wordiest = others().max_by_key(|column| texts[*column].iter().map(|cell| cell.len()).sum::<usize>());
    let notes = others().find(|column| is_long(column) || Some(*column) == wordiest);
    let never_repeats = |column: &usize| texts[*column].iter().collect::<BTreeSet<_>>().len() == texts[*column].len();
    let title = others().take_while(|column| Some(*column) != notes).find(never_repeats);
    let guess = |column| match Some(column) {
        _ if column == hex => Some(Column::Hex),
        this if this == terrain => Some(Column::Terrain),
        this if this == title => Some(Column::Title),
        this => (notes.is_some() && this >= notes && !texts[column].is_empty()).then_some(Column::Notes),
    };
    (0..texts.len()).map(guess).collect()
}

fn is_terrain(cell: &str) -> bool {
    words(cell).iter().all(|word| proposals::is_ground(word))
}

/// The guess, for the GM to check.
pub fn told(columns: &[Option<Column>]) -> String {
    let meanings = [
        (Column::Hex, "hexes"),
        (Column::Terrain, "terrain"),
        (Column::Title, "names for you alone"),
        (Column::Notes, "notes"),
    ];
    let tell = |(wanted, meaning)| {
        let index = columns.iter().position(|column| *column == Some(wanted))?;
        Some(format!("column {} as {meaning}", index + 1))
    };
    format!(
        "The rows have no headings, so Rutter read {}. To read them otherwise, put headings above them: \
         Hex, Terrain, Settlement, Name, Notes.",
        list(&meanings.into_iter().filter_map(tell).collect::<Vec<_>>())
    )
}
