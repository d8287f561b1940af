//! Character sheets joining a party, or bringing its members up to date.

use serde::{Deserialize, Serialize};

use crate::id::Id;
use crate::journey::*;
use crate::save::PlanTraveller;

/// What has been read from a character sheet. Its traveller has a whole bonus for every skill.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Actor {
    pub traveller: Traveller,
    pub supply: i64,
    pub fatigue: i64,
    pub strife: i64,
    /// What the sheet has that could bear on a journey, and was left out.
    pub unread: Vec<String>,
}

impl Actor {
    /// As a plan's traveller, with the defaults written out.
    pub fn to_plan(&self) -> PlanTraveller {
        let sheet = self.traveller.clone();
        let mut features = sheet.features;
        features.set(Feature::ColdGear, false);
        PlanTraveller {
            cold_gear: Some(sheet.has(Feature::ColdGear)),
            features: features.iter().next().map(|_| features),
            expertise: (sheet.expertise != Default::default()).then_some(sheet.expertise),
            name: sheet.name,
            kind: Some(sheet.kind),
            size: Some(sheet.size),
            level: Some(sheet.level),
            abilities: Some(sheet.abilities),
            proficient: Some(sheet.proficient),
            bonuses: Some(sheet.bonuses),
            speed: Some(sheet.speed),
            background: Some(sheet.background),
            fatigue: Some(self.fatigue),
            strife: Some(self.strife),
            activity: Some("none".into()),
            ..PlanTraveller::default()
        }
    }

    /// The sheet's numbers over a traveller who is already in the party. All that the journey gave them stays.
    fn over(&self, known: &Traveller, ruleset: Ruleset) -> Traveller {
        let mut sheet = self.traveller.clone();
        // A given bonus hides its reasons and ignores an activity's own ability, so keep only those that say more.
        for &skill in Skill::ALL {
            let needs_no_bonus = !skill.is_tool() || sheet.proficient.has(skill);
            if needs_no_bonus && sheet.bonuses.get(skill) == Some(&sheet.derived_bonus(skill)) {
                sheet.bonuses.set(skill, None);
            }
        }
        // No Foundry sheet has this skill.
        sheet.bonuses.set(Skill::Navigation, known.bonuses.get(Skill::Navigation).copied());
        sheet.proficient.set(Skill::Navigation, known.proficient.has(Skill::Navigation));
        Traveller {
            size: sheet.size.nearest_in(ruleset),
            level: sheet.level,
            speed: sheet.speed,
            abilities: sheet.abilities,
            proficient: sheet.proficient,
            bonuses: sheet.bonuses,
            expertise: sheet.expertise,
            background: if sheet.background.is_empty() { known.background.clone() } else { sheet.background },
            features: known.features.union(sheet.features),
            ..known.clone()
        }
    }
}

/// An actor, and whom it brings up to date. Without anyone, it joins the party.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    pub actor: Actor,
    pub updates: Option<TravellerId>,
}

impl Arrival {
    /// Takes an actor for the traveller of the same name, unless one of the `earlier` arrivals has them already.
    pub fn among(party: &[Traveller], earlier: &[Self], actor: Actor) -> Self {
        let find = |plain: fn(&str) -> String| {
            let free = |who: &TravellerId| earlier.iter().all(|other| other.updates != Some(*who));
            let wanted = plain(&actor.traveller.name);
            let namesakes =
                (0..).zip(party).filter(|(_, known)| known.kind.is_creature() && plain(&known.name) == wanted);
            namesakes.map(|(index, _)| TravellerId(index)).find(free)
        };
        let whole = find(|name| name.trim().to_lowercase());
        // "Wren (level 4)" is Wren, but "Mule (grey)" is not "Mule (brown)".
        let bare = find(|name| name.split(" (").next().unwrap_or(name).trim().to_lowercase())
            .filter(|who| !party[who.index()].name.contains(" (") || !actor.traveller.name.contains(" ("));
        Self { updates: whole.or(bare), actor }
    }
}

/// The one tap that brings some arrivals in. Only a newcomer brings their Supply, fatigue and strife.
pub fn welcome(setup: &Setup, arrivals: &[Arrival]) -> Tap {
    let mut tap = Tap::new();
    let mut places = setup.party.len();
    for Arrival { actor, updates } in arrivals {
        let seat = |who, known| Edit::Traveller(who, Box::new(actor.over(known, setup.ruleset))).into();
        if let Some((who, known)) = updates.and_then(|who| Some((who, setup.party.get(who.index())?))) {
            tap.push(seat(who, known));
            continue;
        }
        let who = TravellerId(places.try_into().unwrap_or(u8::MAX));
        places += 1;
        tap.push(seat(who, &actor.traveller));
        let note = format!("carried by {}", actor.traveller.name);
        let acts = [
            (Stat::Supply, actor.supply, Act::Adjust { tally: Stat::Supply.into(), by: actor.supply, note }),
            (Stat::Fatigue, actor.fatigue, Act::Set { tally: Stat::Fatigue.of(who), to: actor.fatigue }),
            (Stat::Strife, actor.strife, Act::Set { tally: Stat::Strife.of(who), to: actor.strife }),
        ];
        let brought = acts.into_iter().filter(|(stat, amount, _)| *amount > 0 && setup.ruleset.keeps(*stat));
        tap.extend(brought.map(|(.., act)| Entry::Act(When::Dawn, act)));
    }
    tap
}
