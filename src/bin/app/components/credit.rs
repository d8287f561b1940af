//! Whose rules these are, and whose software.

use leptos::prelude::*;

use crate::browser::host;

#[component]
pub fn Credit() -> impl IntoView {
    view! {
        <div class="credit">
            <p class="hint">
                "5A follows the exploration rules on Starfox's 5A pages. The rules have been changed: each ruling is \
                 marked in the reference."
            </p>
            <p class="hint">
                "This work includes material taken from the A5E System Reference Document (A5ESRD) by EN Publishing \
                 and available at A5ESRD.com, based on Level Up: Advanced 5th Edition, available at www.levelup5e.com. \
                 The A5ESRD is licensed under the Creative Commons Attribution 4.0 International License available at \
                 https://creativecommons.org/licenses/by/4.0/legalcode."
            </p>
            <p class="hint">"The 5E compatible rules have been changed too, and are marked in the same way."</p>
            <p class="hint">
                "This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the \
                 Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative \
                 Commons Attribution 4.0 International License, available at \
                 https://creativecommons.org/licenses/by/4.0/legalcode."
            </p>
            <Licences />
        </div>
    }
}

/// They unfold in place: an installed app has no Back button to leave a text file by.
#[component]
fn Licences() -> impl IntoView {
    let notices = RwSignal::new(String::new());
    let fetch = move |_| {
        host::fetch_text("licences.txt", move |text| {
            notices.try_set(text.unwrap_or_else(|| "The file licences.txt could not be loaded.".into()));
        });
    };
    view! {
        <details on:toggle=fetch>
            <summary>"Software licences"</summary>
            <pre class="hint">{move || notices.try_get()}</pre>
        </details>
    }
}
