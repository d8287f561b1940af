//! What today had come to when it was last played, kept so that an update cannot change it unnoticed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Fact, Journey, State};

/// The results of the day in progress, as the GM last saw them. They are only compared, and never applied.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Provisional {
    /// The revision of the rules that gave them.
    pub revision: u32,
    /// The day's facts so far, without its dice.
    pub facts: Vec<Fact>,
}

impl Journey {
    /// None if nothing has been entered today, or if it was entered in format 1.
    pub fn provisional(&self) -> Option<&Provisional> {
        self.provisional.as_ref()
    }

    /// The state at dawn, but with the party on the map if it was first put there today.
    pub fn state_on_its_map(&self) -> State {
        let mut state = self.state();
        let mut results = self.provisional.iter().flat_map(|results| &results.facts);
        let placed = results.find(|fact| matches!(fact, Fact::Rerouted(_))).filter(|_| !state.setup.route.is_mapped());
        placed.into_iter().for_each(|fact| state.apply(fact));
        state
    }

    /// Takes results from a save, once today's taps are in. No play depends on them, so a fact that does not fit the
    /// journey is dropped, and is no reason to refuse it.
    pub(crate) fn recall(&mut self, stored: Option<Provisional>) {
        self.provisional = stored.filter(|_| !self.today.is_empty()).map(|mut stored| {
            let mut setup = self.state().setup;
            stored.facts.retain(|fact| setup.valid_fact(fact).map(|()| setup.apply(fact)).is_ok());
            stored
        });
    }

    /// Notes what the rules of `revision` make of today's taps.
    pub(crate) fn note_results(&mut self, revision: u32, facts: &[Fact]) {
        let results = facts.iter().filter(|fact| !matches!(fact, Fact::Rolled(_))).cloned();
        self.provisional = (!self.today.is_empty()).then(|| Provisional { revision, facts: results.collect() });
    }
}
