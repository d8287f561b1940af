//! The GM's own picture under the grid, and a second for the players.

use leptos::prelude::*;
use rutter::import::picture::{Survey, Task};
use rutter::journey::MapEdit;
use rutter::view::picture::same_shape;
use rutter::world::map::Picture;
use web_sys::File;

use super::edit;
use crate::browser::pictures::{self, Kept, Lookup};
use crate::components::{Button, Checkbox, FileField, Folded, Icon, OptionalField, Scope, follow_some};
use crate::editors::PictureWork;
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

const OWN_PICTURE: &str = "That is your own picture, so it was not used. If it holds no secret, tick that it is safe.";

fn place(session: Session, picture: Option<Picture>) {
    edit(session, MapEdit::Picture(picture));
}

/// Says so when the map has a picture that this browser does not.
#[component]
pub fn MissingPicture() -> impl IntoView {
    let setup = use_session().setup;
    let missing = move |whose: &'static str, id: fn(Picture) -> Option<u32>| {
        let lookup = pictures::watch(Memo::new(move |_| setup.read().picture().and_then(id)));
        view! {
            <Show when=move || *lookup.read() == Lookup::Missing>
                <p class="warning">
                    {whose}" picture is missing from this browser. Choose the same file again under Set-up, and it keeps its place."
                </p>
            </Show>
        }
    };
    (missing("The map's", |picture| Some(picture.id)), missing("The players'", |picture| picture.players))
}

#[component]
pub fn PictureFields() -> impl IntoView {
    let session = use_session();
    let placed = Memo::new(move |_| session.setup.read().picture());
    let take = move |picked: Vec<File>| {
        let (work, journey) = (PictureWork::of(session.app), session.id());
        let lay = move |kept: Kept| {
            let Some(map) = session.now().state.setup.map.clone().filter(|_| session.id() == journey) else { return };
            // Bringing the same picture to another browser keeps its alignment.
            if map.picture.is_none_or(|picture| picture.id != kept.id) {
                place(session, Some(Picture::across(kept.id, &map, kept.pixels)));
            }
        };
        match picked.into_iter().next() {
            // A drawing has no pixels for the worker to check.
            Some(file) if file.type_() == "image/svg+xml" => work.keep(file, lay),
            Some(file) => work.take(file, &Task::Check, |_| Ok(()), move |_, kept| lay(kept)),
            None => {}
        }
    };
    view! {
        <h2>"Picture"</h2>
        <div class="row">
            <FileField label="Choose a picture" accept="image/*" on_pick=take />
        </div>
        <p class="hint">"You line this one up by hand. For Rutter to find its grid, use Open a picture, below."</p>
        <ShowLet some=follow_some(placed) let:picture>
            <Scope>
                <Folded summary="Move or resize it">
                    <Alignment picture />
                </Folded>
                <Checkbox
                    label="Hide Rutter's hex lines in play"
                    checked=move || picture.get().hides_lines
                    on_change=move |hides_lines| place(session, Some(Picture { hides_lines, ..picture.get() }))
                />
                <Checkbox
                    label="Include the picture in exports"
                    checked=move || picture.get().in_exports
                    on_change=move |in_exports| place(session, Some(Picture { in_exports, ..picture.get() }))
                />
                <Show when=move || !picture.get().in_exports>
                    <p class="hint">"No export or backup has this picture or the players', so keep your own files."</p>
                </Show>
                <div class="row">
                    <Button label="Remove the picture" icon=Icon::Close on_press=move || place(session, None) />
                </div>
                <ForThePlayers picture />
            </Scope>
        </ShowLet>
    }
}

/// Gives the players a picture, once it is known to have the shape of the GM's and to be another.
fn give_the_players(session: Session, gms: u32, file: File) {
    let (work, journey) = (PictureWork::of(session.app), session.id());
    let give = move |_, kept: Kept| match session.now().state.setup.picture().filter(|_| session.id() == journey) {
        Some(picture) if picture.id == kept.id => session.app.complain(OWN_PICTURE),
        Some(picture) if picture.players != Some(kept.id) => {
            place(session, Some(Picture { players: Some(kept.id), safe_for_players: false, ..picture }));
        }
        _ => {}
    };
    // The GM's has no shape to go by if it is missing, or is a drawing.
    let take = move |gms: Option<Survey>| {
        work.take(file, &Task::Check, |theirs| gms.map_or(Ok(()), |gms| same_shape(theirs.size, gms.size)), give);
    };
    pictures::link(gms, move |link| match link {
        Some(link) => work.run(&link.into(), &Task::Check, |gms| take(gms.ok())),
        None => take(None),
    });
}

#[component]
fn ForThePlayers(picture: Memo<Picture>) -> impl IntoView {
    let session = use_session();
    let take = move |picked: Vec<File>| {
        picked.into_iter().take(1).for_each(|file| give_the_players(session, picture.get().id, file));
    };
    let has_their_own = move || picture.get().players.is_some();
    view! {
        <h2>"What the players see"</h2>
        <div class="row">
            <FileField label="Give the players their own picture" accept="image/*" on_pick=take />
        </div>
        <Show when=has_their_own>
            <p>"They have their own picture, which is uncovered as they explore."</p>
            <div class="row">
                <Button
                    label="Remove the players' picture"
                    icon=Icon::Close
                    on_press=move || place(session, Some(Picture { players: None, ..picture.get() }))
                />
            </div>
        </Show>
        <Show when=move || !has_their_own()>
            <p class="hint">"It is the same map to the same edges, less your secrets. Without one, Rutter draws their map."</p>
            <Checkbox
                label="The picture is safe for the players to see"
                checked=move || picture.get().safe_for_players
                on_change=move |safe_for_players| place(session, Some(Picture { safe_for_players, ..picture.get() }))
            />
            <p class="hint">"They would see all that is drawn in the hexes that they have seen, hidden places too."</p>
        </Show>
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
