//! The dnd5e system's sheet.

use super::field::Field;
use super::reader::{Reader, SAVES, SKILLS};
use crate::fault::Checked;
use crate::id::{Id, essence};
use crate::journey::{Ability, Feature, Skill};

pub fn read(reader: &mut Reader) -> Checked {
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

fn read_checks(reader: &mut Reader) -> Checked {
    let on_checks = reader.plain(&reader.system.at("bonuses.abilities.check"), "All checks");
    let on_skills = reader.plain(&reader.system.at("bonuses.abilities.skill"), "All skills");
    for (key, skill) in SKILLS {
        read_check(reader, skill, &reader.system.at("skills").at(key), on_checks + on_skills)?;
    }
    reader.leave_other_skills_unread("value");
    for (key, entry) in reader.system.at("tools").entries() {
        match tool(key) {
            _ if entry.at("value").number()?.unwrap_or(0.0) == 0.0 => {}
            Some(tool) => read_check(reader, tool, &entry, on_checks)?,
            None => reader.leave_unread(format!("The tool \"{key}\": no journey rule uses it")),
        }
    }
    if reader.document.at("flags.dnd5e.remarkableAthlete").is_true() {
        reader.leave_unread("Remarkable Athlete is not added".into());
    }
    Ok(())
}

fn read_check(reader: &mut Reader, skill: Skill, entry: &Field, shared: i64) -> Checked {
    let ability = reader.ability_for(skill, entry);
    let training = entry.at("value").number()?.filter(|times| *times != 0.0).unwrap_or(reader.untrained("dnd5e"));
    let own = reader.plain(&entry.at("bonuses.check"), skill.name());
    let of_ability = reader.plain(&reader.ability(ability).at("bonuses.check"), &format!("{} checks", ability.name()));
    reader.set_bonus(skill, ability, training, shared + own + of_ability)
}

fn read_saves(reader: &mut Reader) -> Checked {
    let shared = reader.plain(&reader.system.at("bonuses.abilities.save"), "All saves");
    SAVES.into_iter().try_for_each(|save| {
        let entry = reader.ability(save.usual_ability());
        let own = reader.plain(&entry.at("bonuses.save"), save.name());
        reader.set_bonus(save, save.usual_ability(), entry.at("proficient").number()?.unwrap_or(0.0), shared + own)
    })
}

/// Speed and senses are the race's, unless the sheet has its own.
fn read_body(reader: &mut Reader) -> Checked {
    let own = reader.system.at("attributes");
    let race = reader.items_of("race").first().map_or_else(|| own.clone(), Field::system);
    let giver = if own.at("movement.walk").is_blank() { &race } else { &own };
    let unit = giver.at("movement.units").or(race.at("movement.units"));
    let walk = reader.feet(&giver.at("movement.walk"), &unit, "Speed");
    let bonus = reader.feet(&own.at("movement.bonus"), &unit, "Speed");
    reader.set_speed(if walk == 0 { 0 } else { walk + bonus })?;

    let range = |of: &Field| of.at("senses.darkvision").or(of.at("senses.ranges.darkvision")).plain_number();
    reader.actor.traveller.features.set(Feature::Darkvision, range(&own).or(range(&race)) > Some(0.0));
    Ok(())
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
