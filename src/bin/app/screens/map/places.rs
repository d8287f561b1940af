//! The places in a hex: what each is, who knows of it, and what is written about it.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::{Act, Edit, MapEdit};
use rutter::view::place::{self, Knowledge};
use rutter::words::journal::past_visits;
use rutter::world::map::{Hex, Place, PlaceId, PlaceKind, Visibility};

use super::edit;
use super::place_list::{PlaceButtons, Search};
use crate::browser::host;
use crate::components::{
    Button, Checkbox, Icon, NotesField, Scope, Select, TextField, Variant, follow_place, follow_some, named,
};
use crate::state::use_session;

#[component]
pub fn PlacesPanel(cursor: RwSignal<Option<Hex>>, sought: RwSignal<Option<Hex>>) -> impl IntoView {
    let setup = use_session().setup;
    let everywhere = Memo::new(move |_| place::listed(&setup.read(), None));
    let here = Memo::new(move |_| cursor.get().map(|hex| place::listed(&setup.read(), Some(hex))).unwrap_or_default());
    let unused = Memo::new(move |_| Some(setup.read().map.as_ref()?.new_place(cursor.get()?).id()));
    let picked = RwSignal::new(None::<PlaceId>);
    // It may be a place that has no name yet, and so is not on the map.
    let open = Memo::new(move |_| {
        let oldest = here.read().iter().map(|place| place.id).min();
        picked.get().filter(|id| Some(id.0) == cursor.get()).or(oldest).or(unused.get())
    });
    let is_a_new_one = Memo::new(move |_| unused.get() == open.get());
    let go_to = Callback::new(move |hex| {
        cursor.set(Some(hex));
        sought.set(Some(hex));
        // On a phone the map is above the list, and may be far out of sight.
        host::reveal(".desk .atlas");
    });
    let pick = Callback::new(move |id| picked.set(Some(id)));
    let seek = Callback::new(move |id: PlaceId| {
        go_to.run(id.0);
        pick.run(id);
    });
    view! {
        <Search open seek go_to />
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
                    disabled=is_a_new_one
                    on_press=move || picked.set(unused.get_untracked())
                />
            </div>
        </Show>
        // Each place gets fields of its own, so what was typed for one is never shown for the next.
        <For each=move || open.get() key=|id| *id let:id>
            <Scope><PlaceFields id go_to on_remove=move || picked.set(None) /></Scope>
        </For>
        <Show when=move || !everywhere.read().is_empty()>
            <h2>"On this map"</h2>
            <div class="pots" role="group" aria-label="Places on this map">
                <PlaceButtons places=everywhere open pick=seek />
            </div>
        </Show>
    }
}

#[component]
fn PlaceFields(id: PlaceId, go_to: Callback<Hex>, #[prop(into)] on_remove: Callback<()>) -> impl IntoView {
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
                    <HexesNamed place go_to />
                    <Button label="Remove this place" icon=Icon::Close on_press=remove />
                </div>
            </Scope>
        </ShowLet>
    }
}

/// A button for each hex that a place's notes name.
#[component]
fn HexesNamed(place: Memo<Place>, go_to: Callback<Hex>) -> impl IntoView {
    let setup = use_session().setup;
    let references = Memo::new(move |_| place::references(&setup.read(), &place.read().notes));
    // Leaving the notes changes the list, perhaps while one of these is being pressed.
    let button = move |index: usize| {
        let reference = follow_place(references, index);
        view! {
            <Button
                label=move || format!("Hex {}", reference.read().text)
                on_press=move || reference.get_untracked().hex.into_iter().for_each(|hex| go_to.run(hex))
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
        session.follow_history();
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
