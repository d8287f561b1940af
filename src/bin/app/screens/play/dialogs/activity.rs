//! Choosing somebody's activity, with their odds at each.

use leptos::prelude::*;
use rutter::journey::{ChosenActivity, Edit, Order, TravellerId};
use rutter::view::activities::{Current, Offer, PickerView};
use rutter::worker::Yields;

use crate::components::{Button, Checkbox, Icon, Modal, RulesLink, Select, Variant, named, or_none, use_dialog};
use crate::screens::play::context::{PlayDialog, use_play};

/// Every change closes it, so only what the worker says can change while it is open.
#[component]
pub fn ActivityDialog(
    who: TravellerId,
    /// 0, or 1 for a second activity.
    place: u8,
) -> impl IntoView {
    let (play, dialog) = (use_play(), use_dialog());
    let session = play.session;
    let PickerView { title, offers, current, can_add_second, caution } = PickerView::of(&session.now(), who, place)?;
    let yields = RwSignal::new(None);
    session.ask(Yields(session.moment(), who), yields);

    let assign = Callback::new(move |chosen: Option<ChosenActivity>| {
        if let Some(traveller) = session.now().state.setup.party.get(who.index()) {
            dialog.conclude(vec![Edit::Activities(who, traveller.activities_with(place.into(), chosen)).into()]);
        }
    });
    let option = move |offer: Offer| {
        let activity = offer.activity;
        view! {
            <Button
                variant=if offer.is_barred { Variant::Barred } else { Variant::Option }
                label=offer.name.clone()
                pressed=offer.is_chosen
                detail=move || offer.detail(yields.read().as_deref().unwrap_or_default())
                on_press=move || assign.run(Some(ChosenActivity::new(activity)))
            />
        }
    };
    Some(view! {
        <Modal title wide=true>
            <div class="options jobs-on-offer">{offers.into_iter().map(option).collect_view()}</div>
            <p class="hint">"“Expect” is what the job adds, on average, to a day like today."</p>
            <div class="row">
                <Button label="No job" on_press=move || assign.run(None) />
                <Show when=move || can_add_second>
                    <Button
                        label="Add a second job"
                        icon=Icon::Plus
                        on_press=move || play.open(PlayDialog::Activity(who, 1))
                    />
                </Show>
                {current.map(|current| view! { <CurrentActivity who current assign /> })}
            </div>
            {caution.map(|caution| view! { <p class="hint">{caution}</p> })}
        </Modal>
    })
}

#[component]
fn CurrentActivity(who: TravellerId, current: Current, assign: Callback<Option<ChosenActivity>>) -> impl IntoView {
    let dialog = use_dialog();
    let Current { chosen, skills, is_allowed, reference } = current;
    view! {
        <Select
            label="Skill"
            options=or_none("Best odds each day", named(&skills))
            value=Signal::stored(chosen.skill)
            on_change=move |skill| assign.run(Some(ChosenActivity { skill, ..chosen }))
        />
        <Checkbox
            label="Allow it today, whatever the rules say"
            checked=is_allowed
            on_change=move |allow| dialog.conclude(vec![Order::Allow(who, allow).into()])
        />
        <RulesLink topic=reference.topic label=reference.title />
    }
}
