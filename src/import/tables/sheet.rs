//! CSV, and rows pasted from a spreadsheet.

use super::die::dice_in;
use super::grid::{Grid, Record};
use super::one_line;
use super::reader::Setting;
use super::rolls::{Numbered, Span, is_roll};
use crate::dice::Formula;
use crate::fault::{Result, require};
use crate::import::text;

const DELIMITERS: [u8; 4] = *b",|;\t";
/// How many records show which delimiter a file has.
const SAMPLE: usize = 200;

/// The text's grids, if its rolls stand in cells of their own.
pub fn grids(text: &str) -> Result<Option<Vec<Grid>>> {
    let scores = DELIMITERS.map(|delimiter| (score(records(text, delimiter).take(SAMPLE)), delimiter));
    let Some((1.., delimiter)) = scores.into_iter().max_by_key(|(score, _)| *score) else { return Ok(None) };
    let records: Vec<_> = records(text, delimiter).collect();
    // A quote that never closes takes in every line below it.
    if let Some(last) = records.last().filter(|_| text.matches('"').count() % 2 == 1) {
        let is_whole = text.trim_end().lines().count() <= last.line;
        require(is_whole, "", format_args!("line {} opens a quote that never closes", last.line))?;
    }
    Ok(Some(split(records)))
}

/// Records with a roll in a cell of its own, less those that read as the lines of a list.
fn score(records: impl Iterator<Item = Record>) -> i32 {
    let score = |record: Record| {
        let has_cells = record.cells.len() > 1 && roll_column(&record).is_some();
        let is_listed = Numbered::read(record.cell(0).trim_start_matches(['-', '*', ' '])).is_some_and(|line| {
            !(line.rest.is_empty() || is_roll(record.cell(0)) || (has_cells && line.may_be_a_count))
        });
        if is_listed { -1 } else { i32::from(has_cells) }
    };
    records.map(score).sum()
}

/// The records that are not blank.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Record> {
    let record = |record: csv::StringRecord| {
        let start = record.position()?;
        // A record's position is that of the blank lines above it.
        let blanks = text.as_bytes().get(start.byte() as usize..)?.iter().take_while(|byte| **byte == b'\n').count();
        let mut cells: Vec<_> = record.iter().map(one_line).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        (!cells[0].starts_with("sep=")).then_some(Record { line: start.line() as usize + blanks, cells })
    };
    text::records(text, delimiter).filter_map(record)
}

fn roll_column(record: &Record) -> Option<usize> {
    record.cells.iter().position(|cell| is_roll(cell))
}

/// Another table begins where some records with no rolls name dice, or are followed by the first roll again.
fn split(records: Vec<Record>) -> Vec<Grid> {
    let (mut grids, mut above) = (Vec::<Grid>::new(), Vec::new());
    for record in records {
        let Some(column) = roll_column(&record) else {
            above.push(record);
            continue;
        };
        let start = |record: &Record| Span::in_cell(record.cell(column)).map(Span::low).filter(|low| *low > 0);
        let goes_on = |grid: &&mut Grid| {
            let starts_again = start(&record).zip(start(&grid.records[0])).is_some_and(|(now, first)| now <= first);
            above.is_empty() || !starts_again && above.iter().all(|record| dice_in(record.cell(column)).is_none())
        };
        match grids.last_mut().filter(goes_on) {
            Some(grid) => grid.records.extend(above.drain(..).chain([record])),
            None => grids.push(headed(std::mem::take(&mut above), record)),
        }
    }
    if let Some(grid) = grids.last_mut() {
        grid.records.append(&mut above);
    }
    grids
}

/// A grid's headings are just above its first record, and any title is above those.
fn headed(mut above: Vec<Record>, first: Record) -> Grid {
    let names_dice = |record: &Record| record.cells[0].parse::<Formula>().is_ok();
    let headings = above.pop_if(|record| record.cells.len() > 1 || names_dice(record)).unwrap_or_default();
    let title = above.iter().rfind(|record| record.cells.len() == 1).map_or("", |record| record.cell(0));
    let setting =
        Setting { line: first.line, title: title.trim_start_matches(['#', ' ']).into(), ..Setting::default() };
    Grid { setting, headings, records: vec![first] }
}
