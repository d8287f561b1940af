//! What happened. A fact holds its own results, so applying one only assigns.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{
    Aim, Beat, Course, Draw, Encounter, GiftUse, Halt, Heading, Key, OnLegs, Pace, Position, Sighting, Stay, Tally,
    Total, TravellerId, Used,
};
use crate::check::{Check, Grade, Shift, Source};
use crate::dice::Dice;
use crate::fault::Result;
use crate::id::{ids, is_default};
use crate::units::{Distance, Seconds, Speed};
use crate::world::content::{ActivityId, Boon, EFFECTS_PER_GRADE, EffectKind, EncounterKind};
use crate::world::map::{Hex, PlaceId, PlaceKind};
use crate::world::{RegionId, Skill, Weather};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Fact {
    Rolled(Roll),
    Checked(Box<Outcome>),
    Changed(Change),
    /// The day's weather, and the region that it is for.
    Weather(Weather, RegionId),
    Travelled(Stretch),
    /// The GM moved the party.
    Moved(Position),
    Idle(TravellerId, ActivityId, Hindrance),
    Happened(Event, Option<TravellerId>),
    /// The GM's own words, in answer to a prompt. Empty if none were given.
    Told(Key, String),
    Encounter(Box<Encounter>),
    Beat(Beat),
    Used(Used),
    /// The time that outcomes have cost, or below 0 saved, and that no day has yet had room for.
    Owed(Seconds),
    /// The players were told of such a place in this hex, truly or not.
    Rumoured(Hex, PlaceKind),
    /// The truth of a rumour, for the GM.
    BehindIt(String),
    /// What a scout learned of the encounter that was just foreseen.
    Foretold(String),
    /// A scout learned that an encounter of this kind lies ahead.
    Foreseen(EncounterKind),
    /// A scout learned that this row of one of the GM's tables lies ahead.
    ForeseenRow(String),
    /// A roll on one of the GM's tables that is no encounter: it was made by hand, or its row says that nothing comes.
    Drawn(Box<Draw>),
    Boon(TravellerId, Boon),
    Began(Lasting),
    Ended(Lasting),
    /// The GM took it away.
    Removed(Lasting),
    Period(Option<Period>),
    /// An effect of somebody's activity that will show only later in the day.
    InStore(TravellerId, EffectKind),
    Knack(TravellerId, Knack),
    /// A gift did its work, and these are the creatures that it fed or watered.
    Gifted(GiftUse, Vec<TravellerId>),
    /// Its position changed, and it did not travel: it crossed an edge, found the way, or was put on the map.
    Placed(Position),
    /// The typed legs changed, and this is where the party is on the new ones.
    Relaid {
        position: OnLegs,
        furthest: OnLegs,
    },
    /// It took another course, or gave its course up.
    Rerouted(Option<Arc<Course>>),
    Aimed(Aim),
    /// The party turned for home, or from it.
    Turned {
        homeward: bool,
    },
    /// The same, where it follows from a new course and is no event.
    Faced {
        homeward: bool,
    },
    Saw(Box<Sighting>),
    /// The party found the way, and with it where all that it saw while lost truly lies.
    ChartPutRight,
    /// The map was replaced, and all that the party had seen went with it.
    ChartCleared,
    Found(PlaceId),
    Concealed(PlaceId),
    Halted(Halt),
    /// Time passed with the party standing still.
    Paused(Pastime, Seconds),
    Visited(Visit),
    /// A search that took this long came to its end.
    Searched {
        hex: Hex,
        seconds: Seconds,
    },
    Stayed(Stay),
}

impl Fact {
    pub fn stretch(&self) -> Option<&Stretch> {
        if let Self::Travelled(stretch) = self { Some(stretch) } else { None }
    }

    /// How far it moves the day's clock.
    pub fn seconds(&self) -> Seconds {
        match *self {
            Self::Travelled(Stretch { seconds, .. }) | Self::Paused(_, seconds) => seconds,
            _ => 0,
        }
    }

    /// Whether it only keeps the state in step, and is nothing to tell.
    pub fn is_bookkeeping(&self) -> bool {
        use Fact::*;
        matches!(self, Placed(_) | Relaid { .. } | Rerouted(None) | Aimed(_) | Faced { .. } | Removed(_))
            || matches!(self, Saw(_) | ChartPutRight | ChartCleared | Concealed(_))
            || matches!(self, Used(_) | Owed(_) | Rumoured(..))
    }
}

ids! {
    /// What time goes on, when it does not go on travel.
    Pastime "pastime" { Searching: "searching", Lost: "lost", Waiting: "in camp" }
}

