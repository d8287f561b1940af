//! A key in rows and columns: CSV, rows pasted from a spreadsheet, or a Markdown table.

use super::entry::{Entry, is_a_settlements_size, words};
use super::{Key, hex_cell, unheaded};
use crate::fault::{Result, require};
use crate::id::essence;
use crate::import::proposals;
use crate::import::text::excerpt;
use crate::rows::{Record, markdown, sheet};
use crate::words::list;
use crate::world::map::HexNumber;

/// How many rows of titles may come before the headings.
const MOST_TITLE_ROWS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Hex,
    Terrain,
    Settlement,
    Name,
    /// What might be a name.
    Title,
    Notes,
    /// Yes or no, or else more notes.
    Secret,
}

const HEADINGS: [(Column, &str); 6] = [
    (Column::Hex, "hex hexes hexkey hexnumber hexnum hexno hexid hexcode coordinate coordinates coord coords"),
    (Column::Terrain, "terrain terraintype biome"),
    (Column::Settlement, "settlement town"),
    (Column::Name, "name hexname title location site place landmark"),
    (Column::Notes, "description desc notes note gmnotes dmnotes text details contents feature features"),
    (Column::Secret, "secret secrets hidden"),
];

/// A spreadsheet writes a tick box in its own language.
const YES: &str = "yes y true t x ja oui si sí sim wahr vrai verdadero verdadeiro vero waar sant prawda ✓ ✔ ☑ ☒ ✅";
const NO: &str = "no n false f none nil null na nope nein non nee nej não falsch faux falso onwaar falskt fałsz";

impl Column {
    fn under(heading: &str) -> Option<Self> {
        let heading = essence(heading);
        HEADINGS.into_iter().find_map(|(column, names)| names.split(' ').any(|name| name == heading).then_some(column))
    }
}

/// Which row has the headings, and the column under each.
fn headings(rows: &[Record]) -> Option<(usize, Vec<Option<Column>>)> {
    rows.iter().take(MOST_TITLE_ROWS).enumerate().find_map(|(index, row)| {
        let columns: Vec<_> = row.cells.iter().map(|heading| Column::under(heading)).collect();
        let hex = columns.iter().position(|column| *column == Some(Column::Hex))?;
        (columns.len() > 1 && rows.iter().any(|row| hex_cell::is_one(row.cell(hex)))).then_some((index, columns))
    })
}

/// None if the text is no sheet.
pub fn read(text: &str) -> Result<Option<Key>> {
    let score = |rows: &[Record]| match headings(rows) {
        Some((_, columns)) => 1 + columns.iter().flatten().count() as i32,
        None => unheaded::hex_column(rows).is_some().into(),
    };
    let is_of_a_sheet = |delimiter: &u8| *delimiter != b'|' || markdown::table(text).is_none();
    let Some(delimiter) = sheet::delimiter(text, score).filter(is_of_a_sheet) else { return Ok(None) };
    let (rows, mut key) = (sheet::records(text, delimiter)?, Key::default());
    // In "0101, a tower, fallen", the commas are those of a sentence.
    let is_prose = |hex: usize| {
        let first = rows.iter().map(|row| row.cell(hex)).find(|cell| hex_cell::is_one(cell)).unwrap_or_default();
        let (mark, is_punctuation) = (char::from(delimiter), b",;".contains(&delimiter));
        let spaced = if hex == 0 { format!("{first}{mark} ") } else { format!("{mark} {first}") };
        let is_spaced = is_punctuation && text.contains(&spaced);
        is_spaced && !unheaded::columns(&rows, hex).contains(&Some(Column::Terrain))
    };
    Ok(read_rows(&rows, |hex| !is_prose(hex), &mut key)?.then_some(key))
}

/// Reads a table among notes, and says whether it was one of hexes. With no headings, it might be one of years.
pub fn read_table(rows: &[Record], key: &mut Key) -> Result<bool> {
    read_rows(rows, |hex| rows.first().is_some_and(|row| row.cell(hex).starts_with('0')), key)
}

