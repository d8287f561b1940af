//! A journey at one moment: what the GM has set up, and what play has made of it.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::profile::{Mechanic, Profile, Switch};
use super::{
    Almanac, Chart, Conditions, Day, Edit, EncounterSwitch, Entry, Fact, Feature, Lasting, Options, Pace, Period,
    Position, Rival, Route, Ruleset, Side, Stat, Stats, Stretch, Tally, Tap, Traveller, TravellerId, WatchOrder,
};
use crate::check::{Check, Terms};
use crate::id::is_default;
use crate::units::Distance;
use crate::world::content::HouseRules;
use crate::world::gm_tables::GmTables;
use crate::world::map::{Hex, Map, Place};
use crate::world::{Region, RegionId, Weather};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub setup: Setup,
    pub progress: Progress,
}

/// The half that an [`Edit`] changes, and that the rules borrow for a whole day. Only a change of route, pace or
/// company in the middle of a day reaches it as a [`Fact`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub name: String,
    pub ruleset: Ruleset,
    pub pace: Pace,
    pub conditions: Conditions,
    pub options: Options,
    // Whatever can be large is shared, and is `Eq`, so that a copy and a comparison with it look only at a pointer.
    pub party: Arc<Vec<Traveller>>,
    pub regions: Arc<Vec<Region>>,
    pub route: Route,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pursuer: Option<Rival>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub quarry: Option<Rival>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub house_rules: Arc<HouseRules>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub map: Option<Arc<Map>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tables: Arc<GmTables>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub watch_order: WatchOrder,
    #[serde(default, skip_serializing_if = "is_default")]
    pub almanac: Option<Arc<Almanac>>,
}

/// The half that a [`Fact`] changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    /// Today, from 1.
    pub day: u32,
    pub position: Position,
    /// The route is known up to here.
    pub furthest: Position,
    pub stats: Stats,
    /// The latest weather, and the region that it was for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weather: Option<(Weather, RegionId)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lasting: Vec<Lasting>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub period: Option<Period>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub deleted_regions: Vec<RegionId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub chart: Arc<Chart>,
}

impl Setup {
    /// A second "Mule" is "Mule 2", so that lists can tell them apart.
    pub fn free_name(&self, name: &str) -> String {
        let mut names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
        names.find(|name| self.travellers().all(|(_, traveller)| traveller.name != *name)).unwrap_or_default()
    }

    pub fn traveller(&self, who: TravellerId) -> &Traveller {
        &self.party[who.index()]
    }

    pub(crate) fn traveller_mut(&mut self, who: TravellerId) -> &mut Traveller {
        &mut Arc::make_mut(&mut self.party)[who.index()]
    }

    pub fn region(&self, id: RegionId) -> &Region {
        &self.regions[id.index()]
    }

    pub fn profile(&self) -> &'static Profile {
        self.ruleset.profile()
    }

    pub fn has(&self, mechanic: Mechanic) -> bool {
        self.profile().has(mechanic)
    }

    pub fn terms(&self, check: &Check) -> Terms {
        check.terms(self.profile().criticals)
    }

    /// The switches that matter now. A rule set that borrows the table of complications borrows its switches too.
    pub fn switches(&self) -> Vec<Switch> {
        let own = self.profile().switches;
        let borrows =
            own.contains(&Switch::EncounterSource) && self.options.encounters == EncounterSwitch::Complications;
        let borrowed: &[_] = if borrows { &[Switch::TerrainLength, Switch::CombatRows] } else { &[] };
        let on_a_map: &[_] = if self.map.is_some() { &[Switch::Sight] } else { &[] };
        [own, borrowed, &[Switch::Watches], on_a_map].concat()
    }

    /// The party, with those who have left or died.
    pub fn travellers(&self) -> impl Iterator<Item = (TravellerId, &Traveller)> {
        self.travellers_on_record().filter(|(_, traveller)| !traveller.has(Feature::Deleted))
    }

    /// Everyone whom the history may name, the deleted too.
    pub fn travellers_on_record(&self) -> impl Iterator<Item = (TravellerId, &Traveller)> {
        self.party.iter().enumerate().map(|(index, traveller)| (TravellerId(index as u8), traveller))
    }

    pub fn rival(&self, side: Side) -> Option<&Rival> {
        match side {
            Side::Pursuer => self.pursuer.as_ref(),
            Side::Quarry => self.quarry.as_ref(),
        }
    }

    /// The length of a mile or a km, whichever the journey is measured in.
    pub fn unit_length(&self) -> Distance {
        self.ruleset.profile().one(self.route.unit)
    }
}

