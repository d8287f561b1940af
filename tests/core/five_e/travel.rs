//! Pace, ground, mounts, special movement and chases.

use super::*;

#[test]
fn a_day_is_18_24_or_30_miles() {
    for (pace, miles, km) in [("slow", 18.0, 30.0), ("normal", 24.0, 40.0), ("fast", 30.0, 50.0)] {
        assert_eq!(a_day(json!({"pace": pace})), miles);
        assert_eq!(a_day(json!({"pace": pace, "leg": {"miles": null, "km": 500}})), km);
        assert_eq!(five_e(json!({"pace": pace})).enter(Order::StopAfter(Some(60))).camp().distance(), miles / 8.0);
    }
}

#[test]
fn difficult_ground_halves_speed() {
    assert_eq!(a_day(json!({"leg": {"difficult": true}})), 12.0);
}

#[test]
fn a_road_raises_the_maximum_pace_by_a_step() {
    assert_eq!(a_day(json!({"pace": "fast", "region": {"type": "forest"}})), 30.0);
    let mut trip = five_e(json!({"pace": "fast", "region": {"type": "mountain"}}));
    assert_eq!(trip.clone().camp().distance(), 24.0);
    assert_eq!(trip.enter(Order::HoldPace(true)).camp().distance(), 30.0);
}

#[test]
fn the_pace_changes_at_a_border() {
    let route = json!([{"miles": 15}, {"miles": 99, "road": false, "known": true}]);
    assert_eq!(a_day(json!({"pace": "fast", "regions": [{}, {"type": "swamp"}], "route": route})), 15.0 + 9.0);
}

#[test]
fn the_arctic_is_fast_only_with_gear() {
    for (gear, miles) in [(false, 24.0), (true, 30.0)] {
        let leg = json!({"road": false, "known": true});
        assert_eq!(
            a_day(json!({"pace": "fast", "region": {"type": "arctic"}, "leg": leg, "means": {"snow_gear": gear}})),
            miles
        );
    }
}

#[test]
fn half_speed_slows_the_party() {
    assert_eq!([2, 3].map(|level| a_day(json!({"party": [{}, {"exhaustion": level}]}))), [24.0, 18.0]);
    assert_eq!(a_day(json!({"ada": {"exhaustion": 3, "speed": 35}})), 24.0);
    assert_eq!(a_day(json!({"party": [{"exhaustion": 3, "rides": "Bo"}, horse()]})), 24.0);
}

#[test]
fn mounts_double_the_first_hour() {
    let hurrying = |party| a_day(json!({"party": party, "means": {"mounts_hurry": true}}));
    assert_eq!(hurrying(json!([{"rides": "Bo"}, horse()])), 27.0);
    assert_eq!(hurrying(json!([{"rides": "Bo"}, horse(), {}])), 24.0);
}

#[test]
fn special_movement_follows_from_speed() {
    let flown = |pace, flying| {
        let (means, leg) =
            (json!({"special_speed": 80, "flying": flying}), json!({"road": false, "known": true, "difficult": true}));
        a_day(json!({"pace": pace, "means": means, "region": {"type": "swamp"}, "leg": leg}))
    };
    assert_eq!(["slow", "normal", "fast"].map(|pace| flown(pace, true)), [42.0, 64.0, 85.0]);
    assert_eq!(flown("fast", false), 21.0);
}

#[test]
fn a_chase_goes_by_pace() {
    let chased = |pace| json!({"pace": pace, "pursuer": {"name": "Riders", "days": 2, "pace": "normal"}});
    assert_eq!(
        ["slow", "normal", "fast"].map(|pace| five_e(chased(pace)).camp().gap(Side::Pursuer)),
        [1.75, 2.0, 2.25]
    );
    assert_eq!(five_e(chased("fast")).enter(Order::Rest(true)).camp().gap(Side::Pursuer), 1.0);
    let mut trip = off_road("forest", chased("normal"));
    assert_eq!(stray(&mut trip, 0, Heading::East, 4).type_in(navigation(1), 20).camp().gap(Side::Pursuer), 1.5);
    assert_eq!(
        five_e(json!({"pace": "fast", "quarry": {"name": "Thief", "days": 1, "pace": "slow"}}))
            .camp()
            .stat(Stat::QuarryGap),
        GAP_DAY / 3
    );
}

