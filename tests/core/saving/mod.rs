//! Saves in a store that fails, files that have been tampered with, and the limits on both.

mod backups;
mod borrowed_names;
mod docs;
mod fixtures;
mod format_2;
mod format_3;
mod limits;
mod migration;
mod mutations;
mod old_format;
mod regrading;
mod room;
mod salvage;
mod slips;
mod store;

use std::sync::LazyLock;

use rutter::play::Game;
use rutter::save::{self, Store, StoredJourney};

use crate::support::*;

const ID: &str = "trip";
static SAMPLES: LazyLock<[&str; Ruleset::ALL.len()]> =
    LazyLock::new(|| std::array::from_fn(|nth| Ruleset::ALL[nth].profile().sample));

/// A sample after some days in camp, with today's dice rolled.
fn played(sample: &str, days: u32) -> Game {
    let mut game = Trip::open(sample).game;
    for _ in 0..days {
        game.roll_missing(|_| true).unwrap();
        finish_day(&mut game).unwrap();
    }
    game.roll_missing(|_| true).unwrap();
    game
}

fn saved(store: &mut dyn Store, id: &str, journey: &Journey) -> StoredJourney {
    let mut slot = StoredJourney::new(id.into());
    slot.save(store, journey, 1).unwrap();
    slot
}

fn export(journey: &Journey) -> String {
    save::export(journey).unwrap()
}
