//! Lost on a map: where the party is, where it believes it is, and how it gets back.

use rutter::play::{footprints, track};
use rutter::save;

use super::*;
use crate::support::Heading::{East, North, South, West};

/// Camps lost, 12 km north of Home.
fn lost_north_of_home() -> Trip {
    let mut trip = to_the_lost_city(&outward());
    trip.enter(Order::StopAfter(Some(120))).stray(North, 2).camp();
    trip
}

/// Camps lost 24 km south of Home, on the downs. It believes that it has come 60 km, into the wood and past the hut.
fn lost_south_of_home() -> Trip {
    let mut trip = to_the_lost_city(&outward());
    trip.stray(South, 4).stray(North, 3).stray(South, 3).camp();
    trip
}

#[test]
fn the_players_see_only_what_the_party_has_seen_drawn_where_it_believes_it_was() {
    let mut trip = lost_south_of_home();
    assert_at(point(&trip.state()), [COLUMN, 3.5 + 2.4]);
    assert_eq!(trip.state().progress.believed_hex(), Some(Hex(7, 3)));
    // What it has seen while lost is told by its look alone.
    let regions = ["Downs", ""].map(|name| (name.to_owned(), Terrain::RollingGrasslands));
    assert_eq!((trip.places_shown(), trip.players_map().regions), (vec!["Home".into()], regions.into()));
    assert!(trip.hexes_shown().contains(&Hex(7, 3)) && !trip.hexes_shown().contains(&Hex(1, 6)));

    trip.enter(Order::StopAfter(Some(1))).navigate(20).camp();
    assert!(!trip.hexes_shown().contains(&Hex(7, 3)) && trip.hexes_shown().contains(&Hex(1, 6)));
}

#[test]
fn what_is_read_aloud_is_of_the_ground_on_the_players_screen() {
    let trip = lost_south_of_home();
    assert_eq!(trip.state().progress.believed_hex(), Some(Hex(7, 3)));
    let aloud = rutter::words::aloud::Aloud::of(trip.game.journey(), trip.game.sheet(), &phrases());
    let dawn = aloud.words(Occasion::Dawn).unwrap();
    assert_eq!(PlayersView::of(trip.game.sheet()).look, Terrain::RollingGrasslands);
    assert!(phrases()["dawn/rolling-grasslands"].iter().any(|line| dawn.contains(line)), "{dawn}");
}

#[test]
fn on_like_ground_the_players_map_does_not_tell_that_they_are_lost() {
    let start =
        || mapped(adventuring_plan(json!({})), 12 * KM, &["0*9"; 14], &Vec::from_iter((6..13).map(|row| Hex(4, row))));
    let drawn = |trip: &Trip| {
        let map = trip.players_map();
        Vec::from_iter(map.hexes.iter().map(|(hex, cell)| (hex, map.look(cell), cell.in_region(None))))
    };
    assert_eq!(drawn(start().stray(North, 5).stray(North, 5).camp()), drawn(start().navigate(20).camp()));
}

#[test]
fn a_route_there_and_back_is_not_cut_short() {
    let back = outward().into_iter().rev().skip(1);
    let mut trip = to_the_lost_city(&outward().into_iter().chain(back).collect::<Vec<_>>());
    trip.stray(West, 1).navigate(20).camp();
    // Of its 60 km, 6 take it west of Home and 6 bring it back.
    assert!((trip.distance() - 48.0).abs() < 0.01, "{}", trip.distance());
    assert!(!trip.happened(Event::Arrived));
}

#[test]
fn the_way_back_to_the_route_goes_round_the_sea() {
    let plan = adventuring_plan(json!({"regions": [{}, {"type": "restless-sea"}]}));
    let mut trip = mapped(plan, 12 * KM, &["0 0 0", "0 1 0", "0 1 0", "0 1 0", "0 1 0"], &south_to(4));
    trip.stray(East, 3).stray(South, 4);
    assert_eq!(trip.now().hex(), Some(Hex(2, 2)));
    trip.navigate(20).camp().navigate(20).camp().camp_with_app_dice();
    let trodden = trip.state().progress.chart.trodden.clone();
    assert!(trodden.contains(&Hex(1, 0)) && (1..5).all(|row| !trodden.contains(&Hex(1, row))), "{trodden:?}");
}

#[test]
fn a_route_chosen_while_lost_starts_from_where_the_party_truly_is() {
    let mut trip = lost_north_of_home();
    trip.make_for(SOUTHBY).navigate(20);
    // Southby is 50 km south of Home, so 62 km off.
    let first_day = trip.walked_today();
    let walked = first_day + trip.camp().navigate(20).walked_today();
    assert!((walked - 62 * KM).abs() < KM / 100, "{walked}");
    assert!(trip.camp().happened(Event::Arrived) && trip.hex() == SOUTHBY);
}

#[test]
fn a_route_there_and_back_that_is_chosen_while_lost_keeps_its_far_end() {
    let mut trip = lost_north_of_home();
    let hexes = [2, 3, 4, 5, 4, 3, 2].map(|column| Hex(column, 3)).into();
    trip.intend(Intent::Follow(Course { hexes, waypoints: vec![3] })).navigate(20).camp();
    assert!(trip.state().progress.chart.trodden.contains(&Hex(5, 3)));
}

