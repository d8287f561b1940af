//! Gifts that find the way, cross bad ground, and help with a job.

use rutter::view::check::CheckView;

use super::*;

fn working(mut traveller: Value, activity: &str) -> Value {
    traveller["activity"] = json!(activity);
    traveller
}

fn reasons(trip: &Trip, key: Key) -> Vec<String> {
    let reasons = CheckView::of(&trip.sheet(), key).unwrap().reasons.into_iter();
    reasons.map(|reason| format!("{} {}", reason.name, reason.effect)).collect()
}

#[test]
fn navigation_passes_with_no_die_whoever_has_the_gift() {
    let mut trip = five_e(json!({"party": [{"activity": "navigate"}, gifted("never-lost")], "leg": {"road": false}}));
    assert_eq!(trip.idle(ADA), Some(Hindrance::Gift));
    assert_eq!(trip.camp().distance(), 24.0);
    assert_eq!(told(&trip), ["Bo's Knack kept the party on its way"]);
    assert_eq!(adventuring(json!({"party": [{}, gifted("never-lost")]})).camp().distance(), 60.0);
}

#[test]
fn a_party_that_is_lost_finds_the_way_at_its_next_check_with_the_gift() {
    let mut trip = adventuring(json!({"ada": gifted("never-lost")}));
    trip.enter(Order::GiftOff(ADA, "Knack".into(), true));
    while let Some(&key) = trip.missing().first() {
        trip.type_in(key, 1);
    }
    assert!(trip.camp().state().is_lost());
    assert!(trip.camp().happened(Event::FoundTheWay) && !trip.state().is_lost());
}

#[test]
fn in_5a_pathfinding_is_at_least_a_success() {
    let trip = five_a(json!({"party": [{"activity": "pathfinding"}, gifted("never-lost")], "leg": {"road": false}}));
    assert_eq!(trip.job(ADA).odds(), [0, 0, 380, 20]);
    assert!(reasons(&trip, Purpose::Activity.of(ADA)).contains(&"Knack at least a success".into()));
    // A success is half of 16 miles.
    for (natural, miles) in [(FUMBLE, 8.0), (FAILURE, 8.0), (SUCCESS, 8.0), (CRITICAL, 16.0)] {
        assert_eq!(trip.clone().roll(ADA, natural).camp().distance(), miles);
    }
    assert_eq!(five_a(json!({"ada": gifted("never-lost"), "leg": {"road": false}})).camp().distance(), 8.0);
}

#[test]
fn difficult_ground_does_not_slow_the_party() {
    for (rule_set, day) in [(five_a as fn(Value) -> Trip, 16.0), (five_e, 24.0), (adventuring, 60.0)] {
        for (bo, distance) in [(json!({}), day / 2.0), (gifted("sure-footed"), day)] {
            let party = json!([{"bonuses": {"navigation": 30}}, bo]);
            let mut trip = rule_set(json!({"party": party, "leg": {"difficult": true}}));
            assert_eq!(trip.camp_with_app_dice().distance(), distance);
            let sum =
                Narrator::new(&trip.state().setup).stretch_sum(trip.facts.iter().find_map(Fact::stretch).unwrap());
            assert_eq!(sum.ends_with("not slowed by difficult ground (Knack)"), distance == day, "{sum}");
        }
    }
}

#[test]
fn sure_feet_need_no_trailblazer_and_do_not_lower_the_navigators_dr() {
    let plan = |ada: Value| json!({"ada": ada, "leg": {"difficult": true}});
    assert_eq!(five_a(plan(working(gifted("sure-footed"), "trailblaze"))).idle(ADA), Some(Hindrance::Gift));
    assert_eq!(adventuring(plan(gifted("sure-footed"))).terms(Purpose::Navigation.of(ADA)).dc, 24);
}

#[test]
fn in_5a_finds_are_doubled_once_for_a_gift_or_a_background_and_again_for_a_critical() {
    for (background, natural, supply) in [("", SUCCESS, 10), ("Outlander", SUCCESS, 10), ("", CRITICAL, 20)] {
        let mut ada = working(gifted("double-forage"), "hunt-and-gather");
        (ada["background"], ada["abilities"]) = (json!(background), json!({"wis": 12}));
        let mut trip = five_a(json!({"party": [ada, {"activity": "hunt-and-gather"}]}));
        trip.roll(ADA, natural).amount(ADA, 4).roll(BO, SUCCESS).amount(BO, 3).camp();
        assert_eq!(trip.change(Stat::Supply, Cause::Activity), supply + 3);
    }
}

#[test]
fn in_5e_and_adventuring_both_food_and_water_are_doubled() {
    let mut trip = five_e(json!({"ada": working(gifted("double-forage"), "forage")}));
    trip.roll(ADA, 20).amount(ADA, 4).type_in(Purpose::Yield.of(ADA).nth(1), 3).camp();
    assert_eq!([Stat::Food, Stat::Water].map(|store| trip.change(store, Cause::Activity) / QUARTERS), [8, 6]);

    let mut trip = adventuring(json!({"ada": gifted("double-forage"), "everyone": null}));
    trip.enter(Order::Rest(true)).type_in(AdventuringPurpose::ForageFood.of(ADA), 7);
    trip.type_in(AdventuringPurpose::ForageWater.of(ADA), 5).camp();
    assert_eq!([Stat::Food, Stat::Water].map(|store| trip.change(store, Cause::Foraging) / QUARTERS), [14, 10]);
}

#[test]
fn advantage_is_for_its_owner_and_one_activity_by_any_rule_sets_name() {
    for activity in ["forage", "hunt-and-gather"] {
        let gift = || with(json!({"gift": "advantage", "activity": activity}));
        for (rule_set, job) in [(five_a as fn(Value) -> Trip, "hunt-and-gather"), (five_e, "forage")] {
            let trip = rule_set(json!({"party": [working(gift(), job), {"activity": job}]}));
            assert_eq!([ADA, BO].map(|who| trip.job(who).edge), [Edge::Advantage, Edge::Normal]);
            assert!(reasons(&trip, Purpose::Activity.of(ADA)).contains(&"Knack advantage".into()));
        }
        assert_eq!(five_a(json!({"ada": gift()})).odds(Activity::Pray).edge, Edge::Normal);
        let mut trip = adventuring(json!({"ada": gift(), "everyone": null}));
        assert_eq!(trip.terms(Purpose::Navigation.of(ADA)).edge, Edge::Normal);
        assert_eq!(trip.enter(Order::Rest(true)).terms(AdventuringPurpose::ForageFood.of(ADA)).edge, Edge::Advantage);
    }
}

#[test]
fn advantage_picks_the_navigator_and_cancels_a_fast_pace() {
    let party = json!([{}, with(json!({"gift": "advantage", "activity": "navigate"}))]);
    assert_eq!(
        adventuring(json!({"party": party, "pace": "fast"})).terms(Purpose::Navigation.of(BO)).edge,
        Edge::Normal
    );
    let trip = five_e(json!({"party": party, "leg": {"road": false}}));
    assert_eq!(trip.terms(Purpose::Navigation.of(BO)).edge, Edge::Advantage);
}

#[test]
fn advantage_on_keeping_watch_adds_5_to_passive_perception() {
    let ada = working(with(json!({"gift": "advantage", "activity": "keep-watch"})), "keep-watch");
    assert_eq!(five_e(json!({"ada": ada})).act(Act::Complicate(None)).encounters()[0].lookouts, [(ADA, 15)]);
}
