//! Which of a map's badges and names are shown at a zoom, and where they go.
//!
//! They are put down in order of importance, and each only on clear paper, so no two overlap.

mod name;
mod patch;
mod regions;

use std::collections::BTreeMap;

pub use name::{Name, Style};
pub use patch::Patch;
pub use regions::region_names;

use super::drawing::{HEIGHT, Spot, spot};
use super::{Atlas, Landmark, Window};
use crate::world::map::Hex;

/// A map is crowded with more places than this, if it also has one for every few hexes.
const A_CROWD: usize = 40;
const A_FEW_HEXES: usize = 5;
const BADGES_IN_A_ROW: usize = 3;
/// More in one hex would spill over its neighbours.
const MOST_IN_A_HEX: usize = 6;
/// From a hex's centre, as the map is seen: clear of its number and of its terrain's sign.
const PIP: Spot = [0, HEIGHT * 3 / 8];

/// What is written over the ground. All of it is placed as the map is seen, since it stands upright.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub badges: Vec<Badge>,
    /// From column to column, and then the regions'.
    pub names: Vec<Name>,
    /// A dot in each hex whose places wait for a closer look.
    pub pips: Vec<Spot>,
    /// Some place in the window has no badge.
    pub leaves_some_unmarked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Badge {
    pub patch: Patch,
    /// Its place among the atlas's.
    pub landmark: usize,
}

/// How the map is being looked at.
#[derive(Clone, Copy, Debug)]
pub struct Viewing<'a> {
    pub window: Window,
    /// The size of a letter, in units of the drawing.
    pub lettering: i32,
    /// Where the party and its flags stand, in the axes that the map is held in.
    pub markers: &'a [Spot],
    /// Its places come first, at any zoom.
    pub picked: Option<Hex>,
}

/// The most important first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Picked,
    Haven,
    Known,
    /// A secret with a name or a kind of its own.
    Notable,
    /// A line in a key.
    Slight,
}

impl Rank {
    fn of(landmark: &Landmark, picked: Option<Hex>) -> Self {
        match landmark {
            _ if picked == Some(landmark.hex) => Self::Picked,
            Landmark { haven: true, .. } => Self::Haven,
            Landmark { is_secret: false, .. } => Self::Known,
            Landmark { is_slight: false, .. } => Self::Notable,
            _ => Self::Slight,
        }
    }

    /// The least that get a badge, and the least that get a name.
    fn least_shown(Viewing { window, lettering, .. }: Viewing, is_crowded: bool) -> [Self; 2] {
        match () {
            // A crowd of badges that are larger than their hexes would hide the ground.
            _ if !window.detailed || (is_crowded && lettering * 3 / 2 > HEIGHT) => [Self::Known; 2],
            _ if window.close || !is_crowded => [Self::Slight; 2],
            _ if window.roomy => [Self::Notable; 2],
            _ => [Self::Notable, Self::Known],
        }
    }
}

/// The places of one hex that are worth a badge, each with its rank and its place among the atlas's.
type Group = (Hex, Vec<(Rank, usize)>);

/// `regions` are the atlas's [`region_names`].
pub fn lay_out(atlas: &Atlas, regions: &[(Hex, String)], viewing: Viewing) -> Layout {
    let Viewing { window, lettering, .. } = viewing;
    let is_crowded = atlas.landmarks.len() > A_CROWD.max(atlas.hexes.count() / A_FEW_HEXES);
    let [least_marked, least_named] = Rank::least_shown(viewing, is_crowded);
    let marker = |at: &Spot| Patch { centre: atlas.orientation.turn(*at), reach: [lettering * 5 / 4; 2] };
    let markers: Vec<_> = viewing.markers.iter().map(marker).collect();
    let mut paper = Paper { atlas, lettering, taken: markers.clone(), markers, badges: Vec::new(), names: Vec::new() };

    let groups = groups(atlas, viewing, least_marked);
    // With no room for everything, a town's name matters more than a secret's badge.
    let is_foremost = |(_, places): &Group| !is_crowded || window.close || places[0].0 <= Rank::Known;
    let (foremost, rest) = groups.split_at(groups.partition_point(is_foremost));
    let (picked, foremost) = foremost.split_at(foremost.partition_point(|(_, places)| places[0].0 == Rank::Picked));
    for round in [picked, foremost, rest] {
        let marked: Vec<_> = round.iter().filter_map(|group| paper.mark(group)).collect();
        marked.into_iter().for_each(|(around, places)| paper.name(around, &places, least_named));
    }
    paper.names.sort_by_key(|(hex, _)| *hex);
    regions.iter().filter(|(hex, _)| window.contains(*hex)).for_each(|(hex, name)| paper.name_region(*hex, name));

    let in_view = || atlas.landmarks.iter().filter(|landmark| window.contains(landmark.hex));
    let waiting = in_view().filter(|landmark| window.roomy && Rank::of(landmark, viewing.picked) > least_marked);
    let pips = waiting.map(|landmark| paper.seen(landmark.hex)).map(|[x, y]| [x + PIP[0], y + PIP[1]]);
    Layout {
        pips: pips.filter(|&centre| paper.is_clear(Patch { centre, reach: [lettering / 4; 2] })).collect(),
        leaves_some_unmarked: paper.badges.len() < in_view().count(),
        badges: paper.badges,
        names: paper.names.into_iter().map(|(_, name)| name).collect(),
    }
}

