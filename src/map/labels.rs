//! Where a map's names and badges go, and which of them there is room for.

use std::collections::BTreeMap;

use super::drawing::{Spot, spot};
use super::{Atlas, Landmark, Window};
use crate::world::map::{Hex, HexMark, Orientation, squared_distance};

/// More names than this in one view could not be read.
const MOST_NAMES: usize = 200;
/// More places than this in one view hide the ground.
const A_CROWD: usize = 120;
const BADGES_IN_A_ROW: usize = 3;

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
    // A name spills over the hexes beside it. Each that is inked or foreign costs as much as two hexes' distance.
    let clutter = |hex: Hex| {
        let is_busy = |other: &Hex| {
            let cell = inked.get(*other);
            cell.region() != grid.get(hex).region() || cell.has(HexMark::Road) || cell.has(HexMark::River)
        };
        4.0 * hex
            .neighbours()
            .iter()
            .filter(|other| (other.0 == hex.0) == (atlas.orientation == Orientation::Pointy))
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

/// From afar, only havens are marked. In a crowd, other places that the players do not know of wait for a closer look.
fn landmarks_in(atlas: &Atlas, window: Window) -> impl Iterator<Item = &Landmark> {
    let in_view = atlas.landmarks.iter().filter(move |landmark| window.contains(landmark.hex));
    let is_crowded = !window.roomy && in_view.clone().count() > A_CROWD;
    let is_shown =
        move |landmark: &&Landmark| landmark.haven || (window.detailed && !(is_crowded && landmark.is_secret));
    in_view.filter(is_shown).take(MOST_NAMES)
}

/// Whether any place in the window has no badge at this zoom.
pub fn leaves_some_unmarked(atlas: &Atlas, window: Window) -> bool {
    landmarks_in(atlas, window).count() < atlas.landmarks.iter().filter(|it| window.contains(it.hex)).count()
}

fn by_hex(atlas: &Atlas, window: Window) -> BTreeMap<Hex, Vec<&Landmark>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    landmarks_in(atlas, window).for_each(|landmark| groups.entry(landmark.hex).or_default().push(landmark));
    // An edit moves a place to the end of the map's list, and must not move its badge.
    groups.values_mut().for_each(|group| group.sort_by_key(|landmark| &landmark.name));
    groups
}

/// Where each landmark's badge goes. Those of one hex stand side by side, and rise clear of any `markers` there.
pub fn badges<'a>(atlas: &'a Atlas, window: Window, lettering: i32, markers: &[Spot]) -> Vec<(Spot, &'a Landmark)> {
    let (pitch, clearance) = (lettering * 19 / 10, lettering * 2);
    let (mut placed, turn) = (Vec::new(), |spot: Spot| atlas.orientation.turn(spot));
    for (hex, group) in by_hex(atlas, window) {
        let [x, y] = turn(spot(hex));
        let half_width = |count: usize| (count as i32 - 1) * pitch / 2;
        let reach = half_width(group.len().min(BADGES_IN_A_ROW)) + clearance;
        let in_the_way = markers
            .iter()
            .copied()
            .map(turn)
            .filter(|[east, south]| (east - x).abs() < reach && (south - y).abs() < clearance);
        let bottom = in_the_way.map(|[_, south]| south - clearance).min().unwrap_or(y);
        for (level, row) in (0..).zip(group.chunks(BADGES_IN_A_ROW)) {
            let at = |place: i32| turn([x - half_width(row.len()) + place * pitch, bottom - level * pitch]);
            placed.extend((0..).map(at).zip(row.iter().copied()));
        }
    }
    placed
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// As it is seen, since names are written upright.
    pub centre: Spot,
    pub name: String,
    pub is_region: bool,
    /// It names a place that the players do not know of.
    pub is_secret: bool,
}

impl Label {
    /// Half its width and height, in lettering this large. Nothing here can measure text, so this is a generous guess.
    fn reach(&self, lettering: i32) -> Spot {
        let percent_per_letter = if self.is_region { 33 } else { 27 };
        [self.name.chars().count() as i32 * lettering * percent_per_letter / 100, lettering * 6 / 10]
    }
}

/// The names in view that can be read in lettering this large. Of two that would overlap, a place's wins.
pub fn legible(
    atlas: &Atlas,
    regions: &[(Hex, String)],
    window: Window,
    lettering: i32,
    markers: &[Spot],
) -> Vec<Label> {
    let turn = |spot: Spot| atlas.orientation.turn(spot);
    let places = by_hex(atlas, window).into_values().flat_map(|group| (0..).zip(group)).map(|(line, landmark)| {
        let [x, y] = turn(spot(landmark.hex));
        let centre = [x, y + lettering * 9 / 5 + line * (lettering * 5 / 4)];
        Label { centre, name: landmark.name.clone(), is_region: false, is_secret: landmark.is_secret }
    });
    let regions = regions.iter().filter(|(hex, _)| window.contains(*hex)).take(MOST_NAMES);
    let regions = regions.map(|(hex, name)| Label {
        centre: turn(spot(*hex)),
        name: name.clone(),
        is_region: true,
        is_secret: false,
    });
    let mut kept: Vec<Label> = Vec::new();
    for label in places.chain(regions) {
        let overlaps = |other: &Label| {
            let room = |axis: usize| label.reach(lettering)[axis] + other.reach(lettering)[axis];
            (0..2).all(|axis| (label.centre[axis] - other.centre[axis]).abs() < room(axis))
        };
        let covers = |badge: Spot| {
            (0..2).all(|axis| (label.centre[axis] - badge[axis]).abs() < label.reach(lettering)[axis] + lettering)
        };
        let badges = landmarks_in(atlas, window).map(|landmark| spot(landmark.hex)).chain(markers.iter().copied());
        let is_in_the_way = kept.iter().any(overlaps) || (label.is_region && badges.map(turn).any(covers));
        if !is_in_the_way {
            kept.push(label);
        }
    }
    kept
}
