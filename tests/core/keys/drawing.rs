//! The map that a key alone gives.

use rutter::cartography::Atlas;
use rutter::world::map::HexMark;

use super::*;

const KEY: &str = "Hex,Terrain,Feature,Description\n\
    0101,\"Rocky hills, Coast\",Gull Rock,Nests.\n\
    0102,\"Sandy desert, Highway\",,A milestone. It lies.\n\
    0103,Sandy desert,,Cave. Bats.\n\
    0104,Broken lands,,\n";

fn atlas() -> Atlas {
    let (mut trip, draft) = (five_a(json!({})), key::read(KEY).unwrap().draft().unwrap());
    let tap = adopt(&draft.suited_to(Ruleset::FiveA.profile()), trip.game.sheet(), 6 * MILE);
    trip.game.enter(tap).unwrap();
    Atlas::of(&trip.now().setup, &Chart::default()).unwrap()
}

#[test]
fn the_first_part_of_a_terrain_is_its_ground_and_a_later_one_may_be_a_road() {
    let atlas = atlas();
    let drawn = |row| {
        let cell = atlas.hexes.get(Hex(0, row));
        let (name, look) = &atlas.regions[cell.region().unwrap().index()];
        (name.as_str(), *look, cell.has(HexMark::Road))
    };
    let expected = [
        ("Rocky hills, coast", Terrain::Hill, false),
        ("Sandy desert", Terrain::ParchedSands, true),
        ("Sandy desert", Terrain::ParchedSands, false),
        ("Broken lands", Terrain::BlastedBadlands, false),
    ];
    assert_eq!([0, 1, 2, 3].map(drawn), expected);
}

#[test]
fn a_place_with_a_title_or_a_kind_stands_out_from_one_that_is_only_a_line() {
    let slight: Vec<_> =
        atlas().landmarks.into_iter().filter(|place| place.is_slight).map(|place| place.name).collect();
    assert_eq!(slight, ["A milestone"]);
}
