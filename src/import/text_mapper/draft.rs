//! A Text Mapper file on Rutter's grid, waiting for the GM to correct the proposals.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{FileHex, MapFile, proposals};
use crate::fault::{Result, at_most};
use crate::journey::{Edit, MOST_REGIONS, Setup, Tap};
use crate::units::{Distance, MILE};
use crate::words::{capitalised, count};
use crate::world::content::RegionTypeId;
use crate::world::map::{Cell, Grid, Hex, HexMark, Map, Place};
use crate::world::{Region, RegionId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// Its region numbers count along `regions`.
    pub map: Map,
    /// One for each terrain word.
    pub regions: Vec<Region>,
    /// Each kind of line, what it becomes, and the hexes that it runs through.
    pub lines: Vec<(String, Option<HexMark>, Vec<Hex>)>,
    /// That the file's grid is not of Rutter's kind.
    pub warning: Option<String>,
    pub notes: Vec<String>,
}

fn name_of(word: &str) -> String {
    capitalised(&word.replace(['-', '_'], " "))
}

/// The index of the first item that `is_it`, after adding a `new` one if there was none.
fn find_or_add<T>(items: &mut Vec<T>, is_it: impl Fn(&T) -> bool, new: impl FnOnce() -> T) -> usize {
    items.iter().position(is_it).unwrap_or_else(|| {
        items.push(new());
        items.len() - 1
    })
}

impl MapFile {
    pub fn draft(&self) -> Result<Draft> {
        let level = self.hexes.iter().map(|hex| hex.level).min_by_key(|level| level.abs()).unwrap_or(0);
        let hexes = || self.hexes.iter().filter(|hex| hex.level == level);
        let span =
            |part: fn(&FileHex) -> i32| (hexes().map(part).min().unwrap_or(0), hexes().map(part).max().unwrap_or(0));
        let ((west, east), (north, south)) = (span(|hex| hex.column), span(|hex| hex.row));
        // Our first column is a high one.
        let west = west - i32::from(!self.layout.is_high(west));
        let side = |length: i32| (length + 1).try_into().unwrap_or(u16::MAX);
        let mut grid = Grid::new(side(east - west), side(south - north), Cell::default())?;
        let on_grid = |[column, row]: [i32; 2]| {
            let offset = |number: i32| number.try_into().unwrap_or(i16::MAX);
            Hex(offset(column - west), offset(row - north))
        };

        let (mut regions, mut places) = (Vec::<Region>::new(), Vec::new());
        for hex in hexes() {
            let (at, name) = (on_grid([hex.column, hex.row]), name_of(&hex.terrain));
            let new = || Region { name: name.clone(), kind: RegionTypeId::BuiltIn(hex.kind), ..Region::default() };
            let region = find_or_add(&mut regions, |region| region.name == name, new);
            at_most("kinds of terrain", regions.len(), MOST_REGIONS / 2)?;
            grid.set(at, Cell::default().in_region(Some(RegionId(region as u16))));
            places.extend(place(hex, at));
        }

        let mut lines = Vec::<(String, _, Vec<Hex>)>::new();
        for line in self.lines.iter().filter(|line| line.level == level) {
            let new = || (line.kind.clone(), proposals::line(&line.kind), Vec::new());
            let kind = find_or_add(&mut lines, |(kind, ..)| *kind == line.kind, new);
            at_most("kinds of line", lines.len(), 100)?;
            lines[kind].2.extend(line.hexes.iter().copied().map(on_grid).filter(|hex| grid.contains(*hex)));
        }

        let elsewhere = self.hexes.len() - hexes().count();
        let left_out = [(elsewhere, "hex line", "on other levels"), (self.skipped, "line", "of drawing instructions")];
        let notes = left_out.iter().filter(|(number, ..)| *number > 0);
        let notes = notes.map(|(number, noun, what)| format!("Left out: {} {what}.", count(*number as i64, noun)));
        let (warning, notes) = (self.layout.warning(), notes.collect());
        let map =
            Map { places, origin: Some([west, north]).filter(|origin| *origin != [1, 1]), ..Map::new(6 * MILE, grid) };
        map.valid_places()?;
        Ok(Draft { map, regions, lines, warning, notes })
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

impl Draft {
    /// The tap that gives a journey this map. A region that it already has, by name and type, is used again.
    pub fn tap(&self, setup: &Setup, scale: Distance) -> Tap {
        let (mut known, mut tap) = (setup.regions.clone(), Tap::new());
        let mut adopt = |region: &Region| {
            let before = known.len();
            let id = find_or_add(
                &mut known,
                |other| (&other.name, other.kind) == (&region.name, region.kind),
                || region.clone(),
            );
            tap.extend((id == before).then(|| Edit::Region(RegionId(id as u16), region.clone()).into()));
            RegionId(id as u16)
        };
        let ids: Vec<_> = self.regions.iter().map(&mut adopt).collect();
        let mut map = Map { scale, ..self.map.clone() };
        for (hex, cell) in self.map.hexes.iter() {
            map.hexes.set(hex, cell.in_region(cell.region().and_then(|region| ids.get(region.index()).copied())));
        }
        for (_, mark, hexes) in &self.lines {
            mark.iter().for_each(|mark| hexes.iter().for_each(|hex| map.hexes.mark(*hex, *mark)));
        }
        tap.push(Edit::Map(Some(Arc::new(map))).into());
        tap
    }
}
