//! The GM's own tables: their list, one table's page, and the taps that change them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::map::region_types;
use crate::id::Id;
use crate::import::tables::{Found, Notes};
use crate::journey::{Edit, Entry, Setup, TableEdit, Tap};
use crate::rules::Rulebook;
use crate::words::{self, Rows};
use crate::world::gm_tables::{Area, DayPart, GmRow, GmTable, GmTableId, GmTables, TableUse};
use crate::world::map::{Map, Place};
use crate::world::{Region, RegionId};

pub const WHAT_CAN_BE_READ: &str =
    "Markdown notes, lists, CSV, spreadsheet rows and Foundry roll tables, on any sum of dice.";
pub const WHICH_TABLE_WINS: &str = "It replaces the built-in encounters there. A place's table comes before its \
                                    region's, and a region's before its type's.";
pub const HOW_ROWS_ARE_READ: &str = "Dice in a result are rolled for you, [[Name]] rolls on that table, and 3[[Name]] \
                                     does so three times. A row needs no kind, but with one the rules for that kind apply.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub id: GmTableId,
    pub name: String,
    pub detail: String,
}

pub fn list(setup: &Setup) -> Vec<Listed> {
    let listed = |table: &Arc<GmTable>| {
        let mut uses = setup.tables.uses.iter().filter(|given| given.table == table.id);
        let first = uses.next().map(|given| given.area);
        let more = if uses.any(|given| Some(given.area) != first) { " and more" } else { "" };
        let used = first.map_or_else(|| "Not used anywhere yet".into(), |area| area_name(setup, area) + more);
        Listed { id: table.id, name: table.name.clone(), detail: format!("{} · {used}", in_brief(table)) }
    };
    setup.tables.list.iter().map(listed).collect()
}

/// A sentence for each table that calls one that the journey lacks, as after a deletion.
pub fn broken_calls(setup: &Setup) -> Vec<String> {
    let broken = |table: &Arc<GmTable>| {
        let missing = missing_calls(setup, table);
        (!missing.is_empty()).then(|| format!("{} calls what is not here: {}.", table.name, words::list(&missing)))
    };
    setup.tables.list.iter().filter_map(broken).collect()
}

/// What a table calls that is neither a table nor one of the GM's challenges.
fn missing_calls(setup: &Setup, table: &GmTable) -> Vec<String> {
    let missing = setup.tables.missing_calls(table).into_iter();
    missing.filter(|name| setup.house_rules.challenge_named(name).is_none()).map(String::from).collect()
}

pub fn in_brief(table: &GmTable) -> String {
    format!("{}, {}", table.dice, words::count(table.rows.len() as i64, "row"))
}

/// To a tenth, which tells 1 in 36 from 1 in 30.
fn percent(chance: f64) -> String {
    match (chance * 1_000.0).round() as u32 {
        0 if chance > 0.0 => "<0.1%".into(),
        tenths if tenths % 10 == 0 => format!("{}%", tenths / 10),
        tenths => format!("{}.{}%", tenths / 10, tenths % 10),
    }
}

pub fn preview(table: &GmTable) -> Rows {
    let row = |(GmRow { from, to, text, kind }, chance): (&GmRow, f64)| {
        let rolls = if from == to { from.to_string() } else { format!("{from}–{to}") };
        vec![rolls, percent(chance), kind.map_or_else(|| text.clone(), |kind| format!("{text} ({})", kind.name()))]
    };
    let header = ["Roll", "Chance", "Result"].map(String::from).into();
    [header].into_iter().chain(table.rows.iter().zip(table.chances()).map(row)).collect()
}

/// What is wrong with a table, in sentences.
pub fn warnings(Notes { problems, missing, .. }: &Notes) -> Vec<String> {
    let missing = (!missing.is_empty()).then(|| format!("missing: it calls {}", words::list(missing)));
    problems.iter().chain(&missing).map(|problem| words::capitalised(problem) + ".").collect()
}

fn edit(edit: TableEdit) -> Entry {
    Edit::Tables(edit).into()
}

/// Adds the tables that are ready. One that replaces its namesake takes over its uses, and its rows' kinds.
pub fn adding(tables: &GmTables, found: &[Found]) -> Tap {
    let put = |(found, free): (&Found, GmTableId)| {
        let mut table = GmTable { id: free, ..found.table.clone() };
        if let Some(old) = tables.named(&table.name) {
            let kinds: BTreeMap<_, _> = old.rows.iter().filter_map(|row| Some((&row.text, row.kind?))).collect();
            table.rows.iter_mut().for_each(|row| row.kind = row.kind.or(kinds.get(&row.text).copied()));
            table.id = old.id;
        }
        edit(TableEdit::Put(table.into()))
    };
    found.iter().filter(|found| found.can_be_added).zip(tables.free_ids()).map(put).collect()
}

