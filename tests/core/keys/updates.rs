//! Bringing a key again, over places that have been played with.

use super::*;

const HEADINGS: &str = "Hex,Settlement,Name,Notes\n";

fn key_of(rows: &str) -> Map {
    map_of(&format!("{HEADINGS}{rows}"))
}

fn update(map: &Map, rows: &str) -> Update {
    Update::of(map, &key_of(rows))
}

#[test]
fn another_entry_in_a_hex_is_added_and_overwrites_nothing() {
    let map = key_of("0101,Pell,,Sheep.\n0101,,,A door in the hillside that opens only to a song.");
    for (row, name) in [("0101,,Spy's cellar,Under the inn.", "Spy's cellar"), ("0101,,,Sheep.", "A landmark")] {
        let update = update(&map, row);
        assert_eq!((update.changed.len(), update.unchanged, update.added.len()), (0, 0, 1), "{row}");
        assert_eq!((&update.added[0].name[..], update.added[0].secret, update.added[0].number), (name, true, 2));
    }
}

#[test]
fn a_renamed_or_reworded_entry_is_the_same_place() {
    let map = key_of("0101,Pell,,Sheep.\n0101,,,Three ogres guard a copper bridge.");
    let update = update(&map, "0101,,,Four ogres guard a copper bridge.\n0101,Pellham,,Sheep.");
    let changed: Vec<_> =
        update.changed.iter().map(|place| (place.number, &place.name[..], &place.notes[..])).collect();
    assert_eq!(changed, [(0, "Pellham", "Sheep."), (1, "A landmark", "Four ogres guard a copper bridge.")]);
}

#[test]
fn what_the_gm_has_typed_outlasts_the_key() {
    for (typed, merged) in [
        ("Sheep. Ada owes 5 gp.", "Goats. Ada owes 5 gp."),
        ("Ada owes 5 gp.\nSheep.\nBo too.", "Ada owes 5 gp.\nGoats.\nBo too."),
        ("No sheep are left.", "Goats.\nNo sheep are left."),
    ] {
        let mut map = key_of("0101,Pell,,Sheep.");
        map.places[0].notes = typed.into();
        assert!(update(&map, "0101,Pell,,Sheep.").is_empty() && update(&map, "0101,Pell,,").is_empty(), "{typed}");
        map.places = update(&map, "0101,Pell,,Goats.").changed;
        assert_eq!(map.places[0].notes, merged);
        assert_eq!(update(&map, "0101,Pell,,Geese.").changed[0].notes, merged.replace("Goats", "Geese"));
    }
}

#[test]
fn notes_of_unknown_origin_are_all_kept() {
    let mut map = key_of("0101,Pell,,Sheep.");
    (map.places[0].notes, map.places[0].keyed_notes) = ("Sheep.\nAda owes 5 gp.".into(), None);
    assert_eq!(update(&map, "0101,Pell,,Sheep.").changed[0].notes, "Sheep.\nAda owes 5 gp.");
    assert_eq!(update(&map, "0101,Pell,,Goats.").changed[0].notes, "Goats.\nSheep.\nAda owes 5 gp.");
}

#[test]
fn a_name_comes_from_the_key_only_when_the_key_gives_one() {
    let mut map = key_of("0101,,,Black well. A hag lives in it.");
    assert_eq!(update(&map, "0101,,Black well,A hag lives in it.").changed[0].name, "Black well");
    map.places[0].name = "Wishing well".into();
    assert_eq!(update(&map, "0101,,,Black well. The hag is dead.").changed[0].name, "Wishing well");
}
