//! Granting a boon that is owed.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::{Act, Entry, TravellerId};
use rutter::words::Narrator;
use rutter::world::content::Boon;

use crate::components::{Button, Icon, Modal, RulesLink, Variant, use_dialog};
use crate::state::use_session;

#[component]
pub fn BoonDialog(who: TravellerId) -> impl IntoView {
    let (sheet, dialog) = (use_session().now(), use_dialog());
    let grant = move |kind| dialog.conclude(vec![Entry::Act(Act::GrantBoon(who, kind))]);
    let option = move |&kind: &Boon| {
        view! { <Button variant=Variant::Option label=kind.name() on_press=move || grant(Some(kind)) /> }
    };
    view! {
        <Modal title=format!("A boon for {}", Narrator::new(&sheet.state.setup).name(who))>
            <div class="options">{Boon::ALL.iter().map(option).collect_view()}</div>
            <div class="row">
                <Button variant=Variant::Primary label="Roll for it" icon=Icon::Die on_press=move || grant(None) />
                <RulesLink topic="boons" label="Boons" />
            </div>
        </Modal>
    }
}
