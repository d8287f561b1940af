//! Pasting, dropping or picking tables. The worker reads them again after every change and every answer.

use std::collections::BTreeMap;
use std::rc::Rc;

use leptos::ev;
use leptos::prelude::*;
use rutter::fault::Result;
use rutter::import::tables::{File, Import, Reading, within_limit};
use rutter::view::tables::{WHAT_CAN_BE_READ, adding};
use rutter::words;
use rutter::worker::ReadTables;
use serde::{Deserialize, Serialize};

use super::preview::Preview;
use crate::browser::{self, files, worker};
use crate::components::{Button, Card, FileField, Scope, TextArea, TextField, Variant, follow_place, follow_some};
use crate::state::use_session;

/// What the GM has brought, and not yet added.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Brought {
    pasted: File,
    files: Vec<File>,
    answers: BTreeMap<String, usize>,
}

impl Brought {
    fn all(&self) -> impl Iterator<Item = &File> {
        Some(&self.pasted).filter(|pasted| !pasted.text.trim().is_empty()).into_iter().chain(&self.files)
    }

    fn import(&self, known: Vec<String>) -> Option<Import> {
        let files: Vec<_> = self.all().cloned().collect();
        (!files.is_empty()).then(|| Import { files, known, answers: self.answers.clone() })
    }

    /// A file that is brought again replaces itself.
    fn add(&mut self, file: File) {
        self.files.retain(|other| other.name != file.name);
        self.files.push(file);
    }
}

#[component]
pub fn BringIn() -> impl IntoView {
    let session = use_session();
    let brought = session.draft::<Brought>("tables");
    let outcome = read_in_worker(brought);
    let reading = Memo::new(move |_| outcome.get()?.ok());
    let refusal = move || outcome.read().as_ref()?.as_ref().err().map(words::refusal);

    let take = move |name: String, text: Result<String>| match text {
        Ok(text) => brought.write().add(File::new(&name, text)),
        Err(fault) => session.app.also_complain(format_args!("{name}: {fault}.")),
    };
    let open = move |picked: Vec<web_sys::File>| {
        let bytes = picked.iter().map(|file| file.size()).sum::<f64>();
        if session.app.report(within_limit(bytes as usize)).is_some() {
            files::read_all(picked, Rc::new(take));
        }
    };
    let drops = window_event_listener(ev::drop, move |event| open(files::dropped(&event)));
    on_cleanup(move || drops.remove());
    let file_names =
        move || words::list(&brought.read().files.iter().map(|file| file.name.clone()).collect::<Vec<_>>());

    view! {
        <Card title="Bring tables in">
            <p class="hint">{WHAT_CAN_BE_READ}" Paste them, drop files here, or choose files."</p>
            <TextArea
                label="Paste tables"
                placeholder="1-9 1d6 goats"
                value=move || brought.read().pasted.text.clone()
                on_input=move |text| brought.write().pasted.text = text
            />
            <div class="row">
                <TextField
                    label="Name, if what you paste has no title"
                    value=move || brought.read().pasted.name.clone()
                    on_change=move |name| brought.write().pasted.name = name
                />
                <FileField label="Choose files" accept=".md,.markdown,.txt,.csv,.tsv,.json,.db" on_pick=open />
                <Show when=move || outcome.read().is_some()>
                    <Button label="Clear" on_press=move || brought.set(Brought::default()) />
                </Show>
            </div>
            <p class="hint">{file_names}</p>
            <p class="warning" role="status">{refusal}</p>
        </Card>
        <ShowLet some=follow_some(reading) let:reading>
            <Scope><Findings reading brought /></Scope>
        </ShowLet>
    }
}

/// The latest reading. It stays on show until the next arrives, so that answering a question moves nothing.
fn read_in_worker(brought: RwSignal<Brought>) -> RwSignal<Option<Result<Reading>>> {
    let setup = use_session().setup;
    let known = Memo::new(move |_| setup.read().tables.list.iter().map(|table| table.name.clone()).collect::<Vec<_>>());
    let outcome = RwSignal::new(None);
    Effect::new(move || {
        let Some(import) = brought.read().import(known.get()) else { return outcome.set(None) };
        worker::ask(ReadTables(import), move |reply| {
            // The GM may have cleared it all in the meantime.
            outcome.try_set(Some(reply).filter(|_| brought.read_untracked().all().next().is_some()));
        });
    });
    outcome
}

#[component]
fn Findings(reading: Memo<Reading>, brought: RwSignal<Brought>) -> impl IntoView {
    let session = use_session();
    let ready = Memo::new(move |_| reading.read().tables.iter().filter(|found| found.can_be_added).count());
    let status = move || match reading.read().tables.len() - ready.get() {
        0 => "Check the chances, and then add.".into(),
        waiting => format!("Adding now would leave out {}: see below.", words::count(waiting as i64, "table")),
    };
    let add = move || {
        let tap = adding(&session.now().state.setup.tables, &reading.read().tables);
        session.bring_in(tap, move || {
            brought.set(Brought::default());
            browser::host::screen_changed();
        });
    };
    let tables = Memo::new(move |_| reading.read().tables.clone());
    let answer =
        Callback::new(move |(question, choice): (String, usize)| _ = brought.write().answers.insert(question, choice));
    let hint = |note: String| view! { <p class="hint">{note}</p> };
    view! {
        <div class="save-bar">
            <span class="grow" role="status">{status}</span>
            <Button
                variant=Variant::Primary
                label=move || format!("Add {}", words::count(ready.get() as i64, "table"))
                disabled=move || ready.get() == 0
                on_press=add
            />
        </div>
        {move || reading.read().left_out.clone().into_iter().map(hint).collect_view()}
        <div class="cards wide">
            <For each=move || 0..tables.read().len() key=|place| *place let:place>
                <Scope><Preview place found=follow_place(tables, place) answer /></Scope>
            </For>
        </div>
    }
}
