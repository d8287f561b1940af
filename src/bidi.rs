//! Names that are written from right to left.
//!
//! They are set apart by two invisible marks, which are for screens and never for what is saved.

use std::borrow::Cow;

const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_ISOLATE: char = '\u{2069}';

/// A name that is safe to put in a sentence. Bare, one in Hebrew or Arabic draws the numbers after it to its left.
pub fn isolated(name: &str) -> Cow<'_, str> {
    if name.chars().any(turns_the_line) {
        format!("{FIRST_STRONG_ISOLATE}{name}{POP_ISOLATE}").into()
    } else {
        name.into()
    }
}

/// Text without the marks of [`isolated`], to be saved.
pub fn unmarked(text: &str) -> String {
    text.replace([FIRST_STRONG_ISOLATE, POP_ISOLATE], "")
}

/// Saved text that has names and numbers between commas, as it is safe to show.
pub fn isolated_between_commas(text: &str) -> String {
    text.split(", ").map(isolated).collect::<Vec<_>>().join(", ")
}

/// The blocks that Unicode keeps for right-to-left scripts, and its marks and overrides of direction.
fn turns_the_line(letter: char) -> bool {
    matches!(
        u32::from(letter),
        0x590..=0x8FF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFC | 0x10800..=0x10FFF | 0x1E800..=0x1EFFF | 0x200F | 0x202A..=0x202E | 0x2067
    )
}
