//! The party's gifts, and what they have done.

use super::{Narrator, isolated, list};
use crate::journey::{Gift, GiftKind, GiftUse, State, Traveller, TravellerId};

impl Narrator<'_> {
    /// "Ada's Goodberry fed Ada and Bo". `helped` is whom it fed or watered.
    pub(super) fn gift_use(self, gift: &GiftUse, helped: &[TravellerId]) -> String {
        let title = match self.subject == Some(gift.who) {
            true => isolated(&gift.name).into(),
            false => format!("{}'s {}", self.name(gift.who), isolated(&gift.name)),
        };
        let whom = || self.names(helped).replace("Every character", "every character");
        match gift.kind {
            GiftKind::Feeds => format!("{title} fed {}", whom()),
            GiftKind::Waters => format!("{title} gave water to {}", whom()),
            GiftKind::Shelters => format!("{title} kept the weather out of camp"),
            GiftKind::NeverLost => format!("{title} kept the party on its way"),
            GiftKind::DoubleForage => format!("×2 for {title}"),
            GiftKind::SureFooted | GiftKind::Advantage => format!("{title} helped"),
        }
    }
}

/// Each name among somebody's gifts, once.
pub fn gift_titles(traveller: &Traveller) -> Vec<&str> {
    let mut titles: Vec<_> = traveller.gifts.iter().map(Gift::title).collect();
    titles.dedup();
    titles
}

/// "Ada's Goodberry and Bo's Tiny Hut". Empty if nobody in the party has a gift.
pub fn party_gifts(state: &State) -> String {
    let of_owner = |(_, owner): (TravellerId, &Traveller)| {
        let titles = gift_titles(owner).into_iter();
        titles.map(|title| format!("{}'s {}", isolated(&owner.name), isolated(title))).collect::<Vec<_>>()
    };
    list(&state.present().flat_map(of_owner).collect::<Vec<_>>())
}
