//! The fields of a region type.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::rules::Rulebook;
use rutter::rules::house::Piece;
use rutter::view::house_rules::{distance_options, encounter_frequencies};
use rutter::world::content::{ContentId, Going, RegionType, Stance, TableId, TopPace, Trait};

use super::form::{Form, LabelFields, use_form};
use super::table::TableEditor;
use crate::components::{Card, Checkbox, NumberField, RulesLink, Scope, Select, follow, follow_some, named};

fn edit(form: Form, change: impl FnOnce(&mut RegionType)) {
    form.edit(|draft| {
        if let Piece::RegionType(kind) = &mut draft.piece {
            change(kind);
        }
    });
}

#[component]
pub fn RegionTypeFields(first: RegionType) -> impl IntoView {
    let form = use_form();
    let is_custom = matches!(first.id, ContentId::Custom(_));
    let kind = follow(first, move || match &form.draft.read().piece {
        Piece::RegionType(kind) => Some(kind.clone()),
        _ => None,
    });
    let going = Memo::new(move |_| kind.read().going.filter(|_| form.session.profile().has(Mechanic::Going)));
    view! {
        <div class="card">
            <LabelFields name=move || kind.read().name.clone() about=move || kind.read().about.clone() />
            <div class="row">
                <Show when=move || is_custom>
                    <Select
                        label="Looks like"
                        options=named(form.session.profile().terrains)
                        value=move || kind.read().look().nearest_in(form.session.profile().terrains)
                        on_change=move |look| edit(form, |kind| kind.looks_like = Some(look))
                    />
                </Show>
                <Select
                    label="Encounters"
                    options=encounter_frequencies()
                    value=move || kind.read().encounter_from
                    on_change=move |from| edit(form, |kind| kind.encounter_from = from)
                />
            </div>
        </div>
        <ShowLet some=follow_some(going) let:going>
            <Scope><GoingFields going /></Scope>
        </ShowLet>
        <Stances kind />
        <Traits kind />
        <div class="cards wide">
            <TableEditor id=TableId::RegionWeather />
            <TableEditor id=TableId::EncounterKinds />
        </div>
        <TableEditor id=TableId::Prompts />
    }
}

#[component]
fn GoingFields(going: Memo<Going>) -> impl IntoView {
    let form = use_form();
    let change = move |going: Going| edit(form, |kind| kind.going = Some(going));
    let dc = move |label: &'static str, field: fn(&mut Going) -> &mut u8| {
        let set = move |dc: u8| {
            let mut changed = going.get_untracked();
            *field(&mut changed) = dc;
            change(changed);
        };
        view! { <NumberField label value=Signal::derive(move || *field(&mut going.get())) on_change=set /> }
    };
    view! {
        <Card title="Travelling here">
            <div class="row">
                <Select
                    label="Maximum pace"
                    options=named(TopPace::ALL)
                    value=move || going.read().top_pace
                    on_change=move |top_pace| change(Going { top_pace, ..going.get_untracked() })
                />
                <Select
                    label="Encounters begin at, in tens of feet"
                    options=move || distance_options(going.read().encounter_distance)
                    value=move || going.read().encounter_distance
                    on_change=move |encounter_distance| change(Going { encounter_distance, ..going.get_untracked() })
                />
                {dc("Foraging DC", |going| &mut going.foraging_dc)}
                {dc("Navigation DC", |going| &mut going.navigation_dc)}
                {dc("Search DC", |going| &mut going.search_dc)}
            </div>
        </Card>
    }
}

#[component]
fn Stances(kind: Memo<RegionType>) -> impl IntoView {
    let form = use_form();
    let activities = Memo::new(move |_| {
        let setup = form.session.setup.get();
        Rulebook::of(&setup).activities().map(|rules| (rules.id, rules.name.clone())).collect::<Vec<_>>()
    });
    view! {
        <Card title="Activities here">
            <div class="pickers">
                <For each=move || activities.get() key=|activity| activity.clone() let:activity>
                    <Scope>
                        <Select
                            label=activity.1
                            options=named(Stance::ALL)
                            value=move || kind.read().stance(activity.0)
                            on_change=move |stance| edit(form, |kind| kind.set_stance(activity.0, stance))
                        />
                    </Scope>
                </For>
            </div>
        </Card>
    }
}

#[component]
fn Traits(kind: Memo<RegionType>) -> impl IntoView {
    let form = use_form();
    let tick = move |&each: &Trait| {
        view! {
            <Checkbox
                label=each.name()
                checked=move || kind.read().has(each)
                on_change=move |has| edit(form, |kind| kind.traits.set(each, has))
            />
        }
    };
    view! {
        <Card title="Traits">
            <div class="pickers">{form.session.profile().traits.iter().map(tick).collect_view()}</div>
            <div class="row">
                <RulesLink topic="" label="What each trait does" />
            </div>
        </Card>
    }
}
