//! What the GM is shown while a picture becomes a map.

use std::sync::Arc;

use crate::cartography::Atlas;
use crate::cartography::drawing;
use crate::fault::{Result, require};
use crate::id::Id;
use crate::import::map_draft::{self, Update};
use crate::import::picture::{Basis, Draft, Lattice, Naming, Spot};
use crate::journey::{Chart, Setup};
use crate::rules::Rulebook;
use crate::world::content::{RegionTypeId, Terrain};
use crate::world::map::{COLUMN, Cell, Grid, Hex, Map, Orientation, Picture, squared_distance};
use crate::world::{Region, RegionId};

pub const NO_GRID: &str = "Rutter found no printed grid. If there is a faint one, tap two hex centres.";
pub const HOW_TO_FIT: &str = "Tap the centres of two hexes in one straight line of neighbours, as far apart as you \
    can, and count the steps between them.";
pub const HOW_TO_MEASURE: &str = "Tap two points whose distance apart you know, such as the ends of the scale bar.";
pub const HOW_TO_TRIM: &str = "Tap two opposite corners: of the map inside its margins, or of a legend.";
pub const HOW_TO_NUMBER: &str = "If the picture has numbers, tap any hex and type the one that is printed in it. \
    Then check a hex beside it, and one far off.";
pub const AFTER_NAMING: &str =
    "A group that you do not name keeps its proposal. Afterwards, Paint mends any mistakes and draws roads.";

/// The hexes along a picture's longer side, while it is shown with no grid. They set how far it can be zoomed.
const UNRULED_HEXES: f64 = 24.0;
/// How far two pictures of the same country may differ in shape, as a share.
const SHAPE_LEEWAY: f64 = 0.02;

/// A picture as the map viewer shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub atlas: Arc<Atlas>,
    /// Leads from the viewer's points to the picture's pixels.
    pub lattice: Lattice,
}

impl Proof {
    /// The map so far, with its lines.
    pub fn of(draft: &Draft, setup: &Setup, key: Option<&Map>) -> Option<Self> {
        let map_draft::Draft { map, regions, .. } = keyed(draft, setup, key).ok()?;
        Self::showing(map, regions, setup, draft.map_lattice()?, false)
    }

    /// The picture alone, for points to be tapped on.
    pub fn unruled(draft: &Draft, setup: &Setup) -> Option<Self> {
        let hex = draft.size[0].max(draft.size[1]) / UNRULED_HEXES;
        let lattice = Lattice { orientation: Orientation::Flat, spacing: [COLUMN * hex, hex], origin: [0.0; 2] };
        let [columns, rows] = [0, 1].map(|axis| (draft.size[axis] / lattice.spacing[axis]) as u16 + 1);
        let hexes = Grid::new(columns, rows, Cell::default().in_region(Some(RegionId(0)))).ok()?;
        Self::showing(draft.bare_map(lattice, hexes), vec![Region::default()], setup, lattice, true)
    }

    fn showing(map: Map, regions: Vec<Region>, setup: &Setup, lattice: Lattice, hides_lines: bool) -> Option<Self> {
        let map = Map { picture: map.picture.map(|picture| Picture { hides_lines, ..picture }), ..map };
        let setup = Setup { map: Some(Arc::new(map)), regions: Arc::new(regions), ..setup.clone() };
        Some(Self { atlas: Arc::new(Atlas::of(&setup, &Chart::default())?), lattice })
    }

    pub fn middle(&self) -> Hex {
        Hex((self.atlas.hexes.columns() / 2) as i16, (self.atlas.hexes.rows() / 2) as i16)
    }

    /// Where some of the picture's pixels are in the drawing.
    pub fn drawn(&self, spots: &[Spot]) -> Vec<drawing::Spot> {
        spots.iter().map(|spot| drawing::to_spot(self.lattice.point(*spot))).collect()
    }

    /// The hexes that are no part of the map, as SVG path data.
    pub fn left_out(&self) -> String {
        let blank = self.atlas.hexes.iter().filter(|(_, cell)| cell.region().is_none());
        drawing::shapes(&blank.map(|(hex, _)| hex).collect::<Vec<_>>())
    }
}

