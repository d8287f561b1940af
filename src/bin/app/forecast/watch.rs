//! Keeping a forecast up to date: it restarts when the journey changes, and refines while it does not.

use std::cell::Cell;
use std::time::Duration;

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::forecast::Report;
use rutter::worker::{RefineForecast, Request, StartForecast};

use crate::browser::worker;
use crate::session::Session;

/// On the play screen, taps come in bursts. The forecast waits for a lull, so that it never delays one.
const LULL: Duration = Duration::from_millis(350);

type Latest = RwSignal<Option<Result<Report>>>;

thread_local! {
    /// Counts restarts. The worker runs one forecast, so work for any but the latest is dropped.
    static GENERATION: Cell<u32> = const { Cell::new(0) };
}

pub fn watch(session: Session, in_full: bool) -> Latest {
    let latest = Latest::new(None);
    Effect::new(move || {
        session.sheet.track();
        let generation = GENERATION.get().wrapping_add(1);
        GENERATION.set(generation);
        let start = move || {
            if GENERATION.get() == generation && !latest.is_disposed() {
                let seed = session.with_game(|game| game.journey().seed());
                pursue(StartForecast { from: session.moment(), seed, in_full }, generation, latest);
            }
        };
        set_timeout(start, if in_full { Duration::ZERO } else { LULL });
    });
    latest
}

fn pursue(request: impl Request<Reply = Report> + 'static, generation: u32, latest: Latest) {
    worker::ask(request, move |report: Result<Report>| {
        if GENERATION.get() == generation && !latest.is_disposed() {
            if report.as_ref().is_ok_and(|report| !report.is_done()) {
                pursue(RefineForecast, generation, latest);
            }
            latest.set(Some(report));
        }
    });
}