/// Rows with no headings are read only if the column that seems to have their hexes `is_credible`.
fn read_rows(rows: &[Record], is_credible: impl Fn(usize) -> bool, key: &mut Key) -> Result<bool> {
    let (headings, columns, rows) = if let Some((index, columns)) = headings(rows) {
        (Some(&rows[index]), columns, &rows[index + 1..])
    } else if let Some(hex) = unheaded::hex_column(rows).filter(|hex| is_credible(*hex)) {
        (None, unheaded::columns(rows, hex), rows)
    } else {
        return Ok(false);
    };
    for record in rows.iter().filter(|row| headings.is_none_or(|headings| row.cells != headings.cells)) {
        let (row, written) = (Row { record, columns: &columns }, || excerpt(record.cells.join(" ").trim()));
        let Some((number, numbering)) = hex_cell::read(row.first(Column::Hex))? else {
            key.doubts.push(format!("Left out, as it has no hex number: {}.", written()));
            continue;
        };
        let cause = "has more cells than there are headings; put quotes round text that holds a comma";
        require(record.cells.len() <= columns.len(), "", format_args!("line {} {cause}", record.line))?;
        row.entries(number).for_each(|entry| key.add(entry, numbering));
    }
    let is_filled = |index: usize| rows.iter().any(|row| !row.cell(index).is_empty());
    let name = |index: usize| match headings.map_or("", |headings| headings.cell(index)) {
        "" => format!("column {}", index + 1),
        heading => excerpt(heading),
    };
    let unread = (0..columns.len()).filter(|index| columns[*index].is_none() && is_filled(*index));
    let unread: Vec<_> = unread.map(name).collect();
    let unread = (!unread.is_empty()).then(|| format!("Columns that were not read: {}.", list(&unread)));
    key.doubts.splice(..0, headings.is_none().then(|| unheaded::told(&columns)).into_iter().chain(unread));
    Ok(true)
}

struct Row<'a> {
    record: &'a Record,
    columns: &'a [Option<Column>],
}

impl Row<'_> {
    fn cells(&self, wanted: Column) -> impl Iterator<Item = &str> {
        let under = self.record.cells.iter().zip(self.columns).filter(move |(_, column)| **column == Some(wanted));
        under.map(|(cell, _)| cell.as_str()).filter(|cell| !cell.is_empty())
    }

    fn first(&self, wanted: Column) -> &str {
        self.cells(wanted).next().unwrap_or_default()
    }

    /// Without the cells that only stand for a blank, such as a dash.
    fn texts(&self, wanted: Column) -> impl Iterator<Item = &str> {
        self.cells(wanted).filter(|cell| !["", "na", "none", "false"].contains(&essence(cell).as_str()))
    }

    /// A row that names both a settlement and another place has an entry for each, so the other stays hidden.
    fn entries(&self, number: HexNumber) -> impl Iterator<Item = Entry> {
        let text = |wanted| self.texts(wanted).next().unwrap_or_default().to_owned();
        let secrets = self.cells(Column::Secret).filter(|cell| yes_or_no(cell).is_none() || words(cell).len() > 1);
        let mut entry = Entry {
            number,
            name: text(Column::Name),
            title: text(Column::Title),
            is_a_settlement: None,
            is_secret: self.cells(Column::Secret).any(|cell| yes_or_no(cell) == Some(true)),
            notes: self.texts(Column::Notes).chain(secrets).collect::<Vec<_>>().join("\n"),
            terrain: text(Column::Terrain),
        };
        let said = self.first(Column::Settlement);
        let is_lived_in = Some(!proposals::is_forsaken(&words(said)));
        let mut settlement = None;
        match yes_or_no(said) {
            _ if said.is_empty() => {}
            Some(answer) => entry.is_a_settlement = Some(answer),
            None if is_a_size(said) => (entry.title, entry.is_a_settlement) = (said.into(), is_lived_in),
            None if entry.name.is_empty() => (entry.name, entry.is_a_settlement) = (said.into(), is_lived_in),
            None if essence(said) == essence(&entry.name) => entry.is_a_settlement = is_lived_in,
            None => {
                let (name, is_secret) = (said.into(), entry.is_secret);
                settlement = Some(Entry { number, name, is_a_settlement: is_lived_in, is_secret, ..Entry::default() });
                entry.is_a_settlement = Some(false);
            }
        }
        settlement.into_iter().chain([entry])
    }
}

/// None for any other words. A number counts the people, so 0 is no, and so is any sign but a tick.
fn yes_or_no(cell: &str) -> Option<bool> {
    // An answer may have a remark: "No (burnt down)".
    let answer = cell.split(['(', ',', ':', '\u{fe0f}']).next().unwrap_or_default().trim();
    let is_among = |all: &str| all.split(' ').any(|word| word == answer || word == essence(answer));
    match answer.parse::<f32>() {
        _ if is_among(YES) => Some(true),
        Ok(people) if people.is_finite() => Some(people > 0.0),
        _ => (is_among(NO) || essence(cell).is_empty()).then_some(false),
    }
}

/// Whether it says what sort of settlement a place is, as "Village" and "Small town" do.
fn is_a_size(cell: &str) -> bool {
    let said = words(cell.split(['(', ',']).next().unwrap_or_default());
    let is_a_degree = |word: &String| ["a", "tiny", "small", "large", "big", "walled", "market"].contains(&&**word);
    said.split_last().is_some_and(|(size, before)| is_a_settlements_size(size) && before.iter().all(is_a_degree))
}
