//! What the GM enters during a day. Entries are intent: a replay can carry them out again.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    CalendarEdit, Choice, ChosenActivity, Conditions, Halt, Handling, Intent, Key, Lasting, LegEdit, MapEdit, Moment,
    OnLegs, Options, Pace, Rival, Route, Side, Stat, Stay, TableEdit, Tally, Total, Traveller, TravellerId, WatchOrder,
    Whereabouts,
};
use crate::check::{Edge, Grade};
use crate::dice::Dice;
use crate::fault::Result;
use crate::id::{ids, is_default};
use crate::units::{Distance, Seconds, Unit};
use crate::world::content::{ActivityId, Boon, Complication, HouseRules};
use crate::world::gm_tables::GmTableId;
use crate::world::map::{Map, PlaceId};
use crate::world::{Region, RegionId, Skill, Weather};

/// All that one tap entered. Undo takes back a tap at a time.
pub type Tap = Vec<Entry>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Entry {
    Edit(Edit),
    Order(Order),
    Act(Act),
    Intend(Intent),
    /// Rolls on one of the GM's tables, for the journal.
    RollTable(GmTableId),
    /// When the rest of its tap takes effect. Without one, that is this morning.
    At(Moment),
    GoOn(Halt),
    Answer(Key, Answer),
    /// Has the app roll these dice.
    Roll(Vec<Key>),
    /// The public or the secret note on the journal's page for `day`. It replaces the one before; empty, it erases it.
    Note {
        day: u32,
        text: String,
        secret: bool,
    },
    /// Marks that the GM corrected `day`. If it was `replayed`, undo brings back the days that it replaced.
    Corrected {
        day: u32,
        summary: String,
        replayed: bool,
    },
    /// Begins a tap that the app entered while it played on from an earlier day.
    PlayedOn,
    /// Somebody's activities changed after some of their questions were answered. Each answer stays with its activity.
    Reassigned {
        who: TravellerId,
        was: Vec<ActivityId>,
        now: Vec<ActivityId>,
    },
    /// What a correction changed, so that a later one can start from it. It does nothing by itself.
    Amended(Box<Amendment>),
    /// Asks for other words to read aloud today.
    OtherWords(Occasion),
    /// The table stopped playing here. A recap runs from one of these to the next.
    GameNightEnded,
    /// How many of the day's facts had been told by then. Without one in its tap, the night ended at dawn.
    ToldBy(u32),
}

ids! {
    /// When there are words to read aloud.
    Occasion "occasion" { Dawn: "Dawn", Crossing: "Border", Camp: "Camp" }
}

/// It shares a tap with the corrected entry if its day was replayed, or with the [`Act::Amend`]s of a kept story.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Amendment {
    pub day: u32,
    pub entry: Entry,
    /// The dice that it newly needed, each with its day.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dice: Vec<(u32, Entry)>,
}

/// A change to the [`Setup`], which only assigns. What it means for the party is a fact, once the rules take it up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Edit {
    Name(String),
    Pace(Pace),
    Conditions(Conditions),
    Options(Options),
    /// Replaces a traveller, or adds one at the next free id.
    Traveller(TravellerId, Box<Traveller>),
    #[serde(rename = "tasks")]
    Activities(TravellerId, Vec<ChosenActivity>),
    /// Replaces a region, or adds one at the next free id.
    Region(RegionId, Region),
    /// Deletes a region, or brings it back. It keeps its id, so history can still name it.
    RegionDeleted(RegionId, bool),
    /// Replaces the typed legs. With a position the party is put on them, and otherwise it stays where it is.
    Route(Route, Option<OnLegs>),
    Leg(u16, LegEdit),
    Unit(Unit),
    /// Puts the party where a correction has found that it should be.
    Whereabouts(Box<Whereabouts>),
    Rival(Side, Rival),
    HouseRules(Arc<HouseRules>),
    /// Replaces the map, or removes it. A party that was on it is back at the start of its typed legs.
    Map(Option<Arc<Map>>),
    OnMap(MapEdit),
    Calendar(CalendarEdit),
    Tables(TableEdit),
    WatchOrder(WatchOrder),
    /// Takes away a stress effect, a component or a follower.
    Remove(Lasting),
}

ids! {
    /// Time that an Adventuring party can spend on the road instead.
    Pause "pause" { Breaks: "Breaks", Camp: "Making camp", Night: "The night's rest" }
}

