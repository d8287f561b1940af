//! A name as it is written on a map.

use super::Patch;
use crate::cartography::drawing::Spot;

/// In letters. Two such lines fit under a badge without reaching the next hex's.
const LONGEST_LINE: usize = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Place,
    /// A place that the players do not know of.
    Secret,
    Region,
}

impl Style {
    /// From one line to the next, in hundredths of the map's lettering.
    fn line_height(self) -> i32 {
        if self == Self::Region { 150 } else { 124 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub patch: Patch,
    /// One or two.
    pub lines: Vec<String>,
    pub style: Style,
}

impl Name {
    pub(super) fn new(text: &str, style: Style, centre: Spot, lettering: i32) -> Self {
        let lines = broken(text);
        let width = |line: &String| match style {
            Style::Place => line.chars().map(width_of).sum::<i32>(),
            Style::Secret => line.chars().map(width_of).sum::<i32>() * 93 / 100,
            Style::Region => line.chars().map(width_of).sum::<i32>() * 125 / 100,
        };
        let size = [lines.iter().map(width).max().unwrap_or(0) + 30, lines.len() as i32 * style.line_height()];
        Self { patch: Patch { centre, reach: size.map(|side| side * lettering / 200 + 1) }, lines, style }
    }

    /// The middle of each line, and its words.
    pub fn placed_lines(&self) -> impl Iterator<Item = (Spot, &str)> {
        let (Patch { centre: [x, y], reach: [_, reach] }, count) = (self.patch, self.lines.len() as i32);
        (0..).zip(&self.lines).map(move |(nth, line)| ([x, y - reach + reach * (2 * nth + 1) / count], line.as_str()))
    }
}

/// In hundredths of the lettering. Nothing here can measure text, so these are for the widest serif that a device has.
fn width_of(letter: char) -> i32 {
    match letter {
        'i' | 'j' | 'l' | ' ' | '.' | ',' | ':' | ';' | '\'' | '’' | '-' => 40,
        'f' | 'r' | 't' | 'I' | 'J' => 51,
        'm' | 'w' | 'M' | 'W' | '…' | '—' | '\u{2e80}'.. => 110,
        _ if letter.is_uppercase() => 87,
        _ if letter.is_ascii() => 68,
        _ => 78,
    }
}

/// In lines that break between words where they can. What would make a third is left out.
fn broken(text: &str) -> Vec<String> {
    match first_line(text.trim()) {
        (only, "") => vec![only.into()],
        (first, rest) => match first_line(rest) {
            (second, "") => vec![first.into(), second.into()],
            (second, _) => vec![first.into(), format!("{}…", second.trim_end_matches([',', ';', ':', '…']))],
        },
    }
}

fn first_line(text: &str) -> (&str, &str) {
    let Some((end, next)) = text.char_indices().nth(LONGEST_LINE) else { return (text, "") };
    let (line, rest) = text.split_at(if next == ' ' { end } else { text[..end].rfind(' ').unwrap_or(end) });
    (line.trim_end(), rest.trim_start())
}
