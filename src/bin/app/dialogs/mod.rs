//! Dialogs that explain a number or change one. None asks for confirmation: undo does that job.

mod activity;
mod adjust;
mod ahead;
mod boon;
mod chase;
mod check;
mod more;
mod prompt;
mod travel;
mod weather;

use leptos::prelude::*;
use rutter::journey::{Key, Side, TravellerId};
use rutter::world::RegionId;

pub use adjust::stepper;
pub use ahead::{fast_forward, make_camp};
pub use chase::turn;

use crate::session::Session;
use crate::widgets::*;
use crate::{browser, messages, party, route};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Activity(TravellerId, u8),
    Check(Key),
    Prompt(Key),
    Traveller(TravellerId),
    Region(RegionId),
    Boon(TravellerId),
    Chase(Side),
    Suggest,
    Passage(rutter::play::Passage),
    Turn,
    NewGaps,
    Weather,
    Pace,
    Hours,
    Travel,
    Stores,
    Adjust,
    More,
    Note(u32),
    Correct(u32),
}

/// A dialog's title and body.
pub type Contents = (String, AnyView);

impl Dialog {
    /// Runs once as the dialog opens. Whatever in it must keep up with the journey is `live`.
    fn contents(self, session: Session) -> Contents {
        match self {
            Self::Activity(who, slot) => activity::picker(session, who, slot),
            Self::Check(key) => check::explanation(session, key),
            Self::Prompt(key) => prompt::prompt(session, key),
            Self::Traveller(who) => party::editor(session, who),
            Self::Region(id) => route::region_editor(session, id),
            Self::Boon(who) => boon::boon(session, who),
            Self::Chase(side) => chase::chase(session, side),
            Self::Suggest => ahead::suggest(session),
            Self::Passage(passage) => ahead::passage(session, passage),
            Self::Turn => chase::when_to_turn(session),
            Self::NewGaps => chase::new_gaps(session),
            Self::Weather => ("Weather".into(), live(move || weather::weather(session))),
            Self::Pace => ("Pace".into(), live(move || travel::pace(session))),
            Self::Hours => travel::hours(session),
            Self::Travel => ("Distance".into(), live(move || travel::distance(session))),
            Self::Stores => adjust::stores(session),
            Self::Adjust => adjust::adjust(session),
            Self::More => more::more(session),
            Self::Note(day) => crate::journal::note(session, day),
            Self::Correct(day) => crate::journal::correct(session, day),
        }
    }
}

pub fn modal(session: Session) -> AnyView {
    let element = NodeRef::<leptos::html::Dialog>::new();
    let close = move || _ = session.close();
    let inside = live(move || {
        let Some(dialog) = session.dialog.get() else { return nothing() };
        let (title, body) = untrack(|| dialog.contents(session));
        html! {
            <div class="dialog-title"><h2 id="dialog-title">{title}</h2>{Button::icon_only("close", "Close").on(close)}</div>
            {live(move || messages::alert(session.app))}
            <div class="dialog-body">{body}</div>
        }
    });
    Effect::new(move || {
        let is_open = session.dialog.read().is_some();
        element.get().iter().for_each(|element| browser::set_modal(element, is_open));
    });
    // A press that begins inside and ends outside, as when a banner moves the form, is no tap on the backdrop.
    let pressed_outside = StoredValue::new(false);
    let on_press = move |event: web_sys::PointerEvent| pressed_outside.set_value(browser::is_on_itself(&event));
    let on_click = move |event: web_sys::MouseEvent| {
        if browser::is_on_itself(&event) && pressed_outside.get_value() {
            close();
        }
    };
    let on_cancel = move |event: web_sys::Event| {
        if !session.close() {
            event.prevent_default();
        }
    };
    html! { <dialog node_ref=element aria-labelledby="dialog-title" on:cancel=on_cancel on:pointerdown=on_press on:click=on_click>{inside}</dialog> }
}

/// Closes a dialog whose fields are entered as they are left, unless one has been refused.
pub fn done(session: Session, label: &str) -> AnyView {
    Button::new(label).primary().on(move || _ = session.app.error.get_untracked().is_none() && session.close())
}

/// A link to a page of the rules reference.
pub fn rules_link(session: Session, topic: &str, label: &str) -> AnyView {
    link("rule", session.href(crate::address::Tab::Rules, topic), all([glyph("book"), text("", label)]))
}

pub fn character_select(session: Session, label: &str, chosen: RwSignal<TravellerId>) -> AnyView {
    let options = session.now().state.characters().map(|(who, traveller)| (who, traveller.name.clone())).collect();
    select(label, options, chosen.get_untracked(), move |who| chosen.set(who))
}

/// A signal that starts at the first character.
pub fn first_character(session: Session) -> RwSignal<TravellerId> {
    RwSignal::new(session.now().state.characters().next().map_or(TravellerId(0), |(who, _)| who))
}
