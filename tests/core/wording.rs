//! What the GM types is taken as typed or refused, and what the screens say is so.

mod rules_search;

use rutter::play::Stop;
use rutter::words::journal::{account, players_page};
use rutter::words::{self, Measure, Narrator};

use crate::support::*;

/// Today, as the GM's journal would have it if the party went on and made camp.
fn told(trip: &Trip) -> String {
    let journey = trip.game.journey();
    let lines = account(journey.dawn(), journey.today(), &trip.sheet().facts).lines;
    lines.into_iter().map(|line| line.text).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_typed_number_is_exact_or_refused_in_its_own_unit() {
    let read =
        |measure: Measure, typed| measure.read("It", Some(typed)).map(Option::unwrap).map_err(|fault| fault.cause);
    let (count, gap) = (Measure::fitting(1, 0..=255), Measure::of_question(Purpose::NewGap));
    for (measure, typed, parts) in [(gap, 0.25, GAP_DAY / 4), (Measure::hours(24), 0.33, 20), (count, 255.0, 255)] {
        assert_eq!(read(measure, typed), Ok(parts));
    }
    for (measure, typed, cause) in [
        (count, -5.0, "it cannot be negative"),
        (count, 2.5, "it must be a whole number"),
        (count, 1e300, "that is too large"),
        (count, f64::NAN, "that is not a number"),
        (Measure::hours(24), 30.0, "the most is 24"),
        (Measure::any(QUARTERS), 0.1, "it goes in steps of 0.25"),
    ] {
        assert_eq!(read(measure, typed), Err(format!("It: {cause}")));
    }
}

#[test]
fn a_new_gap_may_be_part_of_a_day() {
    let mut caught = five_a(json!({"pursuer": {"name": "Riders", "days": 1}}));
    caught.enter(Order::Rest(true));
    for (answer, days) in [(Answer::Gap(7_200), 0.5), (Answer::Gap(3_600), 0.25), (Answer::Number(2), 2.0)] {
        assert_eq!(caught.clone().answer(Purpose::NewGap, answer).camp().gap(Side::Pursuer), days);
    }
}

#[test]
fn a_stop_later_than_the_end_of_the_day_is_refused() {
    let mut trip = five_a(json!({}));
    let stop = |trip: &Trip, hours: u16| words::stop_after(trip.game.sheet(), Some(hours * 60));
    assert_eq!(
        stop(&trip, 10).unwrap_err().cause,
        "today's travel ends after 8 h anyway. To go on for longer, add a forced march"
    );
    trip.enter(stop(&trip, 2).unwrap());
    assert_eq!(stop(&trip, 8), Ok(Order::StopAfter(Some(480))));
    assert_eq!(stop(trip.enter(Order::PressOn(180)), 10), Ok(Order::StopAfter(Some(600))));
}

#[test]
fn lost_time_can_be_reduced() {
    let lose = |minutes| Order::LoseTime { minutes, note: String::new() };
    let mut trip = five_a(json!({}));
    trip.enter(lose(240)).enter(Order::TimeLost(60)).enter(lose(30));
    assert!(told(&trip).contains("4 h lost. The time lost was changed to 1 h in all. 30 min lost."));
    assert_eq!(trip.camp().distance(), 2.0 * 6.5);
}

#[test]
fn thirst_is_told_as_thirst_and_still_stops_a_fast_forward() {
    let mut trip = adventuring(json!({"water_gal": 0}));
    trip.enter(Order::Rest(true));
    assert!(told(&trip).ends_with("Ada went thirsty, and weakened to 75% of full Health."), "{}", told(&trip));
    let players = players_page(trip.game.journey().dawn(), &[], &trip.sheet().facts);
    assert!(players.lines.iter().any(|line| line.text == "Ada went thirsty, and weakened to 75% of full Health."));
    assert_eq!(trip.game.fast_forward(9).unwrap().stop, Stop::Hunger);
}

#[test]
fn a_doubled_find_is_told_once_with_what_went_into_it() {
    let mut trip = five_a(json!({"ada": {"activity": "hunt-and-gather", "abilities": {"wis": 14}}}));
    trip.roll(ADA, CRITICAL).amount(ADA, 4);
    assert!(told(&trip).contains("Ada had a great day's hunting, and brought in 12 Supply."), "{}", told(&trip));
    let knack = trip.game.sheet().facts.iter().find(|fact| matches!(fact, Fact::Knack(..))).unwrap();
    assert_eq!(Narrator::new(&trip.state().setup).fact(knack), "+2 Wisdom");
}

#[test]
fn on_a_border_tonights_meal_is_priced_where_the_party_camps() {
    // The Parched Sands take double Supply, and the day's 16 miles end on the border.
    for (regions, tonight) in [(json!([{}, {"type": "parched-sands"}]), 1), (json!([{"type": "parched-sands"}, {}]), 2)]
    {
        let mut trip = five_a(json!({"regions": regions, "leg": {"miles": 16}}));
        let sheet = trip.game.sheet().clone();
        let needs = words::needs_table(&sheet);
        assert_eq!([&needs[0][2], &needs[1][2]], ["Needs tonight, in Home", &tonight.to_string()]);
        assert_eq!(words::nights_left(&sheet), Some(50 / tonight));
        assert_eq!(trip.camp().change(Stat::Supply, Cause::Meal), -tonight);
    }
}

#[test]
fn the_distance_done_and_the_distance_to_go_add_up() {
    let mut state = five_a(json!({"leg": {"miles": 120}})).state();
    state.progress.position = OnLegs { along: 55 * MILE + MILE / 4, ..OnLegs::default() }.into();
    assert_eq!([words::distance_done(&state), words::distance_to_go(&state)], ["55.3 of 120 mi", "64.7 mi to go"]);
}

#[test]
fn a_metric_journey_adds_fast_travel_in_km() {
    let trip = five_a(json!({"pace": "normal", "region": {"type": "open-roads"}, "leg": {"miles": null, "km": 500}}));
    let sheet = trip.sheet();
    let sum = Narrator::new(&sheet.state.setup).stretch_sum(sheet.stretches().next().unwrap());
    assert_eq!(sum, "8 h at normal pace, 5 km/h; 1.67 km/h more (Fast Travel)");
}

#[test]
fn the_gm_can_ration_while_the_stores_suffice() {
    let mut trip = five_a(json!({"party": [{}, {}]}));
    assert!(!trip.asks(Purpose::Meal.of(BO)));
    trip.enter(Order::Ration(true)).choose(Purpose::Meal.of(BO), Choice::GoesWithout).camp();
    assert_eq!((trip.stat(Stat::Supply), &trip.changes()[..]), (49, "Bo fatigue +1"));
    assert!(!trip.asks(Purpose::Meal.of(BO)), "it is for one night");

    let mut trip = adventuring(json!({"party": [{}, {}]}));
    trip.enter(Order::Rest(true)).enter(Order::Ration(true)).choose(Purpose::Meal.of(BO), Choice::GoesWithout).camp();
    assert_eq!((trip.stat(Stat::Food), &trip.changes()[..]), (49 * QUARTERS, "Bo health-steps +1"));
}

#[test]
fn a_right_to_left_name_is_set_apart_from_its_sentence() {
    let trip = five_a(json!({"party": [{"name": "נועה"}, {}], "supply": 0}));
    assert!(
        told(&trip).contains("\u{2068}נועה\u{2069} and Bo went hungry, and took a level of fatigue."),
        "{}",
        told(&trip)
    );
}
