//! Several days in a few lines.

use super::Edition;
use super::account::{ground_covered, sentence};
use super::clause::Clause;
use super::game_night::{GameNight, each_day_from};
use super::reader::Margins;
use crate::fault::Result;
use crate::journey::{Change, Day, Event, Fact, Nearness, Setup, StatTag};
use crate::play::Game;
use crate::words::{Narrator, count, distance};

/// Where the GM has marked no game night.
const DAYS_RECALLED: usize = 3;
const HIGHLIGHTS_RECALLED: usize = 2;
const LONGEST_LINE: usize = 110;

/// Where the story had got to, for a GM who is coming back to it. Empty before the first camp or mark.
pub fn recap(game: &Game) -> Result<Vec<String>> {
    let Some(night) = GameNight::latest(game)? else { return Ok(Vec::new()) };
    let (journey, is_marked, mut days) = (game.journey(), night.is_marked, Vec::new());
    let last = if is_marked { night.last_day() } else { journey.day_number() - 1 };
    each_day_from(game, night.first_day(), &mut |day| {
        days.extend((day.number <= last).then(|| Day { facts: night.share_of(&day).to_vec(), ..day }));
    })?;
    let days = if is_marked { &days[..] } else { &days[days.len().saturating_sub(DAYS_RECALLED)..] };
    let Some(first) = days.first() else { return Ok(Vec::new()) };
    let setup = &journey.state().setup;
    let span = match count(days.len() as u32, "day") {
        length if is_marked => format!("In {length} last game night,"),
        _ if days.len() == 1 => "Yesterday".into(),
        length => format!("In the last {length}"),
    };
    let covered = ground_covered(setup, &mut days.iter().flat_map(|day| &day.facts));
    let mut lines =
        vec![format!("{span} the {}.", covered.strip_prefix("The ").unwrap_or("party stayed where it was"))];

    let mut highlights = highlights(Narrator::new(setup), days);
    // The earliest go first, and an encounter with no story before anything that has one.
    while highlights.len() > HIGHLIGHTS_RECALLED {
        highlights.remove(highlights.iter().position(|(fact, _)| matches!(fact, Fact::Encounter(_))).unwrap_or(0));
    }
    lines.extend(highlights.into_iter().map(|(_, line)| line));
    let mut margins = Margins::default();
    margins.gather(journey.day_number(), journey.today());
    days.iter().rev().for_each(|day| margins.gather(day.number, &day.taps));
    let notes =
        (first.number..=journey.day_number()).flat_map(|day| [true, false].map(|secret| margins.note(day, secret)));
    lines.extend(notes.rev().find(|note| !note.is_empty()).map(|note| format!("You noted: {note}")));
    Ok(lines.into_iter().map(shortened).collect())
}

fn shortened(line: String) -> String {
    line.char_indices().nth(LONGEST_LINE).map_or_else(|| line.clone(), |(end, _)| format!("{}…", &line[..end]))
}

/// What stood out, in order.
fn highlights<'a>(narrator: Narrator, days: &'a [Day]) -> Vec<(&'a Fact, String)> {
    use Event::*;
    let mut lines = Vec::new();
    for day in days {
        let is_named = |fact: &Fact| matches!(fact, Fact::Visited(visit) if visit.nearness == Nearness::Arrived);
        let is_bare = |fact: &Fact| matches!(fact, Fact::Happened(Arrived, _)) && day.facts.iter().any(is_named);
        for fact in day.facts.iter().filter(|fact| !is_bare(fact)) {
            let stands_out = is_named(fact)
                || matches!(
                    fact,
                    Fact::Encounter(_)
                        | Fact::Told(..)
                        | Fact::Found(_)
                        | Fact::Happened(Arrived | Caught | CaughtUp | Escaped | TrailLost | Died | Doomed, _)
                );
            let told = stands_out.then(|| Clause::of(narrator, fact, Edition::Gm, false)).flatten();
            lines
                .extend(told.map(|told| (fact, format!("On day {}: {}", day.number, sentence(&told.alone(narrator))))));
        }
    }
    lines
}

/// The distance, what was gained and lost, and what stood out. A chase's gap stays under "GM only".
pub fn summary(setup: &Setup, days: &[Day]) -> Vec<String> {
    let narrator = Narrator::new(setup);
    let facts = || days.iter().flat_map(|day| &day.facts);
    let covered: i64 = facts().filter_map(Fact::stretch).map(|stretch| stretch.distance).sum();
    let mut net: Vec<Change> = Vec::new();
    for fact in facts() {
        let Fact::Changed(change) = fact else { continue };
        match net.iter_mut().find(|so_far| so_far.tally == change.tally) {
            Some(so_far) => (so_far.by, so_far.to) = (so_far.by.saturating_add(change.by), change.to),
            None => net.push(*change),
        }
    }
    let counted =
        |change: &&Change| change.by != 0 && change.tally.stat.is(StatTag::Counted) && !change.tally.stat.is_a_gap();
    let totals = net
        .iter()
        .filter(counted)
        .map(|change| format!("{} {}.", narrator.tally(change.tally), narrator.movement(change)));
    let stays: Vec<_> =
        facts().filter_map(|fact| if let Fact::Stayed(stay) = fact { Some(*stay) } else { None }).collect();
    let stayed = stays.last().map(|stay| {
        let days = stays.iter().filter(|stay| !stay.night_only).count() as u32;
        format!(
            "The party stayed {} for {}.",
            narrator.quarters(*stay),
            if days > 0 { count(days, "day") } else { "the night".into() }
        )
    });
    let travelled =
        (covered > 0 || stayed.is_none()).then(|| format!("The party covered {}.", distance(setup, covered)));
    travelled
        .into_iter()
        .chain(stayed)
        .chain(totals)
        .chain(highlights(narrator, days).into_iter().map(|(_, line)| line))
        .collect()
}
