//! Food, water and the long rest.

use rutter::world::map::Hex;

use super::*;

#[test]
fn each_size_has_its_needs() {
    for (size, need) in
        [("tiny", 0.25), ("small", 1.0), ("medium", 1.0), ("large", 4.0), ("huge", 16.0), ("gargantuan", 64.0)]
    {
        assert_eq!(
            stores(five_e(json!({"food_lb": 99, "water_gal": 99, "ada": {"size": size}})).camp()),
            [99.0 - need; 2]
        );
    }
    let mut trip =
        five_e(json!({"food_lb": 3, "party": [{}, {"kind": "animal", "size": "large", "features": ["grazes"]}]}));
    assert_eq!(rutter::words::nights_left(trip.game.sheet()), Some(3));
    assert_eq!(stores(trip.camp()), [2.0, 45.0]);
}

#[test]
fn characters_drink_first() {
    let mut trip = five_e(json!({"water_gal": 1.5, "party": [{"kind": "animal"}, {}, {}]}));
    trip.camp();
    assert_eq!([ADA, BO, CY].map(|who| trip.stat(FiveEStat::Exhaustion.of(who))), [1, 0, 0]);
    assert!(trip.facts.contains(&Fact::Happened(Event::DrankHalf, Some(CY))));
}

#[test]
fn the_gm_can_order_half_rations() {
    let mut trip = five_e(json!({}));
    trip.enter(Order::Ration(true)).choose(Purpose::Meal.of(ADA), Choice::NoRation);
    assert_eq!(stores(trip.choose(FiveEPurpose::Drink.of(ADA), Choice::HalfRation).camp()), [50.0, 49.5]);
    assert_eq!(exhaustion(&trip), 0);
}

#[test]
fn thirst_holds_its_exhaustion_until_a_full_ration() {
    let mut trip = five_e(json!({"water_gal": 0}));
    assert_eq!(exhaustion(trip.camp_for(2)), 2);
    assert_eq!(exhaustion(trip.set(Stat::Water, QUARTERS / 2).camp()), 2);
    assert_eq!(exhaustion(trip.set(Stat::Water, QUARTERS).camp()), 1);
}

#[test]
fn starving_begins_on_the_fifth_day() {
    let mut trip = five_e(json!({"food_lb": 0}));
    assert_eq!([(); 6].map(|()| exhaustion(trip.camp())), [0, 0, 0, 0, 1, 2]);
    assert_eq!(exhaustion(trip.set(Stat::Food, QUARTERS / 2).camp_for(5)), 2, "half a ration starts the count again");
    assert_eq!(exhaustion(trip.set(Stat::Food, QUARTERS).camp()), 1);
}

#[test]
fn scraps_call_for_a_save_and_restart_the_count() {
    let mut trip = five_e(json!({"food_lb": 0.25}));
    assert_eq!(stores(trip.camp_for(4))[0], 0.25, "they are kept for the night that would cost a level");
    let save = FiveEPurpose::Malnutrition.of(ADA);
    assert_eq!((trip.missing(), trip.terms(save).dc), (vec![save], 10));

    let mut passed = trip.clone();
    assert_eq!((stores(passed.type_in(save, 10).camp())[0], exhaustion(&passed)), (0.0, 0));
    assert_eq!([(); 5].map(|()| exhaustion(passed.camp())), [0, 0, 0, 0, 1]);

    let page = rutter::words::journal::players_page(&trip.state(), &[], &trip.type_in(save, 9).sheet().facts);
    let told: Vec<_> = page.lines.into_iter().map(|line| line.text).collect();
    assert!(told.contains(&"Ada grew weak on so little, and took a level of exhaustion.".into()), "{told:?}");
    assert_eq!(exhaustion(trip.camp_for(2)), 1, "hunger holds the level");
    assert_eq!(exhaustion(trip.set(Stat::Food, QUARTERS).camp()), 0);
}

