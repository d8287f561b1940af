//! Turning the party about, and what that does to a chase.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::wasm_split::wasm_split;
use rutter::id::Id;
use rutter::journey::{Intent, Side};
use rutter::view::chase;

use crate::components::{DialogHost, DoneButton, Fetched, Lazy, MeasuredField, Modal, Part};
use crate::state::{Session, use_session};

const NEW_GAPS: Part<()> = || Box::pin(new_gaps());

/// A screen that offers to turn the party about makes one of these, and gives it to [`SteeringDialogs`].
#[derive(Clone, Copy)]
pub struct Steering {
    session: Session,
    asks_for_gaps: RwSignal<Option<()>>,
}

impl Steering {
    pub fn new(session: Session) -> Self {
        Self { session, asks_for_gaps: RwSignal::new(None) }
    }

    /// What to call the button that turns the party about.
    pub fn turn_label(self) -> &'static str {
        if self.session.sheet.read().state.progress.homeward { "Turn for the destination" } else { "Turn back" }
    }

    /// Only the GM can say what turning does to a chase, so they are asked.
    pub fn turn(self) {
        let (session, sheet) = (self.session, self.session.now());
        if sheet.state.progress.is_exploring() {
            return session.app.complain("The party has no route to turn back along. Choose a destination on the map.");
        }
        let tap = vec![Intent::Turn { homeward: !sheet.state.progress.homeward }.into()];
        let turn = tap.clone();
        let enter = move |since| {
            if session.tap_since(since, turn.clone()) && chase::is_on(&session.now().state) {
                self.asks_for_gaps.try_set(Some(()));
            }
        };
        session.decide(&tap, Arc::new(enter));
    }
}

#[component]
pub fn SteeringDialogs(steering: Steering) -> impl IntoView {
    view! {
        <DialogHost open=steering.asks_for_gaps let:which>
            <Lazy part=NEW_GAPS which />
        </DialogHost>
    }
}

#[wasm_split(dialogs, fallible, wasm_split_path = leptos::wasm_split)]
fn new_gaps() -> Fetched<()> {
    Ok(|()| view! { <NewGaps /> }.into_any())
}

#[component]
fn NewGaps() -> impl IntoView {
    let session = use_session();
    let field = move |side: Side| {
        view! {
            <MeasuredField
                label=format!("{}: days away", side.name())
                value=session.view(move |sheet| chase::gap_now(sheet, side))
                measure=chase::days()
                on_change={move |gap: Option<i64>| session.enter(chase::set_gap(side, gap.unwrap_or(0)))}
            />
        }
    };
    let running = Side::ALL.iter().copied().filter(move |side| chase::gap_now(&session.now(), *side).is_some());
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
