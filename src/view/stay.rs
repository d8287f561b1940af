//! Staying put for some days, and filling the packs afterwards.

use super::Labelled;
use crate::id::Id;
use crate::journey::{Act, Entry, Quarters, Stat, Stay, Tap, TravellerId};
use crate::play::{Game, Sheet, restocking};
use crate::words::{self, Narrator};

pub const USUAL_LENGTHS: [(&str, u16); 3] = [("One day", 1), ("Three days", 3), ("A week", 7)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StayView {
    /// The likeliest first.
    pub offers: Vec<(Stay, Labelled)>,
    /// When the days begin.
    pub start: &'static str,
}

impl StayView {
    pub fn of(game: &Game) -> Self {
        let sheet = game.sheet();
        let offer = |stay: Stay| {
            let means = match stay.quarters {
                Quarters::Settlement => "A haven. Meals and beds are bought, and the packs are untouched.",
                Quarters::Site => "Meals come from the packs. No weather, jobs or wilderness encounters.",
                Quarters::Camp => "Days of rest, with their weather, jobs and encounters.",
            };
            (stay, Labelled::new(words::capitalised(&Narrator::new(&sheet.state.setup).quarters(stay)), means))
        };
        let start = match !sheet.now.is_dawn {
            true => "Today ends here, and the days count from tomorrow.",
            false => "The days count from today.",
        };
        Self { offers: game.priced_stays().into_iter().map(offer).collect(), start }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RestockView {
    pub tap: Tap,
    pub bill: String,
}

impl RestockView {
    pub fn of(sheet: &Sheet, who: TravellerId, nights: u16) -> Self {
        let (setup, tap) = (&sheet.state.setup, restocking(sheet, who, nights));
        let bought = tap.iter().filter_map(|entry| match *entry {
            Entry::Act(Act::Buy { store, amount, copper, .. }) => Some((store, amount, copper)),
            _ => None,
        });
        let goods: Vec<_> = bought
            .clone()
            .map(|(store, amount, _)| format!("{} +{}", store.name(), words::amount(setup, store, amount.into())))
            .collect();
        let price = words::amount(setup, Stat::Coin, bought.map(|(.., copper)| i64::from(copper)).sum());
        let bill = if goods.is_empty() {
            "The packs hold enough for that.".into()
        } else {
            format!("{}, for {price}.", words::list(&goods))
        };
        Self { tap, bill }
    }
}
