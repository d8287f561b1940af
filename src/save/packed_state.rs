//! A state as it is stored. A save holds three, so what is large in their set-up is kept apart and shared.

use std::mem::{replace, take};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::library::StoreError;
use super::parts::{PartName, PartReader, PartWriter};
use crate::fault::Result;
use crate::journey::{Legs, Packed, Setup, State};
use crate::json;
use crate::world::gm_tables::GmTables;
use crate::world::map::Map;

/// In characters of JSON. What is smaller stays in each state, where a second copy helps to rescue a damaged save.
const LEAST_BULK: usize = 8_000;

/// The things in a set-up that have no small limit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Bulk {
    Map(Option<Arc<Map>>),
    Tables(Arc<GmTables>),
    Legs(Legs),
}

impl Bulk {
    fn take_from(setup: &mut Setup) -> [Self; 3] {
        let legs = replace(&mut setup.route.legs, Vec::new().into());
        [Self::Map(setup.map.take()), Self::Tables(take(&mut setup.tables)), Self::Legs(legs)]
    }

    pub fn put_in(self, setup: &mut Setup) {
        match self {
            Self::Map(map) => setup.map = map,
            Self::Tables(tables) => setup.tables = tables,
            Self::Legs(legs) => setup.route.legs = legs,
        }
    }
}

/// A state beside its packed form, so that nothing in it is packed twice.
#[derive(Clone, Debug)]
pub(super) struct PackedState {
    pub state: Arc<State>,
    lean: Packed<State>,
    bulk: Vec<(Bulk, Packed<Bulk>)>,
}

impl PackedState {
    pub fn new(state: &Arc<State>, known: &[Self]) -> Self {
        if let Some(same) = known.iter().find(|other| Arc::ptr_eq(&other.state, state)) {
            return same.clone();
        }
        let (mut lean, mut bulk) = (State::clone(state), Vec::new());
        for thing in Bulk::take_from(&mut lean.setup) {
            match Self::bulk_of(known).find(|(other, _)| *other == thing) {
                Some((_, packed)) => bulk.push((thing, packed.clone())),
                None if json::compact(&thing).len() < LEAST_BULK => thing.put_in(&mut lean.setup),
                None => bulk.push((thing.clone(), Packed::new(&thing))),
            }
        }
        Self { state: state.clone(), lean: Packed::new(&lean), bulk }
    }

    fn bulk_of(states: &[Self]) -> impl Iterator<Item = &(Bulk, Packed<Bulk>)> {
        states.iter().flat_map(|state| &state.bulk)
    }

    pub fn load(parts: &mut PartReader, lean: PartName, bulk: &[PartName], known: &[Self]) -> Result<Self> {
        let unpack = |packed: Packed<Bulk>| {
            let is_same = |other: &Packed<Bulk>| (other.checksum(), other.size()) == (packed.checksum(), packed.size());
            let shared = Self::bulk_of(known).find(|(_, other)| is_same(other)).cloned();
            shared.map_or_else(|| Ok((packed.unpack()?, packed.clone())), Ok)
        };
        let bulk: Vec<_> = parts.load_all(bulk)?.into_iter().map(unpack).collect::<Result<_>>()?;
        let lean = parts.load::<State>(lean)?;
        let mut state = lean.unpack()?;
        bulk.iter().for_each(|(thing, _)| thing.clone().put_in(&mut state.setup));
        state.validate()?;
        Ok(Self { state: Arc::new(state), lean, bulk })
    }

    /// Returns the names of the state and of its bulk.
    pub fn put(&self, parts: &mut PartWriter) -> Result<(PartName, Vec<PartName>), StoreError> {
        Ok((parts.put(&self.lean)?, parts.put_all(self.bulk.iter().map(|(_, packed)| packed))?))
    }
}
