//! The watch order, to read and to change.

use super::party;
use crate::journey::{Edit, MOST_WATCHES, State, TravellerId, WatchOrder};
use crate::words::{self, Narrator};

#[derive(Clone, Debug, PartialEq)]
pub struct WatchesView {
    /// "Ada, then Bo and Cy".
    pub summary: String,
    pub watches: Vec<WatchView>,
    /// None at the limit.
    pub add: Option<Edit>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WatchView {
    pub name: String,
    pub keepers: Vec<Keeper>,
    /// None for the only watch.
    pub remove: Option<Edit>,
}

/// A character who could keep a watch.
#[derive(Clone, Debug, PartialEq)]
pub struct Keeper {
    pub name: String,
    pub is_awake: bool,
    pub toggle: Edit,
}

impl WatchesView {
    /// None unless the watches are switched on.
    pub fn of(state: &State) -> Option<Self> {
        let setup = Some(&state.setup).filter(|setup| setup.keeps_watches())?;
        let characters = party::characters(state);
        let order = setup.watches_of(&characters.iter().map(|(who, _)| *who).collect::<Vec<_>>());
        let keepers: Vec<_> = order.iter().map(|awake| Narrator::new(setup).watchers(awake)).collect();
        Some(Self {
            summary: words::capitalised(&keepers.join(", then ")),
            watches: (0..order.len()).map(|index| WatchView::of(&order, index, &characters)).collect(),
            add: (order.len() < MOST_WATCHES).then(|| changed(&order, |order| order.push(Vec::new()))),
        })
    }
}

impl WatchView {
    fn of(order: &WatchOrder, index: usize, characters: &[(TravellerId, String)]) -> Self {
        let keeper = |(who, name): &(TravellerId, String)| {
            let is_awake = order[index].contains(who);
            let toggle = changed(order, |order| {
                order[index].retain(|other| other != who);
                order[index].extend((!is_awake).then_some(*who));
            });
            Keeper { name: name.clone(), is_awake, toggle }
        };
        Self {
            name: words::watch_name(index + 1),
            keepers: characters.iter().map(keeper).collect(),
            remove: (order.len() > 1).then(|| changed(order, |order| drop(order.remove(index)))),
        }
    }
}

fn changed(order: &WatchOrder, change: impl FnOnce(&mut WatchOrder)) -> Edit {
    let mut order = order.clone();
    change(&mut order);
    Edit::WatchOrder(order)
}
