//! A day as the players may read it.
//!
//! This is an allow-list. A fact is dropped, before any of the day is worded, unless [`is_public`] names it, so a
//! new kind of fact is secret until somebody decides otherwise. So is a stat or a purpose, until it is tagged public.

use super::Edition;
use super::account::{Account, Line, Topic, trip};
use crate::journey::profile::Mechanic;
use crate::journey::{Attempt, Cause, Change, Event, Fact, Pace, PurposeTag, Setup, StatTag, State, Tap};
use crate::rules::Rulebook;
use crate::units::Seconds;

/// One day, closed or in progress. `dawn` is the state before that day's `taps`.
///
/// The GM's public notes are not among them, since a later day can take one back: [`super::Reader`] adds those.
pub fn players_page(dawn: &State, taps: &[Tap], facts: &[Fact]) -> Account {
    let setup = dawn.clone().edited(taps).setup;
    let public: Vec<_> = facts.iter().filter(|fact| is_public(&setup, fact)).cloned().collect();
    let mut account = Account::of(dawn, &setup, &public, Edition::Players);
    account.trip = trip(&dawn.clone().edited(taps), facts, &State::knows);
    if can_be_lost(&setup) {
        account.region.clear();
        if let Some(pace) = main_pace(facts) {
            let text = format!("The party travelled at a {pace} pace.");
            account.lines.insert(0, Line { topic: Topic::Travel, who: Vec::new(), text });
        }
    }
    // The players see their stores change, but not that it was the GM's doing.
    account.lines.iter_mut().filter(|line| line.topic == Topic::Gm).for_each(|line| line.topic = Topic::Camp);
    account
}

/// The pace that was kept for longest.
fn main_pace(facts: &[Fact]) -> Option<Pace> {
    let stretches = || facts.iter().filter_map(Fact::stretch);
    let time_at = |pace: &Pace| stretches().filter(|it| it.pace == Some(*pace)).map(|it| it.seconds).sum::<Seconds>();
    stretches().filter_map(|stretch| stretch.pace).max_by_key(time_at)
}

/// Where a party can be lost without knowing it, any distance or region could give that away.
fn can_be_lost(setup: &Setup) -> bool {
    setup.has(Mechanic::GettingLost)
}

pub(super) fn is_public(setup: &Setup, fact: &Fact) -> bool {
    match fact {
        Fact::Weather(..) | Fact::Boon(..) | Fact::Began(_) | Fact::Ended(_) => true,
        Fact::Beat(_) => true,
        Fact::Found(_) | Fact::Stayed(_) | Fact::Turned { .. } => true,
        Fact::Gifted(gift, _) => gift.kind.is_for_the_meal(),
        Fact::Visited(visit) => visit.known,
        Fact::Travelled(_) => !can_be_lost(setup),
        // Its grade would tell a false rumour from a true one.
        Fact::Checked(outcome) if can_mislead(setup, &outcome.attempt) => false,
        Fact::Checked(outcome) => outcome.attempt.key.purpose.is(PurposeTag::PublicGrade),
        Fact::Changed(Change { tally, why, .. }) => {
            tally.stat.is(StatTag::Public) || (tally.stat.is(StatTag::PublicFromActivity) && *why == Cause::Activity)
        }
        Fact::Happened(event, _) => {
            use Event::*;
            matches!(event, Arrived | Rested | Haven | FoundShelter | Becalmed | ThinAir | SkippedNight | Overloaded)
                || matches!(event, WentHungry | ThriftyMeal | DoubleRations | Doomed | Died | Warded)
                || matches!(event, StoppedAtShore | NoPathfinder | Sneaking | Hidden | Seen | OnGuard | Rockfall)
                || matches!(event, WentThirsty | WentWithout | FoundNothing | AteHalf | DrankHalf | FreshWater)
                || matches!(event, AteScraps | CouldNotWalk)
        }
        // A row of the GM's own table may hold a secret, so it is told only in the words that they write afterwards.
        Fact::Told(key, _) => key.purpose.is(PurposeTag::PublicText),
        _ => false,
    }
}

fn can_mislead(setup: &Setup, attempt: &Attempt) -> bool {
    attempt.activity.is_some_and(|activity| Rulebook::of(setup).activity(activity).can_mislead())
}
