//! The first step: confirming the grid that was found, or laying another by two points.

use leptos::prelude::*;
use rutter::fault::{Fault, Result};
use rutter::id::Id;
use rutter::import::picture::{Basis, Draft, Lattice, Spot, Task};
use rutter::view::picture::{self, HOW_TO_FIT, HOW_TO_MEASURE, HOW_TO_TRIM, NO_GRID};
use rutter::words::Measure;
use rutter::world::map::Orientation;

use super::super::scale::{NewHexFields, ScaleFields};
use super::Tracing;
use crate::components::{Button, Checkbox, Folded, MeasuredField, NumberField, OptionalField, Scope, Variant};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pointing {
    Centres,
    Distance,
    Corners,
}

const WAYS: [(Pointing, &str); 3] = [
    (Pointing::Centres, "Tap two hex centres"),
    (Pointing::Distance, "Lay a grid to scale"),
    (Pointing::Corners, "Leave out margins or a legend"),
];

impl Tracing {
    fn two_points(self) -> Result<[Spot; 2]> {
        self.points.get().try_into().map_err(|_| Fault::new("tap two points on the picture first"))
    }

    fn set_scale(self, scale: i64) {
        self.edit(|draft| draft.scale = Some(scale));
    }
}

#[component]
pub fn GridPanel(tracing: Tracing) -> impl IntoView {
    let Tracing { draft, pointing, .. } = tracing;
    let has_a_grid = Memo::new(move |_| draft.read().lattice.is_some());
    let open = Memo::new(move |_| pointing.get());
    let fields = move || match open.get() {
        None => view! { <Scope><Confirm tracing /></Scope> }.into_any(),
        Some(Pointing::Centres) => view! { <Scope><TwoCentres tracing /></Scope> }.into_any(),
        Some(Pointing::Distance) => view! { <Scope><ToScale tracing /></Scope> }.into_any(),
        Some(Pointing::Corners) => view! { <Scope><Trim tracing /></Scope> }.into_any(),
    };
    let way = move |(way, label): (Pointing, &'static str)| {
        let is_open = move || open.get() == Some(way);
        view! {
            <Button
                variant=Variant::Option
                label
                pressed=is_open
                disabled=move || way == Pointing::Corners && !has_a_grid.get()
                on_press=move || tracing.point(Some(way).filter(|_| !(is_open() && has_a_grid.get())))
            />
        }
    };
    view! {
        <p class="total" role="status">
            {move || if has_a_grid.get() { picture::found(&draft.read()) } else { NO_GRID.into() }}
        </p>
        {fields}
        <div class="options one-column" role="group" aria-label="Change the grid">
            {WAYS.into_iter().map(way).collect_view()}
        </div>
    }
}

#[component]
fn Confirm(tracing: Tracing) -> impl IntoView {
    let draft = tracing.draft;
    view! {
        <p>{move || picture::what_to_check(&draft.read())}</p>
        // A grid that was laid to scale would have to be laid again.
        <Show when=move || draft.read().basis != Basis::Distance>
            <Scope>
                <ScaleFields scale=move || tracing.scale() on_change=move |scale| tracing.set_scale(scale) />
            </Scope>
        </Show>
        <Checkbox
            label="Hide Rutter's hex lines in play"
            checked=move || draft.read().hides_lines
            on_change=move |hides| _ = tracing.edit(|draft| draft.hides_lines = hides)
        />
    }
}

#[component]
fn TwoCentres(tracing: Tracing) -> impl IntoView {
    let steps = RwSignal::new(1_u16);
    let fit = move || {
        let task = tracing.two_points().map(|taps| Task::Fit { taps, steps: steps.get() });
        tracing.ask(task, |draft, survey| draft.lay(survey, Basis::TwoCentres));
    };
    view! {
        <p>{HOW_TO_FIT}</p>
        <div class="row">
            <NumberField label="Steps between them" value=steps on_change=move |typed| steps.set(typed) />
            <Button variant=Variant::Primary label="Fit the grid" on_press=fit />
        </div>
        <Points tracing />
    }
}

#[component]
fn ToScale(tracing: Tracing) -> impl IntoView {
    let setup = tracing.session.setup;
    let (distance, orientation) = (RwSignal::new(None::<i64>), RwSignal::new(Orientation::Flat));
    let scale = RwSignal::new(untrack(|| tracing.scale()));
    let lay = move || {
        let scale = scale.get();
        let overlay = tracing.two_points().and_then(|points| {
            let distance = distance.get().ok_or_else(|| Fault::new("type how far apart the two points are"))?;
            let lattice = Lattice::to_scale(orientation.get(), points, distance as f64, scale as f64)?;
            lattice.within([[0.0; 2], tracing.draft.read().size])
        });
        tracing.ask(overlay.map(Task::Sort), move |draft, survey| {
            draft.lay(survey, Basis::Distance);
            draft.scale = Some(scale);
        });
    };
    view! {
        <p>{HOW_TO_MEASURE}</p>
        <div class="row">
            <MeasuredField
                label=move || format!("Between them, in {}", setup.read().route.unit.name())
                measure=move || Measure::any(setup.read().unit_length())
                value=distance
                on_change=move |typed| distance.set(typed)
            />
        </div>
        <NewHexFields scale orientation />
        <div class="row">
            <Button variant=Variant::Primary label="Lay the grid" on_press=lay />
        </div>
        <Points tracing />
    }
}

#[component]
fn Trim(tracing: Tracing) -> impl IntoView {
    let trim = move |keeps: bool| {
        let hexes = if keeps { Draft::within } else { Draft::without };
        let overlay = tracing.two_points().and_then(|corners| hexes(&tracing.draft.read(), corners));
        tracing.ask(overlay.map(Task::Sort), Draft::regroup);
    };
    view! {
        <p>{HOW_TO_TRIM}</p>
        <div class="row">
            <Button variant=Variant::Primary label="Keep only this" on_press=move || trim(true) />
            <Button label="Leave this out" on_press=move || trim(false) />
        </div>
        <Points tracing />
    }
}

/// The same two points, for a keyboard, or for more care than a finger has.
#[component]
fn Points(tracing: Tracing) -> impl IntoView {
    let points = tracing.points;
    let field = move |(point, axis): (usize, usize)| {
        let label = format!("{} point, pixels {}", ["First", "Second"][point], ["across", "down"][axis]);
        let value = Signal::derive(move || points.read().get(point).map(|spot| spot[axis].round() as i32));
        let set = move |typed: Option<i32>| {
            let mut points = points.write();
            let count = points.len().max(point + 1);
            points.resize(count, [0.0; 2]);
            points[point][axis] = typed.unwrap_or(0).into();
        };
        view! { <OptionalField label value on_change=set /> }
    };
    view! {
        <Folded summary=move || format!("Points tapped: {} of 2. A third tap moves the nearer.", points.read().len())>
            <div class="row">{[(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().map(field).collect_view()}</div>
        </Folded>
    }
}
