//! Gifts that feed, water and shelter.

use rutter::words::needs_table;

use super::*;

fn feeds(creatures: u16) -> Value {
    with(json!({"gift": "feeds", "name": "Goodberry", "creatures": creatures}))
}

fn resting(mut trip: Trip) -> Trip {
    trip.enter(Order::Rest(true));
    trip
}

#[test]
fn a_gift_feeds_so_many_of_up_to_medium_size_and_characters_first() {
    let (dog, horse) = (json!({"kind": "animal", "size": "small"}), json!({"kind": "animal", "size": "large"}));
    // What the dog and the horse eat.
    for (rule_set, store, small, large) in [
        (five_a as fn(Value) -> Trip, Stat::Supply, 1.0, 2.0),
        (five_e, Stat::Food, 1.0, 4.0),
        (adventuring, Stat::Food, 0.75, 10.0),
    ] {
        for (creatures, left) in [(1, 1.0 + small + large), (2, small + large), (3, large), (10, large)] {
            let mut trip = resting(rule_set(json!({"party": [dog, horse, {}, feeds(creatures)]})));
            assert_eq!(eaten(trip.camp(), store), left, "{store} with {creatures} fed");
        }
    }
}

#[test]
fn a_gift_feeds_ten_unless_it_says_and_two_gifts_add_up() {
    let party = |first: Value, second: Value| {
        let others = (0..11).map(|nth| json!({"name": format!("Porter {nth}")}));
        let party: Vec<_> = [first, second].into_iter().chain(others).collect();
        json!({"party": party})
    };
    assert_eq!(eaten(five_a(party(gifted("feeds"), json!({}))).camp(), Stat::Supply), 3.0);
    assert_eq!(eaten(five_a(party(gifted("feeds"), feeds(2))).camp(), Stat::Supply), 1.0);
}

#[test]
fn the_meal_names_the_gift_and_whom_it_served() {
    let mut trip = five_a(json!({"party": [{}, {}, feeds(2)]}));
    let needs: Vec<_> = needs_table(trip.game.sheet()).into_iter().skip(1).map(|row| row[2].clone()).collect();
    assert_eq!(needs, ["0 (Goodberry)", "1", "0 (Goodberry)", "1"]);
    assert_eq!(told(trip.camp()), ["Cy's Goodberry fed Ada and Cy"]);
}

#[test]
fn in_5a_the_fed_need_no_supply_even_where_it_is_doubled_and_they_rest() {
    let mut ada = gifted("feeds");
    ada["fatigue"] = json!(1);
    let mut trip = five_a(json!({"ada": ada, "supply": 0, "region": {"type": "blasted-badlands"}}));
    assert_eq!(trip.camp().changes(), "Ada fatigue -1");
    assert_eq!(eaten(five_a(json!({"ada": gifted("waters")})).camp(), Stat::Supply), 1.0);
}

#[test]
fn a_cook_saves_nothing_on_those_whom_a_gift_feeds() {
    let party = json!([{"activity": "cook"}, feeds(10), {}, {}, {"kind": "animal", "size": "large"}]);
    assert_eq!(eaten(five_a(json!({"party": party})).roll(ADA, SUCCESS).camp(), Stat::Supply), 2.0);
}

#[test]
fn empty_packs_do_not_end_the_long_period_of_a_party_that_a_gift_feeds() {
    let mut trip = five_a(json!({"ada": gifted("feeds"), "supply": 0}));
    assert_eq!(trip.enter(Order::Period(5)).camp().day(), 6);
}

#[test]
fn food_and_water_are_separate_gifts() {
    for rule_set in [five_e, adventuring] {
        for (kind, food, water) in [("feeds", 0.0, 1.0), ("waters", 1.0, 0.0)] {
            let mut trip = resting(rule_set(json!({"ada": gifted(kind)})));
            assert_eq!([eaten(trip.camp(), Stat::Food), eaten(&trip, Stat::Water)], [food, water]);
        }
        let mut dry = resting(rule_set(json!({"ada": gifted("feeds"), "food_lb": 0, "water_gal": 0})));
        let wants = [Event::WentThirsty, Event::WentHungry, Event::WentWithout];
        dry.camp();
        assert_eq!(wants.map(|want| dry.happened(want)), [true, false, false]);
        let mut watered = resting(rule_set(json!({"ada": gifted("waters"), "water_gal": 0})));
        watered.camp();
        assert_eq!(wants.map(|want| watered.happened(want)), [false; 3]);
    }
}

#[test]
fn in_5e_a_gift_of_water_spares_the_saves_for_heat() {
    let heat = |ada| five_e(json!({"ada": ada, "water_gal": 0, "temperature": "extreme-heat"})).missing().len();
    assert_eq!([heat(json!({})), heat(gifted("waters"))], [1, 0]);
}

#[test]
fn in_5a_a_shelter_stops_the_fatigue_of_cold_and_heat_and_is_no_haven() {
    for region in ["frozen-wastes", "parched-sands"] {
        let camp = |first: Value| {
            let party = json!([first, {"fatigue": 2}]);
            let mut trip = five_a(json!({"party": party, "pace": "normal", "region": {"type": region}}));
            trip.camp();
            [ADA, BO].map(|who| trip.stat(FiveAStat::Fatigue.of(who)))
        };
        assert_eq!([camp(json!({})), camp(gifted("shelters"))], [[1, 3], [0, 2]], "{region}");
    }
}

#[test]
fn in_5e_a_shelter_leaves_only_the_hours_on_the_road_and_the_night_still_comes() {
    let saves = |ada: Value| {
        let mut trip = five_e(json!({"ada": ada, "temperature": "extreme-cold"}));
        trip.answer(FiveEPurpose::HoursExposed, Answer::Number(20));
        let mut saves = 0;
        while let Some(&key) = trip.missing().first() {
            trip.type_in(key, 20);
            saves += 1;
        }
        saves
    };
    assert_eq!([saves(json!({})), saves(gifted("shelters"))], [20, 8]);
    let night =
        json!({"ada": gifted("shelters"), "regions": [{"night_encounter_from": 1}], "options": {"watches": true}});
    assert_eq!(five_e(night).sheet().news.by_night, 1);
}
