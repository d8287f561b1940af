//! Imported actors, for the GM to look over before they join.

use crate::import::party::Arrival;
use crate::journey::{Gift, Kind, Ruleset, Traveller, TravellerId};

/// What an actor is to become.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Joins(Kind),
    Updates(TravellerId),
}

impl Role {
    pub fn give_to(self, arrival: &mut Arrival) {
        match self {
            Self::Joins(kind) => (arrival.updates, arrival.actor.traveller.kind) = (None, kind),
            Self::Updates(who) => arrival.updates = Some(who),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArrivalView {
    /// Its place among the arrivals.
    pub place: usize,
    pub name: String,
    pub role: Role,
    pub roles: Vec<(Role, String)>,
    pub summary: Vec<String>,
    pub has_twin: bool,
    /// Whether the sheet is to replace what was entered by hand. None where they do not differ.
    pub overwrites: Option<bool>,
    pub unread: Vec<String>,
    pub proposals: Vec<Proposal>,
}

/// A gift for the GM to confirm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub name: String,
    pub label: String,
    pub is_confirmed: bool,
}

impl Proposal {
    /// Those that the traveller whom it updates has not got already.
    fn all(arrival: &Arrival, party: &[Traveller], ruleset: Ruleset) -> Vec<Self> {
        let known = arrival.updates.and_then(|who| party.get(who.index()));
        let proposal = |gifts: &Vec<Gift>| {
            let name = &gifts.first()?.name;
            known.is_none_or(|known| !known.has_a_gift_called(name)).then(|| Self {
                name: name.clone(),
                label: super::gifts::in_a_line(ruleset, gifts),
                is_confirmed: arrival.actor.traveller.has_a_gift_called(name),
            })
        };
        arrival.actor.proposals.iter().filter_map(proposal).collect()
    }
}

impl ArrivalView {
    pub fn all(arrivals: &[Arrival], party: &[Traveller], ruleset: Ruleset) -> Vec<Self> {
        let joins = [(Kind::Character, "Joins as a character"), (Kind::Animal, "Joins as an animal")];
        let known = (0..=u8::MAX).map(TravellerId).zip(party).filter(|(_, known)| known.kind.is_creature());
        let updates = known.map(|(who, known)| (Role::Updates(who), format!("Updates {}", known.name)));
        let roles: Vec<_> =
            joins.into_iter().map(|(kind, label)| (Role::Joins(kind), label.into())).chain(updates).collect();
        let view = |(place, arrival): (usize, &Arrival)| Self {
            place,
            name: arrival.actor.traveller.name.clone(),
            role: arrival.updates.map_or(Role::Joins(arrival.actor.traveller.kind), Role::Updates),
            roles: roles.clone(),
            summary: arrival.summary(party, ruleset),
            has_twin: arrival.twin.is_some(),
            overwrites: (arrival.update(party, ruleset))
                .filter(|update| arrival.overwrites || !update.kept.is_empty())
                .map(|_| arrival.overwrites),
            unread: arrival.actor.unread.clone(),
            proposals: Proposal::all(arrival, party, ruleset),
        };
        arrivals.iter().enumerate().map(view).collect()
    }
}
