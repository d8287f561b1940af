//! Correcting days that were played under an earlier revision of the rules.

use rutter::dice::D20;
use rutter::journey::OnLegs;
use rutter::play::{Correction, Replay};
use rutter::rules::revision::REVISION;
use rutter::save;
use rutter::words::journal::correction::{differences_by_day, differences_today, with_rule_changes};

use crate::support::{
    ADA, Answer, Edit, Entry, FAILURE, Fact, MILE, Pace, Purpose, SILVER, Stat, Trip, Value, five_a, json,
};

/// The journey as if older rules had played it, with `change` for what they did otherwise.
fn under_older_rules(trip: &Trip, change: impl Fn(&mut Fact)) -> Trip {
    let mut days = trip.days();
    for day in &mut days {
        day.revision = None;
        day.facts.iter_mut().for_each(&change);
    }
    let mut file: Value = serde_json::from_str(&save::export(trip.game.journey()).unwrap()).unwrap();
    file["days"] = json!(days);
    Trip::open(&file.to_string())
}

/// Ada failed at Busk on day 1, under rules by which she ate 3 Supply of the 50 and a slow day was 10 miles.
/// The present rules make that 1 Supply and 16 miles.
fn hungrier_and_slower() -> Trip {
    let mut trip = five_a(json!({"ada": {"activity": "busk"}}));
    trip.roll(ADA, FAILURE).camp().assign(ADA, &[]);
    under_older_rules(&trip, |fact| match fact {
        Fact::Changed(change) if change.tally.stat == Stat::Supply => (change.by, change.to) = (-3, 47),
        Fact::Travelled(stretch) => {
            (stretch.distance, stretch.to) = (10 * MILE, OnLegs { along: 10 * MILE, ..OnLegs::default() }.into())
        }
        _ => {}
    })
}

/// A success at Busk pays its total in silver.
fn die(natural: u16) -> Correction {
    Correction::new(1, Entry::Answer(Purpose::Activity.of(ADA), Answer::Typed(D20, natural)))
}

fn preview(trip: &Trip, correction: &Correction) -> Replay {
    Replay::new(trip.game.journey(), correction).unwrap()
}

/// Supply, Ada's silver and the miles done, once this morning's adjustments are made.
fn this_morning(trip: &Trip) -> [i64; 3] {
    let morning = &trip.game.sheet().morning.progress;
    [
        morning.stats.get(Stat::Supply),
        morning.stats.get(Stat::Coin.of(ADA)) / SILVER,
        morning.position.on_legs().unwrap().along / MILE,
    ]
}

#[test]
fn the_preview_shows_the_correction_apart_from_the_rule_changes() {
    let replay = preview(&hungrier_and_slower(), &die(15));
    let names = |rows: &[Vec<String>]| rows[1..].iter().map(|row| row[0].clone()).collect::<Vec<_>>();
    assert_eq!(names(&differences_today(&replay)), ["Ada: Coin"]);
    let by_day = differences_by_day(&replay)[1].join("\n");
    assert!(by_day.contains("1 gp 5 sp") && !by_day.contains("Supply"), "{by_day}");

    let replayed = with_rule_changes(&replay).unwrap();
    assert_eq!(names(&replayed), ["Distance", "Supply", "Ada: Coin"]);
    assert_eq!(replayed[2], ["Supply", "47", "49"]);
}

#[test]
fn keeping_the_story_makes_up_only_the_correction_however_often() {
    let mut trip = hungrier_and_slower();
    for (natural, silver) in [(15, 15), (16, 16), (FAILURE, 0)] {
        trip.game.keep_the_story(&die(natural), String::new()).unwrap();
        assert_eq!(this_morning(&trip), [47, silver, 10]);
    }
}

#[test]
fn a_corrected_pace_gains_its_own_miles_from_where_the_party_stands() {
    let mut trip = hungrier_and_slower();
    trip.game.keep_the_story(&Correction::new(1, Edit::Pace(Pace::Normal)), String::new()).unwrap();
    assert_eq!(this_morning(&trip), [47, 0, 10 + (24 - 16)]);
}

#[test]
fn a_replay_brings_in_the_present_rules_and_undo_takes_them_out() {
    let mut trip = hungrier_and_slower();
    trip.game.replay(&die(15), String::new()).unwrap();
    assert_eq!((this_morning(&trip), trip.days()[0].revision), ([49, 15, 16], Some(REVISION)));
    assert_eq!(with_rule_changes(&preview(&trip, &die(16))), None);
    trip.game.undo().unwrap();
    assert_eq!((this_morning(&trip), trip.days()[0].revision), ([47, 0, 10], None));
}

#[test]
fn rule_changes_that_miss_these_days_are_not_mentioned() {
    let mut trip = five_a(json!({"ada": {"activity": "busk"}}));
    let trip = under_older_rules(trip.roll(ADA, FAILURE).camp(), |_| {});
    assert_eq!(with_rule_changes(&preview(&trip, &die(15))), None);
}

/// A party that is faster than its pursuer widens the gap. By the older rules, the chase ended on day 1.
#[test]
fn a_wider_gap_does_not_bring_back_a_chase_that_the_story_has_ended() {
    let mut trip = five_a(json!({"pursuer": {"name": "Riders", "days": 5, "pace": "normal"}}));
    let mut trip = under_older_rules(trip.camp_with_app_dice(), |fact| match fact {
        Fact::Changed(change) if change.tally.stat == Stat::PursuerGap => {
            (change.by, change.to) = (change.by - change.to, 0);
        }
        _ => {}
    });
    let faster = Correction::new(1, Edit::Pace(Pace::Normal));
    assert_eq!((trip.stat(Stat::PursuerGap), preview(&trip, &faster).would_be.stat(Stat::PursuerGap)), (0, 0));
    trip.game.replay(&faster, String::new()).unwrap();
    assert_ne!(trip.stat(Stat::PursuerGap), 0);
}
