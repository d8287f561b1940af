//! Adventuring: the travel chapter of another d20 system. Start at [`day::AdventuringDay`].

mod camp;
mod checks;
mod day;
mod march;
mod navigation;
mod pace;
mod profile;
mod purposes;
mod stats;
mod weather;
mod wording;

use super::{PaceOption, Rules, Step, Today};
use crate::journey::profile::Profile;
use crate::journey::{Pace, State, Traveller, TravellerId};
use crate::units::Seconds;
use crate::world::Weather;
use crate::world::content::RegionType;
pub use purposes::AdventuringPurpose;
pub use stats::AdventuringStat;

pub struct Adventuring;

impl Rules for Adventuring {
    fn profile(&self) -> &'static Profile {
        &profile::PROFILE
    }

    fn play_day(&self, today: &mut Today) -> Step {
        super::day::play::<day::AdventuringDay>(today)
    }

    fn meet_at_once(&self, today: &mut Today) -> Step {
        super::day::meet_at_once::<day::AdventuringDay>(today)
    }

    fn pace_option(&self, today: &Today, pace: Pace) -> PaceOption {
        pace::option(today, pace)
    }

    fn held_pace(&self, today: &Today) -> Pace {
        pace::held(today)
    }

    fn hours_ahead(&self, today: &Today) -> Seconds {
        pace::hours_ahead(today)
    }

    fn nightly_need(&self, creature: &Traveller, _camp: &RegionType) -> i64 {
        camp::need(creature.size)
    }

    fn burden(&self, today: &Today) -> Option<(i64, i64)> {
        pace::burden(today)
    }

    fn reduced_health(&self, state: &State, who: TravellerId) -> Option<i64> {
        let steps_lost = state.stat(AdventuringStat::HealthSteps.of(who));
        let traveller = state.setup.party.get(who.index()).filter(|_| steps_lost > 0)?;
        Some(camp::maximum_health(traveller, steps_lost))
    }

    fn map_bonus(&self, mapmakers_check: i16) -> i16 {
        navigation::map_bonus(mapmakers_check)
    }

    fn navigation_out_of_reach(
        &self,
        today: &Today,
        weather: Weather,
        difficult: bool,
    ) -> Option<(TravellerId, i32, i32)> {
        navigation::out_of_reach(today, weather, difficult)
    }
}
