//! One region: what it is, and what the party has done there.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::{Act, Edit, Stat, StatTag};
use rutter::view::region::{self, RegionView};
use rutter::world::content::Trait;
use rutter::world::{Altitude, Region, RegionId, Weather};

use crate::components::{
    Button, Checkbox, Icon, IfRules, Modal, NotesField, NumberField, OptionalField, RulesLink, Select, TextField,
    follow, named, use_dialog,
};
use crate::state::{Session, Since, use_session};

/// Adds a region, for the caller to open in a [`RegionEditor`].
pub fn add_region(session: Session) -> Option<RegionId> {
    let id = RegionId(session.now().state.setup.regions.len() as u16);
    let region = session.profile().new_region(format!("Region {}", id.0 + 1), Region::default().kind);
    session.tap_since(Since::Now, vec![Edit::Region(id, region).into()]).then_some(id)
}

#[component]
pub fn RegionSelect(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<RegionId>,
    #[prop(into)] on_change: Callback<RegionId>,
) -> impl IntoView {
    let regions = use_session().regions;
    let options = move || regions.read().iter().map(|(id, region)| (*id, region.name.clone())).collect::<Vec<_>>();
    view! { <Select label options value on_change /> }
}

/// The region that is being edited. Each change is a tap of its own.
#[derive(Clone, Copy)]
struct Form {
    session: Session,
    id: RegionId,
    view: Memo<RegionView>,
}

impl Form {
    fn get<T: Send + Sync + 'static>(self, read: impl Fn(&Region) -> T + Send + Sync + 'static) -> Signal<T> {
        Signal::derive(move || read(&self.view.read().region))
    }

    fn set<T: 'static>(self, write: impl Fn(&mut Region, T) + Send + Sync + 'static) -> Callback<T> {
        Callback::new(move |value| {
            let mut region = self.view.get_untracked().region;
            write(&mut region, value);
            self.session.enter(Edit::Region(self.id, region));
        })
    }

    fn has(self, region_trait: Trait) -> bool {
        self.view.read().traits.contains(&region_trait)
    }
}

/// A dialog, for a `DialogHost`.
#[component]
pub fn RegionEditor(id: RegionId) -> impl IntoView {
    let (session, dialog) = (use_session(), use_dialog());
    let find = move || RegionView::of(&session.sheet.read().state, id);
    let first = untrack(find)?;
    let title = first.title.clone();
    let form = Form { session, id, view: follow(first, find) };
    let ban = move |weather: Weather| {
        view! {
            <Checkbox
                label=weather.name()
                checked=form.get(move |region| region.banned_weather.has(weather))
                on_change=form.set(move |region, banned| region.banned_weather.set(weather, banned))
            />
        }
    };
    let delete = move || {
        if let Some(edit) = session.app.report(session.now().state.setup.delete_region(id)) {
            dialog.conclude(vec![edit.into()]);
        }
    };
    Some(view! {
        <Modal title>
            <div class="row">
                <TextField
                    label="Name"
                    value=form.get(|region| region.name.clone())
                    on_change=form.set(|region, name| region.name = name)
                />
                <Select
                    label=if session.profile().has(Mechanic::RegionTypes) { "Type" } else { "Looks like" }
                    options=move || form.view.get().types
                    value=form.get(|region| region.kind)
                    on_change=form.set(|region, kind| region.kind = kind)
                />
            </div>
            <IfRules have=Mechanic::RegionTypes>
                <TierAndTraits form />
            </IfRules>
            <IfRules have=Mechanic::Tiers>
                <h3>"For this region, the party has"</h3>
                <Marks form tag=StatTag::Holding />
                <h3>"Happens once in a region, and has happened here"</h3>
                <Marks form tag=StatTag::OnceOnly />
            </IfRules>
            <IfRules have=Mechanic::NavigatorsMap>
                <div class="row">
                    <Checkbox
                        label="The navigator's map covers it"
                        checked=form.get(|region| !region.unmapped)
                        on_change=form.set(|region, mapped: bool| region.unmapped = !mapped)
                    />
                </div>
            </IfRules>
            <Show when=move || session.setup.read().map.is_some()>
                <div class="row">
                    <OptionalField
                        label=format!("{} to search a hex", session.profile().wording.target)
                        blank="usual"
                        value=form.get(|region| region.search_dc)
                        on_change=form.set(|region, dc| region.search_dc = dc)
                    />
                </div>
            </Show>
            <Show when=move || session.setup.read().keeps_watches()>
                <div class="row">
                    <OptionalField
                        label="Night encounter from"
                        blank=Region::USUAL_NIGHT_ENCOUNTER_FROM.to_string()
                        value=form.get(|region| region.night_encounter_from)
                        on_change=form.set(|region, from| region.night_encounter_from = from)
                    />
                    <p class="hint">"A secret d20 brings one if it shows this or more. 21 is never."</p>
                </div>
            </Show>
            <h3>"Weather that never comes here"</h3>
            <div class="row">{region::bannable_weather(session.profile()).map(ban).collect_view()}</div>
            <NotesField
                label="Your own words to read aloud here, one passage to a line"
                value=form.get(|region| region.read_aloud.clone())
                on_change=form.set(|region, words| region.read_aloud = words)
            />
            <div class="row">
                <Button label="Delete this region" icon=Icon::Close on_press=delete />
            </div>
        </Modal>
    })
}

