//! Text Mapper files.

use proptest::prelude::*;
use rutter::import::text_mapper::read;

use super::*;

const VALLEY: &str = "# A valley
0201 dark-green trees village \"Oak <b>End</b>\" 20
0301 light-grey forest-mountain
0202 fir-forest name=\"The Wolf's Stone\" size=\"12\"
0302 sand ruin “Old Gate”
0402 water
0201-0402 trail
0301-0302 border
trail path attributes stroke=\"brown\"
other <text x=\"1\">0101</text>
include https://example.org/library.txt
";

#[test]
fn hexes_labels_and_lines_are_read_and_the_rest_is_skipped() {
    let file = read(VALLEY).unwrap();
    let hexes: Vec<_> =
        file.hexes.iter().map(|hex| (hex.column, hex.row, &hex.terrain[..], hex.kind, hex.label.as_deref())).collect();
    assert_eq!(
        hexes,
        [
            (2, 1, "trees", Terrain::TangledForest, Some("Oak <b>End</b>")),
            (2, 2, "fir-forest", Terrain::TangledForest, Some("The Wolf's Stone")),
            (3, 1, "forest-mountain", Terrain::LoftyMountains, None),
            (3, 2, "sand", Terrain::ParchedSands, Some("Old Gate")),
            (4, 2, "water", Terrain::RestlessSea, None),
        ]
    );
    assert_eq!((&file.lines[0].kind[..], &file.lines[0].points[..], file.skipped), ("trail", &[[2, 1], [4, 2]][..], 3));
    assert_eq!(read(&VALLEY.replace('\n', " \t\r\n")).unwrap(), file);
}

#[test]
fn coordinates_may_be_negative_dotted_or_on_a_level() {
    let file = read("-01-02 a\n100.101 b\n010203 c\n-5.-6.01 d\n-01-02--03-04-0506 river\n12345 e").unwrap();
    let addresses: Vec<_> = file.hexes.iter().map(|hex| (hex.level, hex.column, hex.row)).collect();
    assert_eq!(addresses, [(0, -1, -2), (0, 100, 101), (1, -5, -6), (3, 1, 2)]);
    assert_eq!((&file.lines[0].points[..], file.skipped), (&[[-1, -2], [-3, -4], [5, 6]][..], 1));
    assert_eq!(file.draft().unwrap().notes[0], "Left out: 2 hex lines on other levels.");
}

#[test]
fn the_map_keeps_odd_columns_high_and_takes_the_gms_corrections() {
    let mut draft = read(VALLEY).unwrap().draft().unwrap();
    draft.regions[4].kind = Terrain::FlowingRiver.into();
    draft.lines[1].1 = Some(HexMark::Impassable);
    let mut trip = five_a(json!({}));
    trip.game.enter(draft.tap(&trip.state().setup, 3 * MILE)).unwrap();
    let setup = trip.state().setup;
    let map = setup.map.as_ref().unwrap();
    // Column 2 is a low one, so a blank high one comes before it. Home keeps number 0.
    assert_eq!(json!(map.hexes), json!([". 1r 3x .", ". 2 4rx 5r"]));
    assert_eq!((&setup.regions[5].name[..], setup.regions[5].kind), ("Water", Terrain::FlowingRiver.into()));
    let places: Vec<_> = map.places.iter().map(|place| (place.hex, place.haven, place.secret)).collect();
    assert_eq!(places, [(Hex(1, 0), true, false), (Hex(1, 1), false, true), (Hex(2, 1), false, true)]);
    assert_eq!(draft.tap(&setup, 3 * MILE).len(), 1, "importing again adds no regions");
}

#[test]
fn what_is_no_map_or_too_large_is_refused() {
    assert!(read("Dear diary").unwrap_err().cause.contains("not a Text Mapper map"));
    assert!(read("1.1 a\n300.300 b").unwrap().draft().unwrap_err().to_string().contains("the limit is 40000"));
    assert!(read("-999999999.1 a\n999999999.1 b").unwrap().draft().unwrap_err().cause.contains("1,000 columns"));
}

/// A journey that has taken a file's map.
fn imported(text: &str) -> Trip {
    let mut trip = five_a(json!({}));
    trip.game.enter(read(text).unwrap().draft().unwrap().tap(&trip.state().setup, MILE)).unwrap();
    trip
}

