//! What fingers, a mouse and the keyboard do to a map.

use leptos::prelude::*;
use rutter::cartography::Camera;
use rutter::world::map::{Hex, Point, between, squared_distance};
use web_sys::{KeyboardEvent, PointerEvent, WheelEvent};

use super::ShownAtlas;
use crate::browser::{self, pointer};

/// A finger that moves less than this many pixels has tapped.
const SLOP: f64 = 8.0;
/// A second tap this soon and this near is a slip, as `public/taps.js` has it for buttons.
const DOUBLE_TAP_MS: f64 = 400.0;
const DOUBLE_TAP_DRIFT: f64 = 24.0;
const ZOOM_STEP: f64 = 1.4;

/// What touching the map does. By default, nothing.
#[derive(Clone, Copy)]
pub struct Hands {
    /// Whether one finger draws a stroke. Otherwise it pans.
    pub paints: Signal<bool>,
    /// Takes a tapped hex, or the hexes of a stroke. There is always at least one.
    pub on_touch: Callback<Vec<Hex>>,
    /// Takes the very point of a tap, on the map or off it.
    pub on_point: Callback<Point>,
    /// The hex last touched, or reached with the arrow keys.
    pub cursor: RwSignal<Option<Hex>>,
}

impl Default for Hands {
    fn default() -> Self {
        Self {
            paints: Signal::stored(false),
            on_touch: Callback::new(drop),
            on_point: Callback::new(drop),
            cursor: RwSignal::new(None),
        }
    }
}

#[derive(Default)]
struct Gesture {
    fingers: Vec<(i32, [f64; 2])>,
    began: [f64; 2],
    /// It has moved the map, so it is neither a tap nor a stroke.
    is_pan: bool,
}

#[derive(Clone, Copy)]
pub struct Gestures {
    atlas: ShownAtlas,
    pub hands: Hands,
    /// None until the map's element has been measured.
    pub camera: RwSignal<Option<Camera>>,
    /// The stroke under way. It is entered as one tap when the finger lifts.
    pub wet: RwSignal<Vec<Hex>>,
    gesture: StoredValue<Gesture>,
    /// When and where the last tap was.
    last_tap: StoredValue<Option<(f64, [f64; 2])>>,
}

fn gap(a: [f64; 2], b: [f64; 2]) -> f64 {
    squared_distance(a, b).sqrt()
}

impl Gestures {
    pub fn new(atlas: ShownAtlas, hands: Hands) -> Self {
        let (gesture, last_tap) = Default::default();
        Self { atlas, hands, camera: RwSignal::default(), wet: RwSignal::default(), gesture, last_tap }
    }

    fn steer(self, change: impl FnOnce(Camera) -> Camera) {
        self.camera.set(self.camera.get_untracked().map(change));
    }

    pub fn zoom_in(self) {
        self.steer(|camera| camera.zoomed(ZOOM_STEP));
    }

    pub fn zoom_out(self) {
        self.steer(|camera| camera.zoomed(1.0 / ZOOM_STEP));
    }

    fn hex_at(self, pixel: [f64; 2]) -> Hex {
        self.camera.get_untracked().map_or_else(Hex::default, |camera| camera.hex_at(pixel))
    }

    fn is_on_map(self, hex: Hex) -> bool {
        self.atlas.read_untracked().hexes.contains(hex)
    }

    pub fn press(self, event: &PointerEvent) {
        // A mouse takes the focus from a field by itself. A finger does not.
        browser::leave_field();
        pointer::capture(event);
        let (mut gesture, pixel) = (self.gesture.write_value(), pointer::pixel(event));
        if event.is_primary() {
            *gesture = Gesture { began: pixel, ..Gesture::default() };
        }
        gesture.fingers.push((event.pointer_id(), pixel));
        gesture.is_pan |= gesture.fingers.len() > 1 || event.button() != 0;
        let paints = !gesture.is_pan && self.hands.paints.get_untracked();
        self.wet.set(paints.then(|| self.hex_at(pixel)).into_iter().collect());
    }

