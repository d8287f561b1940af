//! Names on a map can be read.

use proptest::prelude::*;
use rutter::cartography::drawing::{Spot, spot};
use rutter::cartography::labels::{Layout, Viewing, lay_out, region_names};
use rutter::cartography::{Atlas, Camera, Landmark, Window, network};

use super::*;

fn atlas(rows: &[&str]) -> Atlas {
    Atlas::of(&five_a_on(rows, &east_to(1)).state().setup, &Chart::default()).unwrap()
}

#[test]
fn a_region_is_named_in_its_middle_unless_a_road_runs_there() {
    assert_eq!(region_names(&atlas(&["0*5"; 7])), [(Hex(2, 3), "Home".into())]);
    let crossed = atlas(&["0*5", "0*5", "0*5", "0r*5", "0*5", "0*5", "0*5"]);
    assert_eq!(region_names(&crossed), [(Hex(2, 2), "Home".into())]);
}

fn landmark(hex: Hex, name: &str) -> Landmark {
    let (name, text) = (name.into(), String::new());
    Landmark { hex, name, haven: false, kind: None, text, is_rumoured: false, is_secret: false, is_slight: false }
}

/// The whole map. `nearness` counts how many of detailed, roomy and close it is.
fn viewing(atlas: &Atlas, nearness: u8, lettering: i32) -> Viewing<'static> {
    let last = Hex(atlas.hexes.columns() as i16 - 1, atlas.hexes.rows() as i16 - 1);
    let window = Window { first: Hex(0, 0), last, detailed: nearness > 0, roomy: nearness > 1, close: nearness > 2 };
    Viewing { window, lettering, markers: &[], picked: None }
}

fn names(layout: &Layout) -> Vec<String> {
    layout.names.iter().map(|name| name.lines.join("/")).collect()
}

#[test]
fn a_name_moves_to_another_side_before_it_gives_way() {
    let mut atlas = atlas(&["0*5"; 3]);
    atlas.landmarks = vec![landmark(Hex(0, 0), "Ten letter"), landmark(Hex(2, 0), "Four")];
    let is_below = |lettering| {
        let layout = lay_out(&atlas, &[], viewing(&atlas, 1, lettering));
        layout.names.iter().map(|name| name.patch.centre[1] > 0).collect::<Vec<_>>()
    };
    // They are 180 apart, and together reach over 4 letters towards each other.
    assert_eq!([is_below(22), is_below(60)], [[true, true], [true, false]]);
}

#[test]
fn a_long_name_takes_two_lines_and_no_more() {
    let mut atlas = atlas(&["0*9"; 3]);
    let written = ["The Tower of the Seven Winds", "A door in the hillside that opens only to a song", &"ß".repeat(20)];
    atlas.landmarks = (0..).step_by(4).zip(written).map(|(column, name)| landmark(Hex(column, 1), name)).collect();
    let broken = ["The Tower of the/Seven Winds", "A door in the/hillside that…", &format!("{}/ßß", "ß".repeat(18))];
    assert_eq!(names(&lay_out(&atlas, &[], viewing(&atlas, 3, 15))), broken);
}

#[test]
fn the_places_of_one_hex_stand_side_by_side_and_clear_of_the_party() {
    let mut atlas = atlas(&["0*5"; 3]);
    atlas.landmarks = ["Well", "Abbey"].map(|name| landmark(Hex(0, 0), name)).into();
    let placed = |markers: &[Spot]| {
        let layout = lay_out(&atlas, &[], Viewing { markers, ..viewing(&atlas, 1, 20) });
        assert_eq!(names(&layout), ["Abbey", "Well"]);
        layout.badges.iter().map(|badge| (badge.patch.centre, badge.landmark)).collect::<Vec<_>>()
    };
    // A badge is 1.5 letters across, and a marker 2.5.
    assert_eq!(placed(&[]), [([-15, 0], 1), ([15, 0], 0)]);
    assert_eq!(placed(&[[0, 0]]), [([-15, -40], 1), ([15, -40], 0)]);
}

