//! The first screen's words and picture. `public/index.html` draws them before the wasm arrives, and has the only copy.

use std::cell::OnceCell;

use leptos::prelude::document;
use web_sys::Element;

thread_local!(static DRAWN: OnceCell<Option<Element>> = const { OnceCell::new() });

/// Keeps hold of what was drawn, which is about to be taken off the page.
pub fn keep() {
    DRAWN.with(|drawn| _ = drawn.set(document().get_element_by_id("loading")));
}

/// The HTML inside the element with this `data-part`.
pub fn part(name: &str) -> String {
    let found = DRAWN.with(|drawn| drawn.get()?.as_ref()?.query_selector(&format!("[data-part='{name}']")).ok()?);
    found.map(|element| element.inner_html()).unwrap_or_default()
}
