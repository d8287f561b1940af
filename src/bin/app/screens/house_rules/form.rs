//! The draft behind an editor, and saving it. A piece is saved whole, as one tap.

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::rules::house::Piece;
use rutter::view::house_rules::Draft;
use rutter::words;
use rutter::worker::ReadLines;
use rutter::world::content::TableId;
use serde::{Deserialize, Serialize};

use crate::browser::worker;
use crate::components::{NotesField, TextField};
use crate::state::{Session, Tab, topic};

/// Which page a draft belongs to, and what it began from.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub href: String,
    pub saved: Piece,
    pub is_new: bool,
}

#[derive(Clone, Copy)]
pub struct Form {
    pub session: Session,
    pub origin: StoredValue<Origin>,
    pub draft: RwSignal<Draft>,
    /// Why the draft, as it stands, was not saved. It is told in the bar, since a banner would cover Save.
    pub refusal: RwSignal<Option<String>>,
    /// Every unsaved draft of this journey's.
    set_aside: RwSignal<Vec<(Origin, Draft)>>,
    /// Save was pressed while a table was still being read.
    saves_once_read: StoredValue<bool>,
}

/// The editor that a component is in.
pub fn use_form() -> Form {
    expect_context()
}

impl Form {
    pub fn open(session: Session, origin: Origin) -> Self {
        let set_aside = session.draft::<Vec<(Origin, Draft)>>("house-rules");
        let kept = set_aside.read_untracked().iter().find(|(from, _)| *from == origin).cloned();
        let draft = RwSignal::new(kept.map_or_else(|| Draft::of(origin.saved.clone()), |(_, draft)| draft));
        let (origin, saves_once_read) = (StoredValue::new(origin), StoredValue::new(false));
        let form = Self { session, origin, draft, refusal: RwSignal::new(None), set_aside, saves_once_read };
        let unread = Memo::new(move |_| draft.read().unread());
        Effect::new(move || unread.get().into_iter().for_each(|(id, text)| form.read_table(id, text)));
        form
    }

    /// Pasted rows are read in the worker, which keeps their reader out of the first download.
    fn read_table(self, id: TableId, text: String) {
        worker::ask(ReadLines(text.clone()), move |lines| {
            // The GM may have typed more, or left the editor, in the meantime.
            if self.draft.try_with_untracked(Draft::unread).flatten() == Some((id, text.clone())) {
                self.edit(|draft| draft.take_lines(id, &text, lines));
                if self.saves_once_read.try_update_value(std::mem::take) == Some(true) {
                    self.save();
                }
            }
        });
    }

    pub fn edit(self, change: impl FnOnce(&mut Draft)) {
        self.draft.update(change);
        self.refusal.set(None);
        self.forget();
        self.set_aside.write().push((self.origin.get_value(), self.draft.get_untracked()));
    }

    pub fn check(self) -> Result {
        self.draft.read().check(&self.session.setup.read(), self.origin.read_value().is_new)
    }

    /// Whether saving a piece would change anything.
    pub fn differs(self, piece: &Piece) -> bool {
        self.origin.with_value(|origin| origin.is_new || *piece != origin.saved)
    }

    pub fn save(self) {
        if self.draft.read_untracked().unread().is_some() {
            return self.saves_once_read.set_value(true);
        }
        match self.check() {
            Ok(()) => self.store(self.draft.get().piece),
            Err(fault) => self.refusal.set(Some(format!("Not saved. {}", words::refusal(&fault)))),
        }
    }

    pub fn delete(self) {
        let mut piece = self.origin.get_value().saved;
        piece.set_retired(true);
        self.store(piece);
    }

    fn store(self, piece: Piece) {
        let is_new = self.origin.read_value().is_new;
        if !self.differs(&piece) {
            return self.leave();
        }
        let tap = self.session.with_house_rules(&|house| {
            if is_new { _ = piece.clone().add_to(house) } else { piece.clone().store_in(house, self.session.ruleset()) }
        });
        self.session.tap_then(tap, move || self.leave());
        let refusal = self.session.app.error.write().take();
        self.refusal.try_set(refusal);
    }

    pub fn leave(self) {
        self.forget();
        self.session.go(Tab::Settings, topic::HOUSE_RULES);
    }

    fn forget(self) {
        let origin = self.origin.read_value();
        self.set_aside.write().retain(|(from, _)| from.href != origin.href);
    }
}

/// The name and description of a region type or an activity.
#[component]
pub fn LabelFields(#[prop(into)] name: Signal<String>, #[prop(into)] about: Signal<String>) -> impl IntoView {
    let form = use_form();
    let rename = move |typed: String| {
        form.edit(|draft| draft.piece.label().into_iter().for_each(|(name, _)| *name = typed.trim().into()));
    };
    let describe = move |typed: String| {
        form.edit(|draft| draft.piece.label().into_iter().for_each(|(_, about)| *about = typed.trim().into()));
    };
    view! {
        <div class="row">
            <TextField label="Name" value=name on_change=rename />
        </div>
        <NotesField label="Description" value=about on_change=describe />
    }
}
