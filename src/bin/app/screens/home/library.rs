//! The journeys in this browser: opening, renaming, copying, deleting and exporting them.
//!
//! Nothing done to one row moves it or the rows above it: each keeps its place in the order, and its height.

use leptos::prelude::*;
use rutter::fault::{Fault, Result};
use rutter::id::Id;
use rutter::journey::{Edit, Journey};
use rutter::play::Game;
use rutter::save::{self, Listing, StoredJourney, Summary};
use rutter::words;

use super::bin::{self, name_of};
use crate::browser::host::{self, Way};
use crate::browser::{self, LocalStore};
use crate::legacy::widgets::*;
use crate::state::Subject;
use crate::state::{Address, Tab};
use crate::state::{App, new_slot};

/// What the stingiest browser gives a site, in characters.
const BUDGET: usize = 2_500_000;

#[derive(Clone, Copy)]
struct Library {
    app: App,
    /// The journey whose name is being changed.
    renaming: RwSignal<String>,
    /// The journeys deleted since this screen opened. Their rows stay, with an Undo.
    just_deleted: RwSignal<Vec<String>>,
    /// The journey that storage is too full to put in the bin.
    unbinnable: RwSignal<String>,
    is_asking_to_empty: RwSignal<bool>,
}

pub fn library(app: App) -> AnyView {
    let now = browser::now();
    app.erase_from_bin(|listing| listing.days_left(now) == 0);
    let (renaming, just_deleted, unbinnable, is_asking_to_empty) = Default::default();
    let library = Library { app, renaming, just_deleted, unbinnable, is_asking_to_empty };
    live(move || library.view())
}

impl Library {
    fn view(self) -> AnyView {
        self.app.shelf.track();
        let unsaved = self.app.unsaved.get();
        let mut listings = save::list_all(&LocalStore::open());
        let used: usize = listings.iter().map(|listing| listing.characters).sum();
        listings.retain(|listing| unsaved.iter().all(|(slot, _)| slot.id() != listing.id));
        let in_memory = unsaved.iter().map(|(slot, game)| {
            let note = "Not saved, as storage is full or blocked. Open it and export it before you close this tab.";
            block("shelved", [summary_link(slot.id(), &Summary::of(&game.sheet().state), text("warning", note))])
        });
        let has_row = |listing: &&Listing| !listing.is_in_bin() || self.just_deleted.read().contains(&listing.id);
        let rows: Vec<_> =
            in_memory.chain(listings.iter().filter(has_row).map(|listing| self.entry(listing))).collect();
        let deleted: Vec<_> = listings.iter().filter(|listing| listing.is_in_bin()).collect();

        let space = format!("{} of this browser's space is used.", words::percent(used as f64 / BUDGET as f64));
        let is_empty = unsaved.is_empty() && deleted.len() == listings.len();
        let whole = |label, way| Button::new(label).icon("export").disabled(is_empty).on(move || self.export_all(way));
        let footer = [
            text("hint grow", space),
            whole("Download all", Way::Download),
            when(host::can_share(), || whole("Share all", Way::Share)),
        ];
        all([
            when(!rows.is_empty(), || card("Your journeys", [all(rows), block("shelved footer", footer)])),
            bin::bin(self.app, &deleted, self.is_asking_to_empty),
        ])
    }

    fn entry(self, listing: &Listing) -> AnyView {
        let (id, name) = (listing.id.clone(), name_of(listing));
        let row = match &listing.summary {
            Ok(summary) => self.readable(listing, summary),
            Err(fault) => self.unreadable(listing, fault),
        };
        let deleted = listing.is_in_bin().then(|| {
            let undo = Button::new("Undo").icon("undo").spoken(format!("Undo deleting {name}"));
            block("flow", [undo.on(move || bin::restore(self.app, &id)), text("", format!("{name} is in the bin."))])
        });
        let no_room = when(*self.unbinnable.read() == listing.id, || {
            let warning = "Storage is too full to use the bin. Download your journeys before you erase one.";
            let erase = self.action(listing, Button::new("Erase for good"), Self::erase);
            html! { <div class="banner" role="alert">{text("grow", warning)}{erase}</div> }
        });
        all([covered(row, deleted), no_room])
    }

    fn action(self, listing: &Listing, button: Button, act: fn(Self, &str)) -> AnyView {
        let id = listing.id.clone();
        button.on(move || act(self, &id))
    }

    fn icon_action(self, listing: &Listing, icon: &'static str, verb: &str, act: fn(Self, &str)) -> AnyView {
        self.action(listing, Button::icon_only(icon, format!("{verb} {}", name_of(listing))), act)
    }

