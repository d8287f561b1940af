//! The JSON that `rutter odds` prints. Other programs read it, so its keys stay as they are.

use rutter::check::Edge;
use rutter::dice::Seed;
use rutter::fault::{Result, require};
use rutter::id::Id;
use rutter::journey::profile::Mechanic;
use rutter::journey::{Conditions, Edit, EncounterSwitch, Journey, Options};
use rutter::play::{Game, odds};
use rutter::save::{self, Contents};
use rutter::world::content::ActivityId;
use rutter::world::{Skill, Weather};
use serde::Serialize;

#[derive(Serialize)]
struct Entry<'a> {
    traveller: &'a str,
    activity: ActivityId,
    possible: bool,
    #[serde(flatten)]
    detail: Detail,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Detail {
    Impossible { reason: &'static str },
    Check { skill: Skill, bonus: i32, dc: i32, roll: Edge, chances: [f64; 4] },
}

pub fn report(text: &str) -> Result<String> {
    let journey = match save::read(text, Seed(0))? {
        Contents::Plan(plan) => before_any_dice(plan)?,
        other => other.into_one()?,
    };
    let game = Game::new(journey);
    let sheet = game.sheet();
    require(
        sheet.state.setup.has(Mechanic::Activities),
        "ruleset",
        format_args!("odds are for activities, and {} has none", sheet.state.setup.ruleset.name()),
    )?;
    let mut entries = Vec::new();
    for (who, traveller) in sheet.state.characters() {
        entries.extend(odds(sheet, who).into_iter().map(|odds| {
            let possible = odds.attempt.is_ok();
            let detail = match odds.attempt.map(|attempt| (attempt.skill, sheet.state.setup.terms(&attempt.check))) {
                Ok((skill, terms)) => Detail::Check {
                    skill,
                    bonus: terms.bonus,
                    dc: terms.dc,
                    roll: terms.edge,
                    chances: terms.chances(),
                },
                Err(why) => Detail::Impossible { reason: why.name() },
            };
            Entry { traveller: &traveller.name, activity: odds.activity, possible, detail }
        }));
    }
    Ok(rutter::json::readable(&entries, 1) + "\n")
}

/// A plan has no dice yet, so its odds take no weather or complication that it does not name.
fn before_any_dice(mut plan: Journey) -> Result<Journey> {
    let setup = plan.state().setup;
    let weather = setup.conditions.weather.or(Some(Weather::Clear));
    let conditions = Edit::Conditions(Conditions { weather, ..setup.conditions });
    let options = Edit::Options(Options { encounters: EncounterSwitch::None, ..setup.options });
    plan.enter(vec![conditions.into(), options.into()])?;
    Ok(plan)
}