/// Saves a changed table. If it has a new name, the rows that call it follow.
pub fn saving(tables: &GmTables, table: GmTable) -> Tap {
    let (id, new_call) = (table.id, format!("[[{}]]", table.name));
    let old_name = tables.get(id).map(|old| old.name.to_lowercase()).filter(|old| *old != table.name.to_lowercase());
    let is_old = |name: &&str| old_name.as_ref().is_some_and(|old| *old == name.to_lowercase());
    let followed = |mut caller: GmTable| {
        for row in &mut caller.rows {
            let calls = row.calls().filter(is_old);
            row.text = calls.fold(row.text.clone(), |text, name| text.replace(&format!("[[{name}]]"), &new_call));
        }
        edit(TableEdit::Put(caller.into()))
    };
    let callers = tables.get(id).filter(|_| old_name.is_some()).into_iter().flat_map(|old| tables.callers(old));
    [table].into_iter().chain(callers.map(|caller| GmTable::clone(caller))).map(followed).collect()
}

pub fn deleting(id: GmTableId) -> Tap {
    vec![edit(TableEdit::Remove(id))]
}

/// Gives an area a table, or takes its table away. No `when` is both day and night.
pub fn giving(area: Area, when: Option<DayPart>, table: Option<GmTableId>) -> Tap {
    parts(when).map(|part| edit(TableEdit::Use(area, part, table))).collect()
}

/// Gives a table to the type of every region that there is.
pub fn giving_everywhere(regions: &[(RegionId, Region)], when: Option<DayPart>, table: GmTableId) -> Tap {
    let mut types = Vec::new();
    regions.iter().for_each(|(_, region)| types.extend((!types.contains(&region.kind)).then_some(region.kind)));
    types.into_iter().flat_map(|kind| giving(Area::RegionType(kind), when, Some(table))).collect()
}

fn parts(when: Option<DayPart>) -> impl Iterator<Item = DayPart> {
    DayPart::ALL.iter().copied().filter(move |part| when.is_none_or(|when| when == *part))
}

/// Which other tables an area would lose to this one.
pub fn displaced(tables: &GmTables, area: Area, when: Option<DayPart>, id: GmTableId) -> Option<String> {
    let others = parts(when).filter_map(|part| tables.given_to(area, part)).filter(|other| other.id != id);
    let mut names: Vec<_> = others.map(|other| other.name.clone()).collect();
    names.dedup();
    (!names.is_empty()).then(|| format!("It would take the place of {} there.", words::list(&names)))
}

/// The row that "Add a row" adds: one for the roll after the highest so far.
pub fn next_row(table: &GmTable) -> GmRow {
    let roll = table.rows.iter().map(|row| row.to).max().unwrap_or(0).saturating_add(1);
    GmRow { from: roll, to: roll, text: String::new(), kind: None }
}

/// Everything that a table can be given to.
pub fn areas(setup: &Setup, regions: &[(RegionId, Region)]) -> Vec<(Area, String)> {
    let regions = regions.iter().map(|(id, _)| Area::Region(*id));
    let types = region_types(setup).into_iter().map(|(id, _)| Area::RegionType(id));
    let places = setup
        .map
        .iter()
        .flat_map(|map| map.places.iter().map(move |place| (Area::Place(place.id()), place_name(map, place))));
    regions.chain(types).map(|area| (area, area_name(setup, area))).chain(places).collect()
}

fn area_name(setup: &Setup, area: Area) -> String {
    match area {
        Area::Region(id) => format!("Region: {}", setup.region(id).name),
        Area::RegionType(id) => format!("Region type: {}", Rulebook::of(setup).region_type(id).name),
        Area::Place(id) => {
            let name = setup.map.as_ref().and_then(|map| Some(place_name(map, map.place(id)?)));
            name.unwrap_or_else(|| "A place that is not on this map".into())
        }
    }
}

fn place_name(map: &Map, place: &Place) -> String {
    format!("Place: {} (hex {})", place.name, map.name_of(place.hex))
}

/// One table's page.
#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    pub table: Arc<GmTable>,
    /// Of each row.
    pub chances: Vec<String>,
    pub warnings: Vec<String>,
    pub uses: Vec<(Area, DayPart, String)>,
    /// The part of the day that its name speaks of, which it is given for until the GM picks another.
    pub usual_part: Option<DayPart>,
    /// What deleting it would break.
    pub before_deleting: Option<String>,
}

impl TableView {
    pub fn of(setup: &Setup, id: GmTableId) -> Option<Self> {
        let table = setup.tables.get(id)?;
        let problems = table.flaws().iter().map(ToString::to_string).collect();
        let missing = missing_calls(setup, table);
        let worded = |&TableUse { area, when, .. }: &TableUse| {
            let is_idle = when == DayPart::Night && !setup.keeps_watches();
            let proviso = if is_idle { ", once Watches are switched on in Settings" } else { "" };
            (area, when, format!("{}, by {}{proviso}", area_name(setup, area), when.id()))
        };
        let uses = setup.tables.uses.iter().filter(|given| given.table == id).map(worded);
        let callers: Vec<_> = setup.tables.callers(table).map(|caller| caller.name.clone()).collect();
        let called = || format!("Called by {}. If you delete it, those calls find nothing.", words::list(&callers));
        Some(Self {
            usual_part: DayPart::named_by(&table.name),
            before_deleting: (!callers.is_empty()).then(called),
            table: table.clone(),
            chances: table.chances().into_iter().map(percent).collect(),
            warnings: warnings(&Notes { problems, missing, ..Notes::default() }),
            uses: uses.collect(),
        })
    }
}
