//! A map that can be panned, zoomed and touched: by finger, mouse or keyboard.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use rutter::map::{Camera, drawing};
use rutter::world::map::Hex;
use web_sys::{KeyboardEvent, PointerEvent, WheelEvent};

use super::layers::{self, Shown};
use crate::browser::{self, pointer};
use crate::legacy::widgets::*;

/// A finger that moves less than this many pixels has tapped.
const SLOP: f64 = 8.0;
const ZOOM_STEP: f64 = 1.4;

type OnHexes = Box<dyn Fn(&[Hex])>;

/// What touching the map does.
pub struct Hands {
    /// Whether one finger draws a stroke. Otherwise it pans.
    pub paints: Box<dyn Fn() -> bool>,
    /// Takes a tapped hex, or the hexes of a stroke.
    pub touched: OnHexes,
    /// The hex last touched, or reached with the arrow keys.
    pub cursor: RwSignal<Option<Hex>>,
}

#[derive(Default)]
struct Gesture {
    fingers: Vec<(i32, [f64; 2])>,
    began: [f64; 2],
    /// It has moved the map, so it is neither a tap nor a stroke.
    is_pan: bool,
}

struct Viewer {
    atlas: Shown,
    camera: RwSignal<Option<Camera>>,
    /// The stroke under way. It is entered as one tap when the finger lifts.
    wet: RwSignal<Vec<Hex>>,
    gesture: RefCell<Gesture>,
    hands: Hands,
}

fn gap(a: [f64; 2], b: [f64; 2]) -> f64 {
    rutter::world::map::squared_distance(a, b).sqrt()
}

fn steer(camera: RwSignal<Option<Camera>>, change: &dyn Fn(Camera) -> Camera) {
    camera.set(camera.get_untracked().map(change));
}

impl Viewer {
    fn hex_at(&self, pixel: [f64; 2]) -> Hex {
        self.camera.get_untracked().map_or_else(Hex::default, |camera| camera.hex_at(pixel))
    }

    fn is_on_map(&self, hex: Hex) -> bool {
        self.atlas.read_untracked().as_ref().is_some_and(|atlas| atlas.hexes.contains(hex))
    }

    fn press(&self, event: &PointerEvent) {
        // A mouse takes the focus from a field by itself. A finger does not.
        browser::leave_field();
        pointer::capture(event);
        let (mut gesture, pixel) = (self.gesture.borrow_mut(), pointer::pixel(event));
        if event.is_primary() {
            *gesture = Gesture { began: pixel, ..Gesture::default() };
        }
        gesture.fingers.push((event.pointer_id(), pixel));
        gesture.is_pan |= gesture.fingers.len() > 1 || event.button() != 0;
        let paints = !gesture.is_pan && (self.hands.paints)();
        self.wet.set(paints.then(|| self.hex_at(pixel)).into_iter().collect());
    }

    fn drag(&self, event: &PointerEvent) {
        let mut gesture = self.gesture.borrow_mut();
        let Some(finger) = gesture.fingers.iter().position(|(id, _)| *id == event.pointer_id()) else { return };
        let (from, to) = (gesture.fingers[finger].1, pointer::pixel(event));
        let last_painted = self.wet.read_untracked().last().copied();
        match (last_painted, gesture.fingers.get(usize::from(finger == 0))) {
            (Some(last), _) if last == self.hex_at(to) => {}
            (Some(last), _) => self.wet.write().extend(last.line_to(self.hex_at(to)).skip(1)),
            // Of two fingers, the other stays on its hex while this one moves.
            (None, Some(&(_, other))) => {
                let middle = |pixel| rutter::world::map::between(pixel, other, 0.5);
                let magnify = gap(to, other).max(1.0) / gap(from, other).max(1.0);
                steer(self.camera, &|camera| camera.moved(middle(from), middle(to), magnify));
            }
            (None, None) if !gesture.is_pan && gap(gesture.began, to) < SLOP => return,
            (None, None) => {
                gesture.is_pan = true;
                steer(self.camera, &|camera| camera.moved(from, to, 1.0));
            }
        }
        gesture.fingers[finger].1 = to;
    }

    fn lift(&self, event: &PointerEvent, cancelled: bool) {
        let (was_down, is_pan, began) = {
            let mut gesture = self.gesture.borrow_mut();
            let lifted = gesture.fingers.extract_if(.., |(id, _)| *id == event.pointer_id()).count();
            (lifted > 0, gesture.is_pan, gesture.began)
        };
        let mut hexes = std::mem::take(&mut *self.wet.write());
        if was_down && !is_pan && !cancelled {
            hexes.extend(hexes.is_empty().then(|| self.hex_at(began)));
            self.touch(hexes);
        }
    }

    fn touch(&self, mut hexes: Vec<Hex>) {
        hexes.retain(|hex| self.is_on_map(*hex));
        if let Some(last) = hexes.last() {
            self.hands.cursor.set(Some(*last));
            (self.hands.touched)(&hexes);
        }
    }

