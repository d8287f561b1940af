//! Encounters: the secret roll at dawn, and meeting what it brings.

use super::activities::Results;
use super::{Scene, checks};
use crate::check::{Shift, Source};
use crate::dice::{D20, Dice, Keep};
use crate::journey::{Cause, Choice, Encounter, EncounterSwitch, Event, Fact, Key, Purpose, Stat};
use crate::rules::scene::Looming;
use crate::rules::{Part, Step, Today, complication};
use crate::world::Skill;
use crate::world::content::{Complication, EncounterKind, Subtext};

const HOURS: u8 = 8;
const AT_DAWN: u16 = 0;
const FROM_PATHFINDING: u16 = 1;
/// The GM's own encounters are numbered from here.
pub const FROM_THE_GM: u16 = 2;

pub fn roll_at_dawn(today: &mut Today, scene: &Scene) -> Step<Option<Looming>> {
    today.begin(Part::Encounter(AT_DAWN));
    let complication = match today.setup.options.encounters {
        EncounterSwitch::None => return Ok(None),
        EncounterSwitch::Complications => Some(complication::roll(today, AT_DAWN)?),
        EncounterSwitch::Standard => {
            if !comes(today.roll(Purpose::Encounter, D20)?, today.rulebook.type_of(scene.region).encounter_from) {
                return Ok(None);
            }
            None
        }
    };
    devise(today, scene, AT_DAWN, complication)
}

fn comes(roll: u16, threshold: u8) -> bool {
    roll >= threshold.into()
}

/// The kind of encounter that a later dawn in this region will bring.
pub fn foresee(today: &Today, scene: &Scene, day: u32) -> Option<EncounterKind> {
    let kind = today.rulebook.type_of(scene.region);
    let table = &today.rulebook.tables().complications;
    match today.setup.options.encounters {
        EncounterSwitch::None => None,
        EncounterSwitch::Complications => {
            complication::kind_of(*table.look_up(today.foresee(day, Purpose::Complication, Dice::d(table.sides()))))
        }
        EncounterSwitch::Standard => comes(today.foresee(day, Purpose::Encounter, D20), kind.encounter_from)
            .then(|| *kind.encounter_kinds.look_up(today.foresee(day, Purpose::EncounterKind, D20))),
    }
}

/// Rolls an encounter's details, from the region's tables unless it is a complication.
fn devise(today: &mut Today, scene: &Scene, nth: u16, complication: Option<Complication>) -> Step<Option<Looming>> {
    let region_type = today.rulebook.type_of(scene.region);
    let mut encounter = match complication {
        Some(Complication::Nothing) => return Ok(None),
        Some(complication) => complication::flesh_out(today, nth, complication, HOURS)?,
        None => {
            let kind = Some(*today.roll_on(Purpose::EncounterKind.nth(nth), &region_type.encounter_kinds)?);
            Encounter { kind, ..Encounter::at(today.roll(Purpose::EncounterHour.nth(nth), Dice::d(HOURS))?) }
        }
    };
    complication::enter_terrain(today, &encounter);
    let tier = checks::danger_tier(today.setup.region(scene.region)) + u8::from(today.is(Stat::RaisedTier));
    today.set(Stat::RaisedTier, 0, Cause::Spent);

    let kind = encounter.kind;
    let mut prompts = region_type.prompts.iter().filter(|prompt| Some(prompt.kind) == kind);
    let idea = match prompts.clone().count() as u8 {
        count if count > 0 && encounter.text.is_empty() && complication != Some(Complication::Astray) => {
            prompts.nth(usize::from(today.roll(Purpose::EncounterPrompt.nth(nth), Dice::d(count))?) - 1)
        }
        _ => None,
    };
    let mut involvement = None;
    if kind == Some(EncounterKind::Social) {
        encounter.subtext = Some(roll_subtext(today, nth, tier)?);
        involvement = Some(today.roll_on(Purpose::Involvement.nth(nth), &today.rulebook.tables().involvement)?);
    }

    let looming = Looming { kind, complication, subtext: encounter.subtext, tier };
    today.news.encounter = true;
    today.note(|| {
        let text = idea.map_or(encounter.text, |idea| idea.text.clone());
        let involvement = involvement.cloned().unwrap_or_default();
        Fact::Encounter(Box::new(Encounter { tier: Some(tier), text, involvement, ..encounter }))
    });
    Ok(Some(looming))
}

/// The highest of one d20 for each tier.
fn roll_subtext(today: &mut Today, nth: u16, tier: u8) -> Step<Subtext> {
    let table = &today.rulebook.tables().subtext;
    let dice = match tier {
        0 => return Ok(Subtext::AsItAppears),
        1 => Dice::d(table.sides()),
        _ => Dice::new(tier, table.sides()).keeping(Keep::Highest),
    };
    Ok(*table.look_up(today.roll(Purpose::Subtext.nth(nth), dice)?))
}

