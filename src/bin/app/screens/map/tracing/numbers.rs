//! The second step: numbering the hexes as the picture does, so that a key finds them.

use leptos::prelude::*;
use rutter::journey::{Edit, MapEdit};
use rutter::view::picture::{self, HOW_TO_NUMBER};

use super::Tracing;
use crate::components::{Button, Checkbox, Scope, TextField, follow_some};
use crate::editors::KeyFiles;

#[component]
pub fn NumbersPanel(tracing: Tracing) -> impl IntoView {
    let Tracing { session, brought, draft, cursor, .. } = tracing;
    let setup = session.setup;
    let numbers = Memo::new(move |_| draft.read().map(&setup.read()).ok().map(|made| made.map.numbers()));
    let number = Memo::new(move |_| Some(numbers.get()?.write(cursor.get()?)));
    let renumber = move |typed: String| {
        let numbered = cursor.get().and_then(|hex| tracing.edit(|draft| draft.number(hex, &typed)));
        session.app.report(numbered.transpose());
    };
    let restagger = move |is_restaggered| {
        tracing.edit(|draft| draft.is_restaggered = is_restaggered);
        cursor.set(None);
    };
    let key = move || picture::key_summary(&draft.read(), &setup.read(), &brought.read.read().as_ref()?.map);
    view! {
        <p>{HOW_TO_NUMBER}</p>
        <ShowLet some=follow_some(number) let:number>
            <Scope>
                <div class="row">
                    <TextField label="This hex's number" value=number on_change=renumber />
                </div>
            </Scope>
        </ShowLet>
        <Checkbox
            label="Numbers give the row first"
            checked=move || draft.read().row_first
            on_change=move |row_first| _ = tracing.edit(|draft| draft.row_first = row_first)
        />
        <Checkbox
            label=move || picture::restaggering(&draft.read()).to_owned()
            checked=move || draft.read().is_restaggered
            on_change=restagger
        />
        <Show when=move || setup.read().map.is_some()>
            <Scope><UnderThisMap tracing /></Scope>
        </Show>
        <h2>"A key, if you have one"</h2>
        <KeyFiles brought />
        <p role="status">{key}</p>
    }
}

#[component]
fn UnderThisMap(tracing: Tracing) -> impl IntoView {
    let Tracing { session, brought, draft, .. } = tracing;
    let lay = move || {
        let setup = session.setup.get();
        let laid = setup.map.as_ref().and_then(|map| session.app.report(draft.read().under(map, &setup)));
        if laid.is_some() {
            session.tap_then(vec![Edit::OnMap(MapEdit::Picture(laid)).into()], move || brought.picture.set(None));
        }
    };
    view! {
        <div class="row">
            <Button label="Lay it under my map" on_press=lay />
        </div>
        <p class="hint">"That lines the two up by their numbers, and keeps your map's terrain and places."</p>
    }
}
