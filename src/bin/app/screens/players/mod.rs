//! The players' screen. It is drawn from a `PlayersView` alone, so it has no secret to let slip.

use std::sync::Arc;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::map::drawing;
use rutter::players::{Member, PlayersView};
use rutter::world::map::Hex;

use crate::browser::{self};
use crate::components::HideSecrets;
use crate::components::map::{Overlay, badge, viewer};
use crate::legacy::widgets::*;
use crate::state::Address;
use crate::state::App;
use crate::state::Session;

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
        fact(crate::legacy::weather_glyph(view.weather), view.weather.name()),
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

/// The GM's own tablet, turned round.
pub fn turned(session: Session) -> AnyView {
    screen(
        Memo::new(move |_| Some(Arc::new(PlayersView::of(&session.sheet.read())))),
        html! { <HideSecrets hidden=true /> },
    )
}

pub fn second_window(app: App, id: &str) -> AnyView {
    let heard = app.second_window.follow(id);
    let waiting = live(move || {
        when(heard.read().is_none(), || heading(1, "Waiting for the GM to open the journey in this browser"))
    });
    screen(Memo::new(move |_| heard.get()), waiting)
}

pub fn handout(app: App) -> AnyView {
    let view = Memo::new(move |_| app.handout());
    let gone = when(view.read().is_none(), || heading(1, "Import the players' file again to read it"));
    screen(view, all([gone, link("button", Address::Home.href(), all([glyph("home"), text("", "Close")]))]))
}

#[component]
pub fn TurnedRound() -> impl IntoView {
    turned(crate::state::use_session())
}

#[component]
pub fn SecondWindow(id: String) -> impl IntoView {
    second_window(crate::state::use_app(), &id)
}

#[component]
pub fn Handout() -> impl IntoView {
    handout(crate::state::use_app())
}
