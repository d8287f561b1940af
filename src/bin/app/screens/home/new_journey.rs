//! Setting up a journey. Names are all that it needs; the rest can be filled in during play.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::import::reuse::Source;
use rutter::journey::profile::Mechanic;
use rutter::journey::{Ruleset, Season};
use rutter::json;
use rutter::save::Store;
use rutter::units::Unit;
use rutter::view::new_journey::{self, Draft, Start};

use super::reuse::Reuse;
use super::way::WhereTo;
use crate::browser::{self, LocalStore, first_screen};
use crate::components::{Button, Card, Checkbox, Icon, OptionalField, Select, TextField, Variant, named};
use crate::editors::{
    ActorImport, Actors, BlankMapBegun, BroughtMap, PartyGrid, Pastes, PictureProgress, PictureWork,
    take_dropped_pictures,
};
use crate::state::{Address, Tab, use_app, with_room};

/// Holds what has been typed, until the GM sets out or cancels.
const DRAFT_KEY: &str = "rutter-draft";

#[component]
pub fn NewJourney() -> impl IntoView {
    let app = use_app();
    let kept = LocalStore::open().get(DRAFT_KEY).and_then(|text| json::read::<Draft>(&text).ok());
    let draft = RwSignal::new(kept.unwrap_or_default());
    // At once, as the last change may come while the screen is closing. With no room, the form still works.
    ImmediateEffect::new_scoped(move || _ = LocalStore::open().set(DRAFT_KEY, &json::compact(&draft.get())));
    let (source, actors, brought) = (RwSignal::new(None::<Source>), Actors::new(None), BroughtMap::of(app, "new"));
    take_dropped_pictures(brought, move || draft.write().start = Start::File);
    let discard = move || {
        PictureWork::of(app).abandon();
        LocalStore::open().remove(DRAFT_KEY);
        source.set(None);
        actors.clear();
        brought.discard();
    };
    let set_out = move || {
        let (draft, source) = (draft.get(), source.get());
        let start = draft.start_with(source.as_ref());
        let map = brought.read.get().filter(|_| start == Start::File);
        let picture = brought.picture.get().filter(|_| start == Start::File);
        if PictureWork::of(app).is_under_way() {
            return app.complain("Rutter is still looking at the picture. Set out in a moment.");
        }
        if app.remembered::<Pastes>().read_untracked().0 > 0 {
            return app.complain("Rutter is still reading the pasted rows. Set out in a moment.");
        }
        if start == Start::File && map.is_none() && picture.is_none() {
            return app.complain("Open your map or hex key first, or start from something else.");
        }
        let actors = actors.arrivals.get().into_iter().map(|arrival| arrival.actor).collect();
        let journey = draft.into_journey(source.as_ref(), actors, browser::random_seed()).and_then(with_room);
        if let Some(journey) = app.report(journey) {
            discard();
            app.begin(journey);
            if let Some(session) = app.open_session().filter(|_| start != Start::Legs) {
                app.remembered().set(BlankMapBegun(start == Start::BlankMap));
                BroughtMap::of(app, &session.id()).read.set(map);
                BroughtMap::of(app, &session.id()).picture.set(picture);
                session.go(Tab::Map, "");
            }
        }
    };
    view! {
        <h1>"New journey"</h1>
        <Basics draft />
        <Reuse source />
        <Card title="Who is going">
            <Characters draft />
            <ActorImport actors ruleset=move || draft.read().ruleset />
        </Card>
        <WhereTo draft source brought />
        <PictureProgress />
        <div class="row">
            <Button variant=Variant::Primary label="Set out" icon=Icon::Flag on_press=set_out />
            <a class="button" href=Address::Home.href() on:click=move |_| discard()>"Cancel"</a>
        </div>
    }
}

#[component]
fn Basics(draft: RwSignal<Draft>) -> impl IntoView {
    let profile = move || draft.read().ruleset.profile();
    view! {
        <div class="card">
            <div class="row">
                <TextField
                    label="Journey's name"
                    value=move || draft.read().name.clone()
                    on_change=move |name| draft.write().name = name
                />
                <Select
                    label="Rules"
                    options=named(Ruleset::ALL)
                    value=move || draft.read().ruleset
                    on_change=move |ruleset| draft.write().set_ruleset(ruleset)
                />
                <Show when=move || profile().has(Mechanic::Seasons)>
                    <Select
                        label="Season"
                        options=named(Season::ALL)
                        value=move || draft.read().season
                        on_change=move |season| draft.write().season = season
                    />
                </Show>
                <Select
                    label="Measured in"
                    options=named(Unit::ALL)
                    value=move || draft.read().unit
                    on_change=move |unit| draft.write().unit = unit
                />
                <OptionalField
                    label=move || profile().wording.stores.to_owned()
                    blank="Enough"
                    value=Signal::derive(move || draft.read().stores)
                    on_change=move |stores| draft.write().stores = stores
                />
            </div>
            <div class="chosen-rules hint" inner_html=move || first_screen::part(draft.read().ruleset.id()) />
        </div>
    }
}

#[component]
fn Characters(draft: RwSignal<Draft>) -> impl IntoView {
    let ruleset = Memo::new(move |_| draft.read().ruleset);
    let rows = Memo::new(move |_| draft.read().rows());
    let mount = move |row: usize| {
        view! {
            <Select
                label="Rides"
                options=move || new_journey::mounts(ruleset.get())
                value=move || draft.read().party.get(row).map(|row| row.mount.clone()).unwrap_or_default()
                on_change=move |mount| draft.write().party[row].mount = mount
            />
        }
        .into_any()
    };
    view! {
        <p class="hint">
            "Names are enough, and a row without one is left out. You can paste a list of names, or rows from a \
             spreadsheet. Pack animals, carts and boats join on the Party tab."
        </p>
        <PartyGrid
            ruleset
            rows
            can_grow=true
            on_change=move |(row, traveller)| draft.write().set_character(row, traveller)
            last_cell=Callback::new(mount)
        />
        <div class="row">
            <Checkbox
                label="Players call out totals"
                checked=move || draft.read().totals
                on_change=move |totals| draft.write().totals = totals
            />
            <p class="hint">"They add their own bonuses, so you need enter no numbers."</p>
        </div>
    }
}
