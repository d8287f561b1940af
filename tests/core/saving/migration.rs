//! Every old save has its party where it stood, and can be played on, undone and corrected.

use rutter::play::{Correction, PastDay, Replay};
use rutter::save::{Contents, Records};
use rutter::world::map::{Point, squared_distance};

use super::old_format::{items, parsed, point_on, stats_of, storage, stored_dawn};
use super::*;

const LOST: &str = include_str!("../../fixtures/format-1/lost.json");

fn stores() -> [Records; 2] {
    [fixtures::STORAGE, format_2::STORAGE].map(storage)
}

fn exports() -> impl Iterator<Item = &'static str> {
    [fixtures::FIVE_A, fixtures::ADVENTURING, LOST].into_iter().chain(format_2::EXPORTS)
}

/// On a map, or else on the typed legs.
#[track_caller]
fn assert_stands(state: &State, route: &Value, position: &Value) {
    let when = format!("{} on day {}", state.setup.name, state.progress.day);
    match point_on(route, position) {
        Some(stood) => {
            let stands: Point = state.progress.position.on_map().unwrap().truly.point();
            assert!(squared_distance(stands, stood) < 1e-10, "{when}: {stands:?} was {stood:?}");
        }
        None => assert_eq!(json!(state.progress.position), *position, "{when}"),
    }
}

/// Storage holds today's dawn, and the gate works it out again. So this also holds each fact to its old meaning.
#[test]
fn todays_dawn_is_the_one_that_the_old_release_stored() {
    for store in stores() {
        for listing in save::list_all(&store) {
            let old = stored_dawn(&store, &listing.id);
            let journey = StoredJourney::open_any_format(&store, &listing.id).unwrap().1;
            let (dawn, new) = (journey.dawn(), json!(journey.dawn()));
            assert_stands(dawn, &old["setup"]["route"], &old["progress"]["position"]);
            assert_eq!(json!(dawn.progress.course.as_ref().map(|course| &course.hexes)), old["setup"]["route"]["path"]);
            assert_eq!(stats_of(&new["progress"]), stats_of(&old["progress"]));
            for (key, was) in old["setup"].as_object().unwrap().iter().filter(|(key, _)| *key != "route") {
                assert_eq!(new["setup"][key], *was, "{key}");
            }
            for key in ["day", "weather", "lasting", "period"] {
                assert_eq!(new["progress"][key], old["progress"][key], "{key}");
            }
            assert_eq!(new["setup"]["deleted_regions"], old["progress"]["deleted_regions"]);
            for key in ["trodden", "seen", "glimpsed", "found"] {
                let was = old["progress"]["chart"].get(key);
                assert!(was.is_none_or(|was| *was == new["progress"]["chart"][key]), "{key}");
            }
        }
    }
}

#[test]
fn every_old_day_ends_where_it_ended() {
    for file in exports() {
        let (old, journey) = (parsed(file), save::read_one(file, SEED).unwrap());
        let (mut route, mut position) = (&old["start"]["setup"]["route"], &old["start"]["progress"]["position"]);
        let mut dawn = (**journey.start()).clone();
        assert_stands(&dawn, route, position);
        for (number, day) in (1..).zip(items(&old["days"])) {
            for fact in items(&day["facts"]) {
                route = fact.pointer("/rerouted/route").unwrap_or(route);
                let places = ["/rerouted/position", "/travelled/to", "/moved"];
                position = places.iter().find_map(|place| fact.pointer(place)).unwrap_or(position);
            }
            let new = journey.history().day(number).unwrap();
            dawn = dawn.edited(&new.taps).with(&new.facts);
            assert_stands(&dawn, route, position);
        }
    }
}

/// It was 1 unit along its course, and believed that it had come 15 km further: a hex and a half to the south.
#[test]
fn a_lost_party_believes_what_it_believed() {
    let dawn = save::read_one(format_2::ADVENTURING, SEED).unwrap().dawn().clone();
    let [x, y] = rutter::world::map::Hex(5, 2).centre();
    let believed = dawn.progress.position.on_map().unwrap().believed.unwrap().point();
    assert!(dawn.is_lost() && squared_distance(believed, [x, y + 1.5]) < 1e-10, "{believed:?}");
}

/// The old release worked the day out from its first die. The party now sets out once dawn's other dice are in too.
#[test]
fn a_day_in_progress_goes_as_far_as_its_dice_had_taken_it() {
    for file in format_2::CAMPAIGNS {
        let old = parsed(file);
        let past = items(&old["days"]).iter().flat_map(|day| items(&day["facts"]));
        let facts: Vec<_> = past.chain(items(&old["provisional"]["facts"])).collect();
        let latest = |places: &[&str]| {
            facts.iter().rev().find_map(|fact| places.iter().find_map(|place| fact.pointer(place))).unwrap()
        };
        let (route, position) = (latest(&["/rerouted/route"]), latest(&["/rerouted/position", "/travelled/to"]));
        let mut trip = Trip::open(file);
        if trip.game.sheet().now.moment == Moment::Morning {
            assert_eq!(trip.now().progress.position, trip.game.journey().dawn().progress.position);
            trip.game.roll_missing(|key| key.purpose != Purpose::Navigation).unwrap();
        }
        let walked: Distance = trip.walk_on().game.sheet().stretches().map(|stretch| stretch.distance).sum();
        assert_eq!(json!(walked), *latest(&["/travelled/distance"]));
        // One that knows its way now goes straight for its next hex, and not by the middle of its own.
        if trip.now().is_lost() {
            assert_stands(&trip.now(), route, position);
        }
    }
}

