//! The forecast against exact figures, to within four standard errors.

use super::*;

const TRIALS: u64 = 10_000;

/// `spread` is one trial's standard deviation, or more.
#[track_caller]
fn assert_mean(found: f64, exact: f64, spread: f64) {
    let allowed = 4.0 * spread / (TRIALS as f64).sqrt();
    assert!((found - exact).abs() <= allowed, "found {found}, expected {exact} ± {allowed}");
}

#[track_caller]
fn assert_arrives_today(trip: &Trip, chance: f64) {
    let totals = one_day(trip);
    assert_mean(totals.share(totals.arrivals.total()), chance, (chance * (1.0 - chance)).sqrt());
}

fn one_day(trip: &Trip) -> Totals {
    run(&forecast(trip, 1), TRIALS)
}

/// A failure covers 6 miles, a success 12 and a critical success 24, so who arrives shows the grades.
#[test]
fn the_grades_come_as_often_as_they_should() {
    for (terrain, tier, in_400) in GRADES_IN_400 {
        for (grade, miles) in [(1, 6), (2, 12), (3, 24)] {
            let at_least = f64::from(in_400[grade..].iter().sum::<u16>()) / 400.0;
            assert_arrives_today(&pathfinder(json!({"type": terrain, "tier": tier}), miles), at_least);
        }
    }
}

#[test]
fn pathfinding_makes_its_share_of_progress() {
    let cases = [("rolling-grasslands", 33.0 / 80.0), ("country-shire", 813.0 / 1600.0), ("feywood", 507.0 / 1600.0)];
    for (terrain, share) in cases {
        let totals = one_day(&pathfinder(json!({"type": terrain}), 1000));
        assert_mean(totals.mean(totals.progress, 24 * MILE), share, 0.2);
    }
}

#[test]
fn each_day_has_dice_of_its_own() {
    // Two days cover 48 miles only with two critical successes: 39 in 400 each, with advantage.
    let totals = run(&forecast(&pathfinder(json!({"type": "country-shire"}), 48), 2), TRIALS);
    assert_mean(totals.share(totals.arrivals.total()), (39.0_f64 / 400.0).powi(2), 0.1);
}

#[test]
fn a_hunter_finds_169_fortieths_of_a_supply() {
    let hunter = json!({"activity": "hunt-and-gather", "abilities": {"wis": 16}, "proficient": ["survival"]});
    let totals = one_day(&five_a(json!({"ada": hunter})));
    assert_mean(totals.mean(totals.stores[0], 1) - 49.0, 169.0 / 40.0, 4.1);
}

/// In one hour, only a party that passes its first check gets anywhere.
#[test]
fn navigation_passes_as_often_as_the_pace_allows() {
    for (pace, chance) in [("slow", 16.0 / 25.0), ("moderate", 2.0 / 5.0), ("fast", 4.0 / 25.0)] {
        let mut trip = Trip::open(&wanderer(pace, 1).to_string());
        assert_arrives_today(trip.enter(Order::StopAfter(Some(60))), chance);
    }
}

/// Every heading is as likely as its opposite, so hours spent lost bring a far destination no nearer on average.
#[test]
fn a_moderate_day_is_on_course_for_6_1018_hours() {
    let totals = one_day(&Trip::open(&wanderer("moderate", 100_000).to_string()));
    assert_mean(totals.mean(totals.progress, 6 * KM), 6.1018, 5.0);
}

#[test]
fn a_forager_finds_31_eighths_of_a_pound() {
    let totals = one_day(&Trip::open(&wanderer("moderate", 100_000).to_string()));
    for store in totals.stores {
        assert_mean(totals.mean(store, QUARTERS) - 49.0, 31.0 / 8.0, 1.5);
    }
}
