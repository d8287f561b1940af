//! Whatever plays by itself keeps the GM's choices, stops at a decision, and says why.

use rutter::play::{Passage, Stop};

use crate::support::*;

fn a_week(changes: Value) -> Trip {
    let mut trip = five_a(changes);
    trip.enter(Order::Period(7));
    trip
}

/// Why it stopped, and the day that it stopped on.
fn make_camp(trip: &mut Trip) -> (Option<Stop>, u32) {
    (trip.game.make_camp().unwrap().map(|passage| passage.stop), trip.day())
}

#[test]
fn a_period_waits_at_a_meeting_for_the_new_gap() {
    let mut trip = a_week(json!({"pursuer": {"name": "Riders", "days": 1, "pace": "fast"}}));
    assert_eq!(make_camp(&mut trip), (Some(Stop::Meeting), 2));
    assert!(trip.asks(Purpose::NewGap));
    assert_eq!(trip.game.make_camp().unwrap(), Some(Passage { first_day: 1, stop: Stop::ChaseOver }));
}

#[test]
fn make_camp_shows_a_meeting_that_missing_dice_hid() {
    let mut trip =
        five_a(json!({"ada": {"activity": "cook"}, "pursuer": {"name": "Riders", "days": 0.5, "pace": "fast"}}));
    assert_eq!(make_camp(&mut trip), (None, 1));
    assert_eq!(trip.game.sheet().halted_for(), Some(Reason::Meeting(Side::Pursuer)));
    assert_eq!((trip.asks(Purpose::NewGap), make_camp(&mut trip)), (true, (None, 2)));
}

#[test]
fn a_death_that_missing_dice_hid_is_announced() {
    let party = json!([{"activity": "chronicle"}, {"kind": "animal", "fatigue": 4}]);
    assert_eq!(make_camp(&mut five_a(json!({"party": party, "supply": 0}))), (Some(Stop::Peril), 2));
}

#[test]
fn the_gm_picks_who_goes_hungry() {
    let mut trip = a_week(json!({"party": [{}, {}, {}, {}], "supply": 11}));
    assert_eq!(make_camp(&mut trip), (Some(Stop::ShortRations), 3));
    trip.choose(Purpose::Meal.of(ADA), Choice::GoesWithout);
    assert_eq!(trip.camp().changes(), "Ada fatigue +1");
}

#[test]
fn a_period_ends_when_somebody_is_doomed() {
    let mut trip = a_week(json!({"region": {"type": "frozen-wastes"}, "ada": {"fatigue": 4}}));
    assert_eq!(make_camp(&mut trip), (Some(Stop::Peril), 4));
}

#[test]
fn paid_beds_are_paid_for_every_night() {
    let mut trip = a_week(json!({"region": {"type": "open-roads"}, "ada": {"fatigue": 7}}));
    trip.enter(Order::Rest(true)).choose(Purpose::Shelter, Choice::Lodging);
    assert_eq!(make_camp(&mut trip.clone()), (Some(Stop::PeriodOver), 8));
    trip.camp();
    let is_a_bed = |fact: &&Fact| matches!(fact, Fact::Changed(change) if change.why == Cause::Lodging);
    assert_eq!((trip.facts.iter().filter(is_a_bed).count(), trip.stat(FiveAStat::Fatigue.of(ADA))), (7, 0));
}

#[test]
fn a_harvest_keeps_taking_what_was_chosen() {
    let mut trip = a_week(json!({"ada": {"activity": "harvest"}}));
    trip.roll(ADA, SUCCESS).choose(FiveAPurpose::Herbs.of(ADA), Choice::Satchel);
    assert_eq!(trip.camp().changes(), "Ada satchel-uses +7");
}

#[test]
fn one_undo_takes_back_a_period_that_stopped_in_mid_day() {
    let mut trip = a_week(json!({"party": [{}, {}, {}, {}], "supply": 11, "region": {"type": "open-roads"}}));
    trip.choose(Purpose::Shelter, Choice::Lodging);
    let before = trip.game.sheet().clone();
    assert_eq!(make_camp(&mut trip), (Some(Stop::ShortRations), 3));
    trip.game.undo().unwrap();
    assert_eq!(*trip.game.sheet(), before);
}

#[test]
fn a_resting_period_can_travel_after_all() {
    let mut trip = a_week(json!({"region": {"type": "haunted-lands"}}));
    trip.enter(Order::Rest(true)).type_in(FiveAPurpose::NightTerrors.of(ADA), 20).camp();
    trip.enter(Order::Rest(false)).type_in(FiveAPurpose::NightTerrors.of(ADA), 20).camp();
    assert_eq!(trip.type_in(FiveAPurpose::NightTerrors.of(ADA), 20).camp().distance(), 32.0);
}
