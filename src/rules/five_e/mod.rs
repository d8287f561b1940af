//! 5E: the travel rules of the System Reference Document 5.2.1. Start at [`day::FiveEDay`].

mod activities;
mod camp;
mod checks;
mod day;
mod encounter;
mod exhaustion;
mod hardship;
mod loads;
mod march;
mod navigation;
mod pace;
mod profile;
mod purposes;
mod rations;
mod stats;
mod terrain;
mod vessels;
mod wording;

use super::{PaceOption, Rules, Scene, Step, Today, region_weather};
use crate::journey::profile::Profile;
use crate::journey::{Attempt, ChosenActivity, Hindrance, Options, Pace, Setup, Stat, Traveller, TravellerId};
use crate::units::Seconds;
use crate::world::content::{Activity, ActivityId, RegionType};
use crate::world::{RegionId, Weather};
pub use purposes::FiveEPurpose;
pub use stats::FiveEStat;

pub struct FiveE;

impl Rules for FiveE {
    fn profile(&self) -> &'static Profile {
        &profile::PROFILE
    }

    fn play_day(&self, today: &mut Today) -> Step {
        super::day::play::<day::FiveEDay>(today)
    }

    fn meet_at_once(&self, today: &mut Today) -> Step {
        super::day::meet_at_once::<day::FiveEDay>(today)
    }

    fn pace_option(&self, today: &Today, pace: Pace) -> PaceOption {
        pace::option(today, pace)
    }

    fn held_pace(&self, today: &Today) -> Pace {
        pace::held(today, today.ground_ahead())
    }

    fn hours_ahead(&self, today: &Today) -> Seconds {
        march::hours_ahead(today)
    }

    fn nightly_need(&self, creature: &Traveller, _camp: &RegionType) -> i64 {
        rations::need(creature.size)
    }

    fn draws_on(&self, creature: &Traveller, store: Stat) -> bool {
        rations::draws_on(creature, store)
    }

    fn usual_capacity(&self, traveller: &Traveller) -> Option<i64> {
        loads::usual_capacity(traveller)
    }

    fn burden(&self, today: &Today) -> Option<(i64, i64)> {
        loads::burden(today)
    }

    fn winter_bonus(&self, setup: &Setup, day: u32, region: RegionId) -> u16 {
        region_weather::winter_bonus(setup, day, region)
    }

    fn prospect(
        &self,
        today: &Today,
        scene: &Scene,
        who: TravellerId,
        activity: ActivityId,
    ) -> Option<Result<Attempt, Hindrance>> {
        Some(activities::prospect(today, scene, who, ChosenActivity::new(activity)))
    }

    fn stacks(&self, activity: ActivityId, _options: &Options) -> bool {
        activity != Activity::Navigate
    }

    fn posts(&self, today: &Today) -> Vec<(TravellerId, ActivityId)> {
        activities::posts(today)
    }

    fn reminders(&self, today: &Today, weather: Weather) -> Vec<&'static str> {
        wording::reminders(today, weather)
    }
}
