//! The frame around every screen: navigation, messages, and the screen that the address names.

mod bar;
mod journey;
mod messages;

use leptos::prelude::*;

use self::journey::JourneyFrame;
use self::messages::{InstallAdvice, UpdateOffer};
use crate::browser;
use crate::components::{ErrorBanner, Scope};
use crate::screens::home::{Home, NewJourney};
use crate::screens::players::{Handout, SecondWindow, TurnedRound};
use crate::state::{Address, App, Tab, topic};

/// What fills the window. Changing tabs keeps the frame, and so the keyboard's place in it.
#[derive(Clone, PartialEq)]
enum Frame {
    Home,
    NewJourney,
    Journey { id: String },
    TurnedRound { id: String },
    SecondWindow { id: String },
    Handout,
}

impl Frame {
    fn of(address: Address) -> Self {
        match address {
            Address::Home => Self::Home,
            Address::NewJourney => Self::NewJourney,
            Address::Journey { id, tab: Tab::Play, topic } if topic == topic::PLAYERS => Self::TurnedRound { id },
            Address::Journey { id, .. } => Self::Journey { id },
            Address::Players(id) => Self::SecondWindow { id },
            Address::Handout => Self::Handout,
        }
    }
}

#[component]
pub fn Shell() -> impl IntoView {
    let app = App::start();
    provide_context(app);
    let frame = Memo::new(move |_| Frame::of(app.address.get()));
    move || {
        let frame = frame.get();
        view! {
            <Scope>
                {
                    app.open_session().into_iter().for_each(provide_context);
                    match frame {
                        Frame::Home => view! { <Cover><Home /></Cover> }.into_any(),
                        Frame::NewJourney => view! { <Cover><NewJourney /></Cover> }.into_any(),
                        Frame::Journey { .. } => view! { <JourneyFrame /> }.into_any(),
                        Frame::TurnedRound { .. } => view! { <TurnedRound /> }.into_any(),
                        Frame::SecondWindow { id } => view! { <SecondWindow id /> }.into_any(),
                        Frame::Handout => view! { <Handout /> }.into_any(),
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
