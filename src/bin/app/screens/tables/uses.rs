//! Where a table is rolled for encounters.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::view::tables::{TableView, WHICH_TABLE_WINS, areas, displaced, giving, giving_everywhere};
use rutter::world::gm_tables::{Area, DayPart};

use crate::components::{Button, Card, Icon, Segmented, Select, Variant, named, or_none};
use crate::state::use_session;

#[component]
pub fn Uses(shown: Memo<TableView>) -> impl IntoView {
    let session = use_session();
    let id = shown.read_untracked().table.id;
    let (area, picked_part) = (RwSignal::new(None::<Area>), RwSignal::new(None::<Option<DayPart>>));
    let when = Memo::new(move |_| picked_part.get().unwrap_or(shown.read().usual_part));
    let areas = Memo::new(move |_| or_none("Choose…", areas(&session.setup.read(), &session.regions.read())));
    let give = move || {
        if let Some(picked) = area.get() {
            session.tap_then(giving(picked, when.get(), Some(id)), move || area.set(None));
        }
    };
    let give_everywhere = move || session.tap(giving_everywhere(&session.regions.get(), when.get(), id));
    let uses = Memo::new(move |_| shown.read().uses.clone());
    let given = move |(area, part, words): (Area, DayPart, String)| {
        let spoken = format!("Take it from {words}");
        let take = move || session.tap(giving(area, Some(part), None));
        view! {
            <div class="row given">
                <span class="grow">{words}</span>
                <Button variant=Variant::Square icon=Icon::Close spoken on_press=take />
            </div>
        }
    };
    view! {
        <Card title="Where it is used">
            {move || uses.get().into_iter().map(given).collect_view()}
            <div class="row">
                <Select label="Give it to" options=areas value=area on_change=move |picked| area.set(picked) />
                <Segmented
                    label="When"
                    options=or_none("Both", named(DayPart::ALL))
                    value=when
                    on_change=move |picked| picked_part.set(Some(picked))
                />
                <Button variant=Variant::Primary label="Give" disabled=move || area.read().is_none() on_press=give />
                <Button label="Give to every region type in use" on_press=give_everywhere />
            </div>
            <p class="hint">
                {WHICH_TABLE_WINS}" "
                <strong>{move || displaced(&session.setup.read().tables, area.get()?, when.get(), id)}</strong>
            </p>
        </Card>
    }
}
