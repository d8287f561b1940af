//! A day's facts as sentences: each cause with what came of it, and the same thing said once of everyone it befell.

use super::account::sentence;
use super::clause::{Clause, stock};
use super::{Edition, Line, Topic};
use crate::id::Id;
use crate::journey::{Cause, Change, Event, Fact, GiftKind, Nearness, Outcome, Purpose, PurposeTag, Stat, TravellerId};
use crate::rules::Rulebook;
use crate::words::{Narrator, headway, list, midsentence};
use crate::world::content::EffectKind;

/// A fact, and those that followed from it.
struct Episode<'a> {
    cause: &'a Fact,
    lead: Clause,
    then: Vec<Clause>,
}

pub(super) fn lines(narrator: Narrator, facts: &[Fact], edition: Edition) -> Vec<Line> {
    let facts = with_repeats_summed(facts);
    let mut told: Vec<(Line, Clause)> = Vec::new();
    for episode in episodes(narrator, &facts, edition).into_iter().filter(|episode| episode.matters(narrator, &facts)) {
        let (topic, clause) = (topic_of(episode.cause), episode.in_one_clause(narrator));
        let who = episode.who();
        match told.iter_mut().position(|(line, earlier)| line.topic == topic && earlier.absorb(&clause)) {
            Some(index) => told[index].0.who.extend(who),
            None => told.push((Line { topic, who, text: String::new() }, clause)),
        }
    }
    let line = |alike: &[(Line, Clause)]| {
        let times = match alike.len() {
            1 => String::new(),
            2 => " (twice)".into(),
            times => format!(" ({times} times)"),
        };
        Line { text: sentence(&(alike[0].1.alone(narrator) + &times)), ..alike[0].0.clone() }
    };
    told.chunk_by(PartialEq::eq).map(line).collect()
}

/// A gain and its doubling are one gain, and what a save takes hour after hour is one loss.
fn with_repeats_summed(facts: &[Fact]) -> Vec<Fact> {
    let mut summed: Vec<Fact> = Vec::new();
    for fact in facts {
        let reach = match fact {
            Fact::Changed(Change { why: Cause::Activity, .. }) => 1,
            Fact::Changed(Change { why: Cause::ForcedMarch | Cause::Cold | Cause::Heat, .. }) => summed.len(),
            _ => 0,
        };
        let repeat = summed.iter_mut().rev().take(reach).find_map(|earlier| match (earlier, fact) {
            (Fact::Changed(first), Fact::Changed(next))
                if (first.tally, first.why, first.credit) == (next.tally, next.why, next.credit)
                    && (first.by == next.by || next.why != Cause::Activity) =>
            {
                Some((first, next))
            }
            _ => None,
        });
        match repeat {
            Some((first, next)) => (first.by, first.to) = (first.by.saturating_add(next.by), next.to),
            None => summed.push(fact.clone()),
        }
    }
    summed
}

fn episodes<'a>(narrator: Narrator, facts: &'a [Fact], edition: Edition) -> Vec<Episode<'a>> {
    let mut episodes: Vec<Episode> = Vec::new();
    // Whether the facts now coming can follow from the latest episode.
    let mut is_open = false;
    for (index, fact) in facts.iter().enumerate() {
        let latest = episodes.len().checked_sub(1).filter(|_| is_open);
        let host = latest
            .filter(|latest| follows_from(fact, episodes[*latest].cause))
            .or_else(|| episodes.iter().position(|episode| moves_the_gap(narrator, episode.cause, fact)));
        let clause = match fact {
            Fact::Weather(..) => None,
            Fact::Travelled(_) => {
                is_open = false;
                None
            }
            Fact::InStore(_, does) => {
                latest.into_iter().for_each(|latest| episodes[latest].lead.words.extend(headway(*does)));
                None
            }
            Fact::Changed(Change { why: why @ (Cause::Meal | Cause::Foraging), .. }) => {
                changes(&facts[..index], *why).next().is_none().then(|| stores_in_all(narrator, facts, *why))
            }
            _ if is_outdone(fact, &facts[..index], &facts[index + 1..]) => None,
            _ => Clause::of(narrator, fact, edition, host.is_some()),
        };
        match (clause, host) {
            (None, _) => {}
            (Some(clause), Some(host)) => clause.join(&mut episodes[host].then),
            (Some(lead), None) => {
                episodes.push(Episode { cause: fact, lead, then: Vec::new() });
                is_open = true;
            }
        }
    }
    episodes
}

