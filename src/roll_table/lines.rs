//! Tables as people type and paste them: numbered lines, plain lists, spreadsheet rows, CSV and Markdown.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{MOST_FACES, Row, coverage_problems};
use crate::fault::Result;
use crate::rows::markdown::{self, Block};
use crate::rows::{Record, one_line, plain, sheet};

const DASHES: [char; 5] = ['-', '–', '—', '−', '‑'];
pub const USUAL_DICE: [u8; 7] = [4, 6, 8, 10, 12, 20, 100];
/// The end of a span such as `19+`.
pub const AND_UP: u32 = u32::MAX;

pub const MADE_A_DATE: &str =
    "a spreadsheet has made this roll a date; format the column as text, or give From and To a column each";
pub const WHERE_ODDS_ARE_KEPT: &str = "to roll an encounter table as it is written, paste it under Settings › Tables";

/// What is wrong with some text, and what was assumed in reading it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub problems: Vec<String>,
    pub remarks: Vec<String>,
}

impl Verdict {
    pub fn blame(&mut self, line: &Line, cause: &str) {
        self.problems.push(format!("line {}: {cause}", line.number));
    }

    pub fn skip_heading(&mut self, line: &Line) {
        self.remarks.push(format!("Line {} is taken as a heading.", line.number));
    }
}

/// A line that is not blank.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub number: usize,
    /// All of it, with any cells joined and their quotes taken off.
    pub whole: String,
    pub roll: Option<Roll>,
}

/// The numbers that a line begins with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub from: u32,
    pub to: u32,
    /// What follows them.
    pub rest: String,
    /// Only a space follows one number, so it may be a count, as in "3 goblins".
    pub may_be_a_count: bool,
}

/// Text that has no cells, such as a table that Rutter wrote out. The page can read this without the worker.
pub fn typed(text: &str) -> Vec<Line> {
    (1..).zip(text.lines()).filter_map(|(number, line)| Line::typed(number, line)).collect()
}

/// Typed lines, among which rows may have been pasted.
pub fn read(text: &str) -> Result<Vec<Line>> {
    let text = plain(text);
    let raw: Vec<_> = text.lines().collect();
    let mut lines: BTreeMap<_, _> = typed(&text).into_iter().map(|line| (line.number, line)).collect();
    let tables = markdown::blocks(&text).into_iter();
    let tables = tables.filter_map(|block| if let Block::Table(records) = block { Some(records) } else { None });
    let records: Vec<_> = tables.flatten().collect();
    if !records.is_empty() {
        lines.extend(records.iter().map(|record| (record.line, Line::of_cells(record, ": "))));
        return Ok(lines.into_values().collect());
    }

    let has_cells = |record: &&Record| raw.get(record.line - 1).is_some_and(|line| has_cells(record, line));
    let score = |records: &[Record]| records.iter().filter(has_cells).count() as i32;
    if let Some(delimiter) = if text.contains('\t') { Some(b'\t') } else { sheet::delimiter(&text, score) } {
        let joiner = if b",;".contains(&delimiter) { format!("{} ", char::from(delimiter)) } else { ": ".into() };
        let records = sheet::records(&text, delimiter)?;
        let ends = records.iter().skip(1).map(|next| next.line).chain([raw.len() + 1]);
        for (record, end) in records.iter().zip(ends).filter(|(record, _)| has_cells(record)) {
            (record.line..end).for_each(|number| drop(lines.remove(&number)));
            let line = Some(Line::of_cells(record, &joiner)).filter(|line| !is_blank(&line.whole));
            lines.extend(line.map(|line| (record.line, line)));
        }
    }
    Ok(lines.into_values().collect())
}

/// Commas are common in prose, so they part cells only after a roll, or where CSV's quotes show.
fn has_cells(record: &Record, line: &str) -> bool {
    let first = record.cell(0);
    let is_quoted = line.trim_start().strip_prefix(first).is_none_or(|after| after.get(1..2) == Some("\""));
    let is_marked = first.is_empty() || bare_roll(first).is_some() || is_quoted;
    let has_several_lines = |cell: &String| cell.contains('\n') && !cell.starts_with('"');
    line.contains('\t') || record.cells.len() > 1 && is_marked || record.cells.iter().any(has_several_lines)
}

fn is_blank(text: &str) -> bool {
    text.chars().all(|letter| letter.is_whitespace() || "|:,;=\"-".contains(letter))
}

