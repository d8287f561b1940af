//! One check explained, with the GM's ways to overrule it.

use leptos::prelude::*;
use rutter::check::Edge;
use rutter::id::Id;
use rutter::journey::{Answer, Key, Overrule};
use rutter::view::check::{CheckView, ReasonView};

use crate::components::{
    Checkbox, Modal, NumberField, RulesLink, Scope, Select, TextTable, follow_some, named, or_none,
};
use crate::state::{Tab, use_session};

#[component]
pub fn CheckDialog(key: Key) -> impl IntoView {
    let check = use_session().view(move |sheet| CheckView::of(sheet, key));
    let title = check.get_untracked()?.title;
    Some(view! {
        <Modal title>
            <ShowLet some=follow_some(check) let:check>
                <Scope>
                    <Explanation check />
                    <Overruling key check />
                </Scope>
            </ShowLet>
            <Show when=move || check.read().is_none()>
                <p class="hint">"This check is no longer part of the day."</p>
            </Show>
        </Modal>
    })
}

#[component]
fn Explanation(check: Memo<CheckView>) -> impl IntoView {
    let reference = check.get_untracked().reference;
    view! {
        <p class="name">{move || check.get().in_brief}</p>
        {move || check.get().results.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
        <div class="reasons">
            {move || check.get().reasons.into_iter().map(|reason| view! { <Reason reason /> }).collect_view()}
        </div>
        <Show when=move || check.read().is_graded()>
            <TextTable rows=move || check.get().odds />
        </Show>
        {reference.map(|page| view! { <RulesLink topic=page.topic label=page.title /> })}
    }
}

#[component]
fn Reason(reason: ReasonView) -> impl IntoView {
    let ReasonView { name, topic, mark, effect, is_cancelled } = reason;
    view! {
        <a class="reason" href=use_session().href(Tab::Rules, topic)>
            <span>{name}</span>
            {mark.map(|mark| view! { <span class="mark">{mark}</span> })}
            <span class="grow" />
            <span class=if is_cancelled { "cancelled" } else { "total" }>{effect}</span>
        </a>
    }
}

#[component]
fn Overruling(key: Key, check: Memo<CheckView>) -> impl IntoView {
    let session = use_session();
    let current = move || check.read().overrule;
    let set = move |overrule| session.answer(key, Answer::Overrule(overrule));
    view! {
        <h3>"Overrule"</h3>
        <div class="row">
            <Show when=move || check.read().is_graded()>
                <Select
                    label="Grade"
                    options=move || or_none("As rolled", named(&check.read().grades))
                    value=Signal::derive(move || current().grade)
                    on_change=move |grade| set(Overrule { grade, ..current() })
                />
            </Show>
            <Select
                label="Roll"
                options=or_none("As the rules say", named(Edge::ALL))
                value=Signal::derive(move || current().edge)
                on_change=move |edge| set(Overrule { edge, ..current() })
            />
            <NumberField
                label="Extra bonus"
                value=Signal::derive(move || current().bonus)
                on_change=move |bonus| set(Overrule { bonus, ..current() })
            />
            <Show when=move || check.read().is_graded()>
                <NumberField
                    label=move || format!("Extra {}", check.read().target_name)
                    value=Signal::derive(move || current().dc)
                    on_change=move |dc| set(Overrule { dc, ..current() })
                />
            </Show>
            <Show when=move || check.read().weather_can_hinder>
                <Checkbox
                    label="Inclement weather"
                    checked=move || current().inclement
                    on_change=move |inclement| set(Overrule { inclement, ..current() })
                />
            </Show>
        </div>
    }
}
