//! Fingers, mice and wheels on an element, in its own pixels.

use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent, PointerEvent, ResizeObserver};

fn listener(event: &MouseEvent) -> Option<Element> {
    event.current_target()?.dyn_into().ok()
}

pub fn pixel(event: &MouseEvent) -> [f64; 2] {
    let corner = listener(event).map(|element| element.get_bounding_client_rect());
    let (left, top) = corner.map_or((0.0, 0.0), |corner| (corner.left(), corner.top()));
    [f64::from(event.client_x()) - left, f64::from(event.client_y()) - top]
}

/// Keeps a drag going when it leaves the element.
pub fn capture(event: &PointerEvent) {
    listener(event).iter().for_each(|element| _ = element.set_pointer_capture(event.pointer_id()));
}

/// Calls `resized` with the element's width and height, now and whenever they change.
pub fn watch_size(element: &Element, resized: Box<dyn Fn([f64; 2])>) {
    let watched = element.clone();
    let measure = move || resized([watched.client_width(), watched.client_height()].map(|side| side.max(1).into()));
    let observer = ResizeObserver::new(Closure::<dyn Fn()>::new(measure).into_js_value().unchecked_ref());
    observer.iter().for_each(|observer| observer.observe(element));
}
