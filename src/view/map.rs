//! The GM's map: where the party is drawn, and what the tools beside it say.

use std::sync::Arc;

use crate::cartography::drawing::{self, Spot};
use crate::cartography::routes;
use crate::fault::Result;
use crate::id::Id;
use crate::journey::{Chart, Edit, Setup, State, Tap};
use crate::play::Sheet;
use crate::rules::{Rulebook, travel};
use crate::units::{Distance, Unit};
use crate::words;
use crate::world::content::RegionTypeId;
use crate::world::map::{Cell, Direction, Grid, Hex, HexMark, HexPoint, Map};

pub const WHAT_A_MAP_IS_FOR: &str = "On a map the party can follow a route, or explore with no destination. Until \
    you put it on the map, it follows the legs under Route.";
pub const HOW_TO_DRAW: &str = "The top left hex is numbered by the first column and row.";
pub const HOW_TO_BEGIN: &str = "The party is not on this map yet. Tap the hex where it stands.";
pub const HOW_TO_ROUTE: &str =
    "Tap a destination, or waypoints in order. The party needs none: with Step, it explores a hex at a time.";
pub const HOW_TO_GO_ON: &str = "Now tap its destination, or waypoints in order. Or put it here with no destination.";
pub const HOW_TO_STEP: &str = "Tap a hex that is outlined in blue, and the party sets out for it. It needs no \
    destination, and gives up any that it had. To move it in no time, tap a hex further off.";
pub const HOW_WAYS_ARE_JUDGED: &str = "Rutter plays each way out with this party's jobs and pace. Four times in \
    five, it arrives within the days in brackets. A safer way has fewer or weaker encounters, and wears the party down less. \
    Both count what challenges cost.";

/// The columns and rows of a new map.
pub const USUAL_SIDES: [u16; 2] = [20, 14];

/// What the players know now.
pub fn chart(sheet: &Sheet) -> Arc<Chart> {
    sheet.state.progress.chart.clone()
}

/// The way to a hex that is beside the one where the party believes it is.
pub fn direction_to(state: &State, hex: Hex) -> Option<Direction> {
    let here = state.progress.believed_hex()?;
    let orientation = state.setup.orientation();
    orientation.directions().find(|direction| orientation.neighbour(here, *direction) == Some(hex))
}

/// The hexes that one step can take the party to.
pub fn open_steps(state: &State) -> Vec<Hex> {
    state.setup.orientation().directions().filter_map(|direction| state.step_to(direction).ok()).collect()
}

/// The hex that the map opens on.
pub fn home(state: &State) -> Hex {
    state.hex().unwrap_or_default()
}

/// The party's way across the map, as SVG path data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tracks {
    pub behind: String,
    pub ahead: String,
    /// The way that a lost party has really come.
    pub strayed: String,
}

