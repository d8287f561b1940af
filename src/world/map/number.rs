//! Hex numbers as GMs write them, and references to hexes in their notes.

use super::{Hex, Map, Orientation};
use crate::id::ids;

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

const LETTERS: i32 = 26;
/// After Z come AA to ZZ, as in a spreadsheet.
const LAST_LETTERED_COLUMN: i32 = LETTERS + LETTERS * LETTERS;

ids! {
    /// How a map writes its hexes.
    #[derive(Default)]
    Numbering "numbering" { #[default] Digits: "01.02", Letters: "A02", ShortLetters: "A2" }
}

impl Numbering {
    /// A hex of a map that begins at `origin`. A column that has no letter is written in digits.
    fn write(self, hex: Hex, origin: Option<HexNumber>) -> String {
        let [column, row] = hex.numbers(origin);
        if self == Self::Digits || !(1..=LAST_LETTERED_COLUMN).contains(&column) {
            return hex.number(origin);
        }
        let places = [(column - 1) / LETTERS, (column - 1) % LETTERS + 1].into_iter().filter(|place| *place > 0);
        let letters: String = places.map(|place| char::from(b'A' + place as u8 - 1)).collect();
        if self == Self::Letters { format!("{letters}{row:02}") } else { format!("{letters}{row}") }
    }
}

/// How the GM's own map numbers its hexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Numbers {
    /// Those of the first column and the first row.
    pub origin: Option<HexNumber>,
    pub style: Numbering,
    pub orientation: Orientation,
    pub row_first: bool,
}

impl Numbers {
    /// From a column and a row to the order that they are written in, or back again.
    pub fn in_order<T>(self, [column, row]: [T; 2]) -> [T; 2] {
        if self.row_first { [row, column] } else { [column, row] }
    }

    /// From a hex as it is held to the same in written order, or back again.
    fn reordered(self, Hex(x, y): Hex) -> Hex {
        let [first, second] = self.in_order(self.orientation.turn([x, y]));
        Hex(first, second)
    }

    fn first(self) -> Option<HexNumber> {
        self.origin.map(|origin| self.in_order(origin))
    }

    /// In written order.
    pub fn of(self, hex: Hex) -> HexNumber {
        self.reordered(hex).numbers(self.first())
    }

    /// The hex whose number is written so. It may be off the map.
    pub fn hex(self, written: HexNumber) -> Hex {
        self.reordered(Hex::numbered(written, self.first()))
    }

    pub fn write(self, hex: Hex) -> String {
        self.style.write(self.reordered(hex), self.first())
    }
}

/// Reads `A02` or `AB7`, whose capitals are the column.
pub fn read_lettered(word: &str) -> Option<(HexNumber, Numbering)> {
    let (letters, digits) = word.split_at(word.find(|letter: char| !letter.is_ascii_uppercase())?);
    let fits = matches!((letters.len(), digits.len()), (1..=2, 1..=3));
    let row = digits.parse().ok().filter(|_| fits && digits.bytes().all(|byte| byte.is_ascii_digit()))?;
    let column = letters.bytes().fold(0, |column, letter| column * LETTERS + i32::from(letter - b'A') + 1);
    Some(([column, row], if digits.len() == 1 { Numbering::ShortLetters } else { Numbering::Letters }))
}

/// Reads what is known to be a hex's number, so `1.2`, `1, 2` and `a2` will do as well.
pub fn read_typed(typed: &str) -> Option<(HexNumber, Numbering)> {
    let typed = typed.trim().to_uppercase();
    let parted = || {
        let (first, second) = typed.split_once(['.', ',', '-', '/', ' '])?;
        Some([first.trim().parse::<u16>().ok()?.into(), second.trim().parse::<u16>().ok()?.into()])
    };
    read_number(&typed).or_else(parted).map(|number| (number, Numbering::Digits)).or_else(|| read_lettered(&typed))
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
            let lettered = || read_lettered(word).filter(|_| self.numbering != Numbering::Digits);
            let hex = read_number(word).or_else(|| Some(lettered()?.0)).map(|number| self.numbers().hex(number));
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
    number.trim_start_matches(char::is_alphabetic).starts_with('0')
        || number.contains('.')
        || before.ends_with(['[', '(', '#'])
        || last_word.ends_with("hex")
        || last_word == "see"
}
