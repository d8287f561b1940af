//! What must hold before the rules see a state, an entry or a fact. Past here, ids index freely.

use super::{
    Act, Answer, ChosenActivity, Conditions, Day, Edit, Entry, Fact, Intent, Key, Lasting, Leg, LegEdit, Options,
    Order, Pace, Period, Position, Rival, Route, Setup, Side, Stat, State, Tally, Tap, Timing, Traveller, TravellerId,
    Visit,
};
use crate::fault::{Fault, Result, at_most, each, in_range, require, valid_name, valid_text};
use crate::id::{Id, IdMap};
use crate::units::{Distance, HOUR, LARGEST_AMOUNT, MILE, QUARTERS};
use crate::world::content::{ActivityId, NO_ENCOUNTERS};
use crate::world::map::{Hex, LONGEST_SIDE};
use crate::world::{Region, RegionId, Weather};

pub const MOST_TRAVELLERS: usize = 200;
pub const MOST_REGIONS: usize = 2_000;
pub const MOST_LEGS: usize = 40_000;
pub const MOST_DAYS: u32 = 20_000;
pub(super) const LONGEST_LEG: Distance = LARGEST_AMOUNT * MILE;
/// Further than 20,000 days at any speed.
const FURTHEST_ASTRAY: Distance = 1 << 50;
const MINUTES_IN_A_DAY: i64 = 24 * 60;

impl State {
    pub fn validate(&self) -> Result {
        self.setup.validate().map_err(|fault| fault.within("setup"))?;
        self.validate_progress().map_err(|fault| fault.within("progress"))
    }

    fn validate_progress(&self) -> Result {
        let Self { setup, progress } = self;
        in_range("day", progress.day, 1..=i64::from(MOST_DAYS) + 1)?;
        valid_position(&setup.route, progress.position).map_err(|fault| fault.within("position"))?;
        valid_position(&setup.route, progress.furthest).map_err(|fault| fault.within("furthest"))?;
        each("stats", &progress.stats.iter().collect::<Vec<_>>(), |(tally, value)| setup.valid_value(*tally, *value))?;
        each("lasting", &progress.lasting, |lasting| setup.valid_lasting(lasting))?;
        progress.weather.iter().try_for_each(|(_, region)| setup.knows_region(*region))?;
        each("deleted_regions", &progress.deleted_regions, |region| setup.knows_region(*region))?;
        valid_hexes(progress.chart.hexes()).map_err(|fault| fault.within("chart"))?;
        progress.period.iter().try_for_each(|period| setup.valid_period(period))
    }

    /// Checks an entry against the state that the earlier entries of its day have left.
    pub fn validate_entry(&self, entry: &Entry) -> Result {
        let setup = &self.setup;
        match entry {
            Entry::Edit(edit) => setup.valid_edit(edit),
            Entry::Order(order) => setup.valid_order(order),
            Entry::Act(_, act) => setup.valid_act(act),
            Entry::Answer(key, answer) => setup.valid_key(*key).and_then(|()| valid_answer(answer)),
            Entry::PlayedOn | Entry::OtherWords(_) | Entry::GameNightEnded => Ok(()),
            Entry::Reassigned { who, was, now } => {
                setup.knows(*who).and(at_most("was", was.len(), 2)).and(at_most("now", now.len(), 2))
            }
            Entry::Roll(keys) => keys.iter().try_for_each(|key| setup.valid_key(*key)),
            Entry::Note { day, text, .. } | Entry::Corrected { day, summary: text, .. } => {
                in_range("day", *day, 1..=self.progress.day.into())?;
                valid_text("text", text)
            }
            Entry::Amended(amendment) => {
                in_range("day", amendment.day, 1..=self.progress.day.into())?;
                let dice = amendment.dice.iter().map(|(_, entry)| entry);
                dice.chain([&amendment.entry]).try_for_each(|entry| self.validate_entry(entry))
            }
        }
    }

    /// Validates a day's entries and makes their edits.
    pub fn checked_edits(mut self, taps: &[Tap]) -> Result<Self> {
        each("taps", taps, |tap| {
            tap.iter().try_for_each(|entry| {
                self.validate_entry(entry)?;
                if let Entry::Edit(edit) = entry {
                    self.edit(edit);
                }
                Ok(())
            })
        })?;
        Ok(self.settle())
    }

