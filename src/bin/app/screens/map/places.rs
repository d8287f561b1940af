//! The places in a hex: what each is, who knows of it, and what is written about it.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::{Act, Edit, MapEdit};
use rutter::view::place::{self, Knowledge, Listed};
use rutter::words::journal::past_visits;
use rutter::world::map::{Hex, Place, PlaceId, PlaceKind, Visibility};

use super::edit;
use crate::components::{
    Button, Checkbox, Icon, NotesField, Scope, Select, TextField, Variant, follow_place, follow_some, named,
};
use crate::state::use_session;

#[component]
pub fn PlacesPanel(cursor: RwSignal<Option<Hex>>) -> impl IntoView {
    let setup = use_session().setup;
    let everywhere = Memo::new(move |_| place::listed(&setup.read(), None));
    let here = Memo::new(move |_| cursor.get().map(|hex| place::listed(&setup.read(), Some(hex))).unwrap_or_default());
    let unused = move || Some(setup.read().map.as_ref()?.new_place(cursor.get()?).id());
    let picked = RwSignal::new(None::<PlaceId>);
    // It may be a place that has no name yet, and so is not on the map.
    let open = Memo::new(move |_| {
        let oldest = here.read().iter().map(|place| place.id).min();
        picked.get().filter(|id| Some(id.0) == cursor.get()).or(oldest).or_else(unused)
    });
    let pick = Callback::new(move |id: PlaceId| {
        cursor.set(Some(id.0));
        picked.set(Some(id));
    });
    view! {
        <Show when=move || cursor.get().is_none()>
            <p class="hint">{place::HOW_TO_ADD}</p>
        </Show>
        <Show when=move || cursor.get().is_some()>
            <div class="pots" role="group" aria-label="Places in this hex">
                <Show when=move || { here.read().len() > 1 }>
                    <PlaceButtons places=here open pick />
                </Show>
                <Button
                    variant=Variant::Option
                    label="Add another place"
                    icon=Icon::Plus
                    disabled=move || open.get() == unused()
                    on_press=move || picked.set(unused())
                />
            </div>
        </Show>
        // Each place gets fields of its own, so what was typed for one is never shown for the next.
        <For each=move || open.get() key=|id| *id let:id>
            <Scope><PlaceFields id cursor on_remove=move || picked.set(None) /></Scope>
        </For>
        <Show when=move || !everywhere.read().is_empty()>
            <h2>"On this map"</h2>
            <p class="hint">{move || (everywhere.read().len() == place::MOST_LISTED).then_some(place::MORE_UNLISTED)}</p>
            <div class="pots" role="group" aria-label="Places on this map">
                <PlaceButtons places=everywhere open pick />
            </div>
        </Show>
    }
}

#[component]
fn PlaceButtons(places: Memo<Vec<Listed>>, open: Memo<Option<PlaceId>>, pick: Callback<PlaceId>) -> impl IntoView {
    view! {
        // Naming a place sorts the list again, perhaps while one of these is being pressed.
        <For each=move || places.get() key=|place| (place.id, place.name.clone(), place.kind.index()) let:place>
            <Button
                variant=Variant::Option
                label=place.name
                icon=Icon::Site(place.kind)
                pressed=move || open.get() == Some(place.id)
                on_press=move || pick.run(place.id)
            />
        </For>
    }
}

