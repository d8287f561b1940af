//! Havens and named places, with the GM's notes.

use leptos::prelude::*;
use rutter::journey::MapEdit;
use rutter::world::map::{Hex, Map, Place};

use crate::legacy::widgets::*;
use crate::state::Session;

const MOST_LISTED: usize = 100;

pub fn panel(session: Session, cursor: RwSignal<Option<Hex>>) -> AnyView {
    let Some(map) = session.setup.read().map.clone() else { return nothing() };
    let chosen = cursor.get();
    let listed = map.places.iter().take(MOST_LISTED).map(|&Place { hex, ref name, haven, .. }| {
        let button = Button::new(name).icon(if haven { "haven" } else { "place" }).class("option");
        button.pressed(chosen == Some(hex)).on(move || cursor.set(Some(hex)))
    });
    let editor =
        chosen.map_or_else(|| hint("Tap a hex to name it, or to read its notes."), |hex| editor(session, &map, hex));
    all([editor, block("pots", listed)])
}

fn editor(session: Session, map: &Map, hex: Hex) -> AnyView {
    let place = map.place(hex);
    let set = move |change: &dyn Fn(&mut Place)| {
        let stored = session.now().state.setup.map.as_ref().and_then(|map| map.place(hex).cloned());
        let mut place = stored.unwrap_or_else(|| Place { hex, ..Place::default() });
        change(&mut place);
        super::edit(session, MapEdit::Place(place));
    };
    let name = place.map_or("", |place| &place.name);
    let name = row([text_field(&format!("Name of the place in hex {}", map.name_of(hex)), name, move |name| {
        set(&|place| place.name.clone_from(&name))
    })]);
    let details = place.map(|place| {
        all([
            row([
                checkbox("Haven", place.haven, move |haven| set(&|place| place.haven = haven)),
                checkbox("Secret from players", place.secret, move |secret| set(&|place| place.secret = secret)),
            ]),
            notes_field("GM notes", &place.notes, move |notes| set(&|place| place.notes.clone_from(&notes))),
            row([Button::new("Remove this place")
                .icon("close")
                .on(move || _ = super::edit(session, MapEdit::RemovePlace(hex)))]),
        ])
    });
    all([name, all(details)])
}
