//! Opening a Text Mapper file or a hex key, which the worker reads.

use std::rc::Rc;

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::import::map_draft::Draft;
use rutter::worker::{ReadKey, ReadMap};

use crate::browser::{files, tab_storage, worker};
use crate::components::{Button, FileField, Folded, TextArea};
use crate::state::use_app;

/// What the new journey's form leaves for the Map tab to go on with. It is kept by `App::remembered`.
#[derive(Default)]
pub enum MapToBegin {
    #[default]
    None,
    Blank,
    Brought(Box<Draft>),
}

/// A map that has been read and not yet used, by a journey or by the form for a new one. It outlasts a reload.
pub fn brought_map(owner: &str) -> RwSignal<Option<Draft>> {
    let (app, key) = (use_app(), format!("rutter-map.{owner}"));
    let brought = RwSignal::new(tab_storage::get(&key));
    // At once, as using the map closes its screen.
    ImmediateEffect::new_scoped(move || {
        if !tab_storage::set(&key, brought.read().as_ref()) && brought.read().is_some() {
            app.complain("There is no room to hold this map through a reload, until you have used it.");
        }
    });
    brought
}

#[component]
pub fn MapFiles(read: RwSignal<Option<Draft>>) -> impl IntoView {
    let (app, pasted) = (use_app(), RwSignal::new(String::new()));
    // The GM may have left the screen while the file was being read.
    let show = move |reply: Result<Draft>| drop(read.try_set(app.report(reply)));
    let ask = move |is_key: bool, text: Result<String>| {
        read.try_set(None);
        match app.report(text) {
            Some(text) if is_key => worker::ask(ReadKey(text), show),
            Some(text) => worker::ask(ReadMap(text), show),
            None => {}
        }
    };
    let (read_map, read_key) = (move |_, text| ask(false, text), move |_, text| ask(true, text));
    view! {
        <div class="row">
            <FileField
                label="Open a Text Mapper file"
                accept=".txt,text/plain"
                on_pick=move |picked| files::read_all(picked, Rc::new(read_map))
            />
            <FileField
                label="Open a hex key"
                accept=".csv,.tsv,.md,.txt,text/*"
                on_pick=move |picked| files::read_all(picked, Rc::new(read_key))
            />
        </div>
        <Folded summary="Paste a hex key">
            <div class="row">
                <TextArea label="Spreadsheet rows or notes" value=pasted on_input=move |typed| pasted.set(typed) />
                <Button label="Read the key" on_press=move || ask(true, Ok(pasted.get())) />
            </div>
        </Folded>
    }
}
