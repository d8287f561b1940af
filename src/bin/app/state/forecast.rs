//! Keeping a forecast up to date: it restarts when the journey changes, and refines while it does not.

use std::time::Duration;

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::forecast::Report;
use rutter::worker::{RefineForecast, Request, StartForecast};

use super::Session;
use crate::browser::worker;

/// On the play screen, taps come in bursts. The forecast waits for a lull, so that it never delays one.
const LULL: Duration = Duration::from_millis(350);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Headline,
    Full,
}

#[derive(Clone, Copy)]
struct Watch {
    latest: RwSignal<Option<Result<Report>>>,
    /// The worker runs one forecast, so work for any start but the last is dropped.
    starts: StoredValue<u32>,
}

/// The latest report, for as long as the caller is on the screen. None until the first comes.
pub fn watch_forecast(session: Session, depth: Depth) -> ReadSignal<Option<Result<Report>>> {
    let watch = Watch { latest: RwSignal::new(None), starts: StoredValue::new(0) };
    let in_full = depth == Depth::Full;
    Effect::new(move || {
        session.sheet.track();
        let start = watch.starts.get_value().wrapping_add(1);
        watch.starts.set_value(start);
        let begin = move || {
            if watch.still_wants(start) {
                let seed = session.with_game(|game| game.journey().seed());
                watch.pursue(StartForecast { from: session.moment(), seed, in_full }, start);
            }
        };
        set_timeout(begin, if in_full { Duration::ZERO } else { LULL });
    });
    watch.latest.read_only()
}

impl Watch {
    fn still_wants(self, start: u32) -> bool {
        self.starts.try_get_value() == Some(start)
    }

    fn pursue(self, request: impl Request<Reply = Report> + 'static, start: u32) {
        worker::ask(request, move |report: Result<Report>| {
            if self.still_wants(start) {
                if report.as_ref().is_ok_and(|report| !report.is_done()) {
                    self.pursue(RefineForecast, start);
                }
                self.latest.set(Some(report));
            }
        });
    }
}
