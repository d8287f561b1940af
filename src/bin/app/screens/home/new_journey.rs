//! Setting up a journey. Names are all that it needs; the rest can be filled in during play.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::import::reuse::Source;
use rutter::journey::profile::Mechanic;
use rutter::journey::{Heading, Ruleset, Season};
use rutter::json;
use rutter::save::Store;
use rutter::units::Unit;
use rutter::view::new_journey::{self, Draft, DraftLeg, PARTS};
use rutter::view::region::TIERS;
use rutter::words::Measure;
use rutter::world::content::RegionTypeId;

use super::reuse::Reuse;
use crate::browser::{self, LocalStore};
use crate::components::{
    Button, Card, Checkbox, Each, Icon, MeasuredField, NumberField, Select, TextArea, TextField, Variant, named,
};
use crate::editors::{ActorImport, Actors};
use crate::state::{Address, use_app};

/// Holds what has been typed, until the GM sets out or cancels.
const DRAFT_KEY: &str = "rutter-draft";

type RegionTypes = Memo<Vec<(RegionTypeId, String)>>;

#[component]
pub fn NewJourney() -> impl IntoView {
    let app = use_app();
    let kept = LocalStore::open().get(DRAFT_KEY).and_then(|text| json::read::<(Draft, String)>(&text).ok());
    let (draft, names) = kept.unwrap_or_default();
    let (draft, names) = (RwSignal::new(draft), RwSignal::new(names));
    // At once, as the last change may come while the screen is closing. With no room, the form still works.
    ImmediateEffect::new_scoped(move || {
        _ = LocalStore::open().set(DRAFT_KEY, &json::compact(&(draft.get(), names.get())))
    });
    let discard = || LocalStore::open().remove(DRAFT_KEY);

    let (source, actors) = (RwSignal::new(None::<Source>), Actors::new(None));
    let ruleset = Memo::new(move |_| draft.read().ruleset);
    let types = Memo::new(move |_| new_journey::region_types(ruleset.get(), source.read().as_ref()));
    Effect::new(move || {
        let types = types.get();
        draft.update(|draft| draft.keep_to(&types));
    });
    let set_out = move || {
        let actors = actors.arrivals.get().into_iter().map(|arrival| arrival.actor).collect();
        let journey = draft.get().into_journey(&names.get(), source.get().as_ref(), actors, browser::random_seed());
        if let Some(journey) = app.report(journey) {
            discard();
            app.begin(journey);
        }
    };
    view! {
        <h1>"New journey"</h1>
        <Card title="Who is going">
            <TextArea
                label="Characters, one name to a line"
                placeholder="Type the names here"
                value=names
                on_input=move |typed| names.set(typed)
            />
            <p class="hint">"Names are enough. Bonuses, animals and carts can be added on any day."</p>
            <ActorImport actors />
        </Card>
        <Reuse source />
        <WhereTo draft types />
        <div class="row">
            <Button variant=Variant::Primary label="Set out" icon=Icon::Flag on_press=set_out />
            <a class="button" href=Address::Home.href() on:click=move |_| discard()>"Cancel"</a>
        </div>
    }
}

#[component]
fn WhereTo(draft: RwSignal<Draft>, types: RegionTypes) -> impl IntoView {
    let profile = move || draft.read().ruleset.profile();
    let legs = Memo::new(move |_| draft.get().legs.into_iter().enumerate().collect::<Vec<_>>());
    view! {
        <Card title="Where to">
            <div class="row">
                <TextField
                    label="Journey's name"
                    value=move || draft.read().name.clone()
                    on_change=move |name| draft.write().name = name
                />
                <Select
                    label="Rules"
                    options=named(Ruleset::ALL)
                    value=move || draft.read().ruleset
                    on_change=move |ruleset| draft.write().set_ruleset(ruleset)
                />
                <Show when=move || profile().has(Mechanic::Seasons)>
                    <Select
                        label="Season"
                        options=named(Season::ALL)
                        value=move || draft.read().season
                        on_change=move |season| draft.write().season = season
                    />
                </Show>
                <Select
                    label="Measured in"
                    options=named(Unit::ALL)
                    value=move || draft.read().unit
                    on_change=move |unit| draft.write().unit = unit
                />
                <NumberField
                    label=move || profile().wording.stores.to_owned()
                    value=Signal::derive(move || draft.read().stores)
                    on_change=move |stores| draft.write().stores = stores
                />
            </div>
            <Each of=legs let:leg>
                <LegFields draft types index=leg.get_untracked().0 leg=move || leg.get().1 />
            </Each>
            <div class="row">
                <Button label="Add a leg" icon=Icon::Plus on_press=move || draft.write().add_leg() />
            </div>
        </Card>
    }
}

#[component]
fn LegFields(
    draft: RwSignal<Draft>,
    types: RegionTypes,
    index: usize,
    #[prop(into)] leg: Signal<DraftLeg>,
) -> impl IntoView {
    let edit = move |change: &dyn Fn(&mut DraftLeg)| draft.write().legs.get_mut(index).into_iter().for_each(change);
    let has = move |mechanic| draft.read().ruleset.profile().has(mechanic);
    let earlier_visit = Memo::new(move |_| draft.read().earlier_visit(index));
    let revisit = move || earlier_visit.get().map(|earlier| format!("The same region as leg {}", earlier + 1));
    let has_others = move || draft.read().legs.len() > 1;
    view! {
        <div class="row leg">
            <TextField
                label=format!("Leg {}: region", index + 1)
                value=move || leg.get().region
                on_change=move |name: String| edit(&|leg| leg.region = name.trim().into())
            />
            <Show
                when=move || earlier_visit.get().is_none()
                fallback=move || view! { <span class="hint revisit">{revisit}</span> }
            >
                <Select
                    label=move || if has(Mechanic::RegionTypes) { "Type" } else { "Looks like" }.to_owned()
                    options=types
                    value=move || leg.get().terrain
                    on_change=move |terrain| edit(&|leg| leg.set_terrain(terrain))
                />
                <Show when=move || has(Mechanic::Tiers)>
                    <Select
                        label="Tier"
                        options={TIERS.map(|tier| (tier, tier.to_string())).collect::<Vec<_>>()}
                        value=move || leg.get().tier
                        on_change=move |tier| edit(&|leg| leg.tier = tier)
                    />
                </Show>
            </Show>
            <MeasuredField
                label=move || format!("Length, {}", draft.read().unit.name())
                measure=Measure::any(PARTS)
                value=move || Some(leg.get().length)
                on_change={move |length: Option<i64>| edit(&|leg| leg.length = length.unwrap_or(0))}
            />
            <Show when=move || has(Mechanic::Roads)>
                <Checkbox
                    label="Road"
                    checked=move || leg.get().road
                    on_change=move |road| edit(&|leg| leg.road = road)
                />
            </Show>
            <Show when=move || has(Mechanic::GettingLost)>
                <Select
                    label="Heading"
                    options=named(Heading::ALL)
                    value=move || leg.get().heading
                    on_change=move |heading| edit(&|leg| leg.heading = heading)
                />
            </Show>
            <Checkbox
                label="Difficult"
                checked=move || leg.get().difficult
                on_change=move |difficult| edit(&|leg| leg.difficult = difficult)
            />
            <Show when=has_others>
                <div class="leg-tools">
                    <Button
                        variant=Variant::Square
                        icon=Icon::Close
                        spoken=format!("Remove leg {}", index + 1)
                        on_press=move || _ = draft.write().legs.remove(index)
                    />
                </div>
            </Show>
        </div>
    }
}
