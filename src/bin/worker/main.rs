//! The web worker: answers the page's requests off the main thread, in a build tuned for speed.

mod pictures;

use rutter::rules::encounters::install_situations;
use rutter::worker::Worker;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    install_situations();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let (mut worker, replies) = (Worker::default(), scope.clone());
    let on_message =
        Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| match event.data().as_string() {
            Some(request) => replies.post_message(&worker.reply(&request).into()).unwrap_throw(),
            None => wasm_bindgen_futures::spawn_local(pictures::answer(event.data().unchecked_into(), replies.clone())),
        });
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    // Messages sent before now would have been lost, so the page waits for this one.
    scope.post_message(&"".into()).unwrap_throw();
}
