//! The night.

use rutter::cartography::routes::{Goal, Surveyor};
use rutter::forecast::{Forecast, Outset};
use rutter::play::Stop;
use rutter::players::PlayersView;
use rutter::view::play::PlayView;
use rutter::world::map::Place;

use super::*;

/// Ada, Bo and Cy keep a watch each, and wolves are all that comes.
fn camping() -> Value {
    json!({
        "party": [{}, {"bonuses": {"perception": 4}}, {}], "watch_order": [["Ada"], ["Bo"], ["Cy"]],
        "tables": [table("Moor", &["2d4 wolves"], at_home("night"))],
    })
}

fn camping_with(key: &str, value: Value) -> Value {
    let mut plan = camping();
    plan[key] = value;
    plan
}

/// A journey under each rule set, with the day's dice in.
fn at_nightfall(plan: Value) -> [Trip; 2] {
    [five_a(plan.clone()), adventuring(plan)].map(|mut trip| {
        trip.game.roll_missing(|_| true).unwrap();
        trip
    })
}

fn title_on(trip: &mut Trip, watch: u16) -> String {
    trip.type_in(Purpose::NightEncounter, 20).type_in(Purpose::Watch, watch);
    let count = keys(trip, Purpose::TableCount)[0];
    card(trip.type_in(count, 5)).title
}

#[test]
fn a_night_encounter_names_its_watch_and_who_is_awake() {
    for mut trip in at_nightfall(camping()) {
        assert_eq!(title_on(&mut trip, 2), "Second watch, Bo awake, passive Perception 14: 5 wolves");
    }
    for mut trip in at_nightfall(camping_with("watch_order", json!([["Ada", "Bo"], []]))) {
        assert_eq!(title_on(&mut trip, 1), "First watch, Ada and Bo awake, passive Perception 10 and 14: 5 wolves");
        assert_eq!(title_on(&mut trip, 2), "Second watch, nobody awake: 5 wolves");
    }
}

#[test]
fn disadvantage_takes_five_from_a_watcher_and_the_days_pace_does_not() {
    let mut trip = five_a(camping_with("pace", json!("fast")));
    assert!(title_on(&mut trip, 2).contains("Perception 14"));
    assert!(title_on(trip.set(FiveAStat::Strife.of(BO), 3), 2).contains("Perception 9"));
}

#[test]
fn three_nights_in_twenty_bring_one_and_the_watches_share_them_equally() {
    let on_the_second = |_: &State, facts: &[Fact]| {
        met(facts).filter(|met| met.watch.as_ref().is_some_and(|watch| watch.number == 2)).count() as f64
    };
    for (from, nights) in [(json!(null), 3.0), (json!(11), 10.0), (json!(21), 0.0)] {
        let trip = five_a(camping_with("region", json!({"night_encounter_from": from})));
        assert_close(each_day(&trip, &[], on_the_second), nights / 20.0 / 3.0);
    }
}

#[test]
fn without_the_switch_there_is_no_night() {
    for trip in
        at_nightfall(json!({})).into_iter().chain(at_nightfall(camping_with("options", json!({"watches": false}))))
    {
        assert!(!trip.asks(Purpose::NightEncounter));
        assert_eq!(PlayView::of(trip.game.sheet()).panels.watches, None);
    }
}

#[test]
fn nothing_comes_to_a_haven_or_indoors() {
    assert!(!five_a(camping()).choose(Purpose::Shelter, Choice::Haven).asks(Purpose::NightEncounter));
    for mut trip in at_nightfall(camping()) {
        let asks = |quarters| trip.enter(Order::Stay(Some(Stay::new(quarters, None)))).asks(Purpose::NightEncounter);
        assert_eq!([Quarters::Settlement, Quarters::Site, Quarters::Camp].map(asks), [false, false, true]);
    }
}

#[test]
fn a_haven_on_the_map_spares_the_night_under_every_rule_set() {
    for plan in [five_a_plan(camping()), adventuring_plan(camping())] {
        let mut trip = mapped(plan, 6 * MILE, &["0 0"], &east_to(1));
        assert!(trip.enter(Order::Rest(true)).asks(Purpose::NightEncounter));
        let inn = Place { name: "Inn".into(), haven: true, ..Place::default() };
        assert!(!trip.on_map(MapEdit::Place(inn)).asks(Purpose::NightEncounter));
    }
}

#[test]
fn the_order_carries_over_and_closes_up_when_somebody_leaves() {
    let mut trip = five_a(camping());
    trip.enter(Edit::WatchOrder(vec![vec![CY], vec![ADA], vec![BO]])).camp_for(2);
    assert!(title_on(&mut trip, 1).starts_with("First watch, Cy awake"));
    let mut ada = trip.state().setup.traveller(ADA).clone();
    ada.features.insert(Feature::Away);
    trip.enter(Edit::Traveller(ADA, ada.into()));
    assert_eq!(trip.dice(Purpose::Watch), "1d2");
    assert!(title_on(&mut trip, 2).starts_with("Second watch, Bo awake"));
}

#[test]
fn with_no_order_the_characters_take_a_watch_each() {
    let trip = five_a(json!({"options": {"watches": true}, "party": [{}, {"kind": "animal"}, {}]}));
    assert_eq!(PlayView::of(trip.game.sheet()).panels.watches.unwrap(), "Ada, then Cy");
}

