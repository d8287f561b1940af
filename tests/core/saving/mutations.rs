//! Valid files, changed at random. Each is refused with a reason, or else plays and exports without a panic.

use std::panic;

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use rutter::save::{Contents, Records};
use rutter::words::{self, Narrator};

use super::*;

/// Raise it with `MUTATIONS=100000` for a longer search.
fn mutations_per_file() -> u64 {
    std::env::var("MUTATIONS").map_or(1_000, |count| count.parse().unwrap())
}

/// The edges of Rutter's own ranges, and of the integer types.
const EDGES: [i64; 24] = [
    0,
    1,
    2,
    3,
    4,
    7,
    20,
    30,
    50,
    127,
    255,
    365,
    1_000,
    10_000,
    32_767,
    65_535,
    100_000,
    -1,
    -20,
    -32_768,
    i32::MAX as i64,
    u32::MAX as i64,
    i64::MAX,
    i64::MIN,
];

struct Mutator {
    random: Pcg32,
}

impl Mutator {
    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn pick<'a, T>(&mut self, options: &'a [T]) -> &'a T {
        &options[self.below(options.len())]
    }

    /// One to three changes. Most keep a value's type, as those get furthest.
    fn mutate(&mut self, original: &Value, places: &[String]) -> String {
        let mut file = original.clone();
        for _ in 0..*self.pick(&[1, 1, 1, 2, 3]) {
            let place = self.pick(places);
            let key = place.rsplit('/').next();
            let namesakes: Vec<_> = places.iter().filter(|other| other.rsplit('/').next() == key).collect();
            let namesake = original.pointer(self.pick(&namesakes).as_str()).unwrap();
            if let Some(value) = file.pointer_mut(place) {
                self.change(value, namesake);
            }
        }
        let mut bytes = file.to_string().into_bytes();
        let at = self.below(bytes.len());
        match self.below(20) {
            0 => bytes.truncate(at),
            1 => bytes[at] = self.random.next_u32() as u8,
            _ => {}
        }
        String::from_utf8_lossy(&bytes).into()
    }

    fn change(&mut self, value: &mut Value, namesake: &Value) {
        match (self.below(10), value) {
            (0, value) => {
                *value = self.pick(&[json!(null), json!([]), json!({}), json!(""), json!(1e300), json!(0.01)]).clone()
            }
            (1..=3, value) => *value = namesake.clone(),
            (4..=5, Value::Number(number)) => {
                *number = number.as_i64().unwrap_or(0).wrapping_add(*self.pick(&[-1, 1])).into()
            }
            (_, Value::Number(number)) => *number = (*self.pick(&EDGES)).into(),
            (_, Value::Bool(flag)) => *flag = !*flag,
            (4..=6, Value::Array(items)) if !items.is_empty() => drop(items.remove(self.below(items.len()))),
            (_, Value::Array(items)) if !items.is_empty() => items.push(self.pick(items).clone()),
            (_, Value::Object(keys)) if !keys.is_empty() => {
                let key = keys.keys().nth(self.below(keys.len())).unwrap().clone();
                keys.remove(&key);
            }
            (4, value) => *value = json!("<b>\u{202e}名\u{0}"),
            (_, value) => *value = namesake.clone(),
        }
    }
}

/// The JSON Pointer of every value inside `value`.
fn places(value: &Value, place: &str) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Array(items) => items.iter().enumerate().map(|(at, item)| (format!("{place}/{at}"), item)).collect(),
        Value::Object(keys) => keys.iter().map(|(key, item)| (format!("{place}/{key}"), item)).collect(),
        _ => Vec::new(),
    };
    children.into_iter().flat_map(|(place, child)| [places(child, &place), vec![place]].concat()).collect()
}

