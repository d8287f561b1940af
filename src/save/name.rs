//! What a file is called.

use crate::journey::State;

/// In characters. At four bytes each, the whole name still fits the 255 bytes that file systems allow.
const LONGEST_STEM: usize = 50;

pub fn file_name(state: &State, extension: &str) -> String {
    let words: Vec<_> = state.setup.name.split(parts_words).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(LONGEST_STEM).collect();
    format!("{}-day-{}.{extension}", if stem.is_empty() { "journey" } else { &stem }, state.progress.day)
}

/// Many scripts spell with marks and joiners that are not letters, so this names what to drop and keeps the rest.
fn parts_words(character: char) -> bool {
    match character {
        '\u{200c}' | '\u{200d}' => false,
        // Latin-1, and General Punctuation with its controls of direction.
        '\0'..='\u{ff}' | '\u{2000}'..='\u{206f}' => !character.is_alphanumeric(),
        _ => character.is_whitespace(),
    }
}
