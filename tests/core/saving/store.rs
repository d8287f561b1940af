//! Whatever happens to the store, a journey reopens as it was before a save or as it was after.

use rutter::save::{Contents, Records, SaveError, StoreError};
use rutter::world::map::Hex;

use super::*;

#[derive(Clone, Copy, Debug)]
enum Failure {
    /// One write is refused.
    Refused,
    /// That write and all later ones are refused, but keys can still be removed.
    Full,
    /// Nothing at all happens from then on.
    TabClosed,
}

#[derive(Clone, Default)]
struct Flaky {
    records: Records,
    /// Which write or removal fails, counting from 0, and how.
    failure: Option<(usize, Failure)>,
    changes: usize,
    characters_written: usize,
}

impl Flaky {
    fn failing(&self, at: usize, failure: Failure) -> Self {
        Self { records: self.records.clone(), failure: Some((at, failure)), ..Self::default() }
    }

    fn allows(&mut self, is_write: bool) -> bool {
        let this = self.changes;
        self.changes += 1;
        self.failure.is_none_or(|(at, failure)| match failure {
            Failure::Refused => this != at || !is_write,
            Failure::Full => this < at || !is_write,
            Failure::TabClosed => this < at,
        })
    }
}

impl Store for Flaky {
    fn get(&self, key: &str) -> Option<String> {
        Store::get(&self.records, key)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        self.characters_written += key.len() + value.len();
        if self.allows(true) { self.records.set(key, value) } else { Err(StoreError) }
    }

