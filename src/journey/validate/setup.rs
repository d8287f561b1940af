//! What must hold of all that the GM sets up.

use super::{LONGEST_LEG, MINUTES_IN_A_DAY, MOST_LEGS, MOST_REGIONS, MOST_TRAVELLERS};
use crate::fault::{Result, at_most, each, in_range, require, valid_name, valid_text};
use crate::id::{Id, IdMap};
use crate::journey::{
    ChosenActivity, Conditions, Gift, GiftKind, Leg, MOST_GIFTS, Options, Pace, Rival, Route, Setup, Side, Traveller,
};
use crate::units::LARGEST_AMOUNT;
use crate::world::content::NO_ENCOUNTERS;
use crate::world::{Region, Weather};

impl Setup {
    pub fn validate(&self) -> Result {
        valid_name("name", &self.name)?;
        self.house_rules.validate().map_err(|fault| fault.within("house_rules"))?;
        self.valid_pace(self.pace)?;
        self.valid_conditions(&self.conditions)?;
        valid_options(&self.options).map_err(|fault| fault.within("options"))?;
        at_most("party", self.party.len(), MOST_TRAVELLERS)?;
        require(!self.party.is_empty(), "party", "it needs at least one traveller")?;
        each("party", &self.party, |traveller| self.valid_traveller(traveller))?;
        at_most("regions", self.regions.len(), MOST_REGIONS)?;
        each("regions", &self.regions, |region| self.valid_region(region))?;
        each("deleted_regions", &self.deleted_regions, |region| self.knows_region(*region))?;
        self.map.iter().try_for_each(|map| self.valid_map(map)).map_err(|fault| fault.within("map"))?;
        self.valid_route(&self.route)?;
        self.almanac.iter().try_for_each(|almanac| almanac.validate()).map_err(|fault| fault.within("almanac"))?;
        self.valid_tables().map_err(|fault| fault.within("tables"))?;
        self.valid_watch_order(&self.watch_order)?;
        Side::ALL.iter().try_for_each(|side| match self.rival(*side) {
            Some(rival) => self.valid_rival(rival).map_err(|fault| fault.within(side.id())),
            None => Ok(()),
        })
    }

    pub(super) fn valid_pace(&self, pace: Pace) -> Result {
        self.belongs("pace", pace, self.ruleset.profile().paces)
    }

    pub(super) fn valid_weather(&self, weather: Option<Weather>) -> Result {
        weather.map_or(Ok(()), |weather| self.belongs("weather", weather, self.ruleset.profile().weathers))
    }

    pub(super) fn valid_conditions(&self, conditions: &Conditions) -> Result {
        self.valid_weather(conditions.weather)?;
        in_range("special_speed", conditions.means.special_speed.unwrap_or(5), 5..=1_000)?;
        in_range("passengers", conditions.passengers, 0..=LARGEST_AMOUNT)
    }

    pub(super) fn valid_traveller(&self, traveller: &Traveller) -> Result {
        valid_name("name", &traveller.name)?;
        valid_text("background", &traveller.background)?;
        self.belongs("size", traveller.size, self.ruleset.profile().sizes)?;
        traveller.valid_numbers()?;
        if let Some(ride) = traveller.rides {
            self.knows(ride)?;
            let carrier = self.traveller(ride);
            require(!carrier.is_character(), "rides", "only an animal or a vehicle can be ridden")?;
            // Each step of a chain goes to a sturdier kind, so nothing can end up carrying itself.
            require(carrier.kind > traveller.kind, "rides", "an animal can ride only in a vehicle")?;
        }
        at_most("gifts", traveller.gifts.len(), MOST_GIFTS)?;
        each("gifts", &traveller.gifts, |gift| self.valid_gift(gift))?;
        self.valid_activities(&traveller.activities)
    }