impl Tracks {
    /// None if the party is not on the map.
    pub fn of(sheet: &Sheet) -> Option<Self> {
        let progress = &sheet.state.progress;
        let position = progress.position.on_map()?;
        let point = |point: HexPoint| drawing::to_spot(point.point());
        let ahead: Vec<_> =
            [point(position.believed())].into_iter().chain(progress.hexes_ahead().map(drawing::spot)).collect();
        let strayed = progress
            .chart
            .trail
            .last()
            .into_iter()
            .chain(progress.chart.strayed.split_last().map_or(&[][..], |(_, behind)| behind));
        let strayed: Vec<_> = strayed.copied().map(drawing::spot).chain([point(position.truly)]).collect();
        Some(Self {
            behind: drawing::line(&drawing::trail(progress)),
            ahead: drawing::line(&ahead),
            strayed: position.believed.map(|_| drawing::line(&strayed)).unwrap_or_default(),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartySpots {
    pub party: Option<Spot>,
    /// Last night's camp, once the party has left it.
    pub last_camp: Option<Spot>,
    /// Where a lost party believes that it is.
    pub believed: Option<Spot>,
    /// Those that the GM marked, and that are still to come.
    pub waypoints: Vec<Spot>,
}

impl PartySpots {
    pub fn of(sheet: &Sheet) -> Self {
        let (now, position) = (&sheet.state, sheet.state.progress.position.on_map());
        let spot = |point: HexPoint| drawing::to_spot(point.point());
        let (party, ahead) = (position.map(|position| spot(position.truly)), routes::setting_out(now, true));
        let last_camp = sheet.morning.progress.position.on_map().map(|position| spot(position.truly));
        Self {
            party,
            last_camp: last_camp.filter(|camp| Some(*camp) != party),
            believed: position.filter(|_| now.is_lost()).map(|position| spot(position.believed())),
            waypoints: ahead
                .waypoints
                .iter()
                .filter_map(|index| ahead.hexes.get(*index))
                .copied()
                .map(drawing::spot)
                .collect(),
        }
    }

    pub fn all(&self) -> impl Iterator<Item = Spot> {
        [self.party, self.last_camp, self.believed].into_iter().flatten().chain(self.waypoints.iter().copied())
    }
}

/// Where the party stands, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub summary: String,
    /// Only if the party has strayed.
    pub true_position: Option<String>,
    /// What is left of the day, for a party that is exploring.
    pub hours: Option<String>,
    /// That the route crosses ground which cannot be crossed.
    pub warning: Option<String>,
}

impl Standing {
    /// None if the route is not on the map.
    pub fn of(sheet: &Sheet) -> Option<Self> {
        let state = &sheet.state;
        let has_strayed = state.is_lost() || words::is_off_its_route(&state.progress);
        state.progress.is_on_the_map().then(|| Self {
            summary: format!("{}; {}.", words::capitalised(&words::whereabouts(state)), words::distance_to_go(state)),
            true_position: has_strayed.then(|| words::true_position(state)),
            hours: state.progress.is_exploring().then(|| match sheet.now.time_left {
                _ if sheet.now.halt.is_none() && !sheet.has_ended_its_march() => {
                    "The party is waiting for a roll.".into()
                }
                0 => "No travel is left today.".into(),
                left => format!("{} left today.", words::duration(left)),
            }),
            warning: words::barred_route(state),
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
pub fn new_map(state: &State, scale: Distance, [columns, rows]: [u16; 2], origin: [i32; 2]) -> Result<Map> {
    let ground = Cell::default().in_region(Some(state.setup.ground_at(state.progress.position).region));
    let mut map = Map::new(scale, Grid::new(columns, rows, ground)?);
    map.number_from(origin);
    Ok(map)
}

/// The types that a region can be given.
pub fn region_types(setup: &Setup) -> Vec<(RegionTypeId, String)> {
    Rulebook::of(setup).region_types().map(|kind| (kind.id, kind.name.clone())).collect()
}

pub const BLANK_HEX: &str = "No route goes through a blank hex.";

pub fn meaning(mark: HexMark) -> &'static str {
    match mark {
        HexMark::Road => "Drag along it. A step between two road hexes is on a road.",
        HexMark::River => {
            "Drag along it. A river is scenery: to slow a crossing, add difficult ground; to travel on it, paint a \
             region of river."
        }
        HexMark::Difficult => "It halves the pace, unless the rules say otherwise.",
        HexMark::Impassable => "No route is offered through it, and a lost party is stopped by it.",
        HexMark::Known => "The party has been this way. Hexes that it travels become known by themselves.",
        HexMark::Explored => "It is on the players' map, though they have not been near it.",
    }
}

/// The tap that replaces the map, or removes it. A party that is on the old one keeps its route, as typed legs.
pub fn replace(state: &State, map: Option<Arc<Map>>) -> Tap {
    travel::off_the_map(state).into_iter().chain([Edit::Map(map)]).map(Into::into).collect()
}
