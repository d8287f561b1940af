//! A button for each result that some dice can show.

use leptos::prelude::*;
use rutter::dice::Dice;

use super::Button;

/// The buttons are keyed by face, so they last from one die to the next. A d20 with advantage has the same ones.
#[component]
pub fn DieFaces(
    #[prop(into)] dice: Signal<Dice>,
    /// The result that is in already.
    #[prop(into)]
    shown: Signal<Option<u16>>,
    #[prop(into)] on_tap: Callback<u16>,
) -> impl IntoView {
    let faces = Memo::new(move |_| dice.get().range());
    let shown = Memo::new(move |_| shown.get());
    view! {
        <div class="faces" role="group" aria-label="Die faces">
            <For each=move || faces.try_get().into_iter().flatten() key=|face| *face let:face>
                <Button
                    label=face.to_string()
                    class=move || if shown.get() == Some(face) { "shown" } else { "" }
                    repeatable=true
                    on_press=move || on_tap.run(face)
                />
            </For>
        </div>
    }
}
