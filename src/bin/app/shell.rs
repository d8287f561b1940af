//! The frame around every screen: navigation, messages, and the screen that the address names.

use leptos::prelude::*;
use rutter::play::Game;

use crate::address::{Address, Tab};
use crate::app::App;
use crate::session::Session;
use crate::widgets::*;
use crate::{
    browser, dialogs, forecast, home, journal, map, messages, party, play, players, reference, route, settings,
};

pub fn shell(app: App) -> AnyView {
    // Changing tabs keeps the frame, and so the keyboard's place in it.
    let frame = Memo::new(move |_| match app.address.get() {
        Address::Journey { id, tab: Tab::Play, topic } => Address::journey(&id, Tab::Play, &topic),
        Address::Journey { id, .. } => Address::journey(&id, Tab::Play, ""),
        other => other,
    });
    live(move || match (frame.get(), app.open_session()) {
        (Address::Journey { topic, .. }, Some(session)) if topic == players::HIDDEN => {
            untrack(|| players::turned(session))
        }
        (Address::Players(id), _) => untrack(|| players::second_window(app, &id)),
        (Address::Handout, _) => untrack(|| players::handout(app)),
        (Address::Journey { .. }, Some(session)) => untrack(|| journey_frame(session)),
        (Address::NewJourney, _) => plain_frame(app, untrack(|| home::new_journey(app))),
        _ => plain_frame(app, untrack(|| home::home(app))),
    })
}

fn plain_frame(app: App, screen: AnyView) -> AnyView {
    browser::set_title("Rutter");
    html! { <main class="page cover">{live(move || block("messages", [messages::alert(app), messages::update(app), messages::install(app)]))}{screen}</main> }
}

fn journey_frame(session: Session) -> AnyView {
    let app = session.app;
    let tab = Memo::new(move |_| if let Address::Journey { tab, .. } = *app.address.read() { Some(tab) } else { None });
    let screen = live(move || tab.get().map_or_else(nothing, |tab| untrack(|| screen(session, tab))));
    let messages = live(move || {
        let alert = when(session.dialog.read().is_none(), || messages::alert(app));
        block(
            "messages",
            [
                messages::saving(session),
                live(move || messages::regraded(session)),
                alert,
                when(tab.get() != Some(Tab::Play), || messages::update(app)),
            ],
        )
    });
    let announcement = live(move || text("", session.announcement.get()));
    html! {
        <div class="frame">
            <header class="bar">{live(move || navigation(session, tab.get()))}{live(move || history_buttons(session))}</header>
            <main>{messages}{screen}<div class="unseen" role="status">{announcement}</div></main>
            {dialogs::modal(session)}
        </div>
    }
}

fn screen(session: Session, tab: Tab) -> AnyView {
    let page = match tab {
        Tab::Play => return play::play(session),
        Tab::Map => return map::map(session),
        Tab::Party => party::party(session),
        Tab::Route => route::route(session),
        Tab::Forecast => forecast::forecast(session),
        Tab::Journal => journal::journal(session),
        Tab::Rules => reference::reference(session),
        Tab::Settings => settings::settings(session),
    };
    block("page", [page])
}

fn navigation(session: Session, current: Option<Tab>) -> AnyView {
    let name = session.setup.read().name.clone();
    browser::set_title(&format!("{name} · Rutter"));
    let tabs = Tab::ALL.iter().map(|&(tab, label, icon)| {
        let here = (current == Some(tab)).then(|| "page".to_owned());
        html! { <a class="tab" href=session.href(tab, "") aria-current=here>{glyph(icon)}{text("label", label)}</a> }
    });
    let home = all([glyph("home"), text("unseen", "All journeys: "), text("label", name)]);
    html! { <nav aria-label="Screens">{link("tab home", Address::Home.href(), home)}{all(tabs)}</nav> }
}

/// Undo, redo and export serve every screen, so they are in the bar.
fn history_buttons(session: Session) -> AnyView {
    session.sheet.track();
    let (can_undo, can_redo) = session.with_game(|game| (game.can_undo(), game.can_redo()));
    let step = move |step: fn(&mut Game) -> rutter::fault::Result| move || _ = session.change(step);
    block(
        "history",
        [
            Button::new("Undo").icon("undo").repeatable().disabled(!can_undo).on(step(Game::undo)),
            Button::icon_only("redo", "Redo").repeatable().disabled(!can_redo).on(step(Game::redo)),
            Button::new("Export").icon("export").on(move || session.export()),
        ],
    )
}
