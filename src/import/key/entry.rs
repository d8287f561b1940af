//! What one entry of a key becomes. Its notes are the GM's: they may say what kind of place it is, and never its name.

use crate::import::proposals;
use crate::world::map::{Fingerprint, Hex, HexNumber, Place, PlaceKind};

/// In characters.
const LONGEST_FIRST_WORDS: usize = 32;
/// In characters.
pub const LONGEST_TITLE: usize = 60;
const SETTLEMENTS: [&str; 6] = ["city", "town", "village", "hamlet", "thorp", "settlement"];

/// One row or paragraph. A hex may have several.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub number: HexNumber,
    /// Only what the GM gave as a name, since the players will read it.
    pub name: String,
    /// What looks like a name and might not be one. It stays with the GM.
    pub title: String,
    /// None if the key does not say.
    pub is_a_settlement: Option<bool>,
    /// Even a settlement is hidden if the key says so.
    pub is_secret: bool,
    pub notes: String,
    pub terrain: String,
}

impl Entry {
    pub fn heading(&self) -> &str {
        if self.name.is_empty() { &self.title } else { &self.name }
    }

    /// None for an entry that gives only terrain.
    pub fn place(&self, hex: Hex) -> Option<Place> {
        let (kind, heading) = (self.kind(), self.heading());
        let haven = kind == Some(PlaceKind::Settlement);
        let mut place = Place {
            hex,
            name: self.name.clone(),
            kind: kind.filter(|_| !haven),
            haven,
            secret: self.is_secret || !haven,
            notes: self.notes.clone(),
            keyed_as: if heading.is_empty() { first_words(&self.notes) } else { Some(heading.into()) },
            keyed_notes: Some(Fingerprint::of(&self.notes)),
            ..Place::default()
        };
        if self.name.is_empty() {
            place.leave_unnamed();
        }
        place.keyed_as.get_or_insert_with(|| place.name.clone());
        (haven || !heading.is_empty() || !self.notes.is_empty()).then_some(place)
    }

    /// Notes often open with what a place is: "Town, walled." What they go on to say may be what it hides.
    fn kind(&self) -> Option<PlaceKind> {
        let sentence = first_sentence(&self.notes).unwrap_or_default();
        let mut phrases = sentence.split([',', ';', ':']);
        let [opening, next] = [(); 2].map(|()| phrases.next().unwrap_or_default());
        let by_name = proposals::kind_of_place(&words(&self.name).join("-"));
        let by_first_words = |phrase: &str| {
            let words = words(phrase).into_iter().filter(|word| !["a", "an", "the"].contains(&word.as_str()));
            proposals::kind_of_place(&words.take(2).collect::<Vec<_>>().join("-"))
        };
        let is_in_ruins = [by_name, by_first_words(next)].contains(&Some(PlaceKind::Ruin));
        match (self.is_a_settlement, opening.parse().ok()) {
            (Some(true), _) => Some(PlaceKind::Settlement),
            (_, Some(PlaceKind::Settlement)) if is_in_ruins => Some(PlaceKind::Ruin),
            (Some(false), Some(PlaceKind::Settlement)) => by_name,
            (_, None) if self.name.is_empty() => by_first_words(opening),
            (_, said) => said.or(by_name),
        }
    }
}

/// In lower case.
pub fn words(text: &str) -> Vec<String> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

pub fn is_a_settlements_size(word: &str) -> bool {
    SETTLEMENTS.contains(&word)
}

fn first_sentence(notes: &str) -> Option<String> {
    let sentence = notes.split(['.', '\n']).find(|sentence| sentence.contains(char::is_alphanumeric))?;
    Some(sentence.replace(['[', ']'], "").trim().into())
}

/// The first sentence, cut short between two words if it is long.
fn first_words(notes: &str) -> Option<String> {
    let sentence = first_sentence(notes)?;
    let Some((end, _)) = sentence.char_indices().nth(LONGEST_FIRST_WORDS) else { return Some(sentence) };
    let start = sentence[..end].rsplit_once(' ').map_or(&sentence[..end], |(whole_words, _)| whole_words);
    Some(format!("{}…", start.trim_end_matches([',', ';', ':', ' '])))
}

/// The capitals that some notes begin with. They may be a name, or a warning: "TRAP: the floor gives way."
pub fn capitals(notes: &str) -> &str {
    let start = notes.split([',', '.', ':', '(', '–', '—', '\n']).next().unwrap_or_default().trim();
    let is_in_capitals = start.contains(char::is_uppercase) && !start.contains(char::is_lowercase);
    if is_in_capitals && start.chars().count() <= LONGEST_TITLE { start } else { "" }
}

/// Capitals are a name where they introduce a settlement: "OXWELL, a village of 80."
pub fn name_in_capitals(notes: &str) -> &str {
    let name = capitals(notes);
    let after = notes.trim_start()[name.len()..].strip_prefix(',').unwrap_or_default();
    let said = words(after.split([',', '.', '\n']).next().unwrap_or_default());
    let is_introduced = said.first().is_some_and(|word| word == "a" || word == "an");
    if is_introduced && said.iter().take(3).any(|word| is_a_settlements_size(word)) { name } else { "" }
}
