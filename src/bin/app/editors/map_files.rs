//! Opening a picture, a Text Mapper file or a hex key, which the worker reads.

use std::rc::Rc;

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::import::map_draft::Draft;
use rutter::import::picture;
use rutter::worker::{ReadKey, ReadMap};

use super::picture_files::PictureFile;
use crate::browser::{files, worker};
use crate::components::{Button, FileField, Folded, TextArea};
use crate::state::{App, use_app};

/// Whether the form for a new journey has just made a blank map, for the Map tab to go on with.
#[derive(Default)]
pub struct BlankMapBegun(pub bool);

/// A map and a picture that have been read and not yet used, and a key that has been pasted and not yet read.
#[derive(Clone, Copy)]
pub struct BroughtMap {
    pub read: RwSignal<Option<Draft>>,
    pub picture: RwSignal<Option<picture::Draft>>,
    pasted: RwSignal<String>,
}

impl BroughtMap {
    /// `owner` is a journey's id, or a name for the form for a new one.
    pub fn of(app: App, owner: &str) -> Self {
        Self {
            read: app.draft(&format!("map.{owner}")),
            picture: app.draft(&format!("picture.{owner}")),
            pasted: app.draft(&format!("key.{owner}")),
        }
    }

    pub fn discard(self) {
        self.read.set(None);
        self.picture.set(None);
        self.pasted.set(String::new());
    }

    fn ask(self, app: App, is_key: bool, text: Result<String>) {
        let show = move |reply: Result<Draft>| self.read.set(app.report(reply));
        self.read.set(None);
        match app.report(text) {
            Some(text) if is_key => worker::ask(ReadKey(text), show),
            Some(text) => worker::ask(ReadMap(text), show),
            None => {}
        }
    }
}

#[component]
pub fn MapFiles(brought: BroughtMap) -> impl IntoView {
    let app = use_app();
    let read = move |_, text| brought.ask(app, false, text);
    view! {
        <KeyFiles brought>
            <PictureFile brought />
            <FileField
                label="Open a Text Mapper file"
                accept=".txt,text/plain"
                on_pick=move |picked| files::read_all(picked, Rc::new(read))
            />
        </KeyFiles>
    }
}

/// Its children are fields for other files, which share the key's row.
#[component]
pub fn KeyFiles(brought: BroughtMap, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (app, pasted) = (use_app(), brought.pasted);
    let read = move |_, text| brought.ask(app, true, text);
    view! {
        <div class="row">
            {children.map(|children| children())}
            <FileField
                label="Open a hex key"
                accept=".csv,.tsv,.md,.txt,text/*"
                on_pick=move |picked| files::read_all(picked, Rc::new(read))
            />
        </div>
        <Folded summary="Paste a hex key" open=!pasted.read_untracked().is_empty()>
            <div class="row">
                <TextArea label="Spreadsheet rows or notes" value=pasted on_input=move |typed| pasted.set(typed) />
                <Button label="Read the key" on_press=move || brought.ask(app, true, Ok(pasted.get())) />
            </div>
        </Folded>
    }
}
