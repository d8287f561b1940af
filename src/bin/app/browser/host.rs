//! What `public/host.js` does for the page. These jobs are plainer in JavaScript, or must outlive a panic.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = rutterHost)]
extern "C" {
    /// Takes down the loading screen.
    pub fn started();

    /// Shows the recovery screen.
    pub fn crashed(message: &str);

    pub fn download(name: &str, text: &str);

    /// Calls `done` with the text of one of the site's own files, or with nothing if it cannot be had.
    #[wasm_bindgen(js_name = fetchText)]
    fn fetch_text_then(path: &str, done: JsValue);

    /// Scrolls the first match into view, if it is not there already.
    pub fn reveal(selector: &str);

    /// Scrolls to the top of a new screen.
    #[wasm_bindgen(js_name = screenChanged)]
    pub fn screen_changed();
}

pub fn fetch_text(path: &str, done: impl FnOnce(Option<String>) + 'static) {
    fetch_text_then(path, Closure::once_into_js(done));
}