impl Episode<'_> {
    /// A check that changed nothing is left to the dice.
    fn matters(&self, narrator: Narrator, day: &[Fact]) -> bool {
        let Fact::Checked(check) = self.cause else { return true };
        let is_its_own_news = check.attempt.key.purpose.is(PurposeTag::Newsworthy);
        let tells = |does: EffectKind| match does {
            EffectKind::PlainMeal => false,
            EffectKind::ThriftyMeal => day.contains(&Fact::Happened(Event::ThriftyMeal, None)),
            _ => true,
        };
        is_its_own_news || !self.then.is_empty() || has_effect(narrator, check, tells)
    }

    fn in_one_clause(&self, narrator: Narrator) -> Clause {
        let word = |clause: &Clause| match clause.who == self.lead.who {
            true => midsentence(&clause.words),
            false => midsentence(&clause.with_subject(narrator)),
        };
        let words = match &self.then.iter().map(word).collect::<Vec<_>>()[..] {
            // Getting lost is told only the first time.
            [] if self.is_failed_navigation() => format!("{}, and the party stayed lost", self.lead.words),
            [] => self.lead.words.clone(),
            [most @ .., last] => {
                format!("{}, and {last}", [std::slice::from_ref(&self.lead.words), most].concat().join(", "))
            }
        };
        Clause { words, ..self.lead.clone() }
    }

    fn is_failed_navigation(&self) -> bool {
        matches!(self.cause, Fact::Checked(check) if check.attempt.key.purpose == Purpose::Navigation && !check.grade.passed())
    }

    fn who(&self) -> Vec<TravellerId> {
        let owner = if let Fact::Changed(change) = self.cause { change.tally.who } else { None };
        self.then.iter().chain([&self.lead]).flat_map(|clause| clause.who.iter().copied()).chain(owner).collect()
    }
}

fn has_effect(narrator: Narrator, check: &Outcome, wanted: impl Fn(EffectKind) -> bool) -> bool {
    let rules = check.attempt.activity.map(|activity| Rulebook::of(narrator.setup).activity(activity));
    rules.is_some_and(|rules| rules.effects(check.grade).any(|effect| wanted(effect.does)))
}

fn changes(facts: &[Fact], why: Cause) -> impl Iterator<Item = &Change> {
    let changes = facts.iter().filter_map(|fact| if let Fact::Changed(change) = fact { Some(change) } else { None });
    changes.filter(move |change| change.why == why)
}

/// All of a day's foraging, or what its meal left. The ledger has each share.
fn stores_in_all(narrator: Narrator, facts: &[Fact], why: Cause) -> Clause {
    let total = |&store: &Stat| {
        let of_store = changes(facts, why).filter(|change| change.tally.stat == store);
        let size = match why {
            Cause::Meal => of_store.last().map(|change| change.to),
            _ => of_store.map(|change| change.by).reduce(i64::saturating_add),
        };
        Some(stock(narrator, store, size?))
    };
    let totals = list(&narrator.setup.profile().stores.iter().filter_map(total).collect::<Vec<_>>());
    let mut who: Vec<_> = changes(facts, why).filter_map(|change| Some(change.credit?.who)).collect();
    who.dedup();
    match why {
        Cause::Meal if changes(facts, why).all(|change| change.to == 0) => {
            // Beside a spring, or with nothing in it already, a store is not touched.
            let mut eaten = narrator.setup.profile().stores.to_vec();
            let all = eaten.len();
            eaten.retain(|store| changes(facts, why).any(|change| change.tally.stat == *store));
            let what = if eaten.len() < all { eaten.first().map(|store| store.id()) } else { None };
            Clause::new(None, format!("Supper finished the {}", what.unwrap_or("stores")))
        }
        Cause::Meal => Clause::new(None, format!("Supper left {totals}")),
        _ if who.is_empty() => Clause::new(None, format!("The party foraged {totals}")),
        _ => Clause { who, ..Clause::new(None, format!("foraged {totals}")) },
    }
}

