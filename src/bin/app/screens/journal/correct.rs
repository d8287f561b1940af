//! Correcting a past day: pick the die or choice, and say what it should have been.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::{Answer, ChosenActivity, Edit, Entry, Key, TravellerId};
use rutter::play::{Correction, PastDay};
use rutter::view::correction::Question;
use rutter::words::Measure;
use rutter::words::journal::correction::{self, Candidate};
use rutter::world::content::ActivityId;

use super::Unreadable;
use super::past_roll::PastRoll;
use super::preview::Consequences;
use crate::components::{Button, MeasuredField, Modal, Scope, Select, TextArea, Variant, Whole, named, or_none};
use crate::state::use_session;

const LABEL: &str = "It should have been";

#[component]
pub fn CorrectDialog(day: u32) -> impl IntoView {
    let body = match use_session().with_game(|game| PastDay::new(game.journey(), day)) {
        Ok(past) => view! { <Steps day past=StoredValue::new(past) /> }.into_any(),
        Err(fault) => view! { <Unreadable fault=Some(fault) /> }.into_any(),
    };
    view! { <Modal title=format!("Correct day {day}")>{body}</Modal> }
}

#[component]
fn Steps(day: u32, past: StoredValue<PastDay>) -> impl IntoView {
    let chosen = RwSignal::new(None);
    move || match chosen.get() {
        None => view! { <Scope><Candidates past chosen /></Scope> }.into_any(),
        Some(candidate) => {
            view! { <Scope><Amending day past candidate on_back=move || chosen.set(None) /></Scope> }.into_any()
        }
    }
}

#[component]
fn Candidates(past: StoredValue<PastDay>, chosen: RwSignal<Option<Candidate>>) -> impl IntoView {
    let option = move |candidate: Candidate| {
        let (label, detail) = (candidate.title.clone(), candidate.answer.clone());
        view! { <Button variant=Variant::Option label detail on_press=move || chosen.set(Some(candidate.clone())) /> }
    };
    let group = move |(title, candidates): (&'static str, Vec<Candidate>)| {
        view! {
            <h3>{title}</h3>
            <div class="options">{candidates.into_iter().map(option).collect_view()}</div>
        }
    };
    view! {
        <p class="hint">"Tap what was wrong. Nothing changes until you have seen what would follow."</p>
        {correction::candidates(&past.read_value()).into_iter().map(group).collect_view()}
    }
}

#[component]
fn Amending(
    day: u32,
    past: StoredValue<PastDay>,
    candidate: Candidate,
    #[prop(into)] on_back: Callback<()>,
) -> impl IntoView {
    let correction = RwSignal::new(None);
    let propose = Callback::new(move |entry: Entry| correction.set(Some(Correction::new(day, entry))));
    let question = Question::about(candidate.mistake, &past.read_value());
    view! {
        <div class="flow">
            <p class="name grow">{candidate.title}</p>
            <Button label="Something else" on_press=on_back />
        </div>
        {question.map(|question| view! { <Control question propose /> })}
        <Consequences past correction />
    }
}

#[component]
fn Control(question: Question, propose: Callback<Entry>) -> impl IntoView {
    match question {
        Question::Pace { options, was } => {
            view! { <OneOf options was on_pick=move |pace| propose.run(Edit::Pace(pace).into()) /> }.into_any()
        }
        Question::Choice { key, options, was } => {
            let answer = move |choice| propose.run(Entry::Answer(key, Answer::Choice(choice)));
            view! { <OneOf options was on_pick=answer /> }.into_any()
        }
        Question::Activities { who, options, was } => view! { <Activities who options was propose /> }.into_any(),
        Question::Die { key, dice, prompt, was, total } => {
            view! { <PastRoll key dice prompt was total on_enter=propose /> }.into_any()
        }
        Question::Number { key, was } => view! { <Number key was propose /> }.into_any(),
        Question::Text { key, was } => view! { <Text key was propose /> }.into_any(),
    }
}

#[component]
fn OneOf<T: Id + Send + Sync>(options: &'static [T], was: T, #[prop(into)] on_pick: Callback<T>) -> impl IntoView {
    let value = RwSignal::new(was);
    let pick = move |picked| {
        value.set(picked);
        on_pick.run(picked);
    };
    view! { <Select label=LABEL options=named(options) value on_change=pick /> }
}

#[component]
fn Activities(
    who: TravellerId,
    options: Vec<(ActivityId, String)>,
    was: [Option<ChosenActivity>; 2],
    propose: Callback<Entry>,
) -> impl IntoView {
    let (chosen, options) = (RwSignal::new(was), Signal::stored(or_none("None", options)));
    let value = move |place: usize| Signal::derive(move || chosen.get()[place].map(|chosen| chosen.activity));
    let pick = move |place: usize| {
        move |activity: Option<ActivityId>| {
            chosen.write()[place] = activity.map(ChosenActivity::new);
            propose.run(Edit::Activities(who, chosen.get().into_iter().flatten().collect()).into());
        }
    };
    view! {
        <div class="row">
            <Select label="First job" options value=value(0) on_change=pick(0) />
            <Select label="Second job" options value=value(1) on_change=pick(1) />
        </div>
    }
}

#[component]
fn Number(key: Key, was: i32, propose: Callback<Entry>) -> impl IntoView {
    let value = RwSignal::new(was);
    let answer = move |typed: Option<i64>| {
        let number = i32::nearest(typed.unwrap_or(0));
        value.set(number);
        propose.run(Entry::Answer(key, key.purpose.answer(number)));
    };
    view! {
        <MeasuredField
            label=LABEL
            measure=Measure::of_question(key.purpose)
            blank="0"
            value=move || Some(i64::from(value.get()))
            on_change=answer
        />
    }
}

/// The text is read on a tap, since a replay for every keystroke could be slow.
#[component]
fn Text(key: Key, was: String, propose: Callback<Entry>) -> impl IntoView {
    let typed = RwSignal::new(was);
    let compare = move || propose.run(Entry::Answer(key, Answer::Text(typed.get().trim().into())));
    view! {
        <TextArea label=LABEL value=typed on_input=move |text| typed.set(text) />
        <div class="row">
            <Button label="See what would differ" on_press=compare />
        </div>
    }
}
