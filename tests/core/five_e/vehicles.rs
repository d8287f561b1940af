//! Ships, boats, drawn vehicles and carrying capacity.

use super::*;

fn afloat(vessel: Value, mut changes: Value) -> Trip {
    changes["party"] = json!([{"rides": "Bo"}, vessel]);
    changes["region"] = json!({"type": "waterborne"});
    five_e(changes)
}

fn preset(name: &str) -> Traveller {
    let mount = Ruleset::FiveE.profile().mounts.iter().find(|mount| mount.name == name).unwrap();
    let mut traveller = Traveller::new(name, mount.kind);
    mount.describe(&mut traveller);
    traveller
}

#[test]
fn each_vessel_has_its_printed_speed() {
    for (name, miles) in [
        ("Airship", 8.0 * 24.0),
        ("Galley", 4.0 * 24.0),
        ("Keelboat", 8.0),
        ("Longship", 3.0 * 24.0),
        ("Rowboat", 1.5 * 8.0),
        ("Sailing ship", 2.0 * 24.0),
        ("Warship", 2.5 * 24.0),
    ] {
        let mut trip = afloat(json!({"kind": "rowboat"}), json!({"pace": "fast"}));
        assert_eq!(trip.enter(Edit::Traveller(BO, preset(name).into())).odds(Activity::Forage).edge, Edge::Normal);
        assert_eq!(trip.camp().distance(), miles, "{name}");
    }
}

#[test]
fn an_airship_flies_over_land() {
    let mut trip = five_e(json!({"leg": {"difficult": true}}));
    assert_eq!(trip.enter(Edit::Traveller(BO, preset("Airship").into())).camp().distance(), 192.0);
}

#[test]
fn wind_and_calm_hold_a_ship_back() {
    let sailed = |kind, weather, headwind| {
        afloat(json!({"kind": kind}), json!({"weather": weather, "means": {"headwind": headwind}})).camp().distance()
    };
    assert_eq!(
        [
            sailed("sailing-ship", "windy", true),
            sailed("sailing-ship", "windy", false),
            sailed("sailing-ship", "clear", true)
        ],
        [24.0, 48.0, 48.0]
    );
    assert_eq!([sailed("sailing-ship", "dead-calm", false), sailed("galley", "dead-calm", false)], [0.0, 96.0]);
}

#[test]
fn the_current_carries_a_boat_or_stops_it() {
    let rowing = |current| afloat(json!({"kind": "rowboat"}), json!({"means": {"current": current}}));
    assert_eq!(["downstream", "upstream"].map(|current| rowing(current).camp().distance()), [36.0, 0.0]);
    assert_eq!(rowing("upstream").enter(Edit::Traveller(CY, preset("Mule").into())).camp().distance(), 12.0);
}

#[test]
fn each_mount_carries_its_printed_load() {
    let carries =
        |traveller: &Traveller| traveller.capacity.map(i64::from).or(Ruleset::FiveE.rules().usual_capacity(traveller));
    for (name, pounds) in [
        ("Camel", 450),
        ("Elephant", 1_320),
        ("Draft horse", 540),
        ("Riding horse", 480),
        ("Mastiff", 195),
        ("Mule", 420),
        ("Pony", 225),
        ("Warhorse", 540),
    ] {
        assert_eq!(carries(&preset(name)), Some(pounds), "{name}");
    }
    let by_size =
        [Size::Tiny, Size::Small, Size::Gargantuan].map(|size| carries(&Traveller { size, ..Traveller::default() }));
    assert_eq!(by_size, [75, 150, 1_200].map(Some));
}

#[test]
fn too_much_on_a_mount_or_a_cart_slows_the_party() {
    let ridden = |pounds| a_day(json!({"party": [{"rides": "Bo", "load_lb": pounds}, horse()]}));
    assert_eq!([480, 481].map(ridden), [24.0, 18.0]);
    let drawn = |pounds| a_day(json!({"party": [{}, horse(), {"kind": "cart", "load_lb": pounds}]}));
    assert_eq!([5 * 480 - 200, 5 * 480 - 199].map(drawn), [24.0, 18.0]);
}

#[test]
fn a_vehicle_with_no_team_is_dragged() {
    assert_eq!(a_day(json!({"party": [{}, horse(), {"kind": "wagon"}]})), 4.0);
}

#[test]
fn heavy_stores_are_only_a_reminder() {
    let mut trip = five_e(json!({"food_lb": 71, "water_gal": 10}));
    let reminders = rutter::words::reminders(trip.game.sheet());
    assert_eq!(
        reminders,
        [
            "The party has more than it can carry",
            "Carrying 151 of 150 lb. To lighten it, tap the stores and leave some behind"
        ]
    );
    assert_eq!(trip.camp().distance(), 24.0);
}

#[test]
fn cargo_neither_sets_the_speed_nor_tows() {
    let aboard = |vessel, cargo: Traveller, current| {
        let mut trip = afloat(json!({"kind": vessel}), json!({"means": {"current": current}}));
        trip.enter(Edit::Traveller(CY, Traveller { rides: Some(BO), ..cargo }.into())).camp().distance()
    };
    // A crew sails for 24 hours, at 2 miles an hour.
    assert_eq!(aboard("sailing-ship", Traveller::new("Dinghy", Kind::Rowboat), "still"), 48.0);
    assert_eq!(aboard("rowboat", preset("Mule"), "upstream"), 0.0);
}
