//! What a new journey starts from: a list of legs, a blank map, or a file of the GM's.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::import::reuse::Source;
use rutter::journey::Heading;
use rutter::journey::profile::Mechanic;
use rutter::view::new_journey::{self, Draft, DraftLeg, PARTS, Start};
use rutter::view::region::{TIERS, WHAT_A_TIER_IS};
use rutter::view::{map_draft, picture};
use rutter::words::Measure;
use rutter::world::content::RegionTypeId;

use crate::components::{
    Button, Card, Checkbox, Icon, MeasuredField, Scope, Segmented, Select, TextField, Variant, follow, follow_place,
    named,
};
use crate::editors::{BroughtMap, MapFiles};

type RegionTypes = Memo<Vec<(RegionTypeId, String)>>;

#[component]
pub fn WhereTo(draft: RwSignal<Draft>, source: RwSignal<Option<Source>>, brought: BroughtMap) -> impl IntoView {
    let ruleset = Memo::new(move |_| draft.read().ruleset);
    let types = Memo::new(move |_| new_journey::region_types(ruleset.get(), source.read().as_ref()));
    Effect::new(move || {
        let types = types.get();
        draft.update(|draft| draft.keep_to(&types));
    });
    let start = Memo::new(move |_| draft.read().start_with(source.read().as_ref()));
    let has_a_map = move || source.read().as_ref().is_some_and(|source| source.parts.map);
    let about = move || match has_a_map() {
        true => "The other journey's map comes too. The party follows these legs until you put it on the Map tab.",
        false => start.get().about(),
    };
    let fields = move || match start.get() {
        Start::Legs => view! { <Scope><Legs draft types /></Scope> }.into_any(),
        Start::BlankMap => view! { <Scope><FirstRegion draft types /></Scope> }.into_any(),
        Start::File => view! {
            <Scope>
                <MapFiles brought />
                <p role="status">{move || brought.picture.read().as_ref().map(picture::found).unwrap_or_default()}</p>
                <p role="status">{move || brought.read.read().as_ref().map(map_draft::size).unwrap_or_default()}</p>
            </Scope>
        }
        .into_any(),
    };
    let has_tiers = move || start.get() != Start::File && ruleset.get().profile().has(Mechanic::Tiers);
    view! {
        <Card title="Where to">
            <Show when=move || !has_a_map()>
                <Segmented
                    label="Start from"
                    options=named(Start::ALL)
                    value=start
                    on_change=move |start| draft.write().start = start
                />
            </Show>
            <p class="hint">{about}" "{move || if has_tiers() { WHAT_A_TIER_IS } else { "" }}</p>
            {fields}
        </Card>
    }
}

fn edit(draft: RwSignal<Draft>, index: usize, change: &dyn Fn(&mut DraftLeg)) {
    draft.write().legs.get_mut(index).into_iter().for_each(change);
}

#[component]
fn FirstRegion(draft: RwSignal<Draft>, types: RegionTypes) -> impl IntoView {
    view! {
        <div class="row">
            <TextField
                label="First region"
                value=move || draft.read().legs.first().map(|leg| leg.region.clone()).unwrap_or_default()
                on_change=move |name: String| edit(draft, 0, &|leg| leg.region = name.trim().into())
            />
            <Ground draft types index=0 />
        </div>
    }
}

/// What the region of one leg is like.
#[component]
fn Ground(draft: RwSignal<Draft>, types: RegionTypes, index: usize) -> impl IntoView {
    let has = move |mechanic| draft.read().ruleset.profile().has(mechanic);
    let leg = follow(draft.read_untracked().legs.get(index)?.clone(), move || draft.read().legs.get(index).cloned());
    Some(view! {
        <Select
            label=move || if has(Mechanic::RegionTypes) { "Type" } else { "Looks like" }.to_owned()
            options=types
            value=move || leg.get().terrain
            on_change=move |terrain| edit(draft, index, &|leg| leg.set_terrain(terrain))
        />
        <Show when=move || has(Mechanic::Tiers)>
            <Select
                label="Tier"
                options={TIERS.map(|tier| (tier, tier.to_string())).collect::<Vec<_>>()}
                value=move || leg.get().tier
                on_change=move |tier| edit(draft, index, &|leg| leg.tier = tier)
            />
        </Show>
    })
}

#[component]
fn Legs(draft: RwSignal<Draft>, types: RegionTypes) -> impl IntoView {
    let legs = Memo::new(move |_| draft.read().legs.clone());
    view! {
        <div class="row">
            <TextField
                label="Going to"
                value=move || draft.read().destination.clone()
                on_change=move |name| draft.write().destination = name
            />
        </div>
        <For each=move || 0..legs.read().len() key=|index| *index let:index>
            <Scope><LegFields draft types index leg=follow_place(legs, index) /></Scope>
        </For>
        <div class="row">
            <Button label="Add a leg" icon=Icon::Plus on_press=move || draft.write().add_leg() />
        </div>
    }
}

#[component]
fn LegFields(draft: RwSignal<Draft>, types: RegionTypes, index: usize, leg: Memo<DraftLeg>) -> impl IntoView {
    let edit = move |change: &dyn Fn(&mut DraftLeg)| edit(draft, index, change);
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
                <Ground draft types index />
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
                label="Difficult ground"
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
