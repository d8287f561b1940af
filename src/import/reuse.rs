//! Starting a journey with what the GM has already: parts of another journey, and imported characters.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::party::{Actor, Arrival, welcome};
use crate::fault::{Result, require};
use crate::journey::profile::Mechanic;
use crate::journey::{Act, Edit, Entry, Options, Setup, State, TravellerId};
use crate::rules::Rulebook;
use crate::save::Plan;
use crate::world::content::{ContentId, HouseRules, Trait};
use crate::world::gm_tables::{Area, GmTables};
use crate::world::{Region, RegionId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parts {
    pub party: bool,
    /// With the switches, if the rule set is the same.
    pub house_rules: bool,
    /// With its regions and places.
    pub map: bool,
    /// With their uses, wherever the new journey has the same areas.
    pub tables: bool,
    /// With its reminders. The new journey begins on the day that the other has reached.
    pub calendar: bool,
}

impl Parts {
    /// The parts that a journey has to offer.
    pub fn in_journey(state: &State) -> Self {
        let Setup { house_rules, options, map, tables, almanac, .. } = &state.setup;
        Self {
            party: state.present().next().is_some(),
            house_rules: **house_rules != HouseRules::default() || *options != Options::default(),
            map: map.is_some(),
            tables: !tables.list.is_empty(),
            calendar: almanac.is_some(),
        }
    }
}

/// Another journey as it stands, and what to take from it.
#[derive(Clone, Debug)]
pub struct Source {
    pub state: State,
    pub parts: Parts,
}

impl Source {
    pub fn all_of(state: State) -> Self {
        Self { parts: Parts::in_journey(&state), state }
    }
}

/// Adds the chosen parts of another journey to a setup. Each part works without the others, and in any rule set.
pub fn reuse(setup: &mut Setup, source: &Source) {
    let Source { state: old, parts } = source;
    if parts.house_rules {
        setup.house_rules = old.setup.house_rules.clone();
        if setup.ruleset == old.setup.ruleset {
            setup.options = old.setup.options;
        }
    }
    if parts.party {
        take_party(setup, old);
    }
    if parts.map {
        take_map(setup, old);
    }
    if parts.tables {
        take_tables(setup, old, parts.map);
    }
    if parts.calendar {
        setup.almanac = old.setup.almanac.as_ref().map(|almanac| almanac.going_on_from(old.progress.day).into());
    }
}

/// The id that each of a journey's regions has among those that its map brings. The deleted ones stay behind.
fn brought_ids(old: &State) -> Vec<Option<RegionId>> {
    let mut ids = vec![None; old.setup.regions.len()];
    (0..).zip(old.regions()).for_each(|(place, (id, _))| ids[id.index()] = Some(RegionId(place)));
    ids
}

/// A map brings its regions and places. Without it, a region is known by its name.
fn take_tables(setup: &mut Setup, state: &State, has_its_map: bool) {
    let (old, ids) = (&state.setup, brought_ids(state));
    let here = |area| match area {
        Area::RegionType(kind) => {
            setup.house_rules.knows_region_type(kind).then(|| Area::RegionType(setup.profile().nearest_type(kind)))
        }
        Area::Region(id) if has_its_map => ids[id.index()].map(Area::Region),
        Area::Region(id) => {
            let namesake = setup.regions.iter().position(|region| region.name == old.region(id).name)?;
            Some(Area::Region(RegionId(namesake as u16)))
        }
        Area::Place(_) => has_its_map.then_some(area),
    };
    // Two of another rule set's types may come to the same one, which then has the later's table.
    let mut tables = GmTables { list: old.tables.list.clone(), uses: Vec::new() };
    for given in &old.tables.uses {
        here(given.area).into_iter().for_each(|area| tables.give(area, given.when, Some(given.table)));
    }
    setup.tables = Arc::new(tables);
}

/// The map's regions come first in the list. A leg through a region of the same name goes through the map's.
fn take_map(setup: &mut Setup, state: &State) {
    let (old, ids) = (&state.setup, brought_ids(state));
    let (profile, weathers) = (setup.profile(), setup.profile().weathers);
    let has_heights = |region: &Region| {
        old.profile().traits.contains(&Trait::HighAltitude)
            && Rulebook::of(old).region_type(region.kind).has(Trait::HighAltitude)
    };
    let suited = |region: &Region| Region {
        kind: profile.nearest_type(match region.kind {
            kind if setup.house_rules.knows_region_type(kind) => kind,
            kind => Rulebook::of(old).region_type(kind).look().into(),
        }),
        altitude: if has_heights(region) { region.altitude } else { profile.usual_altitude },
        banned_weather: region.banned_weather.iter().filter(|weather| weathers.contains(weather)).collect(),
        ..region.clone()
    };
    let mut regions: Vec<_> = state.regions().map(|(_, region)| suited(region)).collect();
    let mut place_of = |own: &Region| {
        let place = regions.iter().position(|region| region.name == own.name).unwrap_or(regions.len());
        regions.extend((place == regions.len()).then(|| own.clone()));
        RegionId(place as u16)
    };
    let places: Vec<_> = setup.regions.iter().map(&mut place_of).collect();
    setup.route.legs.edit(|legs| legs.iter_mut().for_each(|leg| leg.region = places[leg.region.index()]));
    setup.regions = regions.into();
    setup.map = old.map.as_deref().map(|old_map| {
        let mut map = old_map.clone();
        for (hex, cell) in old_map.hexes.iter() {
            map.hexes.set(hex, cell.in_region(cell.region().and_then(|region| ids[region.index()])));
        }
        Arc::new(map)
    });
}

/// Those who died or left stay behind. The rest come rested, with their mounts and their activities.
fn take_party(setup: &mut Setup, old: &State) {
    let (first, has_activities) = (setup.party.len(), setup.has(Mechanic::Activities));
    let new_id =
        |wanted| old.present().position(|(who, _)| who == wanted).map(|place| TravellerId((first + place) as u8));
    for (_, traveller) in old.present() {
        let mut traveller = traveller.clone();
        traveller.size = traveller.size.nearest_in(setup.ruleset);
        traveller.rides = traveller.rides.and_then(new_id);
        traveller.activities.retain(|chosen| match chosen.activity {
            ContentId::BuiltIn(activity) => setup.ruleset.built_in().offers(activity),
            custom => has_activities && setup.house_rules.knows_activity(custom),
        });
        traveller.gifts.retain(|gift| gift.activity.is_none_or(|activity| setup.house_rules.knows_activity(activity)));
        for land in traveller.gifts.iter_mut().flat_map(|gift| &mut gift.lands) {
            if !setup.house_rules.knows_region_type(*land) {
                *land = Rulebook::of(&old.setup).region_type(*land).look().into();
            }
        }
        traveller.activities.truncate(if setup.has(Mechanic::Multitasking) { 2 } else { 1 });
        Arc::make_mut(&mut setup.party).push(traveller);
    }
}

/// A plan's first dawn, with parts of another journey and some actors. An actor updates a traveller of its name.
pub fn set_out(plan: Plan, source: Option<&Source>, actors: Vec<Actor>) -> Result<State> {
    let mut belongings = Vec::new();
    let mut state = plan.into_state_with(&mut |setup| {
        let named = setup.party.len();
        source.iter().for_each(|source| reuse(setup, source));
        let mut arrivals = Vec::new();
        for actor in &actors {
            let arrival = Arrival::among(&setup.party, &arrivals, actor.clone());
            // Somebody who is no more than a name so far brings all that their sheet has.
            if let Some(who) = arrival.updates.filter(|who| who.index() < named) {
                belongings.extend(actor.belongings(who, setup.ruleset));
            }
            arrivals.push(arrival);
        }
        for entry in welcome(setup, &arrivals) {
            let party = Arc::make_mut(&mut setup.party);
            match entry {
                Entry::Edit(Edit::Traveller(who, traveller)) => match party.get_mut(who.index()) {
                    Some(known) => *known = *traveller,
                    None => party.push(*traveller),
                },
                Entry::Act(act) => belongings.push(act),
                _ => {}
            }
        }
        require(!setup.party.is_empty(), "", "give at least one character a name")
    })?;
    for act in belongings {
        match act {
            Act::Adjust { tally, by, .. } => state.progress.stats.set(tally, state.stat(tally) + by),
            Act::Set { tally, to, .. } => state.progress.stats.set(tally, to),
            _ => {}
        }
    }
    Ok(state)
}
