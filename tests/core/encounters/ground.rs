//! Which table an encounter comes from.

use rutter::world::gm_tables::{Area, DayPart};
use rutter::world::map::{Hex, PlaceId};

use super::*;

/// A table whose one row is its own name.
fn naming(name: &str, given: Value) -> Value {
    table(name, &[name], json!([given]))
}

fn texts_by_hour<const N: usize>(trip: &mut Trip, hours: [u16; N]) -> [String; N] {
    hours.map(|hour| only_encounter(trip.type_in(Purpose::EncounterHour, hour)).text)
}

/// Two miles an hour down a road of five-mile hexes, so in the second hex from 1¼ hours until 3¾.
fn past_a_tower() -> Trip {
    let tables = [
        naming("Type", json!({"type": "rolling-grasslands"})),
        naming("Region", json!({"region": "Home"})),
        naming("Place", json!({"place": "Tower"})),
    ];
    let mut plan = five_a_plan(json!({"options": null, "tables": tables}));
    plan.as_object_mut().unwrap().remove("route");
    plan["map"] = json!({"scale": 5 * MILE, "hexes": vec!["0r"; 6], "places": [{"hex": [0, 1], "name": "Tower"}]});
    plan["course"] = json!(south_to(5));
    let mut trip = Trip::open(&plan.to_string());
    trip.type_in(Purpose::Encounter, 20);
    trip
}

#[test]
fn the_most_specific_table_wins() {
    let mut trip = past_a_tower();
    let tower = PlaceId(south_to(1)[1], 0);
    let areas = [Area::Place(tower), Area::Region(HOME), Area::RegionType(Terrain::RollingGrasslands.into())];
    for (area, text) in areas.into_iter().zip(["Place", "Region", "Type"]) {
        assert_eq!(texts_by_hour(&mut trip, [3]), [text]);
        trip.enter(Edit::Tables(TableEdit::Use(area, DayPart::Day, None)));
    }
    assert_eq!(only_encounter(&trip).origin, None, "the night's tables are not the day's");
}

#[test]
fn a_places_table_holds_while_the_party_is_in_its_hex() {
    assert_eq!(texts_by_hour(&mut past_a_tower(), [2, 3, 4, 5]), ["Region", "Place", "Place", "Region"]);
}

#[test]
fn an_encounter_belongs_to_the_ground_at_its_hour() {
    let tables = json!([naming("Here", json!({"region": "Home"})), naming("There", json!({"region": "Next"}))]);
    let plan = |first_leg| json!({"options": null, "tables": tables, "regions": [{}, {}], "route": [first_leg, {}]});

    // Each party is at the border after three hours, as the fourth begins.
    let mut trip = five_a(plan(json!({"miles": 6})));
    assert_eq!(texts_by_hour(trip.type_in(Purpose::Encounter, 20), [1, 3, 4, 8]), ["Here", "Here", "There", "There"]);

    let mut trip = adventuring(plan(json!({"km": 18})));
    trip.type_in(Purpose::Complication, 11).type_in(Purpose::Navigation.of(ADA), 20);
    assert_eq!(texts_by_hour(&mut trip, [1, 3, 4, 8]), ["Here", "Here", "There", "There"]);
}

#[test]
fn the_built_in_tables_and_the_tier_follow_the_ground_too() {
    let regions = json!([{}, {"type": "tangled-forest", "tier": 4}]);
    let mut trip = five_a(json!({"options": null, "regions": regions, "route": [{"miles": 6}, {}]}));
    trip.type_in(Purpose::Encounter, 20);
    for (hour, ground, tier) in [(3, Terrain::RollingGrasslands, 2), (4, Terrain::TangledForest, 4)] {
        let met = only_encounter(trip.type_in(Purpose::EncounterHour, hour));
        assert_eq!(met.tier, Some(tier));
        assert!(situation_of(&met).grounds.has(ground.into()));
    }
}

#[test]
fn a_lost_party_meets_what_lives_where_it_truly_is() {
    let tables = json!([naming("Here", json!({"region": "Home"})), naming("There", json!({"region": "Next"}))]);
    let plan = adventuring_plan(json!({"options": {"watches": true}, "tables": tables, "regions": [{}, {}]}));
    // Its course runs south through Home, and it walks five hexes north.
    let rows = [["1*3"; 4].as_slice(), &["0*3"; 10]].concat();
    let mut trip = mapped(plan, 12 * KM, &rows, &Vec::from_iter((6..13).map(|row| Hex(1, row))));
    trip.stray(Heading::North, 5).stray(Heading::North, 5).type_in(Purpose::NightEncounter, 20);
    assert_eq!(only_encounter(&trip).text, "There");
}

#[test]
fn make_camp_stops_when_the_dice_carry_the_party_to_another_table() {
    let tables = json!([naming("Here", json!({"region": "Home"})), naming("There", json!({"region": "Next"}))]);
    let mut trip = five_a(json!({
        "options": null, "tables": tables, "ada": {"activity": "pathfinding", "bonuses": {"survival": 30}},
        "regions": [{"tier": 0}, {}], "route": [{"miles": 1, "road": false}, {}],
    }));
    // At tier 0 not even a natural 1 can fail.
    trip.type_in(Purpose::Encounter, 20).type_in(Purpose::EncounterHour, 8);
    assert_eq!(trip.encounters(), [], "until the dice are in, it is not known where it comes");
    trip.game.make_camp().unwrap();
    assert_eq!(trip.game.sheet().halted_for(), Some(Reason::Encounter(0)));
    assert_eq!((trip.day(), only_encounter(&trip).text), (1, "There".into()));
}

#[test]
fn a_plans_tables_are_refused_with_the_cause() {
    let cases = [
        (json!({"tables": [naming("A", json!({"region": "Hom"}))]}), "tables[0].uses[0].region: unknown region"),
        (json!({"tables": [naming("A", json!({"place": "Tower"}))]}), "unknown place \"Tower\""),
        (json!({"tables": [naming("A", json!({"when": "day"}))]}), "give just one of"),
        (
            json!({"tables": [naming("A", at_home("day")[0].clone()), naming("B", json!({"region": "Home"}))]}),
            "\"A\" is already the day table",
        ),
        (json!({"tables": [table("A", &["x"], json!([])), table("a", &["x"], json!([]))]}), "two tables are called"),
        (json!({"watch_order": [["Ada"], ["Adda"]]}), "watch_order[1]: unknown character"),
        (json!({"watch_order": [["Ada", "Ada"]]}), "Ada is in this watch twice"),
        (json!({"watch_order": [["Bo"]], "party": [{}, {"kind": "animal"}]}), "only a character"),
        (json!({"region": {"night_encounter_from": 22}}), "22 is outside 1 to 21"),
    ];
    for (plan, cause) in cases {
        let fault = rutter::save::read_one(&five_a_plan(plan).to_string(), SEED).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}
