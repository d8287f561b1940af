//! A story that was kept leaves its correction out of the past, and adjusts a later day instead.
//!
//! Correcting the same day again starts from all of that day's corrections, and sets their adjustments aside.
//! Otherwise the same difference would be made up twice.

use crate::journey::{Amendment, Entry, Journey, State, Tap};
use crate::play::Sheet;
use crate::rules::Part;

/// The corrections on record among some taps.
pub fn amendments(taps: &[Tap]) -> impl Iterator<Item = &Amendment> {
    taps.iter().filter_map(|tap| amendment_in(tap))
}

pub fn amendment_in(tap: &[Entry]) -> Option<&Amendment> {
    tap.iter().find_map(|entry| if let Entry::Amended(amendment) = entry { Some(&**amendment) } else { None })
}

/// The corrections of `day` whose story was kept, oldest first.
pub fn of_day<'a>(day: u32, later_taps: impl Iterator<Item = &'a [Tap]>) -> Vec<Amendment> {
    later_taps.flat_map(amendments).filter(|amendment| amendment.day == day).cloned().collect()
}

impl Amendment {
    /// The tap that makes this correction on its own day, and marks it as one.
    pub(super) fn tap(&self) -> Tap {
        vec![self.entry.clone(), Entry::Amended(Box::new(Self { dice: Vec::new(), ..self.clone() }))]
    }

    pub(super) fn dice_of(&self, day: u32) -> impl Iterator<Item = Tap> {
        self.dice.iter().filter(move |(number, _)| *number == day).map(|(_, entry)| vec![entry.clone()])
    }
}

/// Today's dawn with its edits, and with the adjustments of the stories that were kept today.
pub fn amended_dawn(journey: &Journey) -> State {
    let is_an_edit = |entry: &&Entry| matches!(entry, Entry::Edit(_));
    let counts = |tap: &Tap| -> Tap {
        let is_kept = amendment_in(tap).is_some();
        tap.iter().filter(|entry| is_an_edit(entry) || (is_kept && matches!(entry, Entry::Act(_)))).cloned().collect()
    };
    let taps: Vec<_> = journey.today().iter().map(counts).collect();
    let sheet = Sheet::so_far(journey.dawn(), &taps, journey.seed());
    let before_the_weather = sheet.parts.iter().position(|part| !matches!(part, Part::Act(_) | Part::Travel));
    State { setup: journey.setup().clone(), progress: journey.dawn().progress.clone() }
        .with(&sheet.facts[..before_the_weather.unwrap_or(sheet.facts.len())])
}
