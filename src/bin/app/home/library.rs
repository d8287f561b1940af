//! The journeys in this browser: opening, renaming, copying, deleting and exporting them.

use leptos::prelude::*;
use rutter::fault::{Checked, Fault};
use rutter::id::Id;
use rutter::journey::{Edit, Journey};
use rutter::save::{self, Listing, Records, Slot, Summary};
use rutter::words;

use crate::address::{Address, Tab};
use crate::app::{App, new_slot};
use crate::browser::{self, LocalStore, host};
use crate::widgets::*;

/// What the stingiest browser gives a site, in characters.
const BUDGET: usize = 2_500_000;

#[derive(Clone, Copy)]
struct Library {
    app: App,
    /// The journey whose name is being changed.
    renaming: RwSignal<String>,
    /// Deleted journeys by name, the latest last.
    deleted: RwSignal<Vec<(String, Records)>>,
}

pub fn library(app: App) -> AnyView {
    let library = Library { app, renaming: RwSignal::default(), deleted: RwSignal::default() };
    live(move || library.view())
}

impl Library {
    fn view(self) -> AnyView {
        self.app.shelf.track();
        let unsaved = self.app.unsaved.get();
        let mut listings = save::list(&LocalStore::open());
        let used: usize = listings.iter().map(|listing| listing.characters).sum();
        listings.retain(|listing| unsaved.iter().all(|(slot, _)| slot.id() != listing.id));
        let in_memory = unsaved.iter().map(|(slot, game)| {
            let note = "Not saved, as storage is full or blocked. Open it and export it before you close this tab.";
            block("shelved", [summary_link(slot.id(), &Summary::of(&game.sheet().state), text("warning", note))])
        });
        let restorable = self.deleted.read().last().map(|(name, _)| {
            block(
                "banner calm",
                [
                    text("grow", format!("{name} has been deleted.")),
                    Button::new("Undo").icon("undo").on(move || self.restore()),
                ],
            )
        });
        let space = format!("{} of this browser's space is used.", words::percent(used as f64 / BUDGET as f64));
        let whole =
            |label, deliver: fn(&str, &str)| Button::new(label).icon("export").on(move || self.export_all(deliver));
        let footer = [
            text("hint grow", space),
            whole("Download all", host::download),
            when(host::can_share(), || whole("Share all", host::share)),
        ];
        all([
            all(restorable),
            when(listings.len() + unsaved.len() > 0, || {
                card(
                    "Your journeys",
                    [
                        all(in_memory),
                        all(listings.iter().map(|listing| self.entry(listing))),
                        block("shelved footer", footer),
                    ],
                )
            }),
        ])
    }

    fn entry(self, listing: &Listing) -> AnyView {
        let name = listing.summary.as_ref().map_or("An unreadable journey", |summary| &summary.name);
        let action = |icon, verb: &str, act: fn(Self, &str, &str)| {
            let (id, name) = (listing.id.clone(), name.to_owned());
            Button::icon_only(icon, format!("{verb} {name}")).on(move || act(self, &id, &name))
        };
        let summary = match &listing.summary {
            Ok(summary) => summary,
            Err(fault) => {
                let words = [
                    text("name", name),
                    text(
                        "warning",
                        format!("{}. It has been left just as it was.", words::capitalised(&fault.to_string())),
                    ),
                ];
                let id = listing.id.clone();
                let download = move || {
                    host::download(
                        "rutter-saved-data.json",
                        &save::rescue_file(&save::stored_records(&LocalStore::open(), &id)),
                    )
                };
                return block(
                    "shelved",
                    [
                        block("grow", words),
                        Button::new("Download it").icon("export").on(download),
                        action("close", "Delete", Self::delete),
                    ],
                );
            }
        };
        let id = listing.id.clone();
        let title = if *self.renaming.read() == id {
            text_field("New name", name, move |name| self.rename(&id, name))
        } else {
            summary_link(&id, summary, text("hint", words::since_export(summary.day, listing.exported_on_day)))
        };
        block(
            "shelved",
            [
                title,
                block(
                    "flow",
                    [
                        action("pencil", "Rename", |library, id, _| {
                            library.renaming.update(|open| *open = if open == id { String::new() } else { id.into() })
                        }),
                        action("plus", "Duplicate", Self::duplicate),
                        action("close", "Delete", Self::delete),
                    ],
                ),
            ],
        )
    }

    fn rename(self, id: &str, name: String) {
        let renamed = Slot::open(&LocalStore::open(), id).and_then(|(mut slot, mut journey)| {
            journey.enter(vec![Edit::Name(name).into()])?;
            slot.save(&mut LocalStore::open(), &journey, browser::now()).map_err(|error| Fault::new(error.to_string()))
        });
        if self.app.report(renamed).is_some() {
            self.renaming.set(String::new());
        }
    }

    fn duplicate(self, id: &str, name: &str) {
        let copy = Slot::open(&LocalStore::open(), id).and_then(|(_, mut journey)| {
            let name: String = name.chars().take(190).collect();
            journey.enter(vec![Edit::Name(name + " (copy)").into()]).map(|()| journey)
        });
        self.app.report(copy).into_iter().for_each(|journey| drop(self.app.shelve(new_slot(), journey)));
    }

    fn delete(self, id: &str, name: &str) {
        self.deleted.write().push((name.into(), save::remove(&mut LocalStore::open(), id)));
    }

    fn restore(self) {
        let Some((_, records)) = self.deleted.read_untracked().last().cloned() else { return };
        if save::restore(&mut LocalStore::open(), &records).is_ok() {
            self.deleted.write().pop();
        } else {
            host::download("rutter-saved-data.json", &save::rescue_file(&records));
            self.app.complain(
                "There is no room to bring it back, so it has been downloaded. Make room, then import that file.",
            );
        }
    }

    fn export_all(self, deliver: fn(&str, &str)) {
        let mut store = LocalStore::open();
        let unsaved = self.app.unsaved.get_untracked();
        let ids = save::list(&store)
            .into_iter()
            .map(|listing| listing.id)
            .filter(|id| unsaved.iter().all(|(slot, _)| slot.id() != id));
        let opened: Vec<Checked<(Slot, Journey)>> = ids.map(|id| Slot::open(&store, &id)).collect();
        let stored = opened.iter().flatten().map(|(_, journey)| journey);
        let journeys: Vec<_> = stored.chain(unsaved.iter().map(|(_, game)| game.journey())).cloned().collect();
        let Some(text) = self.app.report(save::export_library(&journeys)) else { return };
        deliver("rutter-library.json", &text);
        if opened.iter().any(Result::is_err) {
            self.app
                .complain("The journeys that cannot be read are not in that file. Download each of them by itself.");
        }
        for (mut slot, journey) in opened.into_iter().flatten().rev() {
            slot.exported_on_day = Some(journey.day_number());
            // If this note cannot be saved, the reminder merely stays.
            let _ = slot.save(&mut store, &journey, browser::now());
        }
        self.app.shelf.notify();
    }
}

fn summary_link(id: &str, summary: &Summary, note: AnyView) -> AnyView {
    let progress = format!("{}, day {}: {}", summary.ruleset.name(), summary.day, summary.whereabouts);
    let words = all([text("name", &summary.name), text("", progress), text("hint", &summary.party), note]);
    link("grow", Address::journey(id, Tab::Play, "").href(), words)
}
