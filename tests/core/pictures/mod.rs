//! Pictures of maps.

mod command;
mod drafts;
mod drawing;
mod files;
mod grids;
mod groups;

use image::RgbImage;
use rutter::import::picture::{Overlay, Pixels};
use rutter::world::map::Orientation;

use self::drawing::Drawing;

const SMALL: [u32; 2] = [256, 224];

fn pixels(picture: &RgbImage) -> Pixels {
    let rgba = picture.pixels().flat_map(|pixel| [pixel[0], pixel[1], pixel[2], 255]).collect();
    Pixels::new(picture.width(), picture.height(), rgba).unwrap()
}

/// Tiles with plain lines, on blank paper.
fn plain(seed: u64) -> Drawing {
    Drawing { hex: 26.0, margin: 20.0, ink: 0.8, pen: 1.5, is_tiled: true, labels: 0, ..Drawing::random(seed, SMALL) }
}

fn distance(one: [f64; 2], other: [f64; 2]) -> f64 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}

fn centres(overlay: &Overlay) -> Vec<[f64; 2]> {
    overlay.hexes.iter().map(|hex| overlay.lattice.centre(*hex)).collect()
}

/// Every drawn hex is found, to a tenth of a hex, and nothing else is.
#[track_caller]
fn assert_centres(drawing: &Drawing, found: &[[f64; 2]]) {
    for centre in found {
        let drawn = drawing.centre_at(*centre);
        assert!(distance(*centre, drawn) < drawing.hex / 10.0, "{centre:?} is off {drawn:?} in {drawing:?}");
        assert!(drawing.is_inside(drawn, drawing.margin), "{centre:?} is in the margin of {drawing:?}");
    }
    for drawn in drawing.centres() {
        let near = found.iter().filter(|centre| distance(**centre, drawn) < drawing.hex / 10.0);
        assert_eq!(near.count(), 1, "{drawn:?} in {drawing:?}");
    }
}

#[track_caller]
fn assert_fits(drawing: &Drawing, overlay: &Overlay) {
    assert_eq!(overlay.lattice.orientation == Orientation::Pointy, drawing.is_pointy, "{drawing:?}");
    assert_centres(drawing, &centres(overlay));
}
