//! Pace, mounts, vehicles and the forced march.

use crate::support::*;

#[track_caller]
fn a_day(plan: Value) -> f64 {
    five_a(plan).camp().distance()
}

const PACES: [&str; 5] = ["crawl", "slow", "normal", "fast", "gallop"];

#[test]
fn a_day_is_eight_hours_at_the_pace() {
    assert_eq!(PACES.map(|pace| a_day(json!({"pace": pace, "ada": {"speed": 80}}))), [4.0, 16.0, 24.0, 32.0, 64.0]);
}

#[test]
fn a_metric_journey_uses_the_printed_kilometres() {
    let metric = json!({"miles": null, "km": 1000});
    let days = PACES.map(|pace| a_day(json!({"pace": pace, "ada": {"speed": 80}, "leg": metric})));
    assert_eq!(days, [6.0, 25.0, 40.0, 50.0, 100.0]);
    let canoe = json!({"party": [{}, {"kind": "canoe"}], "region": {"type": "flowing-river"}, "leg": metric});
    assert_eq!(a_day(canoe), 40.0, "3 miles are 5 km");
}

#[test]
fn twelve_miles_take_four_hours_at_normal_pace_and_three_at_fast() {
    for (pace, hours) in [("normal", 4), ("fast", 3)] {
        let mut trip = five_a(json!({"pace": pace, "ada": {"speed": 40}, "leg": {"miles": 12}}));
        let time = |fact: &Fact| if let Fact::Travelled(stretch) = fact { stretch.seconds } else { 0 };
        assert_eq!(trip.camp().facts.iter().map(time).sum::<i64>(), hours * HOUR);
    }
}

#[test]
fn a_pace_too_fast_to_hold_lasts_an_hour_and_hinders_all_day() {
    let cases = [
        ("fast", 39, 4 + 21),
        ("fast", 40, 32),
        ("gallop", 39, 4 + 21),
        ("gallop", 40, 8 + 28),
        ("gallop", 79, 8 + 28),
    ];
    for (pace, speed, miles) in cases {
        let mut trip = five_a(json!({"pace": pace, "party": [{"speed": 80}, {"speed": speed}]}));
        assert_eq!(trip.odds(Activity::Gossip).edge, Edge::Disadvantage);
        assert_eq!(trip.camp().distance(), f64::from(miles), "{pace} at Speed {speed}");
    }
}

#[test]
fn a_rider_goes_at_the_mounts_speed() {
    let party = |rides: Value| json!([{"rides": rides, "fatigue": 4}, {"kind": "animal", "speed": 60}]);
    assert_eq!(a_day(json!({"pace": "fast", "party": party(json!("Bo"))})), 32.0);
    assert_eq!(a_day(json!({"pace": "fast", "party": party(Value::Null)})), 16.0);
}

#[test]
fn common_mounts_have_their_speeds() {
    let speeds: Vec<_> = Ruleset::FiveA.profile().mounts.iter().map(|mount| (mount.name, mount.speed)).collect();
    assert_eq!(speeds[..3], [("Riding horse", 60), ("Warhorse", 50), ("Camel", 50)]);
    assert_eq!(speeds[3..], ["Draft horse", "Mule", "Pony", "Elephant"].map(|name| (name, 40)));
}

#[test]
fn wagons_go_slow_at_most_and_carts_normal() {
    let hauling = |kind| {
        a_day(
            json!({"pace": "fast", "party": [{"rides": "Bo"}, {"kind": kind, "speed": 40}, {"kind": "animal"}, {"kind": "animal"}]}),
        )
    };
    assert_eq!(["wagon", "cart"].map(hauling), [16.0, 24.0]);
}

#[test]
fn a_vessel_sets_the_speed_and_a_crew_sails_all_day() {
    let cases =
        [("rowboat", 2 * 8), ("canoe", 3 * 8), ("galley", 4 * 24), ("warship", 4 * 24), ("sailing-ship", 5 * 24)];
    for (kind, miles) in cases {
        let afloat =
            |terrain| a_day(json!({"pace": "crawl", "party": [{}, {"kind": kind}], "region": {"type": terrain}}));
        assert_eq!(
            ["flowing-river", "restless-sea", "feywood"].map(afloat),
            [miles, miles, 4].map(f64::from),
            "{kind}"
        );
    }
}

#[test]
fn a_crewed_vessel_has_no_pace_effects() {
    let aboard =
        |kind| five_a(json!({"pace": "fast", "party": [{}, {"kind": kind}], "region": {"type": "flowing-river"}}));
    assert_eq!(
        ["galley", "canoe"].map(|kind| aboard(kind).odds(Activity::Pray).edge),
        [Edge::Normal, Edge::Disadvantage]
    );
}

