//! Rumours, on a map and off it.

use proptest::prelude::*;
use rutter::cartography::Atlas;
use rutter::players::PlayersView;
use rutter::world::map::{Hex, Orientation, Place, PlaceKind};

use crate::support::*;

/// Ada gossips in the first hex of a map of 12-mile hexes, whose places are all hidden.
fn gossiping(places: &[(Hex, PlaceKind)]) -> Trip {
    let mut trip =
        exploring(five_a_plan(json!({"ada": {"activity": "gossip"}})), 12 * MILE, &["0 0 0 0 0 0"; 6], Hex(0, 0));
    for (number, &(hex, kind)) in (0..).zip(places) {
        let [name, text, notes] = ["name", "text", "notes"].map(|part| format!("SECRET {part}"));
        let place = Place { hex, number, kind: Some(kind), secret: true, name, text, notes, ..Place::default() };
        trip.on_map(MapEdit::Place(place));
    }
    trip
}

fn heard(trip: &Trip) -> String {
    let told = trip.game.sheet().told().iter();
    told.into_iter().find_map(|fact| if let Fact::Told(_, words) = fact { Some(words.clone()) } else { None }).unwrap()
}

fn marks(trip: &Trip) -> Vec<(Hex, String)> {
    let landmarks = Atlas::explored(&trip.game.sheet().state).unwrap().landmarks;
    landmarks
        .into_iter()
        .filter(|landmark| landmark.is_rumoured)
        .map(|landmark| (landmark.hex, landmark.name))
        .collect()
}

fn which(trip: &mut Trip, d100: u16) -> &mut Trip {
    let mut keys = trip.game.sheet().dice().map(|die| die.key).collect::<Vec<_>>().into_iter();
    trip.type_in(keys.find(|key| matches!(key.purpose, Purpose::Hearsay | Purpose::Falsehood)).unwrap(), d100)
}

#[test]
fn a_rumour_gives_a_kind_a_direction_and_a_rough_distance_and_is_marked_until_the_place_is_found() {
    let mut trip = gossiping(&[(Hex(0, 3), PlaceKind::Cave)]);
    trip.roll(ADA, SUCCESS);
    assert_eq!(heard(&trip), "There is said to be a cave about 35 miles to the south.");
    assert_eq!(marks(&trip), [(Hex(0, 3), "Rumoured cave".into())]);
    let cave = trip.game.sheet().state.setup.places_in(Some(Hex(0, 3))).next().unwrap().id();
    trip.enter_now(Act::Reveal(cave));
    assert_eq!(marks(&trip), []);
}

#[test]
fn a_job_of_the_gms_own_hears_a_rumour_under_5e() {
    let outcomes = json!([[], [], [{"does": "rumour"}], []]);
    let ask = json!({"id": "custom-1", "name": "Ask", "about": "", "approaches": [{"skill": "nature"}], "outcomes": outcomes});
    let plan = five_e_plan(json!({"house_rules": {"activities": [ask]}, "ada": {"activity": "custom-1"}}));
    let mut trip = exploring(plan, 12 * MILE, &["0*6"; 6], Hex(0, 0));
    let cave =
        Place { hex: Hex(0, 3), kind: Some(PlaceKind::Cave), secret: true, name: "Hole".into(), ..Place::default() };
    trip.on_map(MapEdit::Place(cave));
    trip.roll(ADA, 20);
    assert_eq!(marks(&trip), [(Hex(0, 3), "Rumoured cave".into())]);
}

#[test]
fn a_rumour_on_pointy_hexes_goes_by_the_compass() {
    let plan = five_a_plan(json!({"ada": {"activity": "gossip"}}));
    let mut trip = exploring_on(Orientation::Pointy, plan, 12 * MILE, &["0*6"; 6], Hex(0, 0));
    // The fourth hex of the top row.
    let hex = trip.state().setup.map.unwrap().numbers().hex([4, 1]);
    trip.on_map(MapEdit::Place(Place {
        hex,
        kind: Some(PlaceKind::Cave),
        secret: true,
        name: "Den".into(),
        ..Place::default()
    }));
    assert_eq!(heard(trip.roll(ADA, SUCCESS)), "There is said to be a cave about 35 miles to the east.");
}

#[test]
fn a_place_twice_as_far_is_a_quarter_as_likely() {
    let mut trip = gossiping(&[(Hex(0, 4), PlaceKind::Ruin), (Hex(0, 2), PlaceKind::Cave)]);
    trip.roll(ADA, SUCCESS);
    assert_eq!([80, 81].map(|d100| marks(which(&mut trip, d100))[0].0), [Hex(0, 2), Hex(0, 4)]);
}

#[test]
fn a_false_rumour_marks_an_empty_hex_and_looks_the_same() {
    let mut trip = gossiping(&[(Hex(0, 3), PlaceKind::Cave)]);
    trip.roll(ADA, FUMBLE);
    let [(hex, name)] = &marks(&trip)[..] else { panic!() };
    assert!(*hex != Hex(0, 3) && Hex(0, 0).steps_to(*hex) == 3 && name == "Rumoured cave");
    assert!(heard(&trip).starts_with("There is said to be a cave about"));
}

#[test]
fn the_gms_own_words_take_its_place_and_mark_nothing() {
    let mut trip = gossiping(&[(Hex(0, 3), PlaceKind::Cave)]);
    trip.roll(ADA, SUCCESS).answer(Purpose::Rumour.of(ADA), Answer::Text("The duke is ill.".into()));
    assert_eq!((heard(&trip), marks(&trip)), ("The duke is ill.".into(), vec![]));
}

#[test]
fn with_no_map_it_comes_from_the_list() {
    let mut trip = five_a(json!({"ada": {"activity": "gossip"}}));
    trip.roll(ADA, SUCCESS);
    assert!(super::library().rumours.iter().any(|rumour| rumour.is_true && rumour.text == heard(&trip)));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_rumour_tells_anything_of_a_place_but_its_kind(
        places in prop::collection::vec((0..6i16, 0..6i16, prop::sample::select(PlaceKind::ALL)), 1..40),
        natural in prop::sample::select(&[FUMBLE, SUCCESS, CRITICAL][..]),
        d100 in 1..=100u16,
    ) {
        let mut trip = gossiping(&places.into_iter().map(|(column, row, kind)| (Hex(column, row), kind)).collect::<Vec<_>>());
        which(trip.roll(ADA, natural), d100);
        let words = heard(&trip);
        let theirs = serde_json::to_string(&PlayersView::to_keep(&trip.camp_with_app_dice().game).unwrap()).unwrap();
        prop_assert!(theirs.contains(&words) && !theirs.contains("SECRET") && !theirs.contains("false rumour"));
    }
}
