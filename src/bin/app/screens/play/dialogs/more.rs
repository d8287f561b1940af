//! More: the things that a day needs only now and then.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::{Act, Entry, Intent, Order, Side};
use rutter::view::travel;
use rutter::world::Skill;
use rutter::world::content::{Complication, TableId};

use super::call_halt::CallHalt;
use crate::components::{Button, Icon, IfRules, Modal, NumberField, RulesLink, Select, named, or_none, use_dialog};
use crate::editors::{CharacterSelect, PlayerOffers, first_character};
use crate::screens::play::context::{PlayDialog, use_play};
use crate::state::use_session;

#[component]
pub fn MoreDialog() -> impl IntoView {
    let (play, dialog) = (use_play(), use_dialog());
    let is_resting = travel::is_resting(&play.session.now());
    let has_watches = play.part(|view| &view.panels.watches).read_untracked().is_some();
    let turn = move || {
        dialog.dismiss();
        play.steering.turn();
    };
    let chase = move |&side: &Side| {
        view! { <Button label=side.name() icon=Icon::Flag on_press=move || play.open(PlayDialog::Chase(side)) /> }
    };
    view! {
        <Modal title="More">
            <div class="row">
                <Button
                    label=if is_resting { "Travel after all" } else { "Rest today" }
                    icon=Icon::Camp
                    on_press=move || dialog.conclude(travel::rest(!is_resting))
                />
                <Button label=move || play.steering.turn_label() icon=Icon::Undo on_press=turn />
                <IfRules have=Mechanic::Chases>{Side::ALL.iter().map(chase).collect_view()}</IfRules>
                <Show when=move || has_watches>
                    <Button label="Watch order" icon=Icon::Eye on_press=move || play.open(PlayDialog::Watches) />
                </Show>
            </div>
            <h3>"Call a halt"</h3>
            <CallHalt />
            <IfRules have=Mechanic::LongPeriods>
                <LongPeriod />
            </IfRules>
            <CallForCheck />
            <Show when=move || play.session.sheet.read().state.progress.is_on_the_map()>
                <Search />
            </Show>
            <AnotherEncounter />
            <h3>"For the players"</h3>
            <PlayerOffers />
        </Modal>
    }
}

#[component]
fn LongPeriod() -> impl IntoView {
    let (dialog, days) = (use_dialog(), RwSignal::new(7_u16));
    let is_running = use_session().now().state.progress.period.is_some();
    let declare = move |days| dialog.conclude(vec![Order::Period(days).into()]);
    view! {
        <h3>"One roll each for several days"</h3>
        <div class="row">
            <NumberField label="Days" value=days on_change=move |typed| days.set(typed) />
            <Button label="Start a long period" on_press=move || declare(days.get_untracked()) />
            <Show when=move || is_running>
                <Button label="End this period" on_press=move || declare(1) />
            </Show>
            <RulesLink topic="long-periods" label="Long periods" />
        </div>
        <p class="hint">"Its first day's rest, lost time and early stop hold for all of its days."</p>
    }
}

#[component]
fn CallForCheck() -> impl IntoView {
    let (session, dialog) = (use_session(), use_dialog());
    let profile = session.profile();
    let who = first_character();
    let (skill, dc) = (RwSignal::new(Skill::Perception), RwSignal::new(15_i16));
    let call = move |who| Entry::Act(Act::CallCheck { who, skill: skill.get_untracked(), dc: dc.get_untracked() });
    let ask_all = move || dialog.conclude(session.now().state.characters().map(|(who, _)| call(who)).collect());
    view! {
        <h3>"Call for a check"</h3>
        <div class="row">
            <CharacterSelect label="Who" who />
            <Select label="Skill" options=named(profile.skills) value=skill on_change=move |picked| skill.set(picked) />
            <NumberField label=profile.wording.target value=dc on_change=move |typed| dc.set(typed) />
            <Button label="Ask them" on_press=move || dialog.conclude(vec![call(who.get_untracked())]) />
            <Button label="Ask all" on_press=ask_all />
        </div>
    }
}

#[component]
fn Search() -> impl IntoView {
    let (session, dialog) = (use_session(), use_dialog());
    let skills = session.profile().search_skills;
    let who = first_character();
    let skill = RwSignal::new(Skill::Perception);
    let search = move || {
        if session.intend(Intent::Search(Some((who.get_untracked(), skill.get_untracked())))) {
            dialog.dismiss();
        }
    };
    view! {
        <h3>"Search this hex"</h3>
        <div class="row">
            <CharacterSelect label="Searcher" who />
            <Select
                label="Searching with"
                options=named(skills)
                value=skill
                on_change=move |picked| skill.set(picked)
            />
            <Button label="Search" icon=Icon::Search on_press=search />
        </div>
    }
}

#[component]
fn AnotherEncounter() -> impl IntoView {
    let (dialog, kind) = (use_dialog(), RwSignal::new(None::<Complication>));
    let has_kinds = use_session().profile().tables.contains(&TableId::Complications);
    let kinds = named(Complication::ALL).into_iter().filter(|(kind, _)| *kind != Complication::Nothing);
    let add = move || dialog.conclude(vec![Entry::Act(Act::Complicate(kind.get_untracked()))]);
    view! {
        <h3>"Another encounter today"</h3>
        <div class="row">
            {has_kinds.then(|| view! {
                <Select label="Kind" options=or_none("Rolled", kinds) value=kind on_change=move |new| kind.set(new) />
            })}
            <Button label="Add it" on_press=add />
        </div>
    }
}
