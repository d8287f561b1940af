//! The day's travel in order: each check, stretch of ground and encounter, at the time that it comes.

use super::ItemView;
use super::items::is_a_check;
use crate::journey::{Event, Fact, Purpose};
use crate::play::{Item, Section, Sheet};
use crate::rules::Part;
use crate::units::{HOUR, MINUTE, Seconds};
use crate::words::{self, Narrator};

/// An encounter by day.
struct Interruption {
    at: Seconds,
    takes: Seconds,
    is_a_complication: bool,
}

#[derive(Default)]
struct Timeline {
    lines: Vec<Vec<ItemView>>,
    now: Seconds,
    /// The latest time that has been written out.
    told: Option<Seconds>,
}

/// A line for each step, which begins with its time. That is blank where it is the same as the line before.
pub(super) fn timeline(sheet: &Sheet) -> Vec<Vec<ItemView>> {
    let (narrator, mut timeline) = (Narrator::new(&sheet.state.setup), Timeline::default());
    let mut coming: Vec<_> = sheet.sections.iter().filter_map(Interruption::of).collect();
    let travel = sheet.section(Part::Travel).map_or(&[][..], |travel| &travel.items);
    let mut has_navigated = false;
    for step in travel.chunk_by(|item, next| !begins_a_step(item, next)) {
        let found_at = time_of_find(sheet, &step[0]);
        // The party takes its first bearings before anything can befall it.
        if timeline.now > 0 || has_navigated {
            timeline.catch_up(&mut coming, found_at);
        }
        has_navigated |= matches!(&step[0], Item::Die(die) if die.key.purpose == Purpose::Navigation);
        timeline.add(found_at.unwrap_or(timeline.now), ItemView::run(narrator, step));
        timeline.now += step.iter().map(time_taken).sum::<Seconds>();
    }
    if timeline.now > 0 {
        timeline.catch_up(&mut coming, None);
    }
    timeline.lines
}

/// A check keeps what follows from it, and a search its check. A stretch of ground stands alone.
fn begins_a_step(before: &Item, item: &Item) -> bool {
    match (before.fact(), item.fact()) {
        (Some(Fact::Travelled(_)), _) | (_, Some(Fact::Travelled(_) | Fact::Searched { .. })) => true,
        (Some(Fact::Searched { .. }), _) => false,
        (Some(_), Some(Fact::Found(_) | Fact::Happened(Event::Arrived, _))) => true,
        _ => is_a_check(item),
    }
}

/// A place comes into sight part-way along a stretch, though it is recorded after it.
fn time_of_find(sheet: &Sheet, item: &Item) -> Option<Seconds> {
    let Fact::Found(place) = item.fact()? else { return None };
    sheet.facts.iter().find_map(|fact| match fact {
        Fact::Visited(visit) if visit.place == *place => Some(visit.after),
        _ => None,
    })
}

fn time_taken(item: &Item) -> Seconds {
    match item.fact() {
        Some(Fact::Travelled(stretch)) => stretch.seconds,
        Some(Fact::Searched { seconds, .. }) => *seconds,
        _ => 0,
    }
}

impl Timeline {
    fn add(&mut self, at: Seconds, mut items: Vec<ItemView>) {
        if items.is_empty() {
            return;
        }
        let at = at.max(self.told.unwrap_or(0));
        let time = match at {
            _ if self.told.replace(at) == Some(at) => String::new(),
            0 => "Start".into(),
            _ => format!("{} in", words::duration(at)),
        };
        items.insert(0, ItemView::Time(time));
        self.lines.push(items);
    }

    /// Tells those that have come by `until`, or else by now, the earliest first.
    fn catch_up(&mut self, coming: &mut Vec<Interruption>, until: Option<Seconds>) {
        while let Some(next) = (0..coming.len()).min_by_key(|nth| coming[*nth].at)
            && coming[next].at <= until.unwrap_or(self.now)
        {
            let Interruption { at, takes, is_a_complication } = coming.remove(next);
            let what = if is_a_complication { "A complication" } else { "An encounter" };
            let delay = if takes > 0 { format!(" takes {}", words::duration(takes)) } else { String::new() };
            self.add(at, vec![ItemView::Result(format!("{what} in hour {}{delay}: see GM only", at / HOUR + 1))]);
            self.now += takes;
        }
    }
}

impl Interruption {
    fn of(section: &Section) -> Option<Self> {
        let met = section.facts().find_map(|fact| match fact {
            Fact::Encounter(met) if met.watch.is_none() => Some(met),
            _ => None,
        })?;
        let minutes = section.items.iter().find_map(|item| match item {
            Item::Number { key, value } if key.purpose == Purpose::Delay => Some(Seconds::from(*value)),
            _ => None,
        });
        let takes = minutes.unwrap_or(0).max(0) * MINUTE;
        Some(Self { at: met.starts_at(), takes, is_a_complication: met.complication.is_some() })
    }
}
