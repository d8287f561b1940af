//! What the table is doing now, in the largest type that it has room for.

use leptos::prelude::*;
use rutter::players::{Member, Offer, Spotlight};

use super::Shown;

#[component]
pub fn InTheSpotlight(spotlight: Memo<Spotlight>, shown: Shown) -> impl IntoView {
    let paragraph = |words: String| view! { <p class="read-out" dir="auto">{words}</p> };
    let line = |line: String| Offer { name: String::new(), about: line, odds: String::new() };
    let call = |member: &Member| {
        let rolls: Vec<_> = member.calls.iter().map(|call| call.roll.as_str()).collect();
        (!rolls.is_empty()).then(|| Offer { name: member.name.clone(), about: rolls.join(", "), odds: String::new() })
    };
    let story = move || spotlight.get().story.into_iter().map(line).collect::<Vec<_>>();
    // While the jobs are being chosen, the party's own cards say who is to roll.
    let calls = Memo::new(move |_| match spotlight.read().jobs.is_empty() {
        true => shown.read().party.iter().filter_map(call).collect::<Vec<_>>(),
        false => Vec::new(),
    });
    view! {
        // It can be scrolled, when a GM's own words are long.
        <section class="spotlight" aria-label="Now" tabindex="0" class:busy=move || !spotlight.read().jobs.is_empty()>
            <p class="name" dir="auto">{move || spotlight.get().title}</p>
            {move || spotlight.get().words.into_iter().map(paragraph).collect_view()}
            <Offers class="job-list" label="Jobs on offer" offers=move || spotlight.get().jobs />
            <Offers class="ways-through" label="What do you do?" offers=move || spotlight.get().ways />
            <Offers class="calls" label="Rolls wanted" offers=calls />
            <Offers class="story" label="Today" offers=story />
        </section>
    }
}

#[component]
fn Offers(class: &'static str, label: &'static str, #[prop(into)] offers: Signal<Vec<Offer>>) -> impl IntoView {
    let offer = |Offer { name, about, odds }| {
        view! { <li><b dir="auto">{name}</b>" "<span dir="auto">{about}</span>" "<span class="odds">{odds}</span></li> }
    };
    view! {
        <Show when=move || !offers.read().is_empty()>
            <h2>{label}</h2>
            <ul class=class aria-label=label>{move || offers.get().into_iter().map(offer).collect_view()}</ul>
        </Show>
    }
}
