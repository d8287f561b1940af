//! What a map shows. It has no room for a note or for where the party is, so the players' map is one of these.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::drawing::{Spot, spot};
use crate::id::is_default;
use crate::journey::{Chart, Setup, Stat, State};
use crate::rules::Rulebook;
use crate::world::RegionId;
use crate::world::content::Terrain;
use crate::world::map::{Cell, Grid, Hex, HexMark, Map, Numbering, Numbers, Orientation, Picture, Place, PlaceKind};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Atlas {
    /// Its region numbers count along `regions`.
    pub hexes: Grid,
    /// A name, which may be empty, and a look.
    pub regions: Vec<(String, Terrain)>,
    pub landmarks: Vec<Landmark>,
    pub picture: Option<Picture>,
    /// Each hex that a lost party has drawn out of place, and the hex of the picture that it saw. Empty with no picture.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cuttings: Vec<(Hex, Hex)>,
    /// The numbers of the first column and row, where they are not 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: Option<[i32; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub numbering: Numbering,
    #[serde(default, skip_serializing_if = "is_default")]
    pub row_first: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub orientation: Orientation,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Landmark {
    pub hex: Hex,
    pub name: String,
    pub haven: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: Option<PlaceKind>,
    /// The text for the players.
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
    /// The players have only heard of it, and it may not be there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_rumoured: bool,
    /// The players do not know of it. Only the GM's atlas has such a one.
    #[serde(skip)]
    pub is_secret: bool,
    /// It is only a line of a key, with no name or kind of its own. Only the GM's atlas says so.
    #[serde(skip)]
    pub is_slight: bool,
}

/// The marks that anybody who can see a hex can see.
const IN_PLAIN_SIGHT: [HexMark; 4] = [HexMark::Road, HexMark::River, HexMark::Difficult, HexMark::Impassable];

impl Landmark {
    fn of(place: &Place, hex: Hex) -> Self {
        Self {
            hex,
            name: place.name.clone(),
            haven: place.haven,
            kind: Some(place.kind()),
            text: place.text.clone(),
            is_rumoured: false,
            is_secret: false,
            is_slight: false,
        }
    }

    fn rumoured(&(hex, kind): &(Hex, PlaceKind)) -> Self {
        let place = Place { name: format!("Rumoured {kind}"), kind: Some(kind), ..Place::default() };
        Self { is_rumoured: true, ..Self::of(&place, hex) }
    }

    fn for_the_gm(place: &Place, is_secret: bool) -> Self {
        let is_slight = place.kind() == PlaceKind::Landmark && place.goes_by_its_first_sentence();
        Self { name: place.gms_name().into(), is_secret, is_slight, ..Self::of(place, place.hex) }
    }

    pub fn kind(&self) -> PlaceKind {
        self.kind.unwrap_or(if self.haven { PlaceKind::Settlement } else { PlaceKind::Landmark })
    }
}

fn named(setup: &Setup, region: RegionId) -> (String, Terrain) {
    let name = &setup.region(region).name;
    // Some rule sets have no type for hills, and play them as grassland.
    (name.clone(), Rulebook::of(setup).type_of(region).look().or_hills(name))
}

/// The map's hexes, with those that the party has trodden marked as known, and those that it has seen as explored.
fn charted(map: &Map, chart: &Chart, sight: u8) -> Grid {
    let mut hexes = map.hexes.clone();
    let known = map.hexes.iter().filter(|(_, cell)| cell.has(HexMark::Known)).flat_map(|(hex, _)| hex.within(sight));
    known.chain(chart.seen.iter().copied()).for_each(|hex| hexes.mark(hex, HexMark::Explored));
    chart.trodden.iter().chain(&chart.trail).for_each(|hex| hexes.mark(*hex, HexMark::Known));
    hexes
}

impl Atlas {
    /// The whole map, for the GM, marked with what the players know of it.
    pub fn of(setup: &Setup, chart: &Chart) -> Option<Self> {
        let (map, sight) = (setup.map.as_ref()?, setup.options.sight());
        Some(Self {
            hexes: charted(map, chart, sight),
            regions: (0..setup.regions.len() as u16).map(|id| named(setup, RegionId(id))).collect(),
            landmarks: map
                .places
                .iter()
                .map(|place| Landmark::for_the_gm(place, !chart.knows(map, sight, place)))
                .collect(),
            picture: map.picture,
            cuttings: Vec::new(),
            origin: map.origin,
            numbering: map.numbering,
            row_first: map.row_first,
            orientation: map.orientation,
        })
    }

    /// What the party has really seen, drawn where it believes that it saw it. `None` if that is nothing.
    pub fn explored(state: &State) -> Option<Self> {
        let (setup, map, chart) = (&state.setup, state.setup.map.as_ref()?, &state.progress.chart);
        let charted = charted(map, chart, setup.options.sight());
        let is_seen = |hex: Hex| charted.get(hex).has(HexMark::Explored);
        let seen = charted.iter().filter(|(hex, cell)| is_seen(*hex) && cell.region().is_some());
        let sketched = chart.sketch.iter().filter(|hex| !is_seen(hex.drawn) && map.hexes.contains(hex.drawn));
        let mut drawn: Vec<_> = seen.map(|(hex, cell)| (hex, cell, true)).collect();
        let picture = map.picture.and_then(Picture::for_players);
        let cuttings = sketched.clone().filter(|_| picture.is_some()).map(|hex| (hex.drawn, hex.truly)).collect();
        drawn.extend(sketched.map(|hex| (hex.drawn, map.hexes.get(hex.truly).with(HexMark::Known, false), false)));

        let landmark = |place: &Place| state.knows(place).then(|| Landmark::of(place, chart.drawn_hex(place.id())));
        let mut landmarks: Vec<_> = map.places.iter().filter_map(landmark).collect();
        let is_found = |&(hex, kind): &(Hex, PlaceKind)| {
            setup
                .places_in(Some(hex))
                .any(|place| place.kind() == kind && state.knows(place) && !chart.is_misplaced(place.id()))
        };
        let rumours = chart.rumoured.iter().filter(|rumour| map.hexes.contains(rumour.0) && !is_found(rumour));
        landmarks.extend(rumours.map(Landmark::rumoured));
        // The GM's list is in the order of editing.
        landmarks.sort_by(|a, b| (a.hex, &a.name).cmp(&(b.hex, &b.name)));

        let marker = state.progress.believed_hex().filter(|hex| map.hexes.contains(*hex));
        let shown =
            drawn.iter().map(|(hex, ..)| *hex).chain(landmarks.iter().map(|landmark| landmark.hex)).chain(marker);
        let last = shown.reduce(|a, b| Hex(a.0.max(b.0), a.1.max(b.1)))?;
        let mut hexes = Grid::new(last.0 as u16 + 1, last.1 as u16 + 1, Cell::default()).ok()?;

        // The party knows a region's name once it has been there, or has been told. While lost it learns none.
        let is_told = |hex: Hex, cell: Cell| cell.has(HexMark::Known) || map.hexes.get(hex).has(HexMark::Explored);
        let told = drawn.iter().filter(|(hex, cell, is_placed)| *is_placed && is_told(*hex, *cell));
        let familiar: BTreeSet<_> = told.filter_map(|(_, cell, _)| cell.region()).collect();

        // Regions are numbered afresh, so that the numbers say nothing of those not yet seen.
        let mut regions: Vec<(RegionId, bool)> = Vec::new();
        let supposed = BTreeSet::from_iter(&chart.supposed);
        for &(hex, cell, is_placed) in &drawn {
            let number = cell.region().map(|region| {
                let is_named = is_placed && (familiar.contains(&region) || state.stat(Stat::Sighted.at(region)) > 0);
                regions.extend(Some((region, is_named)).filter(|region| !regions.contains(region)));
                RegionId(regions.iter().position(|other| *other == (region, is_named)).unwrap_or_default() as u16)
            });
            let shown = Cell::default().in_region(number);
            let shown = IN_PLAIN_SIGHT.into_iter().fold(shown, |shown, mark| shown.with(mark, cell.has(mark)));
            // A trail that stopped would tell the players that they are lost.
            hexes.set(hex, shown.with(HexMark::Known, cell.has(HexMark::Known) || supposed.contains(&hex)));
        }
        let told = |(region, is_named): (RegionId, bool)| {
            let (name, look) = named(setup, region);
            (if is_named { name } else { String::new() }, look)
        };
        Some(Self {
            regions: regions.into_iter().map(told).collect(),
            hexes,
            landmarks,
            picture,
            cuttings,
            origin: map.origin,
            numbering: map.numbering,
            row_first: map.row_first,
            orientation: map.orientation,
        })
    }

    /// The painted hexes, by how far the picture is moved to show in each what the party saw there.
    pub fn uncovered(&self) -> BTreeMap<Spot, Vec<Hex>> {
        let (cuttings, mut uncovered) = (BTreeMap::from_iter(self.cuttings.clone()), BTreeMap::<_, Vec<_>>::new());
        for (hex, _) in self.hexes.iter().filter(|(_, cell)| cell.region().is_some()) {
            let (here, there) = (spot(hex), spot(*cuttings.get(&hex).unwrap_or(&hex)));
            uncovered.entry([0, 1].map(|axis| here[axis] - there[axis])).or_default().push(hex);
        }
        uncovered
    }

    pub fn numbers(&self) -> Numbers {
        Numbers { origin: self.origin, style: self.numbering, orientation: self.orientation, row_first: self.row_first }
    }

    /// Every hex that is painted or has a place.
    pub fn extent(&self) -> impl Iterator<Item = Hex> {
        let painted = self.hexes.iter().filter(|(_, cell)| cell.region().is_some()).map(|(hex, _)| hex);
        painted.chain(self.landmarks.iter().map(|landmark| landmark.hex))
    }

    pub fn name_of(&self, hex: Hex) -> String {
        self.numbers().write(hex)
    }

    pub fn look(&self, cell: Cell) -> Option<Terrain> {
        self.regions.get(cell.region()?.index()).map(|(_, look)| *look)
    }
}
