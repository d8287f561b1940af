//! What a map shows. It has no room for a note or a true position, so the players' map is one of these.

use serde::{Deserialize, Serialize};

use crate::journey::{Position, Setup, Stat, State};
use crate::play::believed_position;
use crate::rules::Rulebook;
use crate::world::RegionId;
use crate::world::content::Terrain;
use crate::world::map::{Cell, Grid, Hex, HexMark, Map, Picture};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Atlas {
    /// Its region numbers count along `regions`.
    pub hexes: Grid,
    /// A name, which may be empty, and a look.
    pub regions: Vec<(String, Terrain)>,
    pub landmarks: Vec<Landmark>,
    pub picture: Option<Picture>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Landmark {
    pub hex: Hex,
    pub name: String,
    pub haven: bool,
}

/// The marks that anybody standing in a hex can see.
const IN_PLAIN_SIGHT: [HexMark; 5] =
    [HexMark::Road, HexMark::River, HexMark::Difficult, HexMark::Impassable, HexMark::Known];

fn landmarks(map: &Map, shown: &dyn Fn(Hex, bool) -> bool) -> Vec<Landmark> {
    let places = map.places.iter().filter(|place| shown(place.hex, place.secret));
    places.map(|place| Landmark { hex: place.hex, name: place.name.clone(), haven: place.haven }).collect()
}

fn named(setup: &Setup, region: RegionId) -> (String, Terrain) {
    (setup.region(region).name.clone(), Rulebook::of(setup).type_of(region).look())
}

impl Atlas {
    /// The whole map, for the GM.
    pub fn of(setup: &Setup) -> Option<Self> {
        let map = setup.map.as_ref()?;
        let regions = (0..setup.regions.len() as u16).map(|id| named(setup, RegionId(id))).collect();
        Some(Self { hexes: map.hexes.clone(), regions, landmarks: landmarks(map, &|_, _| true), picture: map.picture })
    }

    /// What the party has seen, or believes that it has. `None` if that is nothing.
    pub fn explored(state: &State) -> Option<Self> {
        let (setup, map) = (&state.setup, state.setup.map.as_ref()?);
        let (seen, familiar) = in_sight(state, &map.hexes);
        let side = |part: fn(&Hex) -> i16| seen.iter().map(part).max().map(|last| last as u16 + 1);
        let mut hexes = Grid::new(side(|hex| hex.0)?, side(|hex| hex.1)?, Cell::default()).ok()?;

        // Regions are numbered afresh, so that the numbers say nothing of those not yet seen.
        let mut order: Vec<RegionId> = Vec::new();
        for hex in seen {
            let cell = map.hexes.get(hex);
            let number = cell.region().map(|region| {
                order.extend(Some(region).filter(|region| !order.contains(region)));
                RegionId(order.iter().position(|other| *other == region).unwrap_or_default() as u16)
            });
            let plain = Cell::default().in_region(number);
            hexes.set(hex, IN_PLAIN_SIGHT.into_iter().fold(plain, |shown, mark| shown.with(mark, cell.has(mark))));
        }
        let told = |region: RegionId| {
            let (name, look) = named(setup, region);
            (if familiar[region.index()] { name } else { String::new() }, look)
        };
        let landmarks = landmarks(map, &|hex, secret| !secret && hexes.get(hex).region().is_some());
        Some(Self { regions: order.into_iter().map(told).collect(), hexes, landmarks, picture: map.picture })
    }

    pub fn look(&self, cell: Cell) -> Option<Terrain> {
        self.regions.get(cell.region()?.index()).map(|(_, look)| *look)
    }
}

/// The furthest along its route that the party believes it has been.
pub fn believed_furthest(state: &State) -> Position {
    Position { astray: [0, 0], ..state.progress.furthest }.max(believed_position(state))
}

/// The hexes that the party has been in or beside, that the GM has shown, or that a scout has seen across a border.
/// With them, for each region, whether the party would know its name.
fn in_sight(state: &State, grid: &Grid) -> (Vec<Hex>, Vec<bool>) {
    let known = grid.iter().filter(|(_, cell)| cell.has(HexMark::Known)).map(|(hex, _)| hex);
    let trodden: Vec<_> =
        known.chain(state.setup.route.path_behind(believed_furthest(state)).iter().copied()).collect();
    let shown = grid.iter().filter(|(_, cell)| cell.has(HexMark::Explored)).map(|(hex, _)| hex);
    let mut entered = vec![false; state.setup.regions.len()];
    trodden
        .iter()
        .copied()
        .chain(shown)
        .filter_map(|hex| grid.get(hex).region())
        .for_each(|id| entered[id.index()] = true);
    let sighted: Vec<_> = (0..entered.len() as u16).map(|id| state.stat(Stat::Sighted.at(RegionId(id))) > 0).collect();

    let mut marked = grid.clone();
    trodden
        .iter()
        .flat_map(|hex| hex.neighbours().into_iter().chain([*hex]))
        .for_each(|hex| marked.mark(hex, HexMark::Explored));
    let is_scouted = |hex: Hex, region: RegionId| {
        let is_lookout = |other: RegionId| other != region && entered[other.index()];
        sighted[region.index()] && hex.neighbours().into_iter().filter_map(|hex| grid.get(hex).region()).any(is_lookout)
    };
    let is_seen = |(hex, cell): &(Hex, Cell)| {
        cell.region().is_some_and(|region| cell.has(HexMark::Explored) || is_scouted(*hex, region))
    };
    let seen = marked.iter().filter(is_seen).map(|(hex, _)| hex).collect();
    (seen, entered.iter().zip(&sighted).map(|(entered, sighted)| *entered || *sighted).collect())
}
