//! The a5e system's sheet. What a heritage or a background grants is kept apart, in `system.bonuses` and `system.grants`.

use super::field::Field;
use super::reader::{Reader, SAVES, SKILLS, is_carried};
use crate::bidi::isolated;
use crate::fault::{Result, in_range};
use crate::id::{Id, essence};
use crate::journey::Feature;
use crate::world::{Ability, Skill};

pub fn read(reader: &mut Reader) -> Result {
    reader.read_level("classLevels")?;
    for &ability in Ability::ALL {
        let granted = ability_bonuses(reader, ability, "base", true);
        reader.read_score(ability, granted)?;
    }
    SKILLS.into_iter().try_for_each(|(key, skill)| read_skill(reader, key, skill))?;
    reader.leave_other_skills_unread("proficient");
    SAVES.into_iter().try_for_each(|save| read_save(reader, save))?;
    read_tools(reader)?;
    read_body(reader)?;
    read_supply(reader)?;
    (reader.actor.fatigue, reader.actor.strife) = (reader.track("fatigue")?, reader.track("strife")?);
    Ok(())
}

/// Those of one group's bonuses that `matter`, each with its name: the sheet's own, then those that effects give.
fn bonuses_of<'a>(reader: &mut Reader<'a>, group: &str, matter: &dyn Fn(&Field) -> bool) -> Vec<(&'a str, Field<'a>)> {
    let own = reader.system.at("bonuses").at(group).members().into_iter().filter(|bonus| matter(&bonus.at("context")));
    let label = |bonus: &Field<'a>| Some(bonus.at("label").text()).filter(|label| !label.is_empty());
    let counts = |bonus: &Field| matter(&bonus.at("context")) && bonus.at("formula").plain_number().is_some();
    let given = reader.take_changes(&format!("flags.a5e.effects.bonuses.{group}"), &counts);
    let given = given.into_iter().map(|change| (change.source.as_str(), change.value()));
    own.map(|bonus| (label(&bonus).unwrap_or("A bonus"), bonus)).chain(given).collect()
}

/// Adds up the bonuses of one group whose context `applies`. One that is off until the player ticks it is listed.
fn bonuses(reader: &mut Reader, group: &str, proficient: bool, applies: &dyn Fn(&Field) -> bool) -> i64 {
    let mut sum = 0;
    let counts = |context: &Field| applies(context) && (proficient || !context.at("requiresProficiency").is_true());
    for (label, bonus) in bonuses_of(reader, group, &counts) {
        let label = &isolated(label);
        let (context, formula) = (bonus.at("context"), bonus.at("formula"));
        if bonus.at("default").flag() == Some(false) && !context.at("types").lists("base") {
            reader.leave_unread(format!("{label}: {} applies only at times, so it is not added", formula.quoted()));
        } else {
            sum += reader.plain(&formula, label);
        }
    }
    sum
}

/// `use_of` is `base` for the score itself, `check` or `save`.
fn ability_bonuses(reader: &mut Reader, ability: Ability, use_of: &str, proficient: bool) -> i64 {
    let applies = |context: &Field| context.at("types").lists(use_of) && context.at("abilities").lists(ability.id());
    bonuses(reader, "abilities", proficient, &applies)
}

/// What every check or every save with an ability gains.
fn on_rolls(reader: &mut Reader, ability: Ability, roll: &str, proficient: bool) -> i64 {
    let typed =
        reader.bonus(&[format!("abilities.{}.{roll}.bonus", ability.id())], &format!("{} {roll}s", ability.name()));
    typed + ability_bonuses(reader, ability, roll, proficient)
}

fn read_skill(reader: &mut Reader, key: &str, skill: Skill) -> Result {
    let path = format!("skills.{key}");
    let entry = reader.system.at(&path);
    let ability = reader.ability_for(skill, &entry);
    let training = reader.training(&format!("{path}.proficient"))?;
    let training = if training == 0.0 { reader.untrained("a5e") } else { training };
    let proficient = training >= 1.0;
    let applies = |context: &Field| context.at("skills").lists(key) && !context.at("passiveOnly").is_true();
    let extra = reader.bonus(&[format!("{path}.bonuses.check")], skill.name())
        + bonuses(reader, "skills", proficient, &applies)
        + on_rolls(reader, ability, "check", proficient);
    reader.set_bonus(skill, ability, training, extra)?;

    let specialties: Vec<_> = entry.at("specialties").members().iter().map(Field::text).collect();
    if !specialties.is_empty() {
        reader.leave_unread(format!("{} specialties add no die: {}", skill.name(), specialties.join(", ")));
    }
    read_expertise(reader, skill, &path, "skill", key)
}

