//! What 5A declares about itself.

use super::checks::CRITICALS;
use super::wording::WORDING;
use crate::journey::profile::{Mechanic, Mount, Profile, Switch, TravellerField};
use crate::journey::{Feature, Kind, Pace, Size, Stat};
use crate::units::{MILE, Unit};
use crate::world::content::{Activity, TableId, Terrain};
use crate::world::{Skill, Weather};

pub static PROFILE: Profile = Profile {
    mechanics: {
        use Mechanic::*;
        &[
            AbilityScores,
            Activities,
            Chases,
            ForcedMarch,
            InclementWeather,
            LongPeriods,
            PaceOrders,
            RegionTypes,
            Roads,
            Seasons,
        ]
    },
    criticals: CRITICALS,
    activities: {
        use Activity::*;
        &[
            BefriendAnimal,
            Busk,
            Chronicle,
            Cook,
            CoverTracks,
            Entertain,
            GatherComponents,
            Gossip,
            Harvest,
            HuntAndGather,
            Pathfinding,
            Peddle,
            Pray,
            Rob,
            Scout,
            Sneak,
            Track,
            Trailblaze,
        ]
    },
    terrains: Terrain::NAMED_LANDS,
    activity_data: include_str!("data/activities.json"),
    region_type_data: include_str!("data/regions.json"),
    paces: &[Pace::Crawl, Pace::Slow, Pace::Normal, Pace::Fast, Pace::Gallop],
    usual_pace: Pace::Normal,
    usual_unit: Unit::Miles,
    // 5 km to 3 miles.
    mile: MILE,
    stores: &[Stat::Supply],
    prices: &[50],
    tracks: &[Stat::Fatigue, Stat::Strife],
    // The level that halves Speed.
    worn_out: (Stat::Fatigue, 3),
    other_stats: {
        use Stat::*;
        &[
            Wards,
            Morale,
            PursuerGap,
            QuarryGap,
            RaisedTier,
            RoughAhead,
            Coin,
            Components,
            SatchelUses,
            Potions,
            MagicItems,
            BoonsOwed,
            DaysAtAltitude,
            EntertainedUntil,
            NextPotionDay,
            Dead,
            Scouted,
            Revealed,
            Sighted,
            GoodMap,
            Rutter,
            RouteLost,
            Trail,
            AnimalBoonTaken,
            GiftTaken,
            PrizeTaken,
            Notes,
            Blessings,
            Reputation,
            AnimalFriend,
            BoldAnimal,
        ]
    },
    sizes: {
        use Size::*;
        &[Tiny, Small, Medium, Large, Huge, Gargantuan, Titanic]
    },
    skills: {
        use Skill::*;
        &[
            Acrobatics,
            AnimalHandling,
            Arcana,
            Athletics,
            Culture,
            Deception,
            Engineering,
            History,
            Insight,
            Intimidation,
            Investigation,
            Medicine,
            Nature,
            Perception,
            Performance,
            Persuasion,
            Religion,
            SleightOfHand,
            Stealth,
            Survival,
            ConstitutionSave,
            WisdomSave,
            AlchemistsSupplies,
            ArtisansTools,
            CartographersTools,
            CooksUtensils,
            GamingSet,
            HerbalismKit,
            MusicalInstrument,
            NavigatorsTools,
            PoisonersKit,
        ]
    },
    search_skills: &[Skill::Perception, Skill::Investigation],
    weathers: Weather::BY_REGION_TYPE,
    tables: {
        use TableId::*;
        &[ShortStress, LongStress, Subtext, Involvement, Boons, Complications, Terrain, Obstacles]
    },
    features,
    traveller_fields: {
        use TravellerField::*;
        &[Breed, Speed, SupplyCarried, Appetite, Level, Background]
    },
    switches: &[Switch::EncounterSource, Switch::Pathfinding, Switch::Weather, Switch::Expertise, Switch::Scout],
    keeps_watches: false,
    mounts: MOUNTS,
    wording: WORDING,
    sample: include_str!("data/sample.json"),
};

fn features(kind: Kind) -> &'static [Feature] {
    match kind {
        Kind::Character => &[Feature::ColdGear, Feature::Darkvision, Feature::Highlander],
        Kind::Animal => &[Feature::HotClimate, Feature::Highlander],
        Kind::Cart | Kind::Wagon => &[Feature::NeedsNoTeam],
        Kind::Rowboat | Kind::Canoe | Kind::Galley | Kind::Warship | Kind::SailingShip => &[Feature::Crewed],
    }
}

const MOUNTS: &[Mount] = &[
    Mount { name: "Riding horse", speed: 60, size: Size::Large, strength: 16, hot_climate: false },
    Mount { name: "Warhorse", speed: 50, size: Size::Large, strength: 18, hot_climate: false },
    Mount { name: "Camel", speed: 50, size: Size::Large, strength: 16, hot_climate: true },
    Mount { name: "Draft horse", speed: 40, size: Size::Large, strength: 18, hot_climate: false },
    Mount { name: "Mule", speed: 40, size: Size::Medium, strength: 14, hot_climate: false },
    Mount { name: "Pony", speed: 40, size: Size::Medium, strength: 15, hot_climate: false },
    Mount { name: "Elephant", speed: 40, size: Size::Huge, strength: 22, hot_climate: false },
];
