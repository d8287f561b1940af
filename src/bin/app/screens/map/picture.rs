//! The GM's own picture under the grid.

use std::rc::Rc;

use leptos::prelude::*;
use rutter::journey::MapEdit;
use rutter::world::map::Picture;

use super::edit;
use crate::browser::files;
use crate::browser::pictures::{self, Kept, Lookup};
use crate::components::{Button, Checkbox, FileField, Icon, OptionalField, Scope, follow_some};
use crate::state::{Session, use_session};

/// Each button, with how far it moves the picture east and south, and how much it grows it.
const NUDGES: [(&str, i32, i32, i32); 6] = [
    ("Left", -10, 0, 0),
    ("Right", 10, 0, 0),
    ("Up", 0, -10, 0),
    ("Down", 0, 10, 0),
    ("Smaller", 0, 0, -1),
    ("Larger", 0, 0, 1),
];

/// The parts of a picture's frame, in its order.
const FRAME: [&str; 4] = ["Left edge", "Top edge", "Width", "Height"];

fn place(session: Session, picture: Option<Picture>) {
    edit(session, MapEdit::Picture(picture));
}

/// Says so when the map has a picture that this browser does not.
#[component]
pub fn MissingPicture() -> impl IntoView {
    let setup = use_session().setup;
    let lookup = pictures::watch(Memo::new(move |_| setup.read().picture().map(|picture| picture.id)));
    view! {
        <Show when=move || *lookup.read() == Lookup::Missing>
            <p class="warning">
                "The map's picture is missing from this browser. Choose the same file again under Set-up, and it keeps its place."
            </p>
        </Show>
    }
}

#[component]
pub fn PictureFields() -> impl IntoView {
    let session = use_session();
    let placed = Memo::new(move |_| session.setup.read().map.as_ref()?.picture);
    let lay = move |kept: Option<Kept>| {
        let Some((kept, map)) = kept.zip(session.now().state.setup.map.clone()) else { return };
        // Bringing the same picture to another browser keeps its alignment.
        if map.picture.is_none_or(|picture| picture.id != kept.id) {
            place(session, Some(Picture::across(kept.id, &map, kept.pixels)));
        }
    };
    let read = move |picked| {
        session.app.error.set(None);
        files::read_pictures(picked, Rc::new(move |name, url| session.app.keep_picture(name, url, lay)))
    };
    view! {
        <h2>"Picture"</h2>
        <div class="row">
            <FileField label="Choose a picture" accept="image/*" on_pick=read />
        </div>
        <ShowLet some=follow_some(placed) let:picture>
            <Scope>
                <Alignment picture />
                <Checkbox
                    label="The picture is safe for the players to see"
                    checked=move || picture.get().safe_for_players
                    on_change=move |safe_for_players| place(session, Some(Picture { safe_for_players, ..picture.get() }))
                />
                <p class="hint">"They would see all that is drawn in the hexes that they have seen, hidden places too."</p>
                <Checkbox
                    label="Include the picture in exports"
                    checked=move || picture.get().in_exports
                    on_change=move |in_exports| place(session, Some(Picture { in_exports, ..picture.get() }))
                />
                <Show when=move || !picture.get().in_exports>
                    <p class="hint">"No export or backup has this picture, so keep your own file of it."</p>
                </Show>
                <div class="row">
                    <Button label="Remove the picture" icon=Icon::Close on_press=move || place(session, None) />
                </div>
            </Scope>
        </ShowLet>
    }
}

#[component]
fn Alignment(picture: Memo<Picture>) -> impl IntoView {
    let session = use_session();
    let nudge = move |(label, east, south, growth): (&'static str, i32, i32, i32)| {
        let nudge = move || place(session, Some(picture.get().nudged(east, south, growth)));
        view! { <Button label repeatable=true on_press=nudge /> }
    };
    let part = move |(index, label): (usize, &'static str)| {
        let set = move |typed: Option<i32>| {
            let mut moved = picture.get();
            moved.frame[index] = typed.unwrap_or(0);
            place(session, Some(moved));
        };
        view! { <OptionalField label one=100 value=Signal::derive(move || Some(picture.get().frame[index])) on_change=set /> }
    };
    view! {
        <div class="nudges">{NUDGES.into_iter().map(nudge).collect_view()}</div>
        <div class="row">{FRAME.into_iter().enumerate().map(part).collect_view()}</div>
        <p class="hint">"These are in hexes. Line up the north-west corner first, then change the size."</p>
    }
}
