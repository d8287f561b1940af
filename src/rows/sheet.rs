//! CSV, and rows pasted from a spreadsheet.

use super::{Record, plain};
use crate::fault::{Fault, Result};

/// Where two do equally well, the later is the less likely to be there by chance.
pub const DELIMITERS: [u8; 4] = *b",|;\t";
/// How many records show which delimiter a text has.
const SAMPLE: usize = 200;

/// The records that are not blank. They may be of any lengths.
pub fn records(text: &str, delimiter: u8) -> Result<Vec<Record>> {
    let never_closes = |line| Fault::new(format!("line {line} opens a quote that never closes"));
    let whole = |(record, open_quote): Parsed| open_quote.map_or(Ok(record), |line| Err(never_closes(line)));
    parse(&prepared(text, delimiter), delimiter).map(whole).collect()
}

/// The delimiter under which the first records score best. None if no score is above nought.
pub fn delimiter(text: &str, score: impl Fn(&[Record]) -> i32) -> Option<u8> {
    let is_possible = |delimiter: &u8| *delimiter == b'\t' || text.as_bytes().contains(delimiter);
    let scored = DELIMITERS.into_iter().filter(is_possible).map(|delimiter| {
        let text = prepared(text, delimiter);
        let sample: Vec<_> = parse(&text, delimiter).take(SAMPLE).map(|(record, _)| record).collect();
        (score(&sample), delimiter)
    });
    scored.filter(|(score, _)| *score > 0).max_by_key(|(score, _)| *score).map(|(_, delimiter)| delimiter)
}

/// The records under the best [`delimiter`]. None if the text is no sheet.
pub fn read(text: &str, score: impl Fn(&[Record]) -> i32) -> Result<Option<Vec<Record>>> {
    delimiter(text, score).map(|delimiter| records(text, delimiter)).transpose()
}

/// People type a space before a quoted cell, and to CSV that would unquote it.
fn prepared(text: &str, delimiter: u8) -> String {
    let (text, delimiter) = (plain(text), char::from(delimiter));
    let spaced = format!("{delimiter} \"");
    let mut pieces = text.trim_end().split(&spaced);
    let mut prepared = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_within_a_cell = piece.starts_with('"');
        prepared.push(delimiter);
        prepared.extend([if is_within_a_cell { " \"" } else { "\"" }, piece]);
    }
    prepared
}

/// A record, and the line of any quote in it that takes in the lines below because it never closes.
type Parsed = (Record, Option<usize>);

fn parse(text: &str, delimiter: u8) -> impl Iterator<Item = Parsed> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut cells = csv::StringRecord::new();
    let next = move || {
        let start = reader.position().clone();
        reader.read_record(&mut cells).ok().filter(|has_more| *has_more)?;
        let source = text.get(start.byte() as usize..reader.position().byte() as usize)?;
        // A record's position is that of the blank lines above it.
        let line = start.line() as usize + source.bytes().take_while(|byte| *byte == b'\n').count();
        Some(as_written(line, &cells, source.trim_matches('\n'), delimiter.into()))
    };
    // Excel may begin a file with a line that names its delimiter.
    std::iter::from_fn(next).flatten().filter(|(record, _)| !record.cell(0).starts_with("sep="))
}

/// `csv` takes off any quote that begins a cell. Those that do not enclose the whole cell are the writer's own.
fn as_written(line: usize, cells: &csv::StringRecord, mut source: &str, delimiter: char) -> Option<Parsed> {
    let (mut written, mut open_quote, mut cell_line) = (Vec::new(), None, line);
    for cell in cells {
        let end = source.match_indices(delimiter).nth(cell.matches(delimiter).count());
        let (raw, rest) = end.map_or((source, ""), |(end, _)| (&source[..end], &source[end + 1..]));
        let inside = raw.trim_end().strip_prefix('"').and_then(|raw| raw.strip_suffix('"'));
        let is_quoted = inside.is_some_and(|inside| !inside.replace("\"\"", "").contains('"'));
        written.push(if is_quoted { cell } else { raw });
        open_quote = open_quote.or((!is_quoted && raw.contains('\n')).then_some(cell_line));
        (source, cell_line) = (rest, cell_line + raw.matches('\n').count());
    }
    Some((Record::new(line, written)?, open_quote))
}
