//! What each kind of weather does under Adventuring, whose text leaves that to the GM.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::rules::Rulebook;
use rutter::world::Weather;
use rutter::world::content::WeatherEffect;

use crate::session::Session;
use crate::widgets::*;

pub fn weather_effect_fields(session: Session, weather: Weather) -> AnyView {
    let setup = session.setup.get();
    let effect = Rulebook::of(&setup).tables().weather_effect(weather).cloned().unwrap_or(WeatherEffect {
        weather,
        note: String::new(),
        dr: 0,
    });
    let set = move |changed: WeatherEffect| {
        session.edit_tables(&|tables| {
            tables.weather_effects.retain(|other| other.weather != weather);
            tables.weather_effects.push(changed.clone());
        });
    };
    let (note, dr) = (effect.note.clone(), effect.dr);
    row([
        text_field(&format!("{}: effects", weather.name()), &effect.note, move |note| {
            set(WeatherEffect { weather, note, dr })
        }),
        number_field("Navigation DR +", dr, move |dr| set(WeatherEffect { weather, note: note.clone(), dr })),
    ])
}

pub fn weather_effects(session: Session) -> AnyView {
    let weathers =
        session.setup.read().profile().weathers.iter().copied().filter(|weather| *weather != Weather::AetherStorm);
    card("What the weather does", weathers.map(|weather| weather_effect_fields(session, weather)))
}
