//! The one reader of rows: CSV, rows pasted from a spreadsheet, and Markdown's lines and tables.
//!
//! It knows nothing of what the rows mean. It brings in `csv` and `pulldown-cmark`, so the page asks the worker for it.

mod aligned;
mod inline;
pub mod markdown;
pub mod sheet;

/// A row of cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The line that it begins on, counted from 1.
    pub line: usize,
    /// Trimmed, and without the empty ones at the end. A sheet's cell may have several lines.
    pub cells: Vec<String>,
}

impl Record {
    /// None if every cell is empty.
    fn new(line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        let mut cells: Vec<String> = cells.into_iter().map(|cell| cell.as_ref().trim().into()).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Self { line, cells })
    }

    /// Empty beyond the last.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// The text with plain spaces and line ends, and no byte-order mark or control characters. Each reader starts here.
pub fn plain(text: &str) -> String {
    let is_unseen = |letter: char| letter == '\u{feff}' || letter.is_control() && !letter.is_whitespace();
    text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{a0}', '\u{202f}'], " ").replace(is_unseen, "")
}

/// Text on one line.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
