//! Foundry VTT actors on their way into a party. The worker reads them, and the GM looks them over.

use std::rc::Rc;

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::import::party::{Actor, Arrival, keep_both, receive};
use rutter::journey::{Ruleset, Traveller};
use rutter::view::arrivals::{ArrivalView, Proposal, Role};
use rutter::worker::ReadActor;
use web_sys::File;

use crate::browser::{files, host, worker};
use crate::components::{Bullets, Button, Checkbox, FileField, Icon, Scope, Select, Variant, follow_id};
use crate::state::{Session, use_app};

/// What has been read so far. A screen makes one of these, and gives it to [`ActorImport`].
#[derive(Clone, Copy)]
pub struct Actors {
    pub arrivals: RwSignal<Vec<Arrival>>,
    /// Why each file that could not be read was refused.
    refused: RwSignal<Vec<String>>,
    /// None while the journey is still being set up.
    session: Option<Session>,
}

impl Actors {
    pub fn new(session: Option<Session>) -> Self {
        let arrivals = session.map_or_else(|| use_app().draft("actors.new"), |session| session.draft("actors"));
        Self { arrivals, refused: RwSignal::default(), session }
    }

    pub fn clear(self) {
        self.arrivals.set(Vec::new());
        self.refused.set(Vec::new());
    }

    fn party(self) -> Vec<Traveller> {
        self.session.map(|session| session.party.get()).unwrap_or_default()
    }

    fn read(self, picked: Vec<File>) {
        self.refused.set(Vec::new());
        let read = move |name: String, text| match text {
            Ok(text) => worker::ask(ReadActor(text), move |actor| self.receive(&name, actor)),
            Err(fault) => self.receive(&name, Err(fault)),
        };
        files::read_all(picked, Rc::new(read));
    }

    /// The GM may have left the screen while the file was being read.
    fn receive(self, file: &str, actor: Result<Actor>) {
        match actor {
            Ok(actor) => self.arrivals.try_update(|earlier| receive(&untrack(|| self.party()), earlier, actor)),
            Err(fault) => self.refused.try_update(|refused| refused.push(format!("{file} was not read: {fault}."))),
        };
        host::reveal(".actor");
    }

    fn previews(self, ruleset: Ruleset) -> Vec<ArrivalView> {
        ArrivalView::all(&self.arrivals.read(), &self.party(), ruleset)
    }
}

#[component]
pub fn ActorImport(actors: Actors, #[prop(into)] ruleset: Signal<Ruleset>) -> impl IntoView {
    let refusal = |why: String| view! { <div class="banner" role="alert">{why}</div> };
    let previews = Memo::new(move |_| actors.previews(ruleset.get()));
    view! {
        <div class="row">
            <FileField
                label="Choose Foundry actors"
                accept=".json,application/json,text/plain"
                on_pick=move |picked| actors.read(picked)
            />
        </div>
        <p class="hint">
            "Characters and mounts of the a5e and dnd5e systems. In Foundry, right-click an actor and choose Export Data."
        </p>
        {move || actors.refused.get().into_iter().map(refusal).collect_view()}
        <For each=move || previews.get() key=|arrival| arrival.place let:arrival>
            <Scope>
                <Preview arrivals=actors.arrivals arrival=follow_id(previews, arrival, |arrival| arrival.place) />
            </Scope>
        </For>
    }
}

#[component]
fn Preview(arrivals: RwSignal<Vec<Arrival>>, arrival: Memo<ArrivalView>) -> impl IntoView {
    let place = arrival.read_untracked().place;
    let cast = move |role: Role| arrivals.write().get_mut(place).into_iter().for_each(|arrival| role.give_to(arrival));
    let overwrite = move |ticked| arrivals.write().get_mut(place).into_iter().for_each(|one| one.overwrites = ticked);
    let proposals = Memo::new(move |_| arrival.read().proposals.clone());
    let proposal = move |first: Proposal| {
        let proposal = follow_id(proposals, first, |proposal| proposal.name.clone());
        let confirm = move |ticked| {
            let name = proposal.get_untracked().name;
            arrivals.write().get_mut(place).into_iter().for_each(|arrival| arrival.actor.confirm(&name, ticked));
        };
        view! { <Checkbox label=move || proposal.get().label checked=move || proposal.read().is_confirmed on_change=confirm /> }
    };
    view! {
        <div class="line actor">
            <div class="row">
                <div class="grow">
                    <h3>{move || arrival.get().name}</h3>
                </div>
                <Select
                    label=move || format!("{} joins or updates", arrival.read().name)
                    options=move || arrival.get().roles
                    value=move || arrival.read().role
                    on_change=cast
                />
                <Button
                    variant=Variant::Square
                    icon=Icon::Close
                    spoken=move || format!("Leave out {}", arrival.read().name)
                    on_press=move || _ = arrivals.write().remove(place)
                />
            </div>
            <Bullets lines=move || arrival.get().summary />
            <Show when=move || !proposals.read().is_empty()>
                <p class="hint">"Tick each gift that they use every day. You can change it later, by editing them."</p>
                <div class="row">
                    <For each=move || proposals.get() key=|proposal| proposal.name.clone() let:first>
                        <Scope>{proposal(first)}</Scope>
                    </For>
                </div>
            </Show>
            <Show when=move || arrival.read().overwrites.is_some()>
                <div class="row">
                    <Checkbox
                        label="Use the sheet in place of what was entered here"
                        checked=move || arrival.read().overwrites == Some(true)
                        on_change=overwrite
                    />
                </div>
            </Show>
            <Show when=move || arrival.read().has_twin>
                <div class="row">
                    <Button label="Keep both" on_press=move || arrivals.update(|all| keep_both(all, place)) />
                </div>
            </Show>
            <Show when=move || !arrival.read().unread.is_empty()>
                <span class="total">"Not read"</span>
                <Bullets lines=move || arrival.get().unread />
            </Show>
        </div>
    }
}
