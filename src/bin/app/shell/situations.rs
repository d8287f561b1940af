//! The built-in situations, which are not in the first download. Only a day with an encounter waits for them.

use leptos::prelude::*;
use leptos::wasm_split::wasm_split;
use rutter::rules::encounters::install_situations;

use crate::components::{Fetched, Lazy, Part, Scope};
use crate::state::use_session;

pub const SITUATIONS: Part<()> = || Box::pin(situations());

#[wasm_split(dialogs, fallible, wasm_split_path = leptos::wasm_split)]
fn situations() -> Fetched<()> {
    install_situations();
    Ok(|()| {
        let session = use_session();
        Effect::new(move || session.take_in_situations());
        ().into_any()
    })
}

/// Shows its children unless today has begun, and cannot yet be played to its end.
#[component]
pub fn WithSituations(children: ChildrenFn) -> impl IntoView {
    let session = use_session();
    let are_lacking = session.view(|sheet| sheet.ahead.lacks_situations);
    let can_show = session.view(|sheet| sheet.now.is_dawn || !sheet.ahead.lacks_situations);
    let children = StoredValue::new(children);
    view! {
        <Show when=move || are_lacking.get()>
            <div hidden=can_show>
                <Scope><Lazy part=SITUATIONS which=() /></Scope>
            </div>
        </Show>
        <Show when=move || can_show.get()>
            <Scope>{children.read_value()()}</Scope>
        </Show>
    }
}
