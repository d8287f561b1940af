//! The weather table, bans, and what the GM says that weather does.

use super::*;
use crate::support::Weather::*;

fn rolled(region: Value) -> Trip {
    adventuring(json!({"weather": null, "region": region}))
}

#[test]
fn each_row_of_the_table_gives_its_weather() {
    let mut trip = rolled(json!({}));
    let found: Vec<_> = (1..=19).map(|shown| trip.type_in(Purpose::Weather, shown).weather()).collect();
    assert_eq!(trip.dice(Purpose::Weather), "1d20");
    assert_eq!(found[..11], [Clear; 11]);
    assert_eq!(found[11..], [Overcast, Lightning, Rain, Snow, Hail, Fog, Wind, Storm]);
    assert!(trip.navigate(PASS).camp().asks(Purpose::Weather), "it is rolled each dawn");
}

#[test]
fn a_d6_names_an_aether_storm() {
    let mut trip = rolled(json!({}));
    assert_eq!(trip.type_in(Purpose::Weather, 20).dice(AdventuringPurpose::AetherStorm), "1d6");
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(|shown| trip.type_in(AdventuringPurpose::AetherStorm, shown).weather()),
        [DarkStorm, LightStorm, MagicStorm, SoulStorm, SpaceStorm, TimeStorm]
    );
}

#[test]
fn weather_that_a_region_bans_is_rolled_again() {
    let mut trip = rolled(json!({"banned_weather": ["snow", "aether-storm"]}));
    trip.type_in(Purpose::Weather, 15).type_in(Purpose::Weather.nth(1), 20).type_in(Purpose::Weather.nth(2), 14);
    assert_eq!(trip.weather(), Rain);

    let mut trip = rolled(json!({"banned_weather": ["time-storm"]}));
    trip.type_in(Purpose::Weather, 20).type_in(AdventuringPurpose::AetherStorm, 6).type_in(Purpose::Weather.nth(1), 17);
    assert_eq!(trip.weather(), Fog);
}

#[test]
fn the_bans_are_those_of_the_region_ahead() {
    let mut trip =
        adventuring(json!({"weather": null, "regions": [{}, {"banned_weather": ["snow"]}], "leg": {"km": 60}}));
    assert_eq!(trip.type_in(Purpose::Weather, 15).weather(), Snow);
    assert!(trip.navigate(PASS).camp().type_in(Purpose::Weather, 15).asks(Purpose::Weather.nth(1)));
}

#[test]
fn clear_weather_cannot_be_banned_and_ends_a_long_run_of_bans() {
    let plan = adventuring_plan(json!({"region": {"banned_weather": ["clear"]}}));
    assert_eq!(rutter::save::read_one(&plan.to_string(), SEED).unwrap_err().place, "regions[0].banned_weather");

    let trip = rolled(json!({"banned_weather": ["snow"]}));
    let always_snow = [(Purpose::Weather, 15), (Purpose::Navigation, PASS)];
    assert_close(each_day(&trip, &always_snow, |state, _| (state.progress.weather == Some((Clear, HOME))).into()), 1.0);
}

#[test]
fn the_gm_can_pick_the_weather() {
    let mut trip = rolled(json!({"banned_weather": ["snow"]}));
    assert_eq!((trip.enter(Order::Weather(Some(Snow))).weather(), trip.asks(Purpose::Weather)), (Snow, false));
    assert_eq!(
        trip.enter(Order::Weather(Some(AetherStorm))).type_in(AdventuringPurpose::AetherStorm, 4).weather(),
        SoulStorm
    );
}

#[test]
fn weather_adds_what_the_gm_says_to_the_dr() {
    let mut trip = adventuring(json!({"weather": "fog"}));
    assert_eq!(trip.navigation().dc, 18);
    trip.edit_tables(|tables| {
        tables.weather_effects.push(WeatherEffect { weather: Fog, note: "Ten paces".into(), dr: 3 })
    });
    assert_eq!(trip.navigation().dc, 21);
    assert!(rutter::words::reminders(trip.game.sheet()).contains(&"Fog: Ten paces".to_owned()));
    assert_eq!(trip.enter(Order::Weather(Some(Rain))).navigation().dc, 18);
}
