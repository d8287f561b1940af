//! The warning that a party is set to starve, with its cure.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use rutter::forecast::cure::Warning;
use rutter::worker::FindCure;

use crate::browser::worker;
use crate::components::Button;
use crate::state::use_session;

/// Finding a cure takes many forecasts, so it waits until the GM has stopped tapping.
const LULL: Duration = Duration::from_millis(500);

/// It is given only at dawn, since a change of jobs after that would take back what has been told.
#[component]
pub fn HungerWarning() -> impl IntoView {
    let (session, warning) = (use_session(), RwSignal::new(None::<Warning>));
    Effect::new(move || {
        let sheet = session.sheet.get();
        warning.set(None);
        let is_dawn = sheet.now.is_dawn;
        let is_current = move || !warning.is_disposed() && Arc::ptr_eq(&sheet, &session.now());
        let ask = move || {
            if is_dawn && is_current() {
                worker::ask(FindCure(session.moment()), move |reply| {
                    if is_current() {
                        warning.set(session.app.report(reply).flatten());
                    }
                });
            }
        };
        set_timeout(ask, LULL);
    });
    let offer = move |(label, tap): (String, Vec<_>)| {
        view! { <Button label on_press=move || session.tap(tap.clone()) /> }
    };
    view! {
        <ShowLet some=warning let:warning>
            <div class="banner hunger" role="status">
                <p class="grow">{warning.words}</p>
                {warning.cure.map(offer)}
            </div>
        </ShowLet>
    }
}
