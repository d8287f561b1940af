//! What today had come to when it was last played, kept so that an update cannot change it unnoticed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Fact, Journey, State};

/// The results of the day in progress, as the GM last saw them. No play depends on them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Provisional {
    /// The revision of the rules that gave them.
    pub revision: u32,
    /// The facts that have been told, without its dice.
    pub facts: Vec<Fact>,
}

impl Journey {
    /// None if nothing has been entered today, or if its results were not kept.
    pub fn provisional(&self) -> Option<&Provisional> {
        self.provisional.as_ref()
    }

    /// How things stood when today was last played. No rule runs.
    pub fn as_last_seen(&self) -> State {
        self.state().with(self.provisional.iter().flat_map(|results| &results.facts))
    }

    /// Takes results from a save, once today's taps are in. No play depends on them, so a fact that does not fit the
    /// journey is dropped, and is no reason to refuse it.
    pub(crate) fn recall(&mut self, stored: Option<Provisional>) {
        self.provisional = stored.filter(|_| !self.today.is_empty()).map(|mut stored| {
            stored.facts.retain(|fact| self.setup().valid_fact(fact).is_ok());
            stored
        });
    }

    /// Notes what the rules of `revision` make of today's taps.
    pub(crate) fn note_results(&mut self, revision: u32, facts: &[Fact]) {
        let results = facts.iter().filter(|fact| !matches!(fact, Fact::Rolled(_))).cloned();
        self.provisional = (!self.today.is_empty()).then(|| Provisional { revision, facts: results.collect() });
    }
}