impl Setup {
    pub fn apply(&mut self, fact: &Fact) {
        match *fact {
            Fact::Rerouted(ref rerouting) => self.route = rerouting.route.clone(),
            Fact::Turned { homeward } => self.route.homeward = homeward,
            Fact::Paced(pace) => self.pace = pace,
            Fact::Attended { who, present } => self.traveller_mut(who).features.set(Feature::Away, !present),
            _ => {}
        }
    }
}

impl Progress {
    pub fn apply(&mut self, fact: &Fact) {
        match fact {
            Fact::Changed(change) => self.stats.set(change.tally, change.to),
            Fact::Weather(weather, region) => self.weather = Some((*weather, *region)),
            Fact::Travelled(Stretch { to, .. }) | Fact::Moved(to) => self.move_to(*to),
            Fact::Began(lasting) => self.lasting.push(lasting.clone()),
            Fact::Ended(lasting) => self.remove(lasting),
            Fact::Period(period) => self.period.clone_from(period),
            Fact::Rerouted(rerouting) => (self.position, self.furthest) = (rerouting.position, rerouting.position),
            Fact::Saw(sighting) => Arc::make_mut(&mut self.chart).add(sighting),
            Fact::ChartPutRight => Arc::make_mut(&mut self.chart).put_right(),
            Fact::Found(place) => _ = Arc::make_mut(&mut self.chart).found.insert(*place),
            Fact::Rolled(_)
            | Fact::Turned { .. }
            | Fact::Paced(_)
            | Fact::Attended { .. }
            | Fact::Visited(_)
            | Fact::Searched { .. }
            | Fact::Stayed(_)
            | Fact::Checked(_)
            | Fact::Idle(..)
            | Fact::Happened(..)
            | Fact::Told(..)
            | Fact::Encounter(_)
            | Fact::Foreseen(_)
            | Fact::ForeseenRow(_)
            | Fact::Drawn(_)
            | Fact::InStore(..)
            | Fact::Knack(..)
            | Fact::Boon(..) => {}
        }
    }

    /// Where the party thinks that it is. A lost one is as far along its route as it has walked since it last knew.
    pub fn believed(&self, route: &Route) -> Position {
        if !self.stats.is(Stat::Lost) {
            return self.position;
        }
        route.position_at(route.distance_from_start(self.position) + route.onward(self.stats.get(Stat::Wandered)))
    }

    pub fn move_to(&mut self, position: Position) {
        self.position = position;
        self.furthest = self.furthest.max(position);
    }

    fn remove(&mut self, lasting: &Lasting) {
        if let Some(index) = self.lasting.iter().position(|held| held == lasting) {
            self.lasting.remove(index);
        }
    }

    /// Whether a traveller is alive and with the party.
    pub fn is_present(&self, who: TravellerId, traveller: &Traveller) -> bool {
        !traveller.has(Feature::Away) && !self.stats.is(Stat::Dead.of(who))
    }
}

impl State {
    pub fn apply(&mut self, fact: &Fact) {
        self.setup.apply(fact);
        self.progress.apply(fact);
    }

