//! A picture on its way to being a map: what the worker found on it, and what the GM has said of that.

use serde::{Deserialize, Serialize};

use super::{Group, Lattice, Overlay, Spot, Survey};
use crate::fault::{Fault, Result, require};
use crate::import::map_draft::{self, find_or_add};
use crate::journey::Setup;
use crate::rules::Rulebook;
use crate::units::{Distance, MILE};
use crate::world::RegionId;
use crate::world::content::RegionTypeId;
use crate::world::map::{Cell, Grid, Hex, HexNumber, Map, Numbering, Picture, read_typed, squared_distance};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// The file's.
    pub name: String,
    /// See [`Picture::id`].
    pub id: u32,
    /// In pixels.
    pub size: [f64; 2],
    /// None until the picture has a grid. The groups' hexes are this one's.
    pub lattice: Option<Lattice>,
    pub basis: Basis,
    pub lots: Vec<Lot>,
    pub scale: Option<Distance>,
    pub hides_lines: bool,
    printed: Option<Printed>,
    pub row_first: bool,
    /// A printed row begins with a low hex where the lattice's begins with a high one.
    pub is_restaggered: bool,
}

/// What the grid was laid by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basis {
    PrintedLines,
    TwoCentres,
    Distance,
}

/// A group of hexes, and what the GM has called it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lot {
    pub group: Group,
    pub naming: Naming,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Naming {
    Proposed,
    Named(RegionTypeId),
    LeftOut,
}

/// The number that is printed in one hex. It is held by a spot, which outlasts a change of grid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Printed {
    spot: Spot,
    number: HexNumber,
    style: Numbering,
}

impl Lot {
    fn of(group: Group) -> Self {
        Self { group, naming: Naming::Proposed }
    }

    pub fn proposal(&self, setup: &Setup) -> RegionTypeId {
        setup.profile().nearest_type(self.group.terrain.into())
    }

    /// None if it is left out.
    pub fn kind(&self, setup: &Setup) -> Option<RegionTypeId> {
        match self.naming {
            Naming::LeftOut => None,
            // One of the GM's own types may have been undone since.
            Naming::Named(kind) if Rulebook::of(setup).region_types().any(|offered| offered.id == kind) => Some(kind),
            _ => Some(self.proposal(setup)),
        }
    }
}

impl Draft {
    /// From the search for a printed grid.
    pub fn new(name: String, id: u32, survey: Survey) -> Self {
        let mut draft = Self {
            name,
            id,
            size: survey.size,
            lattice: None,
            basis: Basis::PrintedLines,
            lots: Vec::new(),
            scale: None,
            hides_lines: false,
            printed: None,
            row_first: false,
            is_restaggered: false,
        };
        draft.lay(survey, Basis::PrintedLines);
        draft
    }

    /// Takes another grid. Where the picture has its own lines, Rutter's would only double them.
    pub fn lay(&mut self, survey: Survey, basis: Basis) {
        self.basis = if survey.follows_lines { Basis::PrintedLines } else { basis };
        self.hides_lines = survey.follows_lines;
        self.regroup(survey);
    }

    /// Takes other hexes of the same grid.
    pub fn regroup(&mut self, survey: Survey) {
        (self.lattice, self.lots) = (survey.lattice, survey.groups.into_iter().map(Lot::of).collect());
    }

    /// Puts the parts of a lot in its place.
    pub fn split(&mut self, lot: usize, parts: Vec<Group>) {
        if lot < self.lots.len() {
            self.lots.splice(lot..=lot, parts.into_iter().map(Lot::of));
        }
    }

    fn grid(&self) -> Result<Lattice> {
        self.lattice.ok_or_else(|| Fault::new("the picture has no grid yet"))
    }

    fn hexes(&self) -> impl Iterator<Item = Hex> {
        self.lots.iter().flat_map(|lot| lot.group.hexes.iter().copied())
    }

    pub fn overlay_of(&self, lot: usize) -> Option<Overlay> {
        Some(Overlay { lattice: self.lattice?, hexes: self.lots.get(lot)?.group.hexes.clone() })
    }

    /// Every hex between two opposite corners, whether or not lines were found there.
    pub fn within(&self, corners: [Spot; 2]) -> Result<Overlay> {
        self.grid()?.within(corners)
    }

    /// Its hexes, less those whose centres are between two opposite corners.
    pub fn without(&self, [one, other]: [Spot; 2]) -> Result<Overlay> {
        let lattice = self.grid()?;
        let is_between = |spot: Spot| (0..2).all(|axis| (spot[axis] - one[axis]) * (spot[axis] - other[axis]) <= 0.0);
        let mut hexes: Vec<_> = self.hexes().filter(|hex| !is_between(lattice.centre(*hex))).collect();
        require(!hexes.is_empty(), "", "that would leave out every hex")?;
        require(hexes.len() < self.hexes().count(), "", "no hex has its centre between those corners")?;
        hexes.sort_unstable();
        Ok(Overlay { lattice, hexes })
    }

