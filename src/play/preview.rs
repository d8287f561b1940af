//! The encounters that lie ahead, for a GM who is preparing.

use super::Game;
use super::answers::{Answers, Passing};
use super::at_table::AtTable;
use crate::journey::{EncounterSwitch, MOST_DAYS, Orders, Progress, State};
use crate::rules::encounters::Brief;
use crate::rules::{Part, Today};

/// Ground that brings none in so many days brings none at all.
const LONGEST_LULL: u32 = 500;

impl Game {
    /// The next encounters by day, as each dawn would bring them if the party stayed on this ground.
    pub fn encounters_ahead(&self, count: usize) -> Vec<Brief> {
        let State { mut setup, progress } = self.sheet().state.clone();
        if setup.options.encounters == EncounterSwitch::None {
            setup.options.encounters = EncounterSwitch::default();
        }
        let (mut briefs, mut used, orders) = (Vec::new(), progress.used.clone(), Orders::default());
        let mut day = progress.day + u32::from(!self.sheet().now.is_dawn);
        let mut last_day = day + LONGEST_LULL;
        while briefs.len() < count && day <= last_day.min(MOST_DAYS) {
            let mut table = AtTable::new(Answers::entered(&[], self.journey().seed(), day).rolling(Passing::All));
            let mut that_day = Progress { day, used, ..progress.clone() };
            let mut today = Today::new(&setup, &mut that_day, &orders, &mut table);
            today.begin(Part::Weather);
            _ = today.rules().meet_at_once(&mut today);
            drop(today);
            let met = table.sections.into_iter().filter_map(|section| section.brief);
            for brief in met.filter(|brief| !brief.encounter.is_of_the_way()) {
                briefs.push(*brief);
                last_day = day + LONGEST_LULL;
            }
            (used, day) = (that_day.used, day + 1);
        }
        briefs.truncate(count);
        briefs
    }
}