    fn readable(self, listing: &Listing, summary: &Summary) -> AnyView {
        let id = listing.id.clone();
        let title = summary_link(&id, summary, text("hint", words::since_export(summary.day, listing.exported_on_day)));
        let field = (*self.renaming.read() == id)
            .then(|| text_field("New name", &summary.name, move |name| self.rename(&id, name)));
        let actions = [
            self.icon_action(listing, "pencil", "Rename", Self::toggle_renaming),
            self.icon_action(listing, "plus", "Duplicate", Self::duplicate),
            self.icon_action(listing, "close", "Delete", Self::delete),
        ];
        block("shelved", [covered(title, field), block("flow", actions)])
    }

    fn unreadable(self, listing: &Listing, fault: &Fault) -> AnyView {
        let why = format!("{}. It has been left just as it was.", words::capitalised(&fault.to_string()));
        block(
            "shelved",
            [
                block("grow", [text("name", name_of(listing)), text("warning", why)]),
                self.action(listing, Button::new("Rescue a copy"), |library, id| {
                    library.app.import("The damaged save", Ok(rescue_file(id)))
                }),
                self.action(listing, Button::new("Download it").icon("export"), |library, id| {
                    library.app.download("rutter-saved-data.json", &rescue_file(id))
                }),
                self.icon_action(listing, "close", "Delete", Self::delete),
            ],
        )
    }

    fn toggle_renaming(self, id: &str) {
        self.renaming.update(|open| *open = if open == id { String::new() } else { id.into() })
    }

    fn rename(self, id: &str, name: String) {
        let renamed = open_renamed(id, |_| name).and_then(|(mut slot, journey)| {
            slot.save(&mut LocalStore::open(), &journey, slot.saved_at()).map_err(|error| Fault::new(error.to_string()))
        });
        if self.app.report(renamed).is_some() {
            self.renaming.set(String::new());
        }
    }

    fn duplicate(self, id: &str) {
        let copy = open_renamed(id, |name| name.chars().take(190).collect::<String>() + " (copy)");
        if let Some((original, journey)) = self.app.report(copy) {
            self.app.shelve(new_slot(), journey, original.saved_at().saturating_sub(1));
        }
    }

    fn delete(self, id: &str) {
        match save::put_in_bin(&mut LocalStore::open(), id, browser::now()) {
            Ok(()) => self.just_deleted.write().push(id.into()),
            Err(_) => self.unbinnable.set(id.into()),
        }
        self.app.shelf.notify();
    }

    fn erase(self, id: &str) {
        save::erase(&mut LocalStore::open(), id);
        self.app.after_erasing();
    }

    fn export_all(self, way: Way) {
        let (app, store) = (self.app, LocalStore::open());
        let unsaved = app.unsaved.get_untracked();
        let listings = save::list(&store).into_iter();
        let ids = listings.map(|listing| listing.id).filter(|id| unsaved.iter().all(|(slot, _)| slot.id() != id));
        let opened: Vec<Result<(StoredJourney, Journey)>> = ids.map(|id| StoredJourney::open(&store, &id)).collect();
        let stored = opened.iter().flatten().map(|(_, journey)| journey);
        let journeys = stored.chain(unsaved.iter().map(|(_, game)| game.journey())).cloned().collect();
        app.back_up(way, Subject::Library(journeys), move || {
            if opened.iter().any(Result::is_err) {
                app.also_complain(
                    "The journeys that cannot be read are not in that file. Download each of them by itself.",
                );
            }
            for (mut slot, journey) in opened.into_iter().flatten() {
                slot.note_export(&journey);
                // If this note cannot be saved, the reminder merely stays.
                let _ = slot.save(&mut LocalStore::open(), &journey, slot.saved_at());
            }
            app.shelf.notify();
        });
    }
}

fn open_renamed(id: &str, rename: impl FnOnce(String) -> String) -> Result<(StoredJourney, Journey)> {
    let (slot, journey) = StoredJourney::open(&LocalStore::open(), id)?;
    let name = rename(journey.state().setup.name);
    let mut game = Game::new(journey);
    game.enter(vec![Edit::Name(name).into()])?;
    Ok((slot, game.journey().clone()))
}

fn rescue_file(id: &str) -> String {
    save::rescue_file(&save::stored_records(&LocalStore::open(), id))
}

/// Shows `cover` in the room that `content` takes up.
fn covered(content: AnyView, cover: Option<AnyView>) -> AnyView {
    block("coverable", [content, all(cover.map(|cover| block("covering", [cover])))])
}

fn summary_link(id: &str, summary: &Summary, note: AnyView) -> AnyView {
    let progress = format!("{}, day {}: {}", summary.ruleset.name(), summary.day, summary.whereabouts);
    let words = all([text("name", &summary.name), text("", progress), text("hint", &summary.party), note]);
    link("grow", Address::journey(id, Tab::Play, "").href(), words)
}
