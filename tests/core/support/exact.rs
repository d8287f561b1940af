//! Exact figures, from every way that a day's dice can fall in the real engine.

use rutter::dice::Dice;
use rutter::play::every_way;
use rutter::rules::{self, Answerer, Step, Today};

use super::*;

/// Takes its dice from another table, and keeps the facts.
struct Witness<'a>(&'a mut dyn Answerer, Vec<Fact>);

impl Answerer for Witness<'_> {
    fn roll(&mut self, key: Key, dice: Dice) -> Step<u16> {
        self.0.roll(key, dice)
    }

    fn foresee(&self, day: u32, key: Key, dice: Dice) -> u16 {
        self.0.foresee(day, key, dice)
    }

    fn keeps_facts(&self) -> bool {
        true
    }

    fn record(&mut self, fact: Fact) {
        self.1.push(fact);
    }
}

/// The mean of `measure` over every way that today can go. `fixed` pins the dice that are no part of the figure.
pub fn each_day(trip: &Trip, fixed: &[(Purpose, u16)], measure: impl Fn(&State, &[Fact]) -> f64) -> f64 {
    let fixed = |key: Key| fixed.iter().find(|(purpose, _)| *purpose == key.purpose).map(|(_, shown)| *shown);
    each_day_with(trip, fixed, measure)
}

/// The dice that make an encounter a situation and play it. No figure turns on them, and they have too many faces to try.
const FILL_IN: [Purpose; 11] = [
    Purpose::Situation,
    Purpose::Budget,
    Purpose::Foes,
    Purpose::FoeStealth,
    Purpose::EncounterDistance,
    Purpose::Motive,
    Purpose::Challenge,
    Purpose::Harm,
    Purpose::WhichBoon,
    Purpose::Hearsay,
    Purpose::Falsehood,
];

/// [`each_day`], where dice of one purpose may be pinned differently.
pub fn each_day_with(trip: &Trip, fixed: impl Fn(Key) -> Option<u16>, measure: impl Fn(&State, &[Fact]) -> f64) -> f64 {
    let (dawn, agenda) = (trip.game.journey().state(), trip.game.journey().agenda().stages());
    let fixed = |key: Key, dice: Dice| fixed(key).or(FILL_IN.contains(&key.purpose).then(|| *dice.range().end()));
    let ways = every_way(&fixed, |table| {
        let (mut state, mut witness) = (dawn.clone(), Witness(table, Vec::new()));
        rules::play_day(&mut Today::following(agenda, &mut state.progress, &mut witness)).unwrap();
        measure(&state, &witness.1)
    });
    assert_close(ways.iter().map(|(chance, _)| chance).sum(), 1.0);
    ways.iter().map(|(chance, value)| chance * value).sum()
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "found {found}, expected {expected}");
}
