//! CSV, and rows pasted from a spreadsheet.

use super::columns::says;
use super::die::dice_in;
use super::grid::Grid;
use super::reader::{Reader, Setting};
use super::rolls::{Numbered, Span, is_roll};
use super::{Notes, quoted};
use crate::dice::Formula;
use crate::fault::Result;
use crate::rows::{Record, one_line, sheet};

/// What the columns of a sheet with no rolls are usually headed.
const HEADINGS: &str = "area biome creature day description details encounter entry event kind location monster name \
                        night note notes place region result terrain text title type";

/// The text's grids, if its rolls stand in cells of their own.
pub fn grids(text: &str) -> Result<Option<Vec<Grid>>> {
    Ok(sheet::read(text, score)?.map(on_single_lines).map(split))
}

/// The text as one grid, if it is a sheet with no rolls. In prose a space follows a comma, or it parts a number.
pub fn unrolled(text: &str) -> Result<Option<Grid>> {
    let lines: Vec<_> = text.lines().collect();
    let has_cells = |record: &&Record| {
        let (line, first) = (lines.get(record.line - 1).copied().unwrap_or_default().trim_start(), record.cell(0));
        let Some(after) = line.strip_prefix(first) else { return record.cells.len() > 1 || first.contains([',', ';']) };
        let is_a_number = first.ends_with(char::is_numeric) && record.cell(1).starts_with(char::is_numeric);
        let is_prose = after.starts_with(", ") || after.starts_with("; ") || after.starts_with(',') && is_a_number;
        record.cells.len() > 1 && !is_prose
    };
    let score = |records: &[Record]| {
        let (count, is_one_column) = (records.iter().filter(has_cells).count(), is_one_column(records));
        if records.len() > 1 && (is_one_column || 2 * count > records.len()) { count as i32 } else { 0 }
    };
    let Some(mut records) = sheet::read(text, score)?.map(on_single_lines) else { return Ok(None) };
    let titles = records.iter().position(|record| record.cells.len() > 1).unwrap_or(0);
    let title = records.drain(..titles).next_back().map(|record| record.cell(0).into()).unwrap_or_default();
    let setting = Setting { line: records.first().map_or(1, |first| first.line), title, ..Setting::default() };
    Ok(Some(Grid { setting, records, is_alone: true, ..Grid::default() }))
}

/// With no rolls to tell them by, headings are known only by their words.
pub fn read_unrolled(reader: &mut Reader, mut grid: Grid) -> Result {
    let (mut notes, words) = (Notes::default(), HEADINGS.split(' ').collect::<Vec<_>>());
    let Some(first) = grid.records.first() else { return Ok(()) };
    let known = first.cells.iter().filter(|cell| cell.split(' ').count() <= 2 && says(cell, &words)).count();
    let question = format!("Line {} begins {}. What is it?", first.line, quoted(first.cell(0)));
    let usual = Some(usize::from(2 * known < first.cells.len()));
    if reader.offer(&mut notes, first.line, question, &["The headings", "A row of the table"], usual) == 0 {
        grid.headings = grid.records.remove(0);
    } else {
        for record in &mut grid.records {
            record.cells.retain(|cell| !cell.is_empty());
            record.cells = vec![record.cells.join(": ")];
        }
    }
    grid.read_with(reader, notes)
}

fn is_one_column(records: &[Record]) -> bool {
    records.iter().all(|record| record.cells.len() == 1)
}

fn on_single_lines(mut records: Vec<Record>) -> Vec<Record> {
    records.iter_mut().flat_map(|record| &mut record.cells).for_each(|cell| *cell = one_line(cell));
    records
}

/// Records with a roll in a cell of its own, less those that read as the lines of a list.
fn score(records: &[Record]) -> i32 {
    let score = |record: &Record| {
        let has_cells = record.cells.len() > 1 && roll_column(record).is_some();
        let is_listed = Numbered::read(record.cell(0).trim_start_matches(['-', '*', ' '])).is_some_and(|line| {
            !(line.rest.is_empty() || is_roll(record.cell(0)) || (has_cells && line.may_be_a_count))
        });
        if is_listed { -1 } else { i32::from(has_cells) }
    };
    records.iter().map(score).sum()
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
    Grid { setting, headings, records: vec![first], ..Grid::default() }
}
