//! The forecast in one line.

use leptos::prelude::*;

use crate::components::{Glyph, Icon};
use crate::state::{Depth, Tab, use_session, watch_forecast};

#[component]
pub fn Outlook() -> impl IntoView {
    let session = use_session();
    let report = watch_forecast(session, Depth::Headline);
    let line = move || match &*report.read() {
        Some(Ok(report)) => report.headline.clone(),
        Some(Err(_)) => "No forecast".into(),
        None => "Looking ahead…".into(),
    };
    view! {
        <a class="outlook" href=session.href(Tab::Forecast, "")>
            <Glyph icon=Icon::Chart />
            <span>{line}</span>
        </a>
    }
}