/// Does what a GM would do next. A tap may be refused, but what has been played must still save and reopen.
fn play(journey: Journey) {
    let mut game = Game::new(journey);
    for tap in [Game::undo, Game::undo, Game::redo, Game::redo, finish_day, finish_day] {
        _ = tap(&mut game);
    }
    let state = game.journey().state();
    let narrator = Narrator::new(&state.setup);
    let days = game.journey().history().latest(10).unwrap();
    days.iter().flat_map(|day| &day.facts).for_each(|fact| drop(narrator.fact(fact)));
    drop((words::summary(&state), words::stores(&state), words::distance_to_go(&state)));

    let mut store = Records::new();
    saved(&mut store, ID, game.journey());
    let exported = export(&StoredJourney::open(&store, ID).unwrap().1);
    assert_eq!(save::read_one(&exported, SEED).unwrap().state(), state);
}

/// `wrap` makes a whole file of the mutated text.
fn survives_mutation(original: &str, wrap: impl Fn(String) -> String) {
    let original: Value = serde_json::from_str(original).unwrap();
    let (places, count) = (places(&original, ""), mutations_per_file());
    let mut accepted = 0;
    for seed in 0..count {
        let file = wrap(Mutator { random: Pcg32::seed_from_u64(seed) }.mutate(&original, &places));
        let opens = || match save::read(&file, SEED) {
            Ok(Contents::Rescued(journeys)) => journeys.into_iter().flatten().map(|one| play(one.journey)).count(),
            Ok(contents) => contents.into_one().into_iter().map(play).count(),
            Err(fault) => {
                assert!(!fault.cause.is_empty());
                0
            }
        };
        accepted += panic::catch_unwind(opens).unwrap_or_else(|_| panic!("mutation {seed} panicked:\n{file}")) as u64;
    }
    println!("{accepted} of {count} were accepted");
    assert!((count / 10..count * 9 / 10).contains(&accepted), "too few were played, or too few refused");
}

/// An export with edits, orders and acts in it, both in its history and today.
fn busy_export(sample: &str) -> String {
    let mut trip = Trip::open(sample);
    let setup = trip.state().setup;
    for day in 0..3 {
        trip.game.roll_missing(|key| key.who != Some(ADA)).unwrap();
        if let Some(&key) = trip.missing().first() {
            trip.type_in(key, *trip.die(key).dice.range().end());
        }
        trip.enter(Order::LoseTime { minutes: 30, note: "A ford".into() }).act(Act::Move(MILE));
        trip.act(Act::Adjust { tally: setup.profile().stores[0].into(), by: 4, note: String::new() });
        if day < 2 {
            finish_day(&mut trip.game).unwrap();
        }
    }
    trip.enter(Edit::Traveller(BO, setup.party[1].clone().into())).enter(Order::PressOn(60));
    export(trip.game.journey())
}

#[test]
fn each_rule_sets_plan() {
    SAMPLES.iter().for_each(|sample| survives_mutation(sample, |file| file));
}

#[test]
fn each_rule_sets_export() {
    SAMPLES.iter().for_each(|sample| survives_mutation(&busy_export(sample), |file| file));
}

#[test]
fn a_plan_with_a_map() {
    survives_mutation(docs::example_plans()[1], |file| file);
}

#[test]
fn an_export_with_a_map() {
    survives_mutation(&export(played(docs::example_plans()[1], 1).journey()), |file| file);
}

#[test]
fn a_plan_with_its_own_tables() {
    let mut plan: Value = serde_json::from_str(Ruleset::Adventuring.profile().sample).unwrap();
    plan["house_rules"] = json!({"tables": rutter::rules::built_in_tables()});
    survives_mutation(&plan.to_string(), |file| file);
}

#[test]
fn the_head_of_a_save() {
    let mut store = Records::new();
    saved(&mut store, ID, played(Ruleset::FiveA.profile().sample, 1).journey());
    let key = save::head_key(ID);
    survives_mutation(&Store::get(&store, &key).unwrap(), |head| {
        let mut store = store.clone();
        store.set(&key, &head).unwrap();
        save::rescue_file(&store)
    });
}
