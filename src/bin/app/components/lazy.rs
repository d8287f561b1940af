//! Screens and dialogs whose code is left out of the first download.
//!
//! A part is a function under `#[wasm_split]`, which is what Leptos's `#[lazy]` expands to. It is used directly
//! because only it can report a failed fetch. `#[lazy]` panics on one.

use std::pin::Pin;
use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::SplitLoaderError;

use super::modal::OpenDialog;
use super::{Alarm, Button, Icon, Scope, Variant};
use crate::state::use_app;

const NOT_FETCHED: &str = "This part of Rutter could not be fetched. Nothing is lost. Check the connection and try \
                           again. If Rutter has been updated since this page opened, reload it.";
/// The screen that is opening has the network and the processor to itself for this long.
const HEAD_START: Duration = Duration::from_millis(300);

/// What a part's function returns: a way to draw one of its screens.
pub type Fetched<T> = Result<fn(T) -> AnyView, SplitLoaderError>;

/// Starts to fetch a part. Once one has come, it is ready at once.
pub type Part<T> = fn() -> Pin<Box<dyn Future<Output = Fetched<T>>>>;

/// Fetches a part in the background, so that nobody waits for it. A failure shows only when it is wanted.
pub fn prefetch<T: 'static>(part: Part<T>) {
    set_timeout(move || spawn_local(async move { _ = part().await }), HEAD_START);
}

/// Draws `which` of a part's screens, once the part has come.
#[component]
pub fn Lazy<T: Clone + Send + Sync + 'static>(
    part: Part<T>,
    which: T,
    /// For an extra that a day can be played without: nothing stands in for it, and it waits for the first paint.
    #[prop(optional)]
    quiet: bool,
) -> impl IntoView {
    let fetched = RwSignal::new(None);
    let fetch = move || spawn_local(async move { _ = fetched.try_set(Some(part().await.ok())) });
    let has_painted = use_app().has_painted;
    Effect::new(move || {
        if !quiet || has_painted.get() {
            fetch();
        }
    });
    move || match fetched.try_get().flatten() {
        None | Some(None) if quiet => ().into_any(),
        None => view! { <p class="fetching" role="status">"Loading…"</p> }.into_any(),
        Some(None) => view! { <Unfetched on_retry=fetch /> }.into_any(),
        Some(Some(draw)) => {
            let which = which.clone();
            view! { <Scope>{draw(which)}</Scope> }.into_any()
        }
    }
}

/// In place of a dialog it lies over the screen, and so can be closed.
#[component]
fn Unfetched(#[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    let close = |dialog: OpenDialog| {
        view! { <Button variant=Variant::Square icon=Icon::Close spoken="Close" on_press=move || dialog.dismiss() /> }
    };
    view! {
        <div class="unfetched">
            <Alarm message=NOT_FETCHED>
                <Button label="Try again" on_press=on_retry />
                {use_context().map(close)}
            </Alarm>
        </div>
    }
}
