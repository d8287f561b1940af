//! The pages of the journal.

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::id::Id;
use rutter::words::journal::{self, Account, Edition, Findings, Topic};

use super::reading::{DAYS_PER_SCREEN, Reading, ShowMore, StillReading};
use super::{Dialog, Unreadable};
use crate::components::{Button, Glyph, Icon, Scope, WideTable, follow_id};
use crate::state::use_session;

/// Days in a row on which the party was about one thing, the latest first.
#[derive(Clone, PartialEq)]
struct Trip {
    title: String,
    /// The number of its latest day, which stays the same when earlier ones are shown.
    latest: u32,
    days: Vec<Account>,
}

impl Trip {
    fn all(accounts: &[Account]) -> Vec<Self> {
        let trip = |days: &[Account]| Self { title: days[0].trip.clone(), latest: days[0].number, days: days.to_vec() };
        accounts.chunk_by(|a, b| a.trip == b.trip).map(trip).collect()
    }
}

#[component]
pub fn Days(reading: Reading, found: Memo<Result<Findings>>, open: RwSignal<Option<Dialog>>) -> impl IntoView {
    let most = move || reading.most(DAYS_PER_SCREEN);
    let trips = Memo::new(move |_| {
        found
            .read()
            .as_ref()
            .map(|Findings { pages, .. }| Trip::all(&pages[..pages.len().min(most())]))
            .unwrap_or_default()
    });
    let has_more = move || found.read().as_ref().is_ok_and(|found| found.pages.len() > most());
    let section = move |first: Trip| {
        let trip = follow_id(trips, first, |trip| trip.latest);
        view! { <Scope><TripPages trip reading open /></Scope> }
    };
    view! {
        <Unreadable fault=move || found.read().as_ref().err().cloned() />
        <Show when=move || found.read().as_ref().is_ok_and(|found| found.pages.is_empty() && !found.is_unfinished)>
            <p class="hint">"Nothing in the journal matches."</p>
        </Show>
        <div class="entries">
            <For each=move || trips.get() key=|trip| trip.latest children=section />
        </div>
        <StillReading when=move || found.read().as_ref().is_ok_and(|found| found.is_unfinished) />
        <Show when=has_more>
            <ShowMore reading label="Earlier days" />
        </Show>
    }
}

#[component]
fn TripPages(trip: Memo<Trip>, reading: Reading, open: RwSignal<Option<Dialog>>) -> impl IntoView {
    let days = Memo::new(move |_| trip.read().days.clone());
    let page = move |first: Account| {
        let account = follow_id(days, first, |day| day.number);
        view! { <Scope><Page account reading open /></Scope> }
    };
    let title = move || trip.read().title.clone();
    view! {
        <div class="trip" role="group" aria-label=title>
            <h2>{title}</h2>
            <div class="entries">
                <For each=move || days.get() key=|account| account.number children=page />
            </div>
        </div>
    }
}

#[component]
fn Page(account: Memo<Account>, reading: Reading, open: RwSignal<Option<Dialog>>) -> impl IntoView {
    let day = account.read_untracked().number;
    let is_today = use_session().view(move |sheet| sheet.day() == day);
    let is_for_gm = move || reading.edition.get() == Edition::Gm;
    let weather = Memo::new(move |_| account.read().weather.map(Icon::Weather));
    let shows_dice = RwSignal::new(false);
    let passage = |(topic, words)| view! { <Passage topic words /> };
    view! {
        <div class="card entry">
            <div class="entry-title">
                <ShowLet some=weather let:icon>
                    <Glyph icon />
                </ShowLet>
                <h3>{move || account.read().heading()}</h3>
                <Show when=move || is_today.get()>
                    <span class="mark">"Today, so far"</span>
                </Show>
                <Show when=is_for_gm>
                    <div class="entry-tools unprinted">
                        <Button
                            label="Dice"
                            icon=Icon::Die
                            spoken=format!("Dice of day {day}")
                            on_press=move || shows_dice.set(!shows_dice.get())
                        />
                        <Button
                            label="Notes"
                            icon=Icon::Pencil
                            spoken=format!("Notes on day {day}")
                            on_press=move || open.set(Some(Dialog::Note(day)))
                        />
                        <Show when=move || !is_today.get()>
                            <Button
                                label="Correct"
                                icon=Icon::Undo
                                spoken=format!("Correct day {day}")
                                on_press=move || open.set(Some(Dialog::Correct(day)))
                            />
                        </Show>
                    </div>
                </Show>
            </div>
            {move || account.read().paragraphs().into_iter().map(passage).collect_view()}
            // The dice tell secrets, so the players' edition never has them.
            <Show when=move || shows_dice.get() && is_for_gm()>
                <Scope><DiceOfDay day /></Scope>
            </Show>
        </div>
    }
}

#[component]
fn Passage(topic: Topic, words: String) -> impl IntoView {
    let class = match topic {
        Topic::Notes => "passage note",
        Topic::Secrets => "passage note secret",
        _ => "passage",
    };
    view! {
        <div class=class>
            <span class="caption">{topic.name()}</span>
            <p>{words}</p>
        </div>
    }
}

#[component]
fn DiceOfDay(day: u32) -> impl IntoView {
    let dice = use_session().view_game(move |game| journal::dice_of(game, day));
    let rows = Memo::new(move |_| dice.get().ok().filter(|rows| rows.len() > 1));
    view! {
        <Unreadable fault=move || dice.get().err() />
        <Show when=move || dice.read().is_ok() && rows.read().is_none()>
            <p class="hint">"No dice were rolled."</p>
        </Show>
        <ShowLet some=rows let:rows>
            <WideTable label=format!("Dice of day {day}") rows />
        </ShowLet>
    }
}
