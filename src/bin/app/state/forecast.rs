//! Keeping a forecast up to date: it restarts when the journey changes, and refines while it does not.

use std::time::Duration;

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::forecast::Report;
use rutter::worker::{RefineForecast, StartForecast};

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
    session: Session,
    in_full: bool,
    latest: RwSignal<Option<Result<Report>>>,
    /// The worker runs one forecast, so work for any start but the last is dropped.
    starts: StoredValue<u32>,
}

/// The latest report, for as long as the caller is on the screen. None until the first comes.
pub fn watch_forecast(session: Session, depth: Depth) -> ReadSignal<Option<Result<Report>>> {
    let in_full = depth == Depth::Full;
    let watch = Watch { session, in_full, latest: RwSignal::new(None), starts: StoredValue::new(0) };
    Effect::new(move || {
        session.sheet.track();
        let start = watch.starts.get_value().wrapping_add(1);
        watch.starts.set_value(start);
        set_timeout(move || watch.begin(start), if in_full { Duration::ZERO } else { LULL });
    });
    watch.latest.read_only()
}

impl Watch {
    fn still_wants(self, start: u32) -> bool {
        self.starts.try_get_value() == Some(start)
    }

    fn begin(self, start: u32) {
        if self.still_wants(start) {
            let seed = self.session.with_game(|game| game.journey().seed());
            let request = StartForecast { from: self.session.moment(), seed, in_full: self.in_full };
            worker::ask(request, move |report| self.receive(report, start));
        }
    }

    fn receive(self, report: Result<Report>, start: u32) {
        if !self.still_wants(start) {
            return;
        }
        if report.as_ref().is_ok_and(|report| !report.is_done()) {
            worker::ask(RefineForecast, move |refined| match refined.transpose() {
                Some(refined) => self.receive(refined, start),
                // The worker was replaced to stop some other request, and the forecast went with it.
                None => self.begin(start),
            });
        }
        self.latest.set(Some(report));
    }
}
