//! Where a table is rolled for encounters.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::view::tables::{TableView, WHICH_TABLE_WINS, areas, displaced, giving, giving_everywhere};
use rutter::world::gm_tables::{Area, DayPart};

use crate::components::{Button, Card, Each, Icon, Segmented, Select, Variant, named, or_none};
use crate::state::use_session;

#[component]
pub fn Uses(shown: Memo<TableView>) -> impl IntoView {
    let session = use_session();
    let id = shown.read_untracked().table.id;
    let (area, when) = (RwSignal::new(None::<Area>), RwSignal::new(None::<DayPart>));
    let areas = Memo::new(move |_| or_none("Choose…", areas(&session.setup.read(), &session.regions.read())));
    let give = move || {
        if area.get().is_some_and(|area| session.tap(giving(area, when.get(), Some(id)))) {
            area.set(None);
        }
    };
    let give_everywhere = move || _ = session.tap(giving_everywhere(&session.regions.get(), when.get(), id));
    view! {
        <Card title="Where it is used">
            <Each of=move || shown.read().uses.clone() let:given>
                <div class="row given">
                    <span class="grow">{move || given.get().2}</span>
                    <Button
                        variant=Variant::Square
                        icon=Icon::Close
                        spoken=move || format!("Take it from {}", given.read().2)
                        on_press=move || _ = session.tap(giving(given.get().0, Some(given.get().1), None))
                    />
                </div>
            </Each>
            <div class="row">
                <Select label="Give it to" options=areas value=area on_change=move |picked| area.set(picked) />
                <Segmented
                    label="When"
                    options=or_none("Both", named(DayPart::ALL))
                    value=when
                    on_change=move |picked| when.set(picked)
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
