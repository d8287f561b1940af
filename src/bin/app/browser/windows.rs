//! Other windows of this browser.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, MessageEvent};

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("rutter-players").ok();
}

/// Says whether the browser allowed it.
pub fn open(href: &str) -> bool {
    matches!(
        window().open_with_url_and_target_and_features(href, "rutter-players", "popup,width=1280,height=720"),
        Ok(Some(_))
    )
}

pub fn broadcast(message: &str) {
    // Posting a string cannot fail.
    CHANNEL.with(|channel| channel.iter().for_each(|channel| _ = channel.post_message(&message.into())));
}

/// There is one listener, for as long as the page lives.
pub fn on_broadcast(heard: impl Fn(String) + 'static) {
    let heard = move |event: MessageEvent| heard(event.data().as_string().unwrap_or_default());
    let heard = Closure::<dyn Fn(MessageEvent)>::new(heard).into_js_value();
    CHANNEL.with(|channel| channel.iter().for_each(|channel| channel.set_onmessage(Some(heard.unchecked_ref()))));
}