#[test]
fn scraps_go_to_whoever_is_about_to_starve() {
    let mut trip = five_e(json!({"food_lb": 2.5, "party": [{}, horse()]}));
    trip.set(FiveEStat::DaysWithoutFood.of(BO), 4).type_in(FiveEPurpose::Malnutrition.of(BO), 20).camp();
    assert_eq!((stores(&trip)[0], trip.stat(FiveEStat::DaysWithoutFood.of(BO))), (2.5 - 1.0 - 0.25, 0));

    let mut trip = five_e(json!({"food_lb": 0.25, "party": [{"exhaustion": 1}, {}]}));
    assert_eq!(trip.set(FiveEStat::DaysWithoutFood.of(BO), 4).missing(), [FiveEPurpose::Malnutrition.of(BO)]);
}

#[test]
fn the_gm_can_give_scraps_of_food_to_any_but_a_tiny_creature() {
    let mut trip = five_e(json!({"party": [{}, {"size": "tiny"}]}));
    trip.enter(Order::Ration(true));
    for key in [Purpose::Meal.of(ADA), Purpose::Meal.of(BO), FiveEPurpose::Drink.of(ADA)] {
        trip.choose(key, Choice::Scraps);
    }
    assert_eq!(stores(trip.type_in(FiveEPurpose::Malnutrition.of(ADA), 20).camp()), [49.5, 48.75]);
}

#[test]
fn a_rest_removes_one_free_level() {
    assert_eq!(exhaustion(five_e(json!({"ada": {"exhaustion": 3}})).camp()), 2);
    let mut trip = five_e(json!({"ada": {"exhaustion": 1}, "water_gal": 0}));
    assert_eq!([(); 2].map(|()| exhaustion(trip.camp())), [1, 2]);
}

#[test]
fn rain_rivers_and_havens_spare_the_water() {
    assert_eq!(stores(five_e(json!({"weather": "rain"})).camp()), [49.0, 50.0]);
    for shelter in [Choice::ByWater, Choice::Haven] {
        assert_eq!(stores(five_e(json!({})).choose(Purpose::Shelter, shelter).camp()), [49.0, 50.0]);
    }
    for (row, level) in [("0w 0", 0), ("0 0w", 1)] {
        let plan = five_e_plan(json!({"water_gal": 0}));
        assert_eq!(exhaustion(exploring(plan, 6 * MILE, &[row], Hex(0, 0)).camp()), level);
    }
}

#[test]
fn a_settlement_feeds_the_party() {
    let mut trip = five_e(json!({"food_lb": 0, "water_gal": 0}));
    trip.camp_for(2).game.stay(Stay::new(Quarters::Settlement, None), 2).unwrap();
    assert_eq!((exhaustion(&trip), trip.stat(Stat::Coin.of(ADA))), (0, -2 * GOLD));
}

#[test]
fn the_journal_tells_thirst_and_foraging_in_plain_words() {
    let mut trip = five_e(json!({"water_gal": 0, "ada": {"activity": "forage", "abilities": {"wis": 8}}}));
    trip.roll(ADA, 20).amount(ADA, 4).type_in(Purpose::Yield.of(ADA).nth(1), 1);
    let page = rutter::words::journal::players_page(&trip.state(), &[], &trip.game.sheet().facts);
    let told = page.lines.into_iter().map(|line| line.text).collect::<Vec<_>>().join(" ");
    for phrase in ["went foraging, and brought in 3 lb", "went thirsty", "took a level of exhaustion"] {
        assert!(told.contains(phrase), "{told}");
    }
}

#[test]
fn a_long_rest_needs_eight_hours() {
    let after_losing =
        |hours: u16| exhaustion(five_e(json!({"ada": {"exhaustion": 2}})).enter(Order::TimeLost(hours * 60)).camp());
    assert_eq!([16, 17].map(after_losing), [1, 2]);
}
