//! What the party can carry, and what is amiss with how it travels.

use super::{Narrator, list};
use crate::journey::{Stat, State};
use crate::play::Sheet;
use crate::rules::{self, Today, loads};

/// "The party can carry 62 Supply." None where there is no limit.
pub fn capacity(sheet: &Sheet) -> Option<String> {
    sheet.consult(rules::supply_capacity).map(|most| format!("The party can carry {most} Supply."))
}

pub fn load_warnings(sheet: &Sheet) -> Vec<String> {
    let State { setup, progress } = &sheet.state;
    let narrator = Narrator::new(setup);
    crate::play::consult(setup, progress, &sheet.orders, |today: &Today| {
        let supply = today.stat(Stat::Supply);
        let crowded: Vec<_> = loads::crowded_mounts(today).into_iter().map(|who| narrator.name(who).into()).collect();
        let warnings = [
            today.characters().is_empty().then(|| "No character is left alive and with the party.".into()),
            loads::without_a_team(today).map(|who| {
                let dragged =
                    setup.profile().wording.without_a_team.map(|result| format!(" {result}")).unwrap_or_default();
                format!(
                    "{} has no team: a cart needs one animal that nobody rides, and a wagon two. \
                     Free one, leave the vehicle, or tick “Needs no team” on it.{dragged}",
                    narrator.name(who)
                )
            }),
            (!crowded.is_empty()).then(|| {
                format!(
                    "Too many riders on {}: a mount takes one a size smaller, or two that are two sizes smaller.",
                    list(&crowded)
                )
            }),
            rules::supply_capacity(today)
                .filter(|most| supply > *most)
                .map(|most| format!("The party has {supply} Supply, and can carry {most}.")),
            today.is_at_the_shore().then(|| {
                "The party stops at the shore: it has no vessel. Add one, or tick “Has passage by sea” under Pace."
                    .into()
            }),
            (today.is_adrift() && !sheet.state.is_lost() && !sheet.state.has_arrived())
                .then(|| "The party is at sea with no vessel.".into()),
        ];
        warnings.into_iter().flatten().collect()
    })
}
