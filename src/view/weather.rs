//! Where today's weather came from, and setting it by hand.

use super::play::PadDie;
use crate::journey::profile::Profile;
use crate::journey::{Conditions, Edit, Entry, Order, PurposeTag, Setup, Tap};
use crate::play::Sheet;
use crate::rules::Rulebook;
use crate::words;
use crate::world::Weather;
use crate::world::content::WeatherEffect;

#[derive(Clone, Debug, PartialEq)]
pub struct WeatherView {
    pub current: Weather,
    pub story: String,
    /// The GM chose it, for today or until further notice.
    pub is_set: bool,
    /// The dice that gave it.
    pub dice: Vec<PadDie>,
    conditions: Conditions,
}

impl WeatherView {
    pub fn of(sheet: &Sheet) -> Self {
        let setup = &sheet.state.setup;
        let dice = sheet.dice().filter(|die| die.key.purpose.is(PurposeTag::OfWeather));
        Self {
            current: sheet.weather().0,
            story: words::weather_story(sheet),
            is_set: sheet.orders.weather.or(setup.conditions.weather).is_some(),
            dice: dice.map(|die| PadDie::of(setup, die)).collect(),
            conditions: setup.conditions,
        }
    }

    /// It holds until the GM changes it.
    pub fn is_kept(&self) -> bool {
        self.conditions.weather.is_some()
    }

    /// The entry that chooses the weather: for today, unless it is being kept.
    pub fn choose(&self, weather: Weather) -> Entry {
        if self.is_kept() { self.pin(Some(weather)) } else { Order::Weather(Some(weather)).into() }
    }

    /// The tap that keeps today's weather, or else leaves it to the dice.
    pub fn keep(&self, keep: bool) -> Tap {
        vec![Order::Weather(None).into(), self.pin(keep.then_some(self.current))]
    }

    fn pin(&self, weather: Option<Weather>) -> Entry {
        Edit::Conditions(Conditions { weather, ..self.conditions }).into()
    }
}

/// The kinds whose effects the GM can edit. An aether storm is always rolled into one of its kinds.
pub fn with_effects(profile: &'static Profile) -> impl Iterator<Item = Weather> {
    profile.weathers.iter().copied().filter(|weather| *weather != Weather::AetherStorm)
}

pub fn effect(setup: &Setup, weather: Weather) -> WeatherEffect {
    let none = || WeatherEffect { weather, note: String::new(), dr: 0 };
    Rulebook::of(setup).tables().weather_effect(weather).cloned().unwrap_or_else(none)
}
