//! The GM's acts that mean the same under every rule set.

use super::Today;
use super::travel::{sight, steer};
use crate::journey::{Act, Cause, Side, Stat, Tally, TravellerId};

/// Makes an act's change to the party's stores, if that is what it is for, and says whether it was.
pub fn restock(today: &mut Today, act: &Act) -> bool {
    let restocks = match act {
        Act::Adjust { tally, .. } | Act::Set { tally, .. } => today.setup.profile().stores.contains(&tally.stat),
        Act::Buy { .. } => true,
        _ => false,
    };
    if restocks {
        carry_out(today, act);
    }
    restocks
}

pub(super) fn carry_out(today: &mut Today, act: &Act) {
    match *act {
        Act::Adjust { tally, by, .. } => today.change(tally, by, Cause::Gm),
        Act::Set { tally, to, .. } => set(today, tally, to),
        Act::Amend { tally, by } => today.change(tally, by, Cause::Correction),
        Act::Move(distance) => steer::shift(today, distance),
        Act::Buy { who, store, amount, copper } => buy(today, who, store, amount, copper),
        Act::Reveal(place) => _ = sight::discover(today, place),
        Act::GrantBoon(..) | Act::Trigger(..) | Act::CallCheck { .. } | Act::Complicate(_) => {}
    }
}

fn set(today: &mut Today, tally: Tally, to: i64) {
    today.set(tally, to, Cause::Gm);
    if let Some(side) = [Side::Pursuer, Side::Quarry].into_iter().find(|side| side.gap() == tally.stat) {
        today.chase.begin_again(side, today.clock.share_of_day());
    }
}

fn buy(today: &mut Today, who: TravellerId, store: Stat, amount: u32, copper: u32) {
    today.crediting(who, |today| {
        today.change(store, amount.into(), Cause::Purchase);
        today.change(Stat::Coin.of(who), -i64::from(copper), Cause::Purchase);
    });
}