    pub fn drag(self, event: &PointerEvent) {
        let mut gesture = self.gesture.write_value();
        let Some(finger) = gesture.fingers.iter().position(|(id, _)| *id == event.pointer_id()) else { return };
        let (from, to) = (gesture.fingers[finger].1, pointer::pixel(event));
        let last_painted = self.wet.read_untracked().last().copied();
        match (last_painted, gesture.fingers.get(usize::from(finger == 0))) {
            (Some(last), _) if last == self.hex_at(to) => {}
            (Some(last), _) => self.wet.write().extend(last.line_to(self.hex_at(to)).skip(1)),
            // Of two fingers, the other stays on its hex while this one moves.
            (None, Some(&(_, other))) => {
                let middle = |pixel| between(pixel, other, 0.5);
                let magnify = gap(to, other).max(1.0) / gap(from, other).max(1.0);
                self.steer(|camera| camera.moved(middle(from), middle(to), magnify));
            }
            (None, None) if !gesture.is_pan && gap(gesture.began, to) < SLOP => return,
            (None, None) => {
                gesture.is_pan = true;
                self.steer(|camera| camera.moved(from, to, 1.0));
            }
        }
        gesture.fingers[finger].1 = to;
    }

    pub fn lift(self, event: &PointerEvent, cancelled: bool) {
        let (was_down, is_pan, began) = {
            let mut gesture = self.gesture.write_value();
            let lifted = gesture.fingers.extract_if(.., |(id, _)| *id == event.pointer_id()).count();
            (lifted > 0, gesture.is_pan, gesture.began)
        };
        let stroke = std::mem::take(&mut *self.wet.write());
        if was_down && !is_pan && !cancelled {
            if stroke.is_empty() { self.tap(event.time_stamp(), began) } else { self.touch(stroke) }
        }
    }

    /// The map may have moved after the party since the first of two taps, so the second could take another step.
    fn tap(self, time: f64, pixel: [f64; 2]) {
        let is_slip = |(then, there)| time - then < DOUBLE_TAP_MS && gap(there, pixel) <= DOUBLE_TAP_DRIFT;
        if !self.last_tap.get_value().is_some_and(is_slip) {
            self.last_tap.set_value(Some((time, pixel)));
            self.camera.get_untracked().into_iter().for_each(|camera| self.hands.on_point.run(camera.point_at(pixel)));
            self.touch(vec![self.hex_at(pixel)]);
        }
    }

    fn touch(self, mut hexes: Vec<Hex>) {
        hexes.retain(|hex| self.is_on_map(*hex));
        if let Some(last) = hexes.last() {
            self.hands.cursor.set(Some(*last));
            self.hands.on_touch.run(hexes);
        }
    }

    pub fn wheel(self, event: &WheelEvent) {
        event.prevent_default();
        // Some browsers count in lines, which are small numbers. A notch is a notch.
        let pixels = event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
        let (pixel, change) = (pointer::pixel(event), 1.0 + pixels.abs().min(120.0) / 400.0);
        self.steer(|camera| camera.moved(pixel, pixel, if pixels < 0.0 { change } else { 1.0 / change }));
    }

    pub fn key(self, event: &KeyboardEvent, home: Hex) {
        let here = self.hands.cursor.get_untracked().filter(|hex| self.is_on_map(*hex)).unwrap_or(home);
        let go = |way: [i16; 2]| {
            let [x, y] = self.atlas.read_untracked().orientation.turn(way);
            let hex = Some(Hex(here.0 + x, here.1 + y)).filter(|hex| self.is_on_map(*hex)).unwrap_or(here);
            self.hands.cursor.set(Some(hex));
            self.steer(|camera| camera.showing(hex));
        };
        match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "ArrowLeft" => go([-1, 0]),
            "ArrowRight" => go([1, 0]),
            "ArrowUp" => go([0, -1]),
            "ArrowDown" => go([0, 1]),
            "+" | "=" => self.zoom_in(),
            "-" => self.zoom_out(),
            "Enter" | " " => {
                self.hands.on_point.run(here.centre());
                self.touch(vec![here]);
            }
            _ => return,
        }
        event.prevent_default();
    }
}
