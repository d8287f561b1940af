//! A journey at one moment: what the GM has set up, and what play has made of it.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::profile::{Mechanic, Profile, Switch};
use super::{
    Aim, Almanac, Chart, Conditions, Course, Day, Edit, EncounterSwitch, Entry, Fact, Feature, Lasting, OnLegs,
    Options, Pace, Period, Position, Quarters, Rival, Route, Ruleset, Side, Stat, Stats, Stretch, Tally, Tap,
    Traveller, TravellerId, Used, WatchOrder,
};
use crate::check::{Check, Terms};
use crate::id::is_default;
use crate::units::{Distance, Seconds};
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

/// The half that only an [`Edit`] changes.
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub deleted_regions: Vec<RegionId>,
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

/// The half that only a [`Fact`] changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    /// Today, from 1.
    pub day: u32,
    pub position: Position,
    /// The typed legs are known up to here.
    #[serde(default)]
    pub furthest: OnLegs,
    /// The party has turned back, and is making for the start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub homeward: bool,
    /// A party on the map that has none is exploring.
    #[serde(default, skip_serializing_if = "is_default")]
    pub course: Option<Arc<Course>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub aim: Aim,
    /// It last slept in a settlement, and has not set out since.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_lodged: bool,
    pub stats: Stats,
    /// The latest weather, and the region that it was for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weather: Option<(Weather, RegionId)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lasting: Vec<Lasting>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub period: Option<Period>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub chart: Arc<Chart>,
    /// Each once, the latest last.
    #[serde(default, skip_serializing_if = "is_default")]
    pub used: Vec<Used>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub time_owed: Seconds,
}

/// A second "Mule" is "Mule 2", so that lists can tell them apart.
pub fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
    names.find(|name| !is_taken(name)).unwrap_or_default()
}

impl Setup {
    pub fn free_name(&self, name: &str) -> String {
        free_name(name, |name| self.travellers().any(|(_, traveller)| traveller.name == name))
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
    /// The edit must have passed [`State::validate_entry`].
    pub(crate) fn edit(&mut self, edit: &Edit) {
        match edit {
            Edit::Name(name) => self.name.clone_from(name),
            Edit::Pace(pace) => self.pace = *pace,
            Edit::Conditions(conditions) => self.conditions = *conditions,
            Edit::Options(options) => self.options = *options,
            Edit::Traveller(who, traveller) => put(&mut self.party, who.index(), (**traveller).clone()),
            Edit::Activities(who, activities) => self.traveller_mut(*who).activities.clone_from(activities),
            Edit::Region(id, region) => put(&mut self.regions, id.index(), region.clone()),
            Edit::RegionDeleted(id, deleted) => {
                self.deleted_regions.retain(|other| other != id);
                self.deleted_regions.extend(deleted.then_some(*id));
            }
            Edit::Route(route, _) => self.route = route.clone(),
            &Edit::Leg(index, change) => self.route.legs.edit(|legs| change.make(index, legs)),
            Edit::Unit(unit) => self.route.unit = *unit,
            Edit::Rival(Side::Pursuer, rival) => self.pursuer = Some(rival.clone()),
            Edit::Rival(Side::Quarry, rival) => self.quarry = Some(rival.clone()),
            Edit::HouseRules(house_rules) => self.house_rules = house_rules.clone(),
            Edit::Map(map) => self.map.clone_from(map),
            Edit::OnMap(edit) => self.edit_map(edit),
            Edit::Calendar(edit) => edit.make(&mut self.almanac),
            Edit::Tables(edit) => edit.make(Arc::make_mut(&mut self.tables)),
            Edit::WatchOrder(order) => self.watch_order.clone_from(order),
            Edit::Whereabouts(_) | Edit::Remove(_) => {}
        }
    }
}

impl Progress {
    #[inline]
    pub fn apply(&mut self, fact: &Fact) {
        match fact {
            Fact::Changed(change) => self.stats.set(change.tally, change.to),
            Fact::Weather(weather, region) => self.weather = Some((*weather, *region)),
            Fact::Travelled(Stretch { to, .. }) | Fact::Moved(to) => {
                self.is_lodged = false;
                self.move_to(*to);
            }
            Fact::Placed(position) => self.move_to(*position),
            Fact::Relaid { position, furthest } => (self.position, self.furthest) = ((*position).into(), *furthest),
            Fact::Rerouted(course) => self.course.clone_from(course),
            Fact::Aimed(aim) => self.aim.clone_from(aim),
            Fact::Turned { homeward } | Fact::Faced { homeward } => self.homeward = *homeward,
            Fact::Began(lasting) => self.lasting.push(lasting.clone()),
            Fact::Ended(lasting) | Fact::Removed(lasting) => self.remove(lasting),
            Fact::Period(period) => self.period.clone_from(period),
            Fact::Stayed(stay) => self.is_lodged = stay.quarters == Quarters::Settlement,
            Fact::Saw(sighting) => Arc::make_mut(&mut self.chart).add(sighting),
            Fact::ChartPutRight => Arc::make_mut(&mut self.chart).put_right(),
            Fact::ChartCleared => self.chart = Arc::default(),
            Fact::Found(place) => _ = Arc::make_mut(&mut self.chart).found.insert(*place),
            Fact::Concealed(place) => Arc::make_mut(&mut self.chart).forget(*place),
            Fact::Rumoured(hex, kind) => _ = Arc::make_mut(&mut self.chart).rumoured.insert((*hex, *kind)),
            Fact::Used(used) => {
                self.used.retain(|earlier| earlier != used);
                self.used.push(*used);
            }
            Fact::Owed(time) => self.time_owed = *time,
            Fact::Beat(_)
            | Fact::BehindIt(_)
            | Fact::Foretold(_)
            | Fact::Rolled(_)
            | Fact::Halted(_)
            | Fact::Paused(..)
            | Fact::Visited(_)
            | Fact::Searched { .. }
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
            | Fact::Gifted(..)
            | Fact::Boon(..) => {}
        }
    }

