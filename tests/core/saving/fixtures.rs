//! What a release stored or exported opens, whole. The files were written by the app in a browser, and are frozen.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use rutter::rules::Rulebook;
use rutter::save::{Contents, Records};

use super::*;

const FIVE_A: &str = include_str!("../../fixtures/format-1/5a.json");
const ADVENTURING: &str = include_str!("../../fixtures/format-1/adventuring.json");
const PLAYERS: &str = include_str!("../../fixtures/format-1/players.json");
/// localStorage, with both journeys in it.
const STORAGE: &str = include_str!("../../fixtures/format-1/storage.json");

/// An export without its format number, its summary, whose wording is free to change, or its picture, which is kept apart.
pub fn substance(export: &str) -> Value {
    let mut file: Value = serde_json::from_str(export).unwrap();
    file.as_object_mut().unwrap().retain(|key, _| !["format", "summary", "picture"].contains(&key.as_str()));
    file
}

/// A test that fails on a fixture is to be mended in the code. Rewriting the fixture would only hide a broken save.
#[test]
fn no_fixture_has_been_rewritten_or_removed() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let within = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let name = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
    let mut found = Vec::new();
    for folder in within(&root).filter(|path| path.is_dir()) {
        for file in within(&folder).filter(|file| !name(file).starts_with('.')) {
            found.push(format!(
                "{:08x} {}/{}",
                rutter::checksum::checksum(&fs::read(&file).unwrap()),
                name(&folder),
                name(&file)
            ));
        }
    }
    let frozen: Vec<_> = include_str!("../../fixtures/checksums.txt").lines().map(String::from).collect();
    let only_in = |one: &[String], other: &[String]| -> Vec<String> {
        one.iter().filter(|line| !other.contains(line)).cloned().collect()
    };
    assert_eq!(only_in(&frozen, &found), [""; 0], "these are frozen: restore them from git");
    assert_eq!(only_in(&found, &frozen), [""; 0], "these are new: add them to tests/fixtures/checksums.txt");
}

#[test]
fn an_export_loses_nothing() {
    for file in [FIVE_A, ADVENTURING] {
        assert!(substance(&export(Trip::open(file).game.journey())) == substance(file));
    }
    let picture = save::pictures_in(&[Trip::open(FIVE_A).game.journey().clone()], FIVE_A).remove(0);
    assert!(picture.unwrap().starts_with("data:image/svg+xml"));
}

/// The release that reads only format 1 would stumble on the newer keys. The number has it say "newer Rutter" instead.
#[test]
fn an_old_export_is_written_again_in_the_latest_format() {
    let file: Value = serde_json::from_str(&export(Trip::open(FIVE_A).game.journey())).unwrap();
    assert_eq!(file["format"], 3);
}

#[test]
fn storage_holds_the_same_journeys_as_the_exports() {
    let store: Records = serde_json::from_str::<BTreeMap<_, _>>(STORAGE).unwrap().into_iter().collect();
    let stored: Vec<_> =
        save::list(&store).iter().map(|listing| StoredJourney::open(&store, &listing.id).unwrap().1).collect();
    assert_eq!(stored.len(), 2);
    for (journey, file) in stored.iter().zip([ADVENTURING, FIVE_A]) {
        assert!(substance(&export(journey)) == substance(file));
        assert!(journey.state() == Trip::open(file).game.journey().state());
    }
}

/// The distances are those in each file's own summary.
#[test]
fn the_journeys_stand_where_they_stood_with_the_day_half_played() {
    let cases = [
        (FIVE_A, 35, [260 * MILE, 520 * MILE], Purpose::Activity, 17),
        (ADVENTURING, 34, [1200 * KM, 2600 * KM], Purpose::Navigation, 1),
    ];
    for (file, day, distances, purpose, typed) in cases {
        let trip = Trip::open(file);
        let State { setup, progress } = trip.game.journey().state();
        assert_eq!(progress.day, day);
        assert_eq!([setup.route.distance_from_start(progress.furthest), setup.route.length()], distances);
        assert_eq!(trip.die(purpose.of(ADA)).roll.as_ref().unwrap().shown, typed);
        assert_ne!(trip.missing(), []);
        assert_eq!(setup.map.unwrap().places[1].notes, "Hollow.");
    }
}

#[test]
fn house_rules_are_still_in_force() {
    let setup = Trip::open(FIVE_A).state().setup;
    assert_eq!(Rulebook::of(&setup).type_of(NEXT).name, "(Odd) Crème brûlée / 語");
    assert_eq!(Rulebook::of(&setup).activity(setup.traveller(BO).activities[0].activity).name, "Fish for eels");
    let setup = Trip::open(ADVENTURING).state().setup;
    assert!(rutter::json::compact(Rulebook::of(&setup).tables()).contains("A toll chain"));
}

#[test]
fn the_journeys_play_on_and_undo_to_their_start() {
    for file in [FIVE_A, ADVENTURING] {
        let mut game = Trip::open(file).game;
        let day = game.journey().day_number();
        finish_day(&mut game).unwrap();
        assert_eq!(game.journey().day_number(), day + 1);
        while game.can_undo() {
            game.undo().unwrap();
        }
        assert!(game.journey().state() == **game.journey().start());
    }
}

#[test]
fn only_the_days_played_since_record_a_revision_of_the_rules() {
    let days = Trip::open(FIVE_A).camp_with_app_dice().days();
    assert!(days[..34].iter().all(|day| day.revision.is_none()));
    assert_eq!(days[34].revision, Some(rutter::rules::revision::REVISION));
}

#[test]
fn the_players_file_loses_nothing() {
    let Contents::Players(view) = save::read(PLAYERS, SEED).unwrap() else { panic!("not read as a players' file") };
    assert_eq!(json!(view), substance(PLAYERS)["players_view"]);
}
