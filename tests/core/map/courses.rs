//! A course over a map becomes legs, and the party moves along it.

use proptest::prelude::*;
use rutter::cartography::routes::setting_out;
use rutter::save;

use super::*;

fn legs(trip: &Trip) -> Vec<(u16, i64, bool, bool)> {
    rutter::view::route::as_legs(&trip.state())
        .0
        .legs
        .iter()
        .map(|leg| (leg.region.0, leg.length / MILE, leg.road, leg.difficult))
        .collect()
}

#[test]
fn borders_fall_half_way_between_centres_and_a_road_needs_both_hexes() {
    let trip = five_a_on(&["0r 0r 0 1d 1"], &east_to(4));
    assert_eq!(legs(&trip), [(0, 12, true, false), (0, 18, false, false), (1, 12, false, true), (1, 6, false, false)]);
}

#[test]
fn open_roads_are_roads_without_painting_one() {
    let plan = five_a_plan(json!({"region": {"type": "open-roads"}}));
    assert_eq!(legs(&mapped(plan, 3 * MILE, &["0*3"], &east_to(2))), [(0, 6, true, false)]);
}

#[test]
fn the_party_moves_from_hex_to_hex_and_arrives() {
    let mut trip = five_a_on(&["0r*5"], &east_to(4));
    // 16, 32 and 48 miles, over centres 12 miles apart.
    assert_eq!([(); 3].map(|()| trip.camp().hex()), [Hex(1, 0), Hex(3, 0), Hex(4, 0)]);
    assert!(trip.happened(Event::Arrived));
}

#[test]
fn painting_under_the_route_changes_its_legs_and_leaves_the_party_in_place() {
    let mut trip = five_a_on(&["0r*5"], &east_to(4));
    trip.camp().paint(Brush::Region(Some(NEXT)), &[Hex(0, 0), Hex(3, 0)]);
    // The first step has been walked, which makes it a known route and a leg of its own.
    let lengths: Vec<_> = legs(&trip).into_iter().map(|(region, miles, ..)| (region, miles)).collect();
    assert_eq!(lengths, [(1, 6), (0, 6), (0, 18), (1, 12), (0, 6)]);
    assert_eq!(trip.miles_to_go(), 32.0);
    assert_eq!(trip.on_map(MapEdit::Scale(3 * MILE)).miles_to_go(), 8.0);
}

#[test]
fn travelled_hexes_become_a_known_route() {
    let mut trip = five_a_on(&["0*3", "0*3"], &east_to(1));
    let edge = |trip: &Trip| trip.odds(Activity::Pathfinding).edge;
    assert_eq!(edge(&trip), Edge::Normal);
    trip.camp_for(3);
    assert_eq!(edge(trip.clone().follow(&[Hex(1, 0), Hex(2, 0)])), Edge::Normal);
    assert_eq!(edge(trip.follow(&[Hex(1, 0), Hex(0, 0)])), Edge::Advantage);
}

#[test]
fn going_hex_by_hex_uses_the_rest_of_the_day() {
    let mut trip = five_a_on(&["0r*2 0r 0x", "0r 0x 0r 0r"], &east_to(1));
    trip.step(Direction::Southeast);
    assert!(trip.game.intend(Intent::Step(Direction::South)).unwrap_err().cause.contains("impassable"));
    trip.step(Direction::Northeast);
    // 16 miles make one step of 12, and leave 8 of the next.
    assert_eq!(trip.camp().miles_to_go(), 8.0);
}

#[test]
fn a_party_that_ends_the_day_in_a_havens_hex_sleeps_there() {
    let mut trip = five_a_on(&["0r*5"], &east_to(4));
    trip.on_map(MapEdit::Place(Place { hex: Hex(3, 0), name: "Inn".into(), haven: true, ..Place::default() }));
    assert_eq!([(); 3].map(|()| trip.camp().happened(Event::Haven)), [false, true, false]);
}

#[test]
fn a_scout_reveals_the_nearest_real_neighbour() {
    let (far, last) = (RegionId(2), RegionId(3));
    // Far is nearer than Next, but does not touch the party's region. Last does, and is the nearest that does.
    let mut trip = five_a_on(&["0*5 1", ". . 3 . . .", "2 . . . . ."], &east_to(1));
    trip.assign(ADA, &[Activity::Scout]).roll(ADA, SUCCESS).camp();
    assert_eq!([NEXT, far, last].map(|region| trip.stat(Stat::Revealed.at(region))), [0, 0, 1]);
}

#[test]
fn removing_the_map_keeps_the_legs() {
    let mut trip = five_a_on(&["0r*5"], &east_to(4));
    let removal = rutter::view::map::replace(&trip.camp().now(), None);
    trip.game.enter(removal).unwrap();
    assert_eq!(trip.camp().miles_to_go(), 16.0);
}

#[test]
fn both_samples_come_with_a_map() {
    for sample in [Ruleset::FiveA.profile().sample, Ruleset::Adventuring.profile().sample] {
        let mut trip = Trip::open(sample);
        trip.game.play_automatically(200).unwrap();
        assert_eq!(trip.hex(), trip.state().progress.destination().unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_turns_leave_a_journey_that_exports_and_reopens(
        can_be_lost: bool,
        cells in proptest::collection::vec("[0-3][rdx]?", 25),
        days in proptest::collection::vec((0..5_i16, 0..5_i16, 0..4), 1..7),
    ) {
        let rows: Vec<_> = cells.chunks(5).map(|row| row.join(" ")).collect();
        let mut trip = if can_be_lost { adventuring_on(&rows, &east_to(4)) } else { five_a_on(&rows, &east_to(4)) };
        for (column, row, action) in days {
            let (before, target) = (trip.hex(), Hex(column, row));
            let course: Vec<_> = setting_out(&trip.state(), false).hexes[0].line_to(target).collect();
            let fits = course.len() > 1 && course.iter().all(|hex| (0..5).contains(&hex.1));
            let road = Region { name: "Road".into(), kind: Terrain::OpenRoads.into(), ..Region::default() };
            match action {
                0 => trip.intend(Intent::Turn { homeward: true }),
                1 => trip.enter(Edit::Region(NEXT, road)),
                _ if fits => trip.follow(&course),
                _ => &mut trip,
            };
            let after = trip.game.sheet().morning.hex().unwrap();
            prop_assert!(after.steps_to(before) <= 1, "{before:?} to {after:?}");
            trip.camp_with_app_dice();
            prop_assert_eq!(trip.state().validate(), Ok(()));
        }
        prop_assert_eq!(Trip::open(&save::export(trip.game.journey()).unwrap()).state(), trip.state());
    }
}

#[test]
fn a_wall_painted_across_the_route_ahead_is_pointed_out() {
    let mut trip = five_a_on(&["0r*9"], &east_to(8));
    let warnings = |trip: &Trip| rutter::words::warnings(trip.game.sheet()).concat();
    trip.set(Stat::Supply, 10);
    // Two days make 32 miles, which is in the fourth hex.
    assert_eq!(warnings(trip.camp_for(2).paint(Brush::Mark(HexMark::Impassable, true), &[Hex(1, 0)])), "");
    let ahead = warnings(trip.paint(Brush::Mark(HexMark::Impassable, true), &[Hex(6, 0)]));
    assert!(ahead.starts_with("Hex 07.01 bars the route ahead"), "{ahead}");
}
