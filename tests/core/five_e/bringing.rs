//! What comes into a 5E journey from elsewhere, and what goes out.

use std::collections::BTreeSet;

use rutter::forecast::{Forecast, Outset};
use rutter::import::{proposals, reuse};
use rutter::rules::Rulebook;

use super::*;

#[test]
fn an_actor_brings_exhaustion_and_rations() {
    let mut actor = rutter::import::foundry::read(include_str!("../../actors/wren-dnd5e.json")).unwrap();
    (actor.supply, actor.fatigue) = (7, 2);
    let strength = actor.traveller.score(Ability::Str);
    let state = reuse::set_out(serde_json::from_value(five_e_plan(json!({}))).unwrap(), None, vec![actor]).unwrap();
    assert_eq!(
        [Stat::Food.into(), FiveEStat::Exhaustion.of(BO), FiveAStat::Fatigue.of(BO)].map(|tally| state.stat(tally)),
        [57 * QUARTERS, 2, 0]
    );
    assert_eq!(state.setup.traveller(BO).score(Ability::Str), strength);
}

#[test]
fn a_map_and_a_party_move_between_any_two_rule_sets() {
    for (from, to) in Ruleset::ALL.iter().flat_map(|from| Ruleset::ALL.iter().map(move |to| (from, to))) {
        let source = reuse::Source::all_of(Trip::open(from.profile().sample).state());
        let mut draft = rutter::view::new_journey::Draft::default();
        draft.set_ruleset(*to);
        let setup = draft.into_journey(Some(&source), Vec::new(), SEED).unwrap().state().setup;
        let (profile, old) = (to.profile(), &source.state.setup);
        assert!(setup.regions.iter().all(|region| profile.terrains.iter().any(|terrain| region.kind == *terrain)));
        let mut jobs = setup.party.iter().flat_map(|traveller| &traveller.activities);
        assert!(jobs.all(|job| setup.ruleset.built_in().activities().any(|activity| job.activity == activity)));
        let seas = |setup: &Setup| {
            (0..old.regions.len() as u16).map(|id| Rulebook::of(setup).is_sea(RegionId(id))).collect::<Vec<_>>()
        };
        assert_eq!(seas(&setup), seas(old), "from {from} to {to}");
    }
}

#[test]
fn a_maps_words_become_the_eleven_terrains() {
    let words =
        ["tundra", "beach", "dunes", "pine", "plains", "rolling-hills", "peak", "bog", "underdark", "city", "ocean"];
    let proposed = words.map(|word| {
        let (name, terrain) = proposals::terrain(&[word.into()]);
        proposals::among(Ruleset::FiveE.profile().terrains, &name, terrain)
    });
    assert_eq!(proposed, Ruleset::FiveE.profile().terrains);
    let looks: BTreeSet<_> = Ruleset::FiveE.profile().terrains.iter().map(|terrain| terrain.look()).collect();
    assert_eq!(looks.len(), 11);
}

#[test]
fn the_forecast_has_food_water_and_exhaustion() {
    let trip = five_e(json!({"party": [{}, {}], "water_gal": 3, "leg": {"miles": 48}}));
    let forecast = Forecast { from: Outset::at_dawn(trip.game.journey()), days: 9, seed: SEED, never_short: false };
    let figures = json!(forecast.figures(3));
    assert_eq!(
        ["food_lb", "water_gal", "exhaustion", "went_hungry"].map(|key| figures[key].as_f64().unwrap()),
        [46.0, 0.0, 0.5, 1.0]
    );
}
