//! A day as a short account.

use crate::id::{Id, ids};
use crate::journey::{
    Cause, Change, Event, Fact, Feature, Nearness, Outcome, Purpose, Setup, State, Tally, Tap, TravellerId, Visit,
};
use crate::words::{Narrator, capitalised, distance, isolated, list};
use crate::world::map::Place;
use crate::world::{RegionId, Weather};

ids! {
    /// What a line of the journal is about.
    Topic "topic" {
        Travel: "Travel", Checks: "Checks", Encounters: "Encounters", Discoveries: "Discoveries", News: "Rumours and boons",
        Camp: "Camp", Gm: "GM changes", Notes: "Note", Secrets: "Secret note",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub topic: Topic,
    /// Whom it is about, unless that is the party as a whole.
    pub who: Vec<TravellerId>,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Account {
    pub number: u32,
    /// Empty with no calendar.
    pub date: String,
    /// Where the day began. Empty if the reader is not to know.
    pub region: String,
    pub weather: Option<Weather>,
    /// What the party was about, such as "To Thornwick". The days of one trip share it.
    pub trip: String,
    pub lines: Vec<Line>,
}

/// Tells a day to the GM, by the names that things had then.
pub fn account(dawn: &State, taps: &[Tap], facts: &[Fact]) -> Account {
    let setup = dawn.clone().edited(taps).setup;
    let mut account = Account::of(dawn, &setup, facts, &|narrator, fact| match fact {
        Fact::Checked(outcome) if outcome.overruled => format!("{}, by the GM's word", check(narrator, outcome)),
        Fact::Checked(outcome) => check(narrator, outcome),
        // An activity that was not done is no part of the story.
        Fact::Idle(..) => String::new(),
        _ => narrator.fact(fact),
    });
    account.trip = trip(&dawn.clone().edited(taps), facts, &|_, _| true);
    taps.iter().flatten().for_each(|entry| account.add(Topic::Gm, None, &Narrator::new(&setup).entry(entry)));
    account
}

/// The heading of the trip that a day belongs to. A place is named only if it `can_be_named`.
pub(super) fn trip(dawn: &State, facts: &[Fact], can_be_named: &dyn Fn(&State, &Place) -> bool) -> String {
    let mut dusk = dawn.clone();
    facts.iter().for_each(|fact| dusk.apply(fact));
    let (narrator, route) = (Narrator::new(&dusk.setup), &dusk.setup.route);
    let stay = facts.iter().find_map(|fact| if let Fact::Stayed(stay) = fact { Some(*stay) } else { None });
    let travelled = facts.iter().any(|fact| matches!(fact, Fact::Travelled(_)));
    let goal = dusk.setup.places_in(route.destination()).find(|place| can_be_named(&dusk, place));
    match (stay.filter(|stay| !stay.night_only), goal.map(|place| isolated(&place.name))) {
        (Some(stay), _) => capitalised(&narrator.quarters(stay)),
        _ if route.exploring => "Exploring".into(),
        (_, Some(goal)) if dusk.has_arrived() && !travelled => format!("At {goal}"),
        (_, None) if dusk.has_arrived() && !travelled => "At the end of the road".into(),
        (_, Some(goal)) => format!("{} {goal}", if route.homeward { "Back to" } else { "To" }),
        (_, None) => if route.homeward { "The way back" } else { "On the road" }.into(),
    }
}

/// A check without its numbers, which are with the dice.
pub(super) fn check(narrator: Narrator, outcome: &Outcome) -> String {
    let attempt = &outcome.attempt;
    let name = narrator.name_or_party(attempt.key.who);
    match attempt.key.purpose {
        purpose if purpose.is_foraging() => format!("{name} foraged"),
        _ if !attempt.is_graded() => String::new(),
        _ => format!("{name}'s {} was a {}", narrator.attempted(attempt), outcome.grade.name().to_ascii_lowercase()),
    }
}

pub(super) fn sentence(text: &str) -> String {
    let text = text.trim();
    let is_closed = text.trim_end_matches(['"', '”', '’', ')']).ends_with(['.', '!', '?', '…', '。']);
    format!("{text}{}", if is_closed { "" } else { "." })
}

/// "The party covered 12 mi in A and 3 mi in B". Empty if it did not travel.
pub(super) fn ground_covered(setup: &Setup, facts: &mut dyn Iterator<Item = &Fact>) -> String {
    let mut by_region: Vec<(RegionId, i64)> = Vec::new();
    for fact in facts {
        let Fact::Travelled(stretch) = fact else { continue };
        match by_region.last_mut().filter(|(region, _)| *region == stretch.region) {
            Some((_, so_far)) => *so_far += stretch.distance,
            None => by_region.push((stretch.region, stretch.distance)),
        }
    }
    let part = |&(region, length): &(RegionId, i64)| {
        format!("{} in {}", distance(setup, length), Narrator::new(setup).region(region))
    };
    let parts: Vec<_> = by_region.iter().filter(|(_, length)| *length >= setup.unit_length() / 20).map(part).collect();
    if parts.is_empty() { String::new() } else { format!("The party covered {}", list(&parts)) }
}

impl Account {
    /// The travel first, then each check with what came of it, then the night. `phrase` words each fact.
    pub(super) fn of(dawn: &State, setup: &Setup, facts: &[Fact], phrase: &dyn Fn(Narrator, &Fact) -> String) -> Self {
        let narrator = Narrator::new(setup);
        let mut account = Self { number: dawn.progress.day, ..Self::default() };
        account.add_comings_and_goings(&dawn.setup, setup);
        account.add(Topic::Travel, None, &ground_covered(setup, &mut facts.iter()));
        let is_outdone = |visit: &Visit| {
            facts.iter().any(|fact| matches!(fact, Fact::Visited(later) if later.place == visit.place && later.nearness > visit.nearness))
        };
        // The check that the facts now coming follow from, and what goes before the next of them.
        let (mut cause, mut joint): (Option<&Outcome>, _) = (None, "");
        for alike in facts.chunk_by(Narrator::are_alike) {
            let fact = &alike[0];
            let follows = cause.filter(|check| follows_from(fact, check));
            match fact {
                Fact::Rolled(_) | Fact::InStore(..) | Fact::Knack(..) | Fact::Happened(Event::CrossedBorder, _) => {
                    continue;
                }
                Fact::Checked(_) if follows.is_some() => continue,
                Fact::Weather(weather, region) => {
                    (account.weather, account.region) = (Some(*weather), narrator.region(*region).into());
                }
                Fact::Travelled(_) => cause = None,
                // Passing near a place is the GM's business at the table, and no part of the story.
                Fact::Visited(visit) if visit.nearness == Nearness::Beside || is_outdone(visit) => {}
                _ => {
                    let narrator = narrator.about(follows.and_then(|check| check.attempt.key.who));
                    let text = match alike {
                        [_] => phrase(narrator, fact),
                        _ => narrator.together(&alike.iter().collect::<Vec<_>>()),
                    };
                    match account.lines.last_mut() {
                        _ if text.is_empty() => continue,
                        Some(line) if follows.is_some() => {
                            line.text = sentence(&format!("{}{joint}{text}", line.text.trim_end_matches('.')));
                        }
                        _ => account.add(topic_of(fact), None, &text),
                    }
                    account
                        .lines
                        .last_mut()
                        .into_iter()
                        .for_each(|line| line.who.extend(alike.iter().filter_map(subject_of)));
                    (cause, joint) =
                        if let Fact::Checked(check) = fact { (Some(&**check), ": ") } else { (follows, "; ") };
                }
            }
        }
        account
    }

    pub(super) fn add(&mut self, topic: Topic, who: Option<TravellerId>, text: &str) {
        if !text.trim().is_empty() {
            self.lines.push(Line { topic, who: Vec::from_iter(who), text: sentence(text) });
        }
    }

    fn add_comings_and_goings(&mut self, before: &Setup, after: &Setup) {
        for (who, traveller) in after.travellers() {
            let was_here = before.party.get(who.index()).is_some_and(|earlier| !earlier.has(Feature::Away));
            if was_here == traveller.has(Feature::Away) {
                let verb = if was_here { "left" } else { "joined" };
                self.add(Topic::Travel, Some(who), &format!("{} {verb} the party", Narrator::new(after).name(who)));
            }
        }
    }

    pub fn heading(&self) -> String {
        let day = format!("Day {}", self.number);
        let parts = [day.as_str(), &self.date, &self.region, self.weather.map_or("", Id::name)];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }

    /// The lines of each topic, run together.
    pub fn paragraphs(&self) -> Vec<(Topic, String)> {
        let paragraph = |&topic: &Topic| {
            let lines = self.lines.iter().filter(|line| line.topic == topic);
            (topic, lines.map(|line| line.text.as_str()).collect::<Vec<_>>().join(" "))
        };
        Topic::ALL.iter().map(paragraph).filter(|(_, text)| !text.is_empty()).collect()
    }
}

fn subject_of(fact: &Fact) -> Option<TravellerId> {
    match fact {
        Fact::Checked(outcome) => outcome.attempt.key.who,
        Fact::Changed(Change { tally: Tally { who, .. }, .. }) | Fact::Happened(_, who) => *who,
        Fact::Told(key, _) => key.who,
        Fact::Boon(who, _) => Some(*who),
        Fact::Began(lasting) | Fact::Ended(lasting) => Some(lasting.who),
        _ => None,
    }
}

fn follows_from(fact: &Fact, check: &Outcome) -> bool {
    let key = check.attempt.key;
    match fact {
        Fact::Changed(Change { tally, why, credit, .. }) => match why {
            // In a long period, the change after a check may instead be the pay for somebody else's earlier roll.
            Cause::Activity => credit.is_some() && *credit == check.attempt.credit(),
            Cause::Spent | Cause::Foraging => true,
            Cause::ForcedMarch | Cause::NightTerrors => tally.who == key.who,
            _ => false,
        },
        // A forager's two searches are told as one.
        Fact::Checked(next) => {
            key.purpose.is_foraging() && next.attempt.key.purpose.is_foraging() && next.attempt.key.who == key.who
        }
        Fact::Foreseen(_)
        | Fact::ForeseenRow(_)
        | Fact::Happened(Event::LimitReached | Event::NothingAhead | Event::OnGuard | Event::Warded, _) => true,
        Fact::Happened(Event::GotLost | Event::FoundTheWay, _) => true,
        _ => false,
    }
}

fn topic_of(fact: &Fact) -> Topic {
    use Event::*;
    match fact {
        Fact::Checked(_) | Fact::Happened(Sneaking | OnGuard, _) => Topic::Checks,
        Fact::Encounter(_)
        | Fact::Foreseen(_)
        | Fact::ForeseenRow(_)
        | Fact::Drawn(_)
        | Fact::Happened(Hidden | Seen | AnimalFled | Caught | CaughtUp | Escaped | TrailLost, _) => Topic::Encounters,
        Fact::Told(key, _) if matches!(key.purpose, Purpose::Outcome | Purpose::Fight | Purpose::Meeting) => {
            Topic::Encounters
        }
        Fact::Told(..) | Fact::Boon(..) => Topic::News,
        Fact::Happened(
            Haven | WentHungry | WentThirsty | WentWithout | ThriftyMeal | DoubleRations | Doomed | Died | SkippedNight,
            _,
        ) => Topic::Camp,
        Fact::Began(_) | Fact::Ended(_) => Topic::Camp,
        Fact::Moved(_) => Topic::Gm,
        Fact::Found(_) => Topic::Discoveries,
        Fact::Changed(change) => match change.why {
            Cause::Activity if change.tally.stat.is_a_gap() => Topic::Travel,
            Cause::Activity | Cause::Spent | Cause::Foraging => Topic::Checks,
            Cause::Gm | Cause::Correction => Topic::Gm,
            Cause::Boon => Topic::News,
            Cause::Encounter => Topic::Encounters,
            Cause::Travel | Cause::Navigation | Cause::ForcedMarch | Cause::BrokenPromise => Topic::Travel,
            _ => Topic::Camp,
        },
        _ => Topic::Travel,
    }
}
