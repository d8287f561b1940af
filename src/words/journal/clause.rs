//! One fact in plain words.

use super::Edition;
use crate::id::Id;
use crate::journey::stat_rules::Telling;
use crate::journey::{
    Cause, Change, Event, Fact, Feature, GiftKind, Key, Lasting, LastingKind, Purpose, Side, Stat, Traveller,
    TravellerId,
};
use crate::rules::Rulebook;
use crate::words::{Narrator, amount, capitalised, coin, isolated, list, midsentence};

/// Said once of all the stores that one check brings.
const BROUGHT_IN: &str = "brought in";

/// What some travellers did, in the past tense so that it suits any number of them. With nobody in `who`, the words
/// have a subject of their own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Clause {
    pub who: Vec<TravellerId>,
    pub words: String,
    /// It has [absorbed](Self::absorb) another, so its words hold of each of them and are no total.
    pub is_of_each: bool,
}

impl Clause {
    pub fn new(who: Option<TravellerId>, words: impl Into<String>) -> Self {
        Self { who: Vec::from_iter(who), words: words.into(), is_of_each: false }
    }

    /// Takes in the travellers of a clause that says the same of others, and says whether it did.
    pub fn absorb(&mut self, other: &Self) -> bool {
        let are_others = !self.who.is_empty() && other.who.iter().any(|who| !self.who.contains(who));
        let fits = are_others && self.words == other.words;
        if fits {
            self.who.extend(&other.who);
            self.is_of_each = true;
        }
        fits
    }

    /// Adds it to `clauses`, or to one of them that says the same.
    pub fn join(self, clauses: &mut Vec<Self>) {
        let brings_in = |earlier: &&mut Self| earlier.who == self.who && earlier.words.starts_with(BROUGHT_IN);
        if let Some((earlier, more)) = clauses.last_mut().filter(brings_in).zip(self.words.strip_prefix(BROUGHT_IN)) {
            earlier.words += &format!(" and{more}");
        } else if !clauses.iter_mut().any(|earlier| earlier.absorb(&self)) {
            clauses.push(self);
        }
    }

    pub fn with_subject(&self, narrator: Narrator) -> String {
        let are_all = |counts: fn(&Traveller) -> bool| {
            let mut party = narrator.setup.travellers();
            party.all(|(who, each)| self.who.contains(&who) == (counts(each) && !each.has(Feature::Away)))
        };
        let names = || list(&self.who.iter().map(|who| narrator.name(*who).into()).collect::<Vec<_>>());
        let subject = match self.who.len() {
            0 => return self.words.clone(),
            3.. if are_all(Traveller::is_character) => "everyone".into(),
            3.. if are_all(|each| each.kind.is_creature()) => "the whole party".into(),
            // An amount would be read as their total.
            _ if self.is_of_each && self.words.contains(|letter: char| letter.is_ascii_digit()) => {
                format!("{} each", names())
            }
            _ => names(),
        };
        format!("{subject} {}", self.words)
    }

    /// A sentence, but for its full stop.
    pub fn alone(&self, narrator: Narrator) -> String {
        capitalised(&self.with_subject(narrator))
    }

    /// None for a fact that needs no telling. One that `is_explained` follows its cause, and need not name it.
    pub fn of(narrator: Narrator, fact: &Fact, edition: Edition, is_explained: bool) -> Option<Self> {
        let place = |id| midsentence(&if edition == Edition::Gm { narrator.gms_place(id) } else { narrator.place(id) });
        let clause = match fact {
            Fact::Checked(outcome) => Self::new(Some(outcome.attempt.key.who?), narrator.deed(outcome)),
            Fact::Changed(change) if change.why.is_the_gms() => Self::new(None, adjustment(narrator, change, edition)),
            Fact::Changed(change) if change.tally.stat.is_a_gap() => Self::new(None, gap(narrator, change)),
            Fact::Changed(change) => changed(narrator, change, is_explained),
            Fact::Happened(event, who) => Self::new(*who, happened(*event)),
            Fact::Told(key, text) => told(*key, text.trim(), edition),
            Fact::Boon(who, boon) => Self::new(Some(*who), format!("received a boon: {}", boon.name())),
            Fact::Found(id) => Self::new(None, format!("The party found {}", place(*id))),
            Fact::Visited(visit) => {
                let place = place(visit.place);
                let unawares = if visit.known { "" } else { " without knowing it" };
                Self::new(None, format!("The party {} {place}{unawares}", visit.nearness.name()))
            }
            Fact::Began(lasting) => lasts(lasting, true),
            Fact::Ended(lasting) => lasts(lasting, false),
            Fact::Gifted(gift, _) if gift.kind == GiftKind::DoubleForage => return None,
            Fact::Idle(..) | Fact::InStore(..) | Fact::Knack(..) => return None,
            _ => Self::new(None, narrator.fact(fact)),
        };
        Some(clause).filter(|clause| !clause.words.is_empty())
    }
}

/// "4 Supply", or "9 lb of food".
pub(super) fn stock(narrator: Narrator, store: Stat, size: i64) -> String {
    let size = amount(narrator.setup, store, size);
    if store == Stat::Supply { format!("{size} Supply") } else { format!("{size} of {}", store.id()) }
}

/// The players see a number change, but not that it was the GM's doing.
fn adjustment(narrator: Narrator, change: &Change, edition: Edition) -> String {
    let tally = change.tally;
    match edition {
        Edition::Gm => narrator.change(change),
        Edition::Players => format!("{}{} {}", narrator.whose(tally.who), tally.stat.name(), narrator.movement(change)),
    }
}

