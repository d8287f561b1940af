//! 5A: Starfox's revision of the Level Up exploration rules. Start at [`day::FiveADay`].

mod activities;
mod acts;
mod camp;
mod checks;
mod day;
mod encounter;
mod forced_march;
mod loads;
mod march;
mod pace;
mod period;
mod profile;
mod purposes;
mod search;
mod stats;
mod tracking;
mod tracks;
mod wording;

use super::{Danger, PaceOption, Rules, Scene, Step, Today};
use crate::journey::profile::Profile;
use crate::journey::{
    Attempt, ChosenActivity, Hindrance, Options, Pace, Purpose, Setup, State, Traveller, TravellerId, Trigger,
};
use crate::units::Seconds;
use crate::world::content::{Activity, ActivityId, RegionType, Trait};
use crate::world::{Region, RegionId};
use activities::Circumstances;
pub use purposes::FiveAPurpose;
pub use stats::FiveAStat;

pub struct FiveA;

impl Rules for FiveA {
    fn profile(&self) -> &'static Profile {
        &profile::PROFILE
    }

    fn play_day(&self, today: &mut Today) -> Step {
        super::day::play::<day::FiveADay>(today)
    }

    fn meet_at_once(&self, today: &mut Today) -> Step {
        super::day::meet_at_once::<day::FiveADay>(today)
    }

    fn pace_option(&self, today: &Today, pace: Pace) -> PaceOption {
        pace::option(today, pace)
    }

    fn held_pace(&self, today: &Today) -> Pace {
        pace::gait(today, today.rulebook.type_of(today.ground_ahead().region)).held
    }

    fn hours_ahead(&self, today: &Today) -> Seconds {
        forced_march::hours_ahead(today)
    }

    fn nightly_need(&self, creature: &Traveller, camp: &RegionType) -> i64 {
        camp::share(creature, camp)
    }

    fn supply_capacity(&self, traveller: &Traveller) -> Option<i64> {
        loads::capacity_of(traveller)
    }

    fn plight(&self, state: &State, who: TravellerId) -> Option<&'static str> {
        (state.stat(FiveAStat::Fatigue.of(who)) == *FiveAStat::Fatigue.range().end()).then_some("Doomed")
    }

    fn danger(&self, region: &Region) -> Option<Danger> {
        let check = checks::against_region(region);
        Some(Danger { tier: checks::danger_tier(region), dc: check.dc(), has_criticals: check.criticals })
    }

    fn winter_bonus(&self, setup: &Setup, day: u32, region: RegionId) -> u16 {
        super::region_weather::winter_bonus(setup, day, region)
    }

    fn trait_for(&self, trigger: Trigger) -> Option<Trait> {
        Some(acts::trait_for(trigger))
    }

    fn prospect(
        &self,
        today: &Today,
        scene: &Scene,
        who: TravellerId,
        activity: ActivityId,
    ) -> Option<Result<Attempt, Hindrance>> {
        let key = Purpose::Activity.of(who);
        Some(activities::prospect(today, scene, key, ChosenActivity::new(activity), Circumstances::default()))
    }

    fn stacks(&self, activity: ActivityId, options: &Options) -> bool {
        // Several may cook or entertain, but the party has only one meal and one evening.
        !activities::takes_one(activity, options) && activity != Activity::Cook && activity != Activity::Entertain
    }
}
