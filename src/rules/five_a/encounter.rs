//! Encounters: the secret roll at dawn, and meeting what it or the night brings.

use super::activities::Results;
use super::{FiveAPurpose, FiveAStat, Scene, checks};
use crate::check::{Check, Shift, Source};
use crate::dice::{D20, Dice, Keep};
use crate::journey::{Cause, Choice, Encounter, EncounterSwitch, Event, Fact, Key, Purpose};
use crate::rules::encounters::{self, Foresight, Looming, Referee, challenge, night, situations};
use crate::rules::{Part, Step, Today, complication};
use crate::world::Skill;
use crate::world::content::{Complication, EncounterKind, Subtext};

const HOURS: u8 = 8;
const AT_DAWN: u16 = 0;
const FROM_PATHFINDING: u16 = 1;
/// The GM's own encounters are numbered from here.
const FROM_THE_GM: u16 = 2;

/// Whether one comes, and in which hour. What it is must wait for the march.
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
    let looming = loom(today, AT_DAWN, complication)?;
    // It counts from dawn, so that somebody can trailblaze through it.
    looming.iter().for_each(|looming| complication::enter_terrain(today, &looming.encounter));
    Ok(looming)
}

fn comes(roll: u16, threshold: u8) -> bool {
    roll >= threshold.into()
}

fn loom(today: &mut Today, nth: u16, complication: Option<Complication>) -> Step<Option<Looming>> {
    let encounter = match complication {
        Some(Complication::Nothing) => return Ok(None),
        Some(complication) => complication::flesh_out(today, nth, complication, HOURS)?,
        None => encounters::at_its_hour(today, nth, HOURS)?,
    };
    Ok(Some(Looming::new(nth, encounter)))
}

/// What a scout can tell of the encounter that a dawn in this region brings.
pub fn foresee(today: &Today, scene: &Scene, foresight: &mut Foresight, day: u32) -> Step<Vec<Fact>> {
    let (table, threshold) =
        (&today.rulebook.tables().complications, today.rulebook.type_of(scene.region).encounter_from);
    match today.setup.options.encounters {
        EncounterSwitch::Complications => {
            let complication = *table.look_up(today.foresee(day, Purpose::Complication, Dice::d(table.sides())));
            situations()?.foresee(today, foresight, day, Some(complication))
        }
        EncounterSwitch::Standard if comes(today.foresee(day, Purpose::Encounter, D20), threshold) => {
            situations()?.foresee(today, foresight, day, None)
        }
        _ => Ok(Vec::new()),
    }
}

/// The highest of one d20 for each tier.
fn roll_subtext(today: &mut Today, nth: u16, tier: u8) -> Step<Subtext> {
    let table = &today.rulebook.tables().subtext;
    let dice = match tier {
        0 => return Ok(Subtext::AsItAppears),
        1 => Dice::d(table.sides()),
        _ => Dice::new(tier, table.sides()).keeping(Keep::Highest),
    };
    Ok(*table.look_up(today.roll(FiveAPurpose::Subtext.nth(nth), dice)?))
}

/// The encounter that a thoroughly lost party blunders into.
pub fn blunder(today: &mut Today, results: &mut Results) -> Step {
    if std::mem::take(&mut results.extra_encounter) && today.setup.options.encounters != EncounterSwitch::None {
        today.begin(Part::Encounter(FROM_PATHFINDING));
        let hour = today.roll(Purpose::EncounterHour.nth(FROM_PATHFINDING), Dice::d(HOURS))?;
        Looming::new(FROM_PATHFINDING, Encounter::at(hour)).expect(today);
    }
    Ok(())
}

/// The encounter that the GM's nth act calls for.
pub fn call_for(today: &mut Today, act: u16, picked: Option<Complication>) -> Step {
    today.begin(Part::Encounter(FROM_THE_GM + act));
    if let Some(looming) = loom(today, FROM_THE_GM + act, picked)? {
        Looming { is_picked: picked.is_some(), is_called: true, ..looming }.expect(today);
    }
    Ok(())
}

pub fn keep_watch(today: &mut Today, camp: &Scene) -> Step<Option<Looming>> {
    let perception = |today: &Today, who| {
        let mut check = Check::default();
        checks::add_ability_check(today, camp, &mut check, who, Skill::Perception.into(), 0);
        today.setup.terms(&check)
    };
    night::roll(today, today.news.events.has(Event::Haven), perception)
}

