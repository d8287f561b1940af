//! A die, a grade and a reward belong to their check, and an adjustment that is taken back leaves no trace.

use crate::support::Activity::*;
use crate::support::*;

fn first_die(trip: &Trip) -> Option<u16> {
    trip.die(Purpose::Activity.of(ADA)).roll.as_ref().map(|roll| roll.shown)
}

#[test]
fn dice_move_with_their_job() {
    let mut trip = five_a(json!({}));
    trip.assign(ADA, &[Cook, HuntAndGather]).roll(ADA, 1).type_in(Purpose::Activity.of(ADA).nth(1), 19);
    trip.type_in(Purpose::Yield.of(ADA).nth(KEYS_PER_ACTIVITY), 4).assign(ADA, &[HuntAndGather]);
    assert_eq!(first_die(&trip), Some(19));
    assert_eq!(trip.clone().assign(ADA, &[HuntAndGather, Busk]).missing(), [Purpose::Activity.of(ADA).nth(1)]);
    assert_eq!(trip.camp().changes(), "supply +4");
}

#[test]
fn an_apps_die_moves_with_its_job_too() {
    let mut trip = five_a(json!({}));
    trip.assign(ADA, &[Cook, Pray]).game.roll_missing(|_| true).unwrap();
    let prayer = trip.die(Purpose::Activity.of(ADA).nth(1)).roll.clone().unwrap().shown;
    assert_ne!(first_die(&trip), Some(prayer));
    assert_eq!(first_die(trip.assign(ADA, &[Pray])), Some(prayer));
}

#[test]
fn a_new_job_keeps_the_d20_but_not_the_gms_grade() {
    let mut trip = five_a(json!({"ada": {"activity": "cook"}}));
    let overrule = Overrule { grade: Some(Grade::CriticalSuccess), ..Overrule::default() };
    trip.roll(ADA, FAILURE).answer(Purpose::Activity.of(ADA), Answer::Overrule(overrule)).assign(ADA, &[Rob]);
    let outcome = trip.die(Purpose::Activity.of(ADA)).outcome.clone().unwrap();
    assert_eq!((outcome.grade, outcome.total), (Grade::Failure, FAILURE.into()));
}

#[test]
fn a_boon_goes_with_the_die_that_earned_it() {
    let mut trip = five_a(json!({"ada": {"activity": "chronicle"}}));
    trip.roll(ADA, CRITICAL).at_dusk(Act::GrantBoon(ADA, Some(Boon::Supply)));
    assert_eq!(trip.clone().camp().change(Stat::Supply, Cause::Boon), 9);
    assert_eq!(trip.roll(ADA, FAILURE).camp().changes(), "");
}

#[test]
fn the_gms_adjustments_do_not_cancel_the_nights_recovery() {
    let step = |by| Act::Adjust { tally: FiveAStat::Fatigue.of(ADA), by, note: String::new() };
    assert_eq!(
        five_a(json!({"ada": {"fatigue": 1}})).act(step(1)).act(step(-1)).camp().stat(FiveAStat::Fatigue.of(ADA)),
        0
    );
    assert_eq!(five_a(json!({})).set(FiveAStat::Fatigue.of(ADA), 1).camp().stat(FiveAStat::Fatigue.of(ADA)), 0);
}

#[test]
fn a_step_taken_back_sets_nothing_off() {
    let mut trip = five_a(json!({"party": [{"strife": 4}, {"kind": "animal", "fatigue": 4}]}));
    for tally in [FiveAStat::Strife.of(ADA), FiveAStat::Fatigue.of(BO)] {
        for by in [1, -1] {
            trip.act(Act::Adjust { tally, by, note: String::new() });
        }
    }
    assert_eq!((&trip.camp().changes()[..], trip.state().progress.lasting), ("", vec![]));
}
