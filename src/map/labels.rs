//! Where a map's names go, and which of them there is room for.

use super::drawing::{Spot, spot};
use super::{Atlas, Landmark, Window};
use crate::world::map::{Hex, HexMark, squared_distance};

/// More names than this in one view could not be read.
const MOST_NAMES: usize = 200;

/// Each named region's name, in the clearest hex near its middle.
pub fn region_names(atlas: &Atlas) -> Vec<(Hex, String)> {
    let grid = &atlas.hexes;
    let cells = || {
        let painted = grid.iter().filter_map(|(hex, cell)| Some((hex, cell.region()?.index())));
        painted.filter(|(_, region)| *region < atlas.regions.len())
    };
    let mut sums = vec![([0.0; 2], 0.0); atlas.regions.len()];
    for (hex, region) in cells() {
        let (sum, count) = sums[region];
        sums[region] = ([0, 1].map(|axis| sum[axis] + hex.centre()[axis]), count + 1.0);
    }
    let mut inked = grid.clone();
    atlas.landmarks.iter().for_each(|landmark| inked.mark(landmark.hex, HexMark::Road));
    // A name spills over the hexes beside it. Each of them that is inked or foreign costs as much as two hexes' distance.
    let clutter = |hex: Hex| {
        let is_busy = |other: &Hex| {
            let cell = inked.get(*other);
            cell.region() != grid.get(hex).region() || cell.has(HexMark::Road) || cell.has(HexMark::River)
        };
        4.0 * hex
            .neighbours()
            .iter()
            .filter(|other| other.0 != hex.0)
            .chain([&hex; 2])
            .filter(|hex| is_busy(hex))
            .count() as f64
    };
    let mut best: Vec<Option<(f64, Hex)>> = vec![None; sums.len()];
    for (hex, region) in cells() {
        let (sum, count) = sums[region];
        let is_better = |cost: f64| best[region].is_none_or(|(least, _)| cost < least);
        let away = squared_distance(hex.centre(), sum.map(|part| part / count));
        if let Some(cost) = is_better(away).then(|| away + clutter(hex)).filter(|cost| is_better(*cost)) {
            best[region] = Some((cost, hex));
        }
    }
    let names = best.into_iter().zip(&atlas.regions).filter(|(_, (name, _))| !name.is_empty());
    names.filter_map(|(best, (name, _))| Some((best?.1, name.clone()))).collect()
}

/// From afar, only havens are marked.
pub fn landmarks_in(atlas: &Atlas, window: Window) -> impl Iterator<Item = &Landmark> {
    let is_shown = move |landmark: &&Landmark| window.contains(landmark.hex) && (window.detailed || landmark.haven);
    atlas.landmarks.iter().filter(is_shown).take(MOST_NAMES)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub centre: Spot,
    pub name: String,
    pub is_region: bool,
}

impl Label {
    /// Half its width and height, in lettering this large. Nothing here can measure text, so this is a generous guess.
    fn reach(&self, lettering: i32) -> Spot {
        let percent_per_letter = if self.is_region { 33 } else { 27 };
        [self.name.chars().count() as i32 * lettering * percent_per_letter / 100, lettering * 6 / 10]
    }
}

/// The names in view that can be read in lettering this large. Of two that would overlap, a place's wins.
pub fn legible(atlas: &Atlas, regions: &[(Hex, String)], window: Window, lettering: i32) -> Vec<Label> {
    let places = landmarks_in(atlas, window).map(|Landmark { hex, name, .. }| {
        let [x, y] = spot(*hex);
        Label { centre: [x, y + lettering * 9 / 5], name: name.clone(), is_region: false }
    });
    let regions = regions.iter().filter(|(hex, _)| window.contains(*hex)).take(MOST_NAMES);
    let regions = regions.map(|(hex, name)| Label { centre: spot(*hex), name: name.clone(), is_region: true });
    let mut kept: Vec<Label> = Vec::new();
    for label in places.chain(regions) {
        let overlaps = |other: &Label| {
            let room = |axis: usize| label.reach(lettering)[axis] + other.reach(lettering)[axis];
            (0..2).all(|axis| (label.centre[axis] - other.centre[axis]).abs() < room(axis))
        };
        let covers = |landmark: &Landmark| {
            (0..2).all(|axis| {
                (label.centre[axis] - spot(landmark.hex)[axis]).abs() < label.reach(lettering)[axis] + lettering
            })
        };
        let is_in_the_way = kept.iter().any(overlaps) || (label.is_region && landmarks_in(atlas, window).any(covers));
        if !is_in_the_way {
            kept.push(label);
        }
    }
    kept
}
