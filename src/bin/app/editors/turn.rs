//! Turning the party about, and the questions that this raises.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::{Edit, Side};
use rutter::play::{Game, Passage};
use rutter::view::chase;

use super::PassageDialog;
use crate::components::{Button, DialogHost, DoneButton, MeasuredField, Modal, Variant};
use crate::state::{Session, use_session};

#[derive(Clone, Copy)]
enum Question {
    WhichDawn,
    NewGaps,
    /// Camp could not be made first.
    HeldUp(Passage),
}

/// A screen that offers to turn the party makes one of these, and gives it to [`TurnDialogs`].
#[derive(Clone, Copy)]
pub struct Turning {
    session: Session,
    question: RwSignal<Option<Question>>,
}

impl Turning {
    pub fn new(session: Session) -> Self {
        Self { session, question: RwSignal::new(None) }
    }

    /// What to call the button.
    pub fn label(self) -> &'static str {
        if self.session.setup.read().route.homeward { "Turn for the destination" } else { "Turn back" }
    }

    /// A turn holds from dawn, so a GM who has entered dice is asked which dawn.
    pub fn begin(self) {
        if self.session.now().is_under_way() { self.question.set(Some(Question::WhichDawn)) } else { self.at_dawn() }
    }

    fn tomorrow(self) {
        let today = self.session.now().morning.day;
        let passage = self.session.change(Game::make_camp).flatten();
        if self.session.now().morning.day > today {
            self.at_dawn();
        } else if let Some(passage) = passage {
            self.question.set(Some(Question::HeldUp(passage)));
        }
    }

    /// Only the GM can say what turning does to a chase, so they are asked.
    fn at_dawn(self) {
        let state = &self.session.now().state;
        if self.session.tap(vec![Edit::Homeward(!state.setup.route.homeward).into()]) {
            self.question.set(chase::is_on(state).then_some(Question::NewGaps));
        }
    }
}

#[component]
pub fn TurnDialogs(turning: Turning) -> impl IntoView {
    view! {
        <DialogHost open=turning.question let:question>
            {match question {
                Question::WhichDawn => view! { <WhichDawn turning /> }.into_any(),
                Question::NewGaps => view! { <NewGaps /> }.into_any(),
                Question::HeldUp(passage) => view! { <PassageDialog passage /> }.into_any(),
            }}
        </DialogHost>
    }
}

#[component]
fn WhichDawn(turning: Turning) -> impl IntoView {
    view! {
        <Modal title="When does the party turn?">
            <div class="options one-column">
                <Button
                    variant=Variant::Option
                    label="Tomorrow"
                    detail="Finish today as rolled, make camp, and turn at dawn."
                    on_press=move || turning.tomorrow()
                />
                <Button
                    variant=Variant::Option
                    label="From this morning"
                    detail="Today's dice count for the other direction."
                    on_press=move || turning.at_dawn()
                />
            </div>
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
