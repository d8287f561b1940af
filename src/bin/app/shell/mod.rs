//! The frame around every screen: navigation, messages, and the screen that the address names.

mod bar;
mod journey;
mod messages;
mod parts;
mod situations;

use leptos::prelude::*;

use self::journey::JourneyFrame;
use self::messages::{InstallAdvice, UpdateOffer};
use self::parts::LazyFrame;
use crate::browser;
use crate::components::{ErrorBanner, Lazy, Scope};
use crate::screens::home::Home;
use crate::state::{Address, App, get_ready_to_open};

/// What fills the window. Changing tabs keeps the frame, and so the keyboard's place in it.
#[derive(Clone, PartialEq)]
enum Frame {
    Home,
    Journey { id: String },
    Lazy(LazyFrame),
}

impl Frame {
    fn of(address: Address) -> Self {
        let is_turned_round = address.is_turned_round();
        match address {
            Address::Home => Self::Home,
            Address::NewJourney => Self::Lazy(LazyFrame::NewJourney),
            Address::Journey { id, .. } if is_turned_round => Self::Lazy(LazyFrame::TurnedRound { id }),
            Address::Journey { id, .. } => Self::Journey { id },
            Address::Players(id) => Self::Lazy(LazyFrame::SecondWindow { id }),
            Address::Handout => Self::Lazy(LazyFrame::Handout),
        }
    }
}

#[component]
pub fn Shell() -> impl IntoView {
    let is_ready = get_ready_to_open();
    move || match is_ready.get() {
        true => view! { <Frames /> }.into_any(),
        false => view! { <p class="fetching" role="status">"Loading…"</p> }.into_any(),
    }
}

#[component]
fn Frames() -> impl IntoView {
    let app = App::start();
    provide_context(app);
    parts::prefetch_all();
    let frame = Memo::new(move |_| Frame::of(app.address.get()));
    move || {
        let frame = frame.get();
        view! {
            <Scope>
                {
                    app.open_session().into_iter().for_each(provide_context);
                    match frame {
                        Frame::Home => view! { <Cover><Home /></Cover> }.into_any(),
                        Frame::Journey { .. } => view! { <JourneyFrame /> }.into_any(),
                        Frame::Lazy(frame) => view! { <Lazy part=parts::FRAMES which=frame /> }.into_any(),
                    }
                }
            </Scope>
        }
    }
}

/// The frame of the screens that come before a journey.
#[component]
fn Cover(children: Children) -> impl IntoView {
    browser::set_title("Rutter");
    view! {
        <main class="page cover">
            <div class="messages">
                <ErrorBanner />
                <UpdateOffer />
            </div>
            <InstallAdvice />
            {children()}
        </main>
    }
}
