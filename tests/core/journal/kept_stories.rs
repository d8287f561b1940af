//! Correcting a day that has been corrected before.

use rutter::dice::D20;
use rutter::play::{Correction, PastDay, Replay};
use rutter::save;
use rutter::words::journal::Ledger;
use rutter::words::journal::correction::{candidates, differences_today, summary};

use super::*;

fn die(day: u32, natural: u16) -> Correction {
    Correction::new(day, Entry::Answer(Purpose::Activity.of(ADA), Answer::Typed(D20, natural)))
}

fn keep(trip: &mut Trip, correction: Correction) {
    trip.game.keep_the_story(&correction, "Misread".into()).unwrap();
}

fn this_morning(trip: &Trip, stat: Stat) -> i64 {
    trip.game.sheet().morning.progress.stats.get(stat.of(ADA))
}

/// Ada fails at her job on days 1 and 2, and then idles. A success at Busk would have paid its total in silver.
fn failing_at(activity: &str) -> Trip {
    let mut trip = five_a(json!({"ada": {"activity": activity}}));
    trip.roll(ADA, FAILURE).camp().roll(ADA, FAILURE).camp().assign(ADA, &[]);
    trip
}

fn listed(trip: &Trip, day: u32) -> Vec<String> {
    let groups = candidates(&PastDay::new(trip.game.journey(), day).unwrap());
    groups.into_iter().flat_map(|(_, group)| group).map(|each| format!("{} {}", each.title, each.answer)).collect()
}

#[test]
fn a_die_corrected_twice_pays_its_last_value_once() {
    for days_between in [0, 1, 40] {
        let mut trip = failing_at("busk");
        keep(&mut trip, die(1, 15));
        trip = Trip::open(&save::export(trip.camp_for(days_between).game.journey()).unwrap());

        let preview = Replay::new(trip.game.journey(), &die(1, 16)).unwrap();
        assert_eq!(differences_today(&preview)[1..], [["Ada: Coin", "1 gp 5 sp", "1 gp 6 sp"]]);
        keep(&mut trip, die(1, 16));
        assert_eq!(this_morning(&trip, Stat::Coin), 16 * SILVER);
        keep(&mut trip, die(1, FAILURE));
        assert_eq!(this_morning(&trip, Stat::Coin), 0);
        trip.game.undo().unwrap();
        assert_eq!(this_morning(&trip, Stat::Coin), 16 * SILVER);
    }
}

#[test]
fn a_replay_sets_aside_what_was_kept_for_its_day_and_no_other() {
    let mut trip = failing_at("busk");
    keep(&mut trip, die(1, 15));
    keep(&mut trip, die(2, 17));
    trip.camp().game.replay(&die(1, 16), String::new()).unwrap();
    assert_eq!(this_morning(&trip, Stat::Coin), (16 + 17) * SILVER);
    keep(&mut trip, die(1, 14));
    assert_eq!(this_morning(&trip, Stat::Coin), (14 + 17) * SILVER);
}

#[test]
fn two_kept_corrections_of_one_day_both_hold() {
    let mut trip = failing_at("busk");
    keep(&mut trip, Correction::new(1, Edit::Pace(Pace::Normal)));
    keep(&mut trip, die(1, 15));
    keep(&mut trip, Correction::new(1, Edit::Pace(Pace::Normal)));
    assert_eq!((trip.camp().distance(), trip.stat(Stat::Coin.of(ADA))), (24.0 + 16.0 + 16.0, 15 * SILVER));
}

#[test]
fn a_kept_strife_is_given_once_and_can_be_taken_back() {
    let mut trip = five_a(json!({"ada": {"activity": "entertain"}}));
    trip.roll(ADA, FAILURE).camp().assign(ADA, &[]);
    for (natural, strife) in [(FUMBLE, 1), (2, 1), (FAILURE, 0)] {
        keep(&mut trip, die(1, natural));
        assert_eq!(this_morning(&trip, FiveAStat::Strife), strife);
    }
    keep(&mut trip, die(1, FUMBLE));
    assert_eq!(trip.camp().stat(FiveAStat::Strife.of(ADA)), 0, "it rose yesterday, so tonight's rest removes it");
}

#[test]
fn a_corrected_die_is_listed_as_it_now_stands() {
    let mut trip = failing_at("busk");
    keep(&mut trip, die(1, 15));
    assert_eq!(listed(&trip, 1), ["Ada: Busk 15 (total 15), corrected", "Pace Slow", "Ada's job Busk", "Shelter Camp"]);
    assert_eq!(listed(&trip, 2)[0], "Ada: Busk 10 (total 10)");
    let past = PastDay::new(trip.game.journey(), 1).unwrap();
    assert_eq!(summary(&past.sheet, &die(1, 16).entry), "Ada: Busk was 15 (total 15), and is now 16 (total 16)");

    trip.game.replay(&die(2, 17), String::new()).unwrap();
    assert_eq!(listed(&trip, 2)[0], "Ada: Busk 17 (total 17), corrected");
}

#[test]
fn the_ledger_calls_it_a_correction_and_the_players_journal_does_not() {
    let mut trip = failing_at("busk");
    keep(&mut trip, die(1, 15));
    let postings = Ledger::of(&trip.game).unwrap().postings(Some(ADA), 9);
    assert_eq!(postings[1..], [["3", "Ada", "Correction", "Coin +1 gp 5 sp", "1 gp 5 sp"]]);
    assert!(
        page(&trip, Edition::Players, 3)
            .contains(&"Ada: Coin +1 gp 5 sp, which makes 1 gp 5 sp on this journey.".into())
    );
}
