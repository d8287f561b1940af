//! Pointy-topped hexes. Plans give a column and a row, and odd rows sit half a hex to the right.

use rutter::cartography::{Atlas, Camera, labels};
use rutter::import::key;
use rutter::import::map_draft::Update;
use rutter::players::PlayersView;

use super::*;

/// Five columns and four rows of 12 km, with a tower in the fourth column of the second row.
fn plan(way: Value) -> Value {
    let mut plan = adventuring_plan(json!({"regions": [{}, {}]}));
    plan.as_object_mut().unwrap().remove("route");
    plan["map"] = json!({
        "scale": 12 * KM, "orientation": "pointy", "hexes": ["0*5", "0*5", "0*5", "0*4 1"],
        "places": [{"hex": [3, 1], "name": "Tower"}],
    });
    plan.as_object_mut().unwrap().extend(way.as_object().unwrap().clone());
    plan
}

fn open(way: Value) -> Trip {
    Trip::open(&plan(way).to_string())
}

fn map_of(trip: &Trip) -> Map {
    (*trip.now().setup.map.unwrap()).clone()
}

#[test]
fn a_plan_is_read_as_it_is_seen() {
    let trip = open(json!({"start": [2, 1]}));
    let map = map_of(&trip);
    assert_eq!(map.sides(), [5, 4]);
    assert_eq!([trip.hex(), map.places[0].hex].map(|hex| map.name_of(hex)), ["03.02", "04.02"]);
    assert_eq!(map.hexes.get(map.numbers().hex([5, 4])).region(), Some(NEXT));
}

#[test]
fn each_step_goes_the_way_that_it_is_called() {
    let steps = |start: [i16; 2]| {
        let trip = open(json!({"start": start}));
        let step = |way| format!("{way} {}", map_of(&trip).name_of(trip.now().step_to(way).unwrap()));
        Orientation::Pointy.directions().map(step).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(
        steps([2, 1]),
        "northeast 04.01, east 04.02, southeast 04.03, southwest 03.03, west 02.02, northwest 03.01"
    );
    assert_eq!(
        steps([2, 2]),
        "northeast 03.02, east 04.03, southeast 03.04, southwest 02.04, west 02.03, northwest 02.02"
    );

    let mut trip = open(json!({"start": [0, 0]}));
    assert!(trip.game.intend(Intent::Step(Direction::South)).unwrap_err().cause.contains("no side to the south"));
    trip.step(Direction::East).navigate(18).camp();
    assert_eq!(map_of(&trip).name_of(trip.hex()), "02.01");
}

#[test]
fn a_course_follows_pointy_neighbours() {
    // The last step is between neighbours only on pointy hexes, and the one that is refused only on flat ones.
    assert_eq!(open(json!({"course": [[0, 0], [0, 1], [1, 2]]})).miles_to_go(), (24 * KM) as f64 / MILE as f64);
    let refused = rutter::save::read(&plan(json!({"course": [[1, 0], [2, 1]]})).to_string(), rutter::dice::Seed(0));
    assert!(refused.is_err_and(|fault| fault.to_string().contains("course")));
}

#[test]
fn a_lost_party_goes_by_the_compass() {
    let course: Vec<_> = (0..4).map(|row| [0, row]).collect();
    let mut trip = open(json!({"course": course}));
    // Four hours at 6 km an hour is two hexes along the top row.
    trip.stray(Heading::East, 4);
    assert_eq!(map_of(&trip).name_of(trip.now().hex().unwrap()), "03.01");
    let ([east, north], _) = *rutter::play::track(&trip.game, &[]).walked.last().unwrap();
    assert!((east - 2_000_000).abs() < 100 && north.abs() < 100, "{east} {north}");
}

#[test]
fn the_players_see_the_six_hexes_around_them() {
    let map = PlayersView::of(open(json!({"start": [2, 1]})).game.sheet()).map.unwrap();
    let seen = map.hexes.iter().filter(|(_, cell)| cell.region().is_some());
    let mut seen: Vec<_> = seen.map(|(hex, _)| map.name_of(hex)).collect();
    seen.sort();
    assert_eq!(seen, ["02.02", "03.01", "03.02", "03.03", "04.01", "04.02", "04.03"]);
}

#[test]
fn columns_run_across_the_view_and_names_sit_below_their_places() {
    let atlas = Atlas::of(&open(json!({"start": [0, 0]})).state().setup, &Chart::default()).unwrap();
    // At one pixel to the unit, the centres span 468 by 270.
    let camera = Camera::opening_on(&atlas, Hex(0, 0), [1000.0, 600.0]);
    let name_at = |x: f64, y: f64| atlas.name_of(camera.hex_at([500.0 - 234.0 + x, 300.0 - 135.0 + y]));
    assert_eq!([name_at(0.0, 0.0), name_at(416.0, 0.0), name_at(52.0, 270.0)], ["01.01", "05.01", "01.04"]);
    let viewing = labels::Viewing { window: camera.window(&atlas.hexes), lettering: 22, markers: &[], picked: None };
    let [x, y] = labels::lay_out(&atlas, &[], viewing).names[0].patch.centre;
    assert!(x == 3 * 104 + 52 && y > 90, "{x} {y}");
}

#[test]
fn resizing_counts_columns_and_rows_as_they_are_seen() {
    let mut trip = open(json!({"start": [0, 0]}));
    assert_eq!(map_of(trip.on_map(MapEdit::Resize(4, 2))).sides(), [4, 2]);
    assert!(trip.game.enter(vec![Edit::OnMap(MapEdit::Resize(2, 4)).into()]).unwrap_err().cause.contains("04.02"));
}

#[test]
fn a_key_and_a_note_find_their_hexes_whichever_number_comes_first() {
    let key = key::read("Hex,Name\n0402,Well").unwrap().draft().unwrap();
    let mut trip = open(json!({"start": [0, 0]}));
    let map = map_of(&trip);
    assert_eq!(Update::of(&map, &key.map).added[0].hex, map.places[0].hex);

    let map = map_of(trip.on_map(MapEdit::RowFirst(true)).on_map(MapEdit::Renumber([1, 10])));
    assert_eq!(map.name_of(map.places[0].hex), "11.04");
    assert_eq!(map.passages("see 1104")[1].hex, Some(map.places[0].hex));
}
