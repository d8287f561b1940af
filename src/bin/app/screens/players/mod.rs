//! The three ways that the players see a journey. Each shows the same [`Board`].

mod board;
mod members;
mod records;
mod spotlight;
mod strip;

use std::sync::Arc;

use leptos::prelude::*;
use rutter::players::PlayersView;

use self::board::Board;
use crate::components::{HideSecrets, Icon, LinkButton};
use crate::state::{Address, Phrasebook, use_app, use_session};

type Shown = Memo<Arc<PlayersView>>;

/// The GM's own tablet, turned round.
#[component]
pub fn TurnedRound() -> impl IntoView {
    let session = use_session();
    Phrasebook::fetch(session.app, || ());
    let shown = Memo::new(move |_| Some(Arc::new(session.players_screen())));
    view! {
        <Board shown>
            <HideSecrets hidden=true />
        </Board>
    }
}

/// Follows the journey with this id, as another window plays it.
#[component]
pub fn SecondWindow(id: String) -> impl IntoView {
    let window = use_app().second_window;
    let (shown, other) = (window.follow(&id), Memo::new(move |_| window.other_journey()));
    view! {
        <Board shown>
            <Show when=move || shown.read().is_none()>
                <h1>"Waiting for the GM to open the journey in this browser"</h1>
            </Show>
            <ShowLet some=other let:other>
                <div class="banner calm" role="status">
                    <span class="grow">"The GM has opened another journey. This one is paused."</span>
                    <LinkButton href=Address::Players(other).href() label="Follow the GM" />
                </div>
            </ShowLet>
        </Board>
    }
}

/// A players' export.
#[component]
pub fn Handout() -> impl IntoView {
    let app = use_app();
    let shown = Memo::new(move |_| app.handout());
    view! {
        <Board shown>
            <Show when=move || shown.read().is_none()>
                <h1>"Import the players' file again to read it"</h1>
            </Show>
            <LinkButton href=Address::Home.href() icon=Icon::Home label="Close" />
        </Board>
    }
}
