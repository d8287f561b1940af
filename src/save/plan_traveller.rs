//! A traveller in a plan.

use serde::{Deserialize, Serialize};

use super::plan::{find_name, measure};
use crate::fault::{Fault, Result};
use crate::id::{IdMap, IdSet, essence, is_default};
use crate::journey::{ChosenActivity, Feature, Gift, Kind, Size, Traveller, TravellerId};
use crate::world::{Ability, Skill};

/// One traveller. A key of another rule set is kept, so a party can move between them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlanTraveller {
    pub name: String,
    pub kind: Option<Kind>,
    pub size: Option<Size>,
    pub level: Option<u8>,
    pub abilities: Option<IdMap<Ability, i16>>,
    pub proficient: Option<IdSet<Skill>>,
    pub bonuses: Option<IdMap<Skill, i16>>,
    pub speed: Option<u16>,
    pub background: Option<String>,
    pub fatigue: Option<i64>,
    pub strife: Option<i64>,
    pub cold_gear: Option<bool>,
    /// An activity, or "none".
    pub activity: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub expertise: Option<IdMap<Skill, i16>>,
    #[serde(skip_serializing_if = "is_default")]
    pub features: Option<IdSet<Feature>>,
    #[serde(skip_serializing_if = "is_default")]
    pub gifts: Option<Vec<Gift>>,
    #[serde(skip_serializing_if = "is_default")]
    pub rides: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub appetite: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    pub holds: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub health: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub navigator: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub compass: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub map_bonus: Option<i16>,
    #[serde(skip_serializing_if = "is_default")]
    pub forage: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub km_per_hour: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub capacity_lb: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub load_lb: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub exhaustion: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    pub miles_per_hour: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub weight_lb: Option<u32>,
}

impl PlanTraveller {
    pub fn to_traveller(&self, party: &[Self]) -> Result<Traveller> {
        let usual = Traveller::new(&self.name, self.kind.unwrap_or_default());
        let activity =
            self.activity.as_ref().filter(|activity| essence(activity) != "none").map(|activity| activity.parse());
        let activity = activity.transpose().map_err(|cause: String| Fault::at("activity", cause))?;
        let names: Vec<_> = party.iter().map(|other| other.name.as_str()).collect();
        let rides = self.rides.as_ref().map(|name| find_name("rides", "mount or vehicle", name, &names)).transpose()?;
        let mut features = self.features.unwrap_or(usual.features);
        let flags = [
            (Feature::ColdGear, self.cold_gear),
            (Feature::Navigator, self.navigator),
            (Feature::Compass, self.compass),
            (Feature::NeverForages, self.forage.map(|forages| !forages)),
        ];
        flags
            .into_iter()
            .filter_map(|(feature, given)| Some((feature, given?)))
            .for_each(|(feature, has)| features.set(feature, has));
        let tenths = self.km_per_hour.map(|speed| measure("km_per_hour", speed, 10)).transpose()?;
        let afloat = self.miles_per_hour.map(|speed| measure("miles_per_hour", speed, 10)).transpose()?;
        Ok(Traveller {
            size: self.size.unwrap_or(usual.size),
            level: self.level.unwrap_or(usual.level),
            speed: self.speed.unwrap_or(usual.speed),
            health: self.health.unwrap_or(usual.health),
            abilities: self.abilities.clone().unwrap_or_default(),
            proficient: self.proficient.unwrap_or_default(),
            bonuses: self.bonuses.clone().unwrap_or_default(),
            expertise: self.expertise.clone().unwrap_or_default(),
            background: self.background.clone().unwrap_or_default(),
            features,
            gifts: self.gifts.clone().unwrap_or_default(),
            activities: activity.map(|activity| ChosenActivity { activity, skill: None }).into_iter().collect(),
            rides: rides.map(|index| TravellerId(index as u8)),
            appetite: self.appetite,
            holds: self.holds,
            map_bonus: self.map_bonus.unwrap_or(0),
            cruising_speed: tenths.map(|tenths| tenths.try_into().unwrap_or(u16::MAX)),
            vessel_speed: afloat.map(|tenths| tenths.try_into().unwrap_or(u16::MAX)),
            own_weight: self.weight_lb,
            capacity: self.capacity_lb,
            load: self.load_lb.unwrap_or(0),
            ..usual
        })
    }
}