fn read_save(reader: &mut Reader, save: Skill) -> Result {
    let ability = save.usual_ability();
    let path = format!("abilities.{}.save", ability.id());
    let training = reader.training(&format!("{path}.proficient"))?.min(1.0);
    let extra = on_rolls(reader, ability, "save", training >= 1.0);
    reader.set_bonus(save, ability, training, extra)?;
    read_expertise(reader, save, &path, "abilitySave", ability.id())
}

/// The dice on the sheet, and those that a grant of this `kind` gives for `key`.
fn read_expertise(reader: &mut Reader, skill: Skill, path: &str, kind: &str, key: &str) -> Result {
    let path = format!("{path}.expertiseDice");
    let typed = reader.system.at(&path).whole(0..=10)?.unwrap_or(0);
    let mut dice = reader.affected(&[path], typed as f64) as i64;
    for grant in reader.system.at("grants").members() {
        let given = grant.at("expertiseDiceData").or(grant.clone());
        let is_for_this = given.at("keys").lists(key) && [kind, ""].contains(&given.at("expertiseType").text());
        if grant.at("grantType").text() == "expertiseDice" && is_for_this {
            dice += given.at("expertiseCount").whole(0..=10)?.unwrap_or(1);
        }
    }
    in_range(&format!("{} expertise dice", skill.name()), dice, 0..=10)?;
    reader.actor.traveller.expertise.set(skill, (dice > 0).then_some(dice as i16));
    Ok(())
}

fn read_tools(reader: &mut Reader) -> Result {
    for name in reader.system.at("proficiencies.tools").members() {
        let known = match essence(name.text()).as_str() {
            "diceset" | "playingcardset" | "boardgameset" => Some(Skill::GamingSet),
            "casaba" | "castanet" | "harp" | "maraca" | "ocarina" | "trombone" | "violin" => {
                Some(Skill::MusicalInstrument)
            }
            other => Skill::parse(other).ok().filter(|skill| skill.is_tool()),
        };
        match known {
            Some(tool) => {
                let extra = on_rolls(reader, tool.usual_ability(), "check", true);
                reader.set_bonus(tool, tool.usual_ability(), 1.0, extra)?;
            }
            None => reader.leave_unread(format!("The tool {}: no journey rule uses it", name.quoted())),
        }
    }
    Ok(())
}

fn read_body(reader: &mut Reader) -> Result {
    let speed = reach(reader, "movement", "walk", "Speed");
    reader.set_speed(speed)?;
    let sees = reach(reader, "senses", "darkvision", "Darkvision") > 0;
    reader.actor.traveller.features.set(Feature::Darkvision, sees);
    Ok(())
}

/// A way of moving or a sense, in feet: what is on the sheet, and what bonuses add to it.
fn reach(reader: &mut Reader, group: &str, key: &str, what: &str) -> i64 {
    let path = format!("attributes.{group}.{key}");
    let own = reader.system.at(&path);
    let distance = if own.is_object() { own.at("distance") } else { own.clone() };
    let mut feet = reader.feet(&distance, &[&format!("{path}.distance")], &own.at("unit"), what);
    for (_, bonus) in bonuses_of(reader, group, &|context| context.members().iter().any(|kinds| kinds.lists(key))) {
        feet += reader.feet(&bonus.at("formula"), &[], &bonus.at("unit"), what);
    }
    feet
}

fn read_supply(reader: &mut Reader) -> Result {
    reader.carry(&reader.system.at("supply"), 0)?;
    let items: Vec<_> = reader.items().iter().filter(|item| is_carried(item)).map(Field::system).collect();
    items.iter().filter(|item| item.at("supply").is_true()).try_for_each(|item| reader.carry(&item.at("quantity"), 1))
}
