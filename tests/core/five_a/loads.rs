//! Teams, riders, packs and the shore.

use rutter::words;

use crate::support::*;

fn warnings(trip: &Trip) -> String {
    words::warnings(trip.game.sheet()).join(" ")
}

#[test]
fn a_vehicle_without_its_team_is_dragged_at_a_crawl() {
    let animal = json!({"kind": "animal", "size": "large"});
    let cases = [
        (json!([{}, {"kind": "cart"}, animal]), 16.0),
        (json!([{}, {"kind": "wagon"}, animal]), 4.0),
        (json!([{}, {"kind": "wagon"}, animal, animal]), 16.0),
        (json!([{"rides": "Cy"}, {"kind": "cart"}, animal]), 4.0),
        (json!([{}, {"kind": "cart"}, {"kind": "cart"}, animal]), 4.0),
        (json!([{}, {"kind": "wagon", "features": ["needs-no-team"]}]), 16.0),
    ];
    for (party, miles) in cases {
        let mut trip = five_a(json!({"party": party}));
        assert_eq!((warnings(&trip).contains("has no team"), trip.camp().distance()), (miles == 4.0, miles), "{party}");
    }
    let mut trip = five_a(json!({"party": [{}, {"kind": "cart"}, animal]}));
    assert_eq!(trip.set(Stat::Dead.of(CY), 1).camp().distance(), 4.0);
}

#[test]
fn in_adventuring_a_missing_team_only_warns() {
    let mut trip = adventuring(json!({"party": [{}, {"kind": "wagon", "km_per_hour": 6}]}));
    assert!(warnings(&trip).contains("Bo has no team"));
    assert_eq!(trip.type_in(Purpose::Navigation.of(ADA), 20).camp().distance(), 60.0);
}

#[test]
fn a_mount_takes_one_smaller_rider_or_two_much_smaller() {
    let cases: [(&[&str], bool); 5] = [
        (&["medium"], false),
        (&["large"], true),
        (&["small", "small"], false),
        (&["medium", "small"], true),
        (&["small", "small", "small"], true),
    ];
    for (sizes, is_crowded) in cases {
        let riders = sizes.iter().map(|size| json!({"size": size, "rides": "Horse"}));
        let party: Vec<_> = riders.chain([json!({"name": "Horse", "kind": "animal", "size": "large"})]).collect();
        let trip = five_a(json!({"party": party}));
        assert_eq!(warnings(&trip).contains("Too many riders on Horse"), is_crowded, "{sizes:?}");
    }
}

#[test]
fn the_party_carries_its_strength_in_supply() {
    let beast = |size| json!({"kind": "animal", "size": size, "abilities": {"str": 16}});
    let party = json!([{"abilities": {"str": 12}}, beast("large"), beast("huge"), {"kind": "cart"}, {"kind": "cart", "holds": 5}]);
    // 12 + 32 + 64 + 40 + 5
    assert_eq!(warnings(&five_a(json!({"party": party, "supply": 153}))), "");
    assert_eq!(
        warnings(&five_a(json!({"party": party, "supply": 154}))),
        "The party has 154 Supply, and can carry 153."
    );
}

#[test]
fn a_party_with_no_vessel_stops_at_the_shore() {
    let coast = |sea: Value| json!({"regions": [{}, {"type": "restless-sea"}], "route": [{"miles": 4}, sea]});
    let mut trip = five_a(coast(json!({"road": false})));
    assert!(trip.camp().happened(Event::StoppedAtShore) && !trip.happened(Event::Arrived));
    assert_eq!((trip.camp().distance(), warnings(&trip).contains("stops at the shore")), (4.0, true));
    let conditions = Conditions { passage: true, ..trip.state().setup.conditions };
    assert!(trip.enter(Edit::Conditions(conditions)).camp().distance() > 4.0);
    assert_eq!(five_a(coast(json!({"road": true}))).camp().distance(), 16.0);

    let mut trip = adventuring(json!({"regions": [{}, {"type": "restless-sea"}], "route": [{"km": 12}, {}]}));
    assert_eq!(trip.type_in(Purpose::Navigation.of(ADA), 20).camp().distance(), 12.0);
}

#[test]
fn a_party_already_at_sea_goes_on_with_a_warning() {
    let mut trip = five_a(json!({"region": {"type": "restless-sea"}, "leg": {"road": false}}));
    assert!(warnings(&trip).contains("at sea with no vessel"));
    assert_eq!(trip.camp().distance(), 4.0);
}

#[test]
fn nobody_rides_a_dead_mount() {
    let mut trip = five_a(json!({"party": [{"rides": "Bo"}, {"kind": "animal", "size": "large"}]}));
    assert!(words::traveller_in_brief(&trip.state(), ADA).contains("rides Bo"));
    assert!(!words::traveller_in_brief(&trip.set(Stat::Dead.of(BO), 1).camp().state(), ADA).contains("rides"));
}
