//! The forecast as the GM reads it.

use rutter::dice::Seed;
use rutter::forecast::{Report, Study};

use super::*;

const CARRY: &str = "To be 90% safe from hunger, carry";

fn report(trip: &Trip, trials: u64) -> Report {
    Study::new(now(trip), SEED, true).reach(trials)
}

#[track_caller]
fn figure<'a>(report: &'a Report, what: &str) -> &'a str {
    &report.figures.iter().find(|row| row[0] == what).expect(what)[1]
}

#[test]
fn it_compares_the_paces() {
    let report = report(&five_a(json!({"leg": {"miles": 48}})), 10);
    assert_eq!(report.headline, "Arrival about day 3 · hunger 0% · if nobody takes a job");
    let paces: Vec<_> = report.paces[1..].iter().map(|row| row[..4].join(", ")).collect();
    // At Speed 30, fast lasts an hour and a gallop is out of reach: 25 miles a day.
    let expected = [
        "Crawl, day 12, 0%, Supply 12",
        "Slow (now), day 3, 0%, Supply 3",
        "Normal, day 2, 0%, Supply 2",
        "Fast, day 2, 0%, Supply 2",
    ];
    assert_eq!(paces, expected);
}

#[test]
fn it_lists_only_the_paces_that_the_party_can_take() {
    let listed = |report: &Report| report.paces[1..].iter().map(|row| row[0].clone()).collect::<Vec<_>>().join(", ");
    let with = |party: Value| report(&five_a(json!({"party": party, "leg": {"miles": 48}})), 10);
    let rider = json!([{"rides": "Bo"}, {"kind": "animal", "speed": 60}]);
    assert_eq!(listed(&with(rider)), "Crawl, Slow (now), Normal, Fast, Gallop");
    assert_eq!(listed(&with(json!([{"fatigue": 4}]))), "Crawl, Slow (now)");

    let wishful = report(&five_a(json!({"pace": "gallop", "leg": {"miles": 48}})), 10);
    assert_eq!((&listed(&wishful)[..], figure(&wishful, CARRY)), ("Crawl, Slow, Normal, Fast", "Supply 2"));
    assert!(wishful.notes[0].contains("Gallop, is beyond the party"));
}

#[test]
fn arrival_is_a_day_of_the_journey() {
    let mut trip = five_a(json!({"leg": {"miles": 80}}));
    let report = report(trip.camp_for(2), 10);
    assert_eq!((figure(&report, "Arrival"), figure(&report, CARRY)), ("day 5", "Supply 3"));
    assert_eq!(self::report(trip.camp_for(3), 10).headline, "The party has arrived.");
}

#[test]
fn todays_changes_to_the_stores_are_carried_and_not_needed() {
    let acts = [
        (Act::set(Stat::Supply.into(), 2), "Supply 2", "100%"),
        (Act::Adjust { tally: Stat::Supply.into(), by: 10, note: String::new() }, "Supply 60", "0%"),
        (Act::Buy { who: ADA, store: Stat::Supply, amount: 5, copper: 0 }, "Supply 55", "0%"),
    ];
    let moments = [Moment::Morning, Moment::Evening];
    for ((act, carrying, hunger), moment) in acts.iter().flat_map(|act| moments.map(|moment| (act, moment))) {
        let mut trip = five_a(json!({"leg": {"miles": 48}}));
        trip.game.enter(vec![act.clone().into(), Entry::At(moment)]).unwrap();
        let report = report(&trip, 10);
        let found = [CARRY, "Carrying", "Chance of hunger"].map(|what| figure(&report, what));
        assert_eq!(found, ["Supply 3", carrying, hunger], "{act:?}");
    }
}

#[test]
fn packing_what_it_says_is_nine_times_in_ten_enough() {
    let mut trip = pathfinder(json!({}), 40);
    let advised: i64 = figure(&report(&trip, 4_000), CARRY).strip_prefix("Supply ").unwrap().parse().unwrap();
    let mut hunger_with = |supply| {
        let totals = run(&Forecast { seed: Seed(7), ..forecast(trip.set(Stat::Supply, supply), 90) }, 2_000);
        totals.share(totals.went_hungry)
    };
    assert!(hunger_with(advised) <= 0.1 && hunger_with(advised - 1) > 0.1, "{advised}");
}

#[test]
fn it_reports_trials_that_never_arrive() {
    let report = report(&five_a(json!({"supply": 5000, "leg": {"miles": 100_000}})), 1);
    assert_eq!(report.headline, "No arrival within 1000 days · hunger 0% · if nobody takes a job");
    assert_eq!(figure(&report, "Not there within 1000 days"), "100%");
}

#[test]
fn each_store_has_a_chart() {
    let titles =
        samples().map(|trip| report(&trip, 20).charts.into_iter().map(|chart| chart.title).collect::<Vec<_>>());
    assert_eq!(titles[0], ["When they arrive", "Supply over time"]);
    assert_eq!(titles[1], ["When they arrive", "Food over time", "Water over time"]);
}

#[test]
fn refining_ends_with_the_trials_wanted() {
    let mut study = Study::new(now(&five_a(json!({"leg": {"miles": 16}}))), SEED, false);
    let progress = [(); 2].map(|()| study.refine()).map(|report| (report.trials, report.is_done()));
    assert_eq!(progress, [(100, false), (1_000, true)]);
}

#[test]
fn what_to_carry_stands_beside_what_can_be_carried() {
    let report = report(&five_a(json!({"party": [{"abilities": {"str": 8}}], "leg": {"miles": 160}})), 10);
    assert_eq!([CARRY, "Able to carry"].map(|what| figure(&report, what)), ["Supply 10", "Supply 8"]);
}

#[test]
fn thirst_is_told_apart_from_hunger() {
    for (food, water, chances) in [(50, 0, ["0%", "100%"]), (0, 50, ["100%", "0%"]), (0, 0, ["100%", "100%"])] {
        let plan = |leg: Value| json!({"food_lb": food, "water_gal": water, "leg": leg});
        for trip in [five_e(plan(json!({"miles": 12}))), adventuring(plan(json!({"km": 20})))] {
            let report = report(&trip, 10);
            assert_eq!(["Chance of hunger", "Chance of thirst"].map(|what| figure(&report, what)), chances);
            assert_eq!(report.headline.contains("thirst 100%"), water == 0, "{}", report.headline);
        }
    }
}
