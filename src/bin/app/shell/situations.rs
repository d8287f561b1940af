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

/// Shows its children once today can be played to its end.
#[component]
pub fn WithSituations(children: ChildrenFn) -> impl IntoView {
    let are_lacking = use_session().view(|sheet| sheet.ahead.lacks_situations);
    let children = StoredValue::new(children);
    view! {
        <Show when=move || !are_lacking.get() fallback=|| view! { <Scope><Lazy part=SITUATIONS which=() /></Scope> }>
            <Scope>{children.read_value()()}</Scope>
        </Show>
    }
}
