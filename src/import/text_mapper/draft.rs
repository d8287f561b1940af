//! A Text Mapper file as a draft of a map.

use super::{FileHex, MapFile};
use crate::fault::{Result, at_most};
use crate::import::map_draft::{Draft, Frame, MOST_KINDS_OF_LINE, find_or_add, name_of};
use crate::import::proposals;
use crate::words::count;
use crate::world::map::{Hex, Place};

impl MapFile {
    pub fn draft(&self) -> Result<Draft> {
        let level = self.hexes.iter().map(|hex| hex.level).min_by_key(|level| level.abs()).unwrap_or(0);
        let hexes = || self.hexes.iter().filter(|hex| hex.level == level);
        let frame = Frame::around(hexes().map(|hex| [hex.column, hex.row]), |column| self.layout.is_high(column));
        let mut draft = Draft::blank(frame.blank_map()?);
        for hex in hexes() {
            let at = frame.hex([hex.column, hex.row]);
            draft.paint(at, &hex.terrain, hex.kind)?;
            draft.map.places.extend(place(hex, at));
        }
        for line in self.lines.iter().filter(|line| line.level == level) {
            let new = || (line.kind.clone(), proposals::line(&line.kind), Vec::new());
            let kind = find_or_add(&mut draft.lines, |(kind, ..)| *kind == line.kind, new);
            at_most("kinds of line", draft.lines.len(), MOST_KINDS_OF_LINE)?;
            let crossed = line.hexes.iter().map(|number| frame.hex(*number));
            draft.lines[kind].2.extend(crossed.filter(|hex| draft.map.hexes.contains(*hex)));
        }
        draft.map.valid_places()?;

        let elsewhere = self.hexes.len() - hexes().count();
        let left_out = [(elsewhere, "hex line", "on other levels"), (self.skipped, "line", "of drawing instructions")];
        let notes = left_out.iter().filter(|(number, ..)| *number > 0);
        let notes = notes.map(|(number, noun, what)| format!("Left out: {} {what}.", count(*number as i64, noun)));
        Ok(Draft { warning: self.layout.warning(), notes: notes.collect(), ..draft })
    }
}

/// A label is often the GM's key to a hex, so only havens start out on the players' map.
fn place(hex: &FileHex, at: Hex) -> Option<Place> {
    let (word, haven) = proposals::place(&hex.words).unzip();
    let name = hex.label.clone().or(word.map(name_of))?;
    let haven = haven.unwrap_or(false);
    Some(Place {
        hex: at,
        name,
        haven,
        secret: !haven,
        notes: hex.words.iter().take(20).cloned().collect::<Vec<_>>().join(" "),
        kind: word.and_then(proposals::kind_of_place).filter(|_| !haven),
        ..Place::default()
    })
}
