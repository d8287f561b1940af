//! Bringing a Text Mapper file or a hex key: the worker reads it, and the GM corrects what it proposes.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::import::map_draft::{Draft, Update};
use rutter::units::Distance;
use rutter::view::map::{default_scale, region_types};
use rutter::view::map_draft;
use rutter::world::map::HexMark;

use super::scale::ScaleFields;
use crate::components::{Bullets, Button, Folded, Scope, Select, Variant, follow_place, follow_some, named};
use crate::editors::{BroughtMap, MapFiles};
use crate::state::use_session;

#[component]
pub fn BringAMap() -> impl IntoView {
    let session = use_session();
    let brought = BroughtMap::of(session.app, &session.id());
    let draft = brought.read;
    let scale = RwSignal::new(default_scale(&session.now().state.setup));
    let suited = Memo::new(move |_| draft.get().map(|draft| draft.suited_to(session.profile())));
    view! {
        <MapFiles brought />
        <ShowLet some=follow_some(suited) let:shown>
            <Scope><Preview shown brought scale /></Scope>
        </ShowLet>
    }
}

#[component]
fn Preview(shown: Memo<Draft>, brought: BroughtMap, scale: RwSignal<Distance>) -> impl IntoView {
    let (session, draft) = (use_session(), brought.read);
    let enter = move |tap| session.bring_in(tap, move || brought.discard());
    let update = Memo::new(move |_| session.setup.read().map.as_ref().map(|map| Update::of(map, &shown.read().map)));
    let starts = Memo::new(move |_| map_draft::starts(&shown.read()));
    let hint = |note: String| view! { <p class="hint">{note}</p> };
    view! {
        <p>{move || map_draft::found(&shown.read())}</p>
        {move || shown.read().warning.clone().map(|warning| view! { <p class="warning">{warning}</p> })}
        {move || shown.read().notes.clone().into_iter().map(hint).collect_view()}
        <ShowLet some=follow_some(update) let:update>
            <Scope>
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
            </Scope>
        </ShowLet>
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
    let regions = Memo::new(move |_| shown.read().regions.clone());
    let types = Memo::new(move |_| region_types(&setup.read()));
    let lines = Memo::new(move |_| shown.read().lines.clone());
    let marks = || {
        let marks = named(HexMark::ALL).into_iter().map(|(mark, name)| (Some(mark), name));
        marks.chain([(None, "Leave it out".into())]).collect::<Vec<_>>()
    };
    let region_select = move |index: usize| {
        let region = follow_place(regions, index);
        view! {
            <Select
                label=move || region.get().name
                options=types
                value=move || region.read().kind
                on_change=move |kind| correct(&|draft| draft.regions[index].kind = kind)
            />
        }
    };
    let line_select = move |index: usize| {
        let line = follow_place(lines, index);
        view! {
            <Select
                label=move || format!("Lines of {}", line.read().0)
                options=marks()
                value=move || line.read().1
                on_change=move |mark| correct(&|draft| draft.lines[index].1 = mark)
            />
        }
    };
    view! {
        <div class="row">
            <For each=move || 0..regions.read().len() key=|index| *index let:index>
                <Scope>{region_select(index)}</Scope>
            </For>
            <For each=move || 0..lines.read().len() key=|index| *index let:index>
                <Scope>{line_select(index)}</Scope>
            </For>
        </div>
    }
}
