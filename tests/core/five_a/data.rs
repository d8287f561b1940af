//! The built-in data, against the rule text's tables.

use rutter::rules::built_in_tables;

use crate::support::Terrain::*;
use crate::support::*;

/// Each region's weather for 1 to 25, by initial. Then a mark for each activity in alphabetical order:
/// advantage (+), disadvantage (-) or impossible (x), whether the activity's list says so or the region's.
#[rustfmt::skip]
const REGIONS: [(Terrain, &str, &str); 17] = [
    (BlastedBadlands,    "cccooooooommmmmrrrrrrrrss", ".-+...+-.-.-.-+..."),
    (CountryShire,       "ccccccccccccoooorrrmmssss", ".++.+..+--++++..-."),
    (Feywood,            "ccccccccccccrrrmmmmmmmsss", "+...+.+-++--.-..--"),
    (FieryHellscape,     "hhhhhhhhhhhhhcoormmmmmmss", ".-.-.++-.---+....."),
    (FlowingRiver,       "ddccccccccoooorrrmmmmssss", "...+.....++...-.x."),
    (FrozenWastes,       "ccccccoooommsssssssssssss", ".-.+-..-...-.-..++"),
    (HauntedLands,       "cccccooooommmmmrrrrrrrsss", "--+..+.-...-+....."),
    (LoftyMountains,     "ccccccccoooommmmrrsssssss", ".-.....-...-.....+"),
    (OpenRoads,          "ccccccccoooorrrrmmmssssss", "-+..+.-.--++++..-x"),
    (ParchedSands,       "hhhhhhhhhhhhhhhhhhhhhhhhh", ".-....+-+---+....."),
    (RestlessSea,        "cccccccooooddrrrmmmmmmmss", "-x.+.+-x-.-x+xx.xx"),
    (RollingGrasslands,  "ccccccccoooorrrrmwwwwssss", "..............+..."),
    (TangledForest,      "ccccccmmmmmmmmrrrrrrsssss", ".-......+.--..+..+"),
    (UrbanTownship,      "ccccccccoooorrrrmmmmmmsss", ".+....-.-....+..x-"),
    (UnderlandRealm,     "ccccccccccccccccmmmmmmmmm", ".-....+.+.--..+..+"),
    (UnrelentingMarsh,   "cccccooorrrrrrrmmmmmmmsss", ".-...+..++.-.-...."),
    (WartornKingdom,     "ccccccoooorrrrrrmmmmmssss", ".-.........+......"),
];

#[test]
fn every_built_in_id_has_valid_data_under_every_rule_set() {
    for data in Ruleset::ALL.iter().map(|ruleset| ruleset.built_in()) {
        for &id in Terrain::ALL {
            let kind = data.region_type(id);
            assert_eq!((kind.id, &kind.name[..], kind.validate()), (id.into(), id.name(), Ok(())));
        }
        for &id in Activity::ALL {
            let rules = data.activity(id);
            assert_eq!((rules.id, &rules.name[..], rules.validate()), (id.into(), id.name(), Ok(())));
        }
    }
    assert_eq!(built_in_tables().validate(), Ok(()));
}

#[test]
fn each_region_has_its_weather_table() {
    for (terrain, expected, _) in REGIONS {
        let table = &Ruleset::FiveA.built_in().region_type(terrain).weather;
        assert_eq!((1..=25).map(|roll| &table.look_up(roll).id()[..1]).collect::<String>(), expected, "{terrain}");
    }
}

#[test]
fn each_region_helps_and_hinders_its_activities() {
    for (terrain, _, expected) in REGIONS {
        // A chase and rough, trackless ground give every activity a point.
        let trip = five_a(json!({
            "pursuer": {"name": "Hounds", "days": 1}, "quarry": {"name": "Hart", "days": 1},
            "region": {"type": terrain}, "leg": {"road": false, "difficult": true},
        }));
        let mark = |activity: &Activity| match trip.prospect(*activity) {
            Err(why) => {
                assert!(matches!(why, Hindrance::Region | Hindrance::FewPassengers), "{activity}: {why}");
                "x"
            }
            Ok(mut attempt) => {
                attempt.check.modifiers.retain(|modifier| modifier.0 == Source::Region);
                ["-", ".", "+"][attempt.check.edge().index()]
            }
        };
        assert_eq!(activities_of(Ruleset::FiveA).iter().map(mark).collect::<String>(), expected, "{terrain}");
    }
}

