//! A key in rows and columns: CSV, rows pasted from a spreadsheet, or a Markdown table.

use super::{Entry, Key};
use crate::fault::{Fault, Result, require};
use crate::id::essence;
use crate::import::text::{excerpt, records};
use crate::words::list;
use crate::world::map::{HexNumber, read_number};

pub type Row = Vec<String>;

/// How many rows of titles may come before the headings.
const MOST_TITLE_ROWS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    Hex,
    Terrain,
    Settlement,
    Name,
    Notes,
}

const HEADINGS: [(Column, &str); 5] = [
    (Column::Hex, "hex hexes hexkey hexnumber hexnum hexno hexid hexcode coordinate coordinates coord coords"),
    (Column::Terrain, "terrain terraintype biome"),
    (Column::Settlement, "settlement town"),
    (Column::Name, "name hexname title location site place landmark"),
    (Column::Notes, "description desc notes note gmnotes dmnotes text details contents feature features"),
];

impl Column {
    fn under(heading: &str) -> Option<Self> {
        let heading = essence(heading);
        HEADINGS.into_iter().find_map(|(column, names)| names.split(' ').any(|name| name == heading).then_some(column))
    }
}

pub fn is_headings(row: &Row) -> bool {
    row.len() > 1 && row.iter().any(|cell| Column::under(cell) == Some(Column::Hex))
}

/// The rows from the headings on. None if the text is no sheet.
pub fn rows(text: &str) -> Result<Option<Vec<Row>>> {
    let split = |delimiter| {
        records(text, delimiter).map(|record| record.iter().map(|cell| cell.trim().into()).collect::<Row>())
    };
    let delimiters = [b'\t', b';', b','];
    for delimiter in delimiters {
        if let Some(titles) = split(delimiter).take(MOST_TITLE_ROWS).position(|row| is_headings(&row)) {
            return Ok(Some(split(delimiter).skip(titles).collect()));
        }
    }
    let is_an_entry = |row: Row| row.len() > 2 && read_number(&row[0]).is_some();
    let lacks_headings = delimiters.into_iter().any(|delimiter| split(delimiter).take(2).any(is_an_entry));
    require(!lacks_headings, "", "these rows need headings above them, such as Hex, Terrain, Name and Description")?;
    Ok(None)
}

/// The first row holds the headings.
pub fn read(rows: &[Row], key: &mut Key) -> Result {
    let Some((headings, rows)) = rows.split_first() else { return Ok(()) };
    let columns: Vec<_> = headings.iter().map(|heading| Column::under(heading)).collect();
    for row in rows.iter().filter(|row| *row != headings && row.iter().any(|cell| !cell.is_empty())) {
        let cells = |wanted| {
            let under = row.iter().zip(&columns).filter(move |(_, column)| **column == Some(wanted));
            under.map(|(cell, _)| cell.as_str()).filter(|cell| !cell.is_empty())
        };
        let first = |wanted| cells(wanted).next().unwrap_or_default();
        let written = || excerpt(row.join(" ").trim());
        let Some(number) = hex_number(first(Column::Hex))? else {
            key.doubts.push(format!("Left out, as it has no hex number: {}.", written()));
            continue;
        };
        if row.iter().skip(headings.len()).any(|cell| !cell.is_empty()) {
            let cause = "has more cells than there are headings; put quotes round text that holds a comma";
            return Err(Fault::new(format!("the row {} {cause}", written())));
        }
        key.entries.push(Entry {
            number,
            name: cells(Column::Name).chain(cells(Column::Settlement)).next().unwrap_or_default().into(),
            is_a_settlement: !first(Column::Settlement).is_empty(),
            notes: cells(Column::Notes).collect::<Vec<_>>().join("\n"),
            terrain: first(Column::Terrain).into(),
        });
    }
    let is_filled = |index: usize| rows.iter().any(|row| row.get(index).is_some_and(|cell| !cell.is_empty()));
    let unread = (0..columns.len()).filter(|index| columns[*index].is_none() && is_filled(*index));
    let unread: Vec<_> = unread.map(|index| excerpt(&headings[index])).collect();
    key.doubts.splice(..0, (!unread.is_empty()).then(|| format!("Columns that were not read: {}.", list(&unread))));
    Ok(())
}

/// A spreadsheet turns 0102 into 102, which can be put right, and 01.10 into 1.1, which cannot.
fn hex_number(cell: &str) -> Result<Option<HexNumber>> {
    let cell = cell.to_lowercase();
    let digits = cell.trim_start_matches("hex").trim_matches([' ', '#', '\'', '[', ']']).replace(',', ".");
    match digits.split_once('.') {
        Some((column, row)) if row.len() == 1 && read_number(&format!("{column}.0{row}")).is_some() => Err(Fault::new(
            format!("hex {digits} could be {column}.0{row} or {column}.{row}0; write each row number with two digits"),
        )),
        None if digits.len() == 3 => Ok(read_number(&format!("0{digits}"))),
        _ => Ok(read_number(&digits)),
    }
}