fn bare_roll(cell: &str) -> Option<Roll> {
    roll(cell).filter(|roll| roll.rest.is_empty())
}

impl Line {
    fn typed(number: usize, text: &str) -> Option<Self> {
        let text = Some(text.trim()).filter(|text| !is_blank(text))?;
        let text = ["- ", "* ", "• "].iter().find_map(|bullet| text.strip_prefix(bullet)).unwrap_or(text).trim_start();
        Some(Self { number, whole: text.into(), roll: roll(text) })
    }

    fn of_cells(record: &Record, joiner: &str) -> Self {
        let cells: Vec<_> = record.cells.iter().filter(|cell| !cell.is_empty()).map(|cell| one_line(cell)).collect();
        let whole = cells.join(joiner);
        let numbers = |index: usize| cells.get(index).and_then(|cell| bare_roll(cell));
        let in_cells =
            |from, to, used: usize| Roll { from, to, rest: cells[used..].join(joiner), may_be_a_count: false };
        let roll = match (numbers(0), numbers(1)) {
            (Some(first), Some(last)) if cells.len() > 2 && first.from == first.to => {
                Some(in_cells(first.from, last.to, 2))
            }
            (Some(only), _) => Some(in_cells(only.from, only.to, 1)),
            (None, _) => roll(&whole),
        };
        Self { number: record.line, whole, roll }
    }
}

/// The number that some text begins with. On percentile dice, 00 is 100.
fn number(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    (!digits.is_empty()).then(|| (if digits == "00" { 100 } else { digits.parse().unwrap_or(AND_UP - 1) }, rest))
}

/// Reads `4`, `1-3`, `1 to 3` or `19+`, and one mark after it.
pub fn roll(text: &str) -> Option<Roll> {
    let (from, after) = number(text.trim())?;
    let ending = |to: u32, after: &str| {
        let is_decimal = after.strip_prefix('.').and_then(number).is_some();
        let marked = after.trim_start().strip_prefix(|mark| ":.)=".contains(mark) || DASHES.contains(&mark));
        let is_parted = marked.is_some() || after.is_empty() || after.starts_with(char::is_whitespace);
        let (rest, may_be_a_count) = (marked.unwrap_or(after).trim().into(), marked.is_none() && from == to);
        (is_parted && !is_decimal).then_some(Roll { from, to, rest, may_be_a_count })
    };
    let link = after.trim_start();
    let last = link.strip_prefix(DASHES).or(link.strip_prefix("to")).or(link.strip_prefix(".."));
    let span = last.and_then(|last| number(last.trim_start())).and_then(|(to, after)| ending(to, after));
    span.or_else(|| ending(AND_UP, after.strip_prefix('+')?)).or_else(|| ending(from, after))
}

/// Spreadsheets take `1-3` for a date, and give back `3-Jan`, `Jan-03`, `1/3/2025` or `2025-01-03`.
pub fn is_date(text: &str) -> bool {
    const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let word = text.split([' ', ':', ',', ';']).next().unwrap_or_default();
    let parts: Vec<_> = word.split(['-', '/', '.']).filter(|part| !part.is_empty()).collect();
    let numbers = parts.iter().filter(|part| part.bytes().all(|byte| byte.is_ascii_digit())).count();
    let months = parts.iter().filter(|part| MONTHS.iter().any(|month| part.eq_ignore_ascii_case(month))).count();
    numbers + months == parts.len() && matches!((numbers, months), (1 | 2, 1) | (3, 0))
}

/// The first line with a roll, if most lines have one in any column. Counts that do not rise are no rolls.
pub fn first_with_odds(lines: &[Line]) -> Option<&Line> {
    let leading = |line: &Line| roll(line.whole.replace('*', "").trim_start_matches('#'));
    let numbers: Vec<_> = lines.iter().filter_map(leading).map(|roll| roll.from).collect();
    let do_rise = numbers.len() > 1 && numbers.is_sorted_by(|a, b| a < b);
    let has_odds = |line: &&Line| {
        let mut cells = line.whole.split([':', ',', ';', '|', '(', ')']);
        leading(line).is_some_and(|roll| do_rise || !roll.may_be_a_count)
            || cells.any(|cell| is_date(cell.trim()) || bare_roll(cell).is_some())
    };
    let rolled: Vec<_> = lines.iter().filter(has_odds).collect();
    rolled.first().copied().filter(|_| 2 * rolled.len() >= lines.len())
}

