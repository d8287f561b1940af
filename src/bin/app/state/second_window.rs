//! Keeping a second window up to date. Only the players' view crosses to it, and only once it has asked.
//!
//! A message is a sign, a journey's id, and for a view its JSON.

use std::sync::Arc;

use leptos::prelude::*;
use rutter::json;
use rutter::players::PlayersView;

use super::{Address, App, Saving};
use crate::browser::windows;

const WATCHING: &str = "?";
const OPENED: &str = "!";
const VIEW: &str = "=";

#[derive(Clone, Copy, Default)]
pub struct SecondWindow {
    /// In the GM's window: the journey that another window has asked for.
    wanted: RwSignal<String>,
    /// In the players' window: the latest view.
    heard: RwSignal<Option<Arc<PlayersView>>>,
    /// In the players' window: a journey that the GM has opened since that view came.
    other: RwSignal<Option<String>>,
}

fn send(sign: &str, id: &str, body: &str) {
    windows::broadcast(&format!("{sign} {id} {body}"));
}

impl SecondWindow {
    /// Plays whichever end the address calls for.
    pub fn connect(self, app: App) {
        windows::on_broadcast(move |message| {
            let mut parts = message.splitn(3, ' ');
            let [sign, id, body] = [(); 3].map(|()| parts.next().unwrap_or_default());
            match (sign, app.address.get_untracked()) {
                (WATCHING, _) => self.wanted.set(id.into()),
                (OPENED, Address::Players(followed)) => {
                    self.other.set((followed != id).then(|| id.into()));
                    // Whichever tab has the followed journey open will answer.
                    send(WATCHING, &followed, "");
                }
                (VIEW, Address::Players(followed)) if followed == id => {
                    self.other.set(None);
                    self.heard.set(json::read(body).ok().map(Arc::new));
                }
                _ => {}
            }
        });
        let open =
            Memo::new(move |_| if let Address::Journey { id, .. } = app.address.get() { Some(id) } else { None });
        Effect::new(move || open.get().iter().for_each(|id| send(OPENED, id, "")));
        Effect::new(move || {
            let id = self.wanted.get();
            let session = open.get().filter(|open| *open == id).and_then(|_| app.open_session());
            if let Some(session) = session.filter(|session| session.saving.get() != Saving::Following) {
                send(VIEW, &id, &json::compact(&PlayersView::of(&session.sheet.read())));
            }
        });
    }

    /// The id of the journey that the GM has left this window's for.
    pub fn other_journey(self) -> Option<String> {
        self.other.get()
    }

    pub fn follow(self, id: &str) -> RwSignal<Option<Arc<PlayersView>>> {
        self.heard.set(None);
        self.other.set(None);
        send(WATCHING, id, "");
        self.heard
    }
}
