//! The third step: naming each group of hexes in a tap.

use leptos::prelude::*;
use rutter::import::picture::{Naming, Task};
use rutter::view::palette::{self, Paint, Pot};
use rutter::view::picture::{self, AFTER_NAMING, GroupCard};

use super::Tracing;
use crate::components::{Button, Checkbox, Scope, Variant, follow_place, follow_some, terrain_colour};

impl Tracing {
    /// Names the group on show, and goes on to the next.
    fn name(self, naming: Naming) {
        let lot = self.lot.get_untracked();
        let last = self.edit(|draft| {
            draft.lots.get_mut(lot).into_iter().for_each(|lot| lot.naming = naming);
            draft.lots.len().saturating_sub(1)
        });
        self.lot.set((lot + 1).min(last.unwrap_or(0)));
    }

    fn split(self) {
        let lot = self.lot.get_untracked();
        if let Some(overlay) = self.draft.get_untracked().overlay_of(lot) {
            self.ask(Ok(Task::Split(overlay)), move |draft, survey| draft.split(lot, survey.groups));
        }
    }
}

#[component]
pub fn TerrainPanel(tracing: Tracing) -> impl IntoView {
    let Tracing { session, draft, lot, shows_paint, .. } = tracing;
    let cards = Memo::new(move |_| picture::groups(&draft.read(), &session.setup.read()));
    // The grid may have changed since a group was last on show.
    if lot.get_untracked() >= cards.read_untracked().len() {
        lot.set(0);
    }
    let card = Memo::new(move |_| cards.read().get(lot.get()).cloned());
    view! {
        <div class="groups" role="group" aria-label="Groups">
            <For each=move || 0..cards.read().len() key=|place| *place let:place>
                <Scope><GroupButton tracing place card=follow_place(cards, place) /></Scope>
            </For>
        </div>
        <ShowLet some=follow_some(card) let:card>
            <Scope><GroupNamer tracing card /></Scope>
        </ShowLet>
        <Checkbox label="Show the paint" checked=shows_paint on_change=move |shows| shows_paint.set(shows) />
        <p class="hint afterword">{AFTER_NAMING}</p>
    }
}

#[component]
fn GroupButton(tracing: Tracing, place: usize, card: Memo<GroupCard>) -> impl IntoView {
    let view_box = Memo::new(move |_| card.read().examples.first().cloned().unwrap_or_default());
    let spoken =
        move || card.with(|card| format!("{}, {}{}", card.title, card.name, if card.is_named { "" } else { "?" }));
    view! {
        <button
            type="button"
            aria-label=spoken
            aria-pressed=move || (tracing.lot.get() == place).to_string()
            style:border-bottom-color=move || card.with(|card| card.look.filter(|_| card.is_named).map_or("", terrain_colour))
            class:named=move || card.read().is_named
            on:click=move |_| tracing.lot.set(place)
        >
            <Example tracing view_box />
        </button>
    }
}

/// A part of the picture.
#[component]
fn Example(tracing: Tracing, #[prop(into)] view_box: Signal<String>) -> impl IntoView {
    let [width, height] = tracing.draft.read_untracked().size;
    view! {
        <svg class="example" aria-hidden="true" viewBox=move || view_box.get()>
            <image href=move || tracing.link.get() width=width height=height preserveAspectRatio="none" />
        </svg>
    }
}

#[component]
fn GroupNamer(tracing: Tracing, card: Memo<GroupCard>) -> impl IntoView {
    let examples = Memo::new(move |_| card.read().examples.clone());
    let pots = tracing.session.view(|sheet| palette::terrains(&sheet.state));
    let pot = move |Pot { paint, name, look }| {
        let Paint::Terrain(kind) = paint else { return None };
        Some(view! {
            <div class="pot" style:border-color=terrain_colour(look)>
                <Button
                    variant=Variant::Option
                    label=name
                    pressed=move || card.read().kind == Some(kind)
                    on_press=move || tracing.name(Naming::Named(kind))
                />
            </div>
        })
    };
    let verdict = move || {
        card.with(|card| match card.is_named {
            true => format!("Named: {}", card.name),
            false => format!("Tap its terrain. Proposed: {}", card.name),
        })
    };
    view! {
        <div class="specimen">
            <div class="examples">
                <For each=move || 0..examples.read().len() key=|place| *place let:place>
                    <Scope><Example tracing view_box=follow_place(examples, place) /></Scope>
                </For>
            </div>
            <p role="status"><b>{move || card.get().title}</b><span>{verdict}</span></p>
        </div>
        <div class="pots" role="group" aria-label="Terrains">
            <For each=move || pots.get() key=|pot| pot.name.clone() let:offered>
                <Scope>{pot(offered)}</Scope>
            </For>
        </div>
        <div class="row">
            <Button
                label="Split this group"
                disabled=move || !card.read().can_split || tracing.is_busy()
                on_press=move || tracing.split()
            />
            <Button
                label="Leave it out"
                pressed=move || card.read().kind.is_none()
                on_press=move || tracing.name(Naming::LeftOut)
            />
        </div>
    }
}