#[test]
fn turning_back_after_such_a_route_leads_home_and_the_old_track_stays_put() {
    let mut trip = lost_north_of_home();
    trip.make_for(SOUTHBY).enter(Order::StopAfter(Some(420))).navigate(20).camp();
    let earlier = footprints(trip.game.journey(), 2).unwrap();
    assert_eq!(track(&trip.game, &earlier).walked[1], ([866_025, -2_300_000], true), "1.2 hexes north of Home");
    // 42 km from 12 km north of Home is 30 km south of it.
    trip.intend(Intent::Turn { homeward: true }).navigate(20);
    assert!((trip.walked_today() - 30 * KM).abs() < KM / 100);
    assert!(trip.camp().happened(Event::Arrived) && trip.hex() == TOWN);
}

#[test]
fn a_place_that_it_already_knew_puts_it_right() {
    let mut trip = to_the_lost_city(&outward());
    trip.stray(South, 5).stray(North, 5);
    // 30 km south and 25 back bring it to the edge of Home's hex.
    assert_eq!((trip.now().is_lost(), trip.now().hex(), trip.walked_today()), (false, Some(TOWN), 60 * KM));
}

#[test]
fn a_party_that_finds_the_way_beside_its_new_destination_walks_straight_there() {
    let mut trip = to_the_lost_city(&outward());
    trip.stray(South, 6).stray(South, 6).camp();
    assert_eq!((trip.hex(), trip.state().progress.believed_hex()), (Hex(1, 9), Some(Hex(7, 3))));
    assert_eq!(trip.make_for(SOUTHBY).navigate(20).walked_today(), 10 * KM);
    assert!(trip.camp().happened(Event::Arrived) && trip.hex() == SOUTHBY);
}

#[test]
fn a_change_of_scale_leaves_a_party_that_is_off_its_route_where_it_is() {
    let mut trip = lost_south_of_home();
    let before = trip.now().progress.position;
    assert_eq!(trip.on_map(MapEdit::Scale(3 * KM)).now().progress.position, before);
}

#[test]
fn a_lost_party_keeps_the_stops_that_it_has_not_truly_reached() {
    let mut trip = to_the_lost_city(&outward());
    trip.intend(Intent::Follow(Course { hexes: outward(), waypoints: vec![3] }));
    trip.stray(North, 6).stray(North, 6).camp();
    let ahead = rutter::rules::travel::course_ahead(&trip.now()).unwrap();
    assert_eq!(ahead.waypoints.iter().map(|stop| ahead.hexes[*stop]).collect::<Vec<_>>(), [Hex(4, 3)]);
    assert!(trip.navigate(20).camp().state().progress.chart.trodden.contains(&Hex(4, 3)));
}

#[test]
fn the_edge_of_the_map_stops_a_lost_party() {
    let mut trip = to_the_lost_city(&outward());
    assert_eq!(trip.stray(North, 6).stray(North, 6).camp().hex(), Hex(1, 0));
}

#[test]
fn turning_back_while_lost_leaves_the_players_marker_where_it_was() {
    let mut trip = lost_south_of_home();
    let marker = |trip: &Trip| PlayersView::of(trip.game.sheet()).marker.unwrap();
    let before = marker(&trip);
    assert_eq!(marker(trip.intend(Intent::Turn { homeward: true })), before);
    // It believes that it walks 30 of the 60 km back.
    trip.enter(Order::StopAfter(Some(300))).stray(South, 5).camp();
    assert_eq!(trip.state().progress.believed_hex(), Some(Hex(4, 3)));
}

/// The released program wrote this file, from the plan of [`to_the_lost_city`].
#[test]
fn a_lost_party_of_format_1_stands_where_it_stood() {
    let file = include_str!("../../fixtures/format-1/lost.json");
    let (trip, written) = (Trip::open(file), serde_json::from_str::<Value>(file).unwrap());
    let facts = written["days"].as_array().unwrap().iter().flat_map(|day| day["facts"].as_array().unwrap());
    let stood = &facts.filter_map(|fact| fact.get("travelled")).next_back().unwrap()["to"];
    let number = |value: &Value| value.as_f64().unwrap() / (10 * KM) as f64;
    assert_eq!((&written["format"], &stood["leg"]), (&json!(1), &json!(0)));
    let (steps, [east, north]) = (number(&stood["along"]), [0, 1].map(|axis| number(&stood["astray"][axis])));
    let [x, y] = between(outward()[steps as usize].centre(), outward()[steps as usize + 1].centre(), steps.fract());
    assert!(trip.state().is_lost());
    assert_at(point(&trip.state()), [x + east, y - north]);
    assert_at(point(&trip.now()), [x + east, y - north]);
    assert_eq!(Trip::open(&save::export(trip.game.journey()).unwrap()).state(), trip.state());
}

#[test]
fn a_lost_party_that_is_sent_on_from_its_routes_end_keeps_its_stops() {
    let mut trip = to_the_lost_city(&outward());
    trip.intend(Intent::Follow(Course { hexes: outward(), waypoints: vec![3] }));
    trip.stray(North, 6).stray(North, 6).camp();
    let longer = setting_out(&trip.now(), true).then(&vec![Hex(12, 3), Hex(13, 3)].into());
    trip.intend(Intent::Follow(longer)).navigate(20).camp();
    assert!(trip.state().progress.chart.trodden.contains(&Hex(4, 3)));
    assert_eq!(trip.state().progress.destination(), Some(Hex(13, 3)));
}
