//! A key written as notes: headings and paragraphs that begin with a hex's number, among other text.

use super::entry::{Entry, capitals, name_in_capitals};
use super::{Key, sheet};
use crate::fault::Result;
use crate::import::proposals;
use crate::import::text::excerpt;
use crate::rows::markdown::{self, Block, HeadingLevel, Inline, Line};
use crate::rows::plain;
use crate::world::map::{HexNumber, Numbering, read_lettered, read_number};

const SEPARATORS: [char; 6] = [':', '.', '-', '–', '—', '|'];
const COINS: [&str; 6] = ["cp", "sp", "ep", "gp", "pp", "xp"];
const MOST_WORDS_OF_TERRAIN: usize = 3;

/// What the lines that come next belong to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    Article,
    Paragraphs,
    Section(HeadingLevel),
}

/// A link to a hex keeps its brackets, which tell it from a year. Any other keeps only its words.
struct HexLinks;

impl Inline for HexLinks {
    fn link(&self, _target: &str, words: &str) -> String {
        if read_number(words).is_some() || read_lettered(words).is_some() {
            format!("[[{words}]]")
        } else {
            words.into()
        }
    }
}

/// Reads the word that opens a line as a hex.
type HexReader = fn(&str) -> Option<(HexNumber, Numbering)>;

/// Among hexes that are numbered in digits, "A1" is a room of a dungeon. So letters count only in a key without those.
pub fn read(text: &str) -> Result<Key> {
    let (blocks, text) = (markdown::blocks_with(text, &HexLinks), plain(text));
    let source: Vec<_> = text.lines().map(str::trim).collect();
    let in_digits = read_with(&blocks, &source, |word| Some((read_number(word)?, Numbering::Digits)))?;
    if in_digits.entries.is_empty() { read_with(&blocks, &source, read_lettered) } else { Ok(in_digits) }
}

fn read_with(blocks: &[Block], source: &[&str], read_hex: HexReader) -> Result<Key> {
    let (mut key, mut within) = (Key::default(), Within::Article);
    for block in blocks {
        match block {
            Block::Table(rows) if sheet::read_table(rows, &mut key)? => within = Within::Article,
            Block::Table(rows) if within != Within::Article => {
                rows.iter().for_each(|row| key.add_note(&row.cells.join(" | "), false))
            }
            Block::Table(_) => {}
            Block::Line(line) => {
                let opening = Opening::of(&line.text, read_hex);
                let heading = line.heading.filter(|_| opening.is_none() || is_meant_as_a_heading(line, source));
                within = key.read_line(&Line { heading, ..line.clone() }, opening, within);
            }
        }
    }
    Ok(key)
}

/// Markdown makes a heading of any paragraph above a `---`, which its writer meant only to part two entries.
fn is_meant_as_a_heading(line: &Line, source: &[&str]) -> bool {
    let [own, below] = [line.number.saturating_sub(1), line.number].map(|index| *source.get(index).unwrap_or(&""));
    own.trim_start_matches(['>', ' ']).starts_with('#') || below.starts_with('=') || below.starts_with("----")
}

impl Key {
    fn read_line(&mut self, line: &Line, opening: Option<Opening>, within: Within) -> Within {
        if let Some(opening) = opening {
            if opening.begins_an_entry(line, within) {
                self.add(opening.entry(line), opening.numbering);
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
        let labelled = text.split_once(':').filter(|(label, _)| label.trim().eq_ignore_ascii_case("terrain"));
        if let Some((_, said)) = labelled {
            // The terrain names a region, which the players see. Whatever goes on from it is a note.
            entry.terrain = terrain_in(said).into();
            if said.trim().trim_end_matches('.') == entry.terrain {
                return;
            }
        }
        if !entry.notes.is_empty() {
            entry.notes.push(if runs_on { ' ' } else { '\n' });
        }
        entry.notes += text;
    }
}

/// The first phrase, as far as its last word for a kind of ground: "dark forest" of "dark forest hiding a cult".
fn terrain_in(said: &str) -> &str {
    let is_within_a_phrase = |letter: char| letter.is_alphanumeric() || " -/'’".contains(letter);
    let phrase = said.split(|letter| !is_within_a_phrase(letter)).next().unwrap_or_default();
    let phrase = phrase.split(" - ").next().unwrap_or_default().trim();
    let words: Vec<_> = phrase.split_inclusive(' ').take(MOST_WORDS_OF_TERRAIN).collect();
    let ground = words.iter().position(|word| proposals::is_ground(word));
    let more = |first: usize| first + words[first..].iter().take_while(|word| proposals::is_ground(word)).count();
    let kept = ground.map_or(if words.len() < MOST_WORDS_OF_TERRAIN { words.len() } else { 0 }, more);
    phrase[..words[..kept].concat().len()].trim_end()
}

/// A hex's number at the start of a line, and what follows it.
struct Opening<'a> {
    number: HexNumber,
    numbering: Numbering,
    /// No year or price is written this way.
    is_plainly_a_hex: bool,
    has_a_separator: bool,
    rest: &'a str,
}

impl<'a> Opening<'a> {
    fn of(text: &'a str, read_hex: HexReader) -> Option<Self> {
        let after_the_word = text.split_at_checked(3).filter(|(word, _)| word.eq_ignore_ascii_case("hex"));
        let numbered = after_the_word.map_or(text, |(_, after)| after).trim_start_matches([' ', '#', '[']);
        let digits = numbered.split(|letter: char| !letter.is_alphanumeric() && letter != '.').next()?;
        let digits = digits.trim_end_matches('.');
        let after = numbered[digits.len()..].trim_start_matches(']').trim_start();
        let (number, numbering) = read_hex(digits)?;
        Some(Self {
            number,
            numbering,
            is_plainly_a_hex: after_the_word.is_some()
                || digits.trim_start_matches(char::is_alphabetic).starts_with('0'),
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

    /// A heading gives a name, unless it is a sentence.
    fn entry(&self, line: &Line) -> Entry {
        let (blank, rest) =
            (Entry { number: self.number, ..Entry::default() }, self.rest.trim_start_matches([',', ' ']));
        if line.heading.is_some() && !rest.ends_with('.') {
            return Entry { name: rest.into(), ..blank };
        }
        Entry { name: name_in_capitals(rest).into(), title: capitals(rest).into(), notes: rest.into(), ..blank }
    }
}
