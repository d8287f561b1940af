//! A d20 check that keeps its reasons.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::dice::{D20, Dice, Keep};
use crate::id::{Id, ids};

ids! {
    /// How a check came out, worst first.
    Grade "grade" {
        CriticalFailure: "Critical failure", Failure: "Failure",
        Success: "Success", CriticalSuccess: "Critical success",
    }
}

impl Grade {
    pub fn passed(self) -> bool {
        self >= Self::Success
    }
}

ids! {
    /// What is left of advantage and disadvantage once they have cancelled.
    Edge "kind of roll" { Disadvantage: "Disadvantage", Normal: "Normal", Advantage: "Advantage" }
}

ids! {
    /// Why a check or a speed is what it is.
    Source "source" {
        Ability: "Ability modifier", Proficiency: "Proficiency", GivenBonus: "Check bonus",
        Tier: "Region tier", HostileTerritory: "Hostile territory", Region: "Region type",
        InclementWeather: "Inclement weather", Multitasking: "Multitasking", Pace: "Pace",
        Fatigue: "Fatigue", Strife: "Strife", Expertise: "Expertise", OwnExpertise: "Own expertise",
        Notes: "Chronicle notes", Blessings: "Blessings", Morale: "Entertained",
        Map: "Map", Rutter: "Rutter", KnownRoute: "Known route", Reputation: "Known as a robber",
        Passengers: "Passengers", SuspiciousMinds: "Suspicious Minds", Darkness: "Night without darkvision",
        Pursuer: "Pursuer's passive Survival", HiddenTrail: "Quarry hides its trail", DaysBehind: "Days behind",
        ForcedMarch: "Forced march", Sneaking: "Sneaking", Foe: "The foe", BoldAnimal: "Bold animal",
        Scouting: "Scout on guard", Pathfinding: "Pathfinding", DifficultGround: "Difficult ground",
        Mountsbane: "Mountsbane", Navigation: "Navigation", Weather: "Weather", Compass: "Compass",
        NavigationTools: "Navigation tools", Complication: "Complication", Gm: "GM", Search: "Search",
        Terrain: "Terrain", Exhaustion: "Exhaustion", HeavyPrecipitation: "Heavy rain or snow", Sandstorm: "Sandstorm",
        ExtremeCold: "Extreme cold", ExtremeHeat: "Extreme heat", Armour: "Medium or heavy armour",
        MountsHurry: "Mounts' hour", Headwind: "Headwind", Current: "Against the current", Malnutrition: "Malnutrition",
        Challenge: "Challenge", Gift: "Gift",
    }
}

impl Source {
    /// Whether it is on the character's sheet, and so in any total that their player gives.
    pub fn is_the_players(self) -> bool {
        matches!(self, Self::Ability | Self::Proficiency | Self::GivenBonus | Self::OwnExpertise)
    }
}

ids! {
    /// The part of a check that a modifier changes.
    Shift "modifier" {
        Bonus: "Bonus", Dc: "DC", Advantage: "Advantage", Disadvantage: "Disadvantage",
        ExpertiseDice: "Expertise dice", Assured: "At least a success",
    }
}

/// One reason. It stays listed when another cancels it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Modifier(pub Source, pub Shift, pub i16);

/// How a check keeps its modifiers.
pub trait Modifiers {
    fn add(&mut self, modifier: Modifier);
    fn sums(&self) -> Sums;
}

/// Each modifier with its reason.
pub type Reasons = SmallVec<[Modifier; 8]>;

/// Only what the modifiers come to, for each [`Shift`]. That is enough to weigh one check against another.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sums([i32; Shift::ALL.len()]);

impl Modifiers for Reasons {
    /// One that changes nothing is left out.
    #[inline]
    fn add(&mut self, modifier: Modifier) {
        if modifier.2 != 0 {
            self.push(modifier);
        }
    }

    fn sums(&self) -> Sums {
        let mut sums = Sums::default();
        self.iter().for_each(|modifier| sums.add(*modifier));
        sums
    }
}

impl Modifiers for Sums {
    #[inline]
    fn add(&mut self, Modifier(_, shift, amount): Modifier) {
        self.0[shift.index()] += i32::from(amount);
    }

