//! Names on a map can be read.

use rutter::map::labels::{badges, leaves_some_unmarked, legible, region_names};
use rutter::map::{Atlas, Landmark, Window};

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

#[test]
fn a_name_gives_way_only_when_the_lettering_makes_it_overlap() {
    let mut atlas = atlas(&["0*5"; 3]);
    atlas.landmarks = [(0, "Ten letter"), (2, "Four")]
        .map(|(column, name)| Landmark {
            hex: Hex(column, 0),
            name: name.into(),
            haven: true,
            kind: None,
            text: String::new(),
            is_rumoured: false,
            is_secret: false,
        })
        .into();
    let window = Window { first: Hex(0, 0), last: Hex(4, 2), detailed: true, roomy: false };
    let names = |lettering| {
        legible(&atlas, &[], window, lettering, &[]).into_iter().map(|label| label.name).collect::<Vec<_>>()
    };
    // They are 180 apart, and together reach 7 letters towards each other.
    assert_eq!(names(22), ["Ten letter", "Four"]);
    assert_eq!(names(60), ["Ten letter"]);
}

#[test]
fn the_places_of_one_hex_stand_side_by_side_and_clear_of_the_party() {
    let mut atlas = atlas(&["0*5"; 3]);
    let landmark = |name: &str| Landmark {
        hex: Hex(0, 0),
        name: name.into(),
        haven: false,
        kind: None,
        text: String::new(),
        is_rumoured: false,
        is_secret: false,
    };
    atlas.landmarks = ["Well", "Abbey"].map(landmark).into();
    let window = Window { first: Hex(0, 0), last: Hex(4, 2), detailed: true, roomy: false };
    let placed = |markers| badges(&atlas, window, 20, markers).into_iter().map(|(at, place)| (at, place.name.as_str()));
    // Badges are 1.9 letters apart, and keep 2 letters from a marker.
    assert!(placed(&[]).eq([([-19, 0], "Abbey"), ([19, 0], "Well")]));
    assert!(placed(&[[0, 0]]).eq([([-19, -40], "Abbey"), ([19, -40], "Well")]));
}

#[test]
fn in_a_crowd_secret_places_wait_for_a_closer_look() {
    let mut atlas = atlas(&["0*12"; 12]);
    let landmark = |hex| Landmark {
        hex,
        name: "Stone".into(),
        haven: hex == Hex(11, 11),
        kind: None,
        text: String::new(),
        is_rumoured: false,
        is_secret: hex != Hex(0, 0),
    };
    atlas.landmarks = atlas.hexes.iter().map(|(hex, _)| landmark(hex)).collect();
    let marked = |last| badges(&atlas, Window { first: Hex(0, 0), last, detailed: true, roomy: false }, 22, &[]).len();
    assert_eq!([Hex(11, 11), Hex(4, 4)].map(marked), [2, 25]);
    let hides = |last, roomy| leaves_some_unmarked(&atlas, Window { first: Hex(0, 0), last, detailed: true, roomy });
    assert_eq!([hides(Hex(11, 11), false), hides(Hex(4, 4), false), hides(Hex(11, 11), true)], [true, false, false]);
}