    /// The edit must have passed [`Self::validate_entry`]. A day's last is followed by [`Self::settle`].
    pub(crate) fn edit(&mut self, edit: &Edit) {
        if matches!(edit, Edit::Route(route, _) if !route.is_mapped()) {
            self.keep_trail();
        }
        let Self { setup, progress } = self;
        match edit {
            Edit::Name(name) => setup.name.clone_from(name),
            Edit::Pace(pace) => setup.pace = *pace,
            Edit::Conditions(conditions) => setup.conditions = *conditions,
            Edit::Options(options) => setup.options = *options,
            Edit::Traveller(who, traveller) => put(&mut setup.party, who.index(), (**traveller).clone()),
            Edit::Activities(who, activities) => setup.traveller_mut(*who).activities.clone_from(activities),
            Edit::Region(id, region) => {
                put(&mut setup.regions, id.index(), region.clone());
                self.survey();
            }
            Edit::RegionDeleted(id, deleted) => {
                progress.deleted_regions.retain(|other| other != id);
                progress.deleted_regions.extend(deleted.then_some(*id));
            }
            Edit::Route(route, position) => {
                setup.route = route.clone();
                progress.position = route.clamp(position.unwrap_or(progress.position));
                progress.furthest = route.clamp(position.unwrap_or(progress.furthest));
            }
            &Edit::Leg(index, change) => {
                setup.route.unmap();
                setup.route.legs.edit(|legs| change.make(index, legs));
                (progress.position, progress.furthest) =
                    (change.carry(index, progress.position), change.carry(index, progress.furthest));
            }
            Edit::Unit(unit) => setup.route.unit = *unit,
            Edit::Homeward(homeward) => setup.route.homeward = *homeward,
            Edit::Rival(Side::Pursuer, rival) => setup.pursuer = Some(rival.clone()),
            Edit::Rival(Side::Quarry, rival) => setup.quarry = Some(rival.clone()),
            Edit::HouseRules(house_rules) => setup.house_rules = house_rules.clone(),
            Edit::Map(map) => {
                setup.map.clone_from(map);
                setup.route.unmap();
                progress.chart = Arc::default();
            }
            Edit::OnMap(edit) => self.edit_map(edit),
            Edit::Calendar(edit) => edit.make(&mut setup.almanac),
            Edit::Tables(edit) => edit.make(Arc::make_mut(&mut setup.tables)),
            Edit::WatchOrder(order) => setup.watch_order.clone_from(order),
            Edit::Remove(lasting) => progress.remove(lasting),
        }
    }

    /// Keeps the party on its route. Waiting until now lets a length be mistyped and put right at no cost in miles.
    pub(super) fn settle(mut self) -> Self {
        let (route, progress) = (&self.setup.route, &mut self.progress);
        (progress.position, progress.furthest) = (route.clamp(progress.position), route.clamp(progress.furthest));
        self
    }

    /// Makes the edits among some of a day's taps.
    pub(super) fn make_edits(&mut self, taps: &[Tap]) {
        for entry in taps.iter().flatten() {
            if let Entry::Edit(edit) = entry {
                self.edit(edit);
            }
        }
    }

    /// This dawn with a day's edits made.
    pub fn edited(mut self, taps: &[Tap]) -> Self {
        self.make_edits(taps);
        self.settle()
    }

    /// The next dawn, after a day that began at this one. No rule runs.
    pub fn after(self, day: &Day) -> Self {
        let mut state = self.edited(&day.taps);
        day.facts.iter().for_each(|fact| state.apply(fact));
        state.progress.day += 1;
        state
    }

    /// Those who are alive and with the party.
    pub fn present(&self) -> impl Iterator<Item = (TravellerId, &Traveller)> {
        self.setup.travellers().filter(|(who, traveller)| self.progress.is_present(*who, traveller))
    }

    pub fn characters(&self) -> impl Iterator<Item = (TravellerId, &Traveller)> {
        self.present().filter(|(_, traveller)| traveller.is_character())
    }

    pub fn has_arrived(&self) -> bool {
        self.setup.route.ends_at(self.progress.position)
    }

    /// Whether the party is on its way somewhere, as against exploring or having arrived.
    pub fn has_a_destination(&self) -> bool {
        !self.setup.route.exploring && !self.has_arrived()
    }

    /// Whether there are activities to take, and nobody has taken one.
    pub fn awaits_its_jobs(&self) -> bool {
        self.setup.has(Mechanic::Activities)
            && !self.has_arrived()
            && self.characters().all(|(_, traveller)| traveller.activities.is_empty())
    }

    pub fn is_lost(&self) -> bool {
        self.progress.stats.is(Stat::Lost)
    }

    /// The hex that the party is truly in.
    pub fn hex(&self) -> Option<Hex> {
        self.setup.route.hex_at(self.progress.position)
    }

    pub fn believed(&self) -> Position {
        self.progress.believed(&self.setup.route)
    }

    pub fn believed_hex(&self) -> Option<Hex> {
        self.setup.route.hex_at(self.believed())
    }

    /// Whether the players know of a place.
    pub fn knows(&self, place: &Place) -> bool {
        self.setup.map.as_ref().is_some_and(|map| self.progress.chart.knows(map, self.setup.options.sight(), place))
    }

    pub fn stat(&self, tally: impl Into<Tally>) -> i64 {
        self.progress.stats.get(tally)
    }
}

fn put<T: Clone>(list: &mut Arc<Vec<T>>, index: usize, item: T) {
    let list = Arc::make_mut(list);
    match list.get_mut(index) {
        Some(slot) => *slot = item,
        None => list.push(item),
    }
}
