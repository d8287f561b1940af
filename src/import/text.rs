//! What the readers of hex keys and of roll tables both do to a file's text.

use crate::fault::{Result, require};

/// The most bytes that are read at once.
pub const LARGEST_IMPORT: usize = 10 << 20;
const LONGEST_EXCERPT: usize = 40;

/// `what` follows "at most 10 MB of".
pub fn within_limit(bytes: usize, what: &str) -> Result {
    require(bytes <= LARGEST_IMPORT, "", format_args!("at most {} MB of {what} can be read", LARGEST_IMPORT >> 20))
}

/// The start of some text, in quotes, to name it in a message.
pub fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_EXCERPT).collect();
    format!("\"{start}{}\"", if start.len() < text.len() { "…" } else { "" })
}