/// Whether another fact says the same and more. Passing near a place is no part of the story at all.
fn is_outdone(fact: &Fact, earlier: &[Fact], later: &[Fact]) -> bool {
    match fact {
        Fact::Happened(Event::Arrived, _) => matches!(later.first(), Some(Fact::Visited(_))),
        Fact::Visited(visit) => {
            let is_nearer = |fact: &Fact| matches!(fact, Fact::Visited(next) if next.place == visit.place && next.nearness > visit.nearness);
            let is_a_find = visit.nearness == Nearness::Entered && earlier.contains(&Fact::Found(visit.place));
            let is_the_same = |fact: &Fact| matches!(fact, Fact::Visited(last) if (last.place, last.nearness) == (visit.place, visit.nearness));
            is_a_find
                || visit.nearness == Nearness::Beside
                || earlier.iter().any(is_the_same)
                || later.iter().any(is_nearer)
        }
        _ => false,
    }
}

fn follows_from(fact: &Fact, cause: &Fact) -> bool {
    use Event::*;
    match (cause, fact) {
        (Fact::Checked(check), Fact::Changed(Change { tally, why, credit, .. })) => match why {
            // In a long period, the change after a check may instead be the pay for somebody else's earlier roll.
            Cause::Activity => credit.is_some() && *credit == check.attempt.credit(),
            Cause::ForcedMarch | Cause::NightTerrors => tally.who == check.attempt.key.who,
            Cause::Cold | Cause::Heat | Cause::Hunger => {
                check.attempt.key.purpose.is(PurposeTag::AgainstHardship)
                    && tally.stat.is_harm()
                    && tally.who == check.attempt.key.who
            }
            _ => false,
        },
        (Fact::Checked(_), Fact::Happened(OnGuard | Warded | GotLost | FoundTheWay, _)) => true,
        (Fact::Happened(WentHungry | WentThirsty | WentWithout, who), Fact::Changed(Change { tally, why, .. })) => {
            tally.who == *who && matches!(why, Cause::Hunger | Cause::Thirst | Cause::HungerAndThirst)
        }
        (Fact::Changed(goods), Fact::Changed(price)) => {
            [goods.why, price.why] == [Cause::Purchase; 2] && price.tally.stat == Stat::Coin
        }
        _ => false,
    }
}

/// A chase moves at dusk, long after the check that it answers to.
fn moves_the_gap(narrator: Narrator, cause: &Fact, fact: &Fact) -> bool {
    use EffectKind::*;
    let effects: &[_] = match fact {
        Fact::Changed(Change { tally, why: Cause::Activity, .. }) => match tally.stat {
            Stat::PursuerGap => &[PursuerGains, PursuerFallsBack],
            Stat::QuarryGap => &[QuarryGains, QuarryNearer],
            _ => return false,
        },
        Fact::Happened(Event::Escaped, _) => &[PursuerLost],
        Fact::Happened(Event::TrailLost, _) => &[QuarryLost],
        _ => return false,
    };
    matches!(cause, Fact::Checked(check) if has_effect(narrator, check, |does| effects.contains(&does)))
}

fn topic_of(fact: &Fact) -> Topic {
    use Event::*;
    match fact {
        Fact::Checked(_) | Fact::Happened(Sneaking | OnGuard | KeepsWatch, _) => Topic::Checks,
        Fact::Encounter(_)
        | Fact::Beat(_)
        | Fact::Foreseen(_)
        | Fact::Foretold(_)
        | Fact::ForeseenRow(_)
        | Fact::Drawn(_)
        | Fact::Happened(Hidden | Seen | AnimalFled | Caught | CaughtUp | Escaped | TrailLost, _) => Topic::Encounters,
        Fact::Happened(WavedThrough, _) => Topic::Encounters,
        Fact::Told(key, _) if matches!(key.purpose, Purpose::Outcome | Purpose::Fight | Purpose::Meeting) => {
            Topic::Encounters
        }
        Fact::Told(..) | Fact::Boon(..) | Fact::BehindIt(_) => Topic::News,
        Fact::Happened(
            Haven | WentHungry | WentThirsty | WentWithout | ThriftyMeal | DoubleRations | Doomed | Died | SkippedNight,
            _,
        ) => Topic::Camp,
        Fact::Happened(AteHalf | AteScraps | DrankHalf | FreshWater, _) | Fact::Began(_) | Fact::Ended(_) => {
            Topic::Camp
        }
        Fact::Gifted(gift, _) if gift.kind != GiftKind::NeverLost => Topic::Camp,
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
