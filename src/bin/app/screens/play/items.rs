//! The questions and results of a part of the day.

use std::mem::discriminant;

use leptos::prelude::*;
use rutter::check::Grade;
use rutter::id::Id;
use rutter::journey::{Answer, Key};
use rutter::view::play::{ChoiceView, Cursor, DieView, ItemView, NumberView, OutcomeView};

use super::context::{PlayDialog, use_play};
use super::encounter::Encounter;
use crate::components::{Button, Icon, QuestionField, Scope, Segmented, Variant, follow, named};
use crate::state::use_session;

/// A control lasts for as long as it asks the same question in the same place, so that it keeps the focus.
#[component]
pub fn Items(#[prop(into)] of: Signal<Vec<ItemView>>) -> impl IntoView {
    let items = Memo::new(move |_| of.get());
    view! {
        <For
            each=move || items.get().into_iter().enumerate()
            key=|(place, item)| (*place, discriminant(item), item.key())
            children=move |(place, first)| view! { <Scope><Item items place first /></Scope> }
        />
    }
}

#[component]
fn Item(items: Memo<Vec<ItemView>>, place: usize, first: ItemView) -> impl IntoView {
    let play = use_play();
    let item = move || items.read().get(place).cloned();
    // Follows the item for as long as it is of one kind.
    macro_rules! while_it_is {
        ($kind:path, $first:ident) => {
            follow($first, move || if let $kind(inner) = item()? { Some(inner) } else { None })
        };
    }
    match first {
        ItemView::Die(first) => view! { <Die die=while_it_is!(ItemView::Die, first) /> }.into_any(),
        ItemView::Choice(first) => view! { <Choice choice=while_it_is!(ItemView::Choice, first) /> }.into_any(),
        ItemView::Number(first) => view! { <Number number=while_it_is!(ItemView::Number, first) /> }.into_any(),
        ItemView::Prompt(first) => {
            let icon = if first.is_a_danger() { Icon::Warning } else { Icon::Pencil };
            let prompt = while_it_is!(ItemView::Prompt, first);
            let open = move || play.open(PlayDialog::Prompt(prompt.get_untracked()));
            view! { <Button class="prompt" icon label=move || prompt.read().label() on_press=open /> }.into_any()
        }
        ItemView::Stretch(first) => {
            let stretch = while_it_is!(ItemView::Stretch, first);
            view! {
                <Button
                    variant=Variant::Quiet
                    label=move || stretch.get().label
                    detail=move || stretch.get().detail
                    on_press=move || play.open(PlayDialog::Distance)
                />
            }
            .into_any()
        }
        ItemView::Encounter(first) => {
            view! { <Encounter encounter=while_it_is!(ItemView::Encounter, first) /> }.into_any()
        }
        ItemView::Result(first) => {
            view! { <span class="result">{while_it_is!(ItemView::Result, first)}</span> }.into_any()
        }
        ItemView::Working(first) => {
            view! { <span class="result">{while_it_is!(ItemView::Working, first)}</span> }.into_any()
        }
        ItemView::Time(first) => view! { <span class="when">{while_it_is!(ItemView::Time, first)}</span> }.into_any(),
        ItemView::Idle(first) => {
            view! { <span class="result idle">{while_it_is!(ItemView::Idle, first)}</span> }.into_any()
        }
    }
}

#[component]
fn Choice(choice: Memo<ChoiceView>) -> impl IntoView {
    let (session, key) = (use_session(), choice.read_untracked().key);
    view! {
        <Segmented
            label=move || choice.get().question
            options=move || named(choice.read().options)
            value=move || choice.read().chosen
            on_change=move |chosen| session.answer(key, Answer::Choice(chosen))
        />
    }
}

#[component]
fn Number(number: Memo<NumberView>) -> impl IntoView {
    let (session, key) = (use_session(), number.read_untracked().key);
    view! {
        <QuestionField
            label=move || number.get().question
            purpose=key.purpose
            value=move || number.read().value
            on_answer=move |answer| session.answer(key, answer)
        />
    }
}

#[component]
fn Die(die: Memo<DieView>) -> impl IntoView {
    let (play, key) = (use_play(), die.read_untracked().key);
    let class = move || match (play.target.get() == Some(key), die.read().is_missing) {
        (true, _) => "die target",
        (false, true) => "die missing",
        (false, false) => "die",
    };
    let outcome = Memo::new(move |_| die.read().outcome.clone());
    let purpose = match die.read_untracked().is_check {
        true => view! {
            <Button
                class="terms"
                label=move || die.read().purpose.label.clone()
                detail=move || die.read().purpose.detail.clone()
                on_press=move || play.open(PlayDialog::Check(key))
            />
        }
        .into_any(),
        false => view! { <span class="caption">{move || die.read().purpose.label.clone()}</span> }.into_any(),
    };
    view! {
        <div class="rolled">
            {purpose}
            <Button
                class
                label=move || die.read().face.clone()
                spoken=move || die.read().spoken.clone()
                on_press=move || play.point(Cursor::On(key))
            />
            <ShowLet some=outcome let:outcome>
                <Outcome key outcome />
            </ShowLet>
        </div>
    }
}

#[component]
fn Outcome(key: Key, outcome: OutcomeView) -> impl IntoView {
    let play = use_play();
    let (class, icon) = match outcome.grade {
        Grade::CriticalFailure => ("grade dire", Icon::Skull),
        Grade::Failure => ("grade failed", Icon::Cross),
        Grade::Success => ("grade passed", Icon::Check),
        Grade::CriticalSuccess => ("grade superb", Icon::Star),
    };
    let explain = move || play.open(PlayDialog::Check(key));
    view! { <Button class icon label=outcome.grade.name() detail=outcome.basis on_press=explain /> }
}
