//! Each character's exact chances at each activity, here and today.

use super::Sheet;
use crate::journey::{Attempt, Hindrance, TravellerId};
use crate::world::content::ActivityId;

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub activity: ActivityId,
    /// The check, were this their one activity today.
    pub attempt: Result<Attempt, Hindrance>,
}

/// Empty under a rule set with no activities.
pub fn odds(sheet: &Sheet, who: TravellerId) -> Vec<Odds> {
    let Some(scene) = sheet.scene else { return Vec::new() };
    sheet.consult_the_morning(|today| {
        let odds_of =
            |activity| Some(Odds { activity, attempt: today.rules().prospect(today, &scene, who, activity)? });
        today.rulebook.activities().filter_map(|rules| odds_of(rules.id)).collect()
    })
}
