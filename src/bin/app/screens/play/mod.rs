//! The play screen. It is a sheet, not a wizard: it shows whatever the rules have asked so far today.
//!
//! Each area of the grid in `style/play.css` is one component here. A new panel goes in the sheet or the secrets.

mod aloud;
mod context;
mod dialogs;
mod digits;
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
mod tools;
mod track;

use leptos::prelude::*;
use rutter::journey::profile::Mechanic;

use self::context::PlayContext;
pub use self::dialogs::DIALOGS;
use self::dialogs::PlayDialogs;
use self::header::Header;
use self::pad::Pad;
use self::panels::{ArrivalNotice, RestOfDay, Road};
use self::reminders::Reminders;
use self::rows::Rows;
use self::secrets::Secrets;
use self::tools::{MainActions, Tools};
use crate::components::{Scope, follow_some};
use crate::editors::SteeringDialogs;
use crate::state::use_session;
use context::use_play;
use nearby::Nearby;

#[component]
pub fn Play() -> impl IntoView {
    let play = PlayContext::new(use_session());
    provide_context(play);
    digits::listen(play);
    // The road comes first where the rows hold the evening's foraging.
    let road_is_first = play.session.profile().has(Mechanic::EveningForaging);
    view! {
        <div class="play">
            <div class="above-pad">
                <Header />
                <div class="sheet">
                    <Reminders />
                    <ArrivalNotice />
                    {road_is_first.then(|| view! { <BesideTheHexes><Road /></BesideTheHexes> })}
                    <Rows />
                    {match road_is_first {
                        true => view! { <div class="panels"><RestOfDay /></div> }.into_any(),
                        false => view! { <BesideTheHexes><Road /><RestOfDay /></BesideTheHexes> }.into_any(),
                    }}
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

/// Panels, with the nearby hexes beside them if the party is on a map.
#[component]
fn BesideTheHexes(children: Children) -> impl IntoView {
    view! {
        <div class="afield">
            <ShowLet some=follow_some(use_play().part(|view| &view.nearby)) let:nearby>
                <Scope><Nearby nearby /></Scope>
            </ShowLet>
            <div class="panels">{children()}</div>
        </div>
    }
}
