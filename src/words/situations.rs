//! The figures on a situation's card.

use super::totals::passive_perception;
use super::{Narrator, list, percent, signed, target_name};
use crate::id::Id;
use crate::rules::encounters::challenge::Prospect;
use crate::rules::encounters::fight::{Cover, Sight};
use crate::world::situations::{Creature, Outcome, Way};

/// "AC 12, 11 hp, initiative +2, walk 40. Bite +4 1d6+2 piercing*. Also Pack Tactics. The book has more."
pub fn figures(creature: &Creature) -> String {
    let Creature { cr, ac, hp, initiative, speed, .. } = creature;
    let turn = match creature.attacks_per_turn {
        Some(1) => String::new(),
        Some(attacks) => format!("{attacks} attacks: "),
        None => "Attacks vary: ".into(),
    };
    let attacks = (!creature.attacks.is_empty()).then(|| format!("{turn}{}.", creature.attacks.join("; ")));
    let more = (!creature.also_has.is_empty()).then(|| format!("Also {}.", list(&creature.also_has)));
    let basics = format!("AC {ac}, {hp} hp, initiative {}, {speed} (CR {cr}).", signed(*initiative));
    let book = creature.book_has_more().then(|| "The book has more.".into());
    [basics].into_iter().chain(attacks).chain(more).chain(book).collect::<Vec<_>>().join(" ")
}

impl Narrator<'_> {
    /// Who sees whom first, and why.
    pub fn first_sight(self, sight: Sight) -> String {
        let verdict = match (sight.party_sees(), sight.foes_see()) {
            (true, Some(true)) => "Each side sees the other",
            (true, Some(false)) => "The party sees them first",
            (false, Some(true)) => "They see the party first",
            (false, Some(false)) => "Neither side has seen the other",
            (true, None) => "The party sees them, and its group Stealth says if it is seen",
            (false, None) => "The party has not seen them, and its group Stealth says if it is seen",
        };
        let eyes = sight.lookout.map_or("nobody is awake".into(), |(who, perception)| {
            let perception = passive_perception(self.setup, who, perception);
            format!("{}'s Perception {perception} against their Stealth {}", self.name(who), sight.foes_stealth)
        });
        let cover = match sight.cover {
            Cover::Passive(stealth) => {
                format!("; their Perception {} against the party's Stealth {stealth}", sight.foes_perception)
            }
            Cover::None | Cover::Sneaking => String::new(),
        };
        format!("{verdict} ({eyes}{cover}).")
    }

    /// "Athletics or Survival, DC 12 · Ada, 65% · failure: 1 h, 3 days' food lost".
    pub fn prospect(self, way: &Way, prospect: &Prospect) -> String {
        let skills: Vec<_> = way.skills_among(self.setup.profile().skills).map(Id::name).collect();
        let who = if prospect.is_a_group { "everyone".into() } else { self.name(prospect.rollers[0].0) };
        let check = format!("{}, {} {}", skills.join(" or "), target_name(self.setup.ruleset), prospect.dc);
        let stakes =
            [("Pass", &way.success), ("Fail", &way.failure)].map(|(grade, outcome)| (grade, self.stakes(outcome)));
        let stakes = stakes
            .into_iter()
            .filter(|(_, stakes)| !stakes.is_empty())
            .map(|(grade, stakes)| format!("{grade}: {stakes}"));
        let lacks_a_bonus = prospect.rollers.iter().any(|(who, skill)| self.setup.traveller(*who).lacks_bonus(*skill));
        let assumed = if lacks_a_bonus { " (unknown bonuses as +0)" } else { "" };
        [check, format!("{who}, {}{assumed}", percent(prospect.chance))]
            .into_iter()
            .chain(stakes)
            .collect::<Vec<_>>()
            .join(" · ")
    }

    /// What an outcome costs or gives, in this rule set's terms. Empty if it is only words.
    pub fn stakes(self, outcome: &Outcome) -> String {
        let profile = self.setup.profile();
        let hours = match outcome.hours {
            0 => None,
            saved @ ..0 => Some(format!("saves {} h", -saved)),
            taken => Some(format!("{taken} h")),
        };
        let stores = profile.stores.iter().map(|store| (store.name(), store.share_of(outcome).into()));
        let wear = outcome.wear();
        let levels = match profile.tracks {
            [body, mind] => vec![(body.name(), wear.fatigue.into()), (mind.name(), wear.strife.into())],
            tracks => tracks.iter().map(|track| (track.name(), wear.on_one_track().into())).collect(),
        };
        let amounts = stores.chain([("gp", outcome.gold)]).chain(levels).filter(|(_, amount)| *amount != 0);
        let amounts = amounts.map(|(name, amount): (_, i16)| format!("{} {name}", signed(amount)));
        let damage = outcome.damage.map(|dice| format!("{dice} damage"));
        let gifts = [(outcome.boon.is_some(), "a boon"), (outcome.rumour, "a rumour"), (outcome.haven, "a haven")];
        let gifts = gifts.into_iter().filter(|(is_given, _)| *is_given).map(|(_, gift)| gift.into());
        hours.into_iter().chain(amounts).chain(damage).chain(gifts).collect::<Vec<_>>().join(", ")
    }
}
