//! Going hex by hex, with no destination.

use rutter::world::map::Direction::{North, South, Southeast};

use super::*;

#[test]
fn a_step_takes_its_time_and_one_that_outlasts_a_5a_day_goes_on_tomorrow() {
    let mut trip = five_a_explorer(json!({}));
    assert_eq!([(); 3].map(|()| trip.step(South).hours_left() / HOUR), [5, 2, 0]);
    assert_at(point(&trip.camp().state()), [0.0, 16.0 / 6.0]);
    assert_eq!(
        (trip.go_on().now().hex(), trip.walked_today(), trip.hours_left()),
        (Some(Hex(0, 3)), 2 * MILE, 7 * HOUR)
    );
    assert!(!trip.camp().happened(Event::Arrived) && !trip.state().has_arrived());
}

#[test]
fn a_step_that_outlasts_an_adventuring_day_goes_on_tomorrow() {
    let mut trip = adventuring_explorer(json!({}));
    assert_eq!(trip.missing(), []);
    trip.step(South).navigate(18);
    assert_eq!([(); 2].map(|()| trip.step(South).hours_left() / HOUR), [2, 0]);
    // 60 km is two hexes and a half.
    assert_at(point(&trip.camp().state()), [4.0 * COLUMN, 6.5]);
    assert_eq!((trip.navigate(18).now().hex(), trip.hours_left()), (Some(Hex(4, 7)), 8 * HOUR));
}

#[test]
fn a_roll_is_asked_for_when_the_ground_needs_it() {
    let plan = five_a_plan(json!({"ada": {"activity": "pathfinding"}}));
    let mut trip = exploring(plan, 2 * MILE, &["0r", "0r", "0", "0"], Hex(0, 0));
    assert_eq!(trip.step(South).missing(), []);
    let [key] = trip.step(South).missing()[..] else { panic!("{:?}", trip.missing()) };
    // An hour by road, and two more for each hex at half progress. The one roll serves the day.
    trip.type_in(key, SUCCESS).step(South);
    assert_eq!((trip.missing(), trip.hours_left(), trip.now().hex()), (vec![], 3 * HOUR, Some(Hex(0, 3))));
}

#[test]
fn a_lost_explorer_believes_in_its_step_and_stops_where_it_truly_is_on_finding_the_way() {
    let mut trip = adventuring_explorer(json!({}));
    let now = trip.step(South).stray(Heading::North, 4).now();
    assert_eq!((now.hex(), now.progress.believed_hex()), (Some(Hex(4, 3)), Some(Hex(4, 5))));
    let now = trip.step(South).navigate(18).now();
    assert_eq!((now.hex(), now.is_lost(), trip.hours_left()), (Some(Hex(4, 3)), false, 6 * HOUR));
}

#[test]
fn the_gm_can_leave_a_route_at_any_hour_and_take_another() {
    let mut trip = going_south(json!({}));
    trip.enter(Order::HaltAt(3 * HOUR)).go_on().game.intend(Intent::Step(Southeast)).unwrap();
    assert_eq!((trip.now().hex(), trip.hours_left()), (Some(Hex(1, 1)), 2 * HOUR));
    assert_at(point(&trip.make_for(Hex(1, 5)).camp().state()), [COLUMN, 1.5 + 4.0 / 6.0]);
    assert!(trip.state().has_a_destination());
}

#[test]
fn a_step_is_refused_where_the_party_cannot_go() {
    let plan = || five_a_plan(json!({"regions": [{}, {"type": "restless-sea"}]}));
    let refusal = |below: &str, direction| {
        exploring(plan(), MILE, &["0", below], Hex(0, 0)).game.intend(Intent::Step(direction)).unwrap_err().cause
    };
    assert!(refusal("0", North).contains("edge of the map"));
    for (below, why) in [("0x", "impassable"), (".", "blank"), ("1", "no vessel")] {
        assert!(refusal(below, South).contains(why));
    }
}

#[test]
fn a_party_that_has_arrived_can_explore_and_then_set_out_again() {
    let mut trip = mapped(five_a_plan(json!({})), 6 * MILE, &["0r"; 6], &south_to(1));
    assert!(trip.camp().state().has_arrived());
    assert!(!trip.step(South).camp().state().has_arrived());
    assert!(trip.make_for(Hex(0, 4)).camp().happened(Event::Arrived) && trip.hex() == Hex(0, 4));
}
