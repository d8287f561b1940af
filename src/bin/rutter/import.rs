//! `rutter import`: another tool's file, as JSON that Rutter reads.

use rutter::fault::Checked;
use rutter::import::foundry;
use rutter::json;

/// What was left out goes to standard error, so that the output can be pasted into a plan as it is.
pub fn report(text: &str) -> Checked<String> {
    let actor = foundry::read(text)?;
    actor.unread.iter().for_each(|note| eprintln!("rutter: not read: {note}"));
    Ok(json::readable(&actor.to_plan(), 2) + "\n")
}
