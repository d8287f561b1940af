//! Painting regions and marks, with a brush or by filling.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::{Brush, MapEdit, Stroke};
use rutter::view::map::{BLANK_HEX, meaning};
use rutter::view::route::{RegionCard, RouteView};
use rutter::world::RegionId;
use rutter::world::map::{Hex, HexMark};

use crate::components::{Button, Checkbox, Each, Icon, Segmented, Variant, WhenSome, terrain_colour};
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
    brush: RwSignal<Brush>,
    manner: RwSignal<Manner>,
    /// The region whose dialog is open.
    pub editing: RwSignal<Option<RegionId>>,
}

impl Palette {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            brush: RwSignal::new(Brush::Region(Some(RegionId(0)))),
            manner: RwSignal::new(Manner::Brush),
            editing: RwSignal::new(None),
        }
    }

    pub fn is_brush(self) -> bool {
        self.manner.get() == Manner::Brush
    }

    pub fn paint(self, touched: Vec<Hex>) {
        let Some(map) = self.session.now().state.setup.map.clone() else { return };
        let hexes = match self.manner.get_untracked() {
            Manner::Brush => touched,
            Manner::Fill => map.hexes.area_around(touched[0]),
            Manner::Move => return,
        };
        let brush = self.brush.get_untracked();
        if let Some(stroke) = Stroke::of(&map.hexes, brush, &hexes) {
            super::edit(self.session, MapEdit::Paint(brush, stroke));
        }
    }

    fn is_erasing(self) -> bool {
        matches!(self.brush.get(), Brush::Mark(_, false))
    }

    fn add_region(self) {
        if let Some(id) = add_region(self.session) {
            self.brush.set(Brush::Region(Some(id)));
            self.editing.set(Some(id));
        }
    }
}

#[component]
pub fn PaintPanel(palette: Palette) -> impl IntoView {
    let Palette { session, brush, manner, .. } = palette;
    view! {
        <Segmented
            label="One finger"
            options=MANNERS.map(|(manner, name)| (manner, name.to_owned())).to_vec()
            value=manner
            on_change=move |picked| manner.set(picked)
        />
        <div class="pots marks">
            {HexMark::ALL.iter().map(|&mark| view! { <MarkPot palette mark /> }).collect_view()}
        </div>
        <div class="pots">
            <Each of=session.view(|sheet| RouteView::of(&sheet.state).regions) let:region>
                <RegionPot palette region />
            </Each>
            <Button
                variant=Variant::Option
                label="Blank"
                pressed=move || brush.get() == Brush::Region(None)
                on_press=move || brush.set(Brush::Region(None))
            />
            <Button variant=Variant::Option label="New region" icon=Icon::Plus on_press=move || palette.add_region() />
        </div>
        <AboutTheBrush palette />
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
            pressed=move || palette.brush.get() == own()
            on_press=move || palette.brush.set(own())
        />
    }
}

#[component]
fn RegionPot(palette: Palette, region: Memo<RegionCard>) -> impl IntoView {
    let own = move || Brush::Region(Some(region.read().id));
    view! {
        <div class="pot" style:border-color=move || terrain_colour(region.read().terrain)>
            <Button
                variant=Variant::Option
                label=move || region.get().name
                icon=move || Icon::Terrain(region.read().terrain)
                pressed=move || palette.brush.get() == own()
                on_press=move || palette.brush.set(own())
            />
        </div>
    }
}

#[component]
fn AboutTheBrush(palette: Palette) -> impl IntoView {
    let Palette { brush, editing, .. } = palette;
    let region = Memo::new(move |_| if let Brush::Region(id) = brush.get() { id } else { None });
    let mark = Memo::new(move |_| if let Brush::Mark(mark, _) = brush.get() { Some(mark) } else { None });
    view! {
        <WhenSome value=region let:id>
            <div class="row">
                <Button label="Edit this region" icon=Icon::Pencil on_press=move || editing.set(Some(id.get())) />
            </div>
        </WhenSome>
        <Show when=move || brush.get() == Brush::Region(None)>
            <p class="hint">{BLANK_HEX}</p>
        </Show>
        <WhenSome value=mark let:mark>
            <Checkbox
                label="Rub it out"
                checked=move || palette.is_erasing()
                on_change=move |erases: bool| brush.set(Brush::Mark(mark.get(), !erases))
            />
            <p class="hint">{move || meaning(mark.get())}</p>
        </WhenSome>
    }
}
