//! The journal: each day as a short account, the latest first, and the ledger.

mod correct;
mod days;
mod ledger;
mod note;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::*;
use rutter::save;
use rutter::words::journal::{self, Edition, Topic};

pub use correct::correct;
pub use note::note;

use crate::browser;
use crate::components::{DialogHost, Modal};
use crate::legacy::Dialog;
use crate::legacy::widgets::*;
use crate::state::Session;

/// What the GM has asked to see.
#[derive(Clone, Copy)]
struct Reading {
    edition: RwSignal<Edition>,
    shows_ledger: RwSignal<bool>,
    words: RwSignal<String>,
    topic: RwSignal<Option<Topic>>,
    who: RwSignal<Option<TravellerId>>,
    /// How many screenfuls to draw. Older days stay packed until they are asked for.
    screens: RwSignal<usize>,
}

impl Reading {
    /// How many items to draw, at this many to a screenful.
    fn most(self, per_screen: usize) -> usize {
        self.screens.get().saturating_mul(per_screen)
    }

    fn more(self, label: &str) -> AnyView {
        Button::new(label).class("unprinted").on(move || *self.screens.write() += 1)
    }
}

pub fn journal(session: Session) -> AnyView {
    let reading = Reading {
        edition: RwSignal::new(Edition::Gm),
        shows_ledger: RwSignal::new(false),
        words: RwSignal::default(),
        topic: RwSignal::new(None),
        who: RwSignal::new(None),
        screens: RwSignal::new(1),
    };
    let title =
        move || paragraph("printed", format!("{}: {}", session.setup.read().name, reading.edition.get().name()));
    let contents = move || {
        session.sheet.track();
        if reading.shows_ledger.get() { ledger::ledger(session, reading) } else { days::days(session, reading) }
    };
    block(
        "journal",
        [
            block("journal-title", [heading(1, "Journal"), live(title), exports(session, reading)]),
            block("row unprinted", [views(reading), live(move || filters(session, reading))]),
            live(contents),
        ],
    )
}

fn exports(session: Session, reading: Reading) -> AnyView {
    let download = move || {
        let edition = reading.edition.get_untracked();
        if let Some(text) = session.app.report(session.with_game(|game| journal::markdown(game, edition))) {
            session.app.download(&save::file_name(&session.now().state, &format!("{edition}.md")), &text);
        }
    };
    // The frame between lets every day be drawn first.
    let print = move || {
        reading.screens.set(usize::MAX);
        request_animation_frame(browser::print);
    };
    block(
        "row unprinted",
        [Button::new("Save as Markdown").icon("export").on(download), Button::new("Print").icon("scroll").on(print)],
    )
}

fn views(Reading { edition, shows_ledger, screens, .. }: Reading) -> AnyView {
    let show = move |index| {
        screens.set(1);
        shows_ledger.set(index == 1);
    };
    let pick = move |index: usize| edition.set(Edition::ALL[index]);
    all([
        live(move || segmented("Show", &["Days", "Ledger"], Some(shows_ledger.get().into()), show)),
        live(move || segmented("Edition", &["GM's", "Players'"], Some(edition.get().index()), pick)),
    ])
}

fn filters(session: Session, reading: Reading) -> AnyView {
    let Reading { words, topic, who, .. } = reading;
    // A select of indices, in which 0 is no filter, shares its code with every other.
    let filter =
        |label, everything: &str, names: Vec<String>, chosen: Option<usize>, pick: Box<dyn Fn(Option<usize>)>| {
            let options = [everything.into()].into_iter().chain(names).enumerate().collect();
            select(label, options, chosen.map_or(0, |index| index + 1), move |index| pick(index.checked_sub(1)))
        };
    let names = session.setup.read().party.iter().map(|traveller| traveller.name.clone()).collect();
    let pick_who = move |index: Option<usize>| who.set(index.map(|index| TravellerId(index as u8)));
    let topics = Topic::ALL.iter().map(|topic| topic.name().into()).collect();
    let pick_topic = move |index: Option<usize>| topic.set(index.map(|index| Topic::ALL[index]));
    all([
        filter("Who", "Everyone", names, who.get_untracked().map(TravellerId::index), Box::new(pick_who)),
        when(!reading.shows_ledger.get(), || {
            all([
                filter("Topic", "Everything", topics, topic.get_untracked().map(Id::index), Box::new(pick_topic)),
                search_field("Search", words),
            ])
        }),
    ])
}

fn unreadable(fault: rutter::fault::Fault) -> AnyView {
    paragraph("warning", format!("Some days cannot be read: {fault}."))
}

#[component]
pub fn Journal() -> impl IntoView {
    let session = crate::state::use_session();
    session.dialog().set(None);
    let contents = move |dialog| {
        let (title, body) = match dialog {
            Dialog::Correct(day) => correct(session, day),
            Dialog::Note(day) => note(session, day),
            Dialog::Region(_) => return nothing(),
        };
        html! { <Modal title>{body}</Modal> }
    };
    view! { {journal(session)} <DialogHost open=session.dialog() children=contents /> }
}
