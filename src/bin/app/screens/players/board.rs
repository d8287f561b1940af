//! The players' screen. It is drawn from a `PlayersView` alone, so it has no secret to let slip.

use std::sync::Arc;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::map::Landmark;
use rutter::players::{Member, PlayersView};

use crate::browser;
use crate::components::map::PlayersMap;
use crate::components::{Bullets, Card, Each, Emblem, Finder, Folded, Glyph, Icon, LongList, WhenSome};

type Shown = Memo<Arc<PlayersView>>;

/// The children go at the end of the masthead.
#[component]
pub fn Board(shown: Memo<Option<Arc<PlayersView>>>, children: Children) -> impl IntoView {
    view! {
        <main class="players">
            <div class="masthead">
                <WhenSome value=shown let:shown>
                    <Today shown />
                </WhenSome>
                {children()}
            </div>
            <WhenSome value=shown let:shown>
                <Each of=move || shown.read().reminders.clone() let:text>
                    <p class="reminder" role="note" dir="auto">{text}</p>
                </Each>
                <PlayersMap shown />
                <div class="members">
                    <Each of=move || shown.read().party.clone() let:member>
                        <MemberCard member />
                    </Each>
                </div>
                <KnownPlaces shown />
                <PastDays shown />
            </WhenSome>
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
                <Each of=move || Vec::from_iter(shown.read().date.clone()) let:date>
                    <div class="flow">
                        <Glyph icon=Icon::Clock />
                        <span>{date}</span>
                    </div>
                </Each>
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
fn MemberCard(member: Memo<Member>) -> impl IntoView {
    view! {
        <div class="member">
            <div class="flow">
                <h2>{move || member.get().name}</h2>
                <span class="warning">{move || member.get().condition}</span>
            </div>
            <Each of=move || member.get().activities let:activity>
                <div class="flow">
                    <span>{move || activity.get().0}</span>
                    <span class="total">{move || activity.get().1}</span>
                </div>
            </Each>
        </div>
    }
}

#[component]
fn KnownPlaces(shown: Shown) -> impl IntoView {
    let places = Memo::new(move |_| shown.read().map.as_ref().map(|map| map.landmarks.clone()).unwrap_or_default());
    let finder = Finder::new(Memo::new(move |_| places.read().iter().map(|place| place.name.clone()).collect()));
    let origin = move || shown.read().map.as_ref().and_then(|map| map.origin);
    let whereabouts = move |place: &Landmark| format!("{}, hex {}", place.kind().name(), place.hex.number(origin()));
    let place = move |place: Memo<Landmark>| {
        view! {
            <li>
                <div class="flow">
                    <Glyph icon=move || Icon::Site(place.read().kind()) />
                    <h3 dir="auto">{move || place.get().name}</h3>
                    <span class="hint">{move || place.with(whereabouts)}</span>
                </div>
                <p dir="auto">{move || place.get().text}</p>
            </li>
        }
    };
    view! {
        <Show when=move || !places.read().is_empty()>
            <Card title="Known places">
                <LongList finder label="Find a place">
                    <ul class="known-places" aria-label="Known places">
                        <Each of=move || finder.pick(&places.read()) children=place />
                    </ul>
                </LongList>
            </Card>
        </Show>
    }
}

#[component]
fn PastDays(shown: Shown) -> impl IntoView {
    let finder = Finder::new(Memo::new(move |_| shown.read().journal.iter().map(|day| day.0.clone()).collect()));
    view! {
        <Show when=move || !shown.read().journal.is_empty()>
            <Card title="The journal">
                <LongList finder label="Find a day">
                    <Each of=move || finder.pick(&shown.read().journal) let:day>
                        <Folded summary=move || day.get().0>
                            <Bullets lines=move || day.get().1 />
                        </Folded>
                    </Each>
                </LongList>
            </Card>
        </Show>
    }
}