    fn wheel(&self, event: &WheelEvent) {
        event.prevent_default();
        // Some browsers count in lines, which are small numbers. A notch is a notch.
        let pixels = event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
        let (pixel, change) = (pointer::pixel(event), 1.0 + pixels.abs().min(120.0) / 400.0);
        steer(self.camera, &|camera| camera.moved(pixel, pixel, if pixels < 0.0 { change } else { 1.0 / change }));
    }

    fn key(&self, event: &KeyboardEvent, home: Hex) {
        let Hex(column, row) = self.hands.cursor.get_untracked().filter(|hex| self.is_on_map(*hex)).unwrap_or(home);
        let go = |hex| {
            let hex = Some(hex).filter(|hex| self.is_on_map(*hex)).unwrap_or(Hex(column, row));
            self.hands.cursor.set(Some(hex));
            steer(self.camera, &|camera| camera.showing(hex));
        };
        match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "ArrowLeft" => go(Hex(column - 1, row)),
            "ArrowRight" => go(Hex(column + 1, row)),
            "ArrowUp" => go(Hex(column, row - 1)),
            "ArrowDown" => go(Hex(column, row + 1)),
            "+" | "=" => steer(self.camera, &|camera| camera.zoomed(ZOOM_STEP)),
            "-" => steer(self.camera, &|camera| camera.zoomed(1.0 / ZOOM_STEP)),
            "Enter" | " " => self.touch(vec![Hex(column, row)]),
            _ => return,
        }
        event.prevent_default();
    }
}

/// What a screen draws on the map: lines under its names, and markers over them.
pub struct Overlay {
    pub lines: AnyView,
    pub markers: AnyView,
}

/// `home` is the hex to open on. Without `hands` it is the players' to look at.
pub fn viewer(atlas: Shown, home: Memo<Hex>, overlay: Overlay, hands: Option<Hands>) -> AnyView {
    let for_players = hands.is_none();
    let hands = hands.unwrap_or_else(|| Hands {
        paints: Box::new(|| false),
        touched: Box::new(|_| {}),
        cursor: RwSignal::new(None),
    });
    let (camera, size, wet, cursor) =
        (RwSignal::new(None::<Camera>), RwSignal::new(None), RwSignal::new(Vec::new()), hands.cursor);
    let element = NodeRef::<leptos::html::Div>::new();
    Effect::new(move || {
        element
            .get()
            .iter()
            .for_each(|element| pointer::watch_size(element, Box::new(move |now| _ = size.try_set(Some(now)))))
    });

    let fit = move || {
        let both = atlas.get_untracked().zip(size.get_untracked());
        camera.set(both.map(|(atlas, size)| Camera::opening_on(&atlas.hexes, home.get_untracked(), size)));
    };
    let sides = Memo::new(move |_| atlas.read().as_ref().map(|atlas| (atlas.hexes.columns(), atlas.hexes.rows())));
    Effect::new(move || {
        _ = (sides.get(), size.get());
        // The players' map follows the party by itself. The GM's stays where it was put.
        if for_players {
            _ = (atlas.get(), home.get());
        }
        fit();
    });
    let window =
        Memo::new(move |_| atlas.read().as_ref().zip(camera.get()).map(|(atlas, camera)| camera.window(&atlas.hexes)));
    let lettering = Memo::new(move |_| camera.get().map_or(22, Camera::lettering));
    let drawn = all([
        layers::ground(atlas, window, for_players),
        overlay.lines,
        layers::lettered(atlas, window, lettering),
        overlay.markers,
        live(move || stroke("wet", drawing::shapes(&wet.read()))),
        live(move || stroke("cursor", drawing::shapes(cursor.get().as_slice()))),
    ]);

    let viewer = Rc::new(Viewer { atlas, camera, wet, gesture: RefCell::default(), hands });
    let [pressed, dragged, lifted, cancelled, wheeled, keyed] = [(); 6].map(|()| viewer.clone());
    let zoom = |label: &str, spoken: &str, by| {
        Button::new(label)
            .spoken(spoken)
            .class("square")
            .repeatable()
            .on(move || steer(camera, &|camera| camera.zoomed(by)))
    };
    let surface = html! {
        <div
            class="surface"
            node_ref=element
            role="application"
            tabindex="0"
            aria-label="Map. The arrow keys pick a hex, Enter taps it, and plus and minus zoom."
            on:pointerdown=move |event| pressed.press(&event)
            on:pointermove=move |event| dragged.drag(&event)
            on:pointerup=move |event| lifted.lift(&event, false)
            on:pointercancel=move |event| cancelled.lift(&event, true)
            on:wheel=move |event| wheeled.wheel(&event)
            on:keydown=move |event| keyed.key(&event, home.get_untracked())
            on:contextmenu=|event| event.prevent_default()
        >
            <svg aria-hidden="true" viewBox=move || camera.get().map_or("0 0 1 1".into(), Camera::view_box) style=move || format!("--letter:{}", lettering.get())>
                {drawn}
            </svg>
        </div>
    };
    let controls = [
        zoom("+", "Zoom in", ZOOM_STEP),
        zoom("−", "Zoom out", 1.0 / ZOOM_STEP),
        Button::icon_only("map", "Fit the map").on(fit),
    ];
    block("atlas", [surface, block("zoom", controls)])
}
