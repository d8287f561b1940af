//! The play screen. It is a sheet, not a wizard: it shows whatever the rules have asked so far today.

mod digits;
mod header;
pub mod items;
mod pad;
mod panels;
mod rows;
mod track;

use leptos::prelude::*;

use rutter::journey::profile::Mechanic;
use rutter::words;

pub use digits::listen_for_digits;
pub use header::weather_glyph;
pub use pad::{Cursor, die_pad, faces};

use crate::dialogs::Dialog;
use crate::session::Session;
use crate::widgets::*;

pub fn play(session: Session) -> AnyView {
    let profile = session.now().state.setup.profile();
    let forages_last = profile.has(Mechanic::EveningForaging);
    let target = Memo::new(move |_| session.cursor.get().target(&session.sheet.read()));
    Effect::new(move |before: Option<()>| {
        if target.get().is_some() && before.is_some() {
            crate::browser::host::reveal(".die.target");
        }
    });
    let sheet = block(
        "sheet",
        [
            live(move || panels::arrival(session)),
            // The road comes first where the rows hold the evening's foraging.
            when(forages_last, || live(move || block("panels", [panels::road(session, target.get())]))),
            rows::rows(session, target),
            live(move || {
                let road = when(!forages_last, || panels::road(session, target.get()));
                block("panels", [road, panels::rest_of_day(session, target.get())])
            }),
            crate::forecast::summary(session),
        ],
    );
    let secrets = block(
        "secrets",
        [
            crate::journal::recap(session),
            live(move || panels::gm_only(session, target.get())),
            when(profile.has(Mechanic::GettingLost), || track::true_track(session)),
            live(move || hint(words::since_export(session.sheet.read().morning.day, session.exported_on_day()))),
        ],
    );
    block(
        "play",
        [
            block("above-pad", [live(move || header::header(session)), sheet, secrets, tools(session)]),
            block("pad", [live(move || pad::pad(session, target.get()))]),
            live(move || main_actions(session)),
        ],
    )
}

fn tools(session: Session) -> AnyView {
    let opens = |label, icon, dialog| Button::new(label).icon(icon).on(move || session.open(dialog));
    block(
        "tools",
        [
            opens("Lose time", "clock", Dialog::Hours),
            opens("Adjust", "sliders", Dialog::Adjust),
            when(session.now().state.setup.has(Mechanic::Activities), || opens("Suggest", "star", Dialog::Suggest)),
            Button::new("Fast-forward").icon("forward").on(move || crate::dialogs::fast_forward(session)),
            opens("More", "menu", Dialog::More),
            crate::players::hide_secrets(session, false),
            when(session.now().state.setup.has(Mechanic::EveningForaging), || {
                Button::new("Roll all foraging")
                    .icon("supply")
                    .on(move || _ = session.change(|game| game.roll_missing(|key| key.purpose.is_foraging())))
            }),
        ],
    )
}

fn main_actions(session: Session) -> AnyView {
    let missing = session.sheet.read().missing_dice().count();
    let emphasis = |is_next| if is_next { "primary" } else { "" };
    block(
        "actions",
        [
            Button::new("Roll for everyone")
                .icon("die")
                .class(emphasis(missing > 0))
                .on(move || _ = session.change(|game| game.roll_missing(|_| true))),
            Button::new("Make camp")
                .icon("camp")
                .class(emphasis(missing == 0))
                .on(move || crate::dialogs::make_camp(session)),
        ],
    )
}
