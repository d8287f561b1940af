//! The GM's acts that mean the same under every rule set.

use super::{Part, Step, Today, travel};
use crate::journey::{Act, Cause, Fact, Stat, TravellerId, When};

/// Carries out the acts that belong to `when`. The rule set sees each first, and says whether it took it.
pub fn carry_out(today: &mut Today, when: When, mut own: impl FnMut(&mut Today, u16, &Act) -> Step<bool>) -> Step {
    let due = today.orders.numbered_acts().filter(|(_, time, act)| time_of(*time, act) == when);
    today.for_each(due, |today, (nth, _, act)| {
        today.begin(Part::Act(nth));
        if !own(today, nth, act)? {
            bookkeeping(today, act);
        }
        Ok(())
    })
}

/// A check needs the day's pace and weather, so it never comes at dawn.
fn time_of(asked: When, act: &Act) -> When {
    if matches!(act, Act::CallCheck { .. } | Act::Complicate(_)) { When::Dusk } else { asked }
}

/// Makes an act's change to the party's stores, if that is what it is for, and says whether it was.
pub fn restock(today: &mut Today, act: &Act) -> bool {
    let restocks = match act {
        Act::Adjust { tally, .. } | Act::Set { tally, .. } => today.setup.profile().stores.contains(&tally.stat),
        Act::BuySupply { .. } | Act::Buy { .. } => true,
        _ => false,
    };
    if restocks {
        bookkeeping(today, act);
    }
    restocks
}

fn bookkeeping(today: &mut Today, act: &Act) {
    match *act {
        Act::Adjust { tally, by, .. } => today.change(tally, by, Cause::Gm),
        Act::Set { tally, to, .. } => today.set(tally, to, Cause::Gm),
        Act::Amend { tally, by } => today.change(tally, by, Cause::Correction),
        Act::Move(distance) => travel::shift(today, distance),
        Act::BuySupply { who, amount, copper } => buy(today, who, Stat::Supply, amount, copper),
        Act::Buy { who, store, amount, copper } => buy(today, who, store, amount, copper),
        Act::Attend { who, present } => today.record(Fact::Attended { who, present }),
        Act::Reveal(place) => _ = travel::sight::discover(today, place),
        Act::GrantBoon(..) | Act::Trigger(..) | Act::CallCheck { .. } | Act::Complicate(_) => {}
    }
}

fn buy(today: &mut Today, who: TravellerId, store: Stat, amount: u32, copper: u32) {
    today.crediting(who, |today| {
        today.change(store, amount.into(), Cause::Purchase);
        today.change(Stat::Coin.of(who), -i64::from(copper), Cause::Purchase);
    });
}
