//! The numbers that key app dice. A save holds only a seed, so these tables may gain entries, and none may change.

use std::sync::Arc;

use rutter::dice::Dice;
use rutter::rules::house::Piece;

use crate::support::{
    ADA, Activity, ActivityRules, CRITICAL, Edit, Effect, EffectKind, Grade, HouseRules, Id, Key, Purpose, Ruleset,
    SEED, SUCCESS, Stat, built_in_activities, five_a, json,
};

#[rustfmt::skip]
const PURPOSES: &[(&str, u64)] = &[
    ("weather", 0), ("activity", 1), ("yield", 2), ("border-roll", 3), ("forced-march", 4), ("night-terrors", 5),
    ("bad-cooking", 6), ("lodging-price", 7), ("stress", 8), ("stress-days", 9), ("encounter", 10),
    ("encounter-kind", 11), ("encounter-hour", 12), ("encounter-prompt", 13), ("subtext", 14), ("involvement", 15),
    ("quarry-hides", 16), ("sneak", 17), ("spot-danger", 18), ("foe-stealth", 19), ("rockfall", 20), ("boon", 21),
    ("called", 22), ("aether-storm", 23), ("complication", 24), ("terrain", 25), ("terrain-length", 26), ("depth", 27),
    ("obstacle", 28), ("navigation", 29), ("navigation-tools", 30), ("lost-heading", 31), ("lost-hours", 32),
    ("forage-food", 33), ("forage-water", 34), ("shelter", 35), ("meal", 36), ("recovery", 37), ("herbs", 38),
    ("scouting", 39), ("volunteer", 40), ("encounter-starts", 41), ("seen-through", 42), ("foe-perception", 43),
    ("foe-stealth-bonus", 44), ("boon-amount", 45), ("delay", 46), ("new-gap", 47), ("rumour", 48),
    ("false-rumour", 49), ("fight", 50), ("magic-item", 51), ("potion", 52), ("boon-nature", 53), ("animal", 54),
    ("outcome", 55), ("meeting", 56), ("damage", 57), ("search", 58),
    ("table-row", 59), ("table-call", 60), ("table-count", 61), ("night-encounter", 62), ("watch", 63),
    ("encounter-distance", 70), ("cold-save", 71), ("heat-save", 72), ("hours-exposed", 73), ("drink", 74),
    ("death", 75), ("malnutrition", 76),
    ("situation", 80), ("budget", 81), ("foes", 82), ("motive", 83), ("challenge", 84), ("harm", 85), ("which-boon", 86),
    ("hearsay", 87), ("falsehood", 88),
];

const STATS: &str = "supply food water wards morale pursuer-gap quarry-gap raised-tier rough-ahead lost fatigue strife \
    coin components satchel-uses potions magic-items boons-owed days-at-altitude entertained-until next-potion-day \
    health-steps dead exhaustion held-by-hunger held-by-thirst days-without-food scouted revealed sighted good-map \
    rutter route-lost trail animal-boon-taken gift-taken prize-taken notes blessings reputation animal-friend bold-animal";

/// Each activity's effects, from the critical failure's to the critical success's.
const EFFECTS: &[&str] = &[
    "befriend-animal: fight 0, animal-friend 0, bold-animal 1, animal-boon 2",
    "busk: lose-gold 0, silver-per-point 0, gift 1",
    "chronicle: void-notes 0, notes 0, boon 1",
    "cook: spoiled-meal 0, plain-meal 0, thrifty-meal 0, hearty-meal 1",
    "cover-tracks: pursuer-gains 0, pursuer-falls-back 0, pursuer-lost 1",
    "entertain: party-strife 0, ward 0, morale 1, party-recovers 2",
    "gather-components: lose-components 0, gain-components 0, boon 1",
    "gossip: false-rumour 0, rumour 0, boon 1",
    "harvest: lose-satchel-use 0, herbs 0, potion 1",
    "hunt-and-gather: party-fatigue 0, forage 0, double 1",
    "pathfinding: no-progress 0, extra-encounter 1, lose-route 2, quarter-progress 0, half-progress 0, full-progress 1, boon 2",
    "peddle: lose-gold 0, trade 0, boon 1",
    "pray: party-strife 0, spoil-supply 1, blessing 0, party-blessing 1, boon 2",
    "rob: fight 0, reputation 0, gain-gold 0, prize 1",
    "scout: fatigue 0, scout-ahead 0, on-guard 1, scout-encounters 2",
    "sneak: ",
    "track: quarry-lost 0, quarry-gains 0, quarry-nearer 0",
    "trailblaze: ground-blocks 0, ground-slows 0, ground-cleared 0, boon 1",
    "navigate: gets-lost 0, keeps-course 0",
    "forage: find-food 0, find-water 1",
    "keep-watch: ",
];

#[test]
fn every_purpose_keeps_its_number() {
    for &(id, number) in PURPOSES {
        let key = Key::from(Purpose::parse(id).unwrap());
        assert_eq!(key.seed(SEED, 0, 0), SEED.derive(number << 56), "{id}");
        assert_eq!(PURPOSES.iter().filter(|(_, other)| *other == number).count(), 1, "{id} shares its number");
    }
    for purpose in Purpose::ALL {
        assert!(PURPOSES.iter().any(|(id, _)| *id == purpose.id()), "add {purpose} to this test's table");
    }
}

