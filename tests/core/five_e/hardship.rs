//! Exhaustion, extended travel, cold, heat and thin air.

use super::*;

#[test]
fn each_extra_hour_is_a_save_and_a_failure_weighs_on_the_next() {
    let mut trip = five_e(json!({"party": [{}, horse()]}));
    let save = |hour| Purpose::ForcedMarch.of(ADA).nth(hour);
    assert_eq!(trip.enter(Order::PressOn(150)).missing(), [save(1)]);
    assert_eq!(trip.type_in(save(1), 10).terms(save(2)).bonus, -2);
    assert_eq!(trip.type_in(save(2), 13).camp().change(FiveEStat::Exhaustion.of(ADA), Cause::ForcedMarch), 2);
    assert_eq!(exhaustion(&trip), 1);
}

#[test]
fn the_sixth_level_kills_unless_the_gm_says_otherwise() {
    let mut trip = five_e(json!({"ada": {"exhaustion": 5}, "water_gal": 0}));
    assert_eq!(trip.clone().camp().stat(Stat::Dead.of(ADA)), 1);
    trip.choose(FiveEPurpose::Death.of(ADA), Choice::Survives).camp();
    assert_eq!(trip.stat(Stat::Dead.of(ADA)), 0);
    assert!(five_e(json!({})).set(FiveEStat::Exhaustion.of(ADA), 6).camp().happened(Event::Died));
}

#[test]
fn extreme_cold_is_a_save_each_hour() {
    let party = json!([{"bonuses": {"constitution-save": 9}}, {"features": ["resists-cold"]}, {"cold_gear": true}]);
    let mut trip = five_e(json!({"temperature": "extreme-cold", "party": party}));
    let mut short = trip.clone();
    trip.game.roll_missing(|_| true).unwrap();
    let saves = trip.game.sheet().dice().filter(|die| die.key.purpose == FiveEPurpose::ColdSave);
    let saves: Vec<_> = saves.map(|die| (die.key.who, die.outcome.as_ref().unwrap().dc)).collect();
    assert_eq!(saves, [(Some(ADA), 10); 8]);
    assert_eq!(short.answer(FiveEPurpose::HoursExposed, Answer::Number(0)).missing(), []);
}

#[test]
fn extreme_heat_is_a_rising_save_without_water() {
    let party = json!([{"features": ["armoured"]}, {"features": ["resists-fire"]}]);
    let hot = |water: u8| five_e(json!({"temperature": "extreme-heat", "party": party, "water_gal": water}));
    assert_eq!(hot(1).missing(), []);
    let (mut trip, save) = (hot(0), |hour| FiveEPurpose::HeatSave.of(ADA).nth(hour));
    assert_eq!(
        (trip.missing(), trip.terms(save(1)).dc, trip.terms(save(1)).edge),
        (vec![save(1)], 5, Edge::Disadvantage)
    );
    assert_eq!(trip.type_in(save(1), 5).terms(save(2)).dc, 6);
}

fn in_the_heat(gallons: f64) -> Trip {
    five_e(json!({"temperature": "extreme-heat", "party": [{}, {}, {}], "water_gal": gallons}))
}

fn saving(trip: &Trip) -> Vec<TravellerId> {
    trip.missing().into_iter().filter_map(|key| key.who).collect()
}

#[test]
fn heat_spares_only_those_who_will_get_half_their_water() {
    let cases: [(f64, &[_]); 5] =
        [(0.25, &[ADA, BO, CY]), (0.5, &[BO, CY]), (1.25, &[BO, CY]), (1.5, &[CY]), (2.5, &[])];
    for (gallons, exposed) in cases {
        assert_eq!(saving(&in_the_heat(gallons)), exposed, "{gallons}");
    }
}

#[test]
fn the_gm_shares_out_the_water_before_the_heats_saves() {
    let mut trip = in_the_heat(1.5);
    assert_eq!(saving(trip.clone().choose(Purpose::Shelter, Choice::ByWater)), []);
    assert_eq!(saving(trip.choose(FiveEPurpose::Drink.of(ADA), Choice::NoRation)), [ADA]);
    for who in [ADA, BO] {
        trip.choose(FiveEPurpose::Drink.of(who), Choice::HalfRation);
    }
    let tonight = rutter::view::play::PlayView::of(&trip.sheet()).panels.tonight;
    assert_eq!(tonight.iter().filter(|item| item.key() == Some(FiveEPurpose::Drink.of(ADA))).count(), 1);
    assert_eq!([ADA, BO, CY].map(|who| trip.clone().camp().stat(FiveEStat::Exhaustion.of(who))), [0; 3]);
}

#[test]
fn those_whom_the_heat_spared_get_the_water() {
    let mut trip = in_the_heat(2.0);
    trip.answer(FiveEPurpose::HoursExposed, Answer::Number(1)).type_in(FiveEPurpose::HeatSave.of(CY).nth(1), 1).camp();
    assert_eq!([ADA, BO, CY].map(|who| trip.change(FiveEStat::Exhaustion.of(who), Cause::Thirst)), [0, 0, 1]);
}

#[test]
fn a_death_in_the_heat_counts_as_thirst() {
    let mut trip = five_e(json!({"temperature": "extreme-heat", "water_gal": 0, "ada": {"exhaustion": 5}}));
    let news = trip.type_in(FiveEPurpose::HeatSave.of(ADA).nth(1), 1).sheet().news;
    assert!(news.events.has(Event::Died) && news.has_thirst() && !news.has_hunger());
}

#[test]
fn thin_air_halves_the_day() {
    let climbing = |altitude: Value| five_e(json!({"region": {"type": "mountain", "altitude": altitude}}));
    assert_eq!([json!(null), json!("high")].map(|altitude| climbing(altitude).camp().distance()), [24.0, 12.0]);
    let acclimated = |altitude| climbing(json!(altitude)).set(Stat::DaysAtAltitude.of(ADA), 29).camp_for(2).distance();
    assert_eq!(["high", "extreme"].map(acclimated), [12.0 + 24.0, 12.0 + 12.0]);
    let mut trip = climbing(json!("high"));
    trip.enter(Order::PressOn(60)).type_in(Purpose::ForcedMarch.of(ADA).nth(1), 20);
    assert_eq!(trip.terms(Purpose::ForcedMarch.of(ADA).nth(2)).dc, 12);
}