    /// [`Self::after`], for a day that comes from outside.
    pub fn checked_after(self, day: &Day) -> Result<Self> {
        let expected = self.progress.day;
        require(day.number == expected, "number", format_args!("day {expected} should come next"))?;
        in_range("number", day.number, 1..=MOST_DAYS.into())?;
        let mut state = self.checked_edits(&day.taps)?;
        each("facts", &day.facts, |fact| state.setup.valid_fact(fact).map(|()| state.apply(fact)))?;
        state.progress.day += 1;
        Ok(state)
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

    fn belongs<T: Id>(&self, place: &str, id: T, allowed: &[T]) -> Result {
        if allowed.contains(&id) {
            return Ok(());
        }
        let allowed: Vec<_> = allowed.iter().map(|id| id.id()).collect();
        let ruleset = self.ruleset.name();
        Err(Fault::at(place, format!("{ruleset} has no \"{}\"; use one of {}", id.id(), allowed.join(", "))))
    }

    fn valid_pace(&self, pace: Pace) -> Result {
        self.belongs("pace", pace, self.ruleset.profile().paces)
    }

    fn valid_weather(&self, weather: Option<Weather>) -> Result {
        weather.map_or(Ok(()), |weather| self.belongs("weather", weather, self.ruleset.profile().weathers))
    }

    fn valid_conditions(&self, conditions: &Conditions) -> Result {
        self.valid_weather(conditions.weather)?;
        in_range("special_speed", conditions.means.special_speed.unwrap_or(5), 5..=1_000)?;
        in_range("passengers", conditions.passengers, 0..=LARGEST_AMOUNT)
    }

    pub(super) fn knows(&self, who: TravellerId) -> Result {
        require(who.index() < self.party.len(), "who", format_args!("there is no traveller {}", who.0))
    }

    pub(super) fn knows_region(&self, id: RegionId) -> Result {
        require(id.index() < self.regions.len(), "region", format_args!("there is no region {}", id.0))
    }

    fn knows_activity(&self, id: ActivityId) -> Result {
        require(self.house_rules.knows_activity(id), "activity", format_args!("the house rules have no {id}"))
    }

    fn valid_traveller(&self, traveller: &Traveller) -> Result {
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
        self.valid_activities(&traveller.activities)
    }

    /// A change of kind must leave every ride as valid as it was.
    fn can_still_carry(&self, who: TravellerId, changed: &Traveller) -> Result {
        require(changed.rides != Some(who), "rides", "nothing can ride itself")?;
        let mut riders = self.party.iter().filter(|rider| rider.rides == Some(who));
        riders.try_for_each(|rider| {
            let cause = format_args!("{} rides {}, and must get off first", rider.name, changed.name);
            require(changed.kind > rider.kind, "kind", cause)
        })
    }

    fn valid_activities(&self, activities: &[ChosenActivity]) -> Result {
        at_most("tasks", activities.len(), 2)?;
        let repeated = matches!(activities, [first, second] if first.activity == second.activity);
        require(!repeated, "tasks", "a second activity must differ from the first")?;
        activities.iter().try_for_each(|chosen| self.knows_activity(chosen.activity))
    }

    fn valid_region(&self, region: &Region) -> Result {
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

    fn valid_route(&self, route: &Route) -> Result {
        require(!route.legs.is_empty(), "route", "it needs at least one leg")?;
        at_most("route", route.legs.len(), MOST_LEGS)?;
        each("route", &route.legs, |leg| self.valid_leg(leg))?;
        valid_waypoints(&route.waypoints, &route.path)?;
        if !route.is_mapped() {
            return require(!route.exploring && !route.provisional, "route", "only a party on a map can explore");
        }
        let map = self.map.as_ref().ok_or(Fault::at("route.path", "there is no map for it to follow"))?;
        match route.path[..] {
            [from, to] if route.exploring && from == to => map.holds(to),
            _ => map.valid_path(&route.path),
        }
        .map_err(|fault| fault.within("route"))?;
        let length = map.scale * (route.path.len() - 1) as Distance;
        require(route.length() == length, "route.path", "it is not as long as the legs")
    }

    fn valid_leg(&self, leg: &Leg) -> Result {
        self.knows_region(leg.region)?;
        require((1..=LONGEST_LEG).contains(&leg.length), "length", "it must be above 0 and at most 100,000")
    }

    fn valid_leg_edit(&self, index: u16, change: LegEdit) -> Result {
        let count = self.route.legs.len();
        require(usize::from(index) < count, "leg", format_args!("the route has no leg {}", usize::from(index) + 1))?;
        match change {
            LegEdit::Replace(leg) => self.valid_leg(&leg).map_err(|fault| fault.within_item("route", index.into())),
            LegEdit::Follow(leg) => at_most("route", count + 1, MOST_LEGS).and(self.valid_leg(&leg)),
            LegEdit::Remove => require(count > 1, "route", "it needs at least one leg"),
        }
    }

    fn valid_intent(&self, timing: Timing, intent: &Intent) -> Result {
        if let Timing::At(time) = timing {
            in_range("at", time, 0..=24 * HOUR)?;
        }
        let map = || self.map.as_ref().ok_or(Fault::new("this journey has no map"));
        match *intent {
            Intent::Follow(ref course) => {
                map()?.valid_path(&course.hexes).and(valid_waypoints(&course.waypoints, &course.hexes))
            }
            Intent::Place(hex) => map()?.holds(hex),
            Intent::Move(distance) => in_range("distance", distance, -LONGEST_LEG..=LONGEST_LEG),
            Intent::Pace(pace) => self.valid_pace(pace),
            Intent::Search(Some((who, _))) => self.knows(who),
            Intent::Step(_) | Intent::Turn { .. } | Intent::Search(None) => Ok(()),
        }
    }

    fn valid_rival(&self, rival: &Rival) -> Result {
        valid_name("name", &rival.name)?;
        self.valid_pace(rival.pace)?;
        in_range("survival", rival.survival.unwrap_or(0), -20..=60)
    }

    fn valid_tally(&self, tally: Tally) -> Result {
        let fits = tally.stat.scope().owners() == (tally.who.is_some(), tally.region.is_some());
        require(fits, "tally", format_args!("\"who\" and \"region\" do not suit {}", tally.stat))?;
        tally.who.iter().try_for_each(|who| self.knows(*who))?;
        tally.region.iter().try_for_each(|region| self.knows_region(*region))
    }

    fn valid_value(&self, tally: Tally, value: i64) -> Result {
        self.valid_tally(tally)?;
        in_range(tally.stat.id(), value, tally.stat.range())
    }

    fn valid_key(&self, key: Key) -> Result {
        key.who.iter().try_for_each(|who| self.knows(*who))
    }

    fn valid_lasting(&self, lasting: &Lasting) -> Result {
        self.knows(lasting.who).and_then(|()| valid_text("name", &lasting.name))
    }

    fn valid_period(&self, period: &Period) -> Result {
        each("results", &period.results, |result| self.knows(result.who).and(self.knows_activity(result.activity)))
    }

    fn valid_edit(&self, edit: &Edit) -> Result {
        match edit {
            Edit::Name(name) => valid_name("name", name),
            Edit::Pace(pace) => self.valid_pace(*pace),
            Edit::Conditions(conditions) => self.valid_conditions(conditions),
            Edit::Traveller(who, traveller) => {
                at_most("travellers", who.index() + 1, MOST_TRAVELLERS)?;
                require(who.index() <= self.party.len(), "who", "a new traveller takes the next free id")?;
                self.valid_traveller(traveller).and_then(|()| self.can_still_carry(*who, traveller))
            }
            Edit::Activities(who, activities) => self.knows(*who).and_then(|()| self.valid_activities(activities)),
            Edit::Region(id, region) => {
                at_most("regions", id.index() + 1, MOST_REGIONS)?;
                require(id.index() <= self.regions.len(), "region", "a new region takes the next free id")?;
                self.valid_region(region)
            }
            Edit::Route(route, position) => {
                self.valid_route(route)?;
                position.iter().try_for_each(|position| valid_position(route, *position))
            }
            Edit::RegionDeleted(id, _) => self.knows_region(*id),
            Edit::Rival(_, rival) => self.valid_rival(rival),
            Edit::HouseRules(new) => {
                let old = &self.house_rules;
                let kept = old.activities.iter().all(|rules| new.knows_activity(rules.id))
                    && old.region_types.iter().all(|kind| new.knows_region_type(kind.id));
                require(kept, "house_rules", "custom content can be retired, but not removed")?;
                new.validate()
            }
            Edit::Map(map) => map.iter().try_for_each(|map| self.valid_map(map)),
            Edit::OnMap(edit) => edit.validate(self),
            Edit::Calendar(edit) => edit.validate(self),
            Edit::Tables(edit) => edit.validate(self),
            Edit::WatchOrder(order) => self.valid_watch_order(order),
            Edit::Leg(index, change) => self.valid_leg_edit(*index, *change),
            Edit::Options(options) => valid_options(options),
            Edit::Unit(_) | Edit::Homeward(_) | Edit::Remove(_) => Ok(()),
        }
    }

    fn valid_order(&self, order: &Order) -> Result {
        match order {
            Order::Weather(weather) => self.valid_weather(*weather),
            Order::LoseTime { minutes, note } => {
                in_range("minutes", *minutes, 0..=MINUTES_IN_A_DAY).and_then(|()| valid_text("note", note))
            }
            Order::StopAfter(Some(minutes)) | Order::TimeLost(minutes) => {
                in_range("minutes", *minutes, 0..=MINUTES_IN_A_DAY)
            }
            Order::PressOn(minutes) => in_range("minutes", *minutes, 0..=16 * 60),
            Order::Period(days) => in_range("days", *days, 1..=365),
            Order::Allow(who, _) => self.knows(*who),
            Order::Intend(timing, intent) => self.valid_intent(*timing, intent),
            Order::RollTable(id) => self.tables.knows(*id),
            Order::Ration(_) | Order::Stay(_) => Ok(()),
            Order::Rest(_) | Order::StopAfter(None) | Order::Skip(..) | Order::HoldPace(_) => Ok(()),
        }
    }

    fn valid_act(&self, act: &Act) -> Result {
        match act {
            Act::Adjust { tally, by, note } => {
                self.valid_tally(*tally)?;
                valid_change(*by).and_then(|()| valid_text("note", note))
            }
            Act::Set { tally, to } => self.valid_value(*tally, *to),
            Act::Amend { tally, by } => self.valid_tally(*tally).and(valid_change(*by)),
            Act::Move(distance) => in_range("distance", *distance, -LONGEST_LEG..=LONGEST_LEG),
            Act::BuySupply { who, amount, .. } => self.knows(*who).and(in_range("amount", *amount, 1..=LARGEST_AMOUNT)),
            Act::CallCheck { who, dc, .. } => self.knows(*who).and(in_range("dc", *dc, 0..=100)),
            Act::Buy { who, store, amount, .. } => {
                self.knows(*who).and(self.belongs("store", *store, self.profile().stores))?;
                in_range("amount", *amount, 1..=LARGEST_AMOUNT * QUARTERS)
            }
            Act::GrantBoon(who, _) | Act::Trigger(who, _) | Act::Attend { who, .. } => self.knows(*who),
            Act::Complicate(_) | Act::Reveal(_) => Ok(()),
        }
    }

    pub(super) fn valid_fact(&self, fact: &Fact) -> Result {
        match fact {
            Fact::Rolled(roll) => self.valid_key(roll.key).and(valid_answer(&Answer::Typed(roll.dice, roll.shown))),
            Fact::Checked(outcome) => {
                let attempt = &outcome.attempt;
                at_most("modifiers", attempt.check.modifiers.len(), 100)?;
                attempt.activity.iter().try_for_each(|activity| self.knows_activity(*activity))?;
                self.valid_key(attempt.key)
            }
            Fact::Changed(change) => {
                change.credit.iter().try_for_each(|credit| self.knows(credit.who))?;
                change.credit.iter().flat_map(|credit| credit.activity).try_for_each(|id| self.knows_activity(id))?;
                self.valid_value(change.tally, change.to).and(valid_change(change.by))
            }
            Fact::Weather(_, region) => self.knows_region(*region),
            Fact::Travelled(stretch) => {
                in_range("seconds", stretch.seconds, 0..=24 * HOUR)?;
                in_range("speed", stretch.speed, 0..=LONGEST_LEG)?;
                in_range("distance", stretch.distance, 0..=LONGEST_LEG)?;
                self.knows_region(stretch.region).and(valid_position(&self.route, stretch.to))
            }
            Fact::Moved(position) => valid_position(&self.route, *position),
            Fact::Idle(who, activity, _) => self.knows(*who).and(self.knows_activity(*activity)),
            Fact::Happened(_, Some(who)) | Fact::Boon(who, _) | Fact::InStore(who, _) | Fact::Knack(who, _) => {
                self.knows(*who)
            }
            Fact::Told(key, text) => self.valid_key(*key).and(valid_text("text", text)),
            Fact::Began(lasting) | Fact::Ended(lasting) => self.valid_lasting(lasting),
            Fact::Period(Some(period)) => self.valid_period(period),
            Fact::Rerouted(rerouting) => {
                self.valid_route(&rerouting.route).and_then(|()| valid_position(&rerouting.route, rerouting.position))
            }
            Fact::Paced(pace) => self.valid_pace(*pace),
            Fact::Attended { who, .. } => self.knows(*who),
            Fact::Saw(sighting) => valid_hexes(sighting.hexes()),
            Fact::Visited(Visit { after: time, .. }) | Fact::Searched { seconds: time, .. } => {
                in_range("seconds", *time, 0..=48 * HOUR)
            }
            Fact::Turned { .. } | Fact::ChartPutRight | Fact::Found(_) | Fact::Stayed(_) => Ok(()),
            Fact::Encounter(encounter) => {
                let awake = encounter.watch.iter().flat_map(|watch| &watch.awake);
                awake.chain(&encounter.lookouts).try_for_each(|(who, _)| self.knows(*who))
            }
            Fact::Foreseen(_) | Fact::ForeseenRow(_) | Fact::Drawn(_) => Ok(()),
            Fact::Happened(_, None) | Fact::Period(None) => Ok(()),
        }
    }
}

fn all_in_range<K: Id>(place: &str, values: &IdMap<K, i16>, low: i64, high: i64) -> Result {
    values
        .iter()
        .try_for_each(|(key, value)| in_range(key.id(), *value, low..=high))
        .map_err(|fault| fault.within(place))
}

fn valid_options(options: &Options) -> Result {
    in_range("search_minutes", options.search_minutes.unwrap_or(0), 0..=MINUTES_IN_A_DAY)
}

fn valid_waypoints(waypoints: &[usize], path: &[Hex]) -> Result {
    let fits = waypoints.is_sorted() && waypoints.last().is_none_or(|last| *last < path.len());
    require(fits, "waypoints", "they must be places in the path, in order")
}

/// A map can shrink under its chart, so these need only fit the largest.
fn valid_hexes(mut hexes: impl Iterator<Item = Hex>) -> Result {
    let fits = |part: i16| (0..LONGEST_SIDE as i16).contains(&part);
    require(hexes.all(|hex| fits(hex.0) && fits(hex.1)), "", "a hex lies beyond any map")
}

fn valid_change(by: i64) -> Result {
    in_range("by", by, -(1 << 42)..=1 << 42)
}

fn valid_position(route: &Route, position: Position) -> Result {
    require(route.clamp(position) == position, "", "the position is not on the route")?;
    position.astray.iter().try_for_each(|part| in_range("astray", *part, -FURTHEST_ASTRAY..=FURTHEST_ASTRAY))
}

fn valid_answer(answer: &Answer) -> Result {
    match answer {
        Answer::Typed(dice, shown) => {
            require(dice.range().contains(shown), "", format_args!("{dice} cannot show {shown}"))
        }
        Answer::Number(number) => in_range("number", *number, -LARGEST_AMOUNT..=LARGEST_AMOUNT),
        Answer::Gap(gap) => in_range("gap", *gap, Stat::PursuerGap.range()),
        Answer::Text(text) => valid_text("text", text),
        Answer::Reroll(_) | Answer::Overrule(_) | Answer::Choice(_) => Ok(()),
    }
}