/// A heading such as `2d6`.
fn names_several_dice(heading: &str) -> bool {
    number(heading).is_some_and(|(count, rest)| count > 1 && rest.strip_prefix(['d', 'D']).and_then(number).is_some())
}

/// Reads a roll table. Without `sides`, its highest roll sets its die. Each row's `whole` is its result.
pub fn rows(lines: Vec<Line>, sides: Option<u8>, verdict: &mut Verdict) -> Vec<Row<Line>> {
    if let Some(line) = lines.iter().find(|line| is_date(&line.whole)) {
        verdict.blame(line, MADE_A_DATE);
        return Vec::new();
    }
    if lines.is_empty() {
        verdict.problems.push("a table needs at least one row".into());
        return Vec::new();
    }
    if names_several_dice(&lines[0].whole) && lines.get(1).is_some_and(|line| line.roll.is_some()) {
        verdict.blame(&lines[0], &format!("this table is rolled on one die; {WHERE_ODDS_ARE_KEPT}"));
        return Vec::new();
    }
    let rolls: Vec<_> = lines.iter().filter_map(|line| line.roll.as_ref()).collect();
    let are_counts = rolls.iter().all(|roll| roll.may_be_a_count) && !rolls.is_sorted_by(|a, b| a.from < b.from);
    verdict
        .remarks
        .extend(are_counts.then(|| "The numbers do not rise, so they are taken as part of the text.".into()));
    let is_numbered = 2 * rolls.len() >= lines.len() && !are_counts;
    let rows = if is_numbered { numbered(lines, sides, verdict) } else { listed(lines, sides, verdict) };
    if let Some(highest) = rows.iter().map(|row| row.to.max(row.from)).max() {
        let spans: Vec<_> = rows.iter().map(|row| (row.from, row.to)).collect();
        verdict.problems.extend(coverage_problems(&spans, sides.unwrap_or(highest)));
        verdict.remarks.extend(sides.is_none().then(|| format!("Rolled on a d{highest}.")));
    }
    rows
}

fn numbered(lines: Vec<Line>, sides: Option<u8>, verdict: &mut Verdict) -> Vec<Row<Line>> {
    let headings = lines.iter().take_while(|line| line.roll.is_none()).count();
    lines[..headings].iter().for_each(|line| verdict.skip_heading(line));
    let mut rows = Vec::new();
    for line in &lines[headings..] {
        let Some(Roll { from, to, rest, .. }) = line.roll.clone() else {
            verdict.blame(line, "begin it with its roll, such as 4 or 1-3");
            continue;
        };
        let top = sides.or(USUAL_DICE.into_iter().find(|die| u32::from(*die) >= from)).unwrap_or(MOST_FACES);
        let to = if to == AND_UP { top.into() } else { to };
        if from.max(to) > MOST_FACES.into() {
            verdict.blame(line, "no table goes above 100");
        } else if from > to {
            verdict.blame(line, &format!("{from}–{to} runs backwards"));
        } else {
            if rest.is_empty() {
                verdict.blame(line, "this roll has no result");
            }
            let result = Line { number: line.number, whole: rest, roll: None };
            rows.push(Row { from: from as u8, to: to as u8, result });
        }
    }
    rows
}

/// A list with no rolls shares out the die as evenly as it can.
fn listed(lines: Vec<Line>, sides: Option<u8>, verdict: &mut Verdict) -> Vec<Row<Line>> {
    let (count, most) = (lines.len(), sides.unwrap_or(MOST_FACES).into());
    if count > most {
        verdict.problems.push(format!("there are {count} lines, and this table has room for {most}"));
        return Vec::new();
    }
    if let Some(line) = first_with_odds(&lines) {
        verdict.blame(line, &format!("begin each line with its roll; {WHERE_ODDS_ARE_KEPT}"));
        return Vec::new();
    }
    verdict.remarks.push("With no rolls given, the lines share the die in order.".into());
    let upto = |lines: usize| (lines * sides.map_or(count, usize::from)).div_ceil(count) as u8;
    let row = |(index, result)| Row { from: upto(index) + 1, to: upto(index + 1), result };
    lines.into_iter().enumerate().map(row).collect()
}
