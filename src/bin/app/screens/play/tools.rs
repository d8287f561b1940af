//! The six buttons at the foot of the screen.

use leptos::prelude::*;
use rutter::view::play::NextTap;

use super::context::{PlayDialog, use_play};
use crate::components::{Button, HideSecrets, Icon, Shortcut, Variant};

#[component]
pub fn Tools() -> impl IntoView {
    let play = use_play();
    view! {
        <div class="tools">
            <Button label="Adjust" icon=Icon::Sliders on_press=move || play.open(PlayDialog::Adjust) />
            <Button label="Stay" icon=Icon::Haven on_press=move || play.open(PlayDialog::Stay) />
            <Button label="More" icon=Icon::Menu shortcut=Shortcut::MORE on_press=move || play.open(PlayDialog::More) />
            <HideSecrets hidden=false />
        </div>
    }
}

/// The two taps of an ordinary day.
#[component]
pub fn MainActions() -> impl IntoView {
    let play = use_play();
    let next = play.part(|view| &view.next);
    let emphasis = move |own| if next.get() == own { Variant::Primary } else { Variant::Plain };
    view! {
        <div class="actions">
            <Button
                label="Roll for everyone"
                icon=Icon::Die
                shortcut=Shortcut::ROLL
                variant=move || emphasis(NextTap::Roll)
                on_press=move || _ = play.session.change(|game| game.roll_missing(|_| true))
            />
            <Button
                label="Make camp"
                icon=Icon::Camp
                shortcut=Shortcut::CAMP
                variant=move || emphasis(NextTap::MakeCamp)
                on_press=move || play.make_camp()
            />
        </div>
    }
}
