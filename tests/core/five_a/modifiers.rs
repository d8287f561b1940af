//! What goes into a check.

use crate::support::Activity::*;
use crate::support::*;

#[test]
fn the_dc_follows_the_tier_and_hostile_territory_raises_it() {
    for (tier, dc) in [10, 12, 14, 16, 18].into_iter().enumerate() {
        let terms = |hostile| five_a(json!({"region": {"tier": tier, "hostile": hostile}})).odds(Gossip);
        assert_eq!((terms(false).dc, terms(false).criticals.is_some()), (dc, tier > 0));
        assert_eq!((terms(true).dc, terms(true).criticals.is_some()), (dc + 2, true));
    }
}

#[test]
fn hostile_territory_never_raises_a_reward() {
    let mut trip = five_a(json!({"ada": {"activity": "gather-components"}, "region": {"tier": 1, "hostile": true}}));
    assert_eq!(trip.roll(ADA, SUCCESS).dice(Purpose::Yield.of(ADA)), "1d4+1d8");
}

#[test]
fn a_bonus_is_ability_and_proficiency_unless_it_is_given() {
    let cases = [
        (json!({"abilities": {"wis": 7}}), -2),
        (json!({"abilities": {"wis": 17}, "level": 4, "proficient": ["survival"]}), 5),
        (json!({"level": 5, "proficient": ["survival"]}), 3),
        (json!({"level": 17, "proficient": ["survival"]}), 6),
        (json!({"abilities": {"wis": 20}, "proficient": ["survival"], "bonuses": {"survival": 1}}), 1),
    ];
    for (ada, bonus) in cases {
        assert_eq!(five_a(json!({"ada": ada})).odds(Cook).bonus, bonus, "{ada}");
    }
}

#[test]
fn the_default_skill_has_the_best_odds_today() {
    let skill = |ada: Value| five_a(json!({"ada": ada})).prospect(Busk).unwrap().skill;
    let bonuses = json!({"athletics": 5, "performance": 4});
    assert_eq!(skill(json!({"bonuses": bonuses})), Skill::Athletics);
    assert_eq!(skill(json!({"bonuses": bonuses, "fatigue": 2})), Skill::Performance);

    let mut trip = five_a(json!({"ada": {"bonuses": bonuses}}));
    trip.enter(Edit::Activities(ADA, vec![ChosenActivity { activity: Busk.into(), skill: Some(Skill::Performance) }]));
    assert_eq!(trip.job(ADA).bonus, 4);
}

#[test]
fn a_tool_needs_proficiency_or_a_bonus() {
    let skill = |ada: Value| five_a(json!({"ada": ada})).prospect(Cook).unwrap().skill;
    assert_eq!(skill(json!({"bonuses": {"survival": -5}})), Skill::Survival);
    assert_eq!(skill(json!({"proficient": ["cooks-utensils"]})), Skill::CooksUtensils);
    assert_eq!(skill(json!({"bonuses": {"cooks-utensils": 1}})), Skill::CooksUtensils);
}

#[test]
fn any_artisans_tools_serve_with_the_ability_that_the_activity_names() {
    let trip = five_a(json!({"ada": {"abilities": {"int": 14, "cha": 18}, "proficient": ["Smith's tools"]}}));
    assert_eq!((trip.odds(GatherComponents).bonus, trip.odds(Peddle).bonus), (4, 6));
}

#[test]
fn expertise_dice_give_one_more_than_their_number() {
    for (switch, expected) in [("uncapped", [0, 2, 3, 4, 5, 6]), ("capped", [0, 2, 3, 4, 4, 4])] {
        let bonus = |dice| {
            five_a(json!({"options": {"expertise": switch}, "ada": {"expertise": {"survival": dice}}})).odds(Cook).bonus
        };
        assert_eq!([0, 1, 2, 3, 4, 5].map(bonus), expected);
    }
    let mut trip = five_a(json!({"ada": {"expertise": {"survival": 1}}}));
    trip.set(FiveAStat::Notes.of(ADA).at(HOME), 1).set(FiveAStat::Blessings.of(ADA).at(HOME), 1);
    assert_eq!(trip.odds(Cook).bonus, 4);
}

#[test]
fn rain_snow_and_mist_hinder_scout_busk_and_rob() {
    for weather in Ruleset::FiveA.profile().weathers {
        let trip = five_a(json!({"weather": weather}));
        let dc = if ["rain", "snow", "mist"].contains(&weather.id()) { 16 } else { 14 };
        assert_eq!([Scout, Busk, Rob, Cook].map(|activity| trip.odds(activity).dc), [dc, dc, dc, 14], "{weather}");
    }
}

#[test]
fn multitasking_adds_five_to_both_dcs() {
    let mut trip = five_a(json!({}));
    trip.assign(ADA, &[Cook, Gossip]);
    assert_eq!([0, 1].map(|nth| trip.terms(Purpose::Activity.of(ADA).nth(nth)).dc), [19, 19]);
    assert_eq!(trip.assign(ADA, &[Cook, Sneak]).job(ADA).dc, 19);
    assert_eq!(trip.assign(ADA, &[Cook, Pathfinding]).job(ADA).dc, 14, "there is no way to find on a road");
}

#[test]
fn a_crawl_helps_survival_and_haste_hinders_everything() {
    let edges = |pace| {
        let trip = five_a(json!({"pace": pace, "ada": {"speed": 40}}));
        [Cook, Gossip].map(|activity| trip.odds(activity).edge)
    };
    assert_eq!(edges("crawl"), [Edge::Advantage, Edge::Normal]);
    assert_eq!([edges("slow"), edges("normal")], [[Edge::Normal; 2]; 2]);
    assert_eq!([edges("fast"), edges("gallop")], [[Edge::Disadvantage; 2]; 2]);
}

#[test]
fn stealth_needs_a_slow_pace_but_sneak_allows_normal() {
    let at = |pace| five_a(json!({"pace": pace, "ada": {"bonuses": {"stealth": 9}}}));
    assert_eq!([at("slow").odds(Scout).bonus, at("normal").odds(Scout).bonus], [9, 0]);
    assert_eq!(at("normal").odds(Sneak).bonus, 9);
    assert_eq!(at("fast").prospect(Sneak), Err(Hindrance::TooFast));
}
