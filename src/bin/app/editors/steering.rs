//! Changing where the party goes, and the questions that this raises.

use std::sync::Arc;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::{Intent, Side, Timing};
use rutter::view::chase;
use rutter::view::course::TimingOffers;

use crate::components::{Button, DialogHost, DoneButton, MeasuredField, Modal, Variant};
use crate::state::{Session, use_session};

type OnTiming = Arc<dyn Fn(Timing) + Send + Sync>;

#[derive(Clone)]
enum Question {
    When(&'static str, TimingOffers, OnTiming),
    NewGaps,
}

/// A screen that offers to change the party's course makes one of these, and gives it to [`SteeringDialogs`].
#[derive(Clone, Copy)]
pub struct Steering {
    session: Session,
    question: RwSignal<Option<Question>>,
}

impl Steering {
    pub fn new(session: Session) -> Self {
        Self { session, question: RwSignal::new(None) }
    }

    /// What to call the button that turns the party about.
    pub fn turn_label(self) -> &'static str {
        if self.session.setup.read().route.homeward { "Turn for the destination" } else { "Turn back" }
    }

    pub fn turn(self) {
        let now = self.session.now().now();
        if now.setup.route.exploring {
            self.session.app.complain("The party has no route to turn back along. Choose a destination on the map.");
        } else {
            self.begin(Intent::Turn { homeward: !now.setup.route.homeward });
        }
    }

    pub fn begin(self, intent: Intent) {
        self.ask_when(&intent.clone(), move |timing| self.enter(timing, intent.clone()));
    }

    /// Once the day is under way, the GM is asked from when an intent holds.
    pub fn ask_when(self, intent: &Intent, then: impl Fn(Timing) + Send + Sync + 'static) {
        let title = match intent {
            Intent::Turn { .. } => "When does the party turn?",
            _ => "When does the party change course?",
        };
        match TimingOffers::of(&self.session.now()) {
            Some(offers) => self.question.set(Some(Question::When(title, offers, Arc::new(then)))),
            None => then(Timing::Dawn),
        }
    }

    /// Only the GM can say what turning does to a chase, so they are asked.
    pub fn enter(self, timing: Timing, intent: Intent) {
        let upsets_a_chase = matches!(intent, Intent::Turn { .. }) && chase::is_on(&self.session.now().state);
        if self.session.change(|game| game.intend_at(timing, intent)).is_some() {
            self.question.set(upsets_a_chase.then_some(Question::NewGaps));
        }
    }
}

#[component]
pub fn SteeringDialogs(steering: Steering) -> impl IntoView {
    view! {
        <DialogHost open=steering.question let:question>
            {match question {
                Question::When(title, offers, then) => view! { <When title offers then /> }.into_any(),
                Question::NewGaps => view! { <NewGaps /> }.into_any(),
            }}
        </DialogHost>
    }
}

#[component]
fn When(title: &'static str, offers: TimingOffers, then: OnTiming) -> impl IntoView {
    let then = Callback::new(move |timing: Timing| then(timing));
    let enter = move |timing: Timing| move || then.run(timing);
    let usual = offers.usual.map(|(timing, words)| {
        view! { <Button variant=Variant::Option label=words.label detail=words.detail on_press=enter(timing) /> }
    });
    let hours = offers
        .hours
        .into_iter()
        .map(|(timing, label)| view! { <Button label on_press=enter(timing) /> })
        .collect_view();
    view! {
        <Modal title>
            <div class="options one-column">{usual}</div>
            <div class="row">{hours}</div>
        </Modal>
    }
}

#[component]
fn NewGaps() -> impl IntoView {
    let session = use_session();
    let field = move |side: Side| {
        view! {
            <MeasuredField
                label=format!("{}: days away", side.name())
                value=session.view(move |sheet| chase::gap_at_dawn(sheet, side))
                measure=chase::days()
                on_change={move |gap: Option<i64>| session.enter(chase::set_gap(side, gap.unwrap_or(0)))}
            />
        }
    };
    let running = Side::ALL.iter().copied().filter(move |side| chase::gap_at_dawn(&session.now(), *side).is_some());
    view! {
        <Modal title="The new gap">
            <p>"The party has turned about. How far off is the other side now?"</p>
            <div class="row">
                {running.map(field).collect_view()}
                <DoneButton label="Done" />
            </div>
        </Modal>
    }
}
