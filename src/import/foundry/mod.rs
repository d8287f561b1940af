//! Foundry VTT actors of the a5e and dnd5e systems.
//!
//! An export holds what was typed on the sheet and not the totals, so those are worked out here. Plain numbers
//! are added up, those of effects that are always on too. The rest is listed for the GM, and never guessed at.

mod a5e;
mod dnd5e;
mod effects;
pub(super) mod field;
mod gifts;
mod protection;
mod reader;
mod subject;

use serde_json::Value;

use self::field::Field;
use self::reader::Reader;
use super::party::Actor;
use crate::fault::{Fault, Result, require};
use crate::json;
use crate::save::tidy;

/// Twenty times the size of a high-level character.
pub const LARGEST_ACTOR: usize = 32 << 20;

const HOW_TO_EXPORT: &str = "in Foundry's list of actors, right-click one and choose Export Data";

pub fn read(text: &str) -> Result<Actor> {
    require(text.len() <= LARGEST_ACTOR, "", format_args!("an actor is at most {} MB", LARGEST_ACTOR >> 20))?;
    let document: Value = json::read(&tidy(text))?;
    let file = Field::root(&document);
    let actor = if file.at("actor").is_object() { file.at("actor") } else { file };
    refuse_other_documents(&actor)?;

    let skills = actor.system().at("skills").members();
    let skills_have = |key| skills.iter().any(|skill| !skill.at(key).is_blank());
    let named = actor.at("_stats.systemId").or(actor.at("flags.exportSource.system"));
    let is_a5e = match named.text() {
        "a5e" => true,
        "dnd5e" => false,
        "" if actor.system().at("attributes.movement.walk").is_object() => true,
        "" if skills_have("value") && !skills_have("expertiseDice") => false,
        "" if skills_have("proficient") => true,
        "" => return Err(Fault::new("this actor has neither an a5e nor a dnd5e sheet")),
        _ => return Err(named.fault(format!("Rutter reads a5e and dnd5e actors, and not {}", named.quoted()))),
    };
    let changes = effects::changes(&actor, is_a5e);
    let mut reader = Reader::new(actor, &changes)?;
    if is_a5e { a5e::read(&mut reader) } else { dnd5e::read(&mut reader) }?;
    protection::read(&mut reader, is_a5e);
    gifts::propose(&mut reader);
    reader.finish()
}

fn refuse_other_documents(actor: &Field) -> Result {
    let (kind, system) = (actor.at("type"), actor.system());
    let cause = match kind.text() {
        _ if !system.is_object() => format!("this is not a Foundry actor; {HOW_TO_EXPORT}"),
        "vehicle" => "this actor is a vehicle; add carts and boats on the Party screen".into(),
        "group" | "party" | "encounter" => "this actor is a group; export each of its members instead".into(),
        "character" | "npc" => return Ok(()),
        _ if system.at("abilities").is_object() && !actor.at("items").is_blank() => return Ok(()),
        _ => {
            format!("this is a Foundry item or other document of type {}, not an actor; {HOW_TO_EXPORT}", kind.quoted())
        }
    };
    Err(Fault::new(cause))
}
