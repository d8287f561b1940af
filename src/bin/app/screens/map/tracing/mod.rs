//! A picture becomes a map in three steps: its grid, its numbers and its terrain. Nothing is entered until the last.

mod grid;
mod numbers;
mod terrain;

use leptos::prelude::*;
use rutter::cartography::drawing;
use rutter::fault::Result;
use rutter::import::picture::{Draft, Spot, Survey, Task};
use rutter::units::Distance;
use rutter::view::map::default_scale;
use rutter::view::map_draft;
use rutter::view::picture::{self, Proof};
use rutter::world::map::{Hex, Point};

use self::grid::{GridPanel, Pointing};
use self::numbers::NumbersPanel;
use self::terrain::TerrainPanel;
use super::Tool;
use crate::browser::pictures;
use crate::components::map::{Hands, Lines, MapViewer, Markers};
use crate::components::{Button, Icon, Scope, Segmented, Variant, follow_some};
use crate::editors::{BroughtMap, PictureWork};
use crate::state::{Session, use_session};

/// It is here, and not in the page's head, to keep it out of the first download.
const STYLE: &str = include_str!("../../../../../../style/tracing.css");
const MISSING: &str = "The picture is missing from this browser. Cancel, and open it again.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Grid,
    Numbers,
    Terrain,
}

const STEPS: [(Step, &str); 3] = [(Step::Grid, "1 Grid"), (Step::Numbers, "2 Numbers"), (Step::Terrain, "3 Terrain")];

/// What the steps share.
#[derive(Clone, Copy)]
pub struct Tracing {
    session: Session,
    brought: BroughtMap,
    draft: Memo<Draft>,
    /// A short address for the picture, once it has been loaded.
    link: RwSignal<Option<String>>,
    step: RwSignal<Step>,
    /// What the two points that are being tapped are for.
    pointing: RwSignal<Option<Pointing>>,
    points: RwSignal<Vec<Spot>>,
    cursor: RwSignal<Option<Hex>>,
    /// The group that is being named.
    lot: RwSignal<usize>,
    shows_paint: RwSignal<bool>,
}

impl Tracing {
    fn new(session: Session, brought: BroughtMap, draft: Memo<Draft>) -> Self {
        let tracing = Self {
            session,
            brought,
            draft,
            link: RwSignal::default(),
            step: RwSignal::new(Step::Grid),
            pointing: RwSignal::default(),
            points: RwSignal::default(),
            cursor: RwSignal::default(),
            lot: RwSignal::default(),
            shows_paint: RwSignal::default(),
        };
        tracing.go(Step::Grid);
        pictures::link(draft.read_untracked().id, move |link| {
            if link.is_none() {
                session.app.complain(MISSING);
            }
            tracing.link.try_set(link);
        });
        tracing
    }

    fn edit<T>(self, change: impl FnOnce(&mut Draft) -> T) -> Option<T> {
        self.brought.picture.write().as_mut().map(change)
    }

    /// A picture with no grid can go no further than the first step.
    fn go(self, step: Step) {
        let has_a_grid = self.draft.read_untracked().lattice.is_some();
        self.step.set(if has_a_grid { step } else { Step::Grid });
        self.point((!has_a_grid).then_some(Pointing::Distance));
    }

    fn point(self, pointing: Option<Pointing>) {
        self.pointing.set(pointing);
        self.points.set(Vec::new());
        self.cursor.set(None);
    }

    fn is_busy(self) -> bool {
        PictureWork::of(self.session.app).is_under_way()
    }

    /// Has the worker carry out a task, and then takes what it found into the draft.
    fn ask(self, task: Result<Task>, take: impl FnOnce(&mut Draft, Survey) + 'static) {
        let app = self.session.app;
        let Some(task) = app.report(task) else { return };
        let Some(link) = self.link.get_untracked() else { return app.complain(MISSING) };
        PictureWork::of(app).run(&link.into(), &task, move |survey| {
            let Some(survey) = app.report(survey) else { return };
            self.edit(|draft| take(draft, survey));
            // The GM may have gone to another tab.
            if !self.points.is_disposed() {
                self.point(None);
            }
        });
    }

    fn scale(self) -> Distance {
        self.draft.read().scale.unwrap_or_else(|| default_scale(&self.session.setup.read()))
    }

    fn finish(self) {
        let (session, key) = (self.session, self.brought.read.get_untracked());
        let made = picture::keyed(&self.draft.get(), &session.setup.get(), key.as_ref().map(|key| &key.map));
        let Some(made) = session.app.report(made) else { return };
        session.bring_in(map_draft::adopt(&made, &session.now(), self.scale()), move || {
            session.app.remembered().set(Tool::Step);
            self.brought.discard();
        });
    }
}

