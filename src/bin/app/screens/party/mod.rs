//! The party screen: who is travelling, and what the journey has made of them.

mod card;

use leptos::prelude::*;
use rutter::import::party::welcome;
use rutter::journey::profile::Mechanic;
use rutter::journey::{Edit, Kind, Traveller, TravellerId};
use rutter::view::party::{self, Joiner, TravellerCard};

use self::card::TravellerSummary;
use crate::components::{
    Button, Card, DialogHost, Folded, Icon, IfRules, Scope, Select, TextField, Variant, follow_id,
};
use crate::editors::{ActorImport, Actors, PartyGrid, TravellerEditor, WatchOrder};
use crate::state::use_session;

#[component]
pub fn Party() -> impl IntoView {
    let session = use_session();
    let editing = RwSignal::new(None);
    let edit = Callback::new(move |who: TravellerId| editing.set(Some(who)));
    let cards = session.view(|sheet| TravellerCard::all(&sheet.state));
    view! {
        <h1>"Party"</h1>
        <div class="cards party">
            <For each=move || cards.get() key=|card| card.who let:card>
                <Scope><TravellerSummary card=follow_id(cards, card, |card| card.who) on_edit=edit /></Scope>
            </For>
        </div>
        <Deleted />
        <Numbers />
        <Show when=move || session.setup.read().keeps_watches()>
            <Card title="Watch order">
                <Scope><WatchOrder /></Scope>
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
    let bring_back = move |(who, name): (TravellerId, String)| {
        let restore = move || session.enter(session.now().state.setup.restore_traveller(who));
        view! { <Button label=format!("Bring back {name}") icon=Icon::Undo on_press=restore /> }
    };
    view! {
        <Show when=move || !deleted.read().is_empty()>
            <Folded summary="Deleted travellers">
                <p class="hint">"Past days still name them."</p>
                <div class="row">
                    <For each=move || deleted.get() key=|traveller| traveller.clone() children=bring_back />
                </div>
            </Folded>
        </Show>
    }
}

#[component]
fn Newcomer(on_join: Callback<TravellerId>) -> impl IntoView {
    let session = use_session();
    let (name, kind) = (session.draft::<String>("newcomer"), RwSignal::new(Joiner::Plain(Kind::Character)));
    let join = move || {
        let setup = &session.now().state.setup;
        let who = TravellerId(setup.party.len() as u8);
        let traveller = kind.get_untracked().called(name.get_untracked().trim(), setup);
        session.tap_then(vec![Edit::Traveller(who, Box::new(traveller)).into()], move || {
            name.set(String::new());
            on_join.try_run(who);
        });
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
        session.tap_then(welcome(&session.now().state.setup, &actors.arrivals.get_untracked()), move || actors.clear());
    };
    view! {
        <Card title="From Foundry VTT">
            <ActorImport actors ruleset=move || session.setup.read().ruleset />
            <Show when=move || !actors.arrivals.read().is_empty()>
                <div class="row">
                    <Button variant=Variant::Primary label="Bring them in" icon=Icon::Check on_press=bring_in />
                </div>
            </Show>
        </Card>
    }
}