/// The picture's map, with a key's places on it.
pub fn keyed(draft: &Draft, setup: &Setup, key: Option<&Map>) -> Result<map_draft::Draft> {
    let mut made = draft.map(setup)?;
    require(!made.regions.is_empty(), "", "every group is left out; name at least one")?;
    if let Some(key) = key {
        made.map.places = Update::of(&made.map, key).added;
    }
    Ok(made)
}

/// Adds a tapped spot to at most two. A third moves the nearer of them.
pub fn add_point(points: &mut Vec<Spot>, spot: Spot) {
    match points[..] {
        [one, other] => points[usize::from(squared_distance(other, spot) < squared_distance(one, spot))] = spot,
        _ => points.push(spot),
    }
}

pub fn found(draft: &Draft) -> String {
    let Some(lattice) = draft.lattice else {
        return format!("{} has no printed grid that Rutter can find.", draft.name);
    };
    let hexes: usize = draft.lots.iter().map(|lot| lot.group.hexes.len()).sum();
    let (name, shape) = (&draft.name, lattice.orientation.name().to_lowercase());
    format!("{name} has {hexes} {shape} {}.", if hexes == 1 { "hex" } else { "hexes" })
}

pub fn what_to_check(draft: &Draft) -> &'static str {
    match draft.basis {
        Basis::PrintedLines => "Check that Rutter's lines lie on the printed ones, in the corners too.",
        Basis::TwoCentres => "No lines could be made out, so these follow your two taps alone. Check the corners.",
        Basis::Distance => {
            "These are laid to your scale. A smaller hex follows a coast better, and takes more taps to cross."
        }
    }
}

pub fn restaggering(draft: &Draft) -> &'static str {
    match draft.lattice.map(|lattice| lattice.orientation) {
        Some(Orientation::Pointy) => "In every other row, the numbers are one out",
        _ => "In every other column, the numbers are one out",
    }
}

pub fn key_summary(draft: &Draft, setup: &Setup, key: &Map) -> Option<String> {
    let update = Update::of(&draft.map(setup).ok()?.map, key);
    let fitting = format!("{} of the key's {} places are on this map.", update.added.len(), key.places.len());
    Some(match update.off_the_map.first() {
        Some(first) => format!("{fitting} It has no hex {first}, so check the numbers."),
        None => fitting,
    })
}

/// One group, as it is offered for naming.
#[derive(Clone, Debug, PartialEq)]
pub struct GroupCard {
    pub title: String,
    /// What it is called now, and whether the GM has said so.
    pub name: String,
    pub is_named: bool,
    /// None if it is left out.
    pub kind: Option<RegionTypeId>,
    pub look: Option<Terrain>,
    pub proposal: RegionTypeId,
    pub can_split: bool,
    /// An SVG view box around each of a few hexes, in the picture's pixels.
    pub examples: Vec<String>,
}

pub fn groups(draft: &Draft, setup: &Setup) -> Vec<GroupCard> {
    let Some(lattice) = draft.lattice else { return Vec::new() };
    let side = 1.2 * lattice.size();
    let view_box = |hex: &Hex| {
        let [left, top] = lattice.centre(*hex).map(|middle| middle - side / 2.0);
        format!("{left:.1} {top:.1} {side:.1} {side:.1}")
    };
    let cards = (1..).zip(&draft.lots).map(|(number, lot)| {
        let (kind, hexes) = (lot.kind(setup), lot.group.hexes.len());
        let region_type = kind.map(|kind| Rulebook::of(setup).region_type(kind));
        GroupCard {
            title: format!(
                "Group {number} of {}: {hexes} {}",
                draft.lots.len(),
                if hexes == 1 { "hex" } else { "hexes" }
            ),
            name: region_type.map_or("Left out".into(), |region_type| region_type.name.clone()),
            is_named: lot.naming != Naming::Proposed,
            kind,
            look: region_type.map(|region_type| region_type.look()),
            proposal: lot.proposal(setup),
            can_split: hexes > 1,
            examples: lot.group.examples.iter().map(view_box).collect(),
        }
    });
    cards.collect()
}

/// The players' picture lies in the frame of the GM's, so it must have the same shape.
pub fn same_shape([width, height]: [f64; 2], [gms_width, gms_height]: [f64; 2]) -> Result {
    let is_alike = (width / height * gms_height / gms_width - 1.0).abs() <= SHAPE_LEEWAY;
    require(is_alike, "", "it is not the shape of your own picture; both must show the map to the same edges")
}
