//! Map pictures. They are too large for localStorage, so `public/pictures.js` keeps them in IndexedDB.

use leptos::prelude::*;
use rutter::fault::{Fault, Result};
use rutter::world::map::Picture;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = rutterPictures)]
extern "C" {
    #[wasm_bindgen(js_name = keep)]
    fn keep_then(id: u32, url: &str, done: JsValue);

    #[wasm_bindgen(js_name = load)]
    fn load_then(ids: Vec<u32>, done: JsValue);

    #[wasm_bindgen(js_name = link)]
    fn link_then(id: u32, done: JsValue);

    #[wasm_bindgen(js_name = keepOnly)]
    pub fn keep_only(ids: &[u32]);
}

thread_local! {
    /// Fires when a picture has come, which may be one that was missing.
    static KEPT: ArcTrigger = ArcTrigger::new();
}

pub struct Kept {
    pub id: u32,
    pub pixels: [u32; 2],
    /// Otherwise it lasts only as long as the tab.
    pub stored: bool,
}

pub fn keep(url: &str, done: impl FnOnce(Result<Kept>) + 'static) {
    let id = Picture::id_of(url);
    let done = move |width: u32, height: u32, stored: bool| {
        KEPT.with(ArcTrigger::notify);
        let kept = (width > 0).then_some(Kept { id, pixels: [width, height], stored });
        done(kept.ok_or(Fault::new("this browser cannot show it as a picture; try a PNG or a JPEG")));
    };
    keep_then(id, url, Closure::once_into_js(done));
}

/// Calls `done` with the data URLs of those that this browser has.
pub fn load(ids: &[u32], done: impl FnOnce(Vec<String>) + 'static) {
    load_then(ids.to_vec(), Closure::once_into_js(done));
}

/// Calls `done` with a short address for a picture, if this browser has it.
pub fn link(id: u32, done: impl FnOnce(Option<String>) + 'static) {
    link_then(id, Closure::once_into_js(done));
}

#[derive(Clone, PartialEq, Eq)]
pub enum Lookup {
    /// It is on its way, or there is no picture to look for.
    Pending,
    Found(String),
    Missing,
}

/// Follows a picture as its id changes.
pub fn watch(id: Memo<Option<u32>>) -> RwSignal<Lookup> {
    let lookup = RwSignal::new(Lookup::Pending);
    Effect::new(move || {
        KEPT.with(ArcTrigger::track);
        lookup.set(Lookup::Pending);
        if let Some(wanted) = id.get() {
            load(&[wanted], move |mut urls| {
                // A slow picture must not take the place of one that was asked for since.
                if id.try_get_untracked() == Some(Some(wanted)) {
                    lookup.set(urls.pop().map_or(Lookup::Missing, Lookup::Found));
                }
            });
        }
    });
    lookup
}
