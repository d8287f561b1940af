//! Starting a journey from parts of another.

use rutter::import::reuse::{Parts, Source, set_out};
use rutter::rules::Rulebook;
use rutter::world::map::{Cell, Grid, Hex, Map};

use super::*;
use crate::foundry::{ANSELM, WREN, actor};

/// Ada rides Di through the fen. Bo has died, and Cy has left. The map is all of the second region.
fn earlier() -> State {
    let party = json!([{"rides": "Di", "level": 7, "fatigue": 2}, {}, {"features": ["away"]},
        {"kind": "animal", "size": "gargantuan"}]);
    let (regions, route) = (json!([{}, {"name": "Moor", "tier": 3}]), json!([{}, {"region": "Moor"}]));
    let mut state = in_the_fen(json!({"party": party, "regions": regions, "route": route})).state();
    state.progress.stats.set(Stat::Dead.of(BO), 1);
    let hexes = Grid::new(3, 2, Cell::default().in_region(Some(NEXT))).unwrap();
    state.setup.map = Some(Arc::new(Map::new(6 * MILE, hexes)));
    state
}

fn plan(ruleset: &str, party: Value) -> rutter::save::Plan {
    let regions = json!([{"name": "Coast", "type": "open-roads"}, {"name": "Moor", "type": "feywood"}]);
    let route = json!([{"region": "Coast", "miles": 10}, {"region": "Moor", "miles": 10}]);
    serde_json::from_value(json!({"ruleset": ruleset, "party": party, "regions": regions, "route": route})).unwrap()
}

fn taking(parts: Parts, party: Value) -> State {
    set_out(plan("5a", party), Some(&Source { state: earlier(), parts }), Vec::new()).unwrap()
}

fn names(state: &State) -> Vec<&str> {
    state.setup.party.iter().map(|traveller| &traveller.name[..]).collect()
}

#[test]
fn the_living_come_rested_and_on_their_mounts() {
    let state = taking(Parts { party: true, ..Parts::default() }, json!([{"name": "Zed"}]));
    assert_eq!(names(&state), ["Zed", "Ada", "Di"]);
    let ada = &state.setup.party[1];
    assert_eq!((ada.level, ada.rides, state.stat(FiveAStat::Fatigue.of(BO))), (7, Some(CY), 0));
    assert_eq!(ada.activities, [], "her job was a house rule");
}

#[test]
fn house_rules_bring_their_jobs_and_the_switches() {
    let setup = taking(Parts { party: true, house_rules: true, ..Parts::default() }, json!([])).setup;
    assert_eq!(
        (&setup.party[0].activities[..], setup.options.encounters),
        (&[ChosenActivity::new(FISH)][..], EncounterSwitch::None)
    );
    assert_eq!(Rulebook::of(&setup).region_type(FEN).name, ODD);
}

#[test]
fn a_map_brings_its_regions_and_the_new_route_keeps_its_own() {
    let setup = taking(Parts { map: true, ..Parts::default() }, json!([{"name": "Zed"}])).setup;
    let on_map = setup.region(setup.map.as_ref().unwrap().hexes.get(Hex(1, 1)).region().unwrap());
    assert_eq!((&on_map.name[..], on_map.tier), ("Moor", 3));
    let on_route: Vec<_> = setup.route.legs.iter().map(|leg| setup.region(leg.region)).collect();
    assert_eq!((&on_route[0].name[..], on_route[1], setup.regions.len()), ("Coast", on_map, 3));
    assert_eq!(setup.regions[0].kind, Terrain::RollingGrasslands, "the fen falls back to what it looks like");
}

#[test]
fn a_map_leaves_its_deleted_regions_behind() {
    let mut state = earlier();
    state.setup.route.legs.edit(|legs| legs.iter_mut().for_each(|leg| leg.region = NEXT));
    state.setup.deleted_regions.push(rutter::world::RegionId(0));
    let source = Source { state, parts: Parts { map: true, ..Parts::default() } };
    let setup = set_out(plan("5a", json!([{"name": "Zed"}])), Some(&source), Vec::new()).unwrap().setup;
    assert_eq!(setup.regions.iter().map(|region| &region.name[..]).collect::<Vec<_>>(), ["Moor", "Coast"]);
    let on_map = setup.region(setup.map.as_ref().unwrap().hexes.get(Hex(1, 1)).region().unwrap());
    assert_eq!((&on_map.name[..], on_map.tier), ("Moor", 3));
}

#[test]
fn any_parts_make_a_journey_that_plays_in_either_rule_set() {
    for (ruleset, bits) in ["5a", "adventuring"].into_iter().flat_map(|ruleset| (0..8).map(move |bits| (ruleset, bits)))
    {
        let parts =
            Parts { party: bits & 1 > 0, house_rules: bits & 2 > 0, map: bits & 4 > 0, tables: true, calendar: true };
        let source = Source { state: earlier(), parts };
        let state = set_out(plan(ruleset, json!([{"name": "Zed"}])), Some(&source), vec![actor(WREN)]).unwrap();
        let mut game = rutter::play::Game::new(Journey::new(state, SEED).unwrap());
        finish_day(&mut game).unwrap();
        assert_eq!(game.journey().day_number(), 2);
    }
}

#[test]
fn actors_set_out_with_what_they_carry() {
    let state = set_out(plan("5a", json!([{"name": "Anselm"}])), None, vec![actor(WREN), actor(ANSELM)]).unwrap();
    assert_eq!((names(&state), state.setup.party[0].level), (vec!["Anselm", "Wren"], 9));
    let held =
        [Stat::Supply.into(), FiveAStat::Fatigue.of(ADA), FiveAStat::Fatigue.of(BO)].map(|tally| state.stat(tally));
    assert_eq!(held, [7 + 7, 2, 1]);
    assert!(set_out(plan("5a", json!([])), None, Vec::new()).unwrap_err().cause.contains("at least one character"));
}