/// Says what an encounter is, Social Encounters among them, and plays what follows from that.
pub fn meet(today: &mut Today, referee: &dyn Referee, scene: &Scene, results: &Results, mut looming: Looming) -> Step {
    let (nth, site) = (looming.nth, looming.site(today));
    if nth != AT_DAWN {
        complication::enter_terrain(today, &looming.encounter);
    }
    let tier = checks::danger_tier(today.setup.region(site.region)) + u8::from(today.is(FiveAStat::RaisedTier));
    looming.encounter.tier = Some(tier);
    let Some(mut at_hand) = situations()?.fill_in(today, looming, site)? else { return Ok(()) };
    today.set(FiveAStat::RaisedTier, 0, Cause::Spent);
    let encounter = &mut at_hand.encounter;
    if encounter.kind == Some(EncounterKind::Social) {
        encounter.subtext = Some(roll_subtext(today, nth, tier)?);
        let involvement = today.roll_on(FiveAPurpose::Involvement.nth(nth), &today.rulebook.tables().involvement)?;
        encounter.involvement.clone_from(involvement);
    }
    let (kind, is_a_trap) = (encounter.kind, encounter.subtext >= Some(Subtext::Scam));
    let foes_perception = situations()?.announce(today, at_hand, referee)?.unwrap_or(checks::dc_of_tier(tier).into());

    if is_a_trap
        && today.choose(FiveAPurpose::SeenThrough.nth(nth), &[Choice::Fooled, Choice::SeesThrough], Choice::Fooled)
            == Choice::Fooled
    {
        today.set(FiveAStat::RaisedTier, 1, Cause::Encounter);
    }

    let mut warned = Vec::new();
    if kind == Some(EncounterKind::Combat) {
        warned.extend(
            today
                .characters()
                .iter()
                .map(|(who, _)| *who)
                .filter(|who| today.is(FiveAStat::AnimalFriend.of(*who).at(scene.region))),
        );
    }
    let sneaks = !results.sneaking.is_empty();
    // These dice wait until the GM starts the encounter: asking for them sooner would give it away.
    let started = (sneaks || !warned.is_empty())
        && today.choose(FiveAPurpose::EncounterStarts.nth(nth), &[Choice::NotYet, Choice::Started], Choice::NotYet)
            == Choice::Started;
    let hid = if started && sneaks { sneak(today, scene, results, nth, foes_perception) } else { Ok(()) };
    let spotted = today.for_each(warned, |today, who| {
        if started {
            spot_danger(today, scene, results, FiveAPurpose::SpotDanger.of(who).nth(nth))?;
        }
        today.happened_to(who, Event::AnimalFled);
        today.set(FiveAStat::AnimalFriend.of(who).at(scene.region), 0, Cause::Encounter);
        today.set(FiveAStat::BoldAnimal.of(who).at(scene.region), 0, Cause::Encounter);
        Ok(())
    });
    today.prompt(Purpose::Outcome.nth(nth));
    hid.and(spotted)
}

/// A group Stealth check against the foe's passive Perception. Those who were sneaking have advantage.
fn sneak(today: &mut Today, scene: &Scene, results: &Results, nth: u16, usual: i32) -> Step {
    let passive = today.ask_number(FiveAPurpose::FoePerception.nth(nth), usual);
    let group = today.characters();
    let mut passed = 0;
    today.for_each(&group, |today, (who, _)| {
        let mut check = Check::against(Source::Foe, passive);
        if let Some(&(_, multitasking)) = results.sneaking.iter().find(|(sneak, _)| sneak == who) {
            check.advantage_if(true, Source::Sneaking);
            check.add(Source::Multitasking, Shift::Dc, if multitasking { checks::MULTITASKING_DC } else { 0 });
        }
        let rolled = checks::roll_skill(today, scene, FiveAPurpose::Sneak.of(*who).nth(nth), Skill::Stealth, check)?;
        passed += usize::from(rolled.grade.passed());
        Ok(())
    })?;
    today.happened(if challenge::group_passes(passed, group.len()) { Event::Hidden } else { Event::Seen });
    Ok(())
}

/// An animal's flight earns its friend a Perception check against the foe's Stealth.
fn spot_danger(today: &mut Today, scene: &Scene, results: &Results, key: Key) -> Step {
    let bonus = today.ask_number(Key { purpose: FiveAPurpose::FoeStealthBonus, ..key }, 0);
    let stealth = i32::from(today.roll(Key { purpose: Purpose::FoeStealth, ..key }, D20)?) + bonus;
    let mut check = Check::against(Source::Foe, stealth);
    check.advantage_if(
        key.who.is_some_and(|who| today.is(FiveAStat::BoldAnimal.of(who).at(scene.region))),
        Source::BoldAnimal,
    );
    check.advantage_if(results.on_guard, Source::Scouting);
    checks::roll_skill(today, scene, key, Skill::Perception, check).map(drop)
}
