//! The GM's map: where the party is drawn, and what the tools beside it say.

use crate::fault::Result;
use crate::id::Id;
use crate::journey::{Position, Progress, Setup, State};
use crate::map::drawing::{self, Spot};
use crate::play::Sheet;
use crate::rules::Rulebook;
use crate::units::{Distance, Unit};
use crate::words;
use crate::world::content::RegionTypeId;
use crate::world::map::{Cell, Grid, Hex, HexMark, Map};

pub const HOW_TO_ROUTE: &str = "Tap a destination, or waypoints in order. A new route holds from this morning.";
pub const HOW_TO_STEP: &str = "Go hex by hex: tap a hex beside the route's end to add it, or beside this morning's \
    camp to turn that way. The party travels on for as long as the day lasts.";
pub const HOW_WAYS_ARE_JUDGED: &str = "Times come from playing this party's jobs and pace on each kind of ground. \
    Danger counts the encounters to expect, once more for each tier, and the wear on each character.";

/// The hex that the map opens on.
pub fn home(state: &State) -> Hex {
    state.hex().unwrap_or_default()
}

/// The party's way across the map, as SVG path data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tracks {
    pub behind: String,
    pub ahead: String,
    /// From the route to where the party really is.
    pub strayed: String,
}

impl Tracks {
    /// None if the route is not on the map.
    pub fn of(sheet: &Sheet) -> Option<Self> {
        let State { setup: Setup { route, .. }, progress: Progress { position, furthest, .. } } = sheet.now();
        let ends = [Position { astray: [0, 0], ..position }, position].map(|position| route.map_point(position));
        route.is_mapped().then(|| Self {
            behind: drawing::line(&drawing::trail(&route, furthest)),
            ahead: drawing::through(&route.path_ahead(position)),
            strayed: drawing::line(&ends.into_iter().flatten().map(drawing::to_spot).collect::<Vec<_>>()),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartySpots {
    pub party: Option<Spot>,
    /// Last night's camp, once the party has left it.
    pub last_camp: Option<Spot>,
    /// Where a lost party believes that it is.
    pub believed: Option<Spot>,
}

impl PartySpots {
    pub fn of(sheet: &Sheet) -> Self {
        let (now, morning) = (sheet.now(), sheet.this_morning());
        let spot = |state: &State, position| state.setup.route.map_point(position).map(drawing::to_spot);
        Self {
            party: spot(&now, now.progress.position),
            last_camp: spot(&morning, morning.progress.position).filter(|_| sheet.has_set_out()),
            believed: spot(&now, now.believed()).filter(|_| now.is_lost()),
        }
    }
}

/// Where the party stands, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub summary: String,
    /// Only if the party has strayed.
    pub true_position: Option<String>,
    /// That the route crosses ground which cannot be crossed.
    pub warning: Option<String>,
}

impl Standing {
    /// None if the route is not on the map.
    pub fn of(sheet: &Sheet) -> Option<Self> {
        let state = &sheet.now();
        state.setup.route.is_mapped().then(|| Self {
            summary: format!("{}; {}.", words::capitalised(&words::whereabouts(state)), words::distance_to_go(state)),
            true_position: (state.progress.position.astray != [0, 0]).then(|| words::true_position(state)),
            warning: words::barred_route(&state.setup, state.progress.position),
        })
    }
}

/// The two usual sizes of hex, the smaller first, with their names.
pub fn usual_scales(setup: &Setup) -> [(Distance, String); 2] {
    let sizes = if setup.route.unit == Unit::Km { [5, 20] } else { [3, 12] };
    sizes.map(|size| (size * setup.unit_length(), format!("{size} {}", setup.route.unit.name())))
}

pub fn default_scale(setup: &Setup) -> Distance {
    let [_, (larger, _)] = usual_scales(setup);
    larger
}

/// A map that is all of the region where the party is.
pub fn new_map(state: &State, scale: Distance, columns: u16, rows: u16) -> Result<Map> {
    let ground = Cell::default().in_region(Some(state.setup.route.leg(state.progress.position).region));
    Ok(Map::new(scale, Grid::new(columns, rows, ground)?))
}

/// The types that a region can be given.
pub fn region_types(setup: &Setup) -> Vec<(RegionTypeId, String)> {
    Rulebook::of(setup).region_types().map(|kind| (kind.id, kind.name.clone())).collect()
}

pub const BLANK_HEX: &str = "No route goes through a blank hex.";

pub fn meaning(mark: HexMark) -> &'static str {
    match mark {
        HexMark::Road => "A step between two road hexes is on a road.",
        HexMark::River => {
            "A river is scenery. To slow a crossing, add difficult ground; to travel on it, paint a region of river."
        }
        HexMark::Difficult => "It halves the pace, unless the rules say otherwise.",
        HexMark::Impassable => "No route is offered through it, and a lost party is stopped by it.",
        HexMark::Known => "The party has been this way. Hexes that it travels become known by themselves.",
        HexMark::Explored => "It is on the players' map, though they have not been near it.",
    }
}
