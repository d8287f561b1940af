//! Choosing a character's activity, with their odds at each.

use super::Reference;
use crate::forecast::advice::Suggestion;
use crate::id::Id;
use crate::journey::profile::Mechanic;
use crate::journey::{Attempt, ChosenActivity, Setup, TravellerId};
use crate::play::{Odds, Sheet, odds};
use crate::rules::Rulebook;
use crate::words::{self, Narrator};
use crate::world::Skill;
use crate::world::content::{Activity, ActivityId};

/// The choice for one of a character's two places: their activity, or their second.
#[derive(Clone, Debug, PartialEq)]
pub struct PickerView {
    pub title: String,
    pub offers: Vec<Offer>,
    pub current: Option<Current>,
    pub can_add_second: bool,
    /// What choosing anything here costs.
    pub caution: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub activity: ActivityId,
    pub name: String,
    pub is_barred: bool,
    pub is_chosen: bool,
    /// What the job does, and under that the check or why there can be none.
    prospect: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Current {
    pub chosen: ChosenActivity,
    pub skills: Vec<Skill>,
    /// The GM has allowed it today, whatever the rules say.
    pub is_allowed: bool,
    pub reference: Reference,
}

impl PickerView {
    pub fn of(sheet: &Sheet, who: TravellerId, place: u8) -> Option<Self> {
        let setup = &sheet.state.setup;
        let (narrator, traveller) = (Narrator::new(setup), setup.party.get(who.index())?);
        let chosen = traveller.activities.get(usize::from(place)).copied();
        let offer = |Odds { activity, attempt }| {
            let gist = words::job_in_a_line(setup.ruleset, Rulebook::of(setup).activity(activity));
            let check = match &attempt {
                Ok(_) if activity == Activity::KeepWatch => "Nothing is rolled".into(),
                Ok(attempt) => words::attempt_in_brief(setup, attempt) + &criticals(setup, attempt),
                Err(why) => words::capitalised(why.name()),
            };
            Offer {
                activity,
                name: narrator.activity(activity).into(),
                is_barred: attempt.is_err(),
                is_chosen: chosen.is_some_and(|chosen| chosen.activity == activity),
                prospect: format!("{gist}\n{check}"),
            }
        };
        let current = |chosen: ChosenActivity| {
            let rules = Rulebook::of(setup).activity(chosen.activity);
            let skills = rules.approaches.iter().map(|approach| approach.skill);
            Current {
                chosen,
                skills: skills.filter(|skill| traveller.can_use(*skill)).collect(),
                is_allowed: sheet.orders.allowed.contains(&who),
                reference: Reference { topic: chosen.activity.to_string(), title: rules.name.clone() },
            }
        };
        Some(Self {
            title: format!("{}: {}", narrator.name(who), if place == 0 { "job" } else { "second job" }),
            offers: odds(sheet, who).into_iter().map(offer).collect(),
            current: chosen.map(current),
            can_add_second: setup.has(Mechanic::Multitasking) && place == 0 && traveller.activities.len() == 1,
            caution: (place == 1).then_some("A second job in one day is multitasking, which makes both checks harder."),
        })
    }
}

impl Offer {
    /// `yields` is what each activity would bring, once the worker has said.
    pub fn detail(&self, yields: &[(ActivityId, String)]) -> String {
        match yields.iter().find(|(activity, _)| *activity == self.activity) {
            Some((_, worth)) if !self.is_barred && !worth.is_empty() => format!("{}\nExpect {worth}", self.prospect),
            _ => self.prospect.clone(),
        }
    }
}

/// A line of its own, for a check that can have them.
fn criticals(setup: &Setup, attempt: &Attempt) -> String {
    let [failure, .., success] = setup.terms(&attempt.check).chances().map(words::percent);
    if attempt.check.criticals {
        format!("\nCritical success {success}, critical failure {failure}")
    } else {
        String::new()
    }
}

pub fn suggestion_table(setup: &Setup, suggestions: &[Suggestion]) -> Vec<Vec<String>> {
    let narrator = Narrator::new(setup);
    let line = |Suggestion { who, activity, why }: &Suggestion| {
        let activity = activity.map_or("No job".into(), |activity| narrator.activity(activity));
        vec![narrator.name(*who).into(), activity.into(), why.clone()]
    };
    words::with_header(&["Who", "Job", "Why"], suggestions.iter().map(line))
}
