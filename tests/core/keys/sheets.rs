//! What a sheet's columns mean, with headings and without.

use rutter::players::PlayersView;

use super::*;

#[test]
fn a_settlement_column_may_say_no_in_many_ways() {
    for no in ["FALSE", "No", "n", "0", "-", "—", "none", "N/A", "?", "FALSCH", "☐", "No (burnt)"] {
        let key =
            format!("Hex,Name,Settlement,Notes\n0101,Vault,{no},Gold.\n0102,,{no},Village. A mirage.\n0103,,{no},");
        assert_eq!(as_players_know(&key), [hidden("Vault"), hidden("A landmark")], "{no}");
    }
}

#[test]
fn a_yes_makes_a_settlement_and_is_not_its_name() {
    for yes in ["TRUE", "Yes", "x", "1", "350", "✔️", "WAHR", "Small hamlet"] {
        let key = format!("Hex,Name,Settlement,Notes\n0101,Pell,{yes},Sheep.\n0102,-,{yes},Cultists.");
        assert_eq!(as_players_know(&key), [on_sight("Pell"), on_sight("A settlement")], "{yes}");
    }
}

#[test]
fn a_place_beside_a_settlement_or_marked_secret_stays_hidden() {
    let key = "Hex,Settlement,Name,Secret\n0101,Pell,Thieves' den,\n0102,Elfhome,,yes\n0103,Abandoned Ash,,\n0104,Ley,,A spy.";
    let expected =
        [on_sight("Pell"), hidden("Thieves' den"), hidden("Elfhome"), hidden("Abandoned Ash"), on_sight("Ley")];
    assert_eq!(as_players_know(key), expected);
    assert_eq!(map_of(key).places[4].notes, "A spy.");
}

#[test]
fn rows_with_no_headings_are_read_by_what_they_hold() {
    let key = "3,1,0301,Ann,Rocky hills,KILN,\"Cold, and full of bats.\"\n3,2,0302,Ann,Swamp,,Leeches in the reeds.\n";
    let expected = [
        keyed(3, 1, "KILN", "Cold, and full of bats.", Some("Rocky hills")),
        keyed(3, 2, "", "Leeches in the reeds.", Some("Swamp")),
    ];
    assert_eq!(hexes(key), expected);
    assert_eq!(hexes(&format!("The east march\n{key}")), expected);
    assert_eq!(as_players_know(key), [hidden("A landmark"), hidden("A landmark")]);
    let doubts = key::read(key).unwrap().doubts();
    assert!(doubts[0].contains("column 3 as hexes, column 5 as terrain, column 6 as names for you alone and column 7"));
    assert_eq!(doubts[1], "Columns that were not read: column 1, column 2 and column 4.");
}

#[test]
fn notes_with_commas_are_no_sheet() {
    let expected = [keyed(1, 1, "", "a mill, idle, with rats", None), keyed(1, 2, "", "a pond, deep", None)];
    assert_eq!(hexes("0101, a mill, idle, with rats\n\n0102, a pond, deep"), expected);
    assert_eq!(hexes("0101 Roads to 0102, 0201"), [keyed(1, 1, "", "Roads to 0102, 0201", None)]);
}

#[test]
fn lettered_hexes_are_shown_as_the_gm_writes_them() {
    for (key, written) in [
        ("Hex,Notes\nA03,Mill\nAB12,Pond", ["A03", "AB12"]),
        ("Hex,Notes\na3,Mill\nAB12,Pond", ["A3", "AB12"]),
        ("A03 Mill\n\n## Hex AB12\nPond", ["A03", "AB12"]),
    ] {
        assert_eq!(hexes(key), [keyed(1, 3, "", "Mill", None), keyed(28, 12, "", "Pond", None)], "{key}");
        let (mut trip, draft) = (five_a(json!({})), key::read(key).unwrap().draft().unwrap());
        assert_eq!([0, 1].map(|index| draft.map.name_of(draft.map.places[index].hex)), written);
        trip.game.enter(adopt(&draft, trip.game.sheet(), 6 * MILE)).unwrap();
        trip.camp_with_app_dice();
        assert_eq!(PlayersView::of(trip.game.sheet()).map.unwrap().name_of(Hex(0, 0)), written[0]);
    }
    let passages = map_of("Hex,Notes\nA01,Mill\nD12,Pond").passages("Roll a D12 at B02, or see C10.");
    assert_eq!(passages.iter().filter_map(|passage| passage.hex).collect::<Vec<_>>(), [Hex(1, 1), Hex(2, 9)]);
}

#[test]
fn among_numbered_hexes_a_lettered_line_is_a_room() {
    assert_eq!(hexes("0101 Crypt\n\nA1. Guardroom"), [keyed(1, 1, "", "Crypt\nA1. Guardroom", None)]);
}
