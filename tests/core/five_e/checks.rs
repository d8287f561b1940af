//! Checks, and what the pace, the weather and the terrain do to them.

use rutter::check::Terms;
use rutter::world::map::Hex;

use super::*;

fn called(trip: &mut Trip, skill: Skill) -> Terms {
    let nth =
        trip.game.journey().today().iter().flatten().filter(|entry| matches!(entry, Entry::Act(_))).count() as u16;
    trip.act(Act::CallCheck { who: ADA, skill, dc: 15 }).terms(Purpose::Called.of(ADA).nth(nth))
}

#[test]
fn a_check_passes_at_its_dc_and_has_no_criticals() {
    let ada = json!({"level": 5, "abilities": {"wis": 14}, "proficient": ["survival"]});
    let terms = called(&mut five_e(json!({"ada": ada})), Skill::Survival);
    let grades = [1, 9, 10, 20].map(|natural| terms.grade(natural));
    assert_eq!(grades, [Grade::Failure, Grade::Failure, Grade::Success, Grade::Success]);
}

#[test]
fn each_pace_bears_on_its_skills() {
    use Edge::*;
    let skills = [Skill::Perception, Skill::Survival, Skill::Stealth, Skill::Athletics];
    for (pace, edges) in [
        ("slow", [Advantage, Advantage, Normal, Normal]),
        ("normal", [Normal, Normal, Disadvantage, Normal]),
        ("fast", [Disadvantage, Disadvantage, Disadvantage, Normal]),
    ] {
        assert_eq!(skills.map(|skill| called(&mut five_e(json!({"pace": pace})), skill).edge), edges, "{pace}");
    }
    assert_eq!(called(five_e(json!({"pace": "fast"})).enter(Order::Rest(true)), Skill::Stealth).edge, Normal);
}

#[test]
fn heavy_precipitation_and_sandstorms_hinder_perception() {
    for (weather, terrain, edge) in [
        ("rain", "grassland", Edge::Disadvantage),
        ("snow", "grassland", Edge::Disadvantage),
        ("windy", "grassland", Edge::Normal),
        ("windy", "desert", Edge::Disadvantage),
    ] {
        let mut trip = five_e(json!({"weather": weather, "region": {"type": terrain}}));
        assert_eq!(called(&mut trip, Skill::Perception).edge, edge, "{weather} in {terrain}");
        assert_eq!(called(&mut trip, Skill::Survival).edge, Edge::Normal);
    }
}

#[test]
fn each_terrain_rolls_its_own_weather() {
    let weather = |terrain, season, roll| {
        let mut trip = five_e(json!({"weather": null, "season": season, "region": {"type": terrain}}));
        trip.type_in(Purpose::Weather, roll).weather()
    };
    assert_eq!([weather("desert", "summer", 20), weather("forest", "summer", 20)], [Weather::Windy, Weather::Rain]);
    assert_eq!(weather("forest", "winter", 20), Weather::Snow);
}

#[test]
fn each_terrain_has_its_printed_figures() {
    for (terrain, miles, distance, dcs) in [
        ("arctic", 24.0, "6d6", [20, 10, 10]),
        ("coastal", 24.0, "2d10", [10, 5, 15]),
        ("desert", 24.0, "6d6", [20, 10, 10]),
        ("forest", 24.0, "2d8", [10, 15, 15]),
        ("grassland", 30.0, "6d6", [15, 5, 15]),
        ("hill", 24.0, "2d10", [15, 10, 15]),
        ("mountain", 18.0, "4d10", [20, 15, 20]),
        ("swamp", 18.0, "2d8", [10, 15, 20]),
        ("underdark", 24.0, "2d6", [20, 10, 20]),
        ("urban", 24.0, "2d6", [20, 15, 15]),
        ("waterborne", 24.0, "6d6", [15, 10, 15]),
    ] {
        let mut trip = off_road(terrain, json!({"pace": "fast"}));
        let jobs = [Activity::Forage, Activity::Navigate, Activity::KeepWatch];
        assert_eq!(jobs.map(|job| trip.odds(job).dc), dcs, "{terrain}");
        trip.wave_through().act(Act::Complicate(None)).type_in(navigation(0), 20);
        assert_eq!(trip.dice(Purpose::EncounterDistance.nth(1)), distance, "{terrain}");
        assert_eq!(trip.camp().distance(), miles, "{terrain}");
    }
}

#[test]
fn a_search_is_against_the_terrains_dc() {
    let ada = json!({"name": "Ada", "bonuses": {"investigation": 4}});
    let plan = json!({"ruleset": "5e", "party": [ada], "regions": [{"name": "Home", "type": "swamp"}]});
    let mut trip = exploring(plan, 6 * MILE, &["0 0"], Hex(0, 0));
    trip.enter(Order::Weather(Some(Weather::Clear))).intend(Intent::Search(None));
    let terms = trip.terms(Purpose::Search.of(ADA));
    assert_eq!((terms.bonus, terms.dc), (4, 20));
}

/// Sixteen of a swamp's twenty faces are overcast, mist or rain.
#[test]
fn banned_weather_never_comes() {
    let region = json!({"type": "swamp", "banned_weather": ["overcast", "mist", "rain"]});
    let mut trip = five_e(json!({"weather": null, "region": region}));
    assert_eq!([(); 40].map(|()| trip.camp().weather()), [Weather::Clear; 40]);
}
