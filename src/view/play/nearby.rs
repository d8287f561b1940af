//! The hexes around the party, for going on a step at a time.

use crate::journey::{Event, State};
use crate::play::Sheet;
use crate::rules::Rulebook;
use crate::words;
use crate::world::content::Terrain;
use crate::world::map::{Direction, Hex, HexMark, Orientation, PlaceKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearbyView {
    pub orientation: Orientation,
    pub here: HexView,
    /// Clockwise from north.
    pub around: Vec<(Direction, HexView)>,
    /// How much of the day is left for steps.
    pub hours: String,
    /// What the GM should know before the next one.
    pub note: Option<String>,
    /// The party has a route to follow, so steps are the exception.
    pub is_on_a_route: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HexView {
    /// Empty beyond the map's edge.
    pub number: String,
    pub description: String,
    /// None if it is blank.
    pub terrain: Option<Terrain>,
    pub place: Option<PlaceKind>,
    pub has_a_road: bool,
    pub is_barred: bool,
}

impl NearbyView {
    /// None if the party is not on a map. A lost party is shown where it truly is, since this is the GM's screen.
    pub(super) fn of(sheet: &Sheet, now: &State) -> Option<Self> {
        let here = now.hex()?;
        let orientation = now.setup.orientation();
        let neighbour = |direction: Direction| {
            let hex = HexView::of(now, orientation.neighbour(here, direction)?);
            Some((direction, HexView { is_barred: now.step_to(direction).is_err(), ..hex }))
        };
        let (left, is_exploring) = (sheet.now.time_left, now.progress.is_exploring());
        let is_mid_step = is_exploring && now.progress.hexes_ahead().next().is_some();
        let has_woken_there = now.has_arrived() && !sheet.news.events.has(Event::Arrived);
        let note = match () {
            _ if !sheet.now.is_dawn && sheet.now.halt.is_none() && !sheet.has_ended_its_march() => {
                Some("Waiting for a roll.".into())
            }
            _ if now.is_lost() && is_exploring => Some(words::true_position(now)),
            _ if is_mid_step && left == 0 => Some("This step carries on tomorrow.".into()),
            _ if is_exploring && !is_mid_step && left > 0 && sheet.news.events.has(Event::FoundTheWay) => {
                Some("Finding the way ends a step. Tap a hex to go on.".into())
            }
            _ if has_woken_there => Some("Tap a hex to explore.".into()),
            _ if now.has_a_destination() => Some("A step leaves the route.".into()),
            _ => None,
        };
        Some(Self {
            orientation,
            here: HexView::of(now, here),
            around: orientation.directions().filter_map(neighbour).collect(),
            hours: match left {
                _ if sheet.consult(|today| today.is_resting()) => "No travel today".into(),
                _ if has_woken_there => "Arrived".into(),
                _ if sheet.orders.has_stopped => "Stopped for the day".into(),
                0 => "No hours left today".into(),
                left => format!("{} left today", words::duration(left)),
            },
            note,
            is_on_a_route: !sheet.morning.progress.is_exploring(),
        })
    }
}

impl HexView {
    fn of(now: &State, hex: Hex) -> Self {
        let setup = &now.setup;
        let map = setup.map.as_deref().filter(|map| map.hexes.contains(hex));
        let cell = map.map(|map| map.hexes.get(hex)).unwrap_or_default();
        Self {
            number: map.map(|map| map.name_of(hex)).unwrap_or_default(),
            description: map.map_or("Beyond the edge of the map".into(), |_| words::hex(setup, hex)),
            terrain: cell.region().map(|region| Rulebook::of(setup).type_of(region).look()),
            place: setup.places_in(Some(hex)).next().map(|place| place.kind()),
            has_a_road: cell.has(HexMark::Road),
            is_barred: false,
        }
    }
}
