//! A key written as notes: headings and paragraphs that begin with a hex's number, among other text.

use pulldown_cmark::HeadingLevel;

use super::markdown::{Block, Line};
use super::{Entry, Key, sheet};
use crate::fault::Result;
use crate::import::text::excerpt;
use crate::world::map::{HexNumber, read_number};

const SEPARATORS: [char; 6] = [':', '.', '-', '–', '—', '|'];
const COINS: [&str; 6] = ["cp", "sp", "ep", "gp", "pp", "xp"];

/// What the lines that come next belong to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    Article,
    Paragraphs,
    Section(HeadingLevel),
}

pub fn read(blocks: Vec<Block>, key: &mut Key) -> Result {
    let mut within = Within::Article;
    for block in blocks {
        match block {
            Block::Table(rows) if rows.first().is_some_and(sheet::is_headings) => {
                sheet::read(&rows, key)?;
                within = Within::Article;
            }
            Block::Table(rows) if within != Within::Article => {
                rows.iter().for_each(|row| key.add_note(&row.join(" | "), false))
            }
            Block::Table(_) => {}
            Block::Line(line) => within = key.read_line(&line, within),
        }
    }
    Ok(())
}

impl Key {
    fn read_line(&mut self, line: &Line, within: Within) -> Within {
        if let Some(opening) = Opening::of(&line.text) {
            if opening.begins_an_entry(line, within) {
                self.entries.push(opening.entry(line));
                return line.heading.map_or(Within::Paragraphs, Within::Section);
            }
            self.doubts.push(format!("Read as text, and not as a hex: {}.", excerpt(&line.text)));
        }
        match (within, line.heading) {
            (Within::Article, _) | (Within::Paragraphs, Some(_)) => return Within::Article,
            (Within::Section(own), Some(level)) if level <= own => return Within::Article,
            _ => self.add_note(&line.text, line.runs_on),
        }
        within
    }

    fn add_note(&mut self, text: &str, runs_on: bool) {
        let Some(entry) = self.entries.last_mut() else { return };
        match text.split_once(':') {
            Some((label, terrain)) if label.trim().eq_ignore_ascii_case("terrain") => {
                entry.terrain = terrain.trim().into()
            }
            _ if entry.notes.is_empty() => entry.notes = text.into(),
            _ => entry.notes.extend([if runs_on { " " } else { "\n" }, text]),
        }
    }
}

/// A hex's number at the start of a line, and what follows it.
struct Opening<'a> {
    number: HexNumber,
    /// No year or price is written this way.
    is_plainly_a_hex: bool,
    has_a_separator: bool,
    rest: &'a str,
}

impl<'a> Opening<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let after_the_word = text.split_at_checked(3).filter(|(word, _)| word.eq_ignore_ascii_case("hex"));
        let numbered = after_the_word.map_or(text, |(_, after)| after).trim_start_matches([' ', '\u{a0}', '#', '[']);
        let digits = numbered.split(|letter: char| !letter.is_alphanumeric() && letter != '.').next()?;
        let digits = digits.trim_end_matches('.');
        let after = numbered[digits.len()..].trim_start_matches(']').trim_start();
        Some(Self {
            number: read_number(digits)?,
            is_plainly_a_hex: after_the_word.is_some() || digits.starts_with('0'),
            has_a_separator: after.is_empty() || after.starts_with(SEPARATORS),
            rest: after.trim_start_matches(SEPARATORS).trim_start(),
        })
    }

    /// As against a sentence that happens to begin with a reference, a year or a price.
    fn begins_an_entry(&self, line: &Line, within: Within) -> bool {
        let first_word = self.rest.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
        let is_a_price = COINS.contains(&first_word.to_lowercase().as_str());
        let is_a_title = self.has_a_separator || first_word.starts_with(char::is_uppercase);
        match within {
            _ if is_a_price => false,
            _ if line.heading.is_some() || line.begins_in_bold => true,
            Within::Section(_) => self.is_plainly_a_hex && is_a_title && !line.runs_on,
            _ if line.runs_on => is_a_title,
            _ => is_a_title || self.is_plainly_a_hex || self.rest.starts_with(|letter: char| letter.is_ascii_digit()),
        }
    }

    fn entry(&self, line: &Line) -> Entry {
        let (name, notes) = if line.heading.is_some() { (self.rest, "") } else { (shouted(self.rest), self.rest) };
        Entry { number: self.number, name: name.into(), notes: notes.into(), ..Entry::default() }
    }
}

/// The name in capitals that some keys begin with: "OXWELL, a village".
fn shouted(text: &str) -> &str {
    let name = text.split([',', '.', ':', '(', '–', '—']).next().unwrap_or_default().trim();
    if name.chars().any(char::is_uppercase) && !name.chars().any(char::is_lowercase) { name } else { "" }
}
