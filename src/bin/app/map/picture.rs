//! The GM's own picture under the grid.

use std::rc::Rc;

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::journey::Journey;
use rutter::journey::MapEdit;
use rutter::world::map::Picture;

use super::edit;
use crate::app::App;
use crate::browser::{files, pictures};
use crate::session::Session;
use crate::widgets::*;

const NOT_STORED: &str =
    "The map's picture could not be stored, so it lasts only until this tab closes. Export the journey to keep it.";
const MISSING: &str =
    "The map's picture is missing from this browser. Choose the same file again under Set-up, and it keeps its place.";

fn keep(app: App, name: String, url: Result<String>, kept: impl FnOnce(pictures::Kept) + 'static) {
    let done = move |result: Result<pictures::Kept>| match result {
        Ok(picture) => {
            let is_stored = picture.stored;
            kept(picture);
            if !is_stored {
                app.also_complain(NOT_STORED);
            }
        }
        Err(fault) => app.also_complain(format_args!("{name} was not used: {fault}.")),
    };
    match url {
        Ok(url) => pictures::keep(&url, done),
        Err(fault) => done(Err(fault)),
    }
}

/// Keeps the pictures that came in `file` with these journeys.
pub fn keep_from_file(app: App, journeys: &[Journey], file: &str) {
    for url in rutter::save::pictures_in(journeys, file) {
        keep(app, "The map's picture".into(), url, drop);
    }
}

/// Says so when the map has a picture that this browser does not.
pub fn absence(session: Session) -> AnyView {
    let lookup = pictures::watch(Memo::new(move |_| session.setup.read().picture().map(|picture| picture.id)));
    live(move || when(*lookup.read() == pictures::Lookup::Missing, || paragraph("warning", MISSING)))
}

pub fn fields(session: Session, placed: Option<Picture>) -> AnyView {
    let place = move |picture| _ = edit(session, MapEdit::Picture(picture));
    let lay = move |kept: pictures::Kept| {
        let Some(map) = session.now().state.setup.map.clone() else { return };
        // Bringing the same picture to another browser keeps its alignment.
        if map.picture.is_none_or(|picture| picture.id != kept.id) {
            place(Some(Picture::across(kept.id, &map.hexes, kept.pixels)));
        }
    };
    let picked = move |picked| {
        session.app.error.set(None);
        files::read_pictures(picked, Rc::new(move |name, url| keep(session.app, name, url, lay)))
    };
    let aligning = placed.map(|picture| {
        let part = |(index, label): (usize, &str)| {
            amount_field(label, Some(picture.frame[index].into()), 100, "", move |typed| {
                let mut moved = picture;
                moved.frame[index] = i32::nearest(typed.unwrap_or(0));
                place(Some(moved));
            })
        };
        let nudge = |(label, east, south, growth): (&str, i32, i32, i32)| {
            Button::new(label).repeatable().on(move || place(Some(picture.nudged(east, south, growth))))
        };
        let nudges = [
            ("Left", -10, 0, 0),
            ("Right", 10, 0, 0),
            ("Up", 0, -10, 0),
            ("Down", 0, 10, 0),
            ("Smaller", 0, 0, -1),
            ("Larger", 0, 0, 1),
        ];
        all([
            block("nudges", nudges.map(nudge)),
            row(["Left edge", "Top edge", "Width", "Height"].into_iter().enumerate().map(part)),
            hint("These are in hexes. Line up the north-west corner first, then change the size."),
            checkbox("Include the picture in exports", picture.in_exports, move |in_exports| {
                place(Some(Picture { in_exports, ..picture }))
            }),
            when(!picture.in_exports, || hint("No export or backup has this picture, so keep your own file of it.")),
            row([Button::new("Remove the picture").icon("close").on(move || place(None))]),
        ])
    });
    all([heading(2, "Picture"), row([file_field("Choose a picture", "image/*", picked)]), all(aligning)])
}
