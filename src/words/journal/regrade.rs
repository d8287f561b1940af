//! Telling the GM that a half-played day has come out differently since it was saved.

use super::difference::only_in;
use crate::journey::Fact;
use crate::play::Game;
use crate::rules::revision::REVISION;
use crate::words::Narrator;

/// A notice must leave room for the day itself.
const MOST_TOLD: usize = 6;

const UPDATED: &str = "The rules have been updated since today was last played";

/// A headline, then what has gone from today's results and what has come. None if there is nothing to tell.
pub fn regrade_notice(game: &Game) -> Option<Vec<String>> {
    let Some(seen) = game.journey().provisional() else {
        let is_half_played = !game.journey().today().is_empty();
        return is_half_played.then(|| vec![format!("{UPDATED}. Its dice stand, but check its results.")]);
    };
    let sheet = game.sheet();
    let narrator = Narrator::new(&sheet.state.setup);
    let differences = |was: &[Fact], now: &[Fact]| (only_in(narrator, was, now), only_in(narrator, now, was));
    let (gone, come) = differences(&seen.facts, sheet.told());
    if gone == come {
        return None;
    }
    let (gone, come) = differences(&without_gaps(&seen.facts), &without_gaps(sheet.told()));
    let headline = if seen.revision < REVISION {
        format!("{UPDATED}, and its results have changed.")
    } else {
        "Today's results have changed since it was last played.".into()
    };
    Some([Some(headline), listed("Was", &gone), listed("Now", &come)].into_iter().flatten().collect())
}

/// The whole table can see the notice, and a chase's gap stays under "GM only".
fn without_gaps(facts: &[Fact]) -> Vec<Fact> {
    let is_a_gap = |fact: &Fact| matches!(fact, Fact::Changed(change) if change.tally.stat.is_a_gap());
    facts.iter().filter(|fact| !is_a_gap(fact)).cloned().collect()
}

fn listed(label: &str, lines: &[String]) -> Option<String> {
    let told: Vec<_> = lines.iter().take(MOST_TOLD).map(|line| line.trim_end_matches('.')).collect();
    let untold = lines.len() - told.len();
    let more = if untold > 0 { format!("; and {untold} more") } else { String::new() };
    (!told.is_empty()).then(|| format!("{label}: {}{more}.", told.join("; ")))
}
