//! Encounters by day and by night.

use super::*;

#[test]
fn an_encounter_comes_on_16_at_the_terrains_distance() {
    let day = |from: Value, roll| {
        let mut trip =
            five_e(json!({"options": {"encounters": null, "watches": false}, "region": {"encounter_from": from}}));
        trip.type_in(Purpose::Encounter, roll).clone()
    };
    assert_eq!(
        [day(json!(null), 15), day(json!(null), 16), day(json!(5), 5)].map(|trip| trip.encounters().len()),
        [0, 1, 1]
    );
    let met = day(json!(null), 16).type_in(Purpose::EncounterDistance, 21).encounters().remove(0);
    assert_eq!(met.feet, Some(210));
    assert!(situation_of(&met).grounds.has(Terrain::Grassland.into()));
}

#[test]
fn the_card_has_the_lookouts_passive_perception() {
    for (pace, weather, score) in
        [("normal", "clear", 12), ("slow", "clear", 17), ("fast", "clear", 7), ("slow", "rain", 12)]
    {
        let ada = json!({"activity": "keep-watch", "bonuses": {"perception": 4}, "exhaustion": 1});
        let mut trip = five_e(json!({"pace": pace, "weather": weather, "party": [ada, {}]}));
        assert_eq!(trip.act(Act::Complicate(None)).encounters()[0].lookouts, [(ADA, score)]);
    }
}

#[test]
fn the_night_has_its_own_roll() {
    assert!(!five_e(json!({})).asks(Purpose::NightEncounter));
    let mut trip = five_e(json!({"options": null, "pace": "slow", "weather": "snow"}));
    let met = trip.type_in(Purpose::Encounter, 1).type_in(Purpose::NightEncounter, 18).encounters().remove(0);
    assert_eq!((met.watch.unwrap().awake, met.feet.is_some()), (vec![(ADA, 5)], true));
    assert!(!trip.choose(Purpose::Shelter, Choice::Haven).asks(Purpose::NightEncounter));
}
