//! Bringing a Text Mapper file or a hex key: the worker reads it, and the GM corrects what it proposes.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::import::map_draft::{Draft, Update};
use rutter::units::Distance;
use rutter::view::map::{default_scale, region_types};
use rutter::view::map_draft;
use rutter::world::map::HexMark;

use super::scale::ScaleFields;
use crate::components::{Bullets, Button, Each, Folded, Select, Variant, WhenSome, named};
use crate::editors::MapFiles;
use crate::state::use_session;

#[component]
pub fn BringAMap(#[prop(optional)] draft: RwSignal<Option<Draft>>) -> impl IntoView {
    let session = use_session();
    let scale = RwSignal::new(default_scale(&session.now().state.setup));
    view! {
        <MapFiles read=draft />
        <WhenSome value=Memo::new(move |_| draft.get().map(|draft| draft.suited_to(session.profile()))) let:shown>
            <Preview shown draft scale />
        </WhenSome>
    }
}

#[component]
fn Preview(shown: Memo<Draft>, draft: RwSignal<Option<Draft>>, scale: RwSignal<Distance>) -> impl IntoView {
    let session = use_session();
    let enter = move |tap| {
        if session.tap(tap) {
            draft.set(None);
        }
    };
    let update = Memo::new(move |_| session.setup.read().map.as_ref().map(|map| Update::of(map, &shown.read().map)));
    let starts = Memo::new(move |_| map_draft::starts(&shown.read()));
    view! {
        <p>{move || map_draft::found(&shown.read())}</p>
        {move || shown.read().warning.clone().map(|warning| view! { <p class="warning">{warning}</p> })}
        <Each of=move || shown.read().notes.clone() let:note>
            <p class="hint">{note}</p>
        </Each>
        <WhenSome value=update let:update>
            <p>{move || update.read().summary()}</p>
            <div class="row">
                <Button
                    variant=Variant::Primary
                    label="Put its places on this map"
                    disabled=move || update.read().is_empty()
                    on_press=move || enter(update.get().tap())
                />
            </div>
            <p>{map_draft::REPLACING}</p>
        </WhenSome>
        <ScaleFields scale on_change=move |picked| scale.set(picked) />
        <div class="row">
            <Select
                label="The party starts in"
                options=starts
                value=move || shown.read().start
                on_change=move |start| draft.write().iter_mut().for_each(|draft| draft.start = start)
            />
            <Button
                variant=move || if update.read().is_some() { Variant::Plain } else { Variant::Primary }
                label="Use this map"
                on_press=move || enter(map_draft::adopt(&shown.get(), &session.now(), scale.get()))
            />
            <Button label="Cancel" on_press=move || draft.set(None) />
        </div>
        <Proposals shown draft />
        <Folded summary="Its first places">
            <Bullets lines=move || map_draft::first_places(&shown.read()) />
        </Folded>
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
