//! Foundry VTT actors on their way into a party. The worker reads them, and the GM looks them over.

use std::rc::Rc;

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::import::party::{Actor, Arrival, keep_both, receive, welcome};
use rutter::journey::{Kind, Traveller, TravellerId};
use rutter::worker::ReadActor;

use crate::browser::{files, worker};
use crate::session::Session;
use crate::widgets::*;

#[derive(Clone, Copy)]
pub struct Actors {
    pub arrivals: RwSignal<Vec<Arrival>>,
    /// Why each file that could not be read was refused.
    refused: RwSignal<Vec<String>>,
    /// None while the journey is still being set up.
    session: Option<Session>,
}

/// The card on the Party screen.
pub fn import_card(session: Session) -> AnyView {
    let actors = Actors::new(Some(session));
    let bring_in = move || {
        if session.tap(welcome(&session.now().state.setup, &actors.arrivals.get_untracked())) {
            actors.arrivals.set(Vec::new());
            actors.refused.set(Vec::new());
        }
    };
    let button = live(move || {
        when(!actors.arrivals.read().is_empty(), || {
            row([Button::new("Bring them in").icon("check").primary().on(bring_in)])
        })
    });
    card("From Foundry VTT", [actors.view(), button])
}

impl Actors {
    pub fn new(session: Option<Session>) -> Self {
        Self { arrivals: RwSignal::default(), refused: RwSignal::default(), session }
    }

    fn party(self) -> Vec<Traveller> {
        self.session.map(|session| session.setup.get_untracked().party.clone()).unwrap_or_default()
    }

    pub fn view(self) -> AnyView {
        let read = move |picked| {
            self.refused.set(Vec::new());
            files::read_all(
                picked,
                Rc::new(move |name, text| match text {
                    Ok(text) => worker::ask(ReadActor(text), move |actor| self.receive(&name, actor)),
                    Err(fault) => self.receive(&name, Err(fault)),
                }),
            );
        };
        let refusal = |why: String| html! { <div class="banner" role="alert">{why}</div> };
        all([
            row([file_field("Choose Foundry actors", ".json,application/json,text/plain", read)]),
            hint(
                "Characters and mounts of the a5e and dnd5e systems. In Foundry, right-click an actor and choose Export Data.",
            ),
            live(move || all(self.refused.get().into_iter().map(refusal))),
            live(move || {
                let party = self.party();
                all(self.arrivals.get().iter().enumerate().map(|(index, arrival)| self.preview(&party, index, arrival)))
            }),
        ])
    }

    /// The GM may have left the screen while the file was being read.
    fn receive(self, file: &str, actor: Result<Actor>) {
        match actor {
            Ok(actor) => self.arrivals.try_update(|earlier| receive(&self.party(), earlier, actor)),
            Err(fault) => self.refused.try_update(|refused| refused.push(format!("{file} was not read: {fault}."))),
        };
        crate::browser::host::reveal(".actor");
    }

    fn preview(self, party: &[Traveller], index: usize, arrival: &Arrival) -> AnyView {
        let Traveller { name, kind, .. } = &arrival.actor.traveller;
        let edit =
            move |change: &dyn Fn(&mut Arrival)| self.arrivals.write().get_mut(index).into_iter().for_each(change);
        // The first places stand for joining as a character and as an animal, and the rest for the party.
        const JOINS: [(Kind, &str); 2] =
            [(Kind::Character, "Joins as a character"), (Kind::Animal, "Joins as an animal")];
        let known = party.iter().enumerate().filter(|(_, known)| known.kind.is_creature());
        let updates = known.map(|(place, known)| (JOINS.len() + place, format!("Updates {}", known.name)));
        let roles = JOINS.iter().map(|(_, label)| (*label).to_owned()).enumerate().chain(updates).collect();
        let role = arrival.updates.map_or(usize::from(*kind == Kind::Animal), |who| JOINS.len() + who.index());
        let set_role = move |role: usize| {
            edit(&|arrival| match JOINS.get(role) {
                Some((kind, _)) => (arrival.updates, arrival.actor.traveller.kind) = (None, *kind),
                None => arrival.updates = Some(TravellerId((role - JOINS.len()) as u8)),
            })
        };
        let drop_it =
            Button::icon_only("close", format!("Leave out {name}")).on(move || _ = self.arrivals.write().remove(index));
        let list = |lines: &[String]| bullets(lines.iter().map(|line| text("", line)));
        let ruleset = self.session.map(|session| session.setup.get_untracked().ruleset);
        let unread = &arrival.actor.unread;
        block(
            "line actor",
            [
                row([
                    block("grow", [heading(3, name)]),
                    select(&format!("{name} joins or updates"), roles, role, set_role),
                    drop_it,
                ]),
                list(&arrival.summary(party, ruleset.unwrap_or_default())),
                when(arrival.twin.is_some(), || {
                    row([Button::new("Keep both").on(move || self.arrivals.update(|all| keep_both(all, index)))])
                }),
                when(!unread.is_empty(), || all([text("total", "Not read"), list(unread)])),
            ],
        )
    }
}
