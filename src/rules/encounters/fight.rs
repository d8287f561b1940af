//! Setting a fight up: its foes, how far off they are, and who sees whom first. The fight itself stays at the table.

use super::foes::{self, Foe, Muster, Strength};
use super::night::passive;
use super::{AtHand, Referee, named};
use crate::check::Check;
use crate::dice::{D20, D100, Dice};
use crate::id::Id;
use crate::journey::{Pace, Particulars, Purpose, Ruleset, TravellerId};
use crate::rules::{Step, Today};
use crate::world::Skill;
use crate::world::content::Complication;
use crate::world::gm_tables::DayPart;
use crate::world::situations::{Fight, Library, Match, Situation};

/// What comes off the passive Perception of somebody who is busy with another job.
const DISTRACTION: i32 = 5;
/// The passive Perception of a foe that has no figures.
const ORDINARY_PERCEPTION: i32 = 10;
const FEET_PER_PIP: u16 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Fighters {
    /// None under a rule set with no bestiary.
    pub foes: Vec<Foe>,
    pub can_be_easier: bool,
    pub can_be_harder: bool,
    pub sight: Sight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    /// Whoever has the best passive Perception, and what it is. None if everyone is asleep.
    pub lookout: Option<(TravellerId, i32)>,
    /// As rolled.
    pub foes_stealth: i32,
    pub cover: Cover,
    pub foes_perception: i32,
}

/// How the party keeps out of sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    None,
    /// It goes slowly, and most of it has at least this passive Stealth.
    Passive(i32),
    /// The rule set's own group check says.
    Sneaking,
}

impl Sight {
    pub fn party_sees(self) -> bool {
        self.lookout.is_some_and(|(_, perception)| perception >= self.foes_stealth)
    }

    /// None if that waits on a check.
    pub fn foes_see(self) -> Option<bool> {
        match self.cover {
            Cover::None => Some(true),
            Cover::Passive(stealth) => Some(self.foes_perception > stealth),
            Cover::Sneaking => None,
        }
    }
}

pub(super) fn strength(today: &Today) -> Strength {
    Strength::of(today.present().filter(|(_, one)| one.is_character()).map(|(_, character)| character.level))
}

/// Encounter Distance: a region type with no dice for it has those of the nearest terrain in 5E.
pub fn roll_distance(today: &mut Today, at_hand: &mut AtHand) -> Step {
    let kind = today.rulebook.type_of(at_hand.site.region);
    let nearest =
        || today.rulebook.region_type(kind.terrain().nearest_in(Ruleset::FiveE.profile().terrains).into()).going;
    let Some(going) = kind.going.or_else(nearest) else { return Ok(()) };
    let pips = today.roll(Purpose::EncounterDistance.nth(at_hand.nth), going.encounter_distance)?;
    at_hand.encounter.feet = Some(pips * FEET_PER_PIP);
    Ok(())
}

/// None unless it is a fight, or a row of the GM's that names a known creature.
pub(super) fn muster(
    today: &mut Today,
    referee: &dyn Referee,
    at_hand: &mut AtHand,
    particulars: &mut Particulars,
) -> Step<Option<Fighters>> {
    let situation = at_hand.situation.clone();
    let fight = situation.as_deref().and_then(Situation::fight);
    let (foes, [can_be_easier, can_be_harder]) = match (at_hand.setting.budget, fight) {
        (None, Some(fight)) => (Vec::new(), without_figures(today, at_hand, fight, particulars)?),
        (Some(_), _) if fight.is_some() || situation.is_none() => with_figures(today, at_hand, fight, particulars)?,
        _ => Default::default(),
    };
    if particulars.foes.is_empty() {
        return Ok(None);
    }
    if at_hand.encounter.feet.is_none() {
        roll_distance(today, at_hand)?;
    }
    let sight = sight(today, referee, at_hand, &foes)?;
    Ok(Some(Fighters { foes, can_be_easier, can_be_harder, sight }))
}