#[test]
fn terrain_slows_both_sides_of_a_chase_alike() {
    let gap = |pace| {
        let mut trip =
            off_road("mountain", json!({"pace": pace, "pursuer": {"name": "Riders", "days": 2, "pace": "normal"}}));
        trip.type_in(navigation(0), 20).camp().gap(Side::Pursuer)
    };
    assert_eq!(["slow", "normal"].map(gap), [2.0, 2.0]);
}

#[test]
fn the_other_side_has_none_of_the_partys_wings_or_snow_gear() {
    let gained = |terrain, pace, means| {
        let pursuer = json!({"name": "Riders", "days": 2, "pace": pace});
        let mut trip = off_road(terrain, json!({"pace": pace, "means": means, "pursuer": pursuer}));
        trip.type_in(navigation(0), 20).camp().gap(Side::Pursuer) - 2.0
    };
    // 24 miles against 18 over the mountains, and 30 against 24 over the snow.
    assert!((gained("mountain", "normal", json!({"flying": true})) - 6.0 / 18.0).abs() < 0.001);
    assert!((gained("arctic", "fast", json!({"snow_gear": true})) - 6.0 / 24.0).abs() < 0.001);
}

#[test]
fn a_boat_carries_nobody_on_land() {
    let party = |exhaustion| json!([{"rides": "Bo", "exhaustion": exhaustion}, {"kind": "rowboat"}]);
    assert_eq!(a_day(json!({"party": party(3)})), 18.0);
    assert_eq!(a_day(json!({"party": party(0), "means": {"mounts_hurry": true}})), 24.0);
}

#[test]
fn animals_do_not_go_on_alone() {
    let mut trip = five_e(json!({"party": [{"exhaustion": 5}, horse()], "water_gal": 0}));
    assert_eq!(trip.camp().stat(Stat::Dead.of(ADA)), 1);
    let at_death = trip.distance();
    assert_eq!(trip.camp().distance(), at_death);
}

/// Four levels take 20 feet. The night's rest gives 5 back, which is enough for a slow pace.
#[test]
fn a_walker_at_speed_0_stops_the_party() {
    let spent = json!({"speed": 20, "exhaustion": 4});
    let mut trip = off_road("grassland", json!({"party": [{}, spent]}));
    assert_eq!(trip.clone().game.fast_forward(9).unwrap().stop, rutter::play::Stop::Halted);
    assert_eq!((trip.camp().distance(), trip.happened(Event::CouldNotWalk)), (0.0, true));
    assert_eq!(trip.type_in(navigation(0), 20).camp().distance(), 18.0);

    let lame = json!({"kind": "animal", "speed": 0});
    assert_eq!(a_day(json!({"party": [{"rides": "Bo"}, lame]})), 0.0);
}

#[test]
fn a_ride_or_the_gm_gets_a_party_past_speed_0() {
    let spent = || json!({"speed": 20, "exhaustion": 4});
    assert_eq!(a_day(json!({"party": [{"rides": "Bo"}, horse()], "ada": spent()})), 24.0);
    assert_eq!(a_day(json!({"ada": spent(), "means": {"special_speed": 40}})), 32.0);
    let afloat = json!({"party": [spent(), {"kind": "rowboat"}], "region": {"type": "waterborne"}});
    assert_eq!(a_day(afloat), 1.5 * 8.0);
    assert_eq!(five_e(json!({"ada": spent()})).enter(Order::HoldPace(true)).camp().distance(), 24.0);
}
