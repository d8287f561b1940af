//! The built-in situations, creatures, boons and rumours, and the choosing among them.

mod choosing;
mod content;
mod foes;
mod named;
mod playing;
mod rumours;
mod screen;
mod validation;

use rutter::id::Id;
use rutter::journey::Ruleset;
use rutter::rules::encounters::choose::Setting;
use rutter::rules::encounters::foes::{Foe, Strength};
use rutter::world::gm_tables::DayPart;
use rutter::world::situations::{Difficulty, Ground, Library, Mark};

const BUDGETS: [Difficulty; 3] = [Difficulty::Low, Difficulty::Moderate, Difficulty::High];

fn library() -> &'static Library {
    Library::built_in()
}

fn party(characters: usize, level: u8) -> Strength {
    Strength::of(vec![level; characters])
}

fn foe(count: u16, name: &str) -> Foe {
    Foe { count, creature: library().creature(name).unwrap().clone() }
}

fn listed(foes: &[Foe]) -> Vec<(u16, &str)> {
    foes.iter().map(|foe| (foe.count, foe.creature.name.as_str())).collect()
}

/// Every ground of every rule set.
fn grounds() -> impl Iterator<Item = (Ruleset, Ground)> {
    Ruleset::ALL
        .iter()
        .flat_map(|&ruleset| ruleset.profile().terrains.iter().map(move |&terrain| (ruleset, terrain.into())))
}

fn setting(ruleset: Ruleset, ground: Ground, when: DayPart, budget: (Strength, Difficulty)) -> Setting<'static> {
    let budget = (ruleset != Ruleset::Adventuring).then_some(budget);
    Setting { ground, when, is_at_rest: false, skills: ruleset.profile().skills, budget }
}