    fn move_to(&mut self, position: Position) {
        self.position = position;
        if let Position::OnLegs(OnLegs { leg, along, .. }) = position {
            self.furthest = self.furthest.max(OnLegs { leg, along, ..OnLegs::default() });
        }
    }

    fn remove(&mut self, lasting: &Lasting) {
        if let Some(index) = self.lasting.iter().position(|held| held == lasting) {
            self.lasting.remove(index);
        }
    }

    /// Whether a traveller is alive and with the party.
    #[inline]
    pub fn is_present(&self, who: TravellerId, traveller: &Traveller) -> bool {
        !traveller.has(Feature::Away) && !self.stats.is(Stat::Dead.of(who))
    }
}

impl State {
    pub fn apply(&mut self, fact: &Fact) {
        self.progress.apply(fact);
    }

    /// Keeps the party on ground that the setup has, whatever a file or a half-played day has left it on.
    pub fn settled(mut self) -> Self {
        let Self { setup, progress } = &mut self;
        progress.furthest = setup.route.clamp(progress.furthest);
        if progress.is_on_the_map() && setup.map.is_none() {
            progress.position = Position::default();
        }
        if let Position::OnLegs(on_legs) = progress.position {
            (progress.position, progress.course) = (setup.route.clamp(on_legs).into(), None);
        }
        self
    }

    /// This dawn with a day's edits made.
    pub fn edited(mut self, taps: &[Tap]) -> Self {
        for entry in taps.iter().flatten() {
            if let Entry::Edit(edit) = entry {
                self.setup.edit(edit);
            }
        }
        self
    }

    /// This state once some facts have come about. No rule runs.
    pub fn with<'f>(mut self, facts: impl IntoIterator<Item = &'f Fact>) -> Self {
        facts.into_iter().for_each(|fact| self.apply(fact));
        self.settled()
    }

    /// The next dawn, after a day that began at this one.
    pub fn after(self, day: &Day) -> Self {
        let mut state = self.edited(&day.taps).with(&day.facts);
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

    /// Whether there are activities to take, and nobody has taken one.
    pub fn awaits_its_jobs(&self) -> bool {
        self.setup.has(Mechanic::Activities)
            && !self.has_arrived()
            && self.characters().all(|(_, traveller)| traveller.activities.is_empty())
    }

    pub fn is_lost(&self) -> bool {
        self.progress.is_lost()
    }

    /// The hex that the party is truly in.
    pub fn hex(&self) -> Option<Hex> {
        self.progress.hex()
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
