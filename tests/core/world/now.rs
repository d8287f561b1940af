//! The day has a now, and what the table has heard stays true.

use super::*;

#[test]
fn at_dawn_the_party_is_where_it_woke() {
    let mut trip = mapped(five_a_plan(json!({"ada": {"activity": "pray"}})), 6 * MILE, &["0r"; 3], &south_to(2));
    assert_eq!((trip.now().hex(), trip.now().has_arrived()), (Some(Hex(0, 0)), false));
    trip.roll(ADA, FAILURE);
    assert_eq!((trip.now().hex(), trip.now().has_arrived()), (Some(Hex(0, 2)), true));
}

#[test]
fn somebody_who_leaves_after_the_dice_keeps_their_finds_and_eats_elsewhere() {
    let mut trip = five_a(json!({"party": [{"activity": "hunt-and-gather"}, {}]}));
    let mut ada = trip.roll(ADA, SUCCESS).amount(ADA, 4).state().setup.traveller(ADA).clone();
    ada.features.insert(Feature::Away);
    trip.game.enter_from_now(vec![Edit::Traveller(ADA, ada.into()).into()]).unwrap();
    assert_eq!((trip.camp().distance(), trip.stat(Stat::Supply)), (16.0, 50 + 4 - 1));
    assert_eq!(trip.state().characters().map(|(who, _)| who).collect::<Vec<_>>(), [BO]);
}

#[test]
fn a_mistyped_length_that_is_put_right_loses_no_miles() {
    let mut trip = five_a(json!({"leg": {"miles": 100}}));
    let leg = trip.camp().state().setup.route.legs[0];
    for miles in [1, 120] {
        let edit = Edit::Leg(0, LegEdit::Replace(Leg { length: miles * MILE, ..leg }));
        trip.game.enter_from_now(vec![edit.into()]).unwrap();
    }
    assert_eq!(trip.distance(), 16.0);
}

#[test]
fn an_edit_to_the_map_leaves_the_routes_other_ground_as_it_was() {
    let mut trip = going_south(json!({}));
    let before = trip.camp().state();
    trip.add_place(Hex(4, 4), "Cairn", PlaceKind::Landmark, Visibility::Hidden);
    assert_eq!((trip.state().setup.route, trip.state().progress), (before.setup.route, before.progress));
}

#[test]
fn an_explorers_new_pace_holds_from_the_next_step() {
    let mut trip = five_a_explorer(json!({}));
    trip.step(Direction::South).game.enter_from_now(vec![Edit::Pace(Pace::Normal).into()]).unwrap();
    // 6 miles at 2 an hour, then 6 at 3.
    assert_eq!(trip.step(Direction::South).hours_left(), (8 - 3 - 2) * HOUR);
}

#[test]
fn an_adventuring_party_has_not_arrived_before_its_navigator_rolls() {
    let mut trip = to_the_lost_city(&outward()[..3]);
    assert_eq!((trip.now().hex(), trip.now().has_arrived()), (Some(TOWN), false));
    assert_eq!((trip.navigate(20).now().hex(), trip.now().has_arrived()), (Some(Hex(3, 3)), true));
}
