//! Finding a place in a key.

use rutter::view::place_search::Findings;

use super::*;

fn search(key: &str, typed: &str) -> (Option<Hex>, Vec<String>) {
    let findings = Findings::of(&key::read(key).unwrap().draft().unwrap().map, typed);
    let places = findings.places.into_iter().map(|place| format!("{} | {}", place.name, place.detail));
    (findings.hex.map(|(hex, _)| hex), places.collect())
}

#[test]
fn a_name_comes_before_a_note_and_a_note_is_quoted() {
    let key = "Hex,Name,Notes\n0101,Ash Well,One two three four an otter’s holt seven eight nine ten eleven\n0102,Otter Pool,";
    let quoted = "Ash Well | Hex 01.01: …three four an otter’s holt seven eight nine ten…";
    assert_eq!(search(key, " OTTER ").1, ["Otter Pool | Hex 01.02", quoted]);
    assert_eq!(search(key, "otter's ash").1, [quoted]);
    assert_eq!([search(key, "otter badger"), search(key, " ")], [(None, vec![]), (None, vec![])]);
}

#[test]
fn a_number_finds_its_hex_and_then_the_notes_that_name_it() {
    for typed in ["0201", "02.01", "Hex 0201"] {
        assert_eq!(search(SHEET, typed), (Some(Hex(1, 0)), vec!["Oxby | Hex 02.01".into()]));
    }
    assert_eq!(search(SHEET, "0101"), (Some(Hex(0, 0)), vec![]));
    assert_eq!(search(SHEET, "0202").1[1], "A well, dry | Hex 01.02: …well, dry. See [[0202]].");
    assert_eq!(search(SHEET, "0909"), (None, vec![]));
    assert_eq!(search("Hex,Name\nA1,Ford\nB2,Mill", "b2").0, Some(Hex(1, 1)));
}