    /// The lattice that the map is held on.
    pub fn map_lattice(&self) -> Option<Lattice> {
        self.lattice.map(|lattice| if self.is_restaggered { lattice.restaggered() } else { lattice })
    }

    /// A lot's hexes, as the map holds them.
    pub fn on_the_map(&self, lot: &Lot) -> Vec<Hex> {
        let Some((found, held)) = self.lattice.zip(self.map_lattice()) else { return Vec::new() };
        lot.group.hexes.iter().map(|hex| Hex::at(held.point(found.centre(*hex)))).collect()
    }

    /// Takes the number that the GM has typed for one of the map's hexes.
    pub fn number(&mut self, hex: Hex, typed: &str) -> Result {
        let unread = || Fault::new(format!("\"{typed}\" is not a hex number; type one such as 0102, 1.2 or A2"));
        let (number, style) = read_typed(typed).ok_or_else(unread)?;
        self.printed = self.map_lattice().map(|held| Printed { spot: held.spot_of(hex.centre()), number, style });
        Ok(())
    }

    /// The map with a region for each terrain. Its scale is for whoever adopts it to give.
    pub fn map(&self, setup: &Setup) -> Result<map_draft::Draft> {
        let held = self.map_lattice().ok_or_else(|| Fault::new("the picture has no grid yet"))?;
        let lots: Vec<_> = self.lots.iter().map(|lot| (lot.kind(setup), self.on_the_map(lot))).collect();
        let corner = |furthest: fn(i16, i16) -> i16| {
            let hexes = lots.iter().flat_map(|(_, hexes)| hexes).copied();
            hexes.reduce(|one, other| Hex(furthest(one.0, other.0), furthest(one.1, other.1))).unwrap_or_default()
        };
        let (first, last) = (corner(i16::min), corner(i16::max));
        let hexes = Grid::new(last.0 as u16 + 1, last.1 as u16 + 1, Cell::default())?;
        let mut draft = map_draft::Draft::blank(self.bare_map(held, hexes));
        self.put_numbers_on(&mut draft.map, held, first);
        for (kind, hexes) in &lots {
            let Some(kind) = *kind else { continue };
            let new = || setup.profile().new_region(Rulebook::of(setup).region_type(kind).name.clone(), kind);
            let region = RegionId(find_or_add(&mut draft.regions, |region| region.kind == kind, new) as u16);
            hexes.iter().for_each(|hex| draft.map.hexes.set(*hex, Cell::default().in_region(Some(region))));
        }
        Ok(draft)
    }

    /// The picture under these hexes of a lattice.
    pub fn bare_map(&self, lattice: Lattice, hexes: Grid) -> Map {
        let picture = Picture { hides_lines: self.hides_lines, ..Picture::new(self.id, lattice.frame(self.size)) };
        Map { orientation: lattice.orientation, picture: Some(picture), ..Map::new(MILE, hexes) }
    }

    /// Until a number is typed, the `first` column and row that have a hex are both 1.
    fn put_numbers_on(&self, map: &mut Map, held: Lattice, first: Hex) {
        map.row_first = self.row_first;
        let (hex, written) = match self.printed {
            Some(Printed { spot, number, style }) => {
                map.numbering = style;
                (Hex::at(held.point(spot)), number)
            }
            None => (first, [1, 1]),
        };
        let ([column, row], seen) = (map.numbers().in_order(written), held.orientation.turn_hex(hex));
        map.number_from([column - i32::from(seen.0), row - i32::from(seen.1)]);
    }

    /// The picture as it would lie under another map, whose hexes have the same numbers.
    pub fn under(&self, other: &Map, setup: &Setup) -> Result<Picture> {
        let own = self.map(setup)?.map;
        require(own.orientation == other.orientation, "", "one has flat-topped hexes, and the other pointy-topped")?;
        let shift = |hex: Hex| {
            let there = other.numbers().hex(own.numbers().of(hex)).centre();
            [0, 1].map(|axis| there[axis] - hex.centre()[axis])
        };
        let is_alike = |hex| squared_distance(shift(hex), shift(Hex(0, 0))) < 0.01;
        let unlike = "the picture's numbers do not run as this map's do; check a few of them";
        require([Hex(1, 0), Hex(0, 1)].into_iter().all(is_alike), "", unlike)?;
        let [east, south] = own.orientation.turn(shift(Hex(0, 0))).map(|hexes| (hexes * 100.0).round() as i32);
        own.picture.map(|picture| picture.nudged(east, south, 0)).ok_or_else(|| Fault::new("there is no picture"))
    }
}
