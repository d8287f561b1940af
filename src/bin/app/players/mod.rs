//! The players' screen. It is drawn from a `PlayersView` alone, so it has no secret to let slip.

mod window;

use std::sync::Arc;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::map::drawing;
use rutter::players::{Member, PlayersView};
use rutter::save::{self, Store};
use rutter::world::map::Hex;

pub use window::SecondWindow;

use crate::address::{Address, Tab};
use crate::app::App;
use crate::browser::{self, LocalStore, windows};
use crate::map::{Overlay, badge, viewer};
use crate::session::Session;
use crate::widgets::*;

/// The page of the Play tab that hides secrets. It is in the address, so that a reload shows none.
pub const HIDDEN: &str = "players";
/// Holds the players' export that was opened last.
const HANDOUT_KEY: &str = "rutter-handout";

type Followed = Memo<Option<Arc<PlayersView>>>;

fn screen(view: Followed, controls: AnyView) -> AnyView {
    let part =
        move |draw: fn(&PlayersView) -> AnyView| live(move || view.get().map_or_else(nothing, |view| draw(&view)));
    let atlas = Memo::new(move |_| view.get().and_then(|view| view.map.clone().map(Arc::new)));
    let has_map = Memo::new(move |_| atlas.read().is_some());
    let home = Memo::new(move |_| view.get().and_then(|view| view.marker).map_or_else(Hex::default, drawing::hex_at));
    let party = move || Overlay {
        lines: part(|view| stroke("trail", drawing::line(&view.trail))),
        markers: part(|view| all(view.marker.map(|spot| badge("party", "party", spot)))),
    };
    let map = live(move || when(has_map.get(), || untrack(|| viewer(atlas, home, party(), None))));
    let members = part(|view| block("members", view.party.iter().map(member)));
    html! { <main class="players">{block("masthead", [part(masthead), controls])}{map}{members}{part(journal)}</main> }
}

fn masthead(view: &PlayersView) -> AnyView {
    browser::set_title(&format!("{} · Players · Rutter", view.name));
    let fact = |icon, words: &str| block("flow", [glyph(icon), text("", words)]);
    let facts = [
        fact(crate::play::weather_glyph(view.weather), view.weather.name()),
        fact("route", &format!("{}, {} pace", view.distance, view.pace)),
        fact("supply", &view.stores),
    ];
    let title = heading(1, &format!("Day {} · {}", view.day, view.region));
    all([emblem(view.look.id()), block("grow", [title, block("facts", facts)])])
}

fn member(member: &Member) -> AnyView {
    let job = |(job, result): &(String, String)| block("flow", [text("", job), text("total", result)]);
    block(
        "member",
        [
            block("flow", [heading(2, &member.name), text("warning", &member.condition)]),
            all(member.activities.iter().map(job)),
        ],
    )
}

fn journal(view: &PlayersView) -> AnyView {
    let day = |(title, lines): &(String, Vec<String>)| folded(title, bullets(lines.iter().map(|line| text("", line))));
    when(!view.journal.is_empty(), || card("The journal", view.journal.iter().map(day)))
}

/// One button turns the tablet round, and turns it back.
pub fn hide_secrets(session: Session, hidden: bool) -> AnyView {
    let topic = if hidden { "" } else { HIDDEN };
    Button::new("Hide secrets")
        .icon("eye-off")
        .pressed(hidden)
        .on(move || session.app.go(Address::journey(&session.id(), Tab::Play, topic)))
}

/// The GM's own tablet, turned round.
pub fn turned(session: Session) -> AnyView {
    screen(Memo::new(move |_| Some(Arc::new(PlayersView::of(&session.sheet.read())))), hide_secrets(session, true))
}

pub fn second_window(app: App, id: &str) -> AnyView {
    let heard = app.second_window.follow(id);
    let waiting = live(move || {
        when(heard.read().is_none(), || heading(1, "Waiting for the GM to open the journey in this browser"))
    });
    screen(Memo::new(move |_| heard.get()), waiting)
}

/// Opens a players' export, read-only. If storage is full, it lasts until a reload.
pub fn open_handout(app: App, view: PlayersView, file: &str) {
    let mut store = LocalStore::open();
    store.remove(HANDOUT_KEY);
    _ = store.set(HANDOUT_KEY, file);
    app.handout.set(Some(Arc::new(view)));
    app.go(Address::Handout);
}

pub fn handout(app: App) -> AnyView {
    let stored = || match save::read(&LocalStore::open().get(HANDOUT_KEY)?, browser::random_seed()) {
        Ok(save::Contents::Players(view)) => Some(Arc::new(*view)),
        _ => None,
    };
    let view = Memo::new(move |_| app.handout.get().or_else(stored));
    let gone = when(view.read().is_none(), || heading(1, "Import the players' file again to read it"));
    screen(view, all([gone, link("button", Address::Home.href(), all([glyph("home"), text("", "Close")]))]))
}

/// The GM's ways to show the players.
pub fn offers(session: Session) -> AnyView {
    let open = move || {
        if !windows::open(&Address::Players(session.id()).href()) {
            session
                .app
                .complain("The browser blocked the players' window. Allow pop-ups for this site, and try again.");
        }
    };
    let export = move || {
        if let Some(text) = session.app.report(session.with_game(save::export_for_players)) {
            session.app.download(&save::file_name(&session.now().state, "players.json"), &text);
        }
    };
    row([
        Button::new("Open the players' window").icon("screen").on(open),
        Button::new("Players' file").icon("export").on(export),
    ])
}
