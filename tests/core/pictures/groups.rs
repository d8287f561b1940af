use std::collections::BTreeSet;

use image::{Rgb, RgbImage};
use rutter::import::picture::{Lattice, Looks, Overlay, Pixels, terrain_of};
use rutter::world::content::Terrain::*;
use rutter::world::map::Hex;
use rutter::world::map::Orientation;

use super::drawing::Drawing;
use super::{pixels, plain};

/// The drawing's own grid, and its hexes' looks.
fn looked_at(drawing: &Drawing) -> (Overlay, Looks) {
    let (line, origin) = (0.866 * drawing.hex * drawing.stretch, drawing.centres()[0]);
    let lattice = match drawing.is_pointy {
        true => Lattice { orientation: Orientation::Pointy, spacing: [drawing.hex, line], origin },
        false => Lattice { orientation: Orientation::Flat, spacing: [line, drawing.hex], origin },
    };
    let overlay =
        lattice.within([[drawing.margin; 2], drawing.size.map(|side| f64::from(side) - drawing.margin)]).unwrap();
    let looks = Looks::of(&pixels(&drawing.picture()), &overlay).unwrap();
    (overlay, looks)
}

fn terrains(drawing: &Drawing, overlay: &Overlay, hexes: &[Hex]) -> BTreeSet<usize> {
    hexes.iter().map(|hex| drawing.terrain_at(overlay.lattice.centre(*hex))).collect()
}

fn covered(picture: &Pixels) -> (Overlay, Looks) {
    let lattice = Lattice::through([[8.0, 8.0], [8.0, 20.0]], 1).unwrap();
    let overlay = lattice.within([[0.0; 2], picture.size()]).unwrap();
    let looks = Looks::of(picture, &overlay).unwrap();
    (overlay, looks)
}

#[test]
fn each_group_holds_one_terrain_and_proposes_it() {
    let proposals = [RestlessSea, TangledForest, RollingGrasslands, ParchedSands, LoftyMountains, RollingGrasslands];
    for is_pointy in [false, true] {
        let drawing = Drawing { is_pointy, ..plain(1) };
        let (overlay, looks) = looked_at(&drawing);
        let groups = looks.groups();
        for group in &groups {
            let held = Vec::from_iter(terrains(&drawing, &overlay, &group.hexes));
            assert_eq!((held.len(), group.terrain), (1, proposals[held[0]]), "{group:?}");
            assert_eq!(BTreeSet::from_iter(&group.examples).len(), group.hexes.len().min(4));
            assert!(group.examples.iter().all(|hex| group.hexes.contains(hex)));
        }
        let mut sorted: Vec<_> = groups.iter().flat_map(|group| group.hexes.clone()).collect();
        sorted.sort();
        assert_eq!(sorted, overlay.hexes);
        assert!(groups.is_sorted_by(|one, next| one.hexes.len() >= next.hexes.len()));
    }
}

#[test]
fn a_split_parts_two_terrains_of_one_colour() {
    let drawing = plain(2);
    let (overlay, looks) = looked_at(&drawing);
    let is_grass = |hex: &Hex| [2, 5].contains(&drawing.terrain_at(overlay.lattice.centre(*hex)));
    let grass: Vec<_> = overlay.hexes.iter().copied().filter(is_grass).collect();
    let parts = looks.split(&grass).unwrap();
    assert_eq!(parts[0].hexes.len() + parts[1].hexes.len(), grass.len());
    let mut held = parts.map(|part| Vec::from_iter(terrains(&drawing, &overlay, &part.hexes)));
    held.sort();
    assert_eq!(held, [[2], [5]]);
}

#[test]
fn a_picture_of_every_colour_has_twelve_groups() {
    let picture = RgbImage::from_fn(128, 128, |x, y| Rgb([2 * x as u8, 2 * y as u8, 128]));
    assert_eq!(covered(&pixels(&picture)).1.groups().len(), 12);
}

#[test]
fn a_transparent_picture_is_one_white_group_that_cannot_be_split() {
    let (overlay, looks) = covered(&Pixels::new(50, 50, vec![0; 10_000]).unwrap());
    assert_eq!(Vec::from_iter(looks.groups().iter().map(|group| group.colour)), [[255; 3]]);
    assert!(looks.split(&overlay.hexes).unwrap_err().cause.contains("all look the same"));
    assert!(looks.split(&[Hex(99, 99)]).unwrap_err().cause.contains("not on the picture"));
}

#[test]
fn colours_propose_what_they_mean_on_maps() {
    for (colour, terrain) in [
        ([255, 255, 255], FrozenWastes),
        ([0, 0, 128], RestlessSea),
        ([173, 216, 230], RestlessSea),
        ([0, 100, 0], TangledForest),
        ([154, 205, 50], RollingGrasslands),
        ([240, 230, 140], ParchedSands),
        ([205, 133, 63], Hill),
        ([139, 69, 19], LoftyMountains),
        ([184, 134, 11], LoftyMountains),
        ([255, 69, 0], FieryHellscape),
        ([80, 130, 110], UnrelentingMarsh),
    ] {
        assert_eq!(terrain_of(colour), terrain, "{colour:?}");
    }
}
