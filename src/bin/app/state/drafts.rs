//! What the GM has begun and not yet entered. It outlasts its screen, a reload and an update, but not its tab.

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{App, Session};
use crate::browser::tab_storage;

const NO_ROOM: &str = "This is too large to hold through a reload. Finish it before you reload or update.";

pub trait Draft: Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Draft for T {}

impl App {
    /// The draft of this name. Setting it to its default discards it.
    pub fn draft<T: Draft>(self, name: &str) -> RwSignal<T> {
        let (key, drafts) = (format!("rutter-{name}"), self.remembered::<Vec<(String, RwSignal<T>)>>());
        let known = drafts.read_untracked().iter().find(|(other, _)| *other == key).map(|(_, draft)| *draft);
        known.unwrap_or_else(|| {
            let draft = self.owner.get_value().with(|| self.kept_under(key.clone()));
            drafts.write_untracked().push((key, draft));
            draft
        })
    }

    fn kept_under<T: Draft>(self, key: String) -> RwSignal<T> {
        let draft = RwSignal::new(tab_storage::get(&key).unwrap_or_default());
        // At once, as the last change may come while the page is closing.
        ImmediateEffect::new_scoped(move || {
            let draft = draft.read();
            let begun = Some(&*draft).filter(|draft| **draft != T::default());
            if !tab_storage::set(&key, begun) && tab_storage::is_available() {
                self.complain(NO_ROOM);
            }
        });
        draft
    }
}

impl Session {
    /// A draft that belongs to this journey.
    pub fn draft<T: Draft>(self, name: &str) -> RwSignal<T> {
        self.app.draft(&format!("{name}.{}", self.id()))
    }
}
