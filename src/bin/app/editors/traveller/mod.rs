//! One traveller's sheet. Each change is a tap of its own, and today's checks follow at once.

mod basics;
mod gifts;
mod skills;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::{Edit, Feature, Stat, Traveller, TravellerId};
use rutter::words::Narrator;

use self::basics::Basics;
use self::gifts::Gifts;
use self::skills::Skills;
use super::Stepper;
use crate::components::{Button, Checkbox, Icon, Modal, NumberField, OptionalField, follow, use_dialog};
use crate::state::{Session, use_session};

/// The traveller who is being edited.
#[derive(Clone, Copy)]
struct Form {
    session: Session,
    who: TravellerId,
    traveller: Memo<Traveller>,
}

impl Form {
    fn get<T: Send + Sync + 'static>(self, read: impl Fn(&Traveller) -> T + Send + Sync + 'static) -> Signal<T> {
        Signal::derive(move || read(&self.traveller.read()))
    }

    fn set<T: 'static>(self, write: impl Fn(&mut Traveller, T) + Send + Sync + 'static) -> Callback<T> {
        Callback::new(move |value| self.edit(|traveller| write(traveller, value)))
    }

    fn edit(self, write: impl FnOnce(&mut Traveller)) {
        let mut traveller = self.traveller.get_untracked();
        write(&mut traveller);
        self.session.enter(Edit::Traveller(self.who, Box::new(traveller)));
    }
}

/// A dialog, for a `DialogHost`.
#[component]
pub fn TravellerEditor(who: TravellerId) -> impl IntoView {
    let (session, dialog) = (use_session(), use_dialog());
    let find = move || session.party.read().get(who.index()).cloned();
    let first = untrack(find)?;
    let (kind, is_character) = (first.kind, first.is_character());
    let can_have_gifts = is_character || !first.gifts.is_empty();
    let form = Form { session, who, traveller: follow(first, find) };
    let profile = session.profile();

    let track = move |stat: &Stat| view! { <Stepper tally=stat.of(who) /> };
    let feature = move |&feature: &Feature| {
        view! {
            <Checkbox
                label=feature.name()
                checked=form.get(move |traveller| traveller.has(feature))
                on_change=form.set(move |traveller, has| traveller.features.set(feature, has))
            />
        }
    };
    let delete = move || {
        if let Some(tap) = session.app.report(session.now().state.setup.delete_traveller(who)) {
            dialog.conclude(tap);
        }
    };
    let title = Narrator::new(&session.now().state.setup).name(who).into_owned();
    Some(view! {
        <Modal title>
            <Basics form kind />
            {kind.is_creature().then(|| view! { <div class="row">{profile.tracks.iter().map(track).collect_view()}</div> })}
            <div class="row">{(profile.features)(kind).iter().map(feature).collect_view()}</div>
            {(is_character && profile.has(Mechanic::NavigatorsMap)).then(|| view! { <MapBonus form /> })}
            {can_have_gifts.then(|| view! { <Gifts form /> })}
            <Skills form kind />
            <div class="row">
                <Button label="Delete this traveller" icon=Icon::Close on_press=delete />
            </div>
        </Modal>
    })
}

#[component]
fn MapBonus(form: Form) -> impl IntoView {
    let ruleset = form.session.now().state.setup.ruleset;
    let from_check = form.set(move |traveller, check: Option<i16>| {
        traveller.map_bonus = check.map_or(traveller.map_bonus, |check| ruleset.rules().map_bonus(check));
    });
    view! {
        <div class="row">
            <NumberField
                label="Map bonus"
                value=form.get(|traveller| traveller.map_bonus)
                on_change=form.set(|traveller, bonus| traveller.map_bonus = bonus)
            />
            <OptionalField label="or the mapmaker's check" value=Signal::stored(None) on_change=from_check />
            <p class="hint">"Their map adds this when they navigate. Type the check that drew it, and Rutter works it out."</p>
        </div>
    }
}
