//! Borders, turning back, rest days and arrival.

use crate::support::*;

#[test]
fn a_border_day_works_at_dawn_walks_underfoot_and_camps_at_dusk() {
    let mut trip = five_a(json!({
        "weather": null, "ada": {"activity": "gossip"}, "route": [{"miles": 6}, {}],
        "regions": [{"type": "open-roads", "tier": 1}, {"type": "parched-sands", "tier": 4}],
    }));
    assert_eq!((trip.type_in(Purpose::Weather, 1).weather(), trip.job(ADA).dc), (Weather::Clear, 12));
    trip.roll(ADA, FAILURE).camp();
    assert_eq!((trip.distance(), trip.stat(Stat::Supply)), (6.0 + 6.0 * 2.0, 48));
    assert!(trip.happened(Event::CrossedBorder));
}

#[test]
fn new_ground_asks_for_its_roll_at_its_own_dc() {
    let mut trip = five_a(json!({
        "party": [{}, {"activity": "trailblaze"}], "regions": [{}, {"tier": 3}],
        "route": [{"miles": 8}, {"road": false, "difficult": true}],
    }));
    trip.assign(ADA, &[Activity::Gossip, Activity::Pathfinding]).roll(ADA, FAILURE);
    let (way, ground) = (FiveAPurpose::BorderRoll.of(ADA), FiveAPurpose::BorderRoll.of(BO).nth(1));
    assert_eq!([way, ground].map(|key| trip.terms(key).dc), [16, 16]);
    assert_eq!(trip.type_in(way, 16).type_in(ground, 15).camp().distance(), 8.0 + 8.0 / 2.0 / 2.0);
}

#[test]
fn a_roll_made_at_dawn_holds_across_a_border() {
    let mut trip = five_a(json!({
        "ada": {"activity": "pathfinding"}, "regions": [{}, {"tier": 4}], "leg": {"road": false}, "route": [{"miles": 2}, {}],
    }));
    assert_eq!(trip.roll(ADA, SUCCESS).camp().distance(), 8.0);
}

#[test]
fn ground_where_trailblazing_is_impossible_does_not_use_up_the_roll() {
    let mut trip = five_a(json!({
        "ada": {"activity": "trailblaze"}, "regions": [{"type": "open-roads"}, {}],
        "leg": {"difficult": true}, "route": [{"miles": 3}, {}],
    }));
    assert_eq!(trip.type_in(FiveAPurpose::BorderRoll.of(ADA).nth(1), SUCCESS).camp().distance(), 3.0 + 6.0 * 2.0);
}

#[test]
fn at_a_border_the_best_placed_can_step_up() {
    let mut trip = five_a(json!({
        "party": [{}, {"proficient": ["nature"]}], "regions": [{}, {}], "route": [{"miles": 8}, {"road": false}],
    }));
    assert_eq!(trip.clone().camp().distance(), 10.0);
    trip.choose(FiveAPurpose::Volunteer, Choice::BestPlaced).type_in(FiveAPurpose::BorderRoll.of(BO), SUCCESS);
    assert_eq!(trip.camp().distance(), 12.0);
}

#[test]
fn a_party_on_a_border_camps_in_the_region_that_it_walked() {
    let mut trip = five_a(json!({"regions": [{}, {"type": "blasted-badlands", "tier": 4}], "leg": {"miles": 16}}));
    assert_eq!((trip.camp().stat(Stat::Supply), trip.odds(Activity::Cook).dc), (49, 18));
}

#[test]
fn turning_back_follows_a_known_route_home() {
    let mut trip = five_a(json!({"ada": {"activity": "pathfinding"}, "leg": {"road": false}}));
    assert_eq!(trip.roll(ADA, CRITICAL).camp().job(ADA).edge, Edge::Normal);
    assert_eq!(trip.enter(Intent::Turn { homeward: true }).job(ADA).edge, Edge::Advantage);
    assert_eq!(trip.roll(ADA, SUCCESS).camp().distance(), 8.0);
    assert_eq!(trip.clone().enter(Intent::Turn { homeward: false }).job(ADA).edge, Edge::Advantage);
    assert!(trip.roll(ADA, CRITICAL).camp().happened(Event::Arrived));
    assert_eq!(trip.distance(), 0.0);
}

#[test]
fn a_rest_day_eats_and_works_but_has_no_pace() {
    let mut trip = five_a(
        json!({"pace": "fast", "party": [{"activity": "gossip"}, {"activity": "pathfinding"}], "leg": {"road": false}}),
    );
    trip.enter(Order::Rest(true));
    assert_eq!((trip.job(ADA).edge, trip.idle(BO)), (Edge::Normal, Some(Hindrance::NotTravelling)));
    assert_eq!((trip.roll(ADA, FAILURE).camp().distance(), trip.stat(Stat::Supply)), (0.0, 48));
    assert_eq!(trip.idle(BO), None, "the rest was for one day");
}

#[test]
fn the_party_stops_on_arrival_and_can_travel_on() {
    let mut trip = five_a(json!({"leg": {"miles": 20}}));
    assert!(!trip.camp().happened(Event::Arrived));
    assert!(trip.camp().happened(Event::Arrived) && trip.state().has_arrived());
    assert_eq!((trip.camp().distance(), trip.happened(Event::Arrived)), (20.0, false));

    let mut route = trip.state().setup.route;
    route.legs.edit(|legs| legs.push(legs[0]));
    assert_eq!(trip.enter(Edit::Route(route, None)).camp().distance(), 36.0);
}

#[test]
fn a_blessing_left_behind_at_a_border_is_not_shown() {
    let condition = |miles: u16| {
        let mut trip = five_a(json!({"regions": [{}, {}], "route": [{"miles": miles}, {}]}));
        trip.set(FiveAStat::Blessings.of(ADA).at(HOME), 1).camp();
        rutter::words::condition(&trip.game.journey().state(), ADA)
    };
    assert_eq!([condition(17), condition(16)], ["Blessings 1", ""]);
}
