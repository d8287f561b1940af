//! A character's gifts: the spells, features and items that they use every day.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::{Gift, GiftKind, Order};
use rutter::view::gifts::{self, GiftCard, GiftEffect};
use rutter::world::content::{ActivityId, RegionTypeId};

use super::Form;
use crate::components::{Button, Checkbox, Icon, NumberField, Scope, Select, TextField, follow_id, or_none};

#[component]
pub(super) fn Gifts(form: Form) -> impl IntoView {
    let Form { session, who, .. } = form;
    let cards = session.view(move |sheet| GiftCard::all(sheet, who));
    let add = form.set(|traveller, gifts: Option<Vec<Gift>>| traveller.gifts.extend(gifts.into_iter().flatten()));
    view! {
        <h3>"Gifts"</h3>
        <For each=move || cards.get() key=|card| card.places.start let:card>
            <Scope><Card form card=follow_id(cards, card, |card| card.places.start) /></Scope>
        </For>
        <div class="row">
            <Select<Option<Vec<Gift>>>
                label="Add a gift"
                options=or_none("Choose…", gifts::on_offer(&session.now().state.setup))
                value=None
                on_change=add
            />
            <p class="hint">"A spell, feature or item that they use every day."</p>
        </div>
    }
}

#[component]
fn Card(form: Form, card: Memo<GiftCard>) -> impl IntoView {
    let Form { session, who, .. } = form;
    let change = move |change: &dyn Fn(&mut Gift)| {
        let places = card.get_untracked().places;
        form.edit(|traveller| traveller.gifts.get_mut(places).into_iter().flatten().for_each(change));
    };
    let land = move |(land, name): (RegionTypeId, String)| {
        let (spoken, remove) =
            (format!("No longer in {name}"), move || change(&|it| it.lands.retain(|own| *own != land)));
        view! { <Button label=name spoken icon=Icon::Close on_press=remove /> }
    };
    let lands_on_offer = move || {
        let GiftCard { lands, other_lands, .. } = card.get();
        or_none(if lands.is_empty() { "Anywhere" } else { "Add another…" }, other_lands)
    };
    let remove = move || {
        let places = card.get_untracked().places;
        form.edit(|traveller| drop(traveller.gifts.drain(places)));
    };
    let effects = Memo::new(move |_| card.read().effects.clone());
    view! {
        <div class="line gift" role="group" aria-label=move || card.get().title>
            <div class="row">
                <TextField
                    label="Gift"
                    value=move || card.get().title
                    on_change=move |name: String| change(&|gift| gift.name = name.trim().into())
                />
                <Checkbox
                    label="Off today"
                    checked=move || card.read().is_off
                    on_change=move |is_off| session.enter(Order::GiftOff(who, card.get_untracked().title, is_off))
                />
            </div>
            <For each=move || effects.get() key=|effect| (effect.place, effect.kind) let:effect>
                <Scope><Effect form effect=follow_id(effects, effect, |effect| effect.place) /></Scope>
            </For>
            <div class="row">
                <Select<Option<RegionTypeId>>
                    label="Works only in"
                    options=lands_on_offer
                    value=None
                    on_change={move |land: Option<RegionTypeId>| change(&|gift| gift.lands.extend(land))}
                />
                {move || card.get().lands.into_iter().map(land).collect_view()}
                <span class="grow" />
                <Button label="Remove" spoken=move || format!("Remove {}", card.read().title) on_press=remove />
            </div>
        </div>
    }
}

#[component]
fn Effect(form: Form, effect: Memo<GiftEffect>) -> impl IntoView {
    let GiftEffect { place, kind, about, .. } = effect.get_untracked();
    let change = move |change: &dyn Fn(&mut Gift)| {
        form.edit(|traveller| traveller.gifts.get_mut(place).into_iter().for_each(change));
    };
    view! {
        <div class="row">
            <Show when=move || kind.is_for_the_meal()>
                <NumberField
                    label=kind.name()
                    value=Signal::derive(move || effect.read().creatures)
                    on_change=move |creatures: u16| change(&|gift| gift.creatures = Some(creatures))
                />
            </Show>
            <Show when=move || kind == GiftKind::Advantage>
                <Select<Option<ActivityId>>
                    label="Advantage on"
                    options=move || effect.get().jobs
                    value=Signal::derive(move || effect.read().job)
                    on_change={move |job: Option<ActivityId>| change(&|gift| gift.activity = job)}
                />
            </Show>
            <p class="hint grow">{about}</p>
        </div>
    }
}
