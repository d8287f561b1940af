//! An old day had no halts. Once it was under way, it had gone on as far as its dice allowed.

use crate::dice::Seed;
use crate::journey::{Entry, Halt, Handling, Intent, Reason, Response, State, Tap};
use crate::play::Sheet;
use crate::rules::encounters::install_situations;

/// Each of so many of a day's last taps is placed by itself, so that Undo stands where it stood after every one.
const MOST_RETRACED: usize = 64;

/// Has valid taps go on from each halt that they had passed.
pub fn go_on_as_it_did(dawn: &State, taps: &mut [Tap], seed: Seed) {
    if taps.is_empty() {
        return;
    }
    wave_encounters_through(dawn, taps, seed);
    if passed(dawn, taps, seed).is_empty() {
        return;
    }
    for last in taps.len().saturating_sub(MOST_RETRACED)..taps.len() {
        if !is_a_correction(&taps[last]) {
            let halts = passed(dawn, &taps[..=last], seed);
            taps[last].extend(halts.into_iter().map(Entry::GoOn));
        }
    }
}

/// An old encounter was only words, and cost nothing.
fn wave_encounters_through(dawn: &State, taps: &mut [Tap], seed: Seed) {
    install_situations();
    let briefs = Sheet::finished(dawn, taps, seed).sections.into_iter().filter_map(|section| section.brief);
    let waved = Handling { response: Some(Response::WavedThrough), ..Handling::default() };
    let challenges = briefs.filter(|brief| !brief.ways.is_empty()).map(|brief| waved.clone().of(brief.nth));
    if let Some(first) = taps.iter_mut().find(|tap| !is_a_correction(tap)) {
        first.extend(challenges);
    }
}

/// Undo knows this tap by its being alone.
fn is_a_correction(tap: &Tap) -> bool {
    matches!(tap[..], [Entry::Corrected { .. }])
}

/// The day up to its first missing die, going on from these halts.
pub fn going_on(dawn: &State, taps: &[Tap], seed: Seed, halts: &[Halt]) -> Sheet {
    Sheet::so_far(dawn, &[taps, &[halts.iter().copied().map(Entry::GoOn).collect()]].concat(), seed)
}

fn passed(dawn: &State, taps: &[Tap], seed: Seed) -> Vec<Halt> {
    let mut halts = Sheet::halts_to_come(dawn, taps, seed);
    halts.truncate(halts.iter().take_while(|halt| halt.reason != Reason::Dusk).count());
    if halts.is_empty() {
        return halts;
    }
    let players_dice = |halts: &[Halt]| {
        let sheet = going_on(dawn, taps, seed, halts);
        sheet.dice().filter(|die| die.key.purpose.is_players_die() && !die.is_missing()).count()
    };
    let rolled = players_dice(&halts);
    let has_moved =
        taps.iter().flatten().any(|entry| matches!(entry, Entry::Intend(Intent::Step(_) | Intent::Search(_))));
    if rolled == 0 && !has_moved {
        return Vec::new();
    }
    // An explorer still waits for its next step, unless the table had rolled for the evening.
    let before_it_waits = halts.iter().take_while(|halt| halt.reason != Reason::Standstill).count();
    if before_it_waits < halts.len() && players_dice(&halts[..before_it_waits]) == rolled {
        halts.truncate(before_it_waits);
    }
    halts
}
