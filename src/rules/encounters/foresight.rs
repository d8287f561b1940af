//! What a scout can tell of an encounter to come. Dice are keyed by day, so it is the one that does come.

use super::at_hand::used_on;
use super::choose::{self, Setting};
use super::{draw, is_left_to_the_gm, table_at, wanted};
use crate::dice::{D20, D100, Dice};
use crate::journey::{Encounter, Fact, Purpose};
use crate::rules::travel::Site;
use crate::rules::{Step, Today, complication};
use crate::world::content::Complication;
use crate::world::gm_tables::DayPart;
use crate::world::situations::{Library, Mark};

/// Looks at one day after another, on ground where the party stays.
pub struct Foresight {
    site: Site,
    tier: Option<u8>,
    /// The situations foreseen so far, which will have been met by the next.
    foreseen: Vec<Mark>,
}

impl Foresight {
    pub fn new(site: Site, tier: Option<u8>) -> Self {
        Self { site, tier, foreseen: Vec::new() }
    }

    pub(super) fn look_at(&mut self, today: &Today, day: u32, complication: Option<Complication>) -> Step<Vec<Fact>> {
        let table = table_at(today.setup, self.site, DayPart::Day);
        if let Some(table) = table.filter(|_| complication.is_none_or(is_left_to_the_gm)) {
            let shown = today.foresee(day, draw::row_key(0), table.dice.dice);
            let row = table.row_for(table.dice.total(shown)).map(|row| &table.rows[row]);
            let text = row.map(|row| row.text.clone()).unwrap_or_default();
            return Ok(Vec::from_iter(row.is_none_or(|row| !row.is_nothing()).then_some(Fact::ForeseenRow(text))));
        }
        let region_type = today.rulebook.type_of(self.site.region);
        let rolled = || Some(*region_type.encounter_kinds.look_up(today.foresee(day, Purpose::EncounterKind, D20)));
        let Some(kind) = complication.map_or_else(rolled, complication::kind_of) else { return Ok(Vec::new()) };
        let mut encounter = Encounter { kind: Some(kind), complication, ..Encounter::default() };
        if complication == Some(Complication::Obstacle) {
            let obstacles = &today.rulebook.tables().obstacles;
            encounter.text.clone_from(obstacles.look_up(today.foresee(
                day,
                Purpose::Obstacle,
                Dice::d(obstacles.sides()),
            )));
        }
        let has_ideas = region_type.prompts.iter().any(|idea| idea.kind == kind);
        let library = Library::built_in();
        let situation = wanted(library, &encounter, false).filter(|_| !has_ideas).and_then(|wanted| {
            let d20 = today.foresee(day, Purpose::Budget, D20);
            let setting = Setting::at(today, self.site, DayPart::Day, self.tier, d20);
            let mut met = used_on(today, Some(setting.ground));
            met.extend(self.foreseen.iter().copied());
            choose::situation(library, setting, wanted, &met, today.foresee(day, Purpose::Situation, D100))
        });
        let Some(situation) = situation else { return Ok(vec![Fact::Foreseen(kind)]) };
        self.foreseen.push(situation.mark());
        Ok(vec![Fact::Foreseen(situation.kind), Fact::Foretold(format!("{}. {}", situation.name, situation.text))])
    }
}
