//! Where and when the party is: the day, its weather and pace, the road, and the stores.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::view::Labelled;
use rutter::view::play::Ground;
use rutter::words;

use super::aloud::ReadAloud;
use super::context::{PlayDialog, use_play};
use super::day_line::DayLine;
use crate::components::{Button, Emblem, Icon, terrain_colour};
use crate::state::use_session;

#[component]
pub fn Header() -> impl IntoView {
    let play = use_play();
    let (title, region) = (play.part(|view| &view.header.title), play.part(|view| &view.header.region));
    let (weather, is_low) = (play.part(|view| &view.header.weather), play.part(|view| &view.header.stores_are_low));
    view! {
        <div class="day">
            <div class="place">
                <Emblem terrain=play.part(|view| &view.header.terrain) />
                <h1>{title}</h1>
                <ShowLet some=play.part(|view| &view.header.date) let:date>
                    <Button
                        class="chip today-date"
                        label=date.label
                        detail=date.detail
                        on_press=move || play.open(PlayDialog::Month)
                    />
                </ShowLet>
            </div>
            <div class="chips">
                <ShowLet some=play.part(|view| &view.header.region_type) let:words>
                    <Chip words opens=move || PlayDialog::Region(region.get()) />
                </ShowLet>
                <Chip
                    words=move || Labelled { label: weather.get().map_or("Indoors", Id::name).into(), detail: "Weather".into() }
                    icon=move || weather.get().map_or(Icon::Home, Icon::Weather)
                    opens=PlayDialog::Weather
                />
                <Chip words=play.part(|view| &view.header.pace) opens=PlayDialog::Pace />
                <Chip words=play.part(|view| &view.header.hours) opens=PlayDialog::Hours />
            </div>
            <div class="lines">
                <DayLine />
                <Ribbon progress=play.part(|view| &view.header.progress) />
                <div class="chips totals">
                    <Chip words=play.part(|view| &view.header.distance) opens=PlayDialog::Distance />
                    <Chip
                        words=play.part(|view| &view.header.stores)
                        icon=move || if is_low.get() { Icon::Warning } else { Icon::Supply }
                        opens=PlayDialog::Stores
                    />
                </div>
            </div>
            <ReadAloud />
        </div>
    }
}

/// A number or a word. Tapping it explains it.
#[component]
fn Chip(
    #[prop(into)] words: Signal<Labelled>,
    #[prop(optional, into)] icon: Option<Signal<Icon>>,
    #[prop(into)] opens: Signal<PlayDialog>,
) -> impl IntoView {
    let play = use_play();
    view! {
        <Button
            class="chip"
            label=move || words.get().label
            detail=move || words.get().detail
            nostrip:icon=icon
            on_press=move || play.open(opens.get_untracked())
        />
    }
}

pub fn percent(share: f64) -> String {
    format!("{}%", words::decimal_to(2, (share * 10_000.0) as i64, 100))
}

/// The route in its regions' colours. The party is moved along it by transforms, which need no layout.
#[component]
fn Ribbon(progress: Memo<Option<f64>>) -> impl IntoView {
    let session = use_session();
    // A route can have thousands of legs, so they are read again only when they may have changed.
    let course = session.view(|sheet| (sheet.state.progress.course.clone(), sheet.state.progress.homeward));
    let grounds = Memo::new(move |_| {
        _ = (session.setup.read(), course.read());
        Ground::along_route(&session.now().state)
    });
    let stretch = move |Ground { name, terrain, is_difficult, share }| {
        view! {
            <span
                class="ground"
                class:difficult=is_difficult
                style:width=percent(share)
                style:background-color=terrain_colour(terrain)
            >
                {name}
            </span>
        }
    };
    view! {
        <div class="road" class:endless=move || progress.get().is_none() aria-hidden="true">
            {move || grounds.get().into_iter().map(stretch).collect_view()}
            <span class="walked" style:scale=move || format!("{} 1", percent(progress.get().unwrap_or(0.0))) />
            <span class="marker" style:translate=move || percent(progress.get().unwrap_or(0.0)) />
        </div>
    }
}