    fn remove(&mut self, key: &str) {
        if self.allows(false) {
            Store::remove(&mut self.records, key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.records.keys()
    }
}

/// All that a journey is, or nothing if the library does not list it. One that is listed must open.
fn reopened(store: &dyn Store) -> Option<(String, State)> {
    let journey = save::list(store).first().map(|_| StoredJourney::open(store, ID).unwrap().1)?;
    Some((export(&journey), journey.state()))
}

fn sorted_keys(store: &dyn Store) -> Vec<String> {
    let mut keys = store.keys();
    keys.sort();
    keys
}

/// Saves `journey` once for each write that could fail, in each way, and then for real.
fn save_through_every_failure(store: &mut Flaky, slot: &mut StoredJourney, journey: &Journey) {
    let (earlier_store, earlier_slot) = (store.clone(), slot.clone());
    slot.save(store, journey, 1).unwrap();
    let (before, after) = (reopened(&earlier_store), Some((export(journey), journey.state())));
    assert!(before != after && reopened(store) == after);

    for at in 0..store.changes - earlier_store.changes {
        for failure in [Failure::Refused, Failure::Full, Failure::TabClosed] {
            let (mut flaky, mut slot) = (earlier_store.failing(at, failure), earlier_slot.clone());
            let is_saved = slot.save(&mut flaky, journey, 1).is_ok();
            assert!(reopened(&flaky) == *if is_saved { &after } else { &before }, "{failure:?} at write {at}");
            if is_saved || matches!(failure, Failure::TabClosed) {
                continue;
            }
            assert_eq!(sorted_keys(&flaky), sorted_keys(&earlier_store), "a failed save leaves nothing behind");
            slot.save(&mut flaky.records, journey, 1).unwrap();
            assert_eq!(sorted_keys(&flaky), sorted_keys(store), "the next save makes up for it");
        }
    }
}

#[test]
fn any_write_can_fail_on_a_short_journey() {
    for sample in *SAMPLES {
        let (mut store, mut slot, mut game) = (Flaky::default(), StoredJourney::new(ID.into()), played(sample, 1));
        save_through_every_failure(&mut store, &mut slot, game.journey());
        let rename = |game: &mut Game| game.enter(vec![Edit::Name("Renamed".into()).into()]);
        for tap in [rename, finish_day, Game::undo, Game::redo] {
            tap(&mut game).unwrap();
            save_through_every_failure(&mut store, &mut slot, game.journey());
        }
    }
}

#[test]
fn any_write_can_fail_as_a_volume_is_packed_or_unpacked() {
    let mut game = five_a(json!({})).game;
    game.play_automatically(DAYS_PER_VOLUME as u32 - 1).unwrap();
    let mut store = Flaky::default();
    let mut slot = saved(&mut store, ID, game.journey());
    for tap in [finish_day, Game::undo] {
        tap(&mut game).unwrap();
        save_through_every_failure(&mut store, &mut slot, game.journey());
    }
}

#[test]
fn erasing_never_leaves_half_a_journey_listed() {
    let mut store = Flaky::default();
    saved(&mut store, ID, played(SAMPLES[0], 2).journey());
    let whole = reopened(&store);
    for at in 0..=store.records.len() {
        let mut erasing = store.failing(at, Failure::TabClosed);
        save::erase(&mut erasing, ID);
        assert!(reopened(&erasing) == whole.clone().filter(|_| at == 0));
        assert_eq!(erasing.records.len(), store.records.len() - at);
    }
}

#[test]
fn a_second_writer_is_refused() {
    let (mut store, game) = (Records::new(), played(SAMPLES[0], 1));
    let mut first = saved(&mut store, ID, game.journey());
    let (mut second, _) = StoredJourney::open(&store, ID).unwrap();
    first.save(&mut store, played(SAMPLES[0], 2).journey(), 2).unwrap();
    let firsts = store.clone();
    assert_eq!(second.save(&mut store, game.journey(), 3), Err(SaveError::Superseded));
    assert_eq!(store, firsts);
}

#[test]
fn damage_to_any_record_is_found_and_spares_other_journeys() {
    let (mut store, game) = (Records::new(), played(SAMPLES[1], 2));
    saved(&mut store, "other", game.journey());
    saved(&mut store, ID, game.journey());
    for (key, value) in save::stored_records(&store, ID) {
        for damaged_value in ["", &value[..value.len() / 2], &format!("?{}", &value[1..])] {
            let mut damaged = store.clone();
            damaged.set(&key, damaged_value).unwrap();
            assert!(StoredJourney::open(&damaged, ID).unwrap_err().cause.contains("damaged"), "{key}");
            let listings = save::list(&damaged);
            assert!(listings.len() == 2 && listings.iter().all(|one| one.summary.is_ok() == (one.id == "other")));

            let Ok(Contents::Rescued(journeys)) = save::read(&save::rescue_file(&damaged), SEED) else {
                panic!("{key}")
            };
            let rescued: Vec<_> = journeys.iter().flatten().map(|one| &one.journey).collect();
            assert!(rescued.iter().any(|journey| export(journey) == export(game.journey())));
            assert!(rescued.iter().all(|journey| journey.state() == game.journey().state()), "{key}");
            assert_eq!(rescued.len(), if key == save::head_key(ID) { 1 } else { 2 });
        }
    }
}

#[test]
fn a_save_from_a_newer_version_is_refused_and_not_overwritten() {
    let (mut store, game) = (Records::new(), played(SAMPLES[0], 0));
    let mut slot = saved(&mut store, ID, game.journey());
    store.set(&save::head_key(ID), r#"{"format":99,"revision":1,"unheard_of":[]}"#).unwrap();
    let newer = store.clone();
    assert!(StoredJourney::open(&store, ID).unwrap_err().cause.contains("newer Rutter"));
    assert_eq!(slot.save(&mut store, game.journey(), 2), Err(SaveError::Superseded));
    assert_eq!(store, newer);
}

/// The sample's characters and one more, fed and on the road for over 1,000 days.
fn six_on_a_long_road(sample: &str) -> Game {
    let mut plan: Value = serde_json::from_str(sample).unwrap();
    let characters = plan["party"].as_array().unwrap().iter().filter(|traveller| traveller["kind"].is_null());
    plan["party"] = characters.cycle().take(6).cloned().collect();
    // The sample's own legs over and over, since its map is far too small.
    let State { setup, progress } = Trip::open(sample).state();
    let legs = setup.map.as_ref().unwrap().legs(&setup, &progress.chart, &progress.course.unwrap().hexes);
    let leg = |leg: &Leg| {
        let (region, miles) = (&setup.region(leg.region).name, leg.length as f64 / MILE as f64);
        json!({"region": region, "miles": miles, "road": leg.road, "difficult": leg.difficult})
    };
    plan["route"] = legs.iter().map(leg).cycle().take(4_000).collect();
    let keys = plan.as_object_mut().unwrap();
    keys.remove("course");
    keys.remove("waypoints");
    keys.remove("pursuer");
    ["supply", "food_lb", "water_gal"].iter().for_each(|store| _ = keys.get_mut(*store).map(|n| *n = json!(50_000)));
    Trip::open(&plan.to_string()).game
}

#[test]
fn a_thousand_days_for_six_are_small_and_as_cheap_to_save_as_thirty() {
    for sample in *SAMPLES {
        let (mut store, mut slot, mut game) =
            (Flaky::default(), StoredJourney::new(ID.into()), six_on_a_long_road(sample));
        let mut written = Vec::new();
        for day in 1..=1_000 {
            let is_measured = matches!(day, 22..=30 | 992..=1_000);
            store.characters_written = 0;
            for tap in [|game: &mut Game| game.roll_missing(|_| true), finish_day] {
                tap(&mut game).unwrap();
                is_measured.then(|| slot.save(&mut store, game.journey(), 1).unwrap());
            }
            written.push(store.characters_written);
        }
        let (state, size) = (game.journey().state(), save::list(&store)[0].characters);
        // One day can have twice the dice of the next.
        let [early, late] = [30, 1_000].map(|last| written[last - 8..last].iter().sum::<usize>() / 8);
        println!(
            "{}: {size} characters; a day writes {early} by day 30, and {late} by day 1,000",
            state.setup.ruleset.name()
        );
        assert!(state.characters().count() == 6 && !state.has_arrived());
        assert!(size < 500_000);
        assert!(late < early * 3 / 2);
    }
}

/// Back and forth over a map whose every hex is in another region than the last.
fn winding_course(hexes: i16) -> (Trip, Vec<Hex>) {
    let rows: Vec<_> =
        (0..200).map(|row| (0..200).map(|column| ["0r ", "1r "][(row + column) % 2]).collect::<String>()).collect();
    let hex = |nth: i16| Hex(nth / 200, if nth / 200 % 2 == 0 { nth % 200 } else { 199 - nth % 200 });
    (five_a_on(&rows, &south_to(1)), (0..hexes).map(hex).collect())
}

#[test]
fn an_edit_writes_as_little_on_the_longest_route_as_on_a_short_one() {
    let written = |mut trip: Trip, edit: Edit| {
        let mut store = Flaky::default();
        saved(&mut store, ID, trip.game.journey());
        let (mut slot, _) = StoredJourney::open(&store, ID).unwrap();
        store.characters_written = 0;
        slot.save(&mut store, trip.enter(edit).game.journey(), 2).unwrap();
        assert!(reopened(&store) == Some((export(trip.game.journey()), trip.game.journey().state())));
        store.characters_written
    };
    let of_legs = |count| five_a(json!({"route": vec![json!({"region": "Home"}); count]}));
    let leg = Edit::Leg(1, LegEdit::Remove);
    let (short, long) = (written(of_legs(3), leg.clone()), written(of_legs(MOST_LEGS), leg));
    assert!(long < short + 100, "{long} against {short}");

    // The course was chosen today, so it is among the taps and among the results.
    let (mut trip, course) = winding_course(19_000);
    assert_eq!(trip.follow(&course).now().progress.course.unwrap().hexes.len(), 19_000);
    let after_a_course = written(trip, Edit::Name("Renamed".into()));
    assert!(after_a_course < 4_000, "{after_a_course}");
}

#[test]
fn a_large_tap_survives_any_failed_write_and_its_loss_is_told() {
    let (mut store, mut slot, mut game) = (Flaky::default(), StoredJourney::new(ID.into()), played(SAMPLES[0], 0));
    let note = |text: String| vec![Entry::Note { day: 1, text, secret: false }];
    slot.save(&mut store, game.journey(), 1).unwrap();
    let (keys, taps) = (store.keys(), game.journey().today().to_vec());
    for text in ["long ".repeat(1_000), "short".into()] {
        game.enter(note(text)).unwrap();
        save_through_every_failure(&mut store, &mut slot, game.journey());
    }
    let [part] = store.keys().into_iter().filter(|key| !keys.contains(key)).collect::<Vec<_>>().try_into().unwrap();
    store.remove(&part);
    assert!(StoredJourney::open(&store, ID).unwrap_err().cause.contains("missing"));
    let Ok(Contents::Rescued(journeys)) = save::read(&save::rescue_file(&store.records), SEED) else { panic!() };
    let rescued = journeys[0].as_ref().unwrap();
    assert_eq!(rescued.journey.today(), taps);
    assert!(rescued.losses().unwrap().ends_with("without the record of some of today's entries."));
}

/// The figures under Limits in docs/file-formats.md. Each journey is stored after 70 days, when it has three states.
#[test]
fn the_largest_of_each_thing_fits_in_storage() {
    let mut rolls = (0..).map(|nth| SEED.derive(nth).0 as usize);
    let mut roll = |sides: usize| rolls.next().unwrap() % sides;
    let named = |count| (0..count).map(|number| json!({"name": format!("Land {number}")})).collect::<Value>();
    let mut leg = |_| json!({"region": format!("Land {}", roll(20)), "miles": 1 + roll(100), "road": roll(2) == 0});
    let legs = json!({"regions": named(20), "route": (0..MOST_LEGS).map(&mut leg).collect::<Value>()});
    let mut row = |_| (0..200).map(|_| format!("{} ", roll(4))).collect::<String>();
    let map = json!({"regions": [{}, {}, {}, {}], "map": {"scale": MILE, "hexes": (0..200).map(&mut row).collect::<Value>()}});
    let regions = json!({"regions": named(MOST_REGIONS), "route": [{"region": "Land 0", "miles": 9000}]});
    let (mut on_a_course, course) = winding_course(LONGEST_COURSE as i16);
    on_a_course.follow(&course);
    let trips = [("legs", five_a(legs)), ("hexes", five_a(map)), ("regions", five_a(regions)), ("course", on_a_course)];
    for (what, mut trip) in trips {
        trip.set(Stat::Supply, 100).game.play_automatically(70).unwrap();
        let mut store = Records::new();
        saved(&mut store, ID, trip.game.journey());
        let size = save::list(&store)[0].characters;
        println!("{what}: {size} characters on day {}", trip.day());
        assert!(size < 2_500_000);
    }
}
