//! Food, water, foraging and maximum Health. Stores are in quarters of a pound and of a gallon.

use super::*;

const STEPS: Stat = AdventuringStat::HealthSteps;

impl Trip {
    fn stores(&self) -> [i64; 2] {
        [Stat::Food, Stat::Water].map(|store| self.stat(store))
    }

    fn health(&self, who: TravellerId) -> i64 {
        let whole = self.state().setup.traveller(who).health.into();
        Ruleset::Adventuring.rules().reduced_health(&self.state(), who).unwrap_or(whole)
    }

    fn forage(&mut self, who: TravellerId, food: u16, water: u16) -> &mut Self {
        self.type_in(AdventuringPurpose::ForageFood.of(who), food)
            .type_in(AdventuringPurpose::ForageWater.of(who), water)
    }

    /// Plays days on course, and gives Ada's maximum Health after each.
    fn healths<const DAYS: usize>(&mut self, order: Order) -> [i64; DAYS] {
        [(); DAYS].map(|()| self.enter(order.clone()).navigate(PASS).camp().health(ADA))
    }
}

const SLEEP: Order = Order::Skip(Pause::Night, false);
const NO_SLEEP: Order = Order::Skip(Pause::Night, true);

fn forager(mut plan: Value) -> Trip {
    plan["everyone"] = json!({"forage": null, "bonuses": {"survival": 2}});
    adventuring(plan)
}

#[test]
fn each_size_eats_and_drinks_its_share() {
    let sizes = ["tiny", "small", "medium", "big", "large", "huge", "massive", "colossal"];
    for (size, pounds) in sizes.into_iter().zip([0.25, 0.75, 1.0, 1.25, 10.0, 25.0, 50.0, 100.0]) {
        let mut trip = adventuring(json!({"food_lb": 100, "water_gal": 200, "ada": {"size": size}}));
        let left = trip.navigate(PASS).camp().stores().map(|quarters| quarters as f64 / 4.0);
        assert_eq!((left, &trip.changes()[..]), ([100.0 - pounds, 200.0 - pounds], ""), "{size}");
    }
}

#[test]
fn animals_eat_and_vehicles_do_not() {
    let mut trip = adventuring(json!({"party": [{}, {"kind": "animal", "size": "large"}, {"kind": "wagon"}]}));
    assert_eq!(trip.navigate(PASS).camp().stores(), [(50 - 11) * 4; 2]);
}

#[test]
fn a_night_finds_a_quarter_of_each_check_and_a_days_rest_all_of_it() {
    assert_eq!(forager(json!({})).navigate(PASS).forage(ADA, 11, 5).camp().changes(), "food +13, water +7");
    assert_eq!(forager(json!({})).enter(Order::Rest(true)).forage(ADA, 11, 5).camp().changes(), "food +52, water +28");
}

#[test]
fn characters_forage_unless_told_not_to_and_pace_has_no_say() {
    let mut trip = forager(json!({"pace": "fast", "party": [{}, {"forage": false}, {"kind": "animal"}, {}]}));
    let checks =
        [ADA, DI].map(|who| [AdventuringPurpose::ForageFood.of(who), AdventuringPurpose::ForageWater.of(who)]).concat();
    assert_eq!(trip.navigate(PASS).missing(), checks);
    assert!(checks.iter().all(|key| trip.terms(*key).edge == Edge::Normal));
}

#[test]
fn one_tap_rolls_all_of_the_foraging() {
    let mut trip = forager(json!({"party": [{}, {}, {}]}));
    assert_eq!(trip.missing(), [Purpose::Navigation.of(ADA)]);
    assert_eq!(trip.navigate(PASS).missing().len(), 3 * 2);
    trip.game.roll_missing(|key| key.purpose.is(PurposeTag::Foraging)).unwrap();
    assert_eq!((trip.missing(), trip.game.journey().today().len()), (vec![], 2));
}

#[test]
fn a_find_is_at_least_nothing() {
    let mut trip = forager(json!({"ada": {"bonuses": {"survival": -5}}}));
    assert_eq!(trip.navigate(PASS).forage(ADA, 1, 6).camp().changes(), "water +1");
}

#[test]
fn finds_arrive_before_the_meal() {
    let mut trip = forager(json!({"food_lb": 0, "water_gal": 0}));
    assert_eq!((trip.navigate(PASS).forage(ADA, 2, 3).camp().stores(), trip.health(ADA)), ([0, 1], 100));
}

#[test]
fn nobody_forages_on_a_skipped_night() {
    assert_eq!(forager(json!({})).skip(Pause::Night).navigate(PASS).missing(), []);
}

#[test]
fn a_day_short_of_food_water_or_both_is_one_step() {
    let wants = [(0.75, 5.0, Event::WentHungry), (5.0, 0.75, Event::WentThirsty), (0.0, 0.0, Event::WentWithout)];
    for (food, water, want) in wants {
        let mut trip = adventuring(json!({"food_lb": food, "water_gal": water}));
        let before = trip.stores();
        assert_eq!((trip.navigate(PASS).camp().health(ADA), trip.stores()), (75, before));
        assert!(trip.happened(want));
    }
}

#[test]
fn characters_eat_first_and_the_weakest_before_the_rest() {
    let party = json!([{"kind": "animal", "health": 5}, {"health": 40}, {"health": 30}, {"health": 90}]);
    let hungry = |pounds: i64| {
        let mut trip = adventuring(json!({"party": party, "food_lb": pounds}));
        trip.set(STEPS.of(DI), 1).navigate(PASS).camp();
        [ADA, BO, CY, DI].map(|who| trip.change(STEPS.of(who), Cause::Hunger))
    };
    assert_eq!([1, 2, 3, 4].map(hungry), [[1, 1, 1, 0], [1, 1, 0, 0], [1, 0, 0, 0], [0; 4]]);
}

