//! A plan: a journey not yet begun, short enough to type.

use std::sync::Arc;

use serde::Deserialize;

use super::plan_calendar::PlanCalendar;
use super::plan_tables::{self, PlanTable};
use super::plan_traveller::PlanTraveller;
use crate::fault::{Fault, Result, at_most, in_range, require};
use crate::id::{Id, IdSet, essence, unknown};
use crate::journey::profile::Mechanic;
use crate::journey::{
    Aim, Conditions, Course, Heading, Kind, Leg, MOST_LEGS, MOST_REGIONS, MOST_TRAVELLERS, Means, Options, Orders,
    Pace, Progress, Reminder, Rival, Route, Ruleset, Season, Setup, Side, Stat, State, Stats, Temperature, TravellerId,
};
use crate::play::consult;
use crate::rules;
use crate::rules::{FiveAStat, FiveEStat};
use crate::units::{GAP_DAY, LARGEST_AMOUNT, QUARTERS, Unit};
use crate::world::calendar::Date;
use crate::world::content::{HouseRules, RegionTypeId, Terrain};
use crate::world::map::{Hex, HexPoint, Map};
use crate::world::{Altitude, Region, RegionId, Weather};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub name: Option<String>,
    pub ruleset: Ruleset,
    pub pace: Option<Pace>,
    /// A kind of weather, or "rolled".
    pub weather: Option<String>,
    pub options: Option<Options>,
    pub season: Option<Season>,
    pub supply: Option<i64>,
    pub passengers: Option<u32>,
    pub pursuer: Option<PlanRival>,
    pub quarry: Option<PlanRival>,
    pub food_lb: Option<f64>,
    pub water_gal: Option<f64>,
    pub night_travel: Option<bool>,
    pub light_packs: Option<bool>,
    pub passage: Option<bool>,
    pub temperature: Option<Temperature>,
    pub means: Option<Means>,
    pub party: Vec<PlanTraveller>,
    pub regions: Vec<PlanRegion>,
    /// A plan has legs, a course over its map, or only a hex to start in.
    #[serde(default)]
    pub route: Vec<PlanLeg>,
    /// The name of where the legs lead.
    pub destination: Option<String>,
    pub map: Option<Arc<Map>>,
    pub course: Option<Vec<Hex>>,
    /// The hexes of the course that a party which has strayed must not skip.
    pub waypoints: Option<Vec<Hex>>,
    /// Where a party with no destination stands.
    pub start: Option<Hex>,
    pub house_rules: Option<Arc<HouseRules>>,
    pub calendar: Option<PlanCalendar>,
    /// The date of day 1.
    pub date: Option<Date>,
    pub reminders: Option<Vec<Reminder>>,
    pub tables: Option<Vec<PlanTable>>,
    /// The names of those who keep each watch. Giving it switches the watches on.
    pub watch_order: Option<Vec<Vec<String>>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlanRival {
    name: String,
    days: f64,
    pace: Option<Pace>,
    passive_survival: Option<i16>,
    /// The Survival bonus of a quarry that hides its trail.
    survival: Option<i16>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlanRegion {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: Option<RegionTypeId>,
    pub tier: Option<u8>,
    pub hostile: Option<bool>,
    pub warm: Option<bool>,
    pub local_religion: Option<bool>,
    pub altitude: Option<Altitude>,
    pub banned_weather: Option<IdSet<Weather>>,
    pub unmapped: Option<bool>,
    pub search_dc: Option<u8>,
    pub encounter_from: Option<u8>,
    pub night_encounter_from: Option<u8>,
    pub read_aloud: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlanLeg {
    pub region: String,
    pub miles: Option<f64>,
    pub km: Option<f64>,
    pub road: Option<bool>,
    pub difficult: Option<bool>,
    pub known: Option<bool>,
    pub heading: Option<Heading>,
}

impl Plan {
    /// A plan with nobody in it and nowhere to go.
    pub fn new(ruleset: Ruleset) -> Self {
        Self { ruleset, ..Self::default() }
    }

    /// Gives the party this much of each store that its rule set has.
    pub fn stock(&mut self, amount: u32) {
        let of = |store| self.ruleset.profile().keeps(store).then_some(amount);
        (self.supply, self.food_lb, self.water_gal) =
            (of(Stat::Supply).map(Into::into), of(Stat::Food).map(Into::into), of(Stat::Water).map(Into::into));
    }

    pub fn into_state(self) -> Result<State> {
        self.into_state_with(&mut |_| Ok(()))
    }

    /// `amend` adds to the setup before it is checked.
    pub fn into_state_with(mut self, amend: &mut dyn FnMut(&mut Setup) -> Result) -> Result<State> {
        self.turn_its_map();
        self.refuse_other_rule_sets_keys()?;
        at_most("party", self.party.len(), MOST_TRAVELLERS)?;
        at_most("regions", self.regions.len(), MOST_REGIONS)?;
        at_most("route", self.route.len(), MOST_LEGS)?;
        let regions = convert("regions", &self.regions, |region| self.region(region))?;
        let names: Vec<_> = regions.iter().map(|region| region.name.as_str()).collect();
        let mut legs = convert("route", &self.route, |leg| self.leg(leg, &regions, &names))?;
        let mut unit = if self.route.first().is_some_and(|leg| leg.km.is_some()) { Unit::Km } else { Unit::Miles };
        require(
            self.start.is_none() || (self.course.is_none() && legs.is_empty()),
            "start",
            "give it in place of a \"route\" or a \"course\"",
        )?;
        if self.course.is_some() || self.start.is_some() {
            require(legs.is_empty(), "course", "give a \"route\" or a \"course\", not both")?;
            // A stand-in, until the course replaces it.
            (legs, unit) = (vec![Leg { length: 1, ..Leg::default() }], self.ruleset.profile().usual_unit);
        }
        let weather = self.weather.as_ref().filter(|weather| essence(weather) != "rolled");
        let mut setup = Setup {
            name: self.name.clone().unwrap_or_else(|| "A journey".into()),
            ruleset: self.ruleset,
            pace: self.pace.unwrap_or(self.ruleset.profile().usual_pace),
            conditions: Conditions {
                season: self.season.unwrap_or_default(),
                weather: weather
                    .map(|name| name.parse())
                    .transpose()
                    .map_err(|cause: String| Fault::at("weather", cause))?,
                passengers: self.passengers.unwrap_or(0),
                night_travel: self.night_travel.unwrap_or(false),
                light_packs: self.light_packs.unwrap_or(false),
                passage: self.passage.unwrap_or(false),
                temperature: self.temperature.unwrap_or_default(),
                means: self.means.unwrap_or_default(),
            },
            options: self.options.unwrap_or_default(),
            party: convert("party", &self.party, |traveller| traveller.to_traveller(&self.party))?.into(),
            regions: regions.into(),
            deleted_regions: Vec::new(),
            route: Route { destination: self.destination.clone().unwrap_or_default(), ..Route::of_legs(unit, legs) },
            pursuer: None,
            quarry: None,
            house_rules: self.house_rules.clone().unwrap_or_default(),
            map: self.map.clone(),
            almanac: self.almanac()?,
            tables: Arc::default(),
            watch_order: convert("watch_order", self.watch_order.as_deref().unwrap_or_default(), |names| {
                self.watch(names)
            })?,
        };
        setup.options.watches = setup.options.watches.or(self.watch_order.as_ref().map(|_| true));
        setup.tables = Arc::new(plan_tables::tables(self.tables.as_deref().unwrap_or_default(), &setup)?);
        amend(&mut setup)?;
        setup.validate()?;

        let mut state = State { setup, progress: Progress { day: 1, stats: self.stats()?, ..Progress::default() } };
        self.put_on_the_map(&mut state)?;
        let State { mut setup, mut progress } = state;
        let own_pace = consult(&setup, &progress, &Orders::default(), rules::held_pace);
        let mut rival = |side: Side, plan: &Option<PlanRival>| {
            plan.as_ref()
                .map(|plan| plan.to_rival(side, own_pace, &mut progress.stats).map_err(|fault| fault.within(side.id())))
                .transpose()
        };
        (setup.pursuer, setup.quarry) = (rival(Side::Pursuer, &self.pursuer)?, rival(Side::Quarry, &self.quarry)?);
        setup.validate()?;
        Ok(State { setup, progress })
    }

    /// A plan gives its map and its hexes as they are seen.
    fn turn_its_map(&mut self) {
        let Some(map) = self.map.take().map(Arc::unwrap_or_clone) else { return };
        let hexes = [&mut self.course, &mut self.waypoints].into_iter().flatten().flatten().chain(&mut self.start);
        hexes.for_each(|hex| *hex = map.orientation.turn_hex(*hex));
        self.map = Some(Arc::new(map.turned()));
    }

    fn put_on_the_map(&self, state: &mut State) -> Result {
        let State { setup, progress } = state;
        let marked = self.waypoints.as_deref().unwrap_or_default();
        let misplaced = || Fault::at("waypoints", "they must be hexes of the course, in its order");
        if let Some(hexes) = &self.course {
            let map = setup.map.as_ref().ok_or(Fault::at("course", "this journey has no map"))?;
            map.valid_course(&hexes.clone().into()).map_err(|fault| Fault::at("course", fault.cause))?;
            let mut later = hexes.iter().enumerate();
            let find = |hex: &Hex| later.find(|(_, other)| *other == hex).map(|(index, _)| index);
            let course = match marked.iter().map(find).collect::<Option<Vec<_>>>().ok_or_else(misplaced)? {
                waypoints if waypoints.is_empty() => Course::with_likely_stops(map, hexes.clone()),
                waypoints => Course { hexes: hexes.clone(), waypoints },
            };
            progress.position = HexPoint::from(hexes[0]).into();
            (progress.course, progress.aim) = (Some(course.into()), Aim::setting_out());
        } else if !marked.is_empty() {
            return Err(misplaced());
        }
        if let Some(start) = self.start {
            let map = setup.map.as_ref().ok_or(Fault::at("start", "it needs a \"map\""))?;
            map.holds(start).map_err(|fault| fault.within("start"))?;
            progress.position = HexPoint::from(start).into();
        }
        // The typed legs are idle on a map. One hex's ground stands in, should the map be taken away.
        if let Some((map, hex)) = setup.map.as_ref().zip(progress.hex()) {
            let leg = Leg { length: map.scale, ..map.ground(setup, &progress.chart, hex, hex) };
            setup.route.legs = vec![leg].into();
        }
        Ok(())
    }

    /// Stores and chases that the rule set would never look at must not vanish in silence.
    fn refuse_other_rule_sets_keys(&self) -> Result {
        let keys = [
            ("supply", Stat::Supply, self.supply.is_some()),
            ("pursuer", Stat::PursuerGap, self.pursuer.is_some()),
            ("quarry", Stat::QuarryGap, self.quarry.is_some()),
            ("food_lb", Stat::Food, self.food_lb.is_some()),
            ("water_gal", Stat::Water, self.water_gal.is_some()),
        ];
        keys.into_iter().filter(|(.., given)| *given).try_for_each(|(key, stat, _)| {
            let owners = Ruleset::ALL.iter().filter(|ruleset| ruleset.profile().keeps(stat));
            let owners = owners.map(|ruleset| ruleset.name()).collect::<Vec<_>>().join(" or ");
            require(self.ruleset.profile().keeps(stat), key, format_args!("this key is for {owners} plans only"))
        })
    }

    fn stats(&self) -> Result<Stats> {
        let mut stats = Stats::default();
        in_range("supply", self.supply.unwrap_or(0), 0..=LARGEST_AMOUNT)?;
        stats.set(Stat::Supply.into(), self.supply.unwrap_or(0));
        stats.set(Stat::Food.into(), measure("food_lb", self.food_lb.unwrap_or(0.0), QUARTERS)?);
        stats.set(Stat::Water.into(), measure("water_gal", self.water_gal.unwrap_or(0.0), QUARTERS)?);
        for (index, traveller) in self.party.iter().enumerate() {
            let levels = [traveller.fatigue, traveller.strife, traveller.exhaustion];
            for (track, level) in [FiveAStat::Fatigue, FiveAStat::Strife, FiveEStat::Exhaustion].into_iter().zip(levels)
            {
                in_range(track.id(), level.unwrap_or(0), track.range())
                    .map_err(|fault| fault.within_item("party", index))?;
                stats.set(track.of(TravellerId(index as u8)), level.unwrap_or(0));
            }
        }
        Ok(stats)
    }

    fn region(&self, plan: &PlanRegion) -> Result<Region> {
        let profile = self.ruleset.profile();
        let example = Terrain::TangledForest.nearest_in(profile.terrains);
        let namesakes = self.regions.iter().filter(|other| other.name == plan.name).count();
        require(namesakes == 1, "name", format_args!("two regions are called \"{}\"", plan.name))?;
        require(
            plan.kind.is_some() || !profile.has(Mechanic::RegionTypes),
            "type",
            format_args!("a {} region needs a type, such as \"{example}\"", self.ruleset.name()),
        )?;
        let usual = profile.new_region(String::new(), Region::default().kind);
        Ok(Region {
            name: plan.name.clone(),
            kind: plan.kind.map_or(usual.kind, |kind| profile.nearest_type(kind)),
            tier: plan.tier.unwrap_or(usual.tier),
            hostile: plan.hostile.unwrap_or(false),
            warm: plan.warm.unwrap_or(false),
            foreign_religion: plan.local_religion == Some(false),
            altitude: plan.altitude.unwrap_or(usual.altitude),
            banned_weather: plan.banned_weather.unwrap_or_default(),
            read_aloud: plan.read_aloud.clone().unwrap_or_default(),
            search_dc: plan.search_dc,
            encounter_from: plan.encounter_from,
            night_encounter_from: plan.night_encounter_from,
            unmapped: plan.unmapped.unwrap_or(false),
        })
    }

    fn watch(&self, keepers: &[String]) -> Result<Vec<TravellerId>> {
        let names: Vec<_> = self.party.iter().map(|traveller| traveller.name.as_str()).collect();
        let find = |name: &String| {
            let index = find_name("", "character", name, &names)?;
            let is_character = self.party[index].kind.unwrap_or_default() == Kind::Character;
            require(is_character, "", format_args!("only a character can keep a watch, and {name} is not one"))?;
            Ok(TravellerId(index as u8))
        };
        keepers.iter().map(find).collect()
    }

    fn leg(&self, plan: &PlanLeg, regions: &[Region], names: &[&str]) -> Result<Leg> {
        let region = find_name("region", "region", &plan.region, names)?;
        let (key, unit, amount) = match (plan.miles, plan.km) {
            (Some(miles), None) => ("miles", Unit::Miles, miles),
            (None, Some(km)) => ("km", Unit::Km, km),
            (Some(_), Some(_)) => return Err(Fault::new("give \"miles\" or \"km\", not both")),
            (None, None) => return Err(Fault::new("a leg needs a length in \"miles\" or \"km\"")),
        };
        let length = measure(key, amount, self.ruleset.profile().one(unit))?;
        require(length > 0, key, "a leg must be longer than 0")?;
        Ok(Leg {
            region: RegionId(region as u16),
            length,
            road: plan.road.unwrap_or(regions[region].kind == Terrain::OpenRoads),
            difficult: plan.difficult.unwrap_or(false),
            known: plan.known.unwrap_or(false),
            heading: plan.heading.unwrap_or_default(),
        })
    }
}

impl PlanRival {
    fn to_rival(&self, side: Side, own_pace: Pace, stats: &mut Stats) -> Result<Rival> {
        let gap = measure("days", self.days, GAP_DAY)?;
        require(gap > 0, "days", "the gap must be more than 0")?;
        stats.set(side.gap().into(), gap);
        let (survival, stray, place) = match side {
            Side::Pursuer => (self.passive_survival, self.survival, "survival"),
            Side::Quarry => (self.survival, self.passive_survival, "passive_survival"),
        };
        require(
            stray.is_none(),
            place,
            "a pursuer has \"passive_survival\", and a quarry that hides has \"survival\"",
        )?;
        Ok(Rival { name: self.name.clone(), pace: self.pace.unwrap_or(own_pace), survival })
    }
}

fn convert<T, U>(list: &str, items: &[T], one: impl Fn(&T) -> Result<U>) -> Result<Vec<U>> {
    items.iter().enumerate().map(|(index, item)| one(item).map_err(|fault| fault.within_item(list, index))).collect()
}

/// A decimal amount in whole parts, of which there are `parts` to one.
pub(super) fn measure(place: &str, amount: f64, parts: i64) -> Result<i64> {
    require((0.0..=LARGEST_AMOUNT as f64).contains(&amount), place, "it must be from 0 to 100,000")?;
    Ok((amount * parts as f64).round() as i64)
}

/// Finds a name as written, or else in another case or spacing.
pub(super) fn find_name(place: &str, noun: &str, wanted: &str, names: &[&str]) -> Result<usize> {
    let loosely = || {
        let wanted = wanted.trim().to_lowercase();
        names.iter().position(|name| name.trim().to_lowercase() == wanted)
    };
    let found = names.iter().position(|name| *name == wanted).or_else(loosely);
    found.ok_or_else(|| Fault::at(place, unknown(noun, wanted, &mut names.iter().copied())))
}