ids! {
    /// How close the party came to a place, furthest first.
    Nearness "nearness" { Beside: "passed near", Entered: "came to", Arrived: "arrived at" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Visit {
    pub place: PlaceId,
    pub nearness: Nearness,
    /// How far into the day's travel.
    pub after: Seconds,
    /// The players knew of the place.
    #[serde(default, skip_serializing_if = "is_default")]
    pub known: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Roll {
    pub key: Key,
    pub dice: Dice,
    /// The kept die, or the sum.
    pub shown: u16,
    /// Each face, where the app rolled several dice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub faces: Vec<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub typed: bool,
    /// The total that the player gave. With one, `shown` only [stands in](Total::face) for the dice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub called: Option<Total>,
}

impl Roll {
    /// One that the app rolled.
    pub fn new(key: Key, dice: Dice, shown: u16) -> Self {
        Self { key, dice, shown, faces: Vec::new(), typed: false, called: None }
    }
}

/// A check that somebody is to make.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub key: Key,
    #[serde(default, skip_serializing_if = "is_default")]
    pub activity: Option<ActivityId>,
    pub skill: Skill,
    pub check: Check,
    /// The gifts behind those of its modifiers that come from one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gifts: Vec<GiftUse>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    pub attempt: Attempt,
    pub total: i32,
    pub dc: i32,
    pub grade: Grade,
    /// The GM set the grade.
    #[serde(default, skip_serializing_if = "is_default")]
    pub overruled: bool,
}

ids! {
    /// Why a number changed.
    Cause "cause" {
        Activity: "activity", Gm: "GM", Purchase: "purchase", Boon: "boon", Meal: "the meal", Hunger: "hunger",
        Cooking: "the cooking", Rest: "rest", ForcedMarch: "forced march", Heat: "heat", Cold: "cold",
        NightTerrors: "night terrors", BrokenPromise: "a broken promise", Lodging: "lodging", Spent: "used",
        Travel: "travel", Encounter: "encounter", Exhaustion: "exhaustion", Foraging: "foraging",
        NoSleep: "no sleep", Navigation: "navigation",
        Thirst: "thirst", HungerAndThirst: "hunger and thirst", Correction: "correction",
        Board: "bed and board",
    }
}

impl Cause {
    /// The GM changed the number by hand, and no rule did.
    pub fn is_the_gms(self) -> bool {
        matches!(self, Self::Gm | Self::Correction)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Change {
    pub tally: Tally,
    pub by: i64,
    pub to: i64,
    pub why: Cause,
    /// Whose doing it was.
    #[serde(default, skip_serializing_if = "is_default")]
    pub credit: Option<Credit>,
}

/// Who brought a change about, and by which activity if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Credit {
    pub who: TravellerId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub activity: Option<ActivityId>,
}

impl From<TravellerId> for Credit {
    fn from(who: TravellerId) -> Self {
        Self { who, activity: None }
    }
}

/// What a forager adds to the dice for a find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Knack {
    /// None where it is in the total that they gave.
    pub wisdom: Option<i16>,
    /// Their background doubles the find.
    #[serde(default, skip_serializing_if = "is_default")]
    pub doubled: bool,
}

/// Travel at one speed over one kind of ground.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stretch {
    pub region: RegionId,
    /// None aboard a vessel, which has its own speed.
    pub pace: Option<Pace>,
    /// Per hour, before the multipliers.
    pub speed: Speed,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fast_travel: bool,
    /// Multipliers, in quarters.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slowed: SmallVec<[(Source, u8); 3]>,
    /// The name of the gift that kept difficult ground from slowing it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sure_footed: Option<Box<str>>,
    pub seconds: Seconds,
    pub distance: Distance,
    /// The true heading of a party that is lost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lost: Option<Heading>,
    pub to: Position,
}

ids! {
    /// Why somebody cannot do their activity today.
    Hindrance "hindrance" {
        Region: "impossible in this region", FewPassengers: "fewer than 12 passengers aboard",
        OnRoad: "not needed on a road or marked route", EasyGround: "not needed: the ground is not difficult",
        Tracking: "not needed while following a trail", NotTravelling: "the party is not travelling today",
        NoPursuer: "nobody is pursuing the party", NoQuarry: "there is no quarry to follow",
        AlreadyScouted: "this region has been scouted (once per region)",
        AlreadyEntertained: "everyone has been entertained this week (once a week)",
        TooFast: "too fast a pace for stealth", NoSupply: "it costs 1 Supply, and there is none",
        NoTool: "needs a tool that they lack", Taken: "somebody better placed is doing it",
        Retired: "no longer in the house rules",
        KnownWay: "not needed until the party leaves the road or known route",
        OtherRules: "not a job under these rules",
        Gift: "not needed here, thanks to a gift",
    }
}

ids! {
    /// Something worth a line in the journal. The name follows the traveller's, where there is one.
    Event "event" {
        Arrived: "The party arrived", CrossedBorder: "The party crossed a border", Rested: "A day of rest",
        Camped: "The party camped", Haven: "The party slept in a haven", WentHungry: "went hungry",
        ThriftyMeal: "The cook stretched the rations", DoubleRations: "This region takes double Supply",
        WentThirsty: "went thirsty", WentWithout: "went hungry and thirsty",
        Doomed: "is doomed", Died: "died", Warded: "was spared a strife by the ward",
        Caught: "The pursuer caught up", CaughtUp: "The party caught up with its quarry",
        Escaped: "The party lost its pursuer", TrailLost: "The party lost its quarry",
        NoPathfinder: "Nobody was pathfinding: it counts as a failure",
        NoTracker: "Nobody was tracking: it counts as a failure",
        Becalmed: "The ship lay becalmed", ThinAir: "Thin air ended the day early",
        Sneaking: "moves stealthily, in case of an encounter", Hidden: "The party starts hidden",
        Seen: "The party is seen", AnimalFled: "sees their animal friend bolt: danger is near",
        OnGuard: "is on guard: advantage on Perception against ambush",
        NothingAhead: "The scout saw no encounter ahead", LimitReached: "That reward has already been had",
        Rockfall: "Rockfall: 20 feet of one passage is blocked", CaveHolds: "The cave holds",
        PeriodCutShort: "The long period ended early", SkippedNight: "The party travelled through the night",
        GotLost: "The party is lost", FoundTheWay: "The party found the way again",
        Overloaded: "is overloaded, and goes no faster than a walk",
        ArrivedFirst: "The party arrived before the complication's hour",
        FoundShelter: "The party found a haven for tonight",
        StoppedAtShore: "The party stopped at the shore, for want of a vessel",
        WayBarred: "The way was barred", FoundNothing: "The search turned up nothing",
        AteHalf: "ate half a ration", DrankHalf: "drank half a ration", FreshWater: "There was fresh water to hand",
        KeepsWatch: "keeps watch on the road", AteScraps: "ate only scraps",
        Sheltered: "The day's encounter did not come, as the party was in a settlement",
        CutOff: "There is no way on from here to the party's next stop",
        CouldNotWalk: "could not walk, so the party went no further",
        WavedThrough: "The encounter was waved through",
    }
}

ids! {
    LastingKind "lasting effect" {
        ShortStress: "Short-term stress", LongStress: "Long-term stress",
        SpecialComponent: "Special component", Follower: "Follower",
    }
}

/// Something with a name that a traveller carries from day to day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lasting {
    pub who: TravellerId,
    pub kind: LastingKind,
    pub name: String,
    /// It is gone at that day's dawn.
    pub ends_on: Option<u32>,
}

