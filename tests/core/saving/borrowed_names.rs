//! Up to format 2, a key's place took its name from its notes. The players get only those that they already have.

use rutter::import::map_draft::Draft;
use rutter::save::{Contents, Records};
use rutter::world::map::{Hex, Place, PlaceId};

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

/// The key came on day 1, which is now in a packed volume. The GM has since rewritten one place's notes.
fn campaign() -> Game {
    let mut trip = exploring(five_a_plan(json!({"supply": 500})), 6 * MILE, &["0"; 13], Hex(0, 0));
    trip.on_map(MapEdit::Places(places().into_iter().map(|(place, _)| place).collect()));
    (0..33).for_each(|_| _ = trip.camp_with_app_dice());
    trip.on_map(MapEdit::Place(keyed(4, HAG, "Asleep."))).act(Act::Reveal(PlaceId(Hex(0, 2), 0)));
    trip.on_map(MapEdit::Place(keyed(4, HAG, "Awake.")));
    trip.game.undo().unwrap();
    trip.game
}

fn in_format_2(json: &str) -> String {
    let mut value: Value = serde_json::from_str(json).unwrap();
    value["format"] = json!(2);
    value.to_string()
}

fn stored_in_format_2() -> Records {
    let mut store = Records::default();
    saved(&mut store, ID, campaign().journey());
    let head = in_format_2(&store.get(&save::head_key(ID)).unwrap());
    store.set(&save::head_key(ID), &head).unwrap();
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
    assert_renamed(Trip::open(&in_format_2(&export(campaign().journey()))).game.journey());
}

#[test]
fn neither_redo_nor_undo_nor_a_save_brings_one_back() {
    let mut store = stored_in_format_2();
    let (mut slot, journey) = StoredJourney::open(&store, ID).unwrap();
    assert_renamed(&journey);
    slot.save(&mut store, &journey, 2).unwrap();
    let mut game = Game::new(StoredJourney::open(&store, ID).unwrap().1);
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
    let file = export(campaign().journey());
    assert_eq!(export(Trip::open(&file).game.journey()), file);
}