#[component]
fn TierAndTraits(form: Form) -> impl IntoView {
    let session = form.session;
    let references = Memo::new(move |_| form.view.read().references.clone());
    let links = move || {
        references
            .get()
            .into_iter()
            .map(|page| view! { <RulesLink topic=page.topic label=page.title /> })
            .collect_view()
    };
    view! {
        <div class="row">
            <IfRules have=Mechanic::Tiers>
                <Select
                    label="Tier"
                    options={region::TIERS.map(|tier| (tier, tier.to_string())).collect::<Vec<_>>()}
                    value=form.get(|region| region.tier)
                    on_change=form.set(|region, tier| region.tier = tier)
                />
                <Checkbox
                    label="Hostile territory"
                    checked=form.get(|region| region.hostile)
                    on_change=form.set(|region, hostile| region.hostile = hostile)
                />
            </IfRules>
            <IfRules have=Mechanic::Going>
                <OptionalField
                    label="Day encounter from"
                    blank="usual"
                    value=form.get(|region| region.encounter_from)
                    on_change=form.set(|region, from| region.encounter_from = from)
                />
            </IfRules>
            <Checkbox
                label="Warm in winter"
                checked=form.get(|region| region.warm)
                on_change=form.set(|region, warm| region.warm = warm)
            />
            <Show when=move || form.has(Trait::LocalReligion)>
                <Checkbox
                    label="The party shares the local religion"
                    checked=form.get(|region| !region.foreign_religion)
                    on_change=form.set(|region, shares: bool| region.foreign_religion = !shares)
                />
            </Show>
            <Show when=move || form.has(Trait::HighAltitude)>
                <Select
                    label="Altitude"
                    options=named(Altitude::ALL)
                    value=form.get(|region| region.altitude)
                    on_change=form.set(|region, altitude| region.altitude = altitude)
                />
            </Show>
            <Show when=move || form.has(Trait::Passengers)>
                <NumberField
                    label="Passengers"
                    value=Signal::derive(move || session.setup.read().conditions.passengers)
                    on_change=move |aboard| session.edit_conditions(|conditions| conditions.passengers = aboard)
                />
            </Show>
        </div>
        <IfRules have=Mechanic::Tiers>
            <p class="hint">{region::WHAT_A_TIER_IS}</p>
        </IfRules>
        <IfRules have=Mechanic::Going>
            <p class="hint">"A secret d20 at dawn brings an encounter if it shows that number or more. 21 is never."</p>
        </IfRules>
        <p>{move || form.view.get().difficulty}</p>
        <div class="row">
            {links}
        </div>
    }
}

/// A checkbox for each of some things that are true of the party in this region, or not.
#[component]
fn Marks(form: Form, tag: StatTag) -> impl IntoView {
    let session = form.session;
    let mark = move |stat: Stat| {
        let tally = stat.at(form.id);
        view! {
            <Checkbox
                label=stat.name()
                checked=session.view(move |sheet| sheet.state.stat(tally) > 0)
                on_change=move |held: bool| session.act(Act::set(tally, held.into()))
            />
        }
    };
    view! { <div class="row">{session.profile().stats_tagged(tag).into_iter().map(mark).collect_view()}</div> }
}