#[component]
fn PlaceFields(id: PlaceId, cursor: RwSignal<Option<Hex>>, #[prop(into)] on_remove: Callback<()>) -> impl IntoView {
    let (session, PlaceId(hex, number)) = (use_session(), id);
    let place = Memo::new(move |_| session.setup.read().place(id).cloned());
    let hex_name = move || session.setup.read().map.as_ref().map(|map| map.name_of(hex)).unwrap_or_default();
    let blank = move || Some(Place { number, ..session.setup.read().map.as_ref()?.new_place(hex) });
    let change = move |write: &dyn Fn(&mut Place)| {
        if let Some(mut place) = place.get().or_else(blank) {
            write(&mut place);
            edit(session, MapEdit::Place(place));
        }
    };
    let remove = move || {
        session.tap_then(vec![Edit::OnMap(MapEdit::RemoveOnePlace(id)).into()], move || _ = on_remove.try_run(()));
    };
    let naming = Memo::new(move |_| place.read().as_ref().and_then(place::naming));
    view! {
        <div class="row">
            <TextField
                label=move || format!("Name of the place in hex {}", hex_name())
                value=move || place.get().map(|place| place.name).unwrap_or_default()
                on_change=move |name: String| change(&|place| place.name.clone_from(&name))
            />
        </div>
        <Show when=move || naming.read().is_some()>
            <p class="hint">{naming}</p>
            <div class="row">
                <Button label="Use that as its name" on_press=move || change(&|place| place.name = place.gms_name().into()) />
            </div>
        </Show>
        <ShowLet some=follow_some(place) let:place>
            <Scope>
                <div class="row">
                    <Select
                        label="Kind"
                        options=named(PlaceKind::ALL)
                        value=move || place.read().kind()
                        on_change=move |kind: PlaceKind| change(&|place| place.set_kind(kind))
                    />
                    <Checkbox
                        label="Haven: a safe place to sleep"
                        checked=move || place.read().haven
                        on_change=move |haven: bool| change(&|place| place.set_haven(haven))
                    />
                    <Select
                        label="Visibility"
                        options=named(Visibility::ALL)
                        value=move || place.read().visibility()
                        on_change=move |visibility: Visibility| change(&|place| place.set_visibility(visibility))
                    />
                </div>
                <WhoKnows place />
                <NotesField
                    label="Text for the players"
                    value=move || place.get().text
                    on_change=move |text: String| change(&|place| place.text.clone_from(&text))
                />
                <NotesField
                    label="GM notes"
                    value=move || place.get().notes
                    on_change=move |notes: String| change(&|place| place.notes.clone_from(&notes))
                />
                <div class="row">
                    <HexesNamed place cursor />
                    <Button label="Remove this place" icon=Icon::Close on_press=remove />
                </div>
            </Scope>
        </ShowLet>
    }
}

/// A button for each hex that a place's notes name.
#[component]
fn HexesNamed(place: Memo<Place>, cursor: RwSignal<Option<Hex>>) -> impl IntoView {
    let setup = use_session().setup;
    let references = Memo::new(move |_| place::references(&setup.read(), &place.read().notes));
    // Leaving the notes changes the list, perhaps while one of these is being pressed.
    let button = move |index: usize| {
        let reference = follow_place(references, index);
        view! {
            <Button
                label=move || format!("Hex {}", reference.read().text)
                on_press=move || cursor.set(reference.get_untracked().hex)
            />
        }
    };
    view! { <For each=move || 0..references.read().len() key=|index| *index children=button /> }
}

#[component]
fn WhoKnows(place: Memo<Place>) -> impl IntoView {
    let (session, id) = (use_session(), place.read_untracked().id());
    let knowledge = session.view(move |sheet| Knowledge::of(sheet, id));
    let visits = Memo::new(move |_| {
        session.history.with(|_| ());
        let visits = session.with_game(|game| past_visits(game.journey(), id));
        visits.unwrap_or_else(|fault| format!("Its past visits cannot be read: {fault}."))
    });
    let is_unknown = move || knowledge.get() == Knowledge::Unknown;
    let toggle = move || {
        if is_unknown() {
            session.act(Act::Reveal(id));
        } else {
            session.tap(place::conceal(place.get()));
        }
    };
    view! {
        <div class="row who-knows">
            <p class="grow">{move || format!("{} {}", knowledge.get().words(), visits.get())}</p>
            <Button
                label=move || if is_unknown() { "Reveal" } else { "Hide again" }.to_owned()
                on_press=toggle
            />
        </div>
    }
}
