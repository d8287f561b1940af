//! What the readers of hex keys and of roll tables both do to a file's text.

use crate::fault::{Result, require};

/// The most bytes that are read at once.
pub const LARGEST_IMPORT: usize = 10 << 20;
const LONGEST_EXCERPT: usize = 40;

/// `what` follows "at most 10 MB of".
pub fn within_limit(bytes: usize, what: &str) -> Result {
    require(bytes <= LARGEST_IMPORT, "", format_args!("at most {} MB of {what} can be read", LARGEST_IMPORT >> 20))
}

pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The records of CSV, or of rows from a spreadsheet. They may be of any lengths, so reading them cannot fail.
pub fn records(text: &str, delimiter: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes()).into_records().flatten()
}

/// The number that an item of a Markdown list was written with, which the parser drops. Empty for a bullet.
pub fn item_number(source: &str) -> &str {
    source.trim_start().split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or_default()
}

/// The start of some text, in quotes, to name it in a message.
pub fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_EXCERPT).collect();
    format!("\"{start}{}\"", if start.len() < text.len() { "…" } else { "" })
}
