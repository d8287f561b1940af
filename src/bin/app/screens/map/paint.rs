//! Painting regions and marks, with a brush or by filling.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::{Brush, MapEdit, Stroke};
use rutter::rules::Rulebook;
use rutter::world::RegionId;
use rutter::world::map::{Hex, HexMark};

use crate::legacy::Dialog;
use crate::legacy::widgets::*;
use crate::state::Session;

const MANNERS: [&str; 3] = ["Brush", "Fill", "Move"];
const BRUSH: usize = 0;
const FILL: usize = 1;

#[derive(Clone, Copy)]
pub struct Palette {
    session: Session,
    brush: RwSignal<Brush>,
    /// An index into [`MANNERS`].
    manner: RwSignal<usize>,
}

impl Palette {
    pub fn new(session: Session) -> Self {
        Self { session, brush: RwSignal::new(Brush::Region(Some(RegionId(0)))), manner: RwSignal::new(BRUSH) }
    }

    pub fn is_brush(self) -> bool {
        self.manner.get_untracked() == BRUSH
    }

    pub fn paint(self, touched: &[Hex]) {
        let Some(map) = self.session.now().state.setup.map.clone() else { return };
        let hexes = match self.manner.get_untracked() {
            BRUSH => touched.to_vec(),
            FILL => map.hexes.area_around(touched[0]),
            _ => return,
        };
        let brush = self.brush.get_untracked();
        if let Some(stroke) = Stroke::of(&map.hexes, brush, &hexes) {
            super::edit(self.session, MapEdit::Paint(brush, stroke));
        }
    }

    pub fn panel(self) -> AnyView {
        let (session, sheet, chosen) = (self.session, self.session.sheet.get(), self.brush.get());
        let pot =
            |button: Button, brush| button.class("option").pressed(brush == chosen).on(move || self.brush.set(brush));
        let regions = sheet.state.regions().map(|(id, region)| {
            let look = Rulebook::of(&sheet.state.setup).type_of(id).look().id();
            let button = pot(Button::new(&region.name).icon(look), Brush::Region(Some(id)));
            html! { <div class="pot" style:border-color=region_colour(look)>{button}</div> }
        });
        let add = move || {
            crate::editors::add_region(session)
                .inspect(|id| session.open(Dialog::Region(*id)))
                .into_iter()
                .for_each(|id| self.brush.set(Brush::Region(Some(id))))
        };
        let erasing = matches!(chosen, Brush::Mark(_, false));
        let about = match chosen {
            Brush::Region(Some(id)) => {
                row([Button::new("Edit this region").icon("pencil").on(move || session.open(Dialog::Region(id)))])
            }
            Brush::Region(None) => hint("No route goes through a blank hex."),
            Brush::Mark(mark, on) => all([
                checkbox("Rub it out", !on, move |out| self.brush.set(Brush::Mark(mark, !out))),
                hint(meaning(mark)),
            ]),
        };
        all([
            segmented("One finger", &MANNERS, Some(self.manner.get()), move |manner| self.manner.set(manner)),
            block(
                "pots marks",
                HexMark::ALL.iter().map(|mark| pot(Button::new(mark.name()), Brush::Mark(*mark, !erasing))),
            ),
            block(
                "pots",
                [
                    all(regions),
                    pot(Button::new("Blank"), Brush::Region(None)),
                    Button::new("New region").icon("plus").class("option").on(add),
                ],
            ),
            about,
            hint("Two fingers, the wheel or the right button move the map."),
        ])
    }
}

fn meaning(mark: HexMark) -> &'static str {
    match mark {
        HexMark::Road => "A step between two road hexes is on a road.",
        HexMark::River => {
            "A river is scenery. To slow a crossing, add difficult ground; to travel on it, paint a region of river."
        }
        HexMark::Difficult => "It halves the pace, unless the rules say otherwise.",
        HexMark::Impassable => "No route is offered through it, and a lost party is stopped by it.",
        HexMark::Known => "The party has been this way. Hexes that it travels become known by themselves.",
        HexMark::Explored => "It is on the players' map, though they have not been near it.",
    }
}
