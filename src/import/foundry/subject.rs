//! What an effect's key is about, in words. Modules add keys of their own, so this goes by the parts of a key.

use super::reader::SKILLS;
use crate::id::Id;
use crate::world::Ability;

/// The dnd5e flags that bear on a roll and are no number, with their names and what they affect.
pub const UNAPPLIED_FLAGS: [(&str, &str, &str); 4] = [
    ("remarkableAthlete", "Remarkable Athlete", "physical checks"),
    ("reliableTalent", "Reliable Talent", "low rolls on proficient checks"),
    ("halflingLucky", "Halfling luck", "natural 1s on checks and saves"),
    ("observantFeat", "Observant", "passive Perception and Investigation"),
];

/// Other keys, by a part that they have. The first that fits holds.
const PARTS: &[(&str, &str)] = &[
    ("jackofalltrades", "checks without proficiency"),
    ("diamondsoul", "every save"),
    ("darkvision", "darkvision"),
    ("blindsight", "blindsight"),
    ("tremorsense", "tremorsense"),
    ("truesight", "truesight"),
    ("senses", "senses"),
    ("difficultterrain", "speed in difficult terrain"),
    (".fly", "flying speed"),
    (".swim", "swimming speed"),
    (".climb", "climbing speed"),
    (".burrow", "burrowing speed"),
    ("movement", "Speed"),
    ("traits.size", "size"),
    ("attributes.prof", "the proficiency bonus"),
    ("tool", "tool checks"),
    ("skill", "skill checks"),
    ("death", "death saves"),
    ("concentration", "saves to concentrate"),
    ("save", "saves"),
    ("savingthrow", "saves"),
    ("check", "checks"),
    ("abilit", "checks and saves"),
    ("advantage.all", "every roll"),
    ("expertisedi", "expertise dice"),
];

/// None for a key that has no bearing on a check, a save, a sense or speed.
pub fn of(key: &str) -> Option<String> {
    let key = key.to_lowercase();
    let has = |part: &str| key.split('.').any(|own| own == part);
    if let Some((.., subject)) = UNAPPLIED_FLAGS.iter().find(|(flag, ..)| has(&flag.to_lowercase())) {
        return Some((*subject).into());
    }
    let skill = SKILLS.iter().find(|(code, _)| has(code) && key.contains("skill")).map(|(_, skill)| skill.name());
    let ability = Ability::ALL.iter().find(|ability| has(ability.id()) && key.contains("abilit"));
    Some(match (skill, ability.map(|ability| ability.name())) {
        (Some(skill), _) if key.contains("passive") => format!("passive {skill}"),
        (Some(skill), _) => format!("{skill} checks"),
        (_, Some(ability)) if key.contains("save") || has("proficient") => format!("{ability} saves"),
        (_, Some(ability)) if key.contains("check") => format!("{ability} checks"),
        (_, Some(ability)) => ability.into(),
        _ => PARTS.iter().find(|(part, _)| key.contains(part))?.1.into(),
    })
}
