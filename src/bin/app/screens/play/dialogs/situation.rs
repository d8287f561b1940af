//! Picking another situation, editing its words, and taking a way that the players thought of.

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::id::Id;
use rutter::journey::Response;
use rutter::play::Game;
use rutter::view::Labelled;
use rutter::view::play::situations_on_offer;
use rutter::world::Skill;

use crate::components::{Button, Checkbox, DoneButton, Modal, NotesField, Variant, use_dialog};
use crate::state::use_session;

/// Makes a change, and closes the dialog if it is accepted.
fn use_conclusion() -> impl Fn(&dyn Fn(&mut Game) -> Result) + Copy + Send + Sync {
    let (session, dialog) = (use_session(), use_dialog());
    move |change| session.change(change).into_iter().for_each(|()| dialog.dismiss())
}

#[component]
pub fn PickSituation() -> impl IntoView {
    let conclude = use_conclusion();
    let option = move |(id, Labelled { label, detail }): (String, _)| {
        let pick = move || conclude(&|game| game.handle(|handling| handling.pick(id.clone())));
        view! { <Button variant=Variant::Option label detail on_press=pick /> }
    };
    let offers = situations_on_offer(&use_session().now());
    view! {
        <Modal title="Pick a situation">
            <div class="options one-column">{offers.into_iter().map(option).collect_view()}</div>
        </Modal>
    }
}

#[component]
pub fn EditSituation() -> impl IntoView {
    let session = use_session();
    let words = session.view(|sheet| sheet.brief().map(|brief| brief.words.clone()).unwrap_or_default());
    let edit = move |typed: String| _ = session.change(|game| game.handle(|it| it.words = typed.trim().into()));
    view! {
        <Modal title="Edit the encounter">
            <NotesField label="What the party sees, which goes in the players' journal" value=words on_change=edit />
            <div class="row">
                <DoneButton label="Done" />
            </div>
        </Modal>
    }
}

#[component]
pub fn Improvise() -> impl IntoView {
    let (conclude, group) = (use_conclusion(), RwSignal::new(false));
    let option = move |&skill: &Skill| {
        let respond =
            move || conclude(&|game| game.respond(Response::Improvised { skill, group: group.get_untracked() }));
        view! { <Button variant=Variant::Option label=skill.name() on_press=respond /> }
    };
    let skills = use_session().profile().skills.iter().filter(|skill| !skill.is_save());
    view! {
        <Modal title="Another way">
            <p class="hint">"Pick the skill for the players' own idea. Success costs nothing, and failure costs the way round."</p>
            <Checkbox label="Everyone rolls" checked=group on_change=move |checked| group.set(checked) />
            <div class="options">{skills.map(option).collect_view()}</div>
        </Modal>
    }
}