/// The foes, and whether there are easier ones and harder ones.
fn with_figures(
    today: &mut Today,
    at_hand: &AtHand,
    fight: Option<&Fight>,
    particulars: &mut Particulars,
) -> Step<(Vec<Foe>, [bool; 2])> {
    let (library, party, steps) = (Library::built_in(), strength(today), at_hand.handling.harder);
    let muster = fight.map(|fight| Muster { library, fight, ground: at_hand.setting.ground });
    let mut foes = match muster.zip(at_hand.setting.budget) {
        Some((muster, (budgeted, difficulty))) => {
            let d100 = today.roll(Purpose::Foes.nth(at_hand.nth), D100)?;
            muster.foes(budgeted, difficulty, d100).unwrap_or_default()
        }
        None => named::foes_in(library, &at_hand.encounter.text),
    };
    let step = if steps < 0 { foes::easier } else { foes::harder };
    for _ in 0..steps.unsigned_abs() {
        foes = step(&foes, party, muster).unwrap_or(foes);
    }
    particulars.foes = foes.iter().map(|foe| (foe.count, foe.name().into())).collect();
    particulars.difficulty = (!foes.is_empty()).then(|| party.difficulty(&foes));
    let can_change = [foes::easier, foes::harder].map(|step| step(&foes, party, muster).is_some());
    Ok((foes, can_change))
}

fn without_figures(
    today: &mut Today,
    at_hand: &AtHand,
    fight: &Fight,
    particulars: &mut Particulars,
) -> Step<[bool; 2]> {
    let rolled = match at_hand.encounter.complication {
        Some(Complication::UnfairCombat) => Match::unfair(today.roll(Purpose::Budget.nth(at_hand.nth), Dice::d(6))?),
        _ => Match::Fair,
    };
    let place = rolled.index().saturating_add_signed(at_hand.handling.harder.into());
    let odds = Match::ALL.get(place).copied().unwrap_or(Match::Beyond);
    let (count, name) = foes::unlisted(Library::built_in(), fight, strength(today), odds);
    (particulars.foes, particulars.odds) = (vec![(count, name.into())], Some(odds));
    Ok([odds != Match::Beneath, odds != Match::Beyond])
}

/// The clumsiest of the foes gives them away, and the keenest of them does the looking.
fn sight(today: &mut Today, referee: &dyn Referee, at_hand: &AtHand, foes: &[Foe]) -> Step<Sight> {
    let stealth = foes.iter().map(|foe| foe.creature.stealth.unwrap_or(0)).min().unwrap_or(0);
    let foes_stealth = i32::from(today.roll(Purpose::FoeStealth.nth(at_hand.nth), D20)?) + i32::from(stealth);
    let foes_perception = foes.iter().map(|foe| foe.creature.passive_perception.into()).max();

    let today = &*today;
    let characters: Vec<_> = today.characters().iter().map(|(who, _)| *who).collect();
    let scene = referee.scene(today);
    let score = |who, skill| passive(referee.terms(today, &scene, Purpose::Called.of(who), skill, &Check::default()));
    let perception = |&who: &TravellerId| {
        (who, score(who, Skill::Perception) - if referee.is_watchful(today, who) { 0 } else { DISTRACTION })
    };
    let awake = at_hand.encounter.watch.as_ref().map(|watch| watch.awake.clone());
    let awake = awake.unwrap_or_else(|| characters.iter().map(perception).collect());

    let mut stealth: Vec<_> = characters.iter().map(|who| score(*who, Skill::Stealth)).collect();
    stealth.sort_unstable();
    let is_slow = matches!(today.rules().held_pace(today), Pace::Crawl | Pace::Slow);
    let cover = match stealth.get(stealth.len().saturating_sub(1) / 2) {
        _ if at_hand.setting.when == DayPart::Night || at_hand.setting.is_at_rest => Cover::None,
        _ if referee.is_sneaking() => Cover::Sneaking,
        Some(stealth) if is_slow => Cover::Passive(*stealth),
        _ => Cover::None,
    };
    Ok(Sight {
        lookout: awake.into_iter().rev().max_by_key(|(_, perception)| *perception),
        foes_stealth,
        cover,
        foes_perception: foes_perception.unwrap_or(ORDINARY_PERCEPTION),
    })
}