/// The most important first, and so within each.
fn groups(atlas: &Atlas, viewing: Viewing, least: Rank) -> Vec<Group> {
    let mut by_hex = BTreeMap::<_, Vec<_>>::new();
    for (index, landmark) in atlas.landmarks.iter().enumerate() {
        let rank = Rank::of(landmark, viewing.picked);
        if rank <= least && viewing.window.contains(landmark.hex) {
            by_hex.entry(landmark.hex).or_default().push((rank, index));
        }
    }
    let mut groups: Vec<Group> = by_hex.into_iter().collect();
    for (_, places) in &mut groups {
        // An edit moves a place to the end of the map's list, and must not move its badge.
        places.sort_by_key(|&(rank, index)| (rank, &atlas.landmarks[index].name));
        places.truncate(MOST_IN_A_HEX);
    }
    groups.sort_by_key(|(_, places)| places[0].0);
    groups
}

struct Paper<'a> {
    atlas: &'a Atlas,
    lettering: i32,
    markers: Vec<Patch>,
    taken: Vec<Patch>,
    badges: Vec<Badge>,
    names: Vec<(Hex, Name)>,
}

impl Paper<'_> {
    fn seen(&self, hex: Hex) -> Spot {
        self.atlas.orientation.turn(spot(hex))
    }

    fn is_clear(&self, patch: Patch) -> bool {
        !self.taken.iter().any(|other| other.overlaps(patch))
    }

    /// Stands a hex's badges side by side, above any marker there. Returns what they cover, and which found room.
    fn mark(&mut self, (hex, places): &Group) -> Option<(Patch, Vec<(Rank, usize)>)> {
        let ([x, y], radius) = (self.seen(*hex), self.lettering * 3 / 4);
        let first_row = Patch { centre: [x, y], reach: [radius * places.len().min(BADGES_IN_A_ROW) as i32, radius] };
        let in_the_way = self.markers.iter().copied().filter(|marker| marker.overlaps(first_row)).reduce(Patch::with);
        let bottom = in_the_way.map_or(y, |marker| marker.centre[1] - marker.reach[1] - radius);
        let (mut around, mut marked) = (in_the_way, Vec::new());
        for (level, row) in (0..).zip(places.chunks(BADGES_IN_A_ROW)) {
            for (nth, &(rank, landmark)) in (0..).zip(row) {
                let centre = [x + radius * (2 * nth + 1 - row.len() as i32), bottom - 2 * radius * level];
                let patch = Patch { centre, reach: [radius; 2] };
                if self.is_clear(patch) {
                    self.taken.push(patch);
                    self.badges.push(Badge { patch, landmark });
                    around = Some(around.map_or(patch, |around| around.with(patch)));
                    marked.push((rank, landmark));
                }
            }
        }
        Some((around?, marked))
    }

    /// Writes each name on the first clear side of the badges, or under the one before.
    fn name(&mut self, badges: Patch, places: &[(Rank, usize)], least: Rank) {
        let mut last = None::<Patch>;
        for &(_, index) in places.iter().filter(|(rank, _)| *rank <= least) {
            let landmark = &self.atlas.landmarks[index];
            let style = if landmark.is_secret { Style::Secret } else { Style::Place };
            let name = Name::new(&landmark.name, style, badges.centre, self.lettering);
            let under_the_last = last.map(|last| last.beside(name.patch.reach)[0]);
            let mut sides = under_the_last.into_iter().chain(badges.beside(name.patch.reach));
            if let Some(patch) = sides.find(|patch| self.is_clear(*patch)) {
                self.write(landmark.hex, Name { patch, ..name });
                last = Some(patch);
            }
        }
    }

    fn name_region(&mut self, hex: Hex, name: &str) {
        let name = Name::new(name, Style::Region, self.seen(hex), self.lettering);
        if self.is_clear(name.patch) {
            self.write(hex, name);
        }
    }

    fn write(&mut self, hex: Hex, name: Name) {
        self.taken.push(name.patch);
        self.names.push((hex, name));
    }
}

impl Layout {
    /// Where a hex's number goes, as the map is seen. None if a name or a badge is there.
    pub fn number_spot(&self, atlas: &Atlas, hex: Hex, lettering: i32) -> Option<Spot> {
        let [x, y] = atlas.orientation.turn(spot(hex));
        let patch = Patch { centre: [x, y - HEIGHT * 3 / 8], reach: [lettering * 6 / 5, lettering / 2] };
        let mut taken = self.names.iter().map(|name| name.patch).chain(self.badges.iter().map(|badge| badge.patch));
        (!taken.any(|other| other.overlaps(patch))).then_some(patch.centre)
    }
}
