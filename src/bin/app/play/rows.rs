//! One row for each character: their job, their die and what came of it.

use leptos::prelude::*;
use rutter::journey::profile::Mechanic;
use rutter::journey::*;
use rutter::play::Section;
use rutter::rules::Part;
use rutter::words::{self, Narrator};
use rutter::world::*;

use super::items::Items;
use crate::dialogs::Dialog;
use crate::session::Session;
use crate::widgets::*;

/// All that a row shows, so that it is redrawn only when some of this changes.
#[derive(Clone, PartialEq)]
struct Row {
    sections: Vec<Section>,
    condition: String,
    target: Option<Key>,
}

pub fn rows(session: Session, target: Memo<Option<Key>>) -> AnyView {
    let characters =
        Memo::new(move |_| session.sheet.read().state.characters().map(|(who, _)| who).collect::<Vec<_>>());
    live(move || block("rows", characters.get().into_iter().map(|who| character(session, who, target))))
}

fn character(session: Session, who: TravellerId, target: Memo<Option<Key>>) -> AnyView {
    let row = Memo::new(move |_| {
        let sheet = session.sheet.read();
        let is_theirs = |section: &&Section| matches!(section.part, Part::Activity(owner, _) if owner == who);
        let sections = sheet.sections.iter().filter(is_theirs).cloned().collect();
        Row {
            sections,
            condition: words::condition(&sheet.state, who),
            target: target.get().filter(|key| key.who == Some(who)),
        }
    });
    live(move || {
        let (setup, Row { sections, condition, target }) = (session.setup.get(), row.get());
        let Some(traveller) = setup.party.get(who.index()) else { return nothing() };
        let items = Items { session, narrator: Narrator::new(&setup).about(Some(who)), target };
        let results = |section: Option<&Section>| block("flow", section.map(|section| items.section(section)));
        let job = |slot: u8| {
            let task = traveller.activities.get(usize::from(slot)).map(|task| items.narrator.activity(task.activity));
            let label = task.unwrap_or("Choose a job");
            let picker = Button::new(label)
                .class(if task.is_some() { "task" } else { "task unset" })
                .spoken(format!("{}: {label}", traveller.name));
            let section = sections.iter().find(|section| section.part == Part::Activity(who, slot));
            block("job", [picker.on(move || session.open(Dialog::Activity(who, slot))), results(section)])
        };
        let jobs = if setup.has(Mechanic::Activities) {
            all((0..traveller.activities.len().max(1) as u8).map(job))
        } else if sections.is_empty() {
            block("flow", [text("result idle", "Not foraging today")])
        } else {
            block("foraging", sections.iter().map(|section| results(Some(section))))
        };
        let name = Button::new(&traveller.name)
            .detail(condition)
            .class("who")
            .on(move || session.open(Dialog::Traveller(who)));
        block("character", [name, block("jobs", [jobs])])
    })
}