#[test]
fn no_two_purposes_share_a_number_or_an_id() {
    let seeds: Vec<_> = Purpose::ALL.iter().map(|purpose| Key::from(*purpose).seed(SEED, 0, 0)).collect();
    for (place, purpose) in Purpose::ALL.iter().enumerate() {
        assert!(!seeds[..place].contains(&seeds[place]), "{purpose} shares its number");
        assert_eq!(Purpose::parse(purpose.id()), Ok(*purpose), "{purpose} shares its id");
    }
}

#[test]
fn every_stat_keeps_an_id_of_its_own_and_belongs_to_a_rule_set() {
    let ids: Vec<_> = Stat::ALL.iter().map(|stat| stat.id()).collect();
    for id in STATS.split_whitespace() {
        assert!(ids.contains(&id), "saves hold {id}");
    }
    for stat in Stat::ALL {
        assert_eq!(Stat::parse(stat.id()), Ok(*stat), "{stat} shares its id");
        let keepers = Ruleset::ALL.iter().filter(|ruleset| ruleset.profile().keeps(*stat)).count();
        let is_own = Ruleset::ALL.iter().any(|ruleset| ruleset.profile().own_stats.contains(stat));
        assert!(if is_own { keepers == 1 } else { keepers > 0 }, "{keepers} rule sets keep {stat}");
    }
}

#[test]
fn every_built_in_effect_keeps_its_number() {
    let effect = |effect: &Effect| format!("{} {}", effect.does, effect.number.expect("a stated number"));
    let row = |rules: &ActivityRules| {
        format!("{}: {}", rules.id, rules.outcomes.iter().flatten().map(effect).collect::<Vec<_>>().join(", "))
    };
    assert_eq!(built_in_activities().map(|(_, rules)| row(rules)).collect::<Vec<_>>(), EFFECTS);
}

fn gold(sides: u8, number: Option<u8>) -> Effect {
    Effect { dice: Some(Dice::d(sides)), number, ..Effect::of(EffectKind::GainGold) }
}

fn rob_for(success: &[Effect], critical: &[Effect]) -> ActivityRules {
    let mut rob = Ruleset::FiveA.built_in().activity(Activity::Rob).clone();
    rob.outcomes[Grade::Success.index()] = success.to_vec();
    rob.outcomes[Grade::CriticalSuccess.index()] = critical.to_vec();
    rob
}

/// The yield dice that Ada is asked for, each after its key's occurrence. `rob` is her second job if she has a `first`.
fn yield_dice(rob: ActivityRules, first: Option<Activity>, natural: u16) -> Vec<String> {
    let mut trip = five_a(json!({}));
    let jobs: Vec<_> = first.into_iter().chain([Activity::Rob]).collect();
    trip.enter(Edit::HouseRules(Arc::new(HouseRules { activities: vec![rob], ..HouseRules::default() })));
    trip.assign(ADA, &jobs).type_in(Purpose::Activity.of(ADA).nth(first.is_some().into()), natural);
    trip.game.roll_missing(|key| key.purpose == Purpose::Yield).unwrap();
    let yields = trip.game.sheet().dice().filter(|die| die.key.purpose == Purpose::Yield);
    yields.map(|die| format!("{}: {}", die.key.nth, die.dice)).collect()
}

#[test]
fn effects_without_numbers_are_keyed_by_their_place() {
    let rob = rob_for(&[gold(4, None), gold(6, None)], &[gold(8, None)]);
    assert_eq!(yield_dice(rob.clone(), None, CRITICAL), ["0: 1d4", "1: 1d6", "2: 1d8"]);
    assert_eq!(yield_dice(rob, Some(Activity::Pray), CRITICAL), ["8: 1d4", "9: 1d6", "10: 1d8"]);
}

#[test]
fn an_effect_added_in_front_moves_no_numbered_die() {
    let rob = rob_for(&[gold(4, None), gold(6, Some(0))], &[gold(8, Some(1))]);
    assert_eq!(yield_dice(rob.clone(), None, SUCCESS), ["2: 1d4", "0: 1d6"]);
    assert_eq!(yield_dice(rob, None, CRITICAL), ["2: 1d4", "0: 1d6", "1: 1d8"]);
}

#[test]
fn a_number_that_is_shared_or_too_high_is_refused() {
    let is_valid =
        |success, critical| rob_for(&[gold(4, Some(success))], &[gold(6, Some(critical))]).validate().is_ok();
    assert_eq!([is_valid(0, 7), is_valid(3, 3), is_valid(0, 8)], [true, false, false]);
}

#[test]
fn an_older_saves_activity_that_is_the_built_in_again_leaves_the_house_rules() {
    let mut house = HouseRules { activities: vec![rob_for(&[], &[])], ..HouseRules::default() };
    Piece::Activity(rob_for(&[gold(8, None)], &[Effect::of(EffectKind::Prize)])).store_in(&mut house, Ruleset::FiveA);
    assert_eq!(house, HouseRules::default());
}
