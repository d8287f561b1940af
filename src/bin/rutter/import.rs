//! `rutter import`: another tool's file, as JSON that Rutter reads.

use rutter::fault::Result;
use rutter::import::{foundry, key, text_mapper};
use rutter::json;

/// What was left out goes to standard error, so that the output can be pasted into a plan as it is.
pub fn report(text: &str) -> Result<String> {
    if !text.trim_start().starts_with(['{', '[']) {
        let file = text_mapper::read(text)?;
        // A map that the app would refuse is refused here too.
        let draft = file.draft()?;
        draft.warning.iter().chain(&draft.notes).for_each(|note| eprintln!("rutter: {note}"));
        return Ok(json::readable(&file, 2) + "\n");
    }
    let actor = foundry::read(text)?;
    actor.unread.iter().for_each(|note| eprintln!("rutter: not read: {note}"));
    Ok(json::readable(&actor.to_plan(), 2) + "\n")
}

pub fn key_report(text: &str) -> Result<String> {
    #[derive(serde::Serialize)]
    struct Report {
        hexes: Vec<key::KeyedHex>,
    }

    let key = key::read(text)?;
    key.doubts().iter().for_each(|doubt| eprintln!("rutter: {doubt}"));
    Ok(json::readable(&Report { hexes: key.hexes() }, 2) + "\n")
}