#[test]
fn each_activity_has_its_skills_and_tools() {
    let expected = [
        "animal-handling/wis",
        "acrobatics/dex athletics/str performance/cha sleight-of-hand/dex musical-instrument/cha",
        "investigation/int history/int cartographers-tools/int",
        "survival/wis cooks-utensils/wis",
        "survival/wis stealth/dex",
        "insight/wis performance/cha persuasion/cha religion/wis sleight-of-hand/dex musical-instrument/cha",
        "arcana/int nature/int alchemists-supplies/int artisans-tools/int",
        "investigation/int persuasion/cha",
        "medicine/wis nature/int herbalism-kit/wis poisoners-kit/wis",
        "survival/wis cooks-utensils/wis",
        "nature/int survival/wis navigators-tools/int cartographers-tools/int",
        "deception/cha investigation/int persuasion/cha artisans-tools/cha",
        "insight/wis religion/int",
        "intimidation/cha deception/cha sleight-of-hand/dex gaming-set/cha",
        "survival/wis perception/wis stealth/dex",
        "stealth/dex",
        "survival/wis",
        "athletics/str acrobatics/dex",
    ];
    let spell = |rules: &ActivityRules| {
        rules.approaches.iter().map(|way| format!("{}/{}", way.skill, way.ability())).collect::<Vec<_>>().join(" ")
    };
    let own = activities_of(Ruleset::FiveA).into_iter().map(|id| Ruleset::FiveA.built_in().activity(id));
    assert_eq!(own.map(spell).collect::<Vec<_>>(), expected);
}

#[test]
fn winter_adds_five_to_the_weather_unless_the_region_is_warm() {
    for (season, warm, expected) in
        [("autumn", false, Weather::Mist), ("winter", false, Weather::Snow), ("winter", true, Weather::Mist)]
    {
        let mut trip = five_a(json!({"weather": null, "season": season, "region": {"warm": warm}}));
        assert_eq!(trip.type_in(Purpose::Weather, 17).weather(), expected);
    }
}

#[test]
fn weather_is_rolled_each_dawn_or_once_per_region() {
    assert!(five_a(json!({"weather": null})).camp().asks(Purpose::Weather));

    let mut trip = five_a(json!({
        "weather": null, "options": {"weather": "once-per-region"}, "regions": [{}, {}], "leg": {"miles": 32},
    }));
    trip.type_in(Purpose::Weather, 13).camp();
    assert_eq!((trip.asks(Purpose::Weather), trip.weather()), (false, Weather::Rain));
    assert!(trip.camp().asks(Purpose::Weather));
}

/// Grassland has rain on 13 to 16, mist on 17, wind on 18 to 21 and snow above.
#[test]
fn weather_that_a_region_bans_is_rolled_again() {
    let mut trip = five_a(json!({"weather": null, "season": "winter", "region": {"banned_weather": ["rain", "snow"]}}));
    trip.type_in(Purpose::Weather, 9).type_in(Purpose::Weather.nth(1), 20).type_in(Purpose::Weather.nth(2), 12);
    assert_eq!(trip.weather(), Weather::Mist);
    let story = rutter::words::weather_story(trip.game.sheet());
    assert!(story.contains("9, which is banned here, and then 20, which is banned here, and then 12"), "{story}");
    assert_eq!(trip.enter(Order::Weather(Some(Weather::Rain))).weather(), Weather::Rain, "the GM can still pick it");
}

#[test]
fn a_table_that_is_all_banned_gives_clear_weather() {
    let trip = five_a(json!({"weather": null, "region": {"type": "parched-sands", "banned_weather": ["hot"]}}));
    assert_eq!((trip.weather(), trip.asks(Purpose::Weather)), (Weather::Clear, false));
}

#[test]
fn a_ban_ends_weather_that_was_to_last() {
    let mut trip = five_a(json!({"weather": null, "options": {"weather": "once-per-region"}}));
    assert_eq!(trip.type_in(Purpose::Weather, 13).camp().weather(), Weather::Rain);
    let region =
        Region { banned_weather: [Weather::Rain].into_iter().collect(), ..trip.state().setup.regions[0].clone() };
    assert_eq!(trip.enter(Edit::Region(HOME, region)).type_in(Purpose::Weather, 9).weather(), Weather::Overcast);
}
