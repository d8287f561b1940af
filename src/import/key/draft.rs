//! A hex key as a draft of a map: its terrain, and a place for each entry.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Key;
use crate::fault::{Result, at_most};
use crate::import::map_draft::{Draft, Frame, MOST_KINDS_OF_LINE, find_or_add};
use crate::import::proposals;
use crate::world::content::Terrain;
use crate::world::map::{Hex, HexMark, Place};

const UNKNOWN_GROUND: &str = "open country";
/// In hexes.
const NEARBY: u8 = 3;

impl Key {
    pub fn draft(&self) -> Result<Draft> {
        let frame = Frame::around(self.entries.iter().map(|entry| entry.number), |column| column % 2 != 0);
        let mut draft = Draft::blank(frame.blank_map()?);
        draft.map.numbering = self.numbering;
        let mut counts = BTreeMap::new();
        for place in self.entries.iter().filter_map(|entry| entry.place(frame.hex(entry.number))) {
            let hex = place.hex;
            let number = *counts.entry(hex).and_modify(|count: &mut u16| *count = count.saturating_add(1)).or_default();
            let place = Place { number, ..place };
            draft
                .map
                .valid_place(&place)
                .map_err(|fault| draft.map.fault(hex, &format!("has a fault in its {fault}")))?;
            draft.map.places.push(place);
        }
        draft.map.valid_places()?;
        draft.notes.push("Settlements are found on sight. Every other place is hidden from the players.".into());
        let unnamed = draft.map.places.iter().filter(|place| place.is_unnamed()).count();
        if unnamed > 0 {
            draft.notes.push(format!(
                "Places with no name: {unnamed}. You see the first words of their notes. The players see only \
                 their kind, such as \"A landmark\", until you name them."
            ));
        }
        self.paint(&mut draft, &frame)?;
        draft.notes.extend(self.doubts());
        Ok(Draft { start: start(&draft), ..draft })
    }

    fn paint(&self, draft: &mut Draft, frame: &Frame) -> Result {
        for hex in self.hexes() {
            hex.terrain.iter().try_for_each(|terrain| paint(draft, frame.hex([hex.column, hex.row]), terrain))?;
        }
        let bare: Vec<_> = draft.map.hexes.iter().filter(|(_, cell)| cell.region().is_none()).collect();
        if !bare.is_empty() {
            draft.notes.push(format!("Hexes with no terrain become {UNKNOWN_GROUND}: {}.", bare.len()));
        }
        bare.into_iter().try_for_each(|(hex, _)| paint(draft, hex, UNKNOWN_GROUND))
    }
}

/// In "Hills, coast, road" the first part says what the ground is, and a later one may be a line that crosses it.
fn paint(draft: &mut Draft, hex: Hex, terrain: &str) -> Result {
    let hyphenated = |part: &str| part.to_lowercase().split_whitespace().collect::<Vec<_>>().join("-");
    let line_of = |part: &str| proposals::line(part).filter(|mark| *mark != HexMark::Difficult && !part.contains('-'));
    let mut parts = terrain.split(',').map(hyphenated).filter(|part| !part.is_empty());
    let first = parts.next().unwrap_or_else(|| hyphenated(UNKNOWN_GROUND));
    let (lines, rest): (Vec<_>, Vec<_>) = parts.partition(|part| line_of(part).is_some());
    for line in lines {
        let kind =
            find_or_add(&mut draft.lines, |(kind, ..)| *kind == line, || (line.clone(), line_of(&line), Vec::new()));
        at_most("kinds of line", draft.lines.len(), MOST_KINDS_OF_LINE)?;
        draft.lines[kind].2.push(hex);
    }
    let name = [vec![first.clone()], rest].concat().join(",-");
    let telling = if proposals::is_ground(&first) { first } else { name.clone() };
    draft.paint(hex, &name, proposals::terrain(&[telling]).1)
}

/// The settlement with the most land about it, so that the party has somewhere to go. Or else the first hex of land.
fn start(draft: &Draft) -> Option<Hex> {
    let is_land = |hex: &Hex| {
        let region = draft.map.hexes.get(*hex).region();
        region.is_some_and(|region| draft.regions[region.index()].kind != Terrain::RestlessSea)
    };
    let settlements = draft.map.places.iter().filter(|place| place.haven).map(|place| place.hex);
    let roomiest = settlements.filter(is_land).min_by_key(|hex| Reverse(hex.within(NEARBY).filter(is_land).count()));
    roomiest.or_else(|| draft.map.hexes.iter().map(|(hex, _)| hex).find(is_land))
}
