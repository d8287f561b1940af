//! The forecast: when the party will arrive and in what state, at each pace.

use leptos::prelude::*;
use rutter::forecast::{Chart, Label, Outset, Report, open_paces};
use rutter::journey::Edit;

use crate::components::{Card, Drawing, Scope, Segmented, TextTable, WideTable, follow_some, named};
use crate::editors::HungerWarning;
use crate::state::{Depth, use_session, watch_forecast};

#[component]
pub fn Forecast() -> impl IntoView {
    let latest = watch_forecast(use_session(), Depth::Full);
    let report = Memo::new(move |_| latest.get()?.ok());
    let fault = Memo::new(move |_| latest.get()?.err());
    view! {
        <div class="row">
            <div class="grow">
                <h1>"Forecast"</h1>
            </div>
            <PaceChoice />
        </div>
        <Show when=move || latest.read().is_none()>
            <p class="hint">"Looking ahead…"</p>
        </Show>
        <ShowLet some=fault let:fault>
            <p class="warning">{format!("There is no forecast: {fault}.")}</p>
        </ShowLet>
        <ShowLet some=follow_some(report) let:report>
            <Scope>
                <Headline report />
                <Show when=move || report.read().foresees_want>
                    <Scope><HungerWarning /></Scope>
                </Show>
                <Show when=move || !report.read().figures.is_empty()>
                    <Scope><Findings report /></Scope>
                </Show>
            </Scope>
        </ShowLet>
    }
}

#[component]
fn PaceChoice() -> impl IntoView {
    let session = use_session();
    let paces = session.view_game(|game| {
        let moment = Outset::now(game.journey(), game.sheet());
        (named(&open_paces(&moment)), moment.dawn.setup.pace)
    });
    view! {
        <Segmented
            label="Pace"
            options=Signal::derive(move || paces.get().0)
            value=move || paces.read().1
            on_change=move |pace| session.enter(Edit::Pace(pace))
        />
    }
}

#[component]
fn Headline(report: Memo<Report>) -> impl IntoView {
    let (done, wanted) = (move || report.read().trials.to_string(), move || report.read().trials_wanted.to_string());
    view! {
        <div class="card">
            <p class="name headline">{move || report.read().headline.clone()}</p>
            <div class="flow">
                <progress aria-label="Times played out" value=done max=wanted />
                <p class="hint">{move || format!("Played out {} of {} times", done(), wanted())}</p>
            </div>
        </div>
    }
}

#[component]
fn Findings(report: Memo<Report>) -> impl IntoView {
    let card = |chart| view! { <ChartCard chart /> };
    view! {
        <div class="cards wide">
            {move || report.read().charts.clone().into_iter().map(card).collect_view()}
            <Card title="In figures">
                <TextTable rows=move || report.read().figures.clone() />
            </Card>
        </div>
        <Card title="Pace by pace">
            <div class="unbroken">
                <WideTable label="Pace by pace" rows=move || report.read().paces.clone() />
            </div>
        </Card>
        <Card title="How this is worked out">
            {move || report.read().notes.clone().into_iter().map(|note| view! { <p>{note}</p> }).collect_view()}
        </Card>
    }
}

#[component]
fn ChartCard(chart: Chart) -> impl IntoView {
    let Chart { title, caption, grid, pale, solid, line, labels } = chart;
    let description = title.clone();
    let label = |Label(x, y, words)| view! { <text x=x y=y>{words}</text> };
    view! {
        <Card title>
            <Drawing width=Chart::WIDTH height=Chart::HEIGHT description>
                <path class="grid" d=grid />
                <path class="pale" d=pale />
                <path class="solid" d=solid />
                <path class="trend" d=line />
                {labels.into_iter().map(label).collect_view()}
            </Drawing>
            <p class="hint">{caption}</p>
        </Card>
    }
}