fn gap(narrator: Narrator, &Change { tally, by, to, why, .. }: &Change) -> String {
    let side = if tally.stat == Side::Pursuer.gap() { Side::Pursuer } else { Side::Quarry };
    let rival = narrator.setup.rival(side).map(|rival| &rival.name).filter(|name| !name.is_empty());
    let name = rival.map_or_else(|| format!("The {side}"), |name| isolated(name).into());
    let days = |gap| match amount(narrator.setup, tally.stat, gap) {
        one if one == "1 day" => "a day".into(),
        days => days,
    };
    match (side, why == Cause::Activity, by > 0) {
        // An event tells how a chase ended.
        _ if to == 0 => String::new(),
        (Side::Pursuer, true, true) => format!("{name} fell {} behind", days(by)),
        (Side::Pursuer, true, false) | (Side::Quarry, true, true) => format!("{name} gained {}", days(by.abs())),
        (Side::Quarry, true, false) => format!("{name} lost {}", days(-by)),
        (Side::Pursuer, false, _) => format!("{name} ended the day {} behind", days(to)),
        (Side::Quarry, false, _) => format!("{name} ended the day {} ahead", days(to)),
    }
}

fn changed(narrator: Narrator, change: &Change, is_explained: bool) -> Clause {
    let &Change { tally, by, why, credit, .. } = change;
    let (stat, size) = (tally.stat, by.abs());
    let is_plain = is_explained || matches!(why, Cause::Activity | Cause::Rest | Cause::Encounter);
    let cause = if is_plain { String::new() } else { format!(" from {}", why.name()) };
    let telling = Telling { change, amount: &amount(narrator.setup, stat, size), cause: &cause };
    let words = match stat {
        Stat::Supply | Stat::Food | Stat::Water => match why {
            Cause::Purchase => format!("bought {}", stock(narrator, stat, size)),
            _ => format!("{} {}{cause}", telling.either(BROUGHT_IN, "lost"), stock(narrator, stat, size)),
        },
        Stat::Coin => match why {
            Cause::Purchase => format!("paid {}", coin(size)),
            Cause::Lodging | Cause::Board => format!("paid {} for {}", coin(size), why.name()),
            _ => format!("{} {}{cause}", telling.either("made", "lost"), coin(size)),
        },
        Stat::Revealed => return Clause::new(None, revealed(narrator, change)),
        _ => stat.rules().in_journal.map_or_else(String::new, |words| words(telling)),
    };
    match tally.who.or(credit.map(|credit| credit.who)) {
        None if !words.is_empty() => Clause::new(None, format!("The party {words}")),
        who => Clause::new(who, words),
    }
}

fn revealed(narrator: Narrator, change: &Change) -> String {
    let region = change.tally.region.filter(|_| change.why == Cause::Activity && change.by > 0);
    region.map_or_else(String::new, |region| {
        let kind = &Rulebook::of(narrator.setup).type_of(region).name;
        format!("The party learned what {} is like: {kind}", midsentence(&narrator.region(region)))
    })
}

fn happened(event: Event) -> &'static str {
    use Event::*;
    match event {
        // Another fact tells these, or nothing came of them.
        CrossedBorder | ThriftyMeal | Sneaking | LimitReached | NothingAhead | CaveHolds => "",
        Rested => "The party rested for the day",
        DoubleRations => "The country took double rations",
        KeepsWatch => "kept watch",
        Doomed => "fell under a doom",
        Warded => "took heart, and shrugged off a level of strife",
        NoPathfinder => "Nobody looked for a way, so the going was slow",
        NoTracker => "Nobody followed the trail",
        Hidden => "The party kept out of sight",
        Seen => "The party was seen",
        AnimalFled => "saw an animal friend bolt from danger",
        OnGuard => "kept watch for an ambush",
        Rockfall => "A rockfall blocked 20 feet of a passage",
        GotLost => "The party lost its way",
        Overloaded => "could only walk under such a load",
        _ => event.name(),
    }
}

fn told(key: Key, text: &str, edition: Edition) -> Clause {
    let rules = key.purpose.rules();
    let lead = match key.purpose {
        Purpose::FalseRumour if edition == Edition::Gm => "heard a false rumour",
        _ if text.is_empty() && rules.unwritten.is_empty() => return Clause::default(),
        Purpose::Outcome | Purpose::Meeting => return Clause::new(None, text),
        _ => rules.in_journal,
    };
    let lead = if key.who.is_some() { lead.into() } else { format!("The party {lead}") };
    Clause::new(key.who, if text.is_empty() { lead } else { format!("{lead}: {text}") })
}

fn lasts(Lasting { who, kind, name, ends_on }: &Lasting, begins: bool) -> Clause {
    let verb = match (matches!(kind, LastingKind::ShortStress | LastingKind::LongStress), begins) {
        (true, true) => "came down with",
        (true, false) => "got over",
        (false, true) => "gained a",
        (false, false) => "parted with a",
    };
    let name = if name.is_empty() { String::new() } else { format!(" ({name})") };
    let until = ends_on.filter(|_| begins).map_or_else(String::new, |day| format!(" until day {day}"));
    Clause::new(Some(*who), format!("{verb} {}{name}{until}", kind.name().to_ascii_lowercase()))
}
