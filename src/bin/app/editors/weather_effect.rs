//! What one kind of weather does, under rules that leave that to the GM.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::view::weather;
use rutter::world::Weather;
use rutter::world::content::WeatherEffect;

use crate::components::{NumberField, TextField};
use crate::state::use_session;

#[component]
pub fn WeatherEffectFields(#[prop(into)] weather: Signal<Weather>) -> impl IntoView {
    let session = use_session();
    let effect = Memo::new(move |_| weather::effect(&session.setup.read(), weather.get()));
    let set = move |changed: WeatherEffect| {
        session.edit_tables(&|tables| {
            tables.weather_effects.retain(|other| other.weather != changed.weather);
            tables.weather_effects.push(changed.clone());
        });
    };
    view! {
        <div class="row">
            <TextField
                label=move || format!("{}: effects", weather.get().name())
                value=move || effect.get().note
                on_change=move |note| set(WeatherEffect { note, ..effect.get_untracked() })
            />
            <NumberField
                label="Navigation DR +"
                value=Signal::derive(move || effect.read().dr)
                on_change=move |dr| set(WeatherEffect { dr, ..effect.get_untracked() })
            />
        </div>
    }
}
