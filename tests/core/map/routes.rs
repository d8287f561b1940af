//! Finding ways across a map.

use proptest::prelude::*;
use rutter::cartography::routes::{Goal, Surveyor, Way, offer};
use rutter::forecast::Outset;

use super::*;

fn ways(trip: &Trip, stops: &[Hex]) -> Result<Vec<Way>, String> {
    offer(&Outset::at_dawn(trip.game.journey()), Moment::Morning, &vec![trip.hex()].into(), stops, SEED)
        .map_err(|fault| fault.cause)
}

/// Tries every path that visits no hex twice.
fn cheapest(surveyor: &mut Surveyor, path: &mut Vec<Hex>, end: Hex, goal: Goal) -> Option<u64> {
    let here = path[path.len() - 1];
    if here == end {
        return Some(0);
    }
    let onward = |next: Hex| {
        let step = surveyor.step(here, next).filter(|_| !path.contains(&next))?.toward(goal);
        path.push(next);
        let rest = cheapest(surveyor, path, end, goal);
        path.pop();
        Some(step + rest?)
    };
    here.neighbours().into_iter().filter_map(onward).min()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_best_way_matches_brute_force(cells in proptest::collection::vec("[01][rd]?|[01]r|[01]|0x", 12), safest: bool) {
        let rows: Vec<_> = cells.chunks(4).map(|row| row.join(" ")).collect();
        let plan = five_a_plan(json!({"options": null, "regions": [{"tier": 0}, {"type": "haunted-lands", "tier": 4}]}));
        let (state, goal) = (mapped(plan, 12 * MILE, &rows, &east_to(1)).state(), if safest { Goal::Safest } else { Goal::Fastest });
        let mut surveyor = Surveyor::new(&state, SEED).unwrap();
        let found = surveyor.way(&[Hex(0, 0), Hex(3, 2)], goal).ok().map(|(path, _)| {
            path.hexes.windows(2).map(|step| surveyor.step(step[0], step[1]).unwrap().toward(goal)).sum::<u64>()
        });
        prop_assert_eq!(found, cheapest(&mut surveyor, &mut vec![Hex(0, 0)], Hex(3, 2), goal));
    }
}

#[test]
fn a_step_costs_what_the_rules_make_it() {
    let state = five_a_on(&["0r 0r 0"], &east_to(1)).state();
    let mut surveyor = Surveyor::new(&state, SEED).unwrap();
    // 12 miles at 16 a day, and at a quarter of that with nobody pathfinding.
    assert_eq!([0, 1].map(|from| surveyor.step(Hex(from, 0), Hex(from + 1, 0)).unwrap().days), [750_000, 3_000_000]);
}

#[test]
fn the_fastest_way_depends_on_the_party() {
    let rows = ["0r 0r 0r", "0 . 0r", "0r 0r 0r"];
    let steps = |ada: Value| {
        let trip = mapped(five_a_plan(json!({"ada": ada})), 12 * MILE, &rows, &east_to(1));
        ways(&trip, &[Hex(0, 2)]).unwrap()[0].course.hexes.len() - 1
    };
    // Two steps off the road take as long as eight on it, unless the pathfinder is so good that the pace is full.
    assert_eq!(steps(json!({})), 5);
    assert_eq!(steps(json!({"activity": "pathfinding", "bonuses": {"survival": 30}})), 2);
}

#[test]
fn the_safest_way_is_offered_only_where_it_differs() {
    let plan = five_a_plan(json!({"options": null, "regions": [{"tier": 0}, {"type": "haunted-lands", "tier": 4}]}));
    let trip = mapped(plan, 12 * MILE, &["0r 0r", "1r 0r", "1r 0r", "0r 0r"], &east_to(1));
    let both = ways(&trip, &[Hex(0, 3)]).unwrap();
    assert_eq!(
        both.iter().map(|way| (&way.title[..], way.course.hexes[1])).collect::<Vec<_>>(),
        [("Fastest", Hex(0, 1)), ("Safest", Hex(1, 0))]
    );
    // 36 and 48 miles, at 16 a day.
    assert_eq!(both.iter().map(|way| &way.figures[0][..]).collect::<Vec<_>>(), ["36 mi to go", "48 mi to go"]);
    assert!(both.iter().all(|way| way.figures[1].contains("day 3")), "{both:?}");
    let compares = |way: usize| both[way].figures.last().unwrap().ends_with("% less dangerous than the fastest way");
    assert_eq!([0, 1].map(compares), [false, true]);
    assert_eq!(ways(&trip, &[Hex(1, 2)]).unwrap().len(), 1);
}

#[test]
fn waypoints_are_visited_in_order() {
    let hexes = ways(&five_a_on(&["0*3"], &east_to(1)), &[Hex(2, 0), Hex(1, 0)]).unwrap().remove(0).course.hexes;
    assert_eq!(hexes, [0, 1, 2, 1].map(|column| Hex(column, 0)));
}

#[test]
fn it_says_when_there_is_no_way_through() {
    for wall in ["0x", "."] {
        let refusal = ways(&five_a_on(&[format!("0 0 {wall} 0")], &east_to(1)), &[Hex(3, 0)]).unwrap_err();
        assert!(refusal.starts_with("there is no way through from hex 01.01 to hex 04.01"), "{refusal}");
    }
}

#[test]
fn the_sea_takes_a_vessel() {
    let can_cross = |party: Value| {
        let plan = five_a_plan(json!({"party": party, "regions": [{}, {"type": "restless-sea"}]}));
        ways(&mapped(plan, 12 * MILE, &["0 0 1 0"], &east_to(1)), &[Hex(3, 0)]).is_ok()
    };
    assert_eq!([json!([{}]), json!([{}, {"kind": "rowboat"}])].map(can_cross), [false, true]);
}
