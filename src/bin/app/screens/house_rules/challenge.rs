//! The editor of one of the GM's own challenges. It has the same parts as a built-in one.

use std::collections::BTreeMap;

use leptos::prelude::*;
use rutter::dice::Dice;
use rutter::id::Id;
use rutter::words;
use rutter::world::Skill;
use rutter::world::content::{Boon, Effect};
use rutter::world::situations::{Challenge, Hardness, MOST_WAYS, Outcome, Parts, Situation, Way};

use crate::components::{
    Button, Card, Checkbox, Folded, Icon, NotesField, NumberField, Scope, Select, TextField, Variant, follow_place,
    follow_some, named, or_none,
};
use crate::state::{Tab, topic, use_session};

/// Changes some part of the draft.
type Edit<T> = Callback<Box<dyn FnOnce(&mut T) + Send + Sync>>;

fn set<T: 'static>(edit: Edit<T>, change: impl FnOnce(&mut T) + Send + Sync + 'static) {
    edit.run(Box::new(change));
}

/// The way to change a part of what `edit` changes.
fn within<T: 'static, P: 'static>(
    edit: Edit<T>,
    part: impl Fn(&mut T) -> Option<&mut P> + Copy + Send + Sync + 'static,
) -> Edit<P> {
    Callback::new(move |change: Box<dyn FnOnce(&mut P) + Send + Sync>| {
        set(edit, move |whole| _ = part(whole).map(change));
    })
}

/// An id that no challenge has begins a new one.
#[component]
pub fn ChallengeEditor(id: String) -> impl IntoView {
    let (session, id) = (use_session(), StoredValue::new(id));
    let drafts = session.draft::<BTreeMap<String, Situation>>("challenges");
    let saved = Memo::new(move |_| {
        session.setup.read().house_rules.challenges.iter().find(|one| one.id == *id.read_value()).cloned()
    });
    let draft = Memo::new(move |_| {
        let latest = drafts.read().get(&*id.read_value()).cloned().or_else(|| saved.get().as_deref().cloned());
        latest.unwrap_or_else(|| Situation::blank_challenge(id.get_value()))
    });
    let edit: Edit<Situation> = Callback::new(move |change: Box<dyn FnOnce(&mut Situation) + Send + Sync>| {
        let mut changed = draft.get_untracked();
        change(&mut changed);
        drafts.write().insert(id.get_value(), changed);
    });
    let leave = move || {
        drafts.write().remove(&*id.read_value());
        session.go(Tab::Settings, topic::HOUSE_RULES);
    };
    let save = move || {
        session.tap_then(session.with_house_rules(&|house| house.store_challenge(draft.get_untracked())), leave)
    };
    let delete = move || {
        session.tap_then(
            session.with_house_rules(&|house| house.challenges.retain(|one| one.id != *id.read_value())),
            leave,
        );
    };
    let status = move || match draft.read().validate() {
        Err(fault) => format!("Not ready: {}", words::refusal(&fault)),
        Ok(()) => format!("A row of your tables calls it with [[{}]].", draft.read().name),
    };
    let challenge = Memo::new(move |_| draft.read().challenge().cloned());
    let edit_challenge =
        within(edit, |it| if let Parts::Challenge(challenge) = &mut it.parts { Some(&mut **challenge) } else { None });
    view! {
        <h1>{move || saved.get().map_or("New challenge".into(), |saved| saved.name.clone())}</h1>
        <div class="save-bar">
            <span class="grow">{status}</span>
            <Button label="Cancel" on_press=leave />
            <Button variant=Variant::Primary label="Save" icon=Icon::Check on_press=save />
        </div>
        <div class="card">
            <div class="row">
                <TextField
                    label="Name"
                    value=move || draft.get().name
                    on_change=move |typed: String| set(edit, move |it| it.name = typed.trim().into())
                />
                <Show when=move || saved.read().is_some()>
                    <Button label="Delete" icon=Icon::Close on_press=delete />
                </Show>
            </div>
            <NotesField
                label="Words to read aloud"
                value=move || draft.get().text
                on_change=move |typed: String| set(edit, move |it| it.text = typed.trim().into())
            />
        </div>
        <ShowLet some=follow_some(challenge) let:challenge>
            <Scope><Ways challenge edit=edit_challenge /></Scope>
        </ShowLet>
    }
}

