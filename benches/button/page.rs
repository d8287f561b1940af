//! The least that a Leptos page can be. Rutter's load time is measured against it.

use leptos::prelude::*;

fn main() {
    leptos::mount::mount_to_body(|| {
        let taps = RwSignal::new(0);
        view! { <button on:click=move |_| *taps.write() += 1>"Taps: " {move || taps.get()}</button> }
    });
}
