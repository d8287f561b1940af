//! What the party carries, what tonight's meal will take, and how long the stores will last.

use super::{Narrator, Rows, amount, isolated, with_header};
use crate::id::Id;
use crate::journey::{Stat, State, TravellerId};
use crate::play::{Sheet, consult};
use crate::rules::gifts::Provided;
use crate::rules::{self, Today};
use crate::world::RegionId;

/// Asks the rules about tonight, and the region that it will be spent in.
fn tonight<T>(sheet: &Sheet, question: impl FnOnce(&Today, RegionId) -> T) -> T {
    let has_stopped = sheet.has_ended_its_march();
    consult(&sheet.state.setup, &sheet.state.progress, &sheet.orders, |today| {
        // A party that stops on a border camps on the side that it came from.
        question(today, if has_stopped { today.region_here() } else { today.ground_ahead().region })
    })
}

/// How many nights like tonight the stores will feed everyone. None if nobody eats.
pub fn nights_left(sheet: &Sheet) -> Option<i64> {
    tonight(sheet, rules::nights_of_stores_in)
}

/// A creature, what it takes from one store, and the name of any gift that provides for it.
type Need = (TravellerId, i64, Option<String>);

/// What each creature needs tonight.
pub fn needs_table(sheet: &Sheet) -> Rows {
    let setup = &sheet.state.setup;
    let stores = setup.profile().stores;
    let (needs, region) = tonight(sheet, |today, region| {
        let needs_from = |store: &Stat| {
            let provided = Provided::of(today, region, *store);
            let with_its_gift = |(who, need)| (who, need, provided.gift_for(who).map(|gift| gift.title().to_owned()));
            rules::needs_from(today, region, *store).into_iter().map(with_its_gift).collect::<Vec<_>>()
        };
        (stores.iter().map(needs_from).collect::<Vec<_>>(), region)
    });
    let need = |whose: Option<TravellerId>| {
        let of_store = |(store, shares): (&Stat, &Vec<Need>)| {
            let mut theirs = shares.iter().filter(|(who, ..)| whose.is_none_or(|whose| whose == *who));
            let need = amount(setup, *store, theirs.clone().map(|(_, share, _)| share).sum());
            match theirs.next().filter(|_| whose.is_some()) {
                Some((_, _, Some(gift))) => format!("{need} ({})", isolated(gift)),
                _ => need,
            }
        };
        stores.iter().zip(&needs).map(of_store).collect::<Vec<_>>().join(", ")
    };
    let total = vec!["Everyone".into(), String::new(), need(None)];
    let each = needs[0].iter().map(|(who, ..)| {
        vec![setup.traveller(*who).name.clone(), setup.traveller(*who).size.name().into(), need(Some(*who))]
    });
    let title = format!("Needs tonight, in {}", Narrator::new(setup).region(region));
    with_header(&["Who", "Size", &title], each.chain([total]))
}

pub fn stores(state: &State) -> String {
    let each = |stat: &Stat| format!("{} {}", stat.name(), amount(&state.setup, *stat, state.stat(*stat)));
    state.setup.profile().stores.iter().map(each).collect::<Vec<_>>().join(", ")
}
