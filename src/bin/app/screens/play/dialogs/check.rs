//! One check explained, with the GM's ways to overrule it.

use leptos::prelude::*;
use rutter::check::Edge;
use rutter::id::Id;
use rutter::journey::{Answer, Key, Overrule};
use rutter::view::check::{CheckView, ReasonView};

use crate::components::{Checkbox, Each, Modal, NumberField, RulesLink, Select, TextTable, WhenSome, named, or_none};
use crate::state::{Tab, use_session};

#[component]
pub fn CheckDialog(key: Key) -> impl IntoView {
    let check = use_session().view(move |sheet| CheckView::of(sheet, key));
    let title = check.get_untracked()?.title;
    Some(view! {
        <Modal title>
            <WhenSome value=check let:check>
                <Explanation check />
                <Overruling key check />
            </WhenSome>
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
        <Each of=move || check.get().results let:line>
            <p>{line}</p>
        </Each>
        <div class="reasons">
            <Each of=move || check.get().reasons let:reason>
                <Reason reason />
            </Each>
        </div>
        <Show when=move || check.read().is_graded()>
            <TextTable rows=move || check.get().odds />
        </Show>
        {reference.map(|page| view! { <RulesLink topic=page.topic label=page.title /> })}
    }
}

#[component]
fn Reason(reason: Memo<ReasonView>) -> impl IntoView {
    let session = use_session();
    view! {
        <a class="reason" href=move || session.href(Tab::Rules, reason.read().topic)>
            <span>{move || reason.read().name}</span>
            {move || reason.read().mark.map(|mark| view! { <span class="mark">{mark}</span> })}
            <span class="grow" />
            <span class=move || if reason.read().is_cancelled { "cancelled" } else { "total" }>
                {move || reason.get().effect}
            </span>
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
