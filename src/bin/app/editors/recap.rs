//! The end of a game night, and what the GM can send to the players after it.

use std::sync::Arc;

use leptos::prelude::*;
use rutter::players::{self, PlayersView};
use rutter::save;
use rutter::words::journal::{self, GameNight};

use crate::browser::host::{self, Delivery};
use crate::components::map::PlayersMap;
use crate::components::{Button, Icon, Modal, Scope, Select};
use crate::state::{Since, use_session};

const MAP: &str = ".sent .surface svg";

/// One tap marks the end of the night. Until play goes on it then offers that night's recap.
#[component]
pub fn EndGameNight(#[prop(into)] on_ended: Callback<()>) -> impl IntoView {
    let session = use_session();
    let has_ended = session.view_game(journal::game_night_has_ended);
    let end = move || {
        if has_ended.get_untracked() || session.tap_since(Since::Now, journal::end_of_game_night(&session.now())) {
            on_ended.run(());
        }
    };
    let label = move || if has_ended.get() { "Recap" } else { "End game night" };
    view! { <Button label icon=Icon::Flag on_press=end /> }
}

/// A dialog, for a `DialogHost`.
#[component]
pub fn RecapDialog() -> impl IntoView {
    let session = use_session();
    let (nights, picked) = (session.view_game(GameNight::all), RwSignal::new(None));
    let night = Memo::new(move |_| picked.get().or_else(|| nights.get().ok()?.pop()));
    let recap = session.view_game(move |game| {
        nights.get()?;
        night.get().map_or(Ok(String::new()), |night| journal::players_recap_of(game, night))
    });
    let on_offer = Memo::new(move |_| {
        let nights = nights.get().unwrap_or_default().into_iter().enumerate().rev();
        nights.map(|(place, night)| (Some(night), night.name(place + 1))).collect::<Vec<_>>()
    });
    let shown = session.view(|sheet| Arc::new(PlayersView::of(sheet)));
    let text = Memo::new(move |_| recap.get().unwrap_or_default());
    let words = move || match recap.get() {
        Ok(text) if text.is_empty() => "There is nothing to tell until the party has set out.".into(),
        Ok(text) => text,
        Err(fault) => format!("Some days cannot be read: {fault}."),
    };
    let status = RwSignal::new("");
    let copy = move || {
        host::copy(&text.get_untracked(), move |is_copied| match is_copied {
            true => _ = status.try_set("Copied."),
            false => session.app.complain("The browser would not copy it. Select the recap, and copy it by hand."),
        });
    };
    let save_map = move || {
        host::save_drawing(MAP, &save::file_name(&session.now().state, "map.png"), move |delivery| match delivery {
            Delivery::Failed => session.app.complain("The browser could not make a picture of the map."),
            Delivery::Done | Delivery::Cancelled => {}
        });
    };
    let save_handout = move || {
        if let Some(page) = session.app.report(session.with_game(players::handout)) {
            session.app.download(&save::file_name(&session.now().state, "html"), &page);
        }
    };
    let has_map = move || shown.read().map.is_some();
    view! {
        <Modal title="Recap for the players" wide=true>
            <div class="sent">
                <Show when=move || { on_offer.read().len() > 1 }>
                    <div class="row">
                        <Select label="Game night" options=on_offer value=night on_change=move |night| picked.set(night) />
                    </div>
                </Show>
                <p class="letter" dir="auto">{words}</p>
                <div class="row">
                    <Button
                        label="Copy recap"
                        icon=Icon::Scroll
                        disabled=move || text.read().is_empty()
                        on_press=copy
                    />
                    <Button label="Save the handout" icon=Icon::Export on_press=save_handout />
                    <Show when=has_map>
                        <Button label="Save the map" icon=Icon::Map on_press=save_map />
                    </Show>
                    <span class="hint" role="status">{move || status.get()}</span>
                </div>
                <p class="hint">
                    "It covers up to 60 days, as far as the hour when the table stopped. "
                    {move || has_map().then_some("The map is as it stands now.")}
                </p>
                <Scope><PlayersMap shown /></Scope>
            </div>
        </Modal>
    }
}
