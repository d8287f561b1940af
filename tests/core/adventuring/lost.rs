//! Getting lost, and the party's true position.

use rutter::play::{Planned, track};
use rutter::view::play::TrackView;

use super::*;
use crate::support::Heading::*;

#[test]
fn a_d8_gives_the_heading_clockwise_from_north() {
    let slant = 4.24; // 6 km ÷ √2
    let spots = [
        [0.0, 6.0],
        [slant, slant],
        [6.0, 0.0],
        [slant, -slant],
        [0.0, -6.0],
        [-slant, -slant],
        [-6.0, 0.0],
        [-slant, slant],
    ];
    for (shown, spot) in (1..).zip(spots) {
        let mut trip = adventuring(json!({}));
        trip.enter(Order::StopAfter(Some(60))).navigate(FAIL).type_in(Purpose::LostHeading, shown);
        assert_eq!([Purpose::LostHeading, Purpose::LostHours].map(|die| trip.dice(die)), ["1d8", "1d6"]);
        assert_eq!((trip.camp().spot(), trip.stat(Stat::Lost)), (spot, 1), "{shown}");
    }
}

/// 30 km east of the start, a waypoint 40 km north of it is 50 km away.
#[test]
fn a_party_that_finds_the_way_heads_for_its_waypoint_from_where_it_is() {
    let mut trip = adventuring(json!({"route": [{"km": 40}, {"region": "Home", "heading": "west"}]}));
    trip.stray(East, 5).navigate(PASS).camp();
    assert_eq!((trip.spot(), trip.stat(Stat::Lost)), ([30.0 - 18.0, 24.0], 0));
    assert!(trip.happened(Event::GotLost) && trip.happened(Event::FoundTheWay));
    assert_eq!((trip.navigate(PASS).camp().spot(), trip.distance()), ([-40.0, 40.0], 80.0));
}

#[test]
fn another_failure_rolls_heading_and_hours_again() {
    let mut trip = adventuring(json!({"pace": "fast"}));
    assert_eq!(trip.stray(East, 1).stray(South, 3).stray(West, 6).camp().spot(), [12.0 - 72.0, -36.0]);
}

#[test]
fn nightfall_ends_the_stretch_and_the_dawn_check_decides() {
    let mut trip = adventuring(json!({}));
    assert_eq!((trip.stray(South, 6).stray(South, 6).camp().spot(), trip.stat(Stat::Lost)), ([0.0, -60.0], 1));
    assert_eq!(trip.clone().stray(East, 6).stray(East, 4).camp().spot(), [60.0, -60.0]);
    assert_eq!((trip.navigate(PASS).camp().spot(), trip.happened(Event::FoundTheWay)), ([0.0, 0.0], true));
}

#[test]
fn a_lost_party_arrives_only_once_it_knows_where_it_is() {
    for hours in [2, 3] {
        let mut trip = adventuring(json!({"leg": {"km": 12}}));
        assert!(!trip.stray(North, hours).game.sheet().state.has_arrived());
        assert_eq!((trip.navigate(PASS).camp().spot(), trip.happened(Event::Arrived)), ([0.0, 12.0], true));
    }
}

#[test]
fn a_lost_party_can_turn_for_home() {
    let mut trip = adventuring(json!({"leg": {"heading": "east"}}));
    trip.navigate(PASS).camp().stray(North, 5).stray(North, 5).camp();
    let way_home = 60.0 * std::f64::consts::SQRT_2;
    let left = ((way_home - 60.0) / way_home * 6_000.0).round() / 100.0;
    assert_eq!(trip.intend(Intent::Turn { homeward: true }).navigate(PASS).camp().spot(), [left, left]);
    assert_eq!((trip.navigate(PASS).camp().spot(), trip.happened(Event::Arrived)), ([0.0, 0.0], true));
}

#[test]
fn the_track_shows_the_truth_beside_what_the_party_believes() {
    let mut trip = adventuring(json!({"leg": {"km": 100}}));
    let drawn = track(&trip.stray(East, 2).stray(South, 1).game, &[]);
    assert_eq!((drawn.planned.points().collect(), drawn.believed), (vec![[0, 0], [0, 100 * KM]], [0, 18 * KM]));
    assert_eq!(drawn.walked[..3], [([0, 0], false), ([12 * KM, 0], true), ([12 * KM, -6 * KM], true)]);
}

#[test]
fn each_leg_of_a_long_route_begins_where_the_last_ended() {
    let lap = [("east", 3), ("north", 4), ("southwest", 1)].map(|(heading, km)| json!({"heading": heading, "km": km}));
    let legs: Vec<_> = lap.iter().cycle().take(300).collect();
    let route = adventuring(json!({"leg": {"region": "Home"}, "route": legs})).state().setup.route;
    // A km is 576,000, and 576,000 ÷ √2 is 407,293.506. Each leg is rounded by itself.
    let [east, north] = [3 * KM - 407_294, 4 * KM - 407_294];
    let corners: Vec<_> = Planned::Legs(route.clone()).points().collect();
    assert_eq!(corners[..4], [[0, 0], [3 * KM, 0], [3 * KM, 4 * KM], [east, north]]);
    assert_eq!(corners[300..], [[100 * east, 100 * north]]);
    let on_the_last_lap = OnLegs { leg: 298, along: KM, astray: [5, -7], supposed: 0 };
    assert_eq!(plane::point(&route, on_the_last_lap), [99 * east + 3 * KM + 5, 99 * north + KM - 7]);
}

#[test]
fn the_route_fills_its_drawing_and_a_die_leaves_it_alone() {
    let legs = json!([{"heading": "east", "km": 296}, {"heading": "north", "km": 100}]);
    let mut trip = adventuring(json!({"regions": [{}, {}], "route": legs}));
    let before = TrackView::of(&trip.game, &[]);
    // Inside its margins the drawing is 296 wide, so a unit is a km. Its middle is at 160, 85.
    assert_eq!(before.planned.line(), "M12 135L308 135L308 35");
    assert_eq!(before.planned.waypoints(), "M12 135h0M308 135h0M308 35h0");
    let after = TrackView::of(&trip.navigate(PASS).game, &[]);
    assert_eq!((after.planned, &after.truly[..]), (before.planned, "M72 135h0"));
}

#[test]
fn moving_the_party_puts_it_back_on_its_route() {
    let mut trip = adventuring(json!({}));
    trip.stray(East, 5).stray(East, 5).camp().act(Act::Move(10 * KM)).enter(Order::Rest(true)).camp();
    assert_eq!(
        (trip.spot(), trip.stat(Stat::Lost), trip.state().progress.position.on_legs().unwrap().supposed),
        ([0.0, 10.0], 0, 0)
    );
}

#[test]
fn a_hopeless_navigator_checks_at_most_once_an_hour() {
    let mut trip = adventuring(json!({"ada": {"bonuses": {"navigation": -20}}}));
    trip.skip(Pause::Breaks).skip(Pause::Camp).skip(Pause::Night);
    let worst = [(Purpose::Navigation, 20), (Purpose::LostHeading, 3), (Purpose::LostHours, 1)];
    let checks =
        |_: &State, facts: &[Fact]| facts.iter().filter(|fact| matches!(fact, Fact::Checked(_))).count() as f64;
    assert_close(each_day(&trip, &worst, checks), 24.0);
}
