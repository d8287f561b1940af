//! The Navigation check, and what helps with it.

use rutter::words::warnings;

use super::*;

#[test]
fn each_day_begins_with_one_check_at_dr_18() {
    let mut trip = adventuring(json!({"party": [{"bonuses": {"navigation": 5}}, {}]}));
    assert_eq!((trip.missing(), trip.navigation().dc), (vec![Purpose::Navigation.of(ADA)], 18));
    assert!(trip.clone().navigate(12).camp_with_app_dice().happened(Event::GotLost));
    assert!(!trip.navigate(13).camp().happened(Event::GotLost));
    assert_eq!(trip.missing(), [Purpose::Navigation.of(ADA)]);
}

#[test]
fn difficult_ground_adds_six() {
    assert_eq!(adventuring(json!({"leg": {"difficult": true}})).navigation().dc, 24);
}

#[test]
fn a_map_adds_half_of_its_makers_check() {
    assert_eq!([14, 15, 1].map(|check| Ruleset::Adventuring.rules().map_bonus(check)), [7, 7, 0]);
    assert_eq!(adventuring(json!({"ada": {"map_bonus": 7, "bonuses": {"navigation": 2}}})).navigation().bonus, 9);
}

#[test]
fn a_map_helps_only_where_it_covers() {
    let mut trip =
        adventuring(json!({"ada": {"map_bonus": 7}, "regions": [{}, {"unmapped": true}], "leg": {"km": 60}}));
    assert_eq!((trip.navigation().bonus, trip.navigate(PASS).camp().navigation().bonus), (7, 0));
}

#[test]
fn a_compass_gives_advantage_which_cancels_a_fast_pace() {
    let edge = |pace| adventuring(json!({"pace": pace, "ada": {"compass": true}})).navigation().edge;
    assert_eq!(["slow", "moderate", "fast"].map(edge), [Edge::Advantage, Edge::Advantage, Edge::Normal]);
}

#[test]
fn full_tools_give_advantage_and_half_of_their_own_check() {
    let tools = AdventuringPurpose::NavigationTools.of(ADA);
    for (bonus, natural, added) in [(3, 12, 7), (3, 13, 8), (-5, 1, 0)] {
        let mut trip = adventuring(
            json!({"ada": {"features": ["navigation-tools"], "bonuses": {Skill::NavigatorsTools.id(): bonus}}}),
        );
        assert_eq!((trip.missing(), trip.terms(tools).edge), (vec![tools], Edge::Normal));
        let terms = trip.type_in(tools, natural).navigation();
        assert_eq!((terms.bonus, terms.edge), (added, Edge::Advantage));
    }
}

#[test]
fn the_navigator_is_the_one_named_or_else_the_likeliest_to_pass() {
    let at = |bonus: i16| json!({"bonuses": {"navigation": bonus}});
    let with_compass = json!({"bonuses": {"navigation": 3}, "compass": true});
    let with_tools = json!({"features": ["navigation-tools"]});
    let cases = [
        ("a tie", json!([at(2), at(2)]), false, ADA),
        ("the bonus", json!([at(2), at(3)]), false, BO),
        ("a map", json!([at(2), {"map_bonus": 3}]), false, BO),
        ("named", json!([at(9), {"navigator": true}]), false, BO),
        ("51% beats 45%", json!([at(6), with_compass]), false, BO),
        ("15% beats none", json!([at(6), with_compass]), true, ADA),
        ("tools", json!([with_compass, with_tools]), false, BO),
        ("a master beats tools", json!([at(15), with_tools]), false, ADA),
        ("never an animal", json!([{}, {"kind": "animal", "navigator": true}]), false, ADA),
    ];
    for (case, party, difficult, who) in cases {
        let trip = adventuring(json!({"party": party, "leg": {"difficult": difficult}}));
        assert_eq!(trip.missing()[0].who, Some(who), "{case}");
    }
}

#[test]
fn the_gm_is_warned_when_the_dr_is_out_of_reach() {
    let warned = |ada| warnings(adventuring(json!({"ada": ada, "leg": {"difficult": true}})).game.sheet()).concat();
    assert!(warned(json!({"bonuses": {"navigation": 3}})).contains("is 23, against DR 24"));
    assert!(warned(json!({"bonuses": {"navigation": -7}, "features": ["navigation-tools"]})).contains("is 23,"));
    assert_eq!(warned(json!({"bonuses": {"navigation": 3}, "map_bonus": 1})), "");
    assert_eq!(warned(json!({"bonuses": {"navigation": -6}, "features": ["navigation-tools"]})), "");
}

#[test]
fn the_gm_can_overrule_a_check() {
    let mut trip = adventuring(json!({"leg": {"difficult": true}}));
    trip.answer(trip.next_check(), Answer::Overrule(Overrule { grade: Some(Grade::Success), ..Overrule::default() }));
    assert_eq!(trip.camp().spot(), [0.0, 30.0]);
}
