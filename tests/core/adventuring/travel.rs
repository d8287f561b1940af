//! The day, its paces, and the checks that the GM calls for.

use super::*;

const PACES: [&str; 3] = ["slow", "moderate", "fast"];

#[test]
fn a_day_is_ten_hours_at_three_six_or_twelve_km_an_hour() {
    assert_eq!(PACES.map(|pace| a_day(json!({"pace": pace}))), [30.0, 60.0, 120.0]);
}

#[test]
fn difficult_ground_halves_the_speed() {
    let mut trip = adventuring(json!({"route": [{"km": 12}, {"region": "Home", "difficult": true}]}));
    assert_eq!(trip.navigate(PASS).camp().distance(), 12.0 + 8.0 * 3.0);
}

#[test]
fn a_mile_is_1_6_km() {
    assert_eq!(a_day(json!({"leg": {"km": null, "miles": 100}})), 60.0 / 1.6);
}

fn called(trip: &Trip, skill: Skill) -> Edge {
    let mut trip = trip.clone();
    trip.act(Act::CallCheck { who: ADA, skill, dc: 12 }).terms(Purpose::Called.of(ADA)).edge
}

#[test]
fn pace_bears_on_the_four_checks_of_travel() {
    for (pace, edge) in PACES.into_iter().zip([Edge::Advantage, Edge::Normal, Edge::Disadvantage]) {
        let trip = adventuring(json!({"pace": pace}));
        assert_eq!(trip.navigation().edge, edge, "{pace}");
        for skill in [Skill::Navigation, Skill::Perception, Skill::Stealth, Skill::Survival] {
            assert_eq!(called(&trip, skill), edge, "{skill} at {pace} pace");
        }
        assert_eq!(called(&trip, Skill::NavigatorsTools), Edge::Normal, "{pace}");
    }
}

#[test]
fn pace_counts_only_on_a_day_of_travel() {
    let mut trip = adventuring(json!({"pace": "fast", "leg": {"km": 12}}));
    assert_eq!(called(trip.clone().enter(Order::Rest(true)), Skill::Stealth), Edge::Normal);
    assert_eq!(called(trip.navigate(PASS), Skill::Stealth), Edge::Disadvantage, "the day of arrival");
    assert_eq!(called(trip.camp(), Skill::Stealth), Edge::Normal, "the day after");
}

#[test]
fn a_check_passes_at_its_dr_and_has_no_criticals() {
    let grade = |dc, natural| {
        let (mut trip, key) = (adventuring(json!({"ada": {"bonuses": {"perception": 4}}})), Purpose::Called.of(ADA));
        trip.act(Act::CallCheck { who: ADA, skill: Skill::Perception, dc }).type_in(key, natural);
        trip.die(key).outcome.as_ref().unwrap().grade
    };
    assert_eq!([grade(14, 9), grade(25, 20), grade(30, 1)], [Grade::Failure; 3]);
    assert_eq!([grade(14, 10), grade(5, 1), grade(5, 20)], [Grade::Success; 3]);
}

#[test]
fn skipping_breaks_camp_and_the_night_adds_their_hours() {
    use Pause::*;
    let cases: [(&[Pause], f64, &str); 5] = [
        (&[Breaks], 12.0, ""),
        (&[Camp], 14.0, ""),
        (&[Breaks, Camp], 16.0, ""),
        (&[Night], 18.0, "Ada health-steps +1"),
        (&[Breaks, Camp, Night], 24.0, "Ada health-steps +1"),
    ];
    for (skipped, hours, cost) in cases {
        let mut trip = adventuring(json!({}));
        skipped.iter().for_each(|pause| _ = trip.skip(*pause));
        assert_eq!((trip.navigate(PASS).camp().distance(), &trip.changes()[..]), (hours * 6.0, cost));
        assert_eq!(trip.navigate(PASS).camp().distance(), hours * 6.0 + 60.0, "it is for one day");
    }
}

#[test]
fn the_gm_can_shorten_the_day() {
    let km = |order: Order| adventuring(json!({})).enter(order).navigate(PASS).camp().distance();
    assert_eq!(km(Order::LoseTime { minutes: 90, note: String::new() }), 8.5 * 6.0);
    assert_eq!(km(Order::StopAfter(Some(120))), 12.0);
}

#[test]
fn a_rest_day_has_no_navigation_and_no_complication() {
    let mut trip = adventuring(json!({"options": null}));
    assert!(!trip.enter(Order::Rest(true)).asks(Purpose::Complication));
    assert_eq!((trip.camp().distance(), trip.happened(Event::Rested)), (0.0, true));
}

#[test]
fn the_party_crosses_borders_arrives_and_can_turn_back() {
    let mut trip = adventuring(json!({"regions": [{}, {}], "route": [{"km": 40}, {"km": 30, "heading": "east"}]}));
    assert_eq!((trip.navigate(PASS).camp().spot(), trip.happened(Event::CrossedBorder)), ([20.0, 40.0], true));
    assert_eq!((trip.navigate(PASS).camp().spot(), trip.happened(Event::Arrived)), ([30.0, 40.0], true));
    assert_eq!(trip.enter(Intent::Turn { homeward: true }).navigate(PASS).camp().spot(), [0.0, 10.0]);
}

#[test]
fn the_sample_plays_to_arrival() {
    let mut trip = Trip::open(Ruleset::Adventuring.profile().sample);
    trip.game.play_automatically(30).unwrap();
    assert!(trip.state().has_arrived());
    assert!(trip.day() > 4, "200 km take more than three days");
}
