//! The GM's ways to show the players.

use leptos::prelude::*;
use rutter::journey::{Edit, Options};
use rutter::save;

use crate::browser::windows;
use crate::components::{Button, Checkbox, Icon};
use crate::state::{Address, use_session};

#[component]
pub fn PlayerOffers() -> impl IntoView {
    let session = use_session();
    let app = session.app;
    let open_window = move || {
        if !windows::open(&Address::Players(session.id()).href()) {
            app.complain("The browser blocked the players' window. Allow pop-ups for this site, and try again.");
        }
    };
    let export = move || {
        if let Some(text) = app.report(session.with_game(save::export_for_players)) {
            app.download(&save::file_name(&session.now().state, "players.json"), &text);
        }
    };
    let show_odds = move |players_see_odds| {
        session.enter(Edit::Options(Options { players_see_odds, ..session.now().state.setup.options }));
    };
    view! {
        <div class="row">
            <Button label="Open the players' window" icon=Icon::Screen on_press=open_window />
            <Button label="Players' file" icon=Icon::Export on_press=export />
            <Checkbox
                label="Players see DCs and odds"
                checked=move || session.setup.read().options.players_see_odds
                on_change=show_odds
            />
        </div>
    }
}
