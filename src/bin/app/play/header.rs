//! Where and when the party is: the day, its weather and pace, the road, and the stores.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::*;
use rutter::play::Sheet;
use rutter::rules::Rulebook;
use rutter::words::{self, Narrator};
use rutter::world::*;

use crate::dialogs::Dialog;
use crate::session::Session;
use crate::widgets::*;

pub fn header(session: Session) -> AnyView {
    let sheet = session.sheet.get();
    let setup = &sheet.state.setup;
    let (weather, region) = sheet.weather();
    let title = format!("Day {} · {}", sheet.morning.day, Narrator::new(setup).region(region));
    let chip = |button: Button, dialog| button.class("chip").on(move || session.open(dialog));
    let (pace, hours) = (words::pace_today(&sheet), words::hours_today(&sheet));
    let to_go = words::distance_note(&sheet);
    block(
        "day",
        [
            block("place", [emblem(Rulebook::of(setup).type_of(region).look().id()), heading(1, &title)]),
            block(
                "chips",
                [
                    when(setup.has(Mechanic::RegionTypes), || {
                        let (kind, danger) = words::region_in_brief(setup, region);
                        chip(Button::new(kind).detail(danger), Dialog::Region(region))
                    }),
                    chip(Button::new(weather.name()).icon(weather_glyph(weather)).detail("Weather"), Dialog::Weather),
                    chip(Button::new(pace.0).detail(pace.1), Dialog::Pace),
                    chip(Button::new(hours.0).detail(hours.1), Dialog::Hours),
                ],
            ),
            road(&sheet),
            block(
                "chips totals",
                [
                    chip(Button::new(words::distance_done(&sheet.state)).detail(to_go), Dialog::Travel),
                    chip(stores(&sheet), Dialog::Stores),
                ],
            ),
        ],
    )
}

pub fn weather_glyph(weather: Weather) -> &'static str {
    match weather {
        Weather::Clear => "clear",
        Weather::Overcast => "overcast",
        Weather::Mist => "mist",
        Weather::Rain => "rain",
        Weather::Snow => "snow",
        Weather::Hot => "hot",
        Weather::DeadCalm => "dead-calm",
        Weather::Windy => "windy",
        Weather::Lightning => "lightning",
        Weather::Hail => "hail",
        Weather::Fog => "fog",
        Weather::Wind => "wind",
        Weather::Storm => "storm",
        Weather::AetherStorm
        | Weather::DarkStorm
        | Weather::LightStorm
        | Weather::MagicStorm
        | Weather::SoulStorm
        | Weather::SpaceStorm
        | Weather::TimeStorm => "aether-storm",
    }
}

fn stores(sheet: &Sheet) -> Button {
    let nights = words::nights_left(sheet);
    let lasts = nights.map_or_else(String::new, |nights| format!("lasts {}", words::count(nights, "night")));
    Button::new(words::stores(&sheet.state)).detail(lasts).icon(if nights.is_some_and(|nights| nights < 2) {
        "warning"
    } else {
        "supply"
    })
}

/// The route as a ribbon, in its regions' colours.
fn road(sheet: &Sheet) -> AnyView {
    let State { setup, progress } = &sheet.state;
    let (route, rulebook) = (&setup.route, Rulebook::of(setup));
    let share = |length: i64| format!("{}%", words::decimal_to(2, length, (route.length() / 100).max(1)));
    let stretches = route.legs.chunk_by(|a, b| (a.region, a.difficult) == (b.region, b.difficult)).take(200).map(|legs| {
        let colour = region_colour(rulebook.type_of(legs[0].region).look().id());
        let class = if legs[0].difficult { "ground difficult" } else { "ground" };
        let width = share(legs.iter().map(|leg| leg.length).sum());
        html! { <span class=class style:width=width style:background-color=colour>{text("", &setup.region(legs[0].region).name)}</span> }
    });
    let here = share(route.distance_from_start(progress.position));
    html! {
        <div class="road" aria-hidden="true">
            {all(stretches)}
            <span class="walked" style:width=here.clone() />
            <span class="marker" style:left=here />
        </div>
    }
}