#[test]
fn a_line_crosses_the_hexes_that_text_mapper_draws() {
    let crossed = |line: &str| json!(read(&format!("0101 grass\n{line}")).unwrap())["lines"][0]["hexes"].clone();
    assert_eq!(crossed("1010-1210 road"), json!([[10, 10], [11, 10], [12, 10]]));
    assert_eq!(crossed("0101-0303-0302 road"), json!([[1, 1], [2, 1], [3, 2], [3, 3], [3, 2]]));
    assert_eq!(crossed("0101-0202 road"), json!([[1, 1], [2, 1], [2, 2]]), "of equals, south-east comes before south");
    assert_eq!(crossed("0101-0202 road\noption swap-even-odd"), json!([[1, 1], [2, 2]]));
    assert_eq!(crossed("0201-0302 road\ninclude square.txt"), json!([[2, 1], [3, 1], [3, 2]]));
    let map = imported("0202 a\n0302 a\n0402 a\n0303 a\n0202-0402 road").state().setup.map.unwrap();
    assert_eq!(json!(map.hexes), json!([". 1r*3", ".*2 1 ."]));
    assert!(read("0101 a\n1.1-999999999.1 road").unwrap_err().cause.contains("more than 400000 hexes"));
}

#[test]
fn edges_and_secret_places_do_not_name_the_ground() {
    let cases = [
        ("green pine cliff3", "pine", Terrain::TangledForest),
        ("cliff0", "open country", Terrain::RollingGrasslands),
        ("dungeon", "open country", Terrain::RollingGrasslands),
        ("sand dungeon", "sand", Terrain::ParchedSands),
        ("mountain-cave", "mountain", Terrain::LoftyMountains),
        ("green ruined-town", "green", Terrain::RollingGrasslands),
        ("green town", "town", Terrain::UrbanTownship),
    ];
    for (words, name, kind) in cases {
        let hex = &read(&format!("0101 {words}")).unwrap().hexes[0];
        assert_eq!((&hex.terrain[..], hex.kind), (name, kind), "{words}");
    }
}

#[test]
fn a_ruin_is_secret_and_a_fort_is_a_haven() {
    let map = read("0101 ruined-castle\n0102 fort\n0103 forest\n0104 dungeon").unwrap().draft().unwrap().map;
    let places: Vec<_> = map.places.iter().map(|place| (&place.name[..], place.haven, place.secret)).collect();
    assert_eq!(places, [("Ruined castle", false, true), ("Fort", true, false), ("Dungeon", false, true)]);
}

#[test]
fn hexes_keep_the_files_numbers() {
    let cases =
        [("0101", "01.01"), ("2014", "20.14"), ("0000", "00.00"), ("-03-12", "-03.-12"), ("100.101", "100.101")];
    for (option, (address, name)) in
        ["", "option swap-even-odd"].iter().flat_map(|option| cases.map(|case| (option, case)))
    {
        let setup = imported(&format!("{address} grass inn\n{option}")).state().setup;
        let map = setup.map.as_ref().unwrap();
        assert_eq!(rutter::words::hex(&setup, map.places[0].hex), format!("Hex {name}: Inn · Grass"));
        let is_odd = name.split('.').next().unwrap().ends_with(['1', '3']);
        assert_eq!(map.places[0].hex.is_low(), is_odd != option.is_empty(), "{address} {option}");
    }
    let mut trip = imported("2114 grass\n2115 grass inn");
    let refusal = trip.game.enter(vec![Edit::OnMap(MapEdit::Resize(1, 1)).into()]).unwrap_err();
    assert!(refusal.cause.starts_with("hex 21.15 has a place"), "{refusal}");
}

#[test]
fn another_kind_of_grid_brings_a_warning() {
    let warning = |line: &str| read(&format!("0101 grass\n{line}")).unwrap().draft().unwrap().warning;
    assert!(warning("include https://example.org/icons-square.txt").unwrap().contains("squares"));
    assert!(warning("option horizontal").unwrap().contains("pointy-topped"));
    assert_eq!(warning("include https://square.example.org/icons.txt\n0102 town \"Market square\""), None);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_is_read_makes_a_valid_map(text in "((-?0[0-9]-?0[0-9]|-?[0-9]{1,9}\\.[0-9]{1,2})(-0[0-9]0[0-9])?( (road|inn|é-|_|\"|“İ”|name=\" \"))*\n){1,6}") {
        if let Ok(draft) = read(&text).and_then(|file| file.draft()) {
            let mut trip = five_a(json!({}));
            prop_assert_eq!(trip.game.enter(draft.tap(&trip.state().setup, MILE)), Ok(()));
        }
    }
}
