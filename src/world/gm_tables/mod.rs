//! The GM's own roll tables, and where each is used.

mod table;
mod text;

use std::collections::BTreeSet;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use table::{Flaw, GmRow, GmTable, GmTableId, HIGHEST_ROLL, MOST_ROWS};
pub use text::{Count, Piece, Times, has_count};

use super::RegionId;
use super::content::RegionTypeId;
use super::map::PlaceId;
use crate::fault::{Result, at_most, each, require};
use crate::id::{Id, ids, is_default};

pub const MOST_TABLES: usize = 500;
pub const MOST_USES: usize = 20_000;

ids! {
    DayPart "part of the day" { Day: "Day", Night: "Night" }
}

impl DayPart {
    fn words(self) -> &'static str {
        match self {
            Self::Day => "day daytime daylight diurnal tag tags tagsüber jour día dia giorno dag dzień день днём",
            Self::Night => {
                "night nights nighttime nightly nocturnal nacht nachts nuit noche noite notte natt noc ночь ночью"
            }
        }
    }

    /// The one part of the day that a name speaks of. Brackets at its end decide, as in "Night Hag's Fen (Day)".
    pub fn named_by(name: &str) -> Option<Self> {
        let named_in = |text: &str| {
            let has = |word| text.split(|letter: char| !letter.is_alphanumeric()).any(|own| own == word);
            Self::ALL.iter().copied().filter(|part| part.words().split(' ').any(has)).collect::<Vec<_>>()
        };
        let parts = name.to_lowercase().rsplit('(').map(named_in).find(|parts| !parts.is_empty())?;
        if let [only] = parts[..] { Some(only) } else { None }
    }
}

/// What a table can be given to, the least specific first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Area {
    RegionType(RegionTypeId),
    Region(RegionId),
    /// It holds in the whole of the place's hex.
    Place(PlaceId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TableUse {
    pub area: Area,
    pub when: DayPart,
    pub table: GmTableId,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct GmTables {
    /// Each is shared, so that changing one copies no other.
    #[serde(skip_serializing_if = "is_default")]
    pub list: Vec<Arc<GmTable>>,
    #[serde(skip_serializing_if = "is_default")]
    pub uses: Vec<TableUse>,
}

impl GmTables {
    pub fn get(&self, id: GmTableId) -> Option<&Arc<GmTable>> {
        self.list.iter().find(|table| table.id == id)
    }

    /// The table that `[[name]]` calls.
    pub fn named(&self, name: &str) -> Option<&Arc<GmTable>> {
        self.list.iter().find(|table| folded(&table.name).eq(folded(name)))
    }

    /// The ids that new tables can take.
    pub fn free_ids(&self) -> impl Iterator<Item = GmTableId> + use<> {
        let taken: BTreeSet<_> = self.list.iter().map(|table| table.id).collect();
        let next = taken.last().map_or(1, |last| last.0.saturating_add(1));
        (next..=u32::MAX).chain(1..next).map(GmTableId).filter(move |id| !taken.contains(id))
    }

    /// The table that this very area has been given.
    pub fn given_to(&self, area: Area, when: DayPart) -> Option<&Arc<GmTable>> {
        self.get(self.uses.iter().find(|given| (given.area, given.when) == (area, when))?.table)
    }

    /// The names that a table's rows call, and that no table has.
    pub fn missing_calls<'a>(&self, table: &'a GmTable) -> BTreeSet<&'a str> {
        let calls: BTreeSet<_> = table.rows.iter().flat_map(GmRow::calls).collect();
        calls.into_iter().filter(|name| self.named(name).is_none()).collect()
    }

    /// The other tables whose rows call this one.
    pub fn callers<'a>(&'a self, table: &'a GmTable) -> impl Iterator<Item = &'a Arc<GmTable>> {
        let is_its_name = |name: &str| folded(name).eq(folded(&table.name));
        self.list
            .iter()
            .filter(move |other| other.id != table.id && other.rows.iter().flat_map(GmRow::calls).any(is_its_name))
    }

    /// Adds a table, or replaces the one with its id.
    pub fn put(&mut self, table: Arc<GmTable>) {
        match self.list.iter_mut().find(|other| other.id == table.id) {
            Some(slot) => *slot = table,
            None => self.list.push(table),
        }
    }

    pub fn remove(&mut self, id: GmTableId) {
        self.list.retain(|table| table.id != id);
        self.uses.retain(|given| given.table != id);
    }

    pub fn give(&mut self, area: Area, when: DayPart, table: Option<GmTableId>) {
        self.uses.retain(|given| (given.area, given.when) != (area, when));
        self.uses.extend(table.map(|table| TableUse { area, when, table }));
    }

    /// Checks a table that is about to be [put](Self::put).
    pub fn has_room_for(&self, table: &GmTable) -> Result {
        at_most("tables", self.list.len() + usize::from(self.get(table.id).is_none()), MOST_TABLES)?;
        is_alone(self.named(&table.name).is_none_or(|namesake| namesake.id == table.id), table)
    }

    pub fn knows(&self, id: GmTableId) -> Result {
        require(self.get(id).is_some(), "table", format_args!("there is no table {}", id.0))
    }

    /// Checks all but the areas, which only a journey knows.
    pub fn validate(&self) -> Result {
        at_most("list", self.list.len(), MOST_TABLES)?;
        at_most("uses", self.uses.len(), MOST_USES)?;
        let (mut ids, mut names) = (BTreeSet::new(), BTreeSet::new());
        each("list", &self.list, |table| {
            table.validate()?;
            require(ids.insert(table.id), "id", "two tables have this id")?;
            is_alone(names.insert(folded(&table.name).collect::<String>()), table)
        })?;
        each("uses", &self.uses, |given| self.knows(given.table))
    }
}

/// A call finds its table by name, so no two may share one.
fn is_alone(holds: bool, table: &GmTable) -> Result {
    require(holds, "name", format_args!("two tables are called \"{}\"", table.name))
}

/// A name without its case, or the space around it.
fn folded(name: &str) -> impl Iterator<Item = char> {
    name.trim().chars().flat_map(char::to_lowercase)
}
