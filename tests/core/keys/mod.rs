//! Hex keys, as sheets and as notes.

mod drawing;
mod names;
mod search;
mod secrets;
mod sheets;
mod updates;

use proptest::prelude::*;
use rutter::import::key::{self, KeyedHex};
use rutter::import::map_draft::Update;
use rutter::view::map_draft::adopt;
use rutter::world::map::{Hex, Map, Place, PlaceId, PlaceKind, Visibility};

use crate::support::*;

const SHEET: &str = "Hex,Terrain,Settlement,Description,Author\n\
    0101,sea,,,\n\
    0102,Dark forest,,\"A well, dry.\nSee [[0202]].\",Kit\n\
    0102,,,Wolf lair. Six wolves.,\n\
    ,,,Rumours go here,\n\
    0201,hills,Oxby,Sheep.,\n\
    0202,hills,,A door in the hillside that opens only to a song.,\n";

const NOTES: &str = "# The march\n\nIt fell in 1204.\n\n1300 gp is missing.\n\n\
    0203 ELM CROSS, a hamlet. It fears\nthe tower (0305).\n\nIts mill is idle.\n\n**03.05**: A tower.\n\n\
    0306. A ford.\n\n## Gazetteer\n\nNot in any hex.\n\n### Hex 0406 - The [Barrow](barrow.md)\n- **Terrain:** hills\n\
    - Steps lead down.\n\n0305 can be seen from here.\n\n#### Inside\n<b>Bones</b>\n\n## Appendix\nNor this.\n";

/// Without their places.
fn hexes(text: &str) -> Vec<KeyedHex> {
    key::read(text).unwrap().hexes().into_iter().map(|hex| KeyedHex { places: Vec::new(), ..hex }).collect()
}

fn keyed(column: i32, row: i32, name: &str, notes: &str, terrain: Option<&str>) -> KeyedHex {
    KeyedHex {
        column,
        row,
        name: name.into(),
        notes: notes.into(),
        terrain: terrain.map(Into::into),
        places: Vec::new(),
    }
}

fn refusal(text: &str) -> String {
    key::read(text).and_then(|key| key.draft()).unwrap_err().to_string()
}

fn map_of(text: &str) -> Map {
    key::read(text).unwrap().draft().unwrap().map
}

/// Each place's name for the players, and whether it is a haven that they find on sight.
fn as_players_know(text: &str) -> Vec<(String, bool)> {
    map_of(text).places.into_iter().map(|place| (place.name, place.haven && !place.secret)).collect()
}

fn on_sight(name: &str) -> (String, bool) {
    (name.into(), true)
}

fn hidden(name: &str) -> (String, bool) {
    (name.into(), false)
}

#[test]
fn a_sheet_gives_each_hex_all_of_its_rows() {
    let expected = [
        keyed(1, 1, "", "", Some("sea")),
        keyed(1, 2, "", "A well, dry.\nSee [[0202]].\n\nWolf lair. Six wolves.", Some("Dark forest")),
        keyed(2, 1, "Oxby", "Sheep.", Some("hills")),
        keyed(2, 2, "", "A door in the hillside that opens only to a song.", Some("hills")),
    ];
    assert_eq!(hexes(SHEET), expected);
    assert_eq!(hexes(&SHEET.replace('\n', "\r\n")), expected);
    let notes = key::read(SHEET).unwrap().draft().unwrap().notes;
    let doubts = ["Columns that were not read: \"Author\".", "Left out, as it has no hex number: \"Rumours go here\"."];
    assert_eq!(notes[2..], doubts);
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    for text in [
        "hex_key\tName\tNotes\n0110\tMill\tIdle\n",
        "My key;;\n\n Hex # ;NAME;Description\n110;Mill;Idle\n;;\n",
        "Name,Hex,Text\nMill,Hex 01.10,Idle",
        "# Key\n\n| Hex | Name | Notes |\n|---|---|---|\n| 0110 | **Mill** | Idle |\n",
    ] {
        assert_eq!(hexes(text), [keyed(1, 10, "Mill", "Idle", None)], "{text}");
    }
}

#[test]
fn notes_give_entries_and_no_year_price_or_reference() {
    let expected = [
        keyed(2, 3, "ELM CROSS", "ELM CROSS, a hamlet. It fears the tower (0305).\nIts mill is idle.", None),
        keyed(3, 5, "", "A tower.", None),
        keyed(3, 6, "", "A ford.", None),
        keyed(4, 6, "The Barrow", "Steps lead down.\n0305 can be seen from here.\nInside\nBones", Some("hills")),
    ];
    assert_eq!(hexes(NOTES), expected);
    assert_eq!(hexes("0101 Mill\n0102 Pond"), [keyed(1, 1, "", "Mill", None), keyed(1, 2, "", "Pond", None)]);
}

#[test]
fn a_link_in_notes_keeps_its_brackets_only_if_it_is_to_a_hex() {
    assert_eq!(
        hexes("[[0101]] Ask [[Old Tam]] about [[1204]]."),
        [keyed(1, 1, "", "Ask Old Tam about [[1204]].", None)]
    );
}

#[test]
fn what_could_be_misread_is_refused_with_its_cause() {
    assert!(refusal("Hex,Notes\n1.1,Mill").contains("could be 1.01 or 1.10"));
    assert_eq!(refusal("Hex,Notes\n0101,Mill\n0102,\"Pond\n0103,Ford"), "line 3 opens a quote that never closes");
    assert!(refusal("Hex,Notes\n0101,A mill, idle").contains("line 2 has more cells than there are headings"));
    assert!(refusal("Nothing here").contains("no hexes were found"));
    assert!(refusal(&format!("0304 {}", "A".repeat(10_001))).starts_with("hex 03.04 has a fault"));
    assert!(refusal(&"x".repeat((10 << 20) + 1)).contains("at most 10 MB"));
}

