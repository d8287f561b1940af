//! The dnd5e system's sheet. Where a field has moved, its newer key comes first.

use super::field::Field;
use super::reader::{Reader, SAVES, SKILLS};
use super::subject::UNAPPLIED_FLAGS;
use crate::fault::Result;
use crate::id::{Id, essence};
use crate::journey::Feature;
use crate::world::{Ability, Skill};

const WALK: &[&str] = &["attributes.movement.speeds.walk", "attributes.movement.walk"];
const DARKVISION: &[&str] = &["attributes.senses.ranges.darkvision", "attributes.senses.darkvision"];

pub fn read(reader: &mut Reader) -> Result {
    reader.read_level("levels")?;
    Ability::ALL.iter().try_for_each(|ability| reader.read_score(*ability, 0))?;
    read_checks(reader)?;
    read_saves(reader)?;
    read_body(reader)?;
    for item in reader.items().to_vec() {
        let name = item.at("name").text().split('(').next().unwrap_or_default();
        if matches!(essence(name).as_str(), "rations" | "ration" | "rations1day" | "trailrations") {
            reader.carry(&item.system().at("quantity"), 1)?;
        }
    }
    reader.actor.fatigue = reader.track("exhaustion")?;
    Ok(())
}

/// What every `check`, `save` or `skill` gains.
fn on_all(reader: &mut Reader, roll: &str) -> i64 {
    reader.bonus(&[format!("rolls.ability.{roll}.bonus"), format!("bonuses.abilities.{roll}")], &format!("All {roll}s"))
}

/// What every `check` or `save` with one ability gains.
fn on_ability(reader: &mut Reader, ability: Ability, roll: &str) -> i64 {
    let path = format!("abilities.{}", ability.id());
    let keys = [format!("{path}.{roll}.roll.bonus"), format!("{path}.bonuses.{roll}")];
    reader.bonus(&keys, &format!("{} {roll}s", ability.name()))
}

fn read_checks(reader: &mut Reader) -> Result {
    let (on_checks, on_skills) = (on_all(reader, "check"), on_all(reader, "skill"));
    for (key, skill) in SKILLS {
        let path = format!("skills.{key}");
        let training = reader.training(&format!("{path}.value"))?;
        let training = if training == 0.0 { reader.untrained("dnd5e") } else { training };
        read_check(reader, skill, &path, training, on_checks + on_skills)?;
    }
    reader.leave_other_skills_unread("value");
    for key in reader.keys_of("tools") {
        let path = format!("tools.{key}");
        let training = reader.training(&format!("{path}.value"))?;
        let is_expert = training == 1.0 && reader.has_flag("dnd5e", "toolExpertise");
        match tool(key) {
            _ if training == 0.0 => {}
            Some(tool) => read_check(reader, tool, &path, if is_expert { 2.0 } else { training }, on_checks)?,
            None => reader.leave_unread(format!("The tool \"{key}\": no journey rule uses it")),
        }
    }
    for (flag, name, _) in UNAPPLIED_FLAGS {
        if reader.document.at("flags.dnd5e").at(flag).is_true() {
            reader.leave_unread(format!("{name} is not added"));
        }
    }
    Ok(())
}

fn read_check(reader: &mut Reader, skill: Skill, path: &str, training: f64, shared: i64) -> Result {
    let ability = reader.ability_for(skill, &reader.system.at(path));
    let own = reader.bonus(&[format!("{path}.roll.bonus"), format!("{path}.bonuses.check")], skill.name());
    let of_ability = on_ability(reader, ability, "check");
    reader.set_bonus(skill, ability, training, shared + own + of_ability)
}

fn read_saves(reader: &mut Reader) -> Result {
    let (shared, has_every_save) = (on_all(reader, "save"), reader.has_flag("dnd5e", "diamondSoul"));
    SAVES.into_iter().try_for_each(|save| {
        let ability = save.usual_ability();
        let training = reader.training(&format!("abilities.{}.proficient", ability.id()))?.min(1.0);
        let own = on_ability(reader, ability, "save");
        reader.set_bonus(save, ability, if has_every_save { 1.0 } else { training }, shared + own)
    })
}

/// Speed and senses are the race's, unless the sheet has its own.
fn read_body(reader: &mut Reader) -> Result {
    let own = reader.system.at("attributes");
    let race = reader.items_of("race").first().map_or_else(|| own.clone(), Field::system);
    let (walk, darkvision) = (as_attributes(WALK), as_attributes(DARKVISION));
    let giver = if own.at_any(&walk).is_blank() { &race } else { &own };
    let unit = giver.at("movement.units").or(race.at("movement.units"));
    let walk = reader.feet(&giver.at_any(&walk), WALK, &unit, "Speed");
    let bonus = reader.feet(&own.at("movement.bonus"), &["attributes.movement.bonus"], &unit, "Speed");
    reader.set_speed(if walk == 0 { 0 } else { walk + bonus })?;

    let range = own.at_any(&darkvision).or(race.at_any(&darkvision)).plain_number().unwrap_or(0.0);
    let sees = reader.affected(DARKVISION, range) > 0.0;
    reader.actor.traveller.features.set(Feature::Darkvision, sees);
    Ok(())
}

/// A race has the same keys as an actor's attributes.
fn as_attributes<'a>(keys: &[&'a str]) -> Vec<&'a str> {
    keys.iter().map(|key| key.trim_start_matches("attributes.")).collect()
}

fn tool(key: &str) -> Option<Skill> {
    use Skill::*;
    match key {
        "alchemist" => Some(AlchemistsSupplies),
        "cartographer" => Some(CartographersTools),
        "cook" => Some(CooksUtensils),
        "herb" => Some(HerbalismKit),
        "navg" => Some(NavigatorsTools),
        "pois" => Some(PoisonersKit),
        "game" | "card" | "chess" | "dice" => Some(GamingSet),
        "music" => Some(MusicalInstrument),
        "art" => Some(ArtisansTools),
        // The other keys are an instrument's name, or an artisan's trade.
        _ => ["", "s tools", "s supplies"].iter().find_map(|ending| Skill::parse(&format!("{key}{ending}")).ok()),
    }
    .filter(|skill| skill.is_tool())
}
