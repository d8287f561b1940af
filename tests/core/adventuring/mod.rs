//! The Adventuring rules.

mod camp;
mod complications;
mod figures;
mod lost;
mod mounts;
mod navigation;
mod travel;
mod weather;

use rutter::rules::built_in_tables;
use rutter::rules::travel::plane;

use crate::support::*;

/// Natural rolls either side of DR 18 at +0, which is where [`adventuring`] starts.
const PASS: u16 = 18;
const FAIL: u16 = 17;

impl Trip {
    /// The Navigation check that the day is waiting for.
    #[track_caller]
    fn next_check(&self) -> Key {
        self.missing().into_iter().find(|key| key.purpose == Purpose::Navigation).expect("no Navigation check is due")
    }

    #[track_caller]
    fn navigation(&self) -> rutter::check::Terms {
        self.terms(self.next_check())
    }

    #[track_caller]
    pub fn navigate(&mut self, natural: u16) -> &mut Self {
        self.type_in(self.next_check(), natural)
    }

    /// Fails the next check, and types the way that the party goes and for how long.
    #[track_caller]
    pub fn stray(&mut self, heading: Heading, hours: u16) -> &mut Self {
        let key = self.next_check();
        self.type_in(key, 1).type_in(Purpose::LostHeading.nth(key.nth), heading as u16 + 1);
        self.type_in(Purpose::LostHours.nth(key.nth), hours)
    }

    /// Types the day's complication, and the hour that it comes in.
    #[track_caller]
    pub fn meet(&mut self, row: u16, hour: u16) -> &mut Self {
        self.wave_through().type_in(Purpose::Complication, row).type_in(Purpose::EncounterHour, hour)
    }

    fn skip(&mut self, pause: Pause) -> &mut Self {
        self.enter(Order::Skip(pause, true))
    }

    /// Where the party truly is: km east and north of the start, to the nearest 10 m.
    pub fn spot(&self) -> [f64; 2] {
        let State { setup, progress } = self.state();
        plane::point(&setup.route, progress.position.on_legs().unwrap())
            .map(|part| (part as f64 / KM as f64 * 100.0).round() / 100.0)
    }

    fn edit_tables(&mut self, change: impl FnOnce(&mut Tables)) -> &mut Self {
        let mut tables = built_in_tables().clone();
        change(&mut tables);
        self.enter(Edit::HouseRules(HouseRules { tables: Some(tables), ..HouseRules::default() }.into()))
    }
}

/// The km covered in a day without getting lost.
#[track_caller]
fn a_day(plan: Value) -> f64 {
    adventuring(plan).navigate(PASS).camp().distance()
}
