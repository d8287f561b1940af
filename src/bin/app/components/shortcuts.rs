//! Keys for the main actions. A control declares its key, and `public/shortcuts.js` presses the one that does.

use leptos::prelude::*;
use rutter::save::Store;
use rutter::world::map::{Direction, Orientation};

use crate::browser::LocalStore;
use crate::state::use_app;

/// It belongs to the device, so it stays out of the prefix that journeys are kept under.
const SWITCHED_OFF: &str = "rutter-single-keys-off";

/// Keys as `aria-keyshortcuts` writes them.
#[derive(Clone, Copy)]
pub struct Shortcut(&'static str);

impl Shortcut {
    pub const ROLL: Self = Self("R");
    pub const CAMP: Self = Self("C");
    pub const GO_ON: Self = Self("N");
    pub const FORAGE: Self = Self("G");
    pub const LOSE_TIME: Self = Self("T");
    pub const FAST_FORWARD: Self = Self("F");
    pub const MORE: Self = Self("M");
    pub const HIDE_SECRETS: Self = Self("H");
    pub const LIST: Self = Self("?");
    pub const UNDO: Self = Self("Control+Z Meta+Z");
    pub const REDO: Self = Self("Control+Shift+Z Meta+Shift+Z Control+Y");

    /// The six keys lie as the hexes do.
    pub fn step(orientation: Orientation, direction: Direction) -> Self {
        let is_flat = orientation == Orientation::Flat;
        Self(match direction {
            Direction::Northwest if is_flat => "Q",
            Direction::Southwest if is_flat => "A",
            Direction::Southeast if is_flat => "D",
            Direction::North | Direction::Northwest => "W",
            Direction::Northeast => "E",
            Direction::West => "A",
            Direction::East => "D",
            Direction::South => "S",
            Direction::Southwest => "Z",
            Direction::Southeast => "X",
        })
    }

    /// The key that the steps leave free.
    pub fn search(orientation: Orientation) -> Self {
        Self(if orientation == Orientation::Flat { "X" } else { "S" })
    }

    pub fn in_words(self) -> String {
        self.0.replace(' ', " or ").replace("Control", "Ctrl").replace("Meta", "Cmd")
    }

    /// A control's `aria-keyshortcuts`. There is none while its key is switched off.
    pub fn declared(self) -> impl Fn() -> Option<&'static str> + Clone + Send + Sync {
        let single_keys = use_app().remembered::<SingleKeys>();
        move || (single_keys.read().0 || self.0.contains('+')).then_some(self.0)
    }
}

/// Whether a letter or a digit does anything by itself. Speech input can type them by accident (WCAG 2.1.4).
pub struct SingleKeys(pub bool);

impl Default for SingleKeys {
    fn default() -> Self {
        Self(LocalStore::open().get(SWITCHED_OFF).is_none())
    }
}

impl SingleKeys {
    /// Says whether the choice will outlast the page.
    pub fn switch(&mut self, on: bool) -> bool {
        let mut store = LocalStore::open();
        self.0 = on;
        store.remove(SWITCHED_OFF);
        on || store.set(SWITCHED_OFF, "1").is_ok()
    }
}