#[test]
fn the_night_belongs_to_the_camps_ground_and_brings_no_ravine() {
    use EncounterKind::*;
    let regions =
        json!([{"night_encounter_from": 21}, {"type": "lofty-mountains", "tier": 3, "night_encounter_from": 1}]);
    let mut trip = five_a(json!({"options": {"watches": true}, "regions": regions, "route": [{"miles": 2}, {}]}));
    let key = keys(&trip, Purpose::EncounterKind)[0];
    for face in trip.die(key).dice.range() {
        let met = only_encounter(trip.type_in(key, face));
        assert!(matches!(met.kind, Some(Combat | Social | Weather | Supernatural)), "{met:?}");
        assert!(situation_of(&met).grounds.has(Terrain::LoftyMountains.into()));
        assert_eq!(met.tier, Some(3));
    }
}

#[test]
fn make_camp_with_app_dice_shows_the_night_before_the_day_closes() {
    let mut plan = camping_with("region", json!({"night_encounter_from": 1}));
    plan["ada"] = json!({"activity": "hunt-and-gather"});
    for mut trip in [five_a(plan.clone()), adventuring(plan)] {
        assert_eq!(trip.encounters(), []);
        trip.game.make_camp().unwrap();
        assert_eq!(trip.game.sheet().halted_for(), Some(Reason::Encounter(Encounter::BY_NIGHT)));
        assert_eq!((trip.day(), trip.encounters().len()), (1, 1));
        trip.game.make_camp().unwrap();
        assert_eq!(trip.day(), 2);
    }
}

#[test]
fn fast_forward_a_stay_and_a_long_period_each_stop_on_the_night() {
    let comes = |day: &u32| Key::from(Purpose::NightEncounter).seed(SEED, *day, 0).roll(rutter::dice::D20) >= 18;
    let night = (2..).find(comes).unwrap();
    let start = || {
        let mut trip = five_a(camping_with("supply", json!(500)));
        trip.type_in(Purpose::NightEncounter, 1);
        trip
    };
    let [mut hurried, mut staying, mut period] = [(); 3].map(|()| start());
    let stops = [
        hurried.game.fast_forward(60).unwrap().stop,
        staying.game.stay(Stay::new(Quarters::Camp, None), 60).unwrap().stop,
        period.enter(Order::Period(60)).game.make_camp().unwrap().unwrap().stop,
    ];
    assert_eq!(stops, [Stop::Night; 3]);
    assert_eq!([&hurried, &staying, &period].map(|trip| (trip.day(), trip.encounters().len())), [(night, 1); 3]);
    assert_eq!(period.game.make_camp().unwrap().unwrap().stop, Stop::PeriodBroken);
    assert_eq!((period.day(), period.state().progress.period), (night + 1, None));
}

#[test]
fn the_players_cannot_tell_what_the_night_holds() {
    for mut trip in at_nightfall(camping()) {
        let [quiet, wolves] = [1, 20].map(|face| {
            let live = PlayersView::of(trip.type_in(Purpose::NightEncounter, face).game.sheet());
            (live, PlayersView::to_keep(&trip.clone().camp().game).unwrap())
        });
        assert_eq!(quiet, wolves);
    }
}

/// Six days in 20 read the table, half of which is nothing. Half of the nights bring one.
#[test]
fn the_forecast_counts_nights_and_the_gms_tables() {
    let trip = five_a(json!({
        "options": {"encounters": "standard", "watches": true}, "region": {"night_encounter_from": 11},
        "tables": [table("Moor", &["Nothing", "Crows"], at_home("day"))],
    }));
    let forecast = Forecast { from: Outset::at_dawn(trip.game.journey()), days: 10, seed: SEED, never_short: false };
    let mut totals = forecast.totals();
    forecast.run(&mut totals, 2_000);
    // Four standard errors are 0.10 and 0.14.
    assert!((totals.share(totals.met_by_day) - 1.5).abs() < 0.10);
    assert!((totals.share(totals.met_by_night) - 5.0).abs() < 0.14);
}

#[test]
fn a_routes_danger_counts_nights_and_the_gms_tables() {
    let danger = |changes: Value| {
        let trip = mapped(five_a_plan(changes), 16 * MILE, &["0r 0r"], &east_to(1));
        let dawn = trip.state();
        Surveyor::new(&dawn, SEED).unwrap().way(&east_to(1), Goal::Safest).unwrap().1.danger
    };
    // One day's travel at tier 2, where an encounter counts three times, in millionths.
    assert_eq!(danger(camping_with("region", json!({"night_encounter_from": 1}))), 3_000_000);
    assert!(danger(json!({"options": null})) > 0);
    assert_eq!(danger(json!({"options": null, "tables": [table("Moor", &["Nothing"], at_home("day"))]})), 0);
}

#[test]
fn a_party_whose_characters_have_all_died_goes_nowhere_and_meets_nothing() {
    let changes = json!({
        "party": [{}, {"kind": "animal"}], "options": {"encounters": null, "watches": true},
        "region": {"night_encounter_from": 1},
    });
    for mut trip in [five_a, adventuring, five_e].map(|under| under(changes.clone())) {
        let has_met_something =
            |trip: &Trip| trip.days().iter().flat_map(|day| &day.facts).any(|fact| matches!(fact, Fact::Encounter(_)));
        let mut living = trip.clone();
        living.game.play_automatically(1).unwrap();
        assert!(has_met_something(&living) && living.distance() > 0.0);

        trip.set(Stat::Dead.of(ADA), 1).game.play_automatically(20).unwrap();
        assert_eq!((has_met_something(&trip), trip.distance()), (false, 0.0));
    }
}