#[test]
fn dead_calm_stops_a_ship_that_has_only_sails() {
    for (kind, miles, times_told) in [("sailing-ship", 0.0, 1), ("galley", 96.0, 0)] {
        let mut trip = five_a(json!({
            "weather": "dead-calm", "pace": "fast", "party": [{}, {"kind": kind}], "region": {"type": "restless-sea"},
        }));
        let told = trip.camp().facts.iter().filter(|fact| **fact == Fact::Happened(Event::Becalmed, None)).count();
        assert_eq!((trip.distance(), told), (miles, times_told));
    }
}

#[test]
fn slowdowns_multiply() {
    let mut trip = five_a(json!({
        "party": [{"activity": "pathfinding"}, {"kind": "animal"}],
        "region": {"type": "lofty-mountains", "altitude": "low"}, "leg": {"road": false, "difficult": true},
    }));
    assert_eq!(trip.roll(ADA, SUCCESS).camp().distance(), 16.0 / 2.0 / 2.0 / 2.0);
}

#[test]
fn with_nobody_leading_the_party_makes_a_quarter_of_its_way() {
    let mut trip = five_a(json!({"leg": {"road": false}}));
    assert_eq!((trip.camp().distance(), trip.happened(Event::NoPathfinder)), (4.0, true));
    assert_eq!(a_day(json!({"leg": {"difficult": true}})), 8.0, "and half over difficult ground");
}

#[test]
fn each_hour_past_eight_calls_for_a_harder_save() {
    for (pace, first_dc, mph) in [("slow", 11, 2.0), ("normal", 12, 3.0), ("fast", 13, 4.0), ("gallop", 13, 8.0)] {
        let mut trip = five_a(json!({"pace": pace, "party": [{}, {"kind": "animal"}], "everyone": {"speed": 80}}));
        trip.enter(Order::PressOn(150));
        for (who, hour, margin) in [(ADA, 1, 0), (BO, 1, -1), (ADA, 2, -1), (BO, 2, -1)] {
            let (key, dc) = (Purpose::ForcedMarch.of(who).nth(hour), first_dc + i32::from(hour) - 1);
            assert_eq!((trip.terms(key).dc, trip.terms(key).edge), (dc, Edge::Normal));
            trip.type_in(key, (dc + margin) as u16);
        }
        assert_eq!((&trip.camp().changes()[..], trip.distance()), ("Ada fatigue +1, Bo fatigue +2", 10.5 * mph));
    }
}

#[test]
fn lost_time_counts_against_the_eight_hours() {
    let mut trip = five_a(json!({}));
    let hour = Order::LoseTime { minutes: 60, note: "A ford".into() };
    trip.enter(hour.clone()).enter(hour);
    assert_eq!(trip.clone().camp().distance(), 12.0);
    trip.enter(Order::PressOn(60)).type_in(Purpose::ForcedMarch.of(ADA).nth(1), 20);
    assert_eq!(trip.camp().distance(), 14.0);
}

#[test]
fn only_a_sturdier_kind_can_be_ridden() {
    let cause = |rider: &str, carrier: &str, rides: &str| {
        let plan = five_a_plan(json!({"party": [{"kind": rider, "rides": rides}, {"kind": carrier}]}));
        let fault = rutter::save::read_one(&plan.to_string(), SEED).err()?;
        assert_eq!(fault.place, "party[0].rides");
        Some(fault.cause)
    };
    for (rider, carrier) in [("character", "animal"), ("character", "cart"), ("animal", "galley")] {
        assert_eq!(cause(rider, carrier, "Bo"), None);
    }
    assert!(cause("character", "character", "Bo").unwrap().contains("only an animal or a vehicle"));
    assert!(cause("animal", "animal", "Bo").unwrap().contains("only in a vehicle"));
    assert!(cause("cart", "animal", "Bo").is_some() && cause("animal", "cart", "Ada").is_some());
}

#[test]
fn an_edit_cannot_make_a_ride_go_round_in_a_circle() {
    let refusal = |party: Value, rides| {
        let changed = Traveller { rides, ..Traveller::new("Bo", Kind::Animal) };
        let edit = Edit::Traveller(BO, changed.into());
        five_a(json!({"party": party})).game.enter(vec![edit.into()]).err().map(|fault| fault.to_string())
    };
    let in_a_wagon = |kind| json!([{"kind": kind, "rides": "Bo"}, {"kind": "wagon"}]);
    assert_eq!(refusal(in_a_wagon("character"), None), None);
    assert_eq!(refusal(in_a_wagon("cart"), Some(ADA)).unwrap(), "kind: Ada rides Bo, and must get off first");
    assert_eq!(refusal(json!([{}, {"kind": "wagon"}]), Some(BO)).unwrap(), "rides: nothing can ride itself");
}
