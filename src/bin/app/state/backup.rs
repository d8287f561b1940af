//! Files going out, and the map pictures that go with them.

use leptos::prelude::*;
use rutter::journey::Journey;
use rutter::save;

use super::App;
use super::opening::opener;
use crate::browser::host::{self, Delivery, Way};
use crate::browser::{LocalStore, pictures};

/// What a backup is a file of.
pub enum Subject {
    Journey(Box<Journey>),
    Library(Vec<Journey>),
}

impl Subject {
    fn journeys(&self) -> &[Journey] {
        match self {
            Self::Journey(journey) => std::slice::from_ref(journey),
            Self::Library(journeys) => journeys,
        }
    }
}

impl App {
    /// Hands the GM a file, and calls `delivered` only if they took it.
    fn deliver(self, way: Way, name: &str, text: &str, delivered: impl FnOnce() + 'static) {
        host::deliver(way, name, text, move |delivery| match delivery {
            Delivery::Done => delivered(),
            Delivery::Cancelled => {}
            Delivery::Failed => self.complain("The share sheet did not open, so no file was saved. Try again."),
        });
    }

    pub fn download(self, name: &str, text: &str) {
        self.deliver(Way::Download, name, text, || {});
    }

    /// Hands over journeys with their pictures, and says which pictures the file lacks.
    pub fn back_up(self, way: Way, subject: Subject, delivered: impl FnOnce() + 'static) {
        let ids: Vec<_> = subject.journeys().iter().flat_map(save::pictures_to_export).collect();
        pictures::load(&ids, move |pictures| {
            let (name, text) = match &subject {
                Subject::Journey(journey) => {
                    (save::file_name(&journey.state(), "json"), save::export_with_pictures(journey, &pictures))
                }
                Subject::Library(journeys) => ("rutter-library.json".into(), save::export_library(journeys, &pictures)),
            };
            let Some(text) = self.report(text) else { return };
            let lack = save::missing_pictures(subject.journeys(), &pictures);
            self.deliver(way, &name, &text, move || {
                lack.into_iter().for_each(|lack| self.complain(lack));
                delivered();
            });
        });
    }

    /// Erases from the bin, and then the pictures that no journey needs any more.
    pub fn erase_from_bin(self, is_due: impl Fn(&save::Listing) -> bool) {
        if save::erase_from_bin(&mut LocalStore::open(), is_due) {
            self.after_erasing();
        }
    }

    pub fn after_erasing(self) {
        let unsaved: Vec<_> = self.unsaved.read_untracked().iter().map(|(_, game)| game.journey().clone()).collect();
        if let Ok(in_use) = save::pictures_in_use(&LocalStore::open(), opener(), &unsaved) {
            pictures::keep_only(&in_use);
        }
        self.library.notify();
    }
}
