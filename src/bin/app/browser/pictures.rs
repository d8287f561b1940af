//! Map pictures. They are too large for localStorage, so `public/pictures.js` keeps them in IndexedDB.

use rutter::fault::{Checked, Fault};
use rutter::journey::map::Picture;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = rutterPictures)]
extern "C" {
    #[wasm_bindgen(js_name = keep)]
    fn keep_then(id: u32, url: &str, done: JsValue);

    #[wasm_bindgen(js_name = load)]
    fn load_then(id: u32, done: JsValue);
}

pub struct Kept {
    pub id: u32,
    pub pixels: [u32; 2],
    /// Otherwise it lasts only as long as the tab.
    pub stored: bool,
}

pub fn keep(url: &str, done: impl FnOnce(Checked<Kept>) + 'static) {
    let id = Picture::id_of(url);
    let done = move |width: u32, height: u32, stored: bool| {
        let kept = (width > 0).then_some(Kept { id, pixels: [width, height], stored });
        done(kept.ok_or(Fault::new("this browser cannot show it as a picture; try a PNG or a JPEG")));
    };
    keep_then(id, url, Closure::once_into_js(done));
}

/// Calls `done` with the picture's data URL, if this browser has it.
pub fn load(id: u32, done: Box<dyn FnOnce(Option<String>)>) {
    load_then(id, Closure::once_into_js(done));
}
