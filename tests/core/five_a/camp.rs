//! Supply, hunger and rest.

use crate::support::*;

#[test]
fn a_creature_eats_by_its_size_unless_told_otherwise() {
    let eaten = |ada: Value| 50 - five_a(json!({"ada": ada})).camp().stat(Stat::Supply);
    let sizes = ["tiny", "small", "medium", "large", "huge", "gargantuan", "titanic"];
    assert_eq!(sizes.map(|size| eaten(json!({"size": size}))), [1, 1, 1, 2, 4, 8, 8]);
    assert_eq!(eaten(json!({"kind": "animal", "size": "large", "appetite": 0})), 0);
    assert_eq!(eaten(json!({"kind": "wagon"})), 0);
}

#[test]
fn the_days_finds_come_before_the_meal() {
    let mut trip = five_a(json!({"supply": 0, "ada": {"activity": "hunt-and-gather"}}));
    trip.roll(ADA, SUCCESS).amount(ADA, 1).camp();
    assert_eq!((trip.stat(Stat::Supply), trip.stat(FiveAStat::Fatigue.of(ADA))), (0, 0));
}

#[test]
fn less_than_a_full_share_is_no_meal() {
    let mut trip = five_a(json!({"supply": 1, "ada": {"size": "large"}}));
    assert_eq!((&trip.camp().changes()[..], trip.stat(Stat::Supply)), ("Ada fatigue +1", 1));
    assert!(trip.happened(Event::WentHungry));
}

#[test]
fn the_most_fatigued_characters_eat_first_unless_the_gm_picks() {
    let mut trip = five_a(json!({"supply": 1, "party": [{"kind": "animal", "fatigue": 3}, {}, {"fatigue": 2}]}));
    assert_eq!(trip.clone().camp().changes(), "Ada fatigue +1, Bo fatigue +1");
    trip.choose(Purpose::Meal.of(CY), Choice::GoesWithout).choose(Purpose::Meal.of(BO), Choice::GoesWithout);
    assert_eq!(trip.camp().changes(), "Bo fatigue +1, Cy fatigue +1");
}

#[test]
fn a_cooks_saving_can_feed_one_more() {
    let mut trip = five_a(json!({"supply": 3, "party": [{"activity": "cook"}, {}, {}, {}, {"kind": "animal"}]}));
    assert_eq!(trip.roll(ADA, SUCCESS).camp().changes(), "Ed fatigue +1");
}

#[test]
fn a_camp_heals_only_a_first_level_and_a_haven_any() {
    let mut trip = five_a(json!({"party": [{"fatigue": 1, "strife": 2}, {"fatigue": 3, "strife": 1}]}));
    assert_eq!(trip.clone().camp().changes(), "Ada fatigue -1, Bo strife -1");
    trip.choose(Purpose::Shelter, Choice::Haven).camp();
    assert_eq!(trip.changes(), "Ada fatigue -1, Bo fatigue -1, Ada strife -1, Bo strife -1");
}

#[test]
fn rest_skips_the_hungry_and_any_track_that_rose_today() {
    let mut hungry = five_a(json!({"supply": 0, "ada": {"strife": 1}}));
    assert_eq!(hungry.choose(Purpose::Shelter, Choice::Haven).camp().changes(), "Ada fatigue +1");

    let mut poisoned = five_a(json!({"ada": {"activity": "hunt-and-gather", "strife": 2}}));
    poisoned.roll(ADA, FUMBLE).choose(Purpose::Shelter, Choice::Haven).camp();
    assert_eq!(poisoned.changes(), "Ada fatigue +1, Ada strife -1");
}

#[test]
fn supply_can_be_bought() {
    let mut trip = five_a(json!({"supply": 0}));
    trip.act(Act::Buy { who: ADA, store: Stat::Supply, amount: 10, copper: 500 }).camp();
    assert_eq!(trip.changes(), "supply +10, Ada coin -500");
}
