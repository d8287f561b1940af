//! What a map can be painted with: the GM's regions, and a ready terrain for each type of region.

use crate::journey::{Brush, Edit, MapEdit, State, Stroke, Tap};
use crate::rules::Rulebook;
use crate::world::RegionId;
use crate::world::content::{RegionTypeId, Terrain};
use crate::world::map::{Hex, HexMark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Brush(Brush),
    /// The region that has this type and is named after it. The first stroke makes it.
    Terrain(RegionTypeId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pot {
    pub paint: Paint,
    pub name: String,
    pub look: Terrain,
}

/// None if the type is not on offer, as one of the GM's own may not be after an undo.
fn name_of(state: &State, kind: RegionTypeId) -> Option<&String> {
    Rulebook::of(&state.setup).region_types().find(|offered| offered.id == kind).map(|offered| &offered.name)
}

impl Paint {
    /// None for a terrain whose region has not been made yet.
    pub fn brush(self, state: &State) -> Option<Brush> {
        match self {
            Self::Brush(brush) => Some(brush),
            Self::Terrain(kind) => {
                let name = name_of(state, kind)?;
                let (id, _) = state.regions().find(|(_, region)| region.kind == kind && region.name == *name)?;
                Some(Brush::Region(Some(id)))
            }
        }
    }

    /// Whether the two would paint the same.
    pub fn is_like(self, other: Self, state: &State) -> bool {
        self == other || self.brush(state).is_some_and(|brush| other.brush(state) == Some(brush))
    }

    /// Whether it is drawn by dragging along it.
    pub fn is_a_line(self) -> bool {
        matches!(self, Self::Brush(Brush::Mark(HexMark::Road | HexMark::River, true)))
    }

    /// One tap that paints these hexes. None if it would change nothing.
    pub fn over(self, state: &State, hexes: &[Hex]) -> Option<Tap> {
        let mut tap = Tap::new();
        let brush = match (self, self.brush(state)) {
            (Self::Brush(brush), _) | (_, Some(brush)) => brush,
            (Self::Terrain(kind), None) => {
                let id = RegionId(state.setup.regions.len() as u16);
                let region = state.setup.profile().new_region(name_of(state, kind)?.clone(), kind);
                tap.push(Edit::Region(id, region).into());
                Brush::Region(Some(id))
            }
        };
        let stroke = Stroke::of(&state.setup.map.as_ref()?.hexes, brush, hexes)?;
        tap.push(Edit::OnMap(MapEdit::Paint(brush, stroke)).into());
        Some(tap)
    }
}

/// A dragged line, without the hexes whose corners it only clipped. Those would thicken a road into triangles.
pub fn thinned(stroke: &[Hex]) -> Vec<Hex> {
    let mut line: Vec<Hex> = Vec::new();
    for &hex in stroke {
        while matches!(line[..], [.., before, _] if before.steps_to(hex) == 1) {
            line.pop();
        }
        line.push(hex);
    }
    line
}

pub fn terrains(state: &State) -> Vec<Pot> {
    let types = Rulebook::of(&state.setup).region_types();
    types.map(|kind| Pot { paint: Paint::Terrain(kind.id), name: kind.name.clone(), look: kind.look() }).collect()
}

/// The regions that no terrain stands for.
pub fn regions(state: &State) -> Vec<Pot> {
    let own = state.regions().filter_map(|(id, region)| {
        let paint = Paint::Brush(Brush::Region(Some(id)));
        let look = Rulebook::of(&state.setup).type_of(id).look();
        let is_a_terrain =
            name_of(state, region.kind) == Some(&region.name) && paint.is_like(Paint::Terrain(region.kind), state);
        (!is_a_terrain).then(|| Pot { paint, name: region.name.clone(), look })
    });
    own.collect()
}