    #[inline]
    fn sums(&self) -> Sums {
        *self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Check<M = Reasons> {
    /// Whether it can end in a critical success or failure.
    pub criticals: bool,
    pub modifiers: M,
}

impl Default for Check {
    fn default() -> Self {
        Self { criticals: false, modifiers: Reasons::new() }
    }
}

impl Check {
    /// A check that is only passed or failed, with no bonus yet.
    pub fn against(source: Source, dc: impl Into<i64>) -> Self {
        let mut check = Self::default();
        check.add(source, Shift::Dc, dc);
        check
    }

    /// The bonuses that are on no character sheet. Rutter adds these, and only these, to a player's total.
    pub fn additions(&self) -> impl Iterator<Item = &Modifier> {
        self.modifiers.iter().filter(|Modifier(source, shift, _)| *shift == Shift::Bonus && !source.is_the_players())
    }

    pub fn added(&self) -> i32 {
        self.additions().map(|modifier| i32::from(modifier.2)).sum()
    }
}

impl<M: Modifiers> Check<M> {
    pub fn add(&mut self, source: Source, shift: Shift, amount: impl Into<i64>) {
        self.modifiers.add(Modifier(source, shift, amount.into().clamp(-30_000, 30_000) as i16));
    }

    pub fn advantage_if(&mut self, applies: bool, source: Source) {
        self.add(source, Shift::Advantage, applies);
    }

    pub fn disadvantage_if(&mut self, applies: bool, source: Source) {
        self.add(source, Shift::Disadvantage, applies);
    }

    /// The same check without its reasons, which is cheap to copy.
    pub fn summed(&self) -> Check<Sums> {
        Check { criticals: self.criticals, modifiers: self.modifiers.sums() }
    }

    pub fn sum(&self, shift: Shift) -> i32 {
        self.modifiers.sums().0[shift.index()]
    }

    pub fn bonus(&self) -> i32 {
        self.sum(Shift::Bonus)
    }

    pub fn dc(&self) -> i32 {
        self.sum(Shift::Dc)
    }

    /// Any advantage and any disadvantage cancel, however many there are of each.
    pub fn edge(&self) -> Edge {
        match (self.sum(Shift::Advantage) > 0, self.sum(Shift::Disadvantage) > 0) {
            (true, false) => Edge::Advantage,
            (false, true) => Edge::Disadvantage,
            _ => Edge::Normal,
        }
    }

    /// `criticals` is the rule set's way of grading them, if it has any.
    pub fn terms(&self, criticals: Option<Criticals>) -> Terms {
        let check = self.summed();
        Terms {
            bonus: check.bonus(),
            dc: check.dc(),
            edge: check.edge(),
            criticals: criticals.filter(|_| self.criticals),
            is_assured: check.sum(Shift::Assured) > 0,
        }
    }
}

/// What earns a critical result, besides a natural 20 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Criticals {
    /// Falling this far short of the DC is a critical failure.
    pub failure_margin: i8,
    /// Passing with at least this total is a critical success.
    pub success_total: i8,
}

/// All that decides a check's odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub bonus: i32,
    pub dc: i32,
    pub edge: Edge,
    pub criticals: Option<Criticals>,
    /// It is at least a success.
    pub is_assured: bool,
}

impl Terms {
    pub fn dice(self) -> Dice {
        match self.edge {
            Edge::Advantage => Dice::new(2, 20).keeping(Keep::Highest),
            Edge::Disadvantage => Dice::new(2, 20).keeping(Keep::Lowest),
            Edge::Normal => D20,
        }
    }

    /// The grade that the kept die earns.
    pub fn grade(self, natural: u16) -> Grade {
        self.grade_of(natural, i32::from(natural) + self.bonus)
    }

    pub fn grade_of(self, natural: u16, total: i32) -> Grade {
        let rolled = match (self.criticals, natural) {
            (Some(_), 20) => Grade::CriticalSuccess,
            (Some(_), 1) => Grade::CriticalFailure,
            (Some(criticals), _) if self.dc - total >= criticals.failure_margin.into() => Grade::CriticalFailure,
            _ if total < self.dc => Grade::Failure,
            (Some(criticals), _) if total >= criticals.success_total.into() => Grade::CriticalSuccess,
            _ => Grade::Success,
        };
        if self.is_assured { rolled.max(Grade::Success) } else { rolled }
    }

    /// The chance in 400ths of this grade or a better. A higher die never earns a worse one.
    fn odds_of_at_least(self, grade: Grade) -> u16 {
        const NATURALS: [u16; 20] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20];
        let too_low = NATURALS.partition_point(|natural| self.grade(*natural) < grade) as u16;
        match self.edge {
            Edge::Advantage => 400 - too_low * too_low,
            Edge::Disadvantage => (20 - too_low) * (20 - too_low),
            Edge::Normal => 20 * (20 - too_low),
        }
    }

    /// Each grade's chance in 400ths, worst first.
    pub fn odds(self) -> [u16; 4] {
        let [passes, critical, no_fumble] = self.rank();
        [400 - no_fumble, no_fumble - passes, passes - critical, critical]
    }

    pub fn chances(self) -> [f64; 4] {
        self.odds().map(|odds| f64::from(odds) / 400.0)
    }

    pub fn chance_to_pass(self) -> f64 {
        f64::from(self.odds_of_at_least(Grade::Success)) / 400.0
    }

    /// Whether these terms pass more often than `other`, or as often and with better criticals.
    #[inline]
    pub fn beats(self, other: Self) -> bool {
        if (self.dc, self.edge) == (other.dc, other.edge) {
            self.bonus > other.bonus
        } else {
            self.rank() > other.rank()
        }
    }

    fn rank(self) -> [u16; 3] {
        [Grade::Success, Grade::CriticalSuccess, Grade::Failure].map(|grade| self.odds_of_at_least(grade))
    }
}

/// The candidate whose terms are best. Of two that are as good, it is the first.
pub fn likeliest<T>(candidates: impl IntoIterator<Item = T>, terms: impl Fn(&T) -> Terms) -> Option<T> {
    let weighed = candidates.into_iter().map(|candidate| (terms(&candidate), candidate));
    weighed.reduce(|best, next| if next.0.beats(best.0) { next } else { best }).map(|(_, best)| best)
}
