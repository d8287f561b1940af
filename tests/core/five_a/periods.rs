//! Long periods: one roll each for several days.

use crate::support::Activity::*;
use crate::support::*;

fn for_five_days(activity: Activity, mut plan: Value) -> Trip {
    plan["ada"]["activity"] = json!(activity);
    let mut trip = five_a(plan);
    trip.enter(Order::Period(5));
    trip
}

#[test]
fn daily_results_pay_each_day_and_the_rest_once() {
    let cases = [
        (HuntAndGather, CRITICAL, Some(3), "supply +30"),
        (HuntAndGather, FUMBLE, None, ""),
        (Busk, CRITICAL, None, "Ada coin +1000, Ada magic-items +1, gift-taken +1"),
        (Busk, FUMBLE, Some(3), "Ada coin -300"),
        (Chronicle, CRITICAL, None, "Ada boons-owed +1, Ada notes +5"),
        (GatherComponents, SUCCESS, Some(3), "Ada components +1500"),
        (Harvest, SUCCESS, Some(3), "Ada coin +1500"),
        (Peddle, SUCCESS, Some(3), "Ada coin +1500"),
        (Rob, SUCCESS, Some(3), "Ada coin +1500"),
        (Pray, SUCCESS, None, "Ada blessings +5"),
        (Pray, CRITICAL, None, "Ada boons-owed +1, Ada blessings +5"),
        (BefriendAnimal, FAILURE, None, "supply -1"),
    ];
    for (activity, natural, amount, changes) in cases {
        let mut trip = for_five_days(activity, json!({}));
        trip.roll(ADA, natural);
        if let Some(shown) = amount {
            trip.amount(ADA, shown);
        }
        assert_eq!((&trip.camp().changes()[..], trip.day(), trip.distance()), (changes, 6, 80.0), "{activity}");
        assert_eq!(trip.missing(), [Purpose::Activity.of(ADA)]);
    }
    assert_eq!(for_five_days(Gossip, json!({})).roll(ADA, SUCCESS).camp().prompts(), [Purpose::Rumour]);
    let mut cooking = for_five_days(Cook, json!({"party": [{}, {}, {}, {}]}));
    assert_eq!(cooking.roll(ADA, SUCCESS).camp().stat(Stat::Supply), 50 - 5 * 3);
}

#[test]
fn a_pathfinder_rolls_every_day_of_a_period() {
    let mut trip = for_five_days(Pathfinding, json!({"leg": {"road": false}}));
    assert_eq!((trip.roll(ADA, SUCCESS).camp().day(), trip.roll(ADA, FAILURE).camp().distance()), (2, 12.0));
}

#[test]
fn a_trailblazer_rolls_again_only_after_losing_a_day() {
    let mut trip = for_five_days(Trailblaze, json!({"leg": {"difficult": true}}));
    trip.roll(ADA, FUMBLE).camp().roll(ADA, FAILURE).camp();
    assert_eq!((trip.day(), trip.distance()), (6, 4.0 * 8.0));
}

#[test]
fn a_trailblazers_roll_stands_when_rough_ground_comes_again() {
    let (rough, easy) = (json!({"region": "Home", "difficult": true}), json!({"region": "Home", "miles": 20}));
    let mut trip = for_five_days(Trailblaze, json!({"route": [{"miles": 4, "difficult": true}, easy, rough]}));
    assert_eq!((trip.roll(ADA, SUCCESS).camp().day(), trip.distance()), (6, 80.0));
}

#[test]
fn a_trailblazers_roll_does_not_stand_in_the_next_region() {
    let route = json!([{"miles": 4, "difficult": true}, {"region": "Home", "miles": 20}, {"region": "Next", "difficult": true}]);
    let mut trip = for_five_days(Trailblaze, json!({"regions": [{}, {}], "route": route}));
    assert_eq!(trip.roll(ADA, SUCCESS).camp().missing(), [FiveAPurpose::BorderRoll.of(ADA).nth(1)]);
}

#[test]
fn days_of_entertainment_help_saves_against_strife() {
    let mut trip = for_five_days(Entertain, json!({"region": {"type": "haunted-lands"}}));
    trip.roll(ADA, SUCCESS);
    let save = FiveAPurpose::NightTerrors.of(ADA);
    let bonuses = [(); 5].map(|()| (trip.terms(save).bonus, trip.type_in(save, 20).camp()).0);
    assert_eq!((bonuses, trip.terms(save).bonus), ([2, 3, 4, 5, 6], 0));
}

