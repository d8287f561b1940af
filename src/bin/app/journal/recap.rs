//! "Previously…": shown on the play screen from when a journey is opened until its first tap.

use leptos::prelude::*;
use rutter::words::journal;

use crate::session::Session;
use crate::widgets::*;

pub fn recap(session: Session) -> AnyView {
    live(move || {
        if !session.just_opened.get() {
            return nothing();
        }
        session.sheet.track();
        // The journal says why, if the last days cannot be read.
        let lines = session.with_game(|game| journal::recap(game.journey())).unwrap_or_default();
        when(!lines.is_empty(), || block("panel recap", [heading(2, "Previously…"), paragraph("", lines.join(" "))]))
    })
}
