//! `rutter import`: another tool's file, as JSON that Rutter reads.

use rutter::fault::{Result, require};
use rutter::import::{foundry, key, party_rows, text_mapper};
use rutter::json;
use rutter::save::PlanTraveller;
use rutter::view::new_journey::Draft;
use rutter::view::party_grid::{self, Column};

/// What was left out goes to standard error, so that the output can be pasted into a plan as it is.
pub fn report(text: &str) -> Result<String> {
    if !rutter::save::tidy(text).trim_start().starts_with(['{', '[']) {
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

/// The rows go through the form for a new journey, so they come out as they would in the app.
pub fn party_report(text: &str) -> Result<String> {
    #[derive(serde::Serialize)]
    struct Report {
        party: Vec<PlanTraveller>,
    }

    let mut form = Draft::default();
    let profile = form.ruleset.profile();
    let filled = party_grid::fill(profile, &[], party_rows::read(profile, Column::Name, text)?)?;
    let nameless = filled.rows.iter().filter(|row| row.name.is_empty()).count();
    require(nameless < filled.rows.len(), "", "no row has a name; head one column Name or Character")?;
    let nameless = (nameless > 0).then(|| format!("Rows that have no name were left out: {nameless}."));
    filled.left_out.iter().chain(&nameless).for_each(|note| eprintln!("rutter: {note}"));
    filled.rows.into_iter().enumerate().for_each(|(row, traveller)| form.set_character(row, traveller));
    Ok(json::readable(&Report { party: form.travellers()? }, 2) + "\n")
}
