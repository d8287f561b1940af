//! Changes to a map. Each is small, so that a day of painting stays cheap to save.

use std::slice;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Setup;
use crate::fault::{Fault, Result, at_most, require};
use crate::units::Distance;
use crate::world::RegionId;
use crate::world::map::{Cell, Grid, Hex, HexMark, HexNumber, MOST_HEXES, Map, Picture, Place, PlaceId, valid_scale};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum MapEdit {
    Paint(Brush, Stroke),
    /// Adds a place, or replaces the one with its id.
    Place(Place),
    /// The same for many places at once.
    Places(Vec<Place>),
    /// Removes every place in a hex.
    RemovePlace(Hex),
    RemoveOnePlace(PlaceId),
    /// Takes a place that was found or revealed off the players' map again.
    Conceal(PlaceId),
    Scale(Distance),
    /// Gives the first column and row these numbers.
    Renumber(HexNumber),
    /// Whether a hex's number gives its row before its column.
    RowFirst(bool),
    /// Columns and rows, as they are seen. The map grows or shrinks at its east and south edges.
    Resize(u16, u16),
    Picture(Option<Picture>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Brush {
    Region(Option<RegionId>),
    Mark(HexMark, bool),
}

impl Brush {
    pub fn on(self, cell: Cell) -> Cell {
        match self {
            Self::Region(region) => cell.in_region(region),
            Self::Mark(mark, on) => cell.with(mark, on),
        }
    }
}

/// Hexes, as runs that go east: the first of each, and how many.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Stroke(Vec<(Hex, u16)>);

impl Stroke {
    /// Those of `hexes` that the brush would change. `None` if it would change nothing.
    pub fn of(grid: &Grid, brush: Brush, hexes: &[Hex]) -> Option<Self> {
        let mut painted = grid.clone();
        hexes.iter().for_each(|hex| painted.set(*hex, brush.on(grid.get(*hex))));
        let changed: Vec<_> =
            painted.iter().filter(|(hex, cell)| grid.get(*hex) != *cell).map(|(hex, _)| hex).collect();
        let runs = changed.chunk_by(|a, b| Hex(a.0 + 1, a.1) == *b).map(|run| (run[0], run.len() as u16));
        (!changed.is_empty()).then(|| Self(runs.collect()))
    }

    fn hexes(&self) -> impl Iterator<Item = Hex> {
        self.0.iter().flat_map(|&(Hex(column, row), count)| (0..count as i16).map(move |step| Hex(column + step, row)))
    }

    fn validate(&self, map: &Map) -> Result {
        at_most("stroke", self.0.iter().map(|(_, count)| usize::from(*count)).sum(), MOST_HEXES)?;
        self.0.iter().try_for_each(|&(first, count)| {
            map.holds(first)?;
            require(count <= map.hexes.columns() - first.0 as u16, "stroke", "it runs off the map")
        })
    }
}

impl MapEdit {
    pub(super) fn validate(&self, setup: &Setup) -> Result {
        let map = setup.map.as_ref().ok_or(Fault::new("this journey has no map"))?;
        match self {
            Self::Paint(Brush::Region(Some(region)), stroke) => setup.knows_region(*region).and(stroke.validate(map)),
            Self::Paint(_, stroke) => stroke.validate(map),
            Self::Place(place) => map.has_room_for(slice::from_ref(place)),
            Self::Places(places) => map.has_room_for(places),
            Self::RemovePlace(_) | Self::RemoveOnePlace(_) | Self::Conceal(_) | Self::Renumber(_) => Ok(()),
            Self::RowFirst(_) => Ok(()),
            Self::Scale(scale) => valid_scale(*scale),
            Self::Resize(columns, rows) => {
                let grid = map.blank_grid([*columns, *rows])?;
                map.would_keep(&grid, map.places.iter().map(|place| place.hex))
            }
            Self::Picture(picture) => picture.iter().try_for_each(Picture::validate),
        }
    }
}

impl Map {
    /// For the same map with other [sides](Self::sides).
    pub(crate) fn blank_grid(&self, sides: [u16; 2]) -> Result<Grid> {
        let [columns, rows] = self.orientation.turn(sides);
        Grid::new(columns, rows, Cell::default())
    }

    /// Refuses a smaller `grid` if it leaves out a hex that is in use.
    pub(crate) fn would_keep(&self, grid: &Grid, mut in_use: impl Iterator<Item = Hex>) -> Result {
        let cut_off = in_use.find(|hex| self.hexes.contains(*hex) && !grid.contains(*hex));
        cut_off.map_or(Ok(()), |hex| Err(self.fault(hex, "has a place or the route in it")))
    }
}

impl Setup {
    pub(super) fn edit_map(&mut self, edit: &MapEdit) {
        let Some(map) = self.map.as_mut().map(Arc::make_mut) else { return };
        match edit {
            MapEdit::Paint(brush, stroke) => {
                stroke.hexes().for_each(|hex| map.hexes.set(hex, brush.on(map.hexes.get(hex))));
            }
            MapEdit::Place(place) => map.put(slice::from_ref(place)),
            MapEdit::Places(places) => map.put(places),
            MapEdit::RemovePlace(hex) => {
                map.places.retain(|place| place.hex != *hex);
                self.drop_tables_of_lost_places();
            }
            MapEdit::RemoveOnePlace(id) => {
                map.places.retain(|place| place.id() != *id);
                self.drop_tables_of_lost_places();
            }
            MapEdit::Conceal(_) => {}
            MapEdit::Scale(scale) => map.scale = *scale,
            MapEdit::Renumber(first) => map.number_from(*first),
            MapEdit::RowFirst(row_first) => map.row_first = *row_first,
            MapEdit::Resize(columns, rows) => {
                if let Ok(mut resized) = map.blank_grid([*columns, *rows]) {
                    map.hexes.iter().for_each(|(hex, cell)| resized.set(hex, cell));
                    map.hexes = resized;
                }
            }
            MapEdit::Picture(picture) => map.picture = *picture,
        }
    }

    pub(super) fn valid_map(&self, map: &Map) -> Result {
        let highest = map.hexes.iter().filter_map(|(_, cell)| cell.region()).max();
        highest.iter().try_for_each(|region| self.knows_region(*region)).map_err(|fault| fault.within("hexes"))?;
        map.validate()
    }
}