#[component]
pub fn PictureSteps(brought: BroughtMap, draft: Memo<Draft>) -> impl IntoView {
    let tracing = Tracing::new(use_session(), brought, draft);
    let Tracing { session, step, pointing, shows_paint, .. } = tracing;
    let proof = Memo::new(move |_| {
        let (draft, setup, key) = (draft.read(), session.setup.read(), brought.read.read());
        let key = key.as_ref().filter(|_| step.get() == Step::Numbers).map(|key| &key.map);
        let is_ruled = matches!(pointing.get(), None | Some(Pointing::Corners));
        is_ruled.then(|| Proof::of(&draft, &setup, key)).flatten().or_else(|| Proof::unruled(&draft, &setup))
    });
    let open_step = Memo::new(move |_| step.get());
    let panel = move || match open_step.get() {
        Step::Grid => view! { <Scope><GridPanel tracing /></Scope> }.into_any(),
        Step::Numbers => view! { <Scope><NumbersPanel tracing /></Scope> }.into_any(),
        Step::Terrain => view! { <Scope><TerrainPanel tracing /></Scope> }.into_any(),
    };
    let steps = STEPS.map(|(step, name)| (step, name.to_owned())).to_vec();
    view! {
        <style>{STYLE}</style>
        <div
            class="desk tracing"
            class:gridding=move || step.get() == Step::Grid
            class:painting=move || step.get() == Step::Terrain && shows_paint.get()
        >
            <div class="unseen">
                <h1>"A map from a picture"</h1>
            </div>
            <ShowLet some=follow_some(proof) let:proof>
                <Scope><ProofViewer tracing proof /></Scope>
            </ShowLet>
            <div class="toolbox">
                <Segmented label="Step" options=steps value=step on_change=move |step| tracing.go(step) />
                {panel}
                <Onward tracing />
            </div>
        </div>
    }
}

#[component]
fn ProofViewer(tracing: Tracing, proof: Memo<Proof>) -> impl IntoView {
    let Tracing { draft, step, pointing, points, cursor, lot, .. } = tracing;
    let pick_group = move |hexes: Vec<Hex>| {
        let draft = draft.get_untracked();
        let tapped = draft.lots.iter().position(|lot| draft.on_the_map(lot).contains(&hexes[0]));
        tapped.into_iter().for_each(|tapped| lot.set(tapped));
    };
    let add_point = move |point: Point| {
        if pointing.get_untracked().is_some() {
            picture::add_point(&mut points.write(), proof.read_untracked().lattice.spot_of(point));
        }
    };
    let on_touch = Callback::new(move |hexes| {
        if step.get_untracked() == Step::Terrain {
            pick_group(hexes);
        }
    });
    let hands = Hands { on_touch, on_point: Callback::new(add_point), cursor, ..Hands::default() };
    let atlas = Memo::new(move |_| proof.read().atlas.clone());
    let (home, occupied) = (Memo::new(move |_| proof.read().middle()), Memo::new(|_| Vec::new()));
    let group = move || {
        let draft = draft.read();
        let named = draft.lots.get(lot.get()).filter(|_| step.get() == Step::Terrain);
        named.map(|lot| drawing::shapes(&draft.on_the_map(lot)))
    };
    let group = Memo::new(move |_| group());
    let span = Memo::new(move |_| {
        let spots = match (pointing.get(), &points.read()[..]) {
            (Some(Pointing::Corners), &[one, other]) => vec![one, [one[0], other[1]], other, [other[0], one[1]], one],
            (_, spots) => spots.to_vec(),
        };
        drawing::line(&proof.read().drawn(&spots))
    });
    let pin = |[x, y]: drawing::Spot| view! { <path class="tapped-halo" d=format!("M{x} {y}h0") /><path class="tapped" d=format!("M{x} {y}h0") /> };
    view! {
        <MapViewer atlas home occupied hands>
            <Lines slot>
                <path class="left-out" d=move || proof.read().left_out() />
                <path class="halo" d=group />
                <path class="picked" d=group />
            </Lines>
            <Markers slot>
                <path class="halo" d=span />
                <path class="picked" d=span />
                {move || proof.read().drawn(&points.read()).into_iter().map(pin).collect_view()}
            </Markers>
        </MapViewer>
    }
}

#[component]
fn Onward(tracing: Tracing) -> impl IntoView {
    let Tracing { session, brought, step, pointing, .. } = tracing;
    let label = move || match step.get() {
        Step::Grid => "The grid fits".to_owned(),
        Step::Numbers => "On to the terrain".to_owned(),
        Step::Terrain => "Use this map".to_owned(),
    };
    let go_on = move || match step.get_untracked() {
        Step::Grid => tracing.go(Step::Numbers),
        Step::Numbers => tracing.go(Step::Terrain),
        Step::Terrain => tracing.finish(),
    };
    let cancel = move || {
        PictureWork::of(session.app).abandon();
        brought.picture.set(None);
    };
    view! {
        <Show when=move || step.get() == Step::Terrain && session.setup.read().map.is_some()>
            <p class="warning">"It takes the place of the map that is there, whose places and discoveries then go."</p>
        </Show>
        <div class="row">
            <Show when=move || pointing.get().is_none()>
                <Button variant=Variant::Primary label disabled=move || tracing.is_busy() on_press=go_on />
            </Show>
            <Button label="Cancel" icon=Icon::Close on_press=cancel />
        </div>
    }
}
