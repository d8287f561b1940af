//! Names on a map can be read.

use rutter::map::labels::{legible, region_names};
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
            is_secret: false,
        })
        .into();
    let window = Window { first: Hex(0, 0), last: Hex(4, 2), detailed: true };
    let names =
        |lettering| legible(&atlas, &[], window, lettering).into_iter().map(|label| label.name).collect::<Vec<_>>();
    // They are 180 apart, and together reach 7 letters towards each other.
    assert_eq!(names(22), ["Ten letter", "Four"]);
    assert_eq!(names(60), ["Ten letter"]);
}
