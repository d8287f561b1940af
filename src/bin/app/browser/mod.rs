//! Every call to the web platform.

pub mod files;
pub mod first_screen;
pub mod host;
pub mod pictures;
pub mod pointer;
mod storage;
pub mod tab_storage;
pub mod windows;
pub mod worker;

use std::cell::Cell;
use std::time::Duration;

use leptos::prelude::{request_animation_frame, set_timeout, window};
use rutter::dice::Seed;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

pub use storage::LocalStore;

pub fn random_seed() -> Seed {
    Seed(getrandom::u64().unwrap_or_else(|_| now()))
}

/// Milliseconds since 1970. No two calls give the same, so saves made together keep their order.
pub fn now() -> u64 {
    thread_local!(static LATEST: Cell<u64> = const { Cell::new(0) });
    LATEST.set((js_sys::Date::now() as u64).max(LATEST.get() + 1));
    LATEST.get()
}

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn set_hash(hash: &str) {
    // A sandboxed frame may refuse. The screen changes all the same.
    let _ = window().location().set_hash(hash);
}

/// Marks this entry in the tab's history, and says whether it had been marked: as after Back, Forward or a reload.
pub fn is_revisited() -> bool {
    window().history().is_ok_and(|history| {
        let was_marked = history.state().is_ok_and(|state| state.is_truthy());
        _ = history.replace_state(&JsValue::TRUE, "");
        was_marked
    })
}

/// Runs `then` once the next frame has been painted.
pub fn after_paint(then: impl FnOnce() + 'static) {
    request_animation_frame(|| set_timeout(then, Duration::ZERO));
}

pub fn print() {
    // A sandboxed frame may refuse.
    let _ = window().print();
}

pub fn set_title(title: &str) {
    leptos::prelude::document().set_title(title);
}

pub fn focus(id: &str) {
    let element = leptos::prelude::document().get_element_by_id(id);
    element.iter().for_each(|element| drop(element.unchecked_ref::<web_sys::HtmlElement>().focus()));
}

/// Listens to the window for as long as the page lives.
pub fn listen(event: &str, handler: impl Fn(Event) + 'static) {
    let handler = Closure::<dyn Fn(Event)>::new(handler).into_js_value();
    let _ = window().add_event_listener_with_callback(event, handler.unchecked_ref());
}

/// The key of a keydown that is meant for the page, and not for a field or a shortcut.
pub fn bare_key(event: &Event) -> Option<String> {
    let event = event.dyn_ref::<web_sys::KeyboardEvent>()?;
    let modified = event.ctrl_key() || event.meta_key() || event.alt_key();
    (!modified && !is_in_field(event)).then(|| event.key())
}

pub fn is_in_field(event: &Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.as_ref().is_some_and(is_field)
}

fn is_field(element: &Element) -> bool {
    matches!(element.tag_name().as_str(), "INPUT" | "TEXTAREA" | "SELECT")
}

/// The key that another tab has changed. Empty if it cleared them all.
pub fn changed_key(event: &Event) -> String {
    event.dyn_ref::<web_sys::StorageEvent>().and_then(web_sys::StorageEvent::key).unwrap_or_default()
}

/// After a panic no Rust can run, so the recovery screen is the host's.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| host::crashed(&panic.to_string())));
}

/// Whether an event happened on the listening element itself, and not on a child.
pub fn is_on_itself(event: &Event) -> bool {
    event.target() == event.current_target()
}

/// Whether the `<details>` that was toggled is now open.
pub fn is_unfolded(event: &Event) -> bool {
    event.target().is_some_and(|target| target.unchecked_ref::<Element>().has_attribute("open"))
}

/// Makes the field in use report its value now. Left to the browser, that comes after its screen has gone, or never.
pub fn leave_field() {
    let active = leptos::prelude::document().active_element().filter(is_field);
    active.iter().for_each(|field| drop(field.unchecked_ref::<web_sys::HtmlElement>().blur()));
}
