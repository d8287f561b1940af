//! What copying and other programs add to good JSON. Tidying moves nothing to another line or column.

use std::borrow::Cow;

pub fn tidy(text: &str) -> Cow<'_, str> {
    // Decoding a file drops its byte order mark, but pasted text can still have one.
    without_zero_fractions(without_fence(text.trim_start_matches('\u{feff}')))
}

/// A Markdown code fence comes along when a plan is copied from a chat or a wiki.
fn without_fence(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(char::is_alphanumeric))
}

/// Scripts write 30 as `30.0`. JSON Schema counts that as a whole number, and serde does not.
fn without_zero_fractions(text: &str) -> Cow<'_, str> {
    let mut tidied = Cow::Borrowed(text);
    let (mut in_string, mut is_escaped) = (false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = in_string,
            b'"' => in_string = !in_string,
            b'.' if !in_string => {
                let rest = text[at + 1..].trim_start_matches('0');
                let fraction = at..text.len() - rest.len();
                if fraction.len() > 1 && !rest.starts_with(char::is_alphanumeric) {
                    tidied.to_mut().replace_range(fraction.clone(), &" ".repeat(fraction.len()));
                }
            }
            _ => {}
        }
    }
    tidied
}