#[test]
fn a_period_stops_early_and_pays_only_the_days_spent() {
    let cases = [
        ("a border", json!({"regions": [{}, {}], "route": [{"miles": 20}, {}]})),
        ("a border at camp", json!({"regions": [{}, {}], "route": [{"miles": 32}, {}]})),
        ("arrival", json!({"leg": {"miles": 20}})),
        ("empty packs", json!({"supply": 2})),
        ("a meeting", json!({"pursuer": {"name": "Riders", "days": 1, "pace": "fast"}})),
    ];
    for (stop, plan) in cases {
        let mut trip = for_five_days(Busk, plan);
        trip.roll(ADA, SUCCESS).camp();
        if trip.game.sheet().halted_for().is_some_and(Reason::is_an_event) {
            trip.camp();
        }
        assert_eq!((trip.day(), trip.stat(Stat::Coin.of(ADA))), (3, 2 * 15 * SILVER), "{stop}");
        assert!(trip.happened(Event::PeriodCutShort) && trip.state().progress.period.is_none(), "{stop}");
    }
}

#[test]
fn a_period_waits_at_an_encounter_and_ends_with_it() {
    let mut trip = five_a(json!({"options": null, "ada": {"activity": "busk"}}));
    trip.enter(Order::Period(40)).type_in(Purpose::Encounter, 1).roll(ADA, SUCCESS).camp();
    let day = trip.day();
    assert!(day < 40 && trip.encounters().len() == 1);
    assert!(trip.camp().happened(Event::PeriodCutShort));
    assert_eq!((trip.day(), trip.stat(Stat::Coin.of(ADA))), (day + 1, i64::from(day) * 15 * SILVER));
}

#[test]
fn one_undo_takes_back_a_whole_period() {
    let mut trip = for_five_days(Busk, json!({}));
    trip.roll(ADA, SUCCESS).camp().game.undo().unwrap();
    assert_eq!((trip.day(), trip.missing()), (1, vec![]));
}

#[test]
fn a_period_that_begins_at_rest_rests_on_all_of_its_days() {
    let mut trip = for_five_days(Busk, json!({}));
    trip.enter(Order::Rest(true)).roll(ADA, SUCCESS).camp();
    let rests = trip.facts.iter().filter(|fact| **fact == Fact::Happened(Event::Rested, None)).count();
    assert_eq!((trip.day(), trip.distance(), rests, trip.stat(Stat::Coin.of(ADA))), (6, 0.0, 5, 5 * 15 * SILVER));
    assert_eq!(trip.roll(ADA, FAILURE).camp().distance(), 16.0, "the rest ends with the period");
}

/// A slow pace is 2 miles an hour.
#[test]
fn the_hours_of_a_periods_first_day_hold_for_all_of_it() {
    for shorter in [Order::LoseTime { minutes: 180, note: "Mapping".into() }, Order::StopAfter(Some(300))] {
        let mut trip = for_five_days(Busk, json!({}));
        trip.enter(shorter).roll(ADA, SUCCESS);
        let from = rutter::forecast::Outset::now(trip.game.journey(), trip.game.sheet());
        let forecast = rutter::forecast::Forecast { from, days: 6, seed: SEED, never_short: false };
        assert_eq!(json!(forecast.figures(1))["progress"], 5.0 * 10.0 + 16.0);
        assert_eq!((trip.camp().day(), trip.distance()), (6, 5.0 * 10.0));
        assert_eq!(trip.roll(ADA, FAILURE).camp().distance(), 5.0 * 10.0 + 16.0, "they end with the period");
    }
}

#[test]
fn a_later_days_lost_time_is_its_own() {
    let mut trip = for_five_days(Pathfinding, json!({"leg": {"road": false}}));
    let lose = |minutes| Order::LoseTime { minutes, note: String::new() };
    let orders = [lose(120), lose(60), Order::TimeLost(0), Order::Ration(false), Order::Period(1)];
    let hours = orders.map(|order| {
        trip.enter(order).roll(ADA, CRITICAL).camp();
        trip.facts.iter().filter_map(Fact::stretch).map(|stretch| stretch.seconds).sum::<Seconds>() / HOUR
    });
    assert_eq!(hours, [6, 5, 8, 6, 8]);
}
