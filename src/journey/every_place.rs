//! Every copy of a place that a journey holds, for the gate to bring up to date.

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Day, Edit, Entry, Journey, Loose, MapEdit, Packed, State, Tap, Undone};
use crate::world::map::{Map, Place};

type Change<'a> = &'a mut dyn FnMut(&mut Place);

impl Journey {
    /// From the earliest copy on, and then those that undo and redo could bring back.
    /// No fact names a place but by its id, so the journey stays valid if `change` leaves that alone.
    pub(crate) fn change_every_place(&mut self, change: Change) {
        in_state(&mut self.start, change);
        self.history.volumes.iter_mut().for_each(|volume| in_packed(volume, |days| in_days(days, change)));
        for loose in &mut self.history.recent {
            let mut day = loose.packed().clone();
            in_packed(&mut day, |days| in_days(days, change));
            *loose = Loose::from_packed(day);
        }
        in_taps(&mut self.today, change);
        let checkpoints = self.checkpoints.iter_mut().filter_map(|checkpoint| checkpoint.get_mut());
        checkpoints.chain([&mut self.dawn]).for_each(|state| in_state(state, change));
        self.edit_afresh();
        self.superseded.iter_mut().for_each(|run| in_packed(run, |days| in_days(days, change)));
        for step in self.undone.iter_mut().rev() {
            in_packed(step, |step| match step {
                Undone::Taps(taps) => in_taps(taps, change),
                Undone::Days { days, today } | Undone::Replay { days, today } => {
                    in_days(days, change);
                    in_taps(today, change);
                }
            });
        }
    }
}

/// A part that cannot be unpacked shows nobody anything, and is left for whatever reads it to report.
fn in_packed<T: Serialize + DeserializeOwned>(packed: &mut Packed<T>, change: impl FnOnce(&mut T)) {
    if let Ok(mut value) = packed.unpack() {
        let before = crate::json::compact(&value);
        change(&mut value);
        if crate::json::compact(&value) != before {
            *packed = Packed::new(&value);
        }
    }
}

fn in_state(state: &mut Arc<State>, change: Change) {
    Arc::make_mut(state).setup.map.iter_mut().for_each(|map| in_map(map, change));
}

fn in_map(map: &mut Arc<Map>, change: Change) {
    Arc::make_mut(map).places.iter_mut().for_each(change);
}

fn in_days(days: &mut [Day], change: Change) {
    days.iter_mut().for_each(|day| in_taps(&mut day.taps, change));
}

fn in_taps(taps: &mut [Tap], change: Change) {
    for entry in taps.iter_mut().flatten() {
        match entry {
            Entry::Edit(Edit::Map(Some(map))) => in_map(map, change),
            Entry::Edit(Edit::OnMap(MapEdit::Place(place))) => change(place),
            Entry::Edit(Edit::OnMap(MapEdit::Places(places))) => places.iter_mut().for_each(&mut *change),
            _ => {}
        }
    }
}
