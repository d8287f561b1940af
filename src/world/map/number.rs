//! Hex numbers as GMs write them, and references to hexes in their notes.

use super::{Hex, Map};

/// A column and a row, in the GM's own numbering.
pub type HexNumber = [i32; 2];

pub const USUAL_ORIGIN: HexNumber = [1, 1];

/// Reads `0102`, `001002` or `01.02`.
pub fn read_number(word: &str) -> Option<HexNumber> {
    let (column, row) = word.split_once('.').or_else(|| word.split_at_checked(word.len() / 2))?;
    let is_dotted = column.len() + row.len() < word.len();
    let fits = match (column.len(), row.len()) {
        (2, 2) | (3, 3) => true,
        (1..=3, 2..=3) => is_dotted,
        _ => false,
    };
    let part = |digits: &str| digits.parse().ok().filter(|_| fits && digits.bytes().all(|byte| byte.is_ascii_digit()));
    Some([part(column)?, part(row)?])
}

/// A stretch of a note, and the hex that it refers to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    pub text: String,
    pub hex: Option<Hex>,
}

impl Map {
    /// Splits a note at its references to this map's hexes. A year or a price is none.
    pub fn passages(&self, note: &str) -> Vec<Passage> {
        let prose = |text: &str| Passage { text: text.into(), hex: None };
        let (mut passages, mut told) = (Vec::new(), 0);
        for (start, word) in words(note) {
            let hex = read_number(word).map(|number| Hex::numbered(number, self.origin));
            let Some(hex) = hex.filter(|hex| self.hexes.contains(*hex)) else { continue };
            let (before, after) = (&note[told..start], &note[start + word.len()..]);
            if is_reference(before, word) {
                let unbracketed = before.strip_suffix("[[").zip(after.strip_prefix("]]"));
                let (before, after) = unbracketed.unwrap_or((before, after));
                passages.extend([prose(before), Passage { text: word.into(), hex: Some(hex) }]);
                told = note.len() - after.len();
            }
        }
        passages.push(prose(&note[told..]));
        passages
    }
}

/// Each run of letters, digits and inner full stops, with its place.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_a_break = |letter: char| !letter.is_alphanumeric() && letter != '.';
    text.split_inclusive(is_a_break).scan(0, move |next, piece| {
        let start = std::mem::replace(next, *next + piece.len());
        Some((start, piece.trim_end_matches(|letter: char| !letter.is_alphanumeric())))
    })
}

fn is_reference(before: &str, number: &str) -> bool {
    let last_word = before.split_whitespace().next_back().unwrap_or_default().to_lowercase();
    number.starts_with('0')
        || number.contains('.')
        || before.ends_with(['[', '(', '#'])
        || last_word.ends_with("hex")
        || last_word == "see"
}
