//! A line across the day: what is told, where now is, and the GM's guess at the rest.

use super::halt::headline;
use crate::id::Id;
use crate::journey::{Encounter, Event, Fact, Order, Reason};
use crate::play::Sheet;
use crate::units::{Distance, HOUR, Seconds};
use crate::words::{self, Narrator};

/// What a night may cost, as it is said before it has.
const WANTS: [(Event, &str); 7] = [
    (Event::Died, "die"),
    (Event::WentWithout, "go hungry and thirsty"),
    (Event::WentHungry, "go hungry"),
    (Event::WentThirsty, "go thirsty"),
    (Event::AteScraps, "eat only scraps"),
    (Event::AteHalf, "eat half a ration"),
    (Event::DrankHalf, "drink half a ration"),
];

/// Places along it are shares of the day, from 0 at dawn to 1 at dusk.
#[derive(Clone, Debug, PartialEq)]
pub struct DayLine {
    pub hour: String,
    pub now: f64,
    /// How much of the line an hour takes.
    pub an_hour: f64,
    /// Where each spell of standing still begins, and how long it is.
    pub pauses: Vec<(f64, f64)>,
    pub marks: Vec<DayMark>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DayMark {
    pub at: f64,
    pub reason: Reason,
    /// Its hour, and what it is.
    pub words: String,
    pub is_a_guess: bool,
}

/// Facts, each with the time at which it begins.
fn timed(facts: &[Fact], from: Seconds) -> impl Iterator<Item = (Seconds, &Fact)> {
    facts.iter().scan(from, |time, fact| Some((std::mem::replace(time, *time + fact.seconds()), fact)))
}

fn length_of_day(sheet: &Sheet) -> Seconds {
    let ahead = sheet.ahead.facts.iter().map(Fact::seconds).sum::<Seconds>();
    let room = if sheet.has_ended_its_march() { 0 } else { sheet.now.time_left };
    (sheet.now.time + ahead.max(room)).max(1)
}

fn when(time: Seconds, reason: Reason) -> String {
    match reason {
        _ if reason.encounter() == Some(Encounter::BY_NIGHT) => "Night".into(),
        Reason::Meeting(_) => "Dusk".into(),
        _ if time == 0 => "Start".into(),
        _ => format!("{} in", words::duration(time)),
    }
}

impl DayLine {
    pub(super) fn of(sheet: &Sheet) -> Self {
        let (narrator, length) = (Narrator::new(&sheet.state.setup), length_of_day(sheet));
        let share = |time: Seconds| (time as f64 / length as f64).min(1.0);
        let mark = |is_a_guess: bool| {
            move |(time, fact): (Seconds, &Fact)| {
                let Fact::Halted(halt) = fact else { return None };
                if matches!(halt.reason, Reason::Outcome(_)) {
                    return None;
                }
                let words = format!("{}: {}", when(time, halt.reason), headline(narrator, halt.reason));
                let is_after_dusk = halt.reason.encounter() == Some(Encounter::BY_NIGHT);
                Some(DayMark {
                    at: if is_after_dusk { 1.0 } else { share(time) },
                    reason: halt.reason,
                    words,
                    is_a_guess,
                })
            }
        };
        let pauses = timed(sheet.told(), 0).filter(|(_, fact)| matches!(fact, Fact::Paused(..)));
        let ahead = timed(&sheet.ahead.facts, sheet.now.time).filter_map(mark(true));
        Self {
            hour: words::hour(sheet),
            now: if sheet.has_ended_its_march() { 1.0 } else { share(sheet.now.time) },
            an_hour: share(HOUR),
            pauses: pauses.map(|(time, fact)| (share(time), share(fact.seconds()))).collect(),
            marks: timed(sheet.told(), 0).filter_map(mark(false)).chain(ahead).collect(),
        }
    }
}

/// What lies ahead if the party goes on and the missing dice are fair. At dusk the evening shows the night itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AheadView {
    /// The time of each halt to come, and what it would be.
    pub halts: Vec<(String, String)>,
    /// The distance by dusk, and what the night would cost.
    pub by_dusk: Vec<String>,
}

impl AheadView {
    pub(super) fn of(sheet: &Sheet) -> Self {
        if sheet.halted_for() == Some(Reason::Dusk) {
            return Self::default();
        }
        let (setup, facts) = (&sheet.state.setup, &sheet.ahead.facts);
        let (narrator, mut halts, mut met) = (Narrator::new(setup), Vec::new(), None);
        for (time, fact) in timed(facts, sheet.now.time) {
            match fact {
                Fact::Encounter(encounter) => met = Some(&**encounter),
                Fact::Halted(halt) => {
                    let gist = met.take().filter(|_| matches!(halt.reason, Reason::Encounter(_))).and_then(gist);
                    halts.push((when(time, halt.reason), gist.unwrap_or_else(|| headline(narrator, halt.reason))));
                }
                _ => {}
            }
        }
        let further: Distance = facts.iter().filter_map(Fact::stretch).map(|stretch| stretch.distance).sum();
        let more = if sheet.stretches().next().is_some() { " more" } else { "" };
        let distance = (further > 0).then(|| format!("About {}{more} by dusk.", words::distance(setup, further)));
        let want = |&(wanted, words): &(Event, &str)| {
            let befalls = |fact: &Fact| {
                if let Fact::Happened(event, who) = fact { who.filter(|_| *event == wanted) } else { None }
            };
            let who: Vec<_> = facts.iter().filter_map(befalls).collect();
            (!who.is_empty()).then(|| format!("{} would {words} tonight.", narrator.names(&who)))
        };
        Self { halts, by_dusk: distance.into_iter().chain(WANTS.iter().filter_map(want)).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.halts.is_empty() && self.by_dusk.is_empty()
    }
}

fn gist(encounter: &Encounter) -> Option<String> {
    let kind = encounter.complication.map(Id::name).or(encounter.kind.map(Id::name));
    match (kind, words::gist(encounter).as_str()) {
        (kind, "") => kind.map(Into::into),
        (Some(kind), text) => Some(format!("{kind}: {text}")),
        (None, text) => Some(text.into()),
    }
}

/// A whole hour at which the GM can call a halt. One that has passed takes the day back to it.
#[derive(Clone, Debug, PartialEq)]
pub struct HaltOffer {
    pub label: String,
    pub order: Order,
    pub is_called: bool,
}

impl HaltOffer {
    pub const ADVICE: &str = "The day waits at that hour, so that you can change course, search or stop there. An \
        hour that has passed takes the day back to it.";

    pub fn all(sheet: &Sheet) -> Vec<Self> {
        let ahead = sheet.ahead.facts.iter().map(Fact::seconds).sum::<Seconds>();
        let offer = |time: Seconds| Self {
            label: format!("After {}", words::duration(time)),
            order: Order::HaltAt(time),
            is_called: sheet.orders.halts.contains(&time),
        };
        let end =
            sheet.now.time + if sheet.state.progress.is_exploring() { ahead.max(sheet.now.time_left) } else { ahead };
        (1..).map(|hours| hours * HOUR).take_while(|time| *time < end).map(offer).collect()
    }
}