#[test]
fn an_old_save_is_listed_and_left_as_it_is_until_it_is_saved() {
    for mut store in stores() {
        for listing in save::list_all(&store) {
            assert!(listing.summary.is_ok() && save::has_earlier_formats(&store));
            assert!(StoredJourney::open(&store, &listing.id).unwrap_err().cause.contains("an earlier Rutter"));
            let (mut slot, journey) = StoredJourney::open_any_format(&store, &listing.id).unwrap();
            slot.save(&mut store, &journey, 1).unwrap();
            let again = StoredJourney::open(&store, &listing.id).unwrap().1;
            assert!(export(&again) == export(&journey) && again.dawn() == journey.dawn());
        }
        assert!(!save::has_earlier_formats(&store));
    }
}

#[test]
fn an_old_save_that_has_lost_a_day_is_rescued_with_the_party_where_it_stood() {
    for whole in stores() {
        for listing in save::list(&whole) {
            let (id, mut store) = (&listing.id, save::stored_records(&whole, &listing.id));
            let dawn = StoredJourney::open_any_format(&store, id).unwrap().1.dawn().clone();
            let head = parsed(&Store::get(&store, &save::head_key(id)).unwrap());
            Store::remove(&mut store, &old_format::part_key(id, &head["recent"][0]));
            let Ok(Contents::Rescued(mut journeys)) = save::read(&save::rescue_file(&store), SEED) else { panic!() };
            let rescued = journeys.remove(0).unwrap();
            let [is, was] = [&rescued.journey.dawn().progress, &dawn.progress];
            assert_eq!((is.whereabouts(), &is.stats, rescued.lost_days.len()), (was.whereabouts(), &was.stats, 1));
        }
    }
}

fn typed_dice(facts: &[Fact]) -> Vec<(Key, u16)> {
    let typed = facts.iter().filter_map(|fact| match fact {
        Fact::Rolled(roll) if roll.typed => Some((roll.key, roll.shown)),
        _ => None,
    });
    typed.collect()
}

#[test]
fn undo_goes_back_through_every_old_day_and_redo_brings_them_all_back() {
    for file in exports() {
        let mut game = Trip::open(file).game;
        game.accept_results();
        let opened = export(game.journey());
        while game.can_undo() {
            let later = game.journey().clone();
            game.undo().unwrap();
            let today = game.journey().day_number();
            if today < later.day_number() {
                assert!(**game.journey().dawn() == later.dawn_of(today).unwrap());
                let (rolled, mut again) = (later.history().day(today).unwrap().facts, game.clone());
                finish_day(&mut again).unwrap();
                let again = again.journey().history().day(today).unwrap().facts;
                assert_eq!(typed_dice(&again), typed_dice(&rolled), "{} on day {today}", later.setup().name);
            }
        }
        while game.can_redo() {
            game.redo().unwrap();
        }
        assert!(export(game.journey()) == opened);
    }
}

#[test]
fn an_old_day_can_be_corrected_either_way_and_the_correction_undone() {
    for file in exports() {
        let mut game = Trip::open(file).game;
        game.accept_results();
        let (opened, today) = (export(game.journey()), game.journey().day_number());
        let store = game.journey().setup().profile().stores[0];
        for day in [1, today / 2, today - 1] {
            assert!(PastDay::new(game.journey(), day).unwrap().sheet.is_complete);
            let tally = Stat::Coin.of(ADA);
            let gift = Correction {
                app_rolls: true,
                ..Correction::new(day, Act::Adjust { tally, by: 7, note: String::new() })
            };

            let before = game.sheet().state.clone();
            game.keep_the_story(&gift, "A gift".into()).unwrap();
            let now = &game.sheet().state;
            assert_eq!((now.stat(tally), now.stat(store)), (before.stat(tally) + 7, before.stat(store)));
            assert_eq!(now.progress.whereabouts(), before.progress.whereabouts());
            game.undo().unwrap();

            let uncorrected = Replay::new(game.journey(), &gift).unwrap().other_rules.unwrap().uncorrected_dawn;
            game.replay(&gift, "A gift".into()).unwrap();
            assert_eq!(game.journey().dawn().stat(tally), uncorrected.stat(tally) + 7);
            game = Trip::open(&export(game.journey())).game;
            game.undo().unwrap();
            assert!(export(game.journey()) == opened, "day {day}");
        }
    }
}
