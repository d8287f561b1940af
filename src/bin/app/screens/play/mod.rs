//! The play screen. The story has the centre, beside the map, and the accounts have the edge.
//!
//! Each area of the grid in `style/play.css` is one component here. A new panel goes in the sheet or the secrets.

mod aloud;
mod context;
mod country;
mod day_line;
mod dialogs;
mod digits;
mod encounter;
mod halt;
mod header;
mod items;
mod nearby;
mod outlook;
mod pad;
mod panels;
mod places;
mod reminders;
mod rows;
mod secrets;
mod situation;
mod tools;
mod track;

use leptos::prelude::*;

use self::context::PlayContext;
pub use self::dialogs::DIALOGS;
use self::dialogs::PlayDialogs;
use self::halt::Halt;
use self::header::Header;
use self::nearby::Nearby;
use self::pad::Pad;
use self::panels::{AlsoToday, ArrivalNotice, Road, Warnings};
use self::reminders::Reminders;
use self::rows::Rows;
use self::secrets::Secrets;
use self::tools::{MainActions, Tools};
use crate::components::{Scope, follow_some};
use crate::editors::SteeringDialogs;
use crate::state::use_session;

#[component]
pub fn Play() -> impl IntoView {
    let play = PlayContext::new(use_session());
    provide_context(play);
    digits::listen(play);
    let (nearby, awaits_a_response) = (play.part(|view| &view.nearby), play.part(|view| &view.halt.awaits_a_response));
    view! {
        <div class="play">
            <div class="above-pad">
                <Header />
                <div
                    class="sheet"
                    class:mapped=move || nearby.read().is_some()
                    class:rolling=play.rows_are_open
                    class:running=move || awaits_a_response.get() && !play.rows_are_open.get()
                >
                    <div class="notices">
                        <Reminders />
                        <ArrivalNotice />
                        <Warnings />
                    </div>
                    <Rows />
                    <Halt />
                    <ShowLet some=follow_some(nearby) let:nearby>
                        <Scope><Nearby nearby /></Scope>
                    </ShowLet>
                    <div class="panels">
                        <Road />
                        <AlsoToday />
                    </div>
                </div>
                <Secrets />
                <Tools />
            </div>
            <Pad />
            <MainActions />
        </div>
        <PlayDialogs />
        <SteeringDialogs steering=play.steering />
    }
}
