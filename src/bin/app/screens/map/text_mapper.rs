//! Bringing a Text Mapper file: the worker reads it, and the GM corrects what it proposes.

use std::rc::Rc;

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::id::Id;
use rutter::import::text_mapper::Draft;
use rutter::units::Distance;
use rutter::view::map::{default_scale, region_types};
use rutter::words;
use rutter::worker::ReadMap;
use rutter::world::map::HexMark;

use super::scale::ScaleFields;
use crate::browser::files;
use crate::components::{Button, Each, FileField, Select, Variant, WhenSome, named};
use crate::state::use_session;

#[component]
pub fn TextMapperImport() -> impl IntoView {
    let session = use_session();
    let draft = RwSignal::new(None::<Draft>);
    let scale = RwSignal::new(default_scale(&session.now().state.setup));
    let read = move |_, text: Result<String>| {
        if let Some(text) = session.app.report(text) {
            session.ask(ReadMap(text), draft);
        }
    };
    view! {
        <div class="row">
            <FileField
                label="Open a Text Mapper file"
                accept=".txt,text/plain"
                on_pick=move |picked| files::read_all(picked, Rc::new(read))
            />
        </div>
        <WhenSome value=Memo::new(move |_| draft.get()) let:shown>
            <Preview shown draft scale />
        </WhenSome>
    }
}

#[component]
fn Preview(shown: Memo<Draft>, draft: RwSignal<Option<Draft>>, scale: RwSignal<Distance>) -> impl IntoView {
    let session = use_session();
    let found = move || {
        let map = &shown.read().map;
        let hexes = map.hexes.iter().filter(|(_, cell)| cell.region().is_some()).count();
        let places = words::count(map.places.len() as i64, "place");
        format!("{hexes} hexes and {places}. Each terrain word becomes a region, of the type proposed below.")
    };
    let take = move || {
        let tap = shown.read().tap(&session.now().state.setup, scale.get());
        if session.tap(tap) {
            draft.set(None);
        }
    };
    view! {
        <p>{found}</p>
        {move || shown.read().warning.clone().map(|warning| view! { <p class="warning">{warning}</p> })}
        <Each of=move || shown.read().notes.clone() let:note>
            <p class="hint">{note}</p>
        </Each>
        <ScaleFields scale on_change=move |picked| scale.set(picked) />
        <div class="row">
            <Button variant=Variant::Primary label="Use this map" on_press=take />
            <Button label="Cancel" on_press=move || draft.set(None) />
        </div>
        <Proposals shown draft />
    }
}

/// What each terrain word and each kind of line becomes.
#[component]
fn Proposals(shown: Memo<Draft>, draft: RwSignal<Option<Draft>>) -> impl IntoView {
    let setup = use_session().setup;
    let correct = move |change: &dyn Fn(&mut Draft)| draft.write().iter_mut().for_each(change);
    let regions = Memo::new(move |_| shown.read().regions.iter().cloned().enumerate().collect::<Vec<_>>());
    let types = Memo::new(move |_| region_types(&setup.read()));
    let lines = Memo::new(move |_| shown.read().lines.iter().cloned().enumerate().collect::<Vec<_>>());
    let marks = || {
        let marks = named(HexMark::ALL).into_iter().map(|(mark, name)| (Some(mark), name));
        marks.chain([(None, "Leave it out".into())]).collect::<Vec<_>>()
    };
    view! {
        <div class="row">
            <Each of=regions let:region>
                <Select
                    label=move || region.get().1.name
                    options=types
                    value=move || region.read().1.kind
                    on_change=move |kind| {
                        let (index, _) = region.get();
                        correct(&|draft| draft.regions[index].kind = kind)
                    }
                />
            </Each>
            <Each of=lines let:line>
                <Select
                    label=move || format!("Lines of {}", line.read().1.0)
                    options=marks()
                    value=move || line.read().1.1
                    on_change=move |mark| {
                        let (index, _) = line.get();
                        correct(&|draft| draft.lines[index].1 = mark)
                    }
                />
            </Each>
        </div>
    }
}
