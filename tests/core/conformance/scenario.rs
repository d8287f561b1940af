//! A random journey, and ways to play it.

use rutter::dice::Seed;
use rutter::play::Game;
use rutter::save;

use crate::support::{Fact, Key, SEED, Tap, Trip, Value, finish_day};

#[derive(Clone, Debug)]
pub struct Scenario {
    pub plan: Value,
    pub seed: u64,
    /// What the GM enters on each day, besides dice.
    pub days: Vec<Vec<Tap>>,
}

impl Scenario {
    /// The first dawn, with nothing entered.
    pub fn start(&self) -> Trip {
        let mut trip = Trip::open(&self.plan.to_string());
        trip.game = Game::new(trip.game.journey().clone().reseeded(Seed(self.seed)));
        trip
    }

    /// Plays each day: the GM's entries, then whatever `at_the_table` does, then camp.
    pub fn play(&self, mut at_the_table: impl FnMut(&mut Trip)) -> Trip {
        let mut trip = self.start();
        for taps in &self.days {
            enter_all(&mut trip, taps);
            at_the_table(&mut trip);
            finish_day(&mut trip.game).unwrap();
        }
        trip
    }
}

pub fn enter_all(trip: &mut Trip, taps: &[Tap]) {
    taps.iter().for_each(|tap| trip.game.enter(tap.clone()).unwrap());
}

/// A journey whose first die of each day was typed. The app rolled the rest.
pub fn played(scenario: &Scenario) -> Trip {
    scenario.play(|trip| {
        if let Some(&key) = trip.missing().first() {
            trip.type_in(key, key.seed(SEED, trip.day(), 0).roll(trip.die(key).dice));
        }
    })
}

pub fn export(trip: &Trip) -> String {
    save::export(trip.game.journey()).unwrap()
}

pub fn facts(trip: &Trip) -> Vec<Fact> {
    trip.days().into_iter().flat_map(|day| day.facts).collect()
}

/// Types every missing die, taking the next from wherever `pick` says. A die's face depends on its key alone.
pub fn type_every_die(trip: &mut Trip, pick: fn(&[Key]) -> Option<&Key>) {
    while let Some(&key) = pick(&trip.missing()) {
        let shown = key.seed(SEED, trip.day(), 0).roll(trip.die(key).dice);
        trip.type_in(key, shown);
    }
}