/// Meets the dawn's encounter, and the one that a thoroughly lost party blunders into.
pub fn meet_all(today: &mut Today, scene: &Scene, results: &Results) -> Step {
    let first = scene.encounter.map_or(Ok(()), |looming| meet(today, scene, results, AT_DAWN, looming));
    if results.extra_encounter && today.setup.options.encounters != EncounterSwitch::None {
        add(today, scene, results, FROM_PATHFINDING, None)?;
    }
    first
}

/// An encounter that needs no roll to come.
pub fn add(today: &mut Today, scene: &Scene, results: &Results, nth: u16, complication: Option<Complication>) -> Step {
    today.begin(Part::Encounter(nth));
    devise(today, scene, nth, complication)?.map_or(Ok(()), |looming| meet(today, scene, results, nth, looming))
}

fn meet(today: &mut Today, scene: &Scene, results: &Results, nth: u16, looming: Looming) -> Step {
    today.begin(Part::Encounter(nth));
    let is_a_trap = looming.subtext >= Some(Subtext::Scam);
    if is_a_trap
        && today.choose(Purpose::SeenThrough.nth(nth), &[Choice::Fooled, Choice::SeesThrough], Choice::Fooled)
            == Choice::Fooled
    {
        today.set(Stat::RaisedTier, 1, Cause::Encounter);
    }

    let mut warned = Vec::new();
    if looming.kind == Some(EncounterKind::Combat) {
        warned.extend(
            today
                .characters()
                .iter()
                .map(|(who, _)| *who)
                .filter(|who| today.is(Stat::AnimalFriend.of(*who).at(scene.region))),
        );
    }
    let sneaks = !results.sneaking.is_empty();
    // These dice wait until the GM starts the encounter: asking for them sooner would give it away.
    let started = (sneaks || !warned.is_empty())
        && today.choose(Purpose::EncounterStarts.nth(nth), &[Choice::NotYet, Choice::Started], Choice::NotYet)
            == Choice::Started;
    let hid = if started && sneaks { sneak(today, scene, results, nth, looming.tier) } else { Ok(()) };
    let spotted = today.for_each(warned, |today, who| {
        if started {
            spot_danger(today, scene, results, Purpose::SpotDanger.of(who).nth(nth))?;
        }
        today.happened_to(who, Event::AnimalFled);
        today.set(Stat::AnimalFriend.of(who).at(scene.region), 0, Cause::Encounter);
        today.set(Stat::BoldAnimal.of(who).at(scene.region), 0, Cause::Encounter);
        Ok(())
    });
    today.prompt(Purpose::Outcome.nth(nth));
    hid.and(spotted)
}

/// A group Stealth check against the foe's passive Perception. Those who were sneaking have advantage.
fn sneak(today: &mut Today, scene: &Scene, results: &Results, nth: u16, tier: u8) -> Step {
    let passive = today.ask_number(Purpose::FoePerception.nth(nth), checks::dc_of_tier(tier).into());
    let group = today.characters();
    let mut passed = 0;
    today.for_each(&group, |today, (who, _)| {
        let mut check = checks::against(Source::Foe, passive);
        if let Some(&(_, multitasking)) = results.sneaking.iter().find(|(sneak, _)| sneak == who) {
            check.advantage_if(true, Source::Sneaking);
            check.add(Source::Multitasking, Shift::Dc, if multitasking { checks::MULTITASKING_DC } else { 0 });
        }
        let rolled = checks::roll_skill(today, scene, Purpose::Sneak.of(*who).nth(nth), Skill::Stealth, check)?;
        passed += usize::from(rolled.grade.passed());
        Ok(())
    })?;
    today.happened(if checks::group_passes(passed, group.len()) { Event::Hidden } else { Event::Seen });
    Ok(())
}

/// An animal's flight earns its friend a Perception check against the foe's Stealth.
fn spot_danger(today: &mut Today, scene: &Scene, results: &Results, key: Key) -> Step {
    let bonus = today.ask_number(Key { purpose: Purpose::FoeStealthBonus, ..key }, 0);
    let stealth = i32::from(today.roll(Key { purpose: Purpose::FoeStealth, ..key }, D20)?) + bonus;
    let mut check = checks::against(Source::Foe, stealth);
    check.advantage_if(
        key.who.is_some_and(|who| today.is(Stat::BoldAnimal.of(who).at(scene.region))),
        Source::BoldAnimal,
    );
    check.advantage_if(results.on_guard, Source::Scouting);
    checks::roll_skill(today, scene, key, Skill::Perception, check).map(drop)
}
