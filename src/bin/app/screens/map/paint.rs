//! Painting terrains, regions and marks, with a brush or by filling.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::Brush;
use rutter::view::map::{BLANK_HEX, meaning};
use rutter::view::palette::{self, Paint, Pot};
use rutter::world::RegionId;
use rutter::world::map::{Hex, HexMark};

use crate::components::{
    Button, Checkbox, Finder, Icon, LongList, Scope, Segmented, Variant, follow_place, follow_some, terrain_colour,
};
use crate::editors::add_region;
use crate::state::Session;

/// What one finger does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    Brush,
    Fill,
    Move,
}

const MANNERS: [(Manner, &str); 3] = [(Manner::Brush, "Brush"), (Manner::Fill, "Fill"), (Manner::Move, "Move")];

#[derive(Clone, Copy)]
pub struct Palette {
    session: Session,
    paint: RwSignal<Paint>,
    manner: RwSignal<Manner>,
    /// Whether a picture is faded, so that the paint under it shows.
    pub shows_paint: RwSignal<bool>,
    /// The region whose dialog is open.
    pub editing: RwSignal<Option<RegionId>>,
}

impl Palette {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            paint: RwSignal::new(Paint::Brush(Brush::Region(Some(RegionId(0))))),
            manner: RwSignal::new(Manner::Brush),
            shows_paint: RwSignal::new(true),
            editing: RwSignal::new(None),
        }
    }

    pub fn is_brush(self) -> bool {
        self.manner.get() == Manner::Brush
    }

    pub fn paint(self, touched: Vec<Hex>) {
        let sheet = self.session.now();
        let Some(map) = &sheet.state.setup.map else { return };
        let hexes = match self.manner.get_untracked() {
            Manner::Brush if self.paint.get_untracked().is_a_line() => palette::thinned(&touched),
            Manner::Brush => touched,
            Manner::Fill => map.hexes.area_around(touched[0]),
            Manner::Move => return,
        };
        if let Some(tap) = self.paint.get_untracked().over(&sheet.state, &hexes) {
            self.session.tap(tap);
        }
    }

    fn pick(self, brush: Brush) {
        self.paint.set(Paint::Brush(brush));
        if Paint::Brush(brush).is_a_line() {
            self.manner.set(Manner::Brush);
        }
    }

    fn holds(self, paint: Paint) -> bool {
        self.paint.get().is_like(paint, &self.session.sheet.read().state)
    }

    fn is_erasing(self) -> bool {
        matches!(self.paint.get(), Paint::Brush(Brush::Mark(_, false)))
    }

    fn add_region(self) {
        if let Some(id) = add_region(self.session) {
            self.pick(Brush::Region(Some(id)));
            self.editing.set(Some(id));
        }
    }
}

#[component]
pub fn PaintPanel(palette: Palette) -> impl IntoView {
    let Palette { session, manner, shows_paint, .. } = palette;
    let regions = session.view(|sheet| palette::regions(&sheet.state));
    let finder = Finder::new(Memo::new(move |_| regions.read().iter().map(|pot| pot.name.clone()).collect()));
    view! {
        <Segmented
            label="A touch will"
            options=MANNERS.map(|(manner, name)| (manner, name.to_owned())).to_vec()
            value=manner
            on_change=move |picked| manner.set(picked)
        />
        <Show when=move || session.setup.read().picture().is_some()>
            <Checkbox label="Show the paint" checked=shows_paint on_change=move |shows| shows_paint.set(shows) />
        </Show>
        <div class="pots marks">
            {HexMark::ALL.iter().map(|&mark| view! { <MarkPot palette mark /> }).collect_view()}
        </div>
        <LongList finder label="Find a region">
            <div class="pots" role="group" aria-label="Regions">
                <GroundPots palette pots=Memo::new(move |_| finder.pick(&regions.read())) />
                <Button
                    variant=Variant::Option
                    label="Blank"
                    pressed=move || palette.holds(Paint::Brush(Brush::Region(None)))
                    on_press=move || palette.pick(Brush::Region(None))
                />
                <Button variant=Variant::Option label="New region" icon=Icon::Plus on_press=move || palette.add_region() />
            </div>
        </LongList>
        <div class="about-brush">
            <AboutTheBrush palette />
        </div>
        <h2>"Terrains"</h2>
        <div class="pots" role="group" aria-label="Terrains">
            <GroundPots palette pots=session.view(|sheet| palette::terrains(&sheet.state)) />
        </div>
        <p class="hint">"Two fingers, the wheel or the right button move the map."</p>
    }
}

#[component]
fn MarkPot(palette: Palette, mark: HexMark) -> impl IntoView {
    let own = move || Brush::Mark(mark, !palette.is_erasing());
    view! {
        <Button
            variant=Variant::Option
            label=mark.name()
            pressed=move || palette.holds(Paint::Brush(own()))
            on_press=move || palette.pick(own())
        />
    }
}

#[component]
fn GroundPots(palette: Palette, pots: Memo<Vec<Pot>>) -> impl IntoView {
    view! {
        <For each=move || 0..pots.read().len() key=|place| *place let:place>
            <Scope><GroundPot palette pot=follow_place(pots, place) /></Scope>
        </For>
    }
}

#[component]
fn GroundPot(palette: Palette, pot: Memo<Pot>) -> impl IntoView {
    view! {
        <div class="pot" style:border-color=move || terrain_colour(pot.read().look)>
            <Button
                variant=Variant::Option
                label=move || pot.get().name
                icon=move || Icon::Terrain(pot.read().look)
                pressed=move || palette.holds(pot.read().paint)
                on_press=move || palette.paint.set(pot.get().paint)
            />
        </div>
    }
}

#[component]
fn AboutTheBrush(palette: Palette) -> impl IntoView {
    let Palette { session, paint, editing, .. } = palette;
    let brush = session.view(move |sheet| paint.get().brush(&sheet.state));
    let region = Memo::new(move |_| if let Brush::Region(id) = brush.get()? { id } else { None });
    let mark = Memo::new(move |_| if let Brush::Mark(mark, _) = brush.get()? { Some(mark) } else { None });
    view! {
        <ShowLet some=region let:id>
            <div class="row">
                <Button label="Edit this region" icon=Icon::Pencil on_press=move || editing.set(Some(id)) />
            </div>
        </ShowLet>
        <Show when=move || brush.get() == Some(Brush::Region(None))>
            <p class="hint">{BLANK_HEX}</p>
        </Show>
        <ShowLet some=follow_some(mark) let:mark>
            <Scope>
                <Checkbox
                    label="Rub it out"
                    checked=move || palette.is_erasing()
                    on_change=move |erases: bool| palette.pick(Brush::Mark(mark.get(), !erases))
                />
                <p class="hint">{move || meaning(mark.get())}</p>
            </Scope>
        </ShowLet>
    }
}
