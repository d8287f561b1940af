//! What the players call a key's places, and what the GM does.

use rutter::words::journal::{Edition, markdown};

use super::*;
use crate::cli::{file, printed};

#[test]
fn a_place_with_no_name_goes_by_its_kind() {
    let key = "0101 City, run by ghouls. All is calm.\n\n0102 village; the well is poisoned.\n\n0103 That stump is a hag.\n\n\
               0104 Troll cave.\n\n0105 Barn, really a lair.\n\n0106 Town, abandoned.\n\n0107 AMBUSH: the town is watched.";
    let landmark = || hidden("A landmark");
    let expected =
        [on_sight("City"), on_sight("Village"), landmark(), hidden("A cave"), landmark(), hidden("A ruin"), landmark()];
    assert_eq!(as_players_know(key), expected);
    let places = map_of(key).places;
    assert_eq!(
        [0, 2, 6].map(|index| places[index].gms_name()),
        ["City, run by ghouls", "That stump is a hag", "AMBUSH"]
    );
}

#[test]
fn a_name_that_was_given_as_one_reaches_the_players() {
    for key in [
        "Hex,Name,Notes\n0101,PELL,Bats.",
        "## 0101 PELL\nBats.",
        "0101 PELL\n---------\nBats.",
        "0101 PELL, a walled town. Bats.",
    ] {
        assert_eq!(map_of(key).places[0].name, "PELL", "{key}");
    }
}

#[test]
fn a_sentence_is_no_name_for_being_a_heading() {
    for key in ["## 0101 The miller is a wolf.", "0101 The miller is a wolf\n---\n0102 Reeds"] {
        let place = &map_of(key).places[0];
        assert_eq!((&place.name[..], place.gms_name()), ("A landmark", "The miller is a wolf"), "{key}");
    }
}

#[test]
fn what_follows_a_terrain_is_a_note_and_names_no_region() {
    for said in ["dark forest (an illusion)", "dark forest. An illusion.", "dark forest hiding an illusion"] {
        let line = format!("Terrain: {said}");
        assert_eq!(hexes(&format!("## 0101\n{line}")), [keyed(1, 1, "", &line, Some("dark forest"))]);
    }
}

#[test]
fn the_players_name_follows_the_kind_until_the_gm_gives_one() {
    let mut place = map_of("0101 That stump is a hag.").places.remove(0);
    place.set_kind(PlaceKind::Lair);
    assert_eq!((&place.name[..], place.gms_name()), ("A lair", "That stump is a hag"));
    place.name = "Old Stump".into();
    place.set_kind(PlaceKind::Cave);
    assert_eq!((&place.name[..], place.gms_name()), ("Old Stump", "Old Stump"));
}

#[test]
fn each_edition_of_the_journal_has_its_own_name_for_a_place() {
    let (mut trip, draft) = (five_a(json!({})), key::read("0101 Reeds\n\n0102 Hag's stump").unwrap().draft().unwrap());
    trip.game.enter(adopt(&draft, trip.game.sheet(), 6 * MILE)).unwrap();
    trip.act(Act::Reveal(PlaceId(Hex(0, 1), 0))).camp_with_app_dice();
    assert!(markdown(&trip.game, Edition::Players).unwrap().contains("The party found a landmark."));
    assert!(markdown(&trip.game, Edition::Gm).unwrap().contains("The party found Hag's stump."));
}

#[test]
fn the_command_prints_each_hexs_places() {
    let key = file("places.csv", "Hex,Town,Notes\n0304,Pell,Sheep.\n0304,,Smugglers' cave. Wet.\n0305,,\n");
    let report: Value = serde_json::from_str(&printed(&["import", "--as", "key", &key])).unwrap();
    let places = json!([
        {"name": "Pell", "public_name": "Pell", "secret": false, "haven": true},
        {"name": "Smugglers' cave", "public_name": "A cave", "secret": true, "haven": false},
    ]);
    assert_eq!([&report["hexes"][0]["places"], &report["hexes"][1]["places"]], [&places, &json!([])]);
}
