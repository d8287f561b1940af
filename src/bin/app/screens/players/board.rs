//! The players' screen. It is drawn from a `PlayersView` alone, so it has no secret to let slip.

use std::sync::Arc;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::map::Landmark;
use rutter::players::{Member, PlayersView};

use crate::browser;
use crate::components::map::PlayersMap;
use crate::components::{
    Bullets, Card, Emblem, Finder, Folded, Glyph, Icon, LongList, Scope, follow_place, follow_some,
};

type Shown = Memo<Arc<PlayersView>>;

/// The children go at the end of the masthead.
#[component]
pub fn Board(shown: Memo<Option<Arc<PlayersView>>>, children: Children) -> impl IntoView {
    let reminder = |text: String| view! { <p class="reminder" role="note" dir="auto">{text}</p> };
    let card = |member| view! { <MemberCard member /> };
    view! {
        <main class="players">
            <div class="masthead">
                <ShowLet some=follow_some(shown) let:shown>
                    <Scope><Today shown /></Scope>
                </ShowLet>
                {children()}
            </div>
            <ShowLet some=follow_some(shown) let:shown>
                <Scope>
                    {move || shown.read().reminders.clone().into_iter().map(reminder).collect_view()}
                    <PlayersMap shown />
                    <div class="members">
                        {move || shown.read().party.clone().into_iter().map(card).collect_view()}
                    </div>
                    <KnownPlaces shown />
                    <PastDays shown />
                </Scope>
            </ShowLet>
        </main>
    }
}

#[component]
fn Today(shown: Shown) -> impl IntoView {
    Effect::new(move || browser::set_title(&format!("{} · Players · Rutter", shown.read().name)));
    view! {
        <Emblem terrain=move || shown.read().look />
        <div class="grow">
            <h1>{move || shown.with(|shown| format!("Day {} · {}", shown.day, shown.region))}</h1>
            <div class="facts">
                <ShowLet some=move || shown.read().date.clone() let:date>
                    <div class="flow">
                        <Glyph icon=Icon::Book />
                        <span>{date}</span>
                    </div>
                </ShowLet>
                <div class="flow hour" hidden=move || shown.read().hour.is_empty()>
                    <Glyph icon=Icon::Clock />
                    <span>{move || shown.read().hour.clone()}</span>
                </div>
                <div class="flow">
                    <Glyph icon=move || Icon::Weather(shown.read().weather) />
                    <span>{move || shown.read().weather.name()}</span>
                </div>
                <div class="flow">
                    <Glyph icon=Icon::Route />
                    <span>{move || shown.with(|shown| format!("{}, {} pace", shown.distance, shown.pace))}</span>
                </div>
                <div class="flow">
                    <Glyph icon=Icon::Supply />
                    <span>{move || shown.read().stores.clone()}</span>
                </div>
            </div>
        </div>
    }
}

#[component]
fn MemberCard(member: Member) -> impl IntoView {
    let activity = |(name, result): (String, String)| {
        view! {
            <div class="flow">
                <span>{name}</span>
                <span class="total">{result}</span>
            </div>
        }
    };
    view! {
        <div class="member">
            <div class="flow">
                <h2>{member.name}</h2>
                <span class="warning">{member.condition}</span>
            </div>
            {member.activities.into_iter().map(activity).collect_view()}
        </div>
    }
}

#[component]
fn KnownPlaces(shown: Shown) -> impl IntoView {
    let places = Memo::new(move |_| shown.read().map.as_ref().map(|map| map.landmarks.clone()).unwrap_or_default());
    let finder = Finder::new(Memo::new(move |_| places.read().iter().map(|place| place.name.clone()).collect()));
    let number = move |hex| shown.read().map.as_ref().map(|map| map.name_of(hex)).unwrap_or_default();
    let place = move |place: Landmark| {
        let (kind, Landmark { hex, name, text, .. }) = (place.kind(), place);
        view! {
            <li>
                <div class="flow">
                    <Glyph icon=Icon::Site(kind) />
                    <h3 dir="auto">{name}</h3>
                    <span class="hint">{move || format!("{}, hex {}", kind.name(), number(hex))}</span>
                </div>
                <p dir="auto">{text}</p>
            </li>
        }
    };
    view! {
        <Show when=move || !places.read().is_empty()>
            <Card title="Known places">
                <LongList finder label="Find a place">
                    <ul class="known-places" aria-label="Known places">
                        {move || finder.pick(&places.read()).into_iter().map(place).collect_view()}
                    </ul>
                </LongList>
            </Card>
        </Show>
    }
}

#[component]
fn PastDays(shown: Shown) -> impl IntoView {
    let finder = Finder::new(Memo::new(move |_| shown.read().journal.iter().map(|day| day.0.clone()).collect()));
    let days = Memo::new(move |_| finder.pick(&shown.read().journal));
    let day = move |place: usize| {
        let day = follow_place(days, place);
        view! {
            <Folded summary=move || day.get().0>
                <Bullets lines=move || day.get().1 />
            </Folded>
        }
    };
    view! {
        <Show when=move || !shown.read().journal.is_empty()>
            <Card title="The journal">
                <LongList finder label="Find a day">
                    <For each=move || 0..days.read().len() key=|place| *place let:place>
                        <Scope>{day(place)}</Scope>
                    </For>
                </LongList>
            </Card>
        </Show>
    }
}