    fn valid_gift(&self, gift: &Gift) -> Result {
        valid_name("name", gift.title())?;
        in_range("creatures", gift.creatures(), 1..=1_000)?;
        let is_whole = gift.kind != GiftKind::Advantage || gift.activity.is_some();
        require(is_whole, "activity", "a gift of advantage needs the activity that it helps")?;
        gift.activity.iter().try_for_each(|activity| self.knows_activity(*activity))?;
        at_most("in", gift.lands.len(), 250)?;
        each("in", &gift.lands, |land| {
            require(self.house_rules.knows_region_type(*land), "", format_args!("the house rules have no {land}"))
        })
    }

    pub(super) fn valid_activities(&self, activities: &[ChosenActivity]) -> Result {
        at_most("tasks", activities.len(), 2)?;
        let repeated = matches!(activities, [first, second] if first.activity == second.activity);
        require(!repeated, "tasks", "a second activity must differ from the first")?;
        activities.iter().try_for_each(|chosen| self.knows_activity(chosen.activity))
    }

    pub(super) fn valid_region(&self, region: &Region) -> Result {
        valid_name("name", &region.name)?;
        valid_text("read_aloud", &region.read_aloud)?;
        in_range("tier", region.tier, 0..=4)?;
        in_range("search_dc", region.search_dc.unwrap_or(0), 0..=100)?;
        in_range("encounter_from", region.encounter_from.unwrap_or(1), 1..=NO_ENCOUNTERS.into())?;
        in_range("night_encounter_from", region.night_encounter_from.unwrap_or(1), 1..=NO_ENCOUNTERS.into())?;
        let known = self.house_rules.knows_region_type(region.kind);
        require(known, "type", format_args!("the house rules have no {}", region.kind))?;
        require(!region.banned_weather.has(Weather::Clear), "banned_weather", "Clear cannot be banned")?;
        let weathers = self.ruleset.profile().weathers;
        region.banned_weather.iter().try_for_each(|weather| self.belongs("banned_weather", weather, weathers))
    }

    pub(super) fn valid_route(&self, route: &Route) -> Result {
        require(!route.legs.is_empty(), "route", "it needs at least one leg")?;
        at_most("route", route.legs.len(), MOST_LEGS)?;
        if !route.destination.is_empty() {
            valid_name("destination", &route.destination)?;
        }
        each("route", &route.legs, |leg| self.valid_leg(leg))
    }

    pub(super) fn valid_leg(&self, leg: &Leg) -> Result {
        self.knows_region(leg.region)?;
        require((1..=LONGEST_LEG).contains(&leg.length), "length", "it must be above 0 and at most 100,000")
    }

    pub(super) fn valid_rival(&self, rival: &Rival) -> Result {
        valid_name("name", &rival.name)?;
        self.valid_pace(rival.pace)?;
        in_range("survival", rival.survival.unwrap_or(0), -20..=60)
    }
}

impl Traveller {
    /// The limits that hold in any journey.
    pub fn valid_numbers(&self) -> Result {
        in_range("level", self.level, 1..=30)?;
        in_range("speed", self.speed, 0..=1_000)?;
        in_range("health", self.health, 1..=LARGEST_AMOUNT)?;
        in_range("map_bonus", self.map_bonus, -20..=50)?;
        in_range("holds", self.holds.unwrap_or(0), 0..=LARGEST_AMOUNT)?;
        in_range("appetite", self.appetite.unwrap_or(0), 0..=1_000)?;
        in_range("cruising_speed", self.cruising_speed.unwrap_or(1), 1..=10_000)?;
        in_range("vessel_speed", self.vessel_speed.unwrap_or(1), 1..=1_000)?;
        all_in_range("abilities", &self.abilities, 1, 30)?;
        all_in_range("bonuses", &self.bonuses, -20, 50)?;
        all_in_range("expertise", &self.expertise, 0, 10)
    }
}

fn all_in_range<K: Id>(place: &str, values: &IdMap<K, i16>, low: i64, high: i64) -> Result {
    values
        .iter()
        .try_for_each(|(key, value)| in_range(key.id(), *value, low..=high))
        .map_err(|fault| fault.within(place))
}

pub(super) fn valid_options(options: &Options) -> Result {
    in_range("search_minutes", options.search_minutes.unwrap_or(0), 0..=MINUTES_IN_A_DAY)
}
