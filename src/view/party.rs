//! Who is travelling, and what the journey has made of them.

use crate::id::Id;
use crate::journey::profile::{Mount, Profile};
use crate::journey::{Feature, Kind, Lasting, Ruleset, Setup, Stat, State, Traveller, TravellerId};
use crate::words::{self, Narrator};
use crate::world::Skill;

#[derive(Clone, Debug, PartialEq)]
pub struct TravellerCard {
    pub who: TravellerId,
    pub name: String,
    pub in_brief: String,
    /// What sets them apart: their gear and gifts, and the skills that the GM has filled in.
    pub talents: String,
    pub holdings: Vec<String>,
    /// Each lasting effect on them, and its words.
    pub lasting: Vec<(Lasting, String)>,
    pub is_away: bool,
}

impl TravellerCard {
    pub fn all(state: &State) -> Vec<Self> {
        state.setup.travellers().map(|(who, traveller)| Self::of(state, who, traveller)).collect()
    }

    fn of(state: &State, who: TravellerId, traveller: &Traveller) -> Self {
        let narrator = Narrator::new(&state.setup).about(Some(who));
        let lasting = state.progress.lasting.iter().filter(|lasting| lasting.who == who);
        Self {
            who,
            name: traveller.name.clone(),
            in_brief: words::traveller_in_brief(state, who),
            talents: talents(state.setup.profile(), traveller),
            holdings: words::holdings(state, who),
            lasting: lasting.map(|lasting| (lasting.clone(), narrator.lasting(lasting))).collect(),
            is_away: traveller.has(Feature::Away),
        }
    }
}

fn talents(profile: &Profile, traveller: &Traveller) -> String {
    let features = (profile.features)(traveller.kind).iter().filter(|feature| traveller.has(**feature));
    let skills = profile.skills.iter().copied().filter_map(|skill| match traveller.bonuses.get(skill) {
        Some(bonus) => Some(format!("{} {}", skill.name(), words::signed(*bonus))),
        None => traveller.proficient.has(skill).then(|| skill.name().into()),
    });
    let gifts = words::gift_titles(traveller).into_iter().map(|title| words::isolated(title).into());
    gifts.chain(features.map(|feature| feature.name().into())).chain(skills).collect::<Vec<String>>().join(", ")
}

fn names<'a>(travellers: impl Iterator<Item = (TravellerId, &'a Traveller)>) -> Vec<(TravellerId, String)> {
    travellers.map(|(who, traveller)| (who, traveller.name.clone())).collect()
}

pub fn travellers(setup: &Setup) -> Vec<(TravellerId, String)> {
    names(setup.travellers())
}

/// The characters who are with the party.
pub fn characters(state: &State) -> Vec<(TravellerId, String)> {
    names(state.characters())
}

pub fn deleted(setup: &Setup) -> Vec<(TravellerId, String)> {
    names(setup.travellers_on_record().filter(|(_, traveller)| traveller.has(Feature::Deleted)))
}

/// Whatever a traveller of this kind could ride. One that has left the party is offered only to its own rider.
pub fn carriers(state: &State, rider: TravellerId, kind: Kind) -> Vec<(TravellerId, String)> {
    let ridden = state.setup.party.get(rider.index()).and_then(|rider| rider.rides);
    let can_carry = |(other, carrier): &(TravellerId, &Traveller)| {
        let is_to_hand = !carrier.has(Feature::Away) || ridden == Some(*other);
        *other != rider && carrier.kind > kind && is_to_hand && state.stat(Stat::Dead.of(*other)) == 0
    };
    names(state.setup.travellers().filter(can_carry))
}

/// The skills that a traveller of this kind can be asked for. An animal makes only saves.
pub fn skills(profile: &Profile, kind: Kind) -> Vec<Skill> {
    let can_use = |skill: &Skill| kind == Kind::Character || (kind.is_creature() && skill.is_save());
    profile.skills.iter().copied().filter(can_use).collect()
}

pub fn usual_supply_carried(ruleset: Ruleset, traveller: &Traveller) -> String {
    ruleset.rules().supply_capacity(traveller).map_or("any".into(), |most| most.to_string())
}

pub fn usual_capacity(ruleset: Ruleset, traveller: &Traveller) -> String {
    ruleset.rules().usual_capacity(traveller).map_or("any".into(), |most| most.to_string())
}

/// The presets that a traveller of this kind can be filled in from.
pub fn presets(ruleset: Ruleset, kind: Kind) -> impl Iterator<Item = (&'static Mount, String)> {
    let label = |mount: &Mount| format!("{}{}", mount.name, if mount.is_house_rule { " (house rule)" } else { "" });
    ruleset.profile().mounts.iter().filter(move |mount| mount.kind == kind).map(move |mount| (mount, label(mount)))
}

/// What can join a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joiner {
    Plain(Kind),
    Preset(&'static Mount),
}

impl Joiner {
    /// A character, the rule set's animals, and then every other kind.
    pub fn all(ruleset: Ruleset) -> Vec<(Self, String)> {
        let mut all: Vec<_> = Kind::ALL.iter().map(|kind| (Self::Plain(*kind), kind.name().into())).collect();
        all.splice(1..1, presets(ruleset, Kind::Animal).map(|(mount, label)| (Self::Preset(mount), label)));
        all
    }

    /// A preset that is given no name goes by its own.
    pub fn called(self, name: &str, setup: &Setup) -> Traveller {
        match self {
            Self::Plain(kind) => Traveller::newcomer(&setup.free_name(name), kind),
            Self::Preset(mount) => mount.called(&setup.free_name(if name.is_empty() { mount.name } else { name })),
        }
    }
}
