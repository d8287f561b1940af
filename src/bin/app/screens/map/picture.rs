//! The GM's own picture under the grid.

use std::rc::Rc;

use leptos::prelude::*;
use rutter::journey::MapEdit;
use rutter::world::map::Picture;

use super::edit;
use crate::browser::{files, pictures};
use crate::legacy::widgets::*;
use crate::state::Session;

const MISSING: &str =
    "The map's picture is missing from this browser. Choose the same file again under Set-up, and it keeps its place.";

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
        files::read_pictures(picked, Rc::new(move |name, url| session.app.keep_picture(name, url, lay)))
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
