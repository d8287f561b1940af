//! What happened while the app was playing.

use leptos::prelude::*;
use rutter::play::Passage;
use rutter::view::passage::PassageView;

use crate::components::{Bullets, Button, LinkButton, Modal, Variant, use_dialog};
use crate::state::{Tab, use_session};

#[component]
pub fn PassageDialog(passage: Passage) -> impl IntoView {
    let (session, dialog) = (use_session(), use_dialog());
    let PassageView { title, reason, summary } = session.with_game(|game| PassageView::of(game, passage));
    let rest = match summary {
        Some(lines) => view! {
            <Bullets lines />
            <div class="row">
                <Button variant=Variant::Primary label="Play on" on_press=move || dialog.dismiss() />
                <LinkButton href=session.href(Tab::Journal, "") label="Read each day" />
                <p class="hint">"One Undo takes all of it back."</p>
            </div>
        }
        .into_any(),
        None => view! {
            <p class="hint">"The app has rolled the missing dice, and camp is not yet made."</p>
            <div class="row">
                <Button variant=Variant::Primary label="Back to today" on_press=move || dialog.dismiss() />
            </div>
        }
        .into_any(),
    };
    view! {
        <Modal title>
            <p class="name">{reason}</p>
            {rest}
        </Modal>
    }
}
