//! Navigating, getting lost, foraging, and jobs that the GM makes up.

use rutter::forecast::Outset;
use rutter::forecast::advice::{Adviser, Aim};

use super::*;

#[test]
fn only_trackless_ground_needs_a_navigator() {
    assert_eq!(off_road("forest", json!({})).missing(), [navigation(0)]);
    assert_eq!(off_road("forest", json!({})).type_in(navigation(0), 15).camp().distance(), 24.0);
    for leg in [json!({}), json!({"road": false, "known": true})] {
        let trip = five_e(json!({"leg": leg, "ada": {"activity": "navigate"}}));
        assert_eq!((trip.missing(), trip.idle(ADA)), (vec![], Some(Hindrance::KnownWay)));
    }
}

#[test]
fn leaving_the_road_brings_the_check() {
    let trip = five_e(json!({"regions": [{}, {"type": "forest"}], "route": [{"miles": 6}, {"road": false}]}));
    assert_eq!((trip.terms(navigation(0)).dc, trip.sheet().now.time), (15, 2 * HOUR));
}

#[test]
fn the_best_at_survival_navigates_unless_somebody_has_the_job() {
    let mut trip = off_road("forest", json!({"party": [{}, {"bonuses": {"survival": 3}, "activity": "forage"}]}));
    assert_eq!(trip.missing(), [Purpose::Navigation.of(BO), Purpose::Activity.of(BO)]);
    assert_eq!(trip.assign(ADA, &[Activity::Navigate]).missing(), [navigation(0), Purpose::Activity.of(BO)]);
    assert_eq!(trip.assign(BO, &[Activity::Navigate]).idle(ADA), Some(Hindrance::Taken));
}

#[test]
fn a_failure_is_getting_lost() {
    let mut trip = off_road("forest", json!({}));
    stray(stray(&mut trip, 0, Heading::East, 3), 1, Heading::South, 6).camp();
    assert_eq!(trip.state().progress.position.on_legs().unwrap().astray, [9 * MILE, -15 * MILE]);
    assert!(trip.happened(Event::GotLost) && trip.state().is_lost());
    assert!(trip.type_in(navigation(0), 15).camp().happened(Event::FoundTheWay));
}

#[test]
fn a_forager_finds_food_and_water_before_the_meal() {
    let foraging =
        |wis| five_e(json!({"food_lb": 0, "water_gal": 0, "ada": {"activity": "forage", "abilities": {"wis": wis}}}));
    let water = Purpose::Yield.of(ADA).nth(1);
    assert_eq!(stores(foraging(14).roll(ADA, 13).amount(ADA, 4).type_in(water, 1).camp()), [5.0, 2.0]);
    assert_eq!(stores(foraging(6).roll(ADA, 17).amount(ADA, 1).type_in(water, 6).camp()), [0.0, 3.0]);
    assert_eq!(stores(foraging(14).roll(ADA, 12).camp()), [0.0, 0.0]);
}

#[test]
fn house_rules_add_jobs_and_change_terrain() {
    let mut grassland = Ruleset::FiveE.built_in().region_type(Terrain::Grassland).clone();
    grassland.going.iter_mut().for_each(|going| going.foraging_dc = 7);
    let outcomes = json!([[], [{"does": "exhaustion"}], [{"does": "gain-gold", "dice": "1d4"}], []]);
    let pan = json!({"id": "custom-1", "name": "Pan", "about": "", "approaches": [{"skill": "nature"}], "outcomes": outcomes});
    let mut trip = five_e(
        json!({"house_rules": {"activities": [pan], "region_types": [grassland]}, "ada": {"activity": "custom-1"}}),
    );
    assert_eq!(trip.roll(ADA, 7).amount(ADA, 3).camp().stat(Stat::Coin.of(ADA)), 3 * GOLD);
    assert_eq!(trip.roll(ADA, 6).camp().change(FiveEStat::Exhaustion.of(ADA), Cause::Activity), 1);
}

#[test]
fn suggest_fills_the_posts_that_the_party_can_spare() {
    let suggested = |water: u8| {
        let party = json!([{"bonuses": {"survival": 8}}, {"bonuses": {"perception": 5, "survival": 5}}]);
        let trip = five_e(json!({"party": party, "water_gal": water, "leg": {"miles": 96, "road": false}}));
        let suggestions = Adviser::new(Outset::at_dawn(trip.game.journey())).suggest(Aim::Feed);
        suggestions.iter().map(|each| each.activity.unwrap().to_string()).collect::<Vec<_>>()
    };
    assert_eq!(suggested(50), ["navigate", "keep-watch"]);
    assert_eq!(suggested(0), ["forage", "forage"]);
}

#[test]
fn a_party_on_its_way_back_to_the_route_still_navigates() {
    let mut trip = off_road("forest", json!({}));
    stray(&mut trip, 0, Heading::East, 6).type_in(navigation(1), 20).camp();
    assert_eq!(trip.missing(), [navigation(0)]);
}
