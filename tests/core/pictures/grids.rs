use image::{Rgb, RgbImage};
use rutter::import::picture::{Lattice, Overlay, Pixels, find_grid, fit_grid};
use rutter::world::map::Hex;
use rutter::world::map::Orientation;

use super::drawing::Drawing;
use super::{SMALL, assert_fits, centres, distance, pixels, plain};

fn found(picture: &RgbImage) -> Option<Overlay> {
    find_grid(&pixels(picture), |_| ()).unwrap()
}

fn blank(width: u32, height: u32) -> Pixels {
    Pixels::new(width, height, vec![200; (4 * width * height) as usize]).unwrap()
}

#[test]
fn grids_of_any_orientation_size_stretch_and_offset_are_found() {
    let drawings: Vec<_> = (0..6).map(|seed| Drawing::random(seed, SMALL)).collect();
    assert!(drawings.iter().any(|drawing| drawing.is_pointy) && drawings.iter().any(|drawing| !drawing.is_pointy));
    for drawing in drawings {
        assert_fits(&drawing, &found(&drawing.picture()).unwrap_or_else(|| panic!("none in {drawing:?}")));
    }
}

#[test]
fn a_faint_grid_over_a_painting_is_found_and_progress_only_rises() {
    let drawing = Drawing { ink: 0.12, is_tiled: false, noise: 4.0, labels: 4, ..plain(7) };
    let mut heard = Vec::new();
    assert_fits(&drawing, &find_grid(&pixels(&drawing.picture()), |share| heard.push(share)).unwrap().unwrap());
    assert!(heard.len() > 3 && heard.is_sorted() && heard[0] < 0.5 && heard.last() == Some(&1.0), "{heard:?}");
}

#[test]
fn no_grid_is_claimed_on_a_painting() {
    let drawing = Drawing { ink: 0.0, is_tiled: false, margin: -99.0, labels: 12, ..plain(8) };
    assert_eq!(found(&drawing.picture()), None);
}

#[test]
fn squares_bricks_and_staggered_dots_are_not_hexes() {
    let patterns: [fn(u32, u32) -> bool; 3] = [
        |x, y| x % 17 == 0 || y % 17 == 0,
        |x, y| y % 19 == 0 || (x + y / 19 * 11) % 22 == 0,
        |x, y| ((x + y / 19 * 11) % 22).abs_diff(11).pow(2) + (y % 19).abs_diff(9).pow(2) < 16,
    ];
    for (index, is_inked) in patterns.into_iter().enumerate() {
        let picture = RgbImage::from_fn(160, 160, |x, y| Rgb([if is_inked(x, y) { 40 } else { 230 }; 3]));
        assert_eq!(found(&picture).map(|overlay| overlay.lattice), None, "pattern {index}");
    }
}

#[test]
fn blank_and_tiny_pictures_have_no_grid() {
    for (width, height) in [(1, 1), (2, 2), (1, 300), (300, 3), (60, 60)] {
        assert_eq!(find_grid(&blank(width, height), |_| ()), Ok(None));
    }
}

#[test]
fn two_careless_taps_are_refined_against_the_lines_even_if_the_steps_are_miscounted() {
    for (is_pointy, to) in [(false, [128.0, 138.0]), (true, [190.0, 60.0])] {
        let drawing = Drawing { is_pointy, ..plain(9) };
        let ([x, y], [to_x, to_y]) = (drawing.centre_at([128.0, 112.0]), drawing.centre_at(to));
        let fitted = fit_grid(&pixels(&drawing.picture()), [[x + 2.0, y - 2.0], [to_x - 2.0, to_y + 1.0]], 1).unwrap();
        assert!(fitted.follows_lines);
        assert_fits(&drawing, &fitted.overlay);
    }
}

#[test]
fn with_no_lines_the_taps_alone_decide() {
    let fitted = fit_grid(&blank(100, 80), [[10.0, 10.0], [70.0, 10.0]], 3).unwrap();
    assert!(!fitted.follows_lines);
    assert_eq!(fitted.overlay.lattice.orientation, Orientation::Pointy);
    // Rows are 17.3 apart, so four fit. They hold five hexes and four by turns.
    let found = centres(&fitted.overlay);
    assert_eq!(found.len(), 18);
    for centre in [[10.0, 10.0], [90.0, 10.0], [20.0, 27.32], [80.0, 61.96]] {
        assert!(found.iter().any(|found| distance(*found, centre) < 0.01), "{centre:?}");
    }
}

#[test]
fn the_direction_between_two_taps_gives_the_orientation() {
    for (degrees, orientation) in
        (0..12).map(|step| 30 * step + 4).zip([Orientation::Pointy, Orientation::Flat].repeat(6))
    {
        let (south, east) = f64::from(degrees).to_radians().sin_cos();
        let lattice = Lattice::through([[0.0, 0.0], [80.0 * east, 80.0 * south]], 2).unwrap();
        assert_eq!((lattice.orientation, lattice.size().round()), (orientation, 40.0), "{degrees}");
    }
}

#[test]
fn two_points_and_a_distance_give_hexes_to_scale() {
    // 500 pixels are 60 miles, so a hex of 6 miles is 50.
    let lattice = Lattice::to_scale(Orientation::Flat, [[100.0, 100.0], [400.0, 500.0]], 60.0, 6.0).unwrap();
    for (hex, centre) in [(Hex(0, 0), [100.0, 100.0]), (Hex(0, 1), [100.0, 150.0]), (Hex(1, 0), [143.3, 125.0])] {
        assert!(distance(lattice.centre(hex), centre) < 0.01, "{hex:?}");
    }
}

#[test]
fn a_map_that_begins_with_a_low_column_gets_an_empty_one_before_it() {
    let lattice = Lattice { orientation: Orientation::Flat, spacing: [35.0, 40.0], origin: [55.0, 20.0] };
    let overlay = lattice.within([[0.0, 0.0], [75.0, 100.0]]).unwrap();
    assert_eq!(overlay.hexes, [Hex(1, 0), Hex(1, 1), Hex(2, 0), Hex(2, 1)]);
    assert_eq!(centres(&overlay), [[20.0, 40.0], [20.0, 80.0], [55.0, 20.0], [55.0, 60.0]]);
}

#[test]
fn a_grid_that_cannot_be_is_refused_with_its_cause() {
    let scaled = |distance, hex| Lattice::to_scale(Orientation::Flat, [[0.0, 0.0], [100.0, 0.0]], distance, hex);
    let over = |hex, side| scaled(100.0, hex)?.within([[0.0, 0.0], [side, side]]).map(drop);
    let tapped = |to, steps| fit_grid(&blank(20, 20), [[5.0, 5.0], to], steps).map(drop);
    for (result, cause) in [
        (scaled(0.0, 6.0).map(drop), "more than 0"),
        (scaled(f64::NAN, 6.0).map(drop), "more than 0"),
        (scaled(1e-300, 6.0).map(drop), "far larger"),
        (over(5.0, 2_000.0), "the limit is 40000"),
        (over(500.0, 100.0), "no hex of that size fits"),
        (over(50.0, f64::INFINITY), "far off the picture"),
        (tapped([5.0, 5.0], 1), "less than 4 pixels"),
        (tapped([15.0, 5.0], 0), "one step apart"),
        (tapped([25.0, 5.0], 1), "on the picture"),
    ] {
        let fault = result.unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}
