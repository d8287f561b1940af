//! What a party should pack, by rule of thumb, and how much of it can be carried.

use super::study::days_march;
use crate::journey::profile::Mechanic;
use crate::journey::{Leg, Orders, Stat, State};
use crate::play::consult;
use crate::rules::{self, Today};

/// For weather and mishaps.
const SPARE_NIGHTS: i64 = 4;
/// No party can carry more than this, and it keeps the sums small.
const MOST_NIGHTS: i64 = 365;

/// Going off the road takes twice as long as the pace says. So does difficult ground, and so does the risk of being lost.
pub fn nights_for_the_legs(state: &State) -> i64 {
    let effort = |leg: &Leg| {
        let delays = [!leg.road, leg.difficult, !leg.road && state.setup.has(Mechanic::GettingLost)];
        delays.into_iter().filter(|applies| *applies).fold(leg.length, |effort, _| effort.saturating_mul(2))
    };
    let whole = state.setup.route.legs.iter().map(effort).fold(0, i64::saturating_add);
    ((whole - 1) / days_march(state, &Orders::default()).max(1) + 1 + SPARE_NIGHTS).min(MOST_NIGHTS)
}

/// Fills the stores for so many nights on the route's hungriest ground, or for as many as can be carried.
pub fn pack_for(state: &mut State, nights: i64) {
    let nightly = |store: &Stat| {
        let need_on =
            |today: &Today, leg: &Leg| rules::needs_from(today, leg.region, *store).iter().map(|it| it.1).sum();
        let most = ask(state, |today| state.setup.route.legs.iter().map(|leg| need_on(today, leg)).max());
        (*store, most.unwrap_or(0))
    };
    let nightly: Vec<(Stat, i64)> = state.setup.profile().stores.iter().map(nightly).collect();
    for nights in (1..=nights).rev() {
        for &(store, need) in &nightly {
            state.progress.stats.set(store.into(), (need * nights).min(*store.range().end()));
        }
        if can_carry_its_stores(state) {
            return;
        }
    }
}

pub(super) fn can_carry_its_stores(state: &State) -> bool {
    ask(state, |today| {
        rules::supply_capacity(today).is_none_or(|most| today.stat(Stat::Supply) <= most)
            && today.rules().burden(today).is_none_or(|(load, most)| load <= most)
    })
}

fn ask<T>(state: &State, question: impl FnOnce(&Today) -> T) -> T {
    consult(&state.setup, &state.progress, &Orders::default(), question)
}
