//! Where a region's name would best go.

use crate::cartography::Atlas;
use crate::world::map::{Hex, HexMark, Orientation, squared_distance};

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
    // Among many places, the name of a hex or two would be taken for one more.
    if atlas.landmarks.len() > super::A_CROWD {
        best.iter_mut().zip(&sums).filter(|(_, (_, count))| *count < 3.0).for_each(|(best, _)| *best = None);
    }
    let names = best.into_iter().zip(&atlas.regions).filter(|(_, (name, _))| !name.is_empty());
    names.filter_map(|(best, (name, _))| Some((best?.1, name.clone()))).collect()
}