#[component]
fn Ways(challenge: Memo<Challenge>, edit: Edit<Challenge>) -> impl IntoView {
    let ways = Memo::new(move |_| challenge.get().ways);
    let hardness = Hardness::ALL.iter().map(|it| (*it, format!("{}: DC {}", it.name(), it.dc()))).collect::<Vec<_>>();
    let critical = move |title: &'static str, part: fn(&mut Challenge) -> &mut Option<Outcome>| {
        let outcome = Memo::new(move |_| part(&mut challenge.get()).clone().unwrap_or_default());
        let edit = Callback::new(move |change: Box<dyn FnOnce(&mut Outcome) + Send + Sync>| {
            set(edit, move |challenge| {
                let mut changed = part(challenge).take().unwrap_or_default();
                change(&mut changed);
                *part(challenge) = Some(changed).filter(|changed| *changed != Outcome::default());
            });
        });
        view! { <OutcomeFields title outcome edit /> }
    };
    view! {
        <For each=move || 0..ways.read().len() key=|place| *place let:place>
            <Scope>
                <WayFields
                    place
                    way=follow_place(ways, place)
                    edit=within(edit, move |it| it.ways.get_mut(place))
                    on_remove=move || set(edit, move |it| _ = it.ways.remove(place))
                />
            </Scope>
        </For>
        <div class="row">
            <Button
                label="Add a way"
                icon=Icon::Plus
                disabled=move || { ways.read().len() >= MOST_WAYS }
                on_press=move || set(edit, |it| it.ways.push(Way::blank(Skill::Stealth)))
            />
            <Select
                label="Hardness, where the region sets no DC"
                options=hardness
                value=Signal::derive(move || challenge.read().hardness)
                on_change=move |hardness| set(edit, move |it| it.hardness = hardness)
            />
        </div>
        <Card title="Other outcomes">
            <OutcomeFields
                title="The way round"
                outcome=Memo::new(move |_| challenge.get().way_round)
                edit=within(edit, |it| Some(&mut it.way_round))
            />
            {critical("On a critical success too, if anything", |it| &mut it.critical_success)}
            {critical("On a critical failure too, if anything", |it| &mut it.critical_failure)}
        </Card>
    }
}

#[component]
fn WayFields(place: usize, way: Memo<Way>, edit: Edit<Way>, #[prop(into)] on_remove: Callback<()>) -> impl IntoView {
    let mut skills = named(use_session().profile().skills);
    skills.retain(|(skill, _)| !skill.is_save());
    let set_other_skill = move |skill: Option<Skill>| set(edit, move |way| _ = way.skills.splice(1.., skill));
    let other_skills = or_none("None", skills.clone());
    view! {
        <Card title=format!("Way {}", place + 1)>
            <div class="row">
                <TextField
                    label="What the party does"
                    value=move || way.get().text
                    on_change=move |typed: String| set(edit, move |way| way.text = typed.trim().into())
                />
                <Select
                    label="Skill"
                    options=skills
                    value=Signal::derive(move || way.read().skills.first().copied().unwrap_or(Skill::Survival))
                    on_change=move |skill| set(edit, move |way| _ = way.skills.splice(..1, [skill]))
                />
                <Select
                    label="Or"
                    options=other_skills
                    value=Signal::derive(move || way.read().skills.get(1).copied())
                    on_change=set_other_skill
                />
                <Checkbox
                    label="Everyone rolls"
                    checked=move || way.read().group
                    on_change=move |group| set(edit, move |way| way.group = group)
                />
                <Button label="Remove this way" icon=Icon::Close on_press=on_remove />
            </div>
            <OutcomeFields title="On a success" outcome=Memo::new(move |_| way.get().success) edit=within(edit, |way| Some(&mut way.success)) />
            <OutcomeFields title="On a failure" outcome=Memo::new(move |_| way.get().failure) edit=within(edit, |way| Some(&mut way.failure)) />
        </Card>
    }
}

#[component]
fn OutcomeFields(title: &'static str, outcome: Memo<Outcome>, edit: Edit<Outcome>) -> impl IntoView {
    let session = use_session();
    let stakes = move || match words::Narrator::new(&session.setup.read()).stakes(&outcome.read()) {
        stakes if stakes.is_empty() => "Costs and gains: none".into(),
        stakes => format!("Costs and gains: {stakes}"),
    };
    let amount = move |label: &'static str, part: fn(&mut Outcome) -> &mut i8| {
        let value = Signal::derive(move || *part(&mut outcome.get()));
        view! { <NumberField label value on_change=move |typed| set(edit, move |it| *part(it) = typed) /> }
    };
    view! {
        <div role="group" aria-label=title>
            <NotesField
                label=title
                value=move || outcome.get().text
                on_change=move |typed: String| set(edit, move |it| it.text = typed.trim().into())
            />
            <Folded summary=stakes>
                <p class="hint">"A number below 0 is hours saved, stores or gold lost, or levels shed."</p>
                <div class="row">
                    {amount("Hours taken", |it| &mut it.hours)}
                    {amount("Days of food", |it| &mut it.food)}
                    {amount("Days of water", |it| &mut it.water)}
                    <NumberField
                        label="Gold"
                        value=Signal::derive(move || outcome.read().gold)
                        on_change=move |gold| set(edit, move |it| it.gold = gold)
                    />
                    {amount("Levels of fatigue", |it| &mut it.fatigue)}
                    {amount("Levels of strife", |it| &mut it.strife)}
                    <Select
                        label="Damage"
                        options=or_none("None", Effect::usual_dice().map(|dice: Dice| (dice, dice.to_string())))
                        value=Signal::derive(move || outcome.read().damage)
                        on_change=move |damage| set(edit, move |it| it.damage = damage)
                    />
                    <Select
                        label="Boon"
                        options=or_none("None", named(Boon::ALL))
                        value=Signal::derive(move || outcome.read().boon)
                        on_change=move |boon| set(edit, move |it| it.boon = boon)
                    />
                    <Checkbox
                        label="A rumour"
                        checked=move || outcome.read().rumour
                        on_change=move |rumour| set(edit, move |it| it.rumour = rumour)
                    />
                    <Checkbox
                        label="A haven tonight"
                        checked=move || outcome.read().haven
                        on_change=move |haven| set(edit, move |it| it.haven = haven)
                    />
                </div>
            </Folded>
        </div>
    }
}
