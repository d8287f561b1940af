//! Words to read aloud.

use std::collections::BTreeSet;
use std::sync::Arc;

use rutter::save;
use rutter::words::aloud::Aloud;
use rutter::world::calendar::{Phase, Preset};

use super::*;

fn aloud(trip: &Trip) -> Aloud {
    Aloud::of(trip.game.journey(), trip.game.sheet(), &phrases())
}

fn words(trip: &Trip, occasion: Occasion) -> Option<String> {
    // There are words for camp only once it is dusk.
    let mut trip = trip.clone();
    aloud(if occasion == Occasion::Camp { trip.run_on() } else { &trip }).words(occasion).map(String::from)
}

/// Whether today's words have one of the lines under `key`.
fn draws_on(trip: &Trip, occasion: Occasion, key: &str) -> bool {
    let words = words(trip, occasion).unwrap();
    phrases()[key].iter().any(|line| words.contains(line))
}

#[test]
fn no_line_is_written_twice_and_each_is_one_short_sentence() {
    let lines: Vec<_> = phrases().into_values().flatten().collect();
    assert_eq!(lines.iter().collect::<BTreeSet<_>>().len(), lines.len());
    for line in lines {
        assert!(line.len() <= 100 && line.find('.') == Some(line.len() - 1), "{line}");
    }
}

#[test]
fn no_terrain_opens_a_dawn_or_a_camp_alike_within_a_fortnight() {
    for terrain in Terrain::ALL {
        let stores = json!({"region": {"type": terrain.id()}, "food_lb": 99, "water_gal": 99});
        let start = if Ruleset::FiveE.profile().terrains.contains(terrain) { five_e } else { adventuring };
        let (mut trip, mut heard) = (start(stores), BTreeSet::new());
        for _ in 0..14 {
            trip.enter(Order::Rest(true));
            for occasion in [Occasion::Dawn, Occasion::Camp] {
                let words = words(&trip, occasion).unwrap();
                let (land, sky) = words.split_once(". ").unwrap();
                assert!(heard.insert(land.to_owned()) && !sky.is_empty(), "{terrain}: {words}");
            }
            trip.camp();
        }
        assert!(!phrases()[&format!("crossing/{}", terrain.look())].is_empty());
    }
}

#[test]
fn every_weather_has_its_sky_and_there_is_none_underground() {
    for mut trip in [five_a(json!({})), adventuring(json!({}))] {
        for weather in trip.state().setup.profile().weathers {
            trip.enter(Order::Rest(true)).enter(Order::Weather(Some(*weather)));
            for occasion in [Occasion::Dawn, Occasion::Camp] {
                assert_eq!(words(&trip, occasion).unwrap().matches('.').count(), 2, "{weather}");
            }
        }
    }
    assert!(draws_on(&five_a(json!({"weather": "rain"})), Occasion::Dawn, "dawn-sky/rain"));
    assert!(draws_on(&five_a(json!({"region": {"type": "underland-realm"}})), Occasion::Dawn, "below"));
}

#[test]
fn the_season_and_a_full_moon_are_told_when_they_are_so() {
    let mut trip = five_a(json!({"supply": 99}));
    let today = Anchor { day: 1, date: Preset::Gregorian.usual_date() };
    trip.enter(Edit::Calendar(CalendarEdit::Put(Arc::new(Preset::Gregorian.calendar()), today)));
    let mut summer_dawns = 0;
    for _ in 0..30 {
        let is_full = trip.state().setup.moons_on(trip.day()).any(|(_, phase)| phase == Phase::Full);
        assert_eq!(words(&trip, Occasion::Dawn).unwrap().contains("moon"), is_full);
        assert!(!draws_on(&trip, Occasion::Dawn, "dawn-sky/winter"));
        summer_dawns += u32::from(draws_on(&trip, Occasion::Dawn, "dawn-sky/summer"));
        trip.camp();
    }
    assert!(summer_dawns > 0);
}

#[test]
fn other_words_last_through_a_reload_and_undo_takes_them_back() {
    let mut trip = five_a(json!({}));
    let (first, camp) = (words(&trip, Occasion::Dawn), words(&trip, Occasion::Camp));
    let other = words(trip.enter(Entry::OtherWords(Occasion::Dawn)), Occasion::Dawn);
    assert_ne!(other, first);
    assert_eq!(words(&trip, Occasion::Camp), camp);
    assert_eq!(words(&Trip::open(&save::export(trip.game.journey()).unwrap()), Occasion::Dawn), other);
    trip.game.undo().unwrap();
    assert_eq!(words(&trip, Occasion::Dawn), first);
}

#[test]
fn a_border_is_due_once_it_is_crossed_and_takes_the_gms_own_words() {
    let regions = json!([{}, {"name": "The Fen", "read_aloud": "\n Eels. \n"}]);
    let route = json!([{"miles": 10}, {"region": "The Fen"}]);
    let mut trip = five_a(json!({"ada": {"activity": "busk"}, "regions": regions, "route": route}));
    let due = |trip: &Trip| aloud(trip).due;
    assert_eq!(due(&trip), Some(Occasion::Dawn));
    assert_eq!(due(trip.roll(ADA, FAILURE)), Some(Occasion::Crossing));
    let crossing = words(&trip, Occasion::Crossing).unwrap();
    assert!(crossing.contains(" the Fen") && crossing.ends_with(". Eels."), "{crossing}");
    assert!(words(trip.camp(), Occasion::Dawn).unwrap().starts_with("Eels. "));
}

#[test]
fn there_is_no_camp_under_a_roof_and_nothing_when_switched_off() {
    assert_eq!(words(five_a(json!({})).choose(Purpose::Shelter, Choice::Haven), Occasion::Camp), None);
    assert_eq!(aloud(&five_a(json!({"options": {"read_aloud": false}}))), Aloud::default());
}

#[test]
fn with_no_map_a_lost_party_hears_what_it_would_have_heard_on_course() {
    let [on_course, lost] = [20, 1].map(|natural| {
        let regions = json!([{}, {"type": "tangled-forest"}]);
        let mut trip = adventuring(json!({"regions": regions, "route": [{"km": 20}, {"km": 900}]}));
        while let Some(&key) = trip.missing().first() {
            trip.type_in(key, natural);
        }
        trip
    });
    let truly = |trip: &Trip| trip.state().setup.ground_at(trip.game.sheet().state.progress.position).region;
    assert_eq!([truly(&on_course), truly(&lost)], [NEXT, HOME]);
    assert_eq!(aloud(&lost), aloud(&on_course));
}
