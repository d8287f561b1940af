//! The draft behind an editor. A table is often wrong while it is half typed, so a piece is saved whole, as one tap.

use std::cell::RefCell;

use leptos::prelude::*;
use rutter::fault::{Fault, Result};
use rutter::id::Id;
use rutter::rules::house::{Piece, Subject};
use rutter::words;
use rutter::world::content::TableId;

use super::{COPY_OF, INDEX, button_to};
use crate::legacy::widgets::*;
use crate::state::Session;
use crate::state::{Address, Tab};

#[derive(Clone, PartialEq)]
pub struct Draft {
    pub piece: Piece,
    /// Text that does not make a table yet.
    pub unfinished: Vec<(TableId, String)>,
}

impl Draft {
    fn of(piece: Piece) -> Self {
        Self { piece, unfinished: Vec::new() }
    }
}

/// Which page a draft belongs to, and what it began from.
#[derive(Clone, PartialEq)]
struct Origin {
    href: String,
    saved: Piece,
}

thread_local! {
    /// Unsaved drafts, so that a look at another tab loses nothing.
    static SET_ASIDE: RefCell<Vec<(Origin, Draft)>> = RefCell::default();
}

#[derive(Clone, Copy)]
pub struct Form {
    pub session: Session,
    pub draft: RwSignal<Draft>,
    origin: StoredValue<Origin>,
    is_new: bool,
    /// Fires when the whole draft has been replaced.
    replaced: Trigger,
    /// Why the draft, as it stands, was not saved. It is told in the bar, since a banner would cover Save.
    refusal: RwSignal<Option<String>>,
}

impl Form {
    pub fn open(session: Session, href: &str, saved: Piece, is_new: bool) -> Self {
        let origin = Origin { href: href.into(), saved };
        let kept = SET_ASIDE.with_borrow(|drafts| drafts.iter().find(|(from, _)| *from == origin).cloned());
        let draft = RwSignal::new(kept.map_or_else(|| Draft::of(origin.saved.clone()), |(_, draft)| draft));
        Self {
            session,
            draft,
            origin: StoredValue::new(origin),
            is_new,
            replaced: Trigger::new(),
            refusal: RwSignal::new(None),
        }
    }

    fn check(self, draft: &Draft) -> Result {
        if let Some((table, _)) = draft.unfinished.first() {
            return Err(Fault::new(format!("the table \"{}\" needs mending", table.name())));
        }
        draft.piece.validate().map_err(|fault| Fault::new(fault.cause))?;
        draft.piece.has_its_own_name(&self.session.now().state.setup, self.is_new)
    }

    pub fn piece(self) -> Piece {
        self.draft.read_untracked().piece.clone()
    }

    /// Changes the draft. No field is drawn again, so the keyboard keeps its place.
    pub fn edit(self, change: &dyn Fn(&mut Draft)) {
        change(&mut self.draft.write());
        self.refusal.set(None);
        let origin = self.origin.get_value();
        forget(&origin.href);
        SET_ASIDE.with_borrow_mut(|drafts| drafts.push((origin, self.draft.get_untracked())));
    }

    /// The name and description of a region type or an activity.
    pub fn label_fields(self, name: &str, about: &str) -> AnyView {
        let set = move |is_name: bool| {
            move |typed: String| {
                self.edit(&|draft| {
                    if let Some((name, about)) = draft.piece.label() {
                        *(if is_name { name } else { about }) = typed.trim().into();
                    }
                })
            }
        };
        all([row([text_field("Name", name, set(true))]), notes_field("Description", about, set(false))])
    }

    /// The page around an editor's fields.
    pub fn frame(self, fields: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
        let saved = self.origin.get_value().saved;
        let title = match &saved {
            Piece::RegionType(_) if self.is_new => "New region type",
            Piece::Activity(_) if self.is_new => "New activity",
            piece => piece.name(),
        };
        let restore = saved.original().map(|original| {
            Button::new("Start again from the original").icon("undo").on(move || {
                self.edit(&|draft| *draft = Draft::of(original.clone()));
                self.replaced.notify();
            })
        });
        let subject = saved.subject();
        let copy_and_delete = when(!self.is_new && subject != Subject::Tables, || {
            let delete = move || {
                let mut piece = self.origin.get_value().saved;
                piece.set_retired(true);
                self.store(piece);
            };
            let copy = button_to(self.session, &format!("{COPY_OF}{subject}"), "plus", "Make a copy");
            all([copy, Button::new("Delete").icon("close").on(delete)])
        });
        let fields = live(move || {
            self.replaced.track();
            untrack(&fields)
        });
        all([heading(1, title), self.save_bar(), row([copy_and_delete, all(restore)]), fields])
    }

    fn save_bar(self) -> AnyView {
        let status = live(move || {
            if let Some(refusal) = self.refusal.get() {
                return html! { <span class="warning grow" role="alert">{refusal}</span> };
            }
            let draft = self.draft.read();
            match self.check(&draft) {
                Err(fault) => text("warning grow", format!("{}.", words::capitalised(&fault.cause))),
                Ok(()) if self.is_new || draft.piece != self.origin.read_value().saved => {
                    text("grow", "Not saved yet.")
                }
                Ok(()) => text("hint grow", "No changes."),
            }
        });
        let save = move || {
            let draft = self.draft.get_untracked();
            match self.check(&draft) {
                Ok(()) => self.store(draft.piece),
                Err(fault) => self.refusal.set(Some(format!("Not saved. {}", words::refusal(&fault)))),
            }
        };
        let cancel = Button::new("Cancel").on(move || self.leave(&self.origin.get_value().href));
        block("save-bar", [status, cancel, Button::new("Save").icon("check").primary().on(save)])
    }

    fn store(self, piece: Piece) {
        let Origin { href, saved } = self.origin.get_value();
        let is_stored = (!self.is_new && piece == saved)
            || self.session.edit_house_rules(&|house| {
                if self.is_new { _ = piece.clone().add_to(house) } else { piece.clone().store_in(house) }
            });
        if is_stored {
            self.leave(&href);
        } else {
            self.refusal.set(self.session.app.error.write().take());
        }
    }

    fn leave(self, href: &str) {
        forget(href);
        self.session.app.go(Address::journey(&self.session.id(), Tab::Settings, INDEX));
    }
}

fn forget(href: &str) {
    SET_ASIDE.with_borrow_mut(|drafts| drafts.retain(|(from, _)| from.href != href));
}