/// Several days covered by one roll each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Period {
    #[serde(default, skip_serializing_if = "is_default")]
    pub first_day: Option<u32>,
    pub last_day: u32,
    /// The party rests for all of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub resting: bool,
    /// The time lost on its first day, which each of the others loses too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub time_lost: Seconds,
    /// Likewise the travel after which the party stops.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stop_after: Option<Seconds>,
    pub results: Vec<Standing>,
}

/// An activity's result, kept so that each further day of a period can pay it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Standing {
    pub who: TravellerId,
    pub activity: ActivityId,
    pub grade: Grade,
    pub total: i16,
    pub dc: i16,
    /// What each effect's dice showed, by its number. 0 where they have not been rolled.
    pub amounts: [u16; 2 * EFFECTS_PER_GRADE],
    /// How far a total that was given for a find lies beyond what its dice and the forager's Wisdom can come to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub surplus: i16,
}

impl Standing {
    pub fn credit(&self) -> Credit {
        Credit { who: self.who, activity: Some(self.activity) }
    }
}

impl Attempt {
    /// A check that is no activity's.
    pub fn new(key: Key, skill: Skill, check: Check) -> Self {
        Self { key, activity: None, skill, check, gifts: Vec::new() }
    }

    pub fn credit(&self) -> Option<Credit> {
        Some(Credit { who: self.key.who?, activity: self.activity })
    }

    /// Some checks have no DC: only their total matters.
    pub fn is_graded(&self) -> bool {
        self.check.modifiers.iter().any(|modifier| modifier.1 == Shift::Dc)
    }
}
