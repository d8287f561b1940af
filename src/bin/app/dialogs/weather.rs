//! Where today's weather came from, and setting it by hand.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::*;
use rutter::words::{self, Narrator};
use rutter::world::*;

use super::rules_link;
use crate::play::{die_pad, weather_glyph};
use crate::session::Session;
use crate::widgets::*;

pub fn weather(session: Session) -> AnyView {
    let sheet = session.sheet.get();
    let setup = &sheet.state.setup;
    let (current, conditions) = (sheet.weather().0, setup.conditions);
    let pin = move |weather| Entry::from(Edit::Conditions(Conditions { weather, ..conditions }));
    let set = move |weather| {
        session.enter(if conditions.weather.is_some() {
            pin(Some(weather))
        } else {
            Order::Weather(Some(weather)).into()
        })
    };
    let option = |weather: Weather| {
        Button::new(weather.name()).icon(weather_glyph(weather)).pressed(weather == current).on(move || set(weather))
    };
    let is_set = sheet.orders.weather.or(conditions.weather).is_some();
    let dice = sheet.dice().filter(|die| matches!(die.key.purpose, Purpose::Weather | Purpose::AetherStorm));
    all([
        paragraph("", words::weather_story(&sheet)),
        row(setup.profile().weathers.iter().copied().map(option)),
        row([
            checkbox("Keep this weather until I change it", conditions.weather.is_some(), move |keep| {
                session.tap(vec![Order::Weather(None).into(), pin(keep.then_some(current))]);
            }),
            when(is_set, || {
                Button::new("Roll it instead").on(move || _ = session.tap(vec![Order::Weather(None).into(), pin(None)]))
            }),
            rules_link(session, "weather", "Weather"),
        ]),
        when(setup.has(Mechanic::WeatherEffects), || crate::settings::weather_effect_fields(session, current)),
        all(dice.map(|die| block("card", [die_pad(session, Narrator::new(setup), die)]))),
    ])
}
