//! How far the party sees.

use super::*;

#[test]
fn the_switch_sets_sight_at_its_own_hex_the_next_or_two() {
    let shown = |sight: SightSwitch| adventuring_explorer(json!({"options": {"sight": sight}})).hexes_shown().len();
    assert_eq!([SightSwitch::OwnHex, SightSwitch::NextHex, SightSwitch::TwoHexes].map(shown), [1, 1 + 6, 1 + 6 + 12]);
}

#[test]
fn each_step_into_new_country_shows_three_more_hexes() {
    let mut trip = adventuring_explorer(json!({}));
    assert_eq!(trip.step(Direction::South).navigate(18).hexes_shown().len(), 7 + 3);
}

#[test]
fn a_scout_sees_the_regions_hexes_within_three() {
    let plan = five_a_plan(json!({"regions": [{}, {}], "ada": {"activity": "scout"}}));
    let mut trip = exploring(plan, 6 * MILE, &["0*2 1*9"; 12], Hex(0, 0));
    let scouted: Vec<_> = trip.roll(ADA, SUCCESS).hexes_shown().into_iter().filter(|hex| hex.0 >= 2).collect();
    assert_eq!(scouted, [Hex(2, 0), Hex(3, 0), Hex(2, 1), Hex(3, 1), Hex(2, 2)]);
    assert_eq!(trip.players_map().regions[1].0, "Next");
}
