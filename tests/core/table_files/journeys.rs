//! Adding tables to a journey, changing them there, and carrying them to another.

use rutter::import::reuse::{Parts, Source, set_out};
use rutter::view::tables::{TableView, adding, broken_calls, deleting, giving, saving};
use rutter::world::gm_tables::{Area, DayPart, GmTableId};

use super::*;
use crate::support::{EncounterKind, RegionId, Terrain, Trip, adventuring_plan, five_a};

const NIGHT: GmTableId = GmTableId(2);
const CAIRN: GmTableId = GmTableId(3);

fn on_the_moor() -> Trip {
    let mut trip = five_a(json!({"regions": [{}, {"name": "Moor"}], "route": [{}]}));
    trip.game.enter(adding(&trip.state().setup.tables, &read(MOOR).tables)).unwrap();
    trip.game.enter(giving(Area::Region(RegionId(1)), Some(DayPart::Night), Some(NIGHT))).unwrap();
    trip
}

fn change(trip: &mut Trip, id: GmTableId, change: impl FnOnce(&mut GmTable)) {
    let tables = trip.state().setup.tables;
    let mut table = GmTable::clone(tables.get(id).unwrap());
    change(&mut table);
    trip.game.enter(saving(&tables, table)).unwrap();
}

#[test]
fn calls_follow_a_table_to_its_new_name() {
    let mut trip = on_the_moor();
    change(&mut trip, CAIRN, |table| table.name = "Barrows".into());
    let night = TableView::of(&trip.state().setup, NIGHT).unwrap();
    assert_eq!((&night.table.rows[2].text[..], night.warnings.len()), ("[[Barrows]]", 0));
    assert_eq!(night.chances, ["16.7%", "66.7%", "16.7%"]);
}

#[test]
fn a_namesake_is_kept_unless_the_gm_replaces_it() {
    let mut trip = on_the_moor();
    change(&mut trip, NIGHT, |table| table.rows[1].kind = Some(EncounterKind::Combat));
    let old = trip.state().setup.tables;
    let known = old.list.iter().map(|table| table.name.clone()).collect();
    let mut again = Import { known, ..import("# High Moor (Night)\n1-3 2d4 wolves\n4 Owls") };
    let kept = again.read().unwrap().tables.remove(0);
    assert_eq!(kept.table.name, "High Moor (Night) 2");

    again.answers.insert(kept.notes.questions[0].id.clone(), 1);
    trip.game.enter(adding(&old, &again.read().unwrap().tables)).unwrap();
    let new = trip.state().setup.tables;
    let given = new.given_to(Area::Region(RegionId(1)), DayPart::Night).unwrap();
    assert_eq!(written(given), "1d4: 1-3 2d4 wolves / 4-4 Owls");
    assert_eq!((given.rows[0].kind, new.list.len()), (Some(EncounterKind::Combat), 4));
}

#[test]
fn tables_carry_over_to_another_rule_set_with_the_uses_that_fit() {
    let (mut trip, feywood) = (on_the_moor(), Area::RegionType(Terrain::Feywood.into()));
    for area in [feywood, Area::Region(RegionId(0))] {
        trip.game.enter(giving(area, Some(DayPart::Day), Some(CAIRN))).unwrap();
    }
    let source = Source { state: trip.state(), parts: Parts { tables: true, ..Parts::default() } };
    let plan = adventuring_plan(json!({"regions": [{"name": "Moor"}], "route": [{"region": "Moor"}]}));
    let tables = set_out(serde_json::from_value(plan).unwrap(), Some(&source), Vec::new()).unwrap().setup.tables;
    assert_eq!(tables.list, source.state.setup.tables.list);
    let uses: Vec<_> = tables.uses.iter().map(|given| (given.area, given.table)).collect();
    assert_eq!(uses, [(Area::Region(RegionId(0)), NIGHT), (feywood, CAIRN)]);
}

#[test]
fn a_table_is_offered_for_the_part_of_the_day_that_it_is_named_for() {
    let mut trip = on_the_moor();
    let (day, night) = (Some(DayPart::Day), Some(DayPart::Night));
    let names = [
        ("NIGHT", night),
        ("Wald bei Nacht", night),
        ("Night Hag's Fen (Day)", day),
        ("Day and night", None),
        ("Knights", None),
    ];
    for (name, part) in names {
        change(&mut trip, CAIRN, |table| table.name = name.into());
        assert_eq!(TableView::of(&trip.state().setup, CAIRN).unwrap().usual_part, part, "{name}");
    }
}

#[test]
fn a_tables_callers_are_named_before_it_is_deleted_and_after() {
    let mut trip = on_the_moor();
    let warning = |id| TableView::of(&trip.state().setup, id).unwrap().before_deleting;
    assert!(warning(CAIRN).unwrap().starts_with("Called by High Moor (Night)."));
    assert_eq!(warning(NIGHT), None);
    trip.game.enter(deleting(CAIRN)).unwrap();
    assert_eq!(broken_calls(&trip.state().setup), ["High Moor (Night) calls what is not here: In a cairn."]);
}