#[test]
fn a_crowded_map_shows_more_at_each_zoom_and_the_picked_hex_at_any() {
    let mut atlas = atlas(&["0*12"; 12]);
    let place = |hex| match hex {
        Hex(2, 2) => Landmark { haven: true, is_secret: true, ..landmark(hex, "Town") },
        Hex(4, 8) => landmark(hex, "Well"),
        Hex(8, 4) => Landmark { is_secret: true, ..landmark(hex, "Crypt") },
        _ => Landmark { is_secret: true, is_slight: true, ..landmark(hex, "Stone") },
    };
    atlas.landmarks = atlas.hexes.iter().map(|(hex, _)| place(hex)).collect();
    let shown = |nearness| {
        let layout = lay_out(&atlas, &[], viewing(&atlas, nearness, 15));
        (layout.badges.len(), layout.names.len(), layout.pips.len(), layout.leaves_some_unmarked)
    };
    assert_eq!([0, 1, 2, 3].map(shown), [(2, 2, 0, true), (3, 2, 0, true), (3, 3, 141, true), (144, 144, 0, false)]);
    let picking = Viewing { picked: Some(Hex(6, 6)), ..viewing(&atlas, 0, 15) };
    assert_eq!(names(&lay_out(&atlas, &[], picking)), ["Town", "Well", "Stone"]);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn nothing_that_is_written_overlaps(
        places in prop::collection::vec((0..12_i16, 0..12_i16, "[a-zA-Z ]{1,40}", any::<[bool; 3]>()), 1..150),
        orientation in prop::sample::select(Orientation::ALL),
        magnify in 0.3..5.0_f64,
    ) {
        let mut atlas = Atlas { orientation, ..atlas(&["0*6 1*6"; 12]) };
        let place = |(column, row, name, [haven, is_secret, is_slight]): (i16, i16, String, [bool; 3])| {
            Landmark { haven, is_secret, is_slight, ..landmark(Hex(column, row), &name) }
        };
        atlas.landmarks = places.into_iter().map(place).collect();
        let camera = Camera::showing_all(&atlas, Hex(0, 0), [600.0, 600.0]).zoomed(magnify);
        let (window, lettering) = (camera.window(&atlas.hexes), camera.lettering());
        let viewing = Viewing { window, lettering, markers: &[spot(Hex(5, 5))], picked: Some(Hex(6, 6)) };
        let layout = lay_out(&atlas, &region_names(&atlas), viewing);
        let written = layout.names.iter().map(|name| name.patch).chain(layout.badges.iter().map(|badge| badge.patch));
        let spans = |axis: usize, patch: rutter::cartography::labels::Patch| {
            (patch.centre[axis] - patch.reach[axis], patch.centre[axis] + patch.reach[axis])
        };
        let boxes: Vec<_> = written.map(|patch| [spans(0, patch), spans(1, patch)]).collect();
        for (nth, one) in boxes.iter().enumerate() {
            for other in &boxes[..nth] {
                let is_apart = |axis: usize| one[axis].1 <= other[axis].0 || other[axis].1 <= one[axis].0;
                prop_assert!(is_apart(0) || is_apart(1), "{one:?} and {other:?}");
            }
        }
    }
}

#[test]
fn a_road_along_a_zigzag_of_hexes_runs_straight() {
    let atlas = atlas(&["0r*7"]);
    let window = Window { first: Hex(2, 0), last: Hex(4, 0), ..viewing(&atlas, 1, 15).window };
    let path = network(&atlas.hexes, window, HexMark::Road);
    let numbers: Vec<i32> = path.split(['M', 'Q', ' ']).filter_map(|number| number.parse().ok()).collect();
    // The centres are at 0 and 52 by turns. Each of the three curves has three points.
    assert_eq!(numbers.iter().skip(1).step_by(2).collect::<Vec<_>>(), [&26; 9]);
}
