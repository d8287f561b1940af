//! The one trait that a rule set implements, and the one place that lists the rule sets.

use super::adventuring::{Adventuring, AdventuringPurpose, AdventuringStat};
use super::five_a::{FiveA, FiveAPurpose, FiveAStat};
use super::five_e::{FiveE, FiveEPurpose, FiveEStat};
use super::{PaceOption, Scene, Step, Today};
use crate::id::Declared;
use crate::journey::profile::Profile;
use crate::journey::purpose_rules::PurposeRules;
use crate::journey::stat_rules::StatRules;
use crate::journey::{Attempt, Hindrance, Options, Pace, Ruleset, Setup, Stat, State, Traveller, TravellerId, Trigger};
use crate::units::Seconds;
use crate::world::content::{ActivityId, RegionType, Trait};
use crate::world::{Region, RegionId, Weather};

impl Ruleset {
    pub(crate) const OWN_STATS: &[&[Declared<StatRules>]] =
        &[FiveAStat::DECLARED, AdventuringStat::DECLARED, FiveEStat::DECLARED];
    pub(crate) const OWN_PURPOSES: &[&[Declared<PurposeRules>]] =
        &[FiveAPurpose::DECLARED, AdventuringPurpose::DECLARED, FiveEPurpose::DECLARED];

    pub fn rules(self) -> &'static dyn Rules {
        match self {
            Self::FiveA => &FiveA,
            Self::Adventuring => &Adventuring,
            Self::FiveE => &FiveE,
        }
    }

    pub fn profile(self) -> &'static Profile {
        self.rules().profile()
    }
}

/// A method with a default is about something that not every rule set has. The default is to do without it.
pub trait Rules {
    fn profile(&self) -> &'static Profile;

    /// Plays a day from dawn to camp, or as far as its first open question.
    fn play_day(&self, today: &mut Today) -> Step;

    /// See [`super::day::meet_at_once`].
    fn meet_at_once(&self, today: &mut Today) -> Step;

    fn pace_option(&self, today: &Today, pace: Pace) -> PaceOption;

    /// The pace that the party can keep up on the ground ahead.
    fn held_pace(&self, today: &Today) -> Pace;

    /// How long the party will travel today, if the ground ahead holds and nothing more delays it.
    fn hours_ahead(&self, today: &Today) -> Seconds;

    /// What a creature takes from each of the party's stores in a night.
    fn nightly_need(&self, creature: &Traveller, camp: &RegionType) -> i64;

    /// Whether a creature takes anything from one of the stores.
    fn draws_on(&self, _creature: &Traveller, _store: Stat) -> bool {
        true
    }

    /// The pounds that a traveller can carry, unless the GM says otherwise. None if there is no limit.
    fn usual_capacity(&self, _traveller: &Traveller) -> Option<i64> {
        None
    }

    /// The most Supply that one traveller can carry. None if there is no limit.
    fn supply_capacity(&self, _traveller: &Traveller) -> Option<i64> {
        None
    }

    /// The pounds that the mounts and vehicles carry, and the pounds that they can.
    fn burden(&self, _today: &Today) -> Option<(i64, i64)> {
        None
    }

    /// What a traveller's maximum Health has fallen to. None if it is whole.
    fn reduced_health(&self, _state: &State, _who: TravellerId) -> Option<i64> {
        None
    }

    /// A word for a traveller whose state is worse than its numbers say.
    fn plight(&self, _state: &State, _who: TravellerId) -> Option<&'static str> {
        None
    }

    fn danger(&self, _region: &Region) -> Option<Danger> {
        None
    }

    /// What the season adds to a region's roll for weather.
    fn winter_bonus(&self, _setup: &Setup, _day: u32, _region: RegionId) -> u16 {
        0
    }

    /// The trait of a region under which a player can set off `trigger`.
    fn trait_for(&self, _trigger: Trigger) -> Option<Trait> {
        None
    }

    /// The check that somebody would make if this were their one activity today, or why they cannot.
    fn prospect(
        &self,
        _today: &Today,
        _scene: &Scene,
        _who: TravellerId,
        _activity: ActivityId,
    ) -> Option<Result<Attempt, Hindrance>> {
        None
    }

    /// Whether a second person at an activity adds anything.
    fn stacks(&self, _activity: ActivityId, _options: &Options) -> bool {
        true
    }

    /// Who is best placed for each activity that a party should fill, though it has no yield to weigh.
    fn posts(&self, _today: &Today) -> Vec<(TravellerId, ActivityId)> {
        Vec::new()
    }

    /// What the GM should keep in mind under this weather, on this ground.
    fn reminders(&self, _today: &Today, _weather: Weather) -> Vec<&'static str> {
        Vec::new()
    }

    /// What a map adds to Navigation, given its maker's check.
    fn map_bonus(&self, _mapmakers_check: i16) -> i16 {
        0
    }

    /// The navigator, their highest possible total and the number to beat, if the one falls short of the other.
    fn navigation_out_of_reach(
        &self,
        _today: &Today,
        _weather: Weather,
        _difficult: bool,
    ) -> Option<(TravellerId, i32, i32)> {
        None
    }
}

/// How dangerous a region is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Danger {
    /// The tier for DCs, criticals and encounters, which may be above the region's own.
    pub tier: u8,
    pub dc: i32,
    pub has_criticals: bool,
}
