//! A day as a short account.

use super::{Edition, story};
use crate::id::{Id, ids};
use crate::journey::{Fact, Feature, Setup, State, Tap, TravellerId};
use crate::words::{Narrator, capitalised, destination, distance, isolated, list, midsentence};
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
    let mut account = Account::of(dawn, &setup, facts, Edition::Gm);
    account.trip = trip(&dawn.clone().edited(taps), facts, &|_, _| true);
    taps.iter().flatten().for_each(|entry| account.add(Topic::Gm, None, &Narrator::new(&setup).entry(entry)));
    account
}

/// The heading of the trip that a day belongs to. A place is named only if it `can_be_named`.
pub(super) fn trip(dawn: &State, facts: &[Fact], can_be_named: &dyn Fn(&State, &Place) -> bool) -> String {
    let dusk = dawn.clone().with(facts);
    let (narrator, progress) = (Narrator::new(&dusk.setup), &dusk.progress);
    let stay = facts.iter().find_map(|fact| if let Fact::Stayed(stay) = fact { Some(*stay) } else { None });
    let travelled = facts.iter().any(|fact| matches!(fact, Fact::Travelled(_)));
    let goal = dusk.setup.places_in(progress.destination()).find(|place| can_be_named(&dusk, place));
    let goal = goal.map(|place| narrator.place(place.id())).or_else(|| Some(isolated(destination(&dusk)?).into()));
    match (stay.filter(|stay| !stay.night_only), goal) {
        (Some(stay), _) => capitalised(&narrator.quarters(stay)),
        _ if progress.is_exploring() => "Exploring".into(),
        (_, Some(goal)) if dusk.has_arrived() && !travelled => format!("At {goal}"),
        (_, None) if dusk.has_arrived() && !travelled => "At the end of the road".into(),
        (_, Some(goal)) => format!("{} {goal}", if progress.homeward { "Back to" } else { "To" }),
        (_, None) => if progress.homeward { "The way back" } else { "On the road" }.into(),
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
        match by_region.iter_mut().find(|(region, _)| *region == stretch.region) {
            Some((_, so_far)) => *so_far += stretch.distance,
            None => by_region.push((stretch.region, stretch.distance)),
        }
    }
    let part = |&(region, length): &(RegionId, i64)| {
        format!("{} in {}", distance(setup, length), midsentence(&Narrator::new(setup).region(region)))
    };
    let parts: Vec<_> = by_region.iter().filter(|(_, length)| *length >= setup.unit_length() / 20).map(part).collect();
    if parts.is_empty() { String::new() } else { format!("The party covered {}", list(&parts)) }
}

impl Account {
    /// The travel first, then each check with what came of it, then the night.
    pub(super) fn of(dawn: &State, setup: &Setup, facts: &[Fact], edition: Edition) -> Self {
        let narrator = Narrator::new(setup);
        let mut account = Self { number: dawn.progress.day, ..Self::default() };
        account.add_comings_and_goings(&dawn.setup, setup);
        account.add(Topic::Travel, None, &ground_covered(setup, &mut facts.iter()));
        for fact in facts {
            if let Fact::Weather(weather, region) = fact {
                (account.weather, account.region) = (Some(*weather), narrator.region(*region).into());
            }
        }
        account.lines.extend(story::lines(narrator, facts, edition));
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