/// An instruction for today alone. A later one of the same kind replaces it; lost time adds up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Order {
    Rest(bool),
    Weather(Option<Weather>),
    LoseTime {
        minutes: u16,
        note: String,
    },
    /// Replaces all the time lost so far today with this many minutes.
    TimeLost(u16),
    /// Asks who eats tonight, though there may be enough for all.
    Ration(bool),
    /// Minutes of travel after which to stop.
    StopAfter(Option<u16>),
    /// Minutes of forced march.
    PressOn(u16),
    Skip(Pause, bool),
    /// One roll each for this many days. 1 ends a period.
    Period(u16),
    /// Lets a traveller try what the rules would not.
    Allow(TravellerId, bool),
    /// Holds the chosen pace whatever limits it.
    HoldPace(bool),
    Stay(Option<Stay>),
    /// The party goes no further today.
    Stop(bool),
    /// Halts the day so many seconds in. These add up.
    HaltAt(Seconds),
    /// Switches off a traveller's gifts of this name, or switches them on again.
    GiftOff(TravellerId, String, bool),
}

ids! {
    /// Something a player does that sets off a region's trait.
    Trigger "trigger" {
        BrokenPromise: "Breaks a promise", Disturbance: "Disturbs the cave", Breakage: "Fumbles and breaks something",
    }
}

/// Something that the GM makes happen. The rules work out what follows from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Act {
    Adjust {
        tally: Tally,
        by: i64,
        note: String,
    },
    Set {
        tally: Tally,
        to: i64,
        #[serde(default, skip_serializing_if = "is_default")]
        note: String,
    },
    /// Makes up a difference that a correction has found. No ward stops it.
    Amend {
        tally: Tally,
        by: i64,
    },
    /// Moves the party towards its destination, or away from it.
    Move(Distance),
    /// Buys for any of the party's stores.
    Buy {
        who: TravellerId,
        store: Stat,
        amount: u32,
        copper: u32,
    },
    /// Tells the players of a place.
    Reveal(PlaceId),
    /// Without a kind, the boon is rolled.
    GrantBoon(TravellerId, Option<Boon>),
    Trigger(TravellerId, Trigger),
    CallCheck {
        who: TravellerId,
        skill: Skill,
        dc: i16,
    },
    /// One more encounter or complication. Without a kind, it is rolled.
    Complicate(Option<Complication>),
}

impl Act {
    /// Sets a number, with no reason given.
    pub fn set(tally: Tally, to: i64) -> Self {
        Self::Set { tally, to, note: String::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Answer {
    /// A physical roll: the kept die, or the sum. It holds for any dice with the same range.
    Typed(Dice, u16),
    /// The same, as the player's total.
    Total(Total),
    /// Has the app roll again, for the nth time.
    Reroll(u16),
    Overrule(Overrule),
    Choice(Choice),
    Number(i32),
    /// A chase's gap, in 14,400ths of a day.
    Gap(i32),
    Text(String),
    Handling(Box<Handling>),
}

impl Answer {
    pub fn is_a_physical_roll(&self) -> bool {
        matches!(self, Self::Typed(..) | Self::Total(_))
    }
}

/// The GM's last word on one check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Overrule {
    #[serde(skip_serializing_if = "is_default")]
    pub grade: Option<Grade>,
    #[serde(skip_serializing_if = "is_default")]
    pub edge: Option<Edge>,
    #[serde(skip_serializing_if = "is_default")]
    pub bonus: i8,
    #[serde(skip_serializing_if = "is_default")]
    pub dc: i8,
    /// Applies inclement weather to a check that would not have it.
    #[serde(skip_serializing_if = "is_default")]
    pub inclement: bool,
}

impl From<Edit> for Entry {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl From<Order> for Entry {
    fn from(order: Order) -> Self {
        Self::Order(order)
    }
}

impl From<Act> for Entry {
    fn from(act: Act) -> Self {
        Self::Act(act)
    }
}

impl From<Intent> for Entry {
    fn from(intent: Intent) -> Self {
        Self::Intend(intent)
    }
}

impl Entry {
    /// Whether it takes effect at a moment. The rest are answers, notes and changes of job, which correct the whole day.
    pub fn is_timed(&self) -> bool {
        match self {
            Self::Edit(Edit::Activities(..) | Edit::Name(_)) => false,
            Self::Order(Order::Allow(..) | Order::Weather(_) | Order::Period(_) | Order::HaltAt(_)) => false,
            Self::Edit(_) | Self::Order(_) | Self::Act(_) | Self::Intend(_) | Self::RollTable(_) => true,
            _ => false,
        }
    }

    /// Whether it bears on the march, and so opens again one that has ended.
    pub fn is_for_the_road(&self) -> bool {
        use Order::*;
        matches!(
            self,
            Self::Intend(_)
                | Self::Act(Act::Complicate(_))
                | Self::Order(LoseTime { .. } | TimeLost(_) | StopAfter(_) | PressOn(_) | Skip(..) | Stop(_))
        )
    }
}

/// The moment at which a tap takes effect.
pub fn moment_of(tap: &[Entry]) -> Moment {
    tap.iter().find_map(|entry| if let Entry::At(moment) = entry { Some(*moment) } else { None }).unwrap_or_default()
}