#[test]
fn the_gm_picks_who_gets_a_share() {
    let mut trip = adventuring(json!({"party": [{}, {"kind": "animal"}], "water_gal": 1}));
    trip.navigate(PASS).choose(Purpose::Meal.of(ADA), Choice::GoesWithout).camp();
    assert_eq!((&trip.changes()[..], trip.stores()), ("Ada health-steps +1", [49 * 4, 0]));
}

#[test]
fn skipped_nights_take_a_quarter_each_and_stop_at_1_health() {
    let mut trip = adventuring(json!({"ada": {"health": 50}}));
    assert_eq!(trip.healths(NO_SLEEP), [37, 25, 12, 1, 1]);
    assert_eq!(trip.stat(Stat::Dead.of(ADA)), 0);
}

#[test]
fn a_fed_night_restores_a_quarter_and_a_fed_day_all() {
    let mut trip = adventuring(json!({}));
    trip.set(STEPS.of(ADA), 4);
    assert_eq!(trip.clone().healths(SLEEP), [25, 50, 75, 100, 100]);
    assert_eq!(trip.enter(Order::Rest(true)).camp().health(ADA), 100);
}

#[test]
fn a_hungry_rest_restores_nothing() {
    let mut trip = adventuring(json!({"food_lb": 0}));
    assert_eq!(trip.set(STEPS.of(ADA), 1).enter(Order::Rest(true)).camp().health(ADA), 50);
}

#[test]
fn hunger_kills_at_no_health() {
    let mut trip = adventuring(json!({"food_lb": 0}));
    assert_eq!((trip.healths(SLEEP), trip.stat(Stat::Dead.of(ADA))), ([75, 50, 25], 0));
    assert_eq!(trip.navigate(PASS).camp().changes(), "Ada health-steps +1, Ada dead +1");
    assert!(trip.happened(Event::Died));
}

#[test]
fn hunger_and_lack_of_sleep_add_up() {
    let mut trip = adventuring(json!({"food_lb": 0}));
    assert_eq!(trip.healths(NO_SLEEP), [50]);
    assert_eq!(trip.skip(Pause::Night).navigate(PASS).camp().stat(Stat::Dead.of(ADA)), 1);
}

#[test]
fn the_dead_neither_eat_nor_lead_and_animals_do_not_go_on_alone() {
    let mut trip = adventuring(json!({"party": [{"navigator": true}, {}, {"kind": "animal"}]}));
    assert_eq!(trip.set(Stat::Dead.of(ADA), 1).next_check().who, Some(BO));
    assert_eq!(trip.navigate(PASS).camp().stores(), [48 * 4; 2]);
    assert_eq!(trip.set(Stat::Dead.of(BO), 1).camp().spot(), [0.0, 60.0]);
}

#[test]
fn a_party_that_arrives_by_nightfall_sleeps() {
    let planning_no_sleep = |km| {
        let mut trip = forager(json!({"leg": {"km": km}}));
        assert_eq!(trip.skip(Pause::Breaks).skip(Pause::Night).missing(), [Purpose::Navigation.of(ADA)]);
        trip.navigate(PASS);
        trip
    };
    assert_eq!(planning_no_sleep(72).forage(ADA, 1, 1).camp().changes(), "food +3, water +3");
    assert_eq!(planning_no_sleep(73).camp().changes(), "Ada health-steps +1");
}

#[test]
fn a_vehicles_passenger_can_sleep_through_a_night_on_the_road() {
    let party = json!([{"rides": "Di"}, {"rides": "Cy"}, {"kind": "animal"}, {"kind": "wagon"}]);
    let mut trip = adventuring(json!({"party": party}));
    trip.set(STEPS.of(ADA), 2).skip(Pause::Night).navigate(PASS);
    assert!(!trip.asks(Purpose::Shelter.of(BO)), "nobody sleeps in the saddle");
    assert_eq!(trip.clone().camp().health(ADA), 25);
    trip.choose(Purpose::Shelter.of(ADA), Choice::SleepsAboard).camp();
    assert_eq!([ADA, BO, CY].map(|who| trip.health(who)), [75, 75, 75]);
}

#[test]
fn only_a_whole_day_without_travel_is_a_days_rest() {
    let mut trip = adventuring(json!({"leg": {"km": 70}}));
    trip.set(STEPS.of(ADA), 3).navigate(PASS);
    assert_eq!(trip.at_dusk(Act::Move(10 * KM)).camp().health(ADA), 50);
    assert_eq!(trip.camp().health(ADA), 100, "a day at the destination");
}

#[test]
fn a_sleepless_character_is_told_as_standing_at_1_health() {
    let mut trip = adventuring(json!({"ada": {"health": 20}}));
    let card = |trip: &Trip| rutter::view::party::TravellerCard::all(&trip.state())[0].in_brief.clone();
    assert!(card(&trip).ends_with("Health 20"));
    trip.healths::<4>(NO_SLEEP);
    assert!(card(&trip).ends_with("Health 1 of 20"), "{}", card(&trip));

    let narrator = rutter::words::Narrator::new(&trip.yesterday.setup);
    assert!(trip.facts.iter().any(|fact| narrator.fact(fact) == "Ada: maximum Health 1 (no sleep)"));
    let page = rutter::words::journal::players_page(&trip.yesterday, &[], &trip.facts);
    assert!(page.lines.iter().any(|line| line.text == "Ada weakened to 1 Health from no sleep."), "{:?}", page.lines);
}
