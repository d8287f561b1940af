//! What bears on extreme cold and heat: resistance or immunity to cold and fire, and the armour that is worn.

use super::effects::{Change, EQUIPPED};
use super::field::Field;
use super::reader::Reader;
use crate::journey::Feature;

const DAMAGE: [(&str, Feature); 2] = [("cold", Feature::ResistsCold), ("fire", Feature::ResistsFire)];

/// Where a sheet lists the damage that it resists or is immune to. Effects have the same keys.
const DND5E_LISTS: &[&str] = &["traits.dr.value", "traits.di.value", "traits.dr.custom", "traits.di.custom"];
const A5E_LISTS: &[&str] = &[
    "traits.damageResistances",
    "traits.damageImmunities",
    "flags.a5e.effects.damageResistances.all",
    "flags.a5e.effects.damageImmunities.all",
];

pub fn read(reader: &mut Reader, is_a5e: bool) {
    for (damage, feature) in DAMAGE {
        let mut resists = false;
        for key in if is_a5e { A5E_LISTS } else { DND5E_LISTS } {
            let changes = reader.take_changes(key, &|value| says_of(damage, value).is_some());
            let given = changes.iter().rev().find_map(|change| says_of(damage, &change.value()));
            resists |= given.or(says_of(damage, &reader.system.at(key))) == Some(true);
        }
        reader.actor.traveller.features.set(feature, resists);
    }
    let is_armoured = reader.items().iter().any(is_worn_medium_or_heavy_armour);
    reader.actor.traveller.features.set(Feature::Armoured, is_armoured);
}

/// What an effect's change is about, if that is resistance to cold or fire.
pub fn subject(change: &Change) -> Option<String> {
    let is_a_list = DND5E_LISTS.iter().chain(A5E_LISTS).any(|key| *key == change.key);
    let named = DAMAGE.iter().filter(|(damage, _)| is_a_list && says_of(damage, &change.value()).is_some());
    let named: Vec<_> = named.map(|(damage, _)| *damage).collect();
    (!named.is_empty()).then(|| format!("resistance to {}", named.join(" and ")))
}

/// Whether a list, or text such as `cold; poison`, gives a type of damage or takes it away with a minus.
fn says_of(damage: &str, list: &Field) -> Option<bool> {
    let members = list.members();
    let mut words = members.iter().chain([list]).flat_map(|member| member.text().split([',', ';'])).map(str::trim);
    let word = words.find(|word| [damage, "all"].contains(&&*word.trim_start_matches('-').to_lowercase()))?;
    Some(!word.starts_with('-'))
}

fn is_worn_medium_or_heavy_armour(item: &Field) -> bool {
    let item = item.system();
    let is_worn = item.at("equipped").is_true() || item.at("equippedState").plain_number() == Some(EQUIPPED);
    // In a5e, a shield has a category too.
    let weight = match item.at("objectType").text().to_lowercase().as_str() {
        "armor" => item.at("armorCategory"),
        _ => item.at_any(&["type.value", "armor.type"]),
    };
    is_worn && matches!(weight.text().to_lowercase().as_str(), "medium" | "heavy")
}
