//! Keeping a second window up to date. Only the players' view crosses to it, and only once it has asked.
//!
//! A message is a sign, a journey's id, and for a view its JSON.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use rutter::json;
use rutter::players::PlayersView;
use rutter::words::Phrases;

use super::{Address, App, Phrasebook, Saving, Session};
use crate::browser::windows;

const WATCHING: &str = "?";
const OPENED: &str = "!";
const VIEW: &str = "=";

#[derive(Clone, Copy, Default)]
pub struct SecondWindow {
    /// In the GM's window: the journey that another window has asked for.
    wanted: RwSignal<String>,
    /// In the GM's window: the way to write a view, which is fetched once one is wanted.
    describe: RwSignal<Option<Describe>>,
    /// In the players' window: the JSON of the latest view.
    heard: RwSignal<String>,
    /// In the players' window: a journey that the GM has opened since that view came.
    other: RwSignal<Option<String>>,
}

type Describe = fn(Session) -> String;

#[wasm_split(screens, fallible, wasm_split_path = leptos::wasm_split)]
fn describer() -> Result<Describe, SplitLoaderError> {
    Ok(|session| json::compact(&session.players_screen()))
}

fn send(sign: &str, id: &str, body: &str) {
    windows::broadcast(&format!("{sign} {id} {body}"));
}

impl Session {
    /// What the players' window and Hide secrets show. It subscribes to today, and to the words that are being fetched.
    pub fn players_screen(self) -> PlayersView {
        self.sheet.track();
        self.with_game(|game| match &*self.app.remembered::<Phrasebook>().read() {
            Phrasebook::Here(phrases) => PlayersView::live(game, phrases),
            _ => PlayersView::live(game, &Phrases::new()),
        })
    }
}

impl SecondWindow {
    /// Plays whichever end the address calls for.
    pub fn connect(self, app: App) {
        windows::on_broadcast(move |message| {
            let mut parts = message.splitn(3, ' ');
            let [sign, id, body] = [(); 3].map(|()| parts.next().unwrap_or_default());
            match (sign, app.address.get_untracked()) {
                (WATCHING, _) => {
                    self.wanted.set(id.into());
                    Phrasebook::fetch(app, || ());
                    spawn_local(async move { self.describe.set(describer().await.ok()) });
                }
                (OPENED, Address::Players(followed)) => {
                    self.other.set((followed != id).then(|| id.into()));
                    // Whichever tab has the followed journey open will answer.
                    send(WATCHING, &followed, "");
                }
                (VIEW, Address::Players(followed)) if followed == id => {
                    self.other.set(None);
                    self.heard.set(body.into());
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
            let session = session.filter(|session| session.saving.get() != Saving::Following);
            if let Some((session, describe)) = session.zip(self.describe.get()) {
                send(VIEW, &id, &describe(session));
            }
        });
    }

    /// The id of the journey that the GM has left this window's for.
    pub fn other_journey(self) -> Option<String> {
        self.other.get()
    }

    pub fn follow(self, id: &str) -> Memo<Option<Arc<PlayersView>>> {
        self.heard.set(String::new());
        self.other.set(None);
        send(WATCHING, id, "");
        Memo::new(move |_| json::read(&self.heard.read()).ok().map(Arc::new))
    }
}
