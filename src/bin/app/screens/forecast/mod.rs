//! The forecast screen, and the one line of it that the play screen shows.

use leptos::prelude::*;
use rutter::forecast::{Chart, Label, Report, open_paces};
use rutter::id::Id;
use rutter::journey::Edit;

use crate::legacy::widgets::*;
use crate::state::Session;

pub fn forecast(session: Session) -> AnyView {
    let report = crate::state::watch_forecast(session, crate::state::Depth::Full);
    let pace = live(move || {
        session.sheet.track();
        let moment = session.moment();
        let (setup, paces) = (&moment.dawn.setup, open_paces(&moment));
        let names: Vec<_> = paces.iter().map(|pace| pace.name()).collect();
        segmented("Pace", &names, paces.iter().position(|pace| *pace == setup.pace), move |index| {
            session.enter(Edit::Pace(paces[index]))
        })
    });
    let results = live(move || match &*report.read() {
        Some(Ok(report)) => results(report),
        Some(Err(fault)) => paragraph("warning", format!("There is no forecast: {fault}.")),
        None => hint("Looking ahead…"),
    });
    all([row([block("grow", [heading(1, "Forecast")]), pace]), results])
}

fn results(report: &Report) -> AnyView {
    let (done, wanted) = (report.trials.to_string(), report.trials_wanted.to_string());
    let count = hint(format!("{done} of {wanted} trials"));
    all([
        block(
            "card",
            [
                paragraph("name headline", &report.headline),
                html! { <div class="flow"><progress aria-label="Trials run" value=done max=wanted />{count}</div> },
            ],
        ),
        when(!report.figures.is_empty(), || {
            all([
                block(
                    "cards wide",
                    [all(report.charts.iter().map(chart)), card("In figures", [table(report.figures.clone())])],
                ),
                card("Pace by pace", [block("unbroken", [wide_table("Pace by pace", report.paces.clone())])]),
                card("How this is worked out", report.notes.iter().map(|note| paragraph("", note))),
            ])
        }),
    ])
}

fn chart(chart: &Chart) -> AnyView {
    let strokes = [("grid", &chart.grid), ("pale", &chart.pale), ("solid", &chart.solid), ("trend", &chart.line)];
    let label = |Label(x, y, words): &Label| html! { <text x=x.to_string() y=y.to_string()>{words.clone()}</text> };
    let shapes =
        all(strokes.into_iter().map(|(class, path)| stroke(class, path.clone())).chain(chart.labels.iter().map(label)));
    card(&chart.title, [svg(Chart::WIDTH, Chart::HEIGHT, chart.title.clone(), shapes), hint(&chart.caption)])
}

#[component]
pub fn Forecast() -> impl IntoView {
    forecast(crate::state::use_session())
}
