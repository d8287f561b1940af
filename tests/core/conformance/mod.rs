//! What every rule set must do. Each test plays seeded random journeys under each of `Ruleset::ALL`.

mod corrections;
mod distances;
mod entry_order;
mod generate;
mod halts;
mod hexcrawl;
mod moves;
mod players;
mod random_play;
mod saving;
mod scenario;
mod secrets;
mod suspension;
mod totals;
mod tracing;
mod undo;
mod world;

use proptest::arbitrary::{Arbitrary, any};
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestCaseResult, TestRunner, contextualize_config};

use self::generate::journeys;
use self::scenario::Scenario;
use crate::support::{Id, Ruleset};

const JOURNEYS_PER_RULE_SET: u32 = 40;

fn for_any_journey(holds: impl Fn(Scenario) -> TestCaseResult) {
    for_any_journey_and(|scenario, ()| holds(scenario));
}

/// For a test that needs some other random value too.
fn for_any_journey_and<Other: Arbitrary>(holds: impl Fn(Scenario, Other) -> TestCaseResult) {
    for &ruleset in Ruleset::ALL {
        check(ruleset, JOURNEYS_PER_RULE_SET, (journeys(ruleset), any::<Other>()), |(scenario, other)| {
            holds(scenario, other)
        });
    }
}

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` in the environment widen the search.
fn check<Cases: Strategy>(ruleset: Ruleset, count: u32, cases: Cases, holds: impl Fn(Cases::Value) -> TestCaseResult) {
    let config = Config { cases: count, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    if let Err(failure) = TestRunner::new(contextualize_config(config)).run(&cases, holds) {
        panic!("under {}: {failure}", ruleset.name());
    }
}
