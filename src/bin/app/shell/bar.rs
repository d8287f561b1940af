//! The bar above an open journey: its tabs, and the buttons that serve every screen.

use leptos::prelude::*;
use rutter::play::Game;

use crate::browser;
use crate::components::{Button, Glyph, Icon, Shortcut, Variant};
use crate::state::{Address, Tab, use_session};

#[component]
pub fn Bar(current: Memo<Option<Tab>>) -> impl IntoView {
    let session = use_session();
    let name = Memo::new(move |_| session.setup.read().name.clone());
    Effect::new(move || browser::set_title(&format!("{} · Rutter", name.read())));
    let tab = |tab: Tab| {
        view! {
            <a
                class="tab"
                href=session.href(tab, "")
                aria-current=move || (current.get() == Some(tab)).then_some("page")
            >
                <Glyph icon=icon_of(tab) />
                <span class="label">{tab.label()}</span>
            </a>
        }
    };
    view! {
        <header class="bar">
            <nav aria-label="Screens">
                <a class="tab home" href=Address::Home.href()>
                    <Glyph icon=Icon::Home />
                    <span class="unseen">"All journeys: "</span>
                    <span class="label">{name}</span>
                </a>
                {Tab::ALL.into_iter().map(tab).collect_view()}
            </nav>
            <div class="history">
                <Button
                    label="Undo"
                    icon=Icon::Undo
                    shortcut=Shortcut::UNDO
                    repeatable=true
                    disabled=session.view_game(|game| !game.can_undo())
                    on_press=move || _ = session.change(Game::undo)
                />
                <Button
                    variant=Variant::Square
                    spoken="Redo"
                    icon=Icon::Redo
                    shortcut=Shortcut::REDO
                    repeatable=true
                    disabled=session.view_game(|game| !game.can_redo())
                    on_press=move || _ = session.change(Game::redo)
                />
                <Button label="Export" icon=Icon::Export on_press=move || session.export() />
            </div>
        </header>
    }
}

fn icon_of(tab: Tab) -> Icon {
    match tab {
        Tab::Play => Icon::Die,
        Tab::Party => Icon::Party,
        Tab::Route => Icon::Route,
        Tab::Map => Icon::Map,
        Tab::Forecast => Icon::Chart,
        Tab::Journal => Icon::Scroll,
        Tab::Rules => Icon::Book,
        Tab::Settings => Icon::Gear,
    }
}
