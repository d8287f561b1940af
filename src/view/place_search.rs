//! Finding a place on the map by its name, its notes or its hex's number.

use super::place::Listed;
use crate::words::count;
use crate::world::map::{Hex, Map, Numbering, Place, read_lettered, read_number};

/// How much of a note is quoted, in words before the one that was found and in all.
const WORDS_BEFORE: usize = 3;
const WORDS_QUOTED: usize = 9;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// The hex whose number was typed, and that number as the map writes it.
    pub hex: Option<(Hex, String)>,
    /// Those in that hex, then those found by name, then those found by their notes or text.
    pub places: Vec<Listed>,
}

impl Findings {
    /// A place must have every word, in any case.
    pub fn of(map: &Map, typed: &str) -> Self {
        let (hex, typed) = (numbered(map, typed), folded(typed));
        let wanted: Vec<_> = typed.split_whitespace().collect();
        let Some(first) = wanted.first() else { return Self::default() };
        let has_all = |text: &str| wanted.iter().all(|word| text.contains(word));
        let rank = |place: &Place| {
            let name = folded(place.gms_name());
            match () {
                _ if Some(place.hex) == hex => Some(0),
                _ if name.starts_with(typed.trim()) => Some(1),
                _ if has_all(&name) => Some(2),
                _ => has_all(&folded(&[&name[..], &place.notes, &place.text].join("\n"))).then_some(3),
            }
        };
        let mut found: Vec<_> = map.places.iter().filter_map(|place| Some((rank(place)?, place))).collect();
        found.sort_by_key(|(rank, place)| (*rank, place.gms_name(), place.id()));
        let listed = |(rank, place): (u8, &Place)| {
            let quoted = [&place.notes, &place.text].into_iter().filter(|_| rank == 3).find_map(|it| quote(it, first));
            let quoted = quoted.map(|words| format!(": {words}")).unwrap_or_default();
            Listed { detail: format!("Hex {}{quoted}", map.name_of(place.hex)), ..Listed::of(place) }
        };
        Self { hex: hex.map(|hex| (hex, map.name_of(hex))), places: found.into_iter().map(listed).collect() }
    }

    pub fn summary(&self) -> String {
        match (self.places.len(), &self.hex) {
            (0, None) => "Nothing matches.".into(),
            (0, Some(_)) => "That hex has no place.".into(),
            (found, _) => format!("{} found.", count(found as i64, "place")),
        }
    }
}

/// `0102`, `01.02` or `hex 0102`, and `a2` on a lettered map.
fn numbered(map: &Map, typed: &str) -> Option<Hex> {
    let typed = typed.trim().to_ascii_uppercase();
    let number = typed.strip_prefix("HEX").unwrap_or(&typed).trim_start();
    let lettered = || Some(read_lettered(number).filter(|_| map.numbering != Numbering::Digits)?.0);
    Some(map.numbers().hex(read_number(number).or_else(lettered)?)).filter(|hex| map.hexes.contains(*hex))
}

/// A tablet's keyboard types curly apostrophes.
fn folded(text: &str) -> String {
    text.to_lowercase().replace('’', "'")
}

/// The words around the first that holds `wanted`.
fn quote(text: &str, wanted: &str) -> Option<String> {
    let words: Vec<_> = text.split_whitespace().collect();
    let start = words.iter().position(|word| folded(word).contains(wanted))?.saturating_sub(WORDS_BEFORE);
    let end = words.len().min(start + WORDS_QUOTED);
    let dots = |is_cut| if is_cut { "…" } else { "" };
    Some(format!("{}{}{}", dots(start > 0), words[start..end].join(" "), dots(end < words.len())))
}
