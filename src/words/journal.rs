//! A day as a short account.

use super::{Narrator, capitalised, distance, list};
use crate::fault::Checked;
use crate::id::{Id, ids};
use crate::journey::*;

ids! {
    /// What a line of the journal is about.
    Topic "topic" {
        Travel: "Travel", Checks: "Checks", Encounters: "Encounters", News: "Rumours and boons",
        Camp: "Camp", Gm: "GM changes", Notes: "Notes",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub topic: Topic,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub number: u32,
    pub region: String,
    pub weather: Weather,
    pub lines: Vec<Line>,
}

/// Calls `visit` with each closed day of a volume, and the dawn that it began at.
pub fn for_each_day(journey: &Journey, volume: usize, visit: &mut dyn FnMut(&State, &Day)) -> Checked {
    let mut dawn = (*journey.checkpoint(volume)?).clone();
    for day in journey.history().volume(volume)? {
        let next = dawn.clone().checked_after(&day)?;
        visit(&dawn, &day);
        dawn = next;
    }
    Ok(())
}

/// Tells a day by the names that things had then.
pub fn account(dawn: &State, day: &Day) -> Account {
    let setup = dawn.clone().edited(&day.taps).setup;
    let mut account = tell(&setup, day.number, &day.facts);
    let narrator = Narrator::new(&setup);
    let comings = comings_and_goings(&dawn.setup, &setup).map(|text| Line { topic: Topic::Travel, text });
    let done = day.taps.iter().flatten().map(|entry| Line { topic: Topic::Gm, text: narrator.entry(entry) });
    account.lines.extend(comings.chain(done).filter(|line| !line.text.is_empty()));
    account
}

fn comings_and_goings(before: &Setup, after: &Setup) -> impl Iterator<Item = String> {
    after.travellers().filter_map(|(who, traveller)| {
        let was_here = before.party.get(who.index()).is_some_and(|earlier| !earlier.has(Feature::Away));
        let verb = if was_here { "left" } else { "joined" };
        (was_here == traveller.has(Feature::Away)).then(|| format!("{} {verb} the party", traveller.name))
    })
}

/// The account of some facts: the travel first, then each check with what came of it, then the night.
pub fn tell(setup: &Setup, number: u32, facts: &[Fact]) -> Account {
    let narrator = Narrator::new(setup);
    let mut account = Account { number, region: String::new(), weather: Weather::Clear, lines: Vec::new() };
    let mut by_region: Vec<(RegionId, i64)> = Vec::new();
    // The check that the facts now coming follow from.
    let mut cause: Option<Key> = None;
    for fact in facts {
        match fact {
            Fact::Rolled(_) | Fact::Happened(Event::CrossedBorder, _) => continue,
            Fact::Weather(weather, region) => {
                (account.weather, account.region) = (*weather, narrator.region(*region).into());
                continue;
            }
            Fact::Travelled(stretch) => {
                match by_region.last_mut().filter(|(region, _)| *region == stretch.region) {
                    Some((_, so_far)) => *so_far += stretch.distance,
                    None => by_region.push((stretch.region, stretch.distance)),
                }
                cause = None;
                continue;
            }
            _ => {}
        }
        let follows = cause.filter(|key| follows_from(fact, *key));
        let text = narrator.about(follows.and_then(|key| key.who)).fact(fact);
        match account.lines.last_mut() {
            _ if text.is_empty() => continue,
            Some(line) if follows.is_some() || (line.topic == Topic::Camp && topic_of(fact) == Topic::Camp) => {
                line.text += &format!(". {}", capitalised(&text));
            }
            _ => account.lines.push(Line { topic: topic_of(fact), text }),
        }
        cause = if let Fact::Checked(outcome) = fact { Some(outcome.attempt.key) } else { follows };
    }
    if !by_region.is_empty() {
        let parts: Vec<_> = by_region
            .iter()
            .map(|(region, length)| format!("{} in {}", distance(setup, *length), narrator.region(*region)))
            .collect();
        account.lines.insert(0, Line { topic: Topic::Travel, text: format!("The party covered {}", list(&parts)) });
    }
    account
}

fn follows_from(fact: &Fact, check: Key) -> bool {
    match fact {
        Fact::Changed(Change { tally, why, .. }) => match why {
            Cause::Activity => !matches!(tally.stat, Stat::PursuerGap | Stat::QuarryGap),
            Cause::Spent | Cause::Foraging => true,
            Cause::ForcedMarch | Cause::NightTerrors => tally.who == check.who,
            _ => false,
        },
        Fact::Foreseen(_)
        | Fact::Happened(Event::LimitReached | Event::NothingAhead | Event::OnGuard | Event::Warded, _) => true,
        Fact::Happened(Event::GotLost | Event::FoundTheWay, _) => true,
        _ => false,
    }
}

fn topic_of(fact: &Fact) -> Topic {
    use Event::*;
    match fact {
        Fact::Checked(_) | Fact::Idle(..) | Fact::Happened(Sneaking | OnGuard, _) => Topic::Checks,
        Fact::Encounter(_) | Fact::Foreseen(_) | Fact::Happened(Hidden | Seen | AnimalFled | Caught | CaughtUp, _) => {
            Topic::Encounters
        }
        Fact::Told(key, _) if matches!(key.purpose, Purpose::Outcome | Purpose::Fight | Purpose::Meeting) => {
            Topic::Encounters
        }
        Fact::Told(..) | Fact::Boon(..) => Topic::News,
        Fact::Happened(Haven | WentHungry | ThriftyMeal | DoubleRations | Doomed | Died | SkippedNight, _) => {
            Topic::Camp
        }
        Fact::Moved(_) => Topic::Gm,
        Fact::Changed(change) => match change.why {
            Cause::Activity | Cause::Spent | Cause::Foraging => Topic::Checks,
            Cause::Gm | Cause::Purchase => Topic::Gm,
            Cause::Boon => Topic::News,
            Cause::Encounter => Topic::Encounters,
            Cause::Travel | Cause::Navigation | Cause::ForcedMarch | Cause::BrokenPromise => Topic::Travel,
            _ => Topic::Camp,
        },
        _ => Topic::Travel,
    }
}

impl Account {
    pub fn heading(&self) -> String {
        format!("Day {} · {} · {}", self.number, self.region, self.weather.name())
    }
}

/// Several days in a few lines: the distance, what was gained and lost, and what stood out.
pub fn summary(setup: &Setup, days: &[Day]) -> Vec<String> {
    let narrator = Narrator::new(setup);
    let facts = || days.iter().flat_map(|day| &day.facts);
    let covered: i64 = facts()
        .filter_map(|fact| if let Fact::Travelled(stretch) = fact { Some(stretch.distance) } else { None })
        .sum();
    let mut net: Vec<Change> = Vec::new();
    for fact in facts() {
        let Fact::Changed(change) = fact else { continue };
        match net.iter_mut().find(|so_far| so_far.tally == change.tally) {
            Some(so_far) => (so_far.by, so_far.to) = (so_far.by.saturating_add(change.by), change.to),
            None => net.push(*change),
        }
    }
    let counted = |change: &&Change| change.by != 0 && change.tally.stat.is_worth_counting();
    let totals = net
        .iter()
        .filter(counted)
        .map(|change| format!("{} {}.", narrator.tally(change.tally), narrator.movement(change)));
    let stands_out = |fact: &&Fact| {
        use Event::*;
        matches!(
            fact,
            Fact::Encounter(_)
                | Fact::Told(..)
                | Fact::Happened(Arrived | Caught | CaughtUp | Escaped | TrailLost | Died | Doomed, _)
        )
    };
    let told = |day: &Day| {
        day.facts
            .iter()
            .filter(stands_out)
            .map(|fact| narrator.fact(fact))
            .filter(|line| !line.is_empty())
            .collect::<Vec<_>>()
    };
    let events =
        days.iter().flat_map(|day| told(day).into_iter().map(|line| format!("On day {}: {line}.", day.number)));
    [format!("The party covered {}.", distance(setup, covered))].into_iter().chain(totals).chain(events).collect()
}
