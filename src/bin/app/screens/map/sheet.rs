//! The sheet that a map is drawn on: making one, and its scale and size.

use std::sync::Arc;

use leptos::prelude::*;
use rutter::journey::{Edit, MapEdit};
use rutter::view::map::{HOW_TO_DRAW, USUAL_SIDES, WHAT_A_MAP_IS_FOR, default_scale, new_map, replace};
use rutter::world::map::{Map, Orientation, USUAL_ORIGIN};

use super::bringing::BringAMap;
use super::picture::PictureFields;
use super::scale::{NewHexFields, ScaleFields};
use super::{Tool, edit};
use crate::components::{Button, Card, Checkbox, Icon, NumberField, Scope, Variant, follow_some};
use crate::state::use_session;

/// The screen of a journey that has no map.
#[component]
pub fn NoMap() -> impl IntoView {
    let session = use_session();
    let scale = RwSignal::new(default_scale(&session.now().state.setup));
    let [columns, rows] = USUAL_SIDES.map(RwSignal::new);
    let [column, row] = USUAL_ORIGIN.map(RwSignal::new);
    let orientation = RwSignal::new(Orientation::Flat);
    let tool = session.app.remembered::<Tool>();
    let create = move || {
        let (sides, origin) = ([columns.get(), rows.get()], [column.get(), row.get()]);
        if let Some(map) = session.app.report(new_map(&session.now().state, scale.get(), sides, origin)) {
            let map = Map { orientation: orientation.get(), ..map }.turned();
            tool.set(Tool::Paint);
            session.enter(Edit::Map(Some(Arc::new(map))));
        }
    };
    view! {
        <div class="page">
            <h1>"Map"</h1>
            <p>{WHAT_A_MAP_IS_FOR}</p>
            <Card title="Bring a map or a hex key">
                <p class="hint">"A picture can also be dropped or pasted here."</p>
                <BringAMap />
            </Card>
            <Card title="Draw a map">
                <NewHexFields scale orientation />
                <div class="row">
                    <NumberField label="Columns" value=columns on_change=move |typed| columns.set(typed) />
                    <NumberField label="Rows" value=rows on_change=move |typed| rows.set(typed) />
                    <NumberField label="First column" value=column on_change=move |typed| column.set(typed) />
                    <NumberField label="First row" value=row on_change=move |typed| row.set(typed) />
                    <Button variant=Variant::Primary label="Make the map" icon=Icon::Brush on_press=create />
                </div>
                <p class="hint">{HOW_TO_DRAW}</p>
            </Card>
        </div>
    }
}

#[component]
pub fn SheetPanel() -> impl IntoView {
    let session = use_session();
    let map = Memo::new(move |_| session.setup.read().map.clone());
    view! {
        <ShowLet some=follow_some(map) let:map>
            <Scope><Measures map /></Scope>
        </ShowLet>
        <PictureFields />
        <h2>"A key, or another map"</h2>
        <BringAMap />
        <div class="row">
            <Button label="Remove the map" icon=Icon::Close on_press=move || session.tap(replace(&session.now().state, None)) />
        </div>
    }
}

#[component]
fn Measures(map: Memo<Arc<Map>>) -> impl IntoView {
    let session = use_session();
    let [columns, rows] = [0, 1].map(|axis| Signal::derive(move || map.read().sides()[axis]));
    let origin = move || map.read().origin.unwrap_or(USUAL_ORIGIN);
    let [column, row] = [0, 1].map(|axis| Signal::derive(move || origin()[axis]));
    let renumber = move |first| edit(session, MapEdit::Renumber(first));
    let resize = move |columns, rows| edit(session, MapEdit::Resize(columns, rows));
    view! {
        <ScaleFields scale=move || map.read().scale on_change=move |scale| edit(session, MapEdit::Scale(scale)) />
        <div class="row">
            <NumberField label="Columns" value=columns on_change=move |columns| resize(columns, rows.get()) />
            <NumberField label="Rows" value=rows on_change=move |rows| resize(columns.get(), rows) />
            <NumberField label="First column" value=column on_change=move |column| renumber([column, row.get()]) />
            <NumberField label="First row" value=row on_change=move |row| renumber([column.get(), row]) />
        </div>
        <Checkbox
            label="Numbers give the row first"
            checked=move || map.read().row_first
            on_change=move |row_first| edit(session, MapEdit::RowFirst(row_first))
        />
    }
}
