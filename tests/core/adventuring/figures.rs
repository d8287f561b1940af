//! Exact figures at +5, by enumerating the dice through the engine.

use super::*;

fn navigating(pace: &str) -> Trip {
    adventuring(json!({"pace": pace, "ada": {"bonuses": {"navigation": 5}}}))
}

/// One hour has room for one check.
fn chance_to_pass(pace: &str) -> f64 {
    each_day(navigating(pace).enter(Order::StopAfter(Some(60))), &[(Purpose::LostHeading, 1)], |state, _| {
        (state.stat(Stat::Lost) == 0).into()
    })
}

#[test]
fn navigation_passes_as_often_as_it_should_at_each_pace() {
    for (pace, chance) in [("slow", 16.0 / 25.0), ("moderate", 2.0 / 5.0), ("fast", 4.0 / 25.0)] {
        assert_close(chance_to_pass(pace), chance);
    }
}

/// Every face of up to ten d20s is too many ways. So days are grouped by how many checks fail before one passes,
/// and each group's hours lost are enumerated. After ten failures the day is over.
#[test]
fn a_moderate_day_is_on_course_for_6_1018_hours() {
    let (trip, pass) = (navigating("moderate"), chance_to_pass("moderate"));
    let on_course = |fact: &Fact| match fact {
        Fact::Travelled(stretch) if stretch.lost.is_none() => stretch.seconds as f64 / HOUR as f64,
        _ => 0.0,
    };
    let share_after = |failures: u16| {
        let fixed = |key: Key| match key.purpose {
            Purpose::Navigation => Some(if key.nth < failures { 1 } else { 20 }),
            Purpose::LostHeading => Some(3),
            _ => None,
        };
        let hours = each_day_with(&trip, fixed, |_, facts| facts.iter().map(on_course).sum());
        (1.0 - pass).powi(failures.into()) * pass * hours
    };
    assert_eq!(format!("{:.4}", (0..10).map(share_after).sum::<f64>()), "6.1018");
}

#[test]
fn a_nights_foraging_finds_31_eighths_of_a_pound() {
    let trip = adventuring(json!({"ada": {"forage": true, "bonuses": {"survival": 5}}}));
    for store in [Stat::Food, Stat::Water] {
        let found = |state: &State, _: &[Fact]| state.stat(store) as f64 / 4.0 - 49.0;
        assert_close(each_day(&trip, &[(Purpose::Navigation, PASS)], found), 31.0 / 8.0);
    }
}
