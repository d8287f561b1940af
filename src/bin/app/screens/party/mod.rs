//! The party screen: who is travelling, and what the journey has made of them.

mod card;

use leptos::prelude::*;
use rutter::import::party::welcome;
use rutter::journey::profile::Mechanic;
use rutter::journey::{Edit, Kind, Traveller, TravellerId};
use rutter::view::party::{self, Joiner, TravellerCard};

use self::card::TravellerSummary;
use crate::components::{Button, Card, DialogHost, Each, Folded, Icon, IfRules, Select, TextField, Variant};
use crate::editors::{ActorImport, Actors, PartyGrid, TravellerEditor, WatchOrder};
use crate::state::use_session;

#[component]
pub fn Party() -> impl IntoView {
    let session = use_session();
    let editing = RwSignal::new(None);
    let edit = Callback::new(move |who: TravellerId| editing.set(Some(who)));
    view! {
        <h1>"Party"</h1>
        <div class="cards party">
            <Each of=session.view(|sheet| TravellerCard::all(&sheet.state)) let:card>
                <TravellerSummary card on_edit=edit />
            </Each>
        </div>
        <Deleted />
        <Numbers />
        <Show when=move || session.setup.read().keeps_watches()>
            <Card title="Watch order">
                <WatchOrder />
            </Card>
        </Show>
        <Newcomer on_join=edit />
        <FromFoundry />
        <DialogHost open=editing let:who>
            <TravellerEditor who />
        </DialogHost>
    }
}

#[component]
fn Numbers() -> impl IntoView {
    let session = use_session();
    let characters = move || {
        let setup = session.setup.read();
        let characters = setup.travellers().filter(|(_, traveller)| traveller.is_character());
        characters.map(|(who, traveller)| (who, traveller.clone())).unzip::<_, _, Vec<_>, Vec<_>>()
    };
    let change = move |(row, mut traveller): (usize, Traveller)| {
        if let Some(who) = untrack(characters).0.get(row) {
            let setup = &session.now().state.setup;
            if traveller.name != setup.traveller(*who).name {
                traveller.name = setup.free_name(&traveller.name);
            }
            session.enter(Edit::Traveller(*who, Box::new(traveller)));
        }
    };
    view! {
        <Card title="Everyone's numbers">
            <PartyGrid
                ruleset=Memo::new(move |_| session.setup.read().ruleset)
                rows=Memo::new(move |_| characters().1)
                on_change=change
            />
            <IfRules have=Mechanic::AbilityScores>
                <p class="hint">"A whole bonus that is shown on a character's card counts in place of these."</p>
            </IfRules>
        </Card>
    }
}

#[component]
fn Deleted() -> impl IntoView {
    let session = use_session();
    let deleted = Memo::new(move |_| party::deleted(&session.setup.read()));
    view! {
        <Show when=move || !deleted.read().is_empty()>
            <Folded summary="Deleted travellers">
                <p class="hint">"Past days still name them."</p>
                <div class="row">
                    <Each of=deleted let:traveller>
                        <Button
                            label=move || format!("Bring back {}", traveller.read().1)
                            icon=Icon::Undo
                            on_press=move || session.enter(session.now().state.setup.restore_traveller(traveller.get().0))
                        />
                    </Each>
                </div>
            </Folded>
        </Show>
    }
}

#[component]
fn Newcomer(on_join: Callback<TravellerId>) -> impl IntoView {
    let session = use_session();
    let (name, kind) = (RwSignal::new(String::new()), RwSignal::new(Joiner::Plain(Kind::Character)));
    let join = move || {
        let setup = &session.now().state.setup;
        let who = TravellerId(setup.party.len() as u8);
        let traveller = kind.get_untracked().called(name.get_untracked().trim(), setup);
        if session.tap(vec![Edit::Traveller(who, Box::new(traveller)).into()]) {
            name.set(String::new());
            on_join.run(who);
        }
    };
    view! {
        <Card title="Somebody joins">
            <div class="row">
                <TextField label="Name" value=name on_change=move |typed| name.set(typed) />
                <Select
                    label="Kind"
                    options=Joiner::all(session.now().state.setup.ruleset)
                    value=kind
                    on_change=move |picked| kind.set(picked)
                />
                <Button variant=Variant::Primary label="Add to the party" icon=Icon::Plus on_press=join />
            </div>
        </Card>
    }
}

#[component]
fn FromFoundry() -> impl IntoView {
    let session = use_session();
    let actors = Actors::new(Some(session));
    let bring_in = move || {
        if session.tap(welcome(&session.now().state.setup, &actors.arrivals.get_untracked())) {
            actors.clear();
        }
    };
    view! {
        <Card title="From Foundry VTT">
            <ActorImport actors />
            <Show when=move || !actors.arrivals.read().is_empty()>
                <div class="row">
                    <Button variant=Variant::Primary label="Bring them in" icon=Icon::Check on_press=bring_in />
                </div>
            </Show>
        </Card>
    }
}
