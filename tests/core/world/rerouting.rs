//! A new route starts where the party is.

use rutter::play::Correction;

use super::*;

#[test]
fn a_party_moved_by_hand_sets_out_from_where_it_was_put() {
    let mut trip = to_the_lost_city(&outward());
    trip.intend(Intent::Move(40 * KM));
    assert_eq!(setting_out(&trip.now(), false).hexes, [Hex(5, 3)]);
    assert_eq!(trip.make_for(Hex(5, 5)).navigate(20).walked_today(), 20 * KM);
}

#[test]
fn a_route_chosen_after_the_dice_starts_where_the_day_ended() {
    let mut trip = to_the_lost_city(&outward());
    trip.navigate(20).make_for(Hex(7, 9));
    assert_eq!((trip.walked_today(), trip.camp().hex()), (60 * KM, Hex(7, 3)));
    assert!(trip.navigate(20).camp().happened(Event::Arrived) && trip.hex() == Hex(7, 9));
}

#[test]
fn a_party_past_a_hexs_centre_stays_where_it_is() {
    let mut trip = to_the_lost_city(&outward());
    // 14 km is 4 km past the second hex's centre.
    trip.enter(Order::StopAfter(Some(140))).navigate(20).camp();
    for goal in [TOWN, Hex(2, 0), Hex(2, 9), Hex(3, 3)] {
        assert_at(point(&trip.clone().make_for(goal).now()), between(Hex(2, 3).centre(), Hex(3, 3).centre(), 0.4));
    }
}

#[test]
fn a_correction_carries_out_the_days_intents_from_where_the_party_then_is() {
    let mut trip = going_south(json!({}));
    // Day 1 ends 16 miles down, in the fourth hex, and the new route leads east from there.
    trip.camp().follow(&[Hex(0, 3), Hex(1, 3), Hex(2, 3)]).camp();
    assert!(trip.state().has_arrived());
    trip.game.replay(&Correction::new(1, Order::Rest(true)), String::new()).unwrap();
    // Now day 2 spends its 16 miles on the way to that route's end, which is four hexes from the start.
    assert_eq!(trip.miles_to_go(), 4.0 * 6.0 - 16.0);
    assert_eq!(trip.state().progress.destination(), Some(Hex(2, 3)));
}

#[test]
fn a_corrected_pace_changes_how_far_the_days_steps_get() {
    let mut trip = five_a_explorer(json!({"pace": "normal"}));
    (0..4).for_each(|_| _ = trip.step(Direction::South));
    assert_eq!(trip.camp().hex(), Hex(0, 4));
    trip.game.replay(&Correction::new(1, Edit::Pace(Pace::Slow)), String::new()).unwrap();
    assert_at(point(&trip.state()), [0.0, 16.0 / 6.0]);
}
