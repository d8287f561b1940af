//! What somebody did, in place of the grade that they got.

use std::sync::LazyLock;

use super::{Narrator, Phrases};
use crate::id::Id;
use crate::journey::{Attempt, Outcome, Ruleset};
use crate::json;
use crate::rules::Rulebook;
use crate::world::content::{ContentId, EffectKind};

/// In the order of [`Ruleset`].
static DEEDS: LazyLock<Vec<Phrases>> = LazyLock::new(|| {
    Ruleset::ALL.iter().map(|ruleset| json::read(ruleset.profile().wording.deeds).expect("built-in deeds")).collect()
});

/// For whatever has no wording of its own. Its name follows.
const PLAIN_DEEDS: [&str; 4] = ["failed badly at", "had no luck with", "did well at", "excelled at"];

impl Narrator<'_> {
    /// "hid the trail". Empty for a check that has no grade.
    pub fn deed(self, Outcome { attempt, grade, .. }: &Outcome) -> String {
        let own = self.deed_id(attempt).and_then(|id| DEEDS[self.setup.ruleset.index()].get(id)?.get(grade.index()));
        match own {
            _ if !attempt.is_graded() => String::new(),
            Some(deed) => deed.clone(),
            None => format!("{} {}", PLAIN_DEEDS[grade.index()], self.attempted(attempt)),
        }
    }

    /// None for the GM's own activity, and for one that they have made into something else.
    fn deed_id(self, attempt: &Attempt) -> Option<&'static str> {
        let Some(id) = attempt.activity else { return Some(attempt.key.purpose.id()) };
        let ContentId::BuiltIn(activity) = id else { return None };
        let (rules, printed) =
            (Rulebook::of(self.setup).activity(id), self.setup.ruleset.built_in().activity(activity));
        (rules.name == printed.name && rules.outcomes == printed.outcomes).then(|| activity.id())
    }
}

/// What an effect does to the march, to follow a deed.
pub fn headway(does: EffectKind) -> Option<&'static str> {
    use EffectKind::*;
    match does {
        NoProgress | GroundBlocks => Some(", with no headway"),
        QuarterProgress => Some(", at quarter speed"),
        HalfProgress | GroundSlows => Some(", at half speed"),
        FullProgress | GroundCleared => Some(", at full speed"),
        _ => None,
    }
}