#[test]
fn a_key_makes_a_map_with_the_party_in_its_settlement() {
    let (mut trip, draft) = (five_a(json!({})), key::read(SHEET).unwrap().draft().unwrap());
    trip.game.enter(adopt(&draft, trip.game.sheet(), 6 * MILE)).unwrap();
    assert_eq!(trip.now().hex(), Some(Hex(1, 0)));
    let state = trip.now();
    let map = state.setup.map.as_ref().unwrap();
    let places: Vec<_> = map.places.iter().map(|place| (place.gms_name(), place.visibility())).collect();
    let (hidden, visible) = (Visibility::Hidden, Visibility::Visible);
    assert_eq!(
        places,
        [("A well, dry", hidden), ("Wolf lair", hidden), ("Oxby", visible), ("A door in the hillside that…", hidden)]
    );
    let forest = state.setup.region(map.hexes.get(Hex(0, 1)).region().unwrap());
    assert_eq!((forest.name.as_str(), forest.kind), ("Dark forest", Terrain::TangledForest.into()));
}

#[test]
fn the_party_starts_on_the_mainland_and_not_on_an_islet() {
    let sea: String = (2..=8).map(|row| format!("010{row},sea,\n")).collect();
    let key = format!("Hex,Terrain,Town\n0101,hills,Islet\n{sea}0109,hills,Port\n0110,hills,\n");
    assert_eq!(key::read(&key).unwrap().draft().unwrap().start, Some(Hex(0, 8)));
}

#[test]
fn importing_again_updates_places_and_keeps_discoveries() {
    let (mut trip, draft) = (five_a(json!({})), key::read(SHEET).unwrap().draft().unwrap());
    trip.game.enter(adopt(&draft, trip.game.sheet(), 6 * MILE)).unwrap();
    let lair = PlaceId(Hex(0, 1), 1);
    trip.act(Act::Reveal(lair)).camp_with_app_dice();
    let map = |trip: &Trip| trip.now().setup.map.unwrap();
    assert!(Update::of(&map(&trip), &map_of(SHEET)).is_empty());

    // The lair now comes first in its hex, and the key covers other hexes.
    let update = Update::of(&map(&trip), &map_of("0102 Wolf lair. Empty.\n\n0101 Wreck.\n\n0909 Far away."));
    assert_eq!((update.added.len(), update.changed.len(), update.off_the_map.len()), (1, 1, 1));
    trip.game.enter(update.tap()).unwrap();
    let (now, map) = (trip.now(), map(&trip));
    assert_eq!(map.place(lair).unwrap().notes, "Wolf lair. Empty.");
    let known: Vec<_> = map.places.iter().filter(|place| now.knows(place)).map(Place::gms_name).collect();
    assert_eq!((known, map.places.len()), (vec!["Oxby", "Wolf lair"], 5));
}

#[test]
fn a_reference_is_a_link_and_a_year_is_not() {
    let map = map_of("0101 Mill\n\n1313 Pond");
    let passages = map.passages("In 1204 the well ([[0102]]) ran to hex 1203, 03.04 and 0199.");
    let links: Vec<_> = passages.iter().filter_map(|passage| passage.hex).collect();
    assert_eq!(links, [Hex(0, 1), Hex(11, 2), Hex(2, 3)]);
    let text: String = passages.into_iter().map(|passage| passage.text).collect();
    assert_eq!(text, "In 1204 the well (0102) ran to hex 1203, 03.04 and 0199.");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_damaged_key_is_refused_or_makes_a_map_that_the_journey_takes(
        is_a_sheet: bool,
        cuts in prop::collection::vec((0..300_usize, 0..9_usize, "[0-9.,\"\n#*|é語\\[\\] -]{0,4}"), 1..6),
    ) {
        let mut letters: Vec<char> = if is_a_sheet { SHEET } else { NOTES }.chars().collect();
        for (at, length, new) in cuts {
            let at = at.min(letters.len());
            letters.splice(at..letters.len().min(at + length), new.chars());
        }
        if let Ok(draft) = key::read(&String::from_iter(letters)).and_then(|key| key.draft()) {
            let mut trip = five_a(json!({}));
            prop_assert_eq!(trip.game.enter(adopt(&draft, trip.game.sheet(), 6 * MILE)), Ok(()));
            prop_assert!(draft.map.places.iter().all(|place| !draft.map.passages(&place.notes).is_empty()));
        }
    }
}

#[test]
fn a_key_follows_a_map_that_has_been_renumbered() {
    let mut trip = five_a_on(&["0 0", "0 0"], &east_to(1));
    let map = trip.on_map(MapEdit::Renumber([5, 0])).now().setup.map.unwrap();
    assert_eq!(map.name_of(Hex(1, 1)), "06.01");
    assert_eq!(Update::of(&map, &map_of("0601 Mill")).added[0].hex, Hex(1, 1));
}

#[test]
fn notes_that_open_with_a_kind_of_place_say_what_it_is() {
    let key = "Hex,Name,Notes\n0101,Ash,\"Town, walled.\"\n0102,Pell,Village\n0103,Chapel,Ruin. Bats.\n\
               0104,Vale,Village of ghosts.\n0105,Ruined Oxby,Town.";
    let told = |place: &Place| (place.kind(), place.haven, place.visibility());
    let (town, hidden) = ((PlaceKind::Settlement, true, Visibility::Visible), |kind| (kind, false, Visibility::Hidden));
    let expected = [town, town, hidden(PlaceKind::Ruin), hidden(PlaceKind::Landmark), hidden(PlaceKind::Ruin)];
    assert_eq!(map_of(key).places.iter().map(told).collect::<Vec<_>>(), expected);
}
