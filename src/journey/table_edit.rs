//! Changes to the GM's tables. Each is small, so that a save holds only what changed.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Setup;
use crate::fault::{Result, at_most, each, require};
use crate::world::gm_tables::{Area, DayPart, GmTable, GmTableId, GmTables, MOST_USES};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum TableEdit {
    /// Adds a table, or replaces the one with its id.
    Put(Arc<GmTable>),
    /// Removes a table, and its uses.
    Remove(GmTableId),
    /// Gives an area a table for the day or the night, or takes it away.
    Use(Area, DayPart, Option<GmTableId>),
}

impl TableEdit {
    pub(super) fn validate(&self, setup: &Setup) -> Result {
        let tables = &setup.tables;
        match *self {
            Self::Put(ref table) => table.validate().and_then(|()| tables.has_room_for(table)),
            Self::Remove(_) | Self::Use(_, _, None) => Ok(()),
            Self::Use(area, when, Some(table)) => {
                at_most("uses", tables.uses.len() + usize::from(tables.given_to(area, when).is_none()), MOST_USES)?;
                tables.knows(table).and(setup.knows_area(area))
            }
        }
    }

    pub(super) fn make(&self, tables: &mut GmTables) {
        match *self {
            Self::Put(ref table) => tables.put(table.clone()),
            Self::Remove(id) => tables.remove(id),
            Self::Use(area, when, table) => tables.give(area, when, table),
        }
    }
}

impl Setup {
    pub(super) fn valid_tables(&self) -> Result {
        self.tables.validate()?;
        each("uses", &self.tables.uses, |given| self.knows_area(given.area))
    }

    fn knows_area(&self, area: Area) -> Result {
        match area {
            Area::RegionType(id) => {
                require(self.house_rules.knows_region_type(id), "area", format_args!("the house rules have no {id}"))
            }
            Area::Region(id) => self.knows_region(id),
            // A map can be replaced under its tables. A use is then idle until its place is back.
            Area::Place(_) => Ok(()),
        }
    }

    /// A later place may take a removed one's id, and must not take its tables with it.
    pub(super) fn drop_tables_of_lost_places(&mut self) {
        let map = self.map.as_ref();
        let is_lost = |area| matches!(area, Area::Place(id) if map.is_none_or(|map| map.place(id).is_none()));
        if self.tables.uses.iter().any(|given| is_lost(given.area)) {
            Arc::make_mut(&mut self.tables).uses.retain(|given| !is_lost(given.area));
        }
    }
}
