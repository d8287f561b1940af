//! Up to format 2, a key's place took its name from its notes. The players get only those that they already have.

use rutter::import::map_draft::Draft;
use rutter::save::{Contents, Records};
use rutter::world::map::{Hex, Place, PlaceId};

use super::old_format::{items, put_part};
use super::*;

/// As those releases made one. Row 0 is the party's, and they see no further than row 1.
fn keyed(row: i16, name: &str, notes: &str) -> Place {
    let (name, notes) = (name.to_owned(), notes.into());
    Place { hex: Hex(0, row), keyed_as: Some(name.clone()), name, notes, secret: true, ..Place::default() }
}

fn town(row: i16, name: &str, notes: &str) -> Place {
    Place { haven: true, secret: false, ..keyed(row, name, notes) }
}

const HAG: &str = "That stump is a hag";

/// Each place, with what the players are to call it.
fn places() -> Vec<(Place, &'static str)> {
    vec![
        (town(1, "Town, full of spies", "Town, full of spies. Calm."), "Town, full of spies"),
        (keyed(2, "Empty pit", "Empty pit."), "Empty pit"),
        (keyed(3, "Empty pit", "Empty pit."), "A landmark"),
        (keyed(4, HAG, "That stump is a [[hag]]. She bites."), "A landmark"),
        (town(5, "Village, all ghouls", "Village, all ghouls."), "Village"),
        (keyed(6, "TRAP", "TRAP: the floor gives way."), "A landmark"),
        (keyed(7, "A place in 01.08", "A door in the hillside that opens only to a song."), "A landmark"),
        (town(8, "PELL", "PELL. Sheep."), "PELL"),
        (keyed(9, "Old Mill", "Rats."), "Old Mill"),
        (keyed(10, "ELM CROSS", "ELM CROSS, a hamlet."), "ELM CROSS"),
        (Place { keyed_as: None, ..keyed(11, "Cairn", "Cairn.") }, "Cairn"),
        (Place { name: "Deep Well".into(), ..keyed(12, "A mimic", "A mimic.") }, "Deep Well"),
    ]
}

fn put(place: Place) -> Value {
    json!([Entry::from(Edit::OnMap(MapEdit::Place(place)))])
}

/// An export of format 2. The key came on day 1, of 33 that have ended. The GM has since rewritten one place's notes.
fn old_campaign() -> Value {
    let mut start = json!(exploring(five_a_plan(json!({})), 6 * MILE, &["0"; 13], Hex(0, 0)).state());
    let (legs, position) = (json!([{"region": 0, "length": 6 * MILE}]), json!({"leg": 0, "along": 6 * MILE}));
    start["setup"]["route"] = json!({"unit": "miles", "legs": legs, "path": [[0, 0], [0, 0]], "exploring": true});
    let chart = json!({"trodden": [[0, 0]], "seen": [[0, 0], [0, 1]]});
    start["progress"] = json!({"day": 1, "position": position, "furthest": position, "stats": [], "chart": chart});
    let mut days: Value =
        (1..=33).map(|number| json!({"number": number, "revision": 2, "taps": [], "facts": []})).collect();
    days[0]["taps"] = json!([[Entry::from(key())]]);
    let today = json!([put(keyed(4, HAG, "Asleep.")), [{"act": ["dawn", Act::Reveal(PlaceId(Hex(0, 2), 0))]}]]);
    json!({"format": 2, "seed": SEED, "start": start, "days": days, "today": today})
}

fn key() -> Edit {
    Edit::OnMap(MapEdit::Places(places().into_iter().map(|(place, _)| place).collect()))
}

/// The same in storage, where day 1 is in a packed volume and there is a tap to redo.
fn stored_in_format_2() -> Records {
    let (file, mut store) = (old_campaign(), Records::default());
    let (days, mut dawn) = (items(&file["days"]), file["start"].clone());
    dawn["progress"]["day"] = json!(34);
    let undone = json!({"taps": [put(keyed(4, HAG, "Awake."))]});
    let [start, dawn, volume, recent, undone] =
        [&file["start"], &dawn, &json!(days[..32]), &json!(days[32..]), &undone]
            .map(|part| put_part(&mut store, ID, part));
    let summary = json!({"name": "Old", "ruleset": "5a", "day": 34, "whereabouts": "Home", "party": "Ada"});
    let head = json!({
        "format": 2, "revision": 1, "saved_at": 1, "exported_on_day": null, "summary": summary, "seed": SEED,
        "start": start, "dawn": dawn, "volumes": [volume], "recent": [recent], "today": file["today"], "undone": [undone],
    });
    store.set(&save::head_key(ID), &head.to_string()).unwrap();
    store
}

#[track_caller]
fn assert_renamed(journey: &Journey) {
    let map = journey.state().setup.map.unwrap();
    for (old, name) in places() {
        let place = map.place(old.id()).unwrap();
        assert_eq!((&place.name[..], place.gms_name()), (name, &old.name[..]));
    }
    let file = export(journey);
    assert_eq!(file.matches(HAG).count(), file.matches(&format!("\"keyed_as\":\"{HAG}")).count(), "in every copy");
}

#[test]
fn an_export_keeps_only_the_borrowed_names_that_the_players_have() {
    assert_renamed(Trip::open(&old_campaign().to_string()).game.journey());
}

#[test]
fn neither_redo_nor_undo_nor_a_save_brings_one_back() {
    let mut store = stored_in_format_2();
    let (mut slot, journey) = StoredJourney::open_any_format(&store, ID).unwrap();
    assert_renamed(&journey);
    slot.save(&mut store, &journey, 2).unwrap();
    let mut game = Game::new(StoredJourney::open(&store, ID).unwrap().1);
    assert!(game.can_redo());
    game.redo().unwrap();
    while game.journey().day_number() > 30 {
        assert_renamed(game.journey());
        game.undo().unwrap();
    }
}

#[test]
fn a_rescue_file_is_brought_up_to_date_too() {
    let file = save::rescue_file(&stored_in_format_2());
    let Contents::Rescued(journeys) = save::read(&file, SEED).unwrap() else { panic!("not read as a rescue file") };
    assert_renamed(&journeys[0].as_ref().unwrap().journey);
}

#[test]
fn so_is_a_map_that_a_tab_held_through_the_update() {
    let map =
        json!({"scale": MILE, "hexes": ["0", "0"], "places": [keyed(0, HAG, HAG), keyed(1, "Old Mill", "Rats.")]});
    let draft: Draft = serde_json::from_value(json!({"map": map, "regions": [], "lines": [], "notes": []})).unwrap();
    assert_eq!(draft.map.places.iter().map(|place| &place.name).collect::<Vec<_>>(), ["A landmark", "Old Mill"]);
}

#[test]
fn in_a_later_format_such_a_name_is_the_gms_own_choice() {
    let mut trip = exploring(five_a_plan(json!({})), 6 * MILE, &["0"; 13], Hex(0, 0));
    let file = export(trip.enter(key()).camp().game.journey());
    assert_eq!(export(Trip::open(&file).game.journey()), file);
}
