//! The GM's tables as a plan gives them, with names in place of ids.

use std::sync::Arc;

use serde::Deserialize;

use super::plan::find_name;
use crate::dice::Formula;
use crate::fault::{Fault, Result, at_most, each, require};
use crate::id::Id;
use crate::journey::Setup;
use crate::world::RegionId;
use crate::world::content::{EncounterKind, RegionTypeId};
use crate::world::gm_tables::{Area, DayPart, GmRow, GmTable, GmTableId, GmTables, MOST_TABLES, MOST_USES};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlanTable {
    name: String,
    dice: Formula,
    rows: Vec<PlanRow>,
    uses: Option<Vec<PlanUse>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlanRow {
    from: u16,
    to: Option<u16>,
    text: String,
    kind: Option<EncounterKind>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlanUse {
    #[serde(rename = "type")]
    kind: Option<RegionTypeId>,
    region: Option<String>,
    place: Option<String>,
    /// Without one, both day and night.
    when: Option<DayPart>,
}

/// `setup` has the regions and the places that the tables name.
pub fn tables(plans: &[PlanTable], setup: &Setup) -> Result<GmTables> {
    at_most("tables", plans.len(), MOST_TABLES)?;
    at_most("uses", plans.iter().flat_map(|plan| &plan.uses).map(Vec::len).sum(), MOST_USES)?;
    let mut tables = GmTables::default();
    each("tables", plans, |plan| {
        let table = plan.to_table(GmTableId(tables.list.len() as u32 + 1));
        table.validate().and_then(|()| tables.has_room_for(&table))?;
        let id = table.id;
        tables.put(Arc::new(table));
        each("uses", plan.uses.as_deref().unwrap_or_default(), |given| given.give(&mut tables, id, setup))
    })?;
    Ok(tables)
}

impl PlanTable {
    fn to_table(&self, id: GmTableId) -> GmTable {
        let row =
            |&PlanRow { from, to, ref text, kind }| GmRow { from, to: to.unwrap_or(from), text: text.clone(), kind };
        GmTable { id, name: self.name.clone(), dice: self.dice, rows: self.rows.iter().map(row).collect() }
    }
}

impl PlanUse {
    fn give(&self, tables: &mut GmTables, id: GmTableId, setup: &Setup) -> Result {
        let area = self.area(setup)?;
        for &when in DayPart::ALL.iter().filter(|when| self.when.is_none_or(|only| only == **when)) {
            if let Some(other) = tables.given_to(area, when) {
                return Err(Fault::new(format!("\"{}\" is already the {} table there", other.name, when.id())));
            }
            tables.give(area, when, Some(id));
        }
        Ok(())
    }

    fn area(&self, setup: &Setup) -> Result<Area> {
        match (self.kind, &self.region, &self.place) {
            (Some(kind), None, None) => Ok(Area::RegionType(setup.profile().nearest_type(kind))),
            (None, Some(name), None) => {
                let names: Vec<_> = setup.regions.iter().map(|region| region.name.as_str()).collect();
                Ok(Area::Region(RegionId(find_name("region", "region", name, &names)? as u16)))
            }
            (None, None, Some(name)) => {
                let places: Vec<_> = setup.map.iter().flat_map(|map| &map.places).collect();
                let names: Vec<_> = places.iter().map(|place| place.name.as_str()).collect();
                let place = places[find_name("place", "place", name, &names)?];
                let is_alone = names.iter().filter(|other| **other == place.name).count() == 1;
                require(is_alone, "place", format_args!("two places are called \"{name}\""))?;
                Ok(Area::Place(place.id()))
            }
            _ => Err(Fault::new("give just one of \"type\", \"region\" and \"place\"")),
        }
    }
}
