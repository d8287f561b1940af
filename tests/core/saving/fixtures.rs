//! What a release stored or exported opens, whole. The files were written by the app in a browser, and are frozen.

use std::fs;
use std::path::Path;

use rutter::rules::Rulebook;
use rutter::save::Contents;
use rutter::world::map::{between, squared_distance};

use super::old_format::{assert_whole, parsed, storage};
use super::*;

pub const FIVE_A: &str = include_str!("../../fixtures/format-1/5a.json");
pub const ADVENTURING: &str = include_str!("../../fixtures/format-1/adventuring.json");
const PLAYERS: &str = include_str!("../../fixtures/format-1/players.json");
/// localStorage, with both journeys in it.
pub const STORAGE: &str = include_str!("../../fixtures/format-1/storage.json");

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
        assert_whole(Trip::open(file).game.journey(), file);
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
    let store = storage(STORAGE);
    let stored: Vec<_> = save::list(&store)
        .iter()
        .map(|listing| StoredJourney::open_any_format(&store, &listing.id).unwrap().1)
        .collect();
    assert_eq!(stored.len(), 2);
    for (journey, file) in stored.iter().zip([ADVENTURING, FIVE_A]) {
        assert!(export(journey) == export(Trip::open(file).game.journey()));
        assert!(journey.state() == Trip::open(file).game.journey().state());
    }
}

/// The distances are those in each file's own summary.
#[test]
fn the_journeys_stand_where_they_stood_with_the_day_half_played() {
    let cases = [
        (FIVE_A, 35, [260 * MILE, 520 * MILE], 0.0, Purpose::Activity, 17),
        (ADVENTURING, 34, [1200 * KM, 2600 * KM], 5_263_209_f64.hypot(6_450_883.0), Purpose::Navigation, 1),
    ];
    for (file, day, distances, strayed, purpose, typed) in cases {
        let trip = Trip::open(file);
        let State { setup, progress } = trip.game.journey().state();
        assert_eq!(progress.day, day);
        // A lost party's distance along its route was that of the point from which it had strayed.
        let (course, scale) = (progress.course.as_ref().unwrap(), setup.map.as_ref().unwrap().scale);
        let (passed, share) = ((distances[0] / scale) as usize, (distances[0] % scale) as f64 / scale as f64);
        let on_the_route = between(course.hexes[passed].centre(), course.hexes[passed + 1].centre(), share);
        let stands = progress.position.on_map().unwrap().truly.point();
        let astray = squared_distance(stands, on_the_route).sqrt() * scale as f64;
        assert!((astray - strayed).abs() < 10.0, "{astray}");
        assert_eq!(rutter::rules::travel::trip_length(&setup, &progress), distances[1]);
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
fn the_old_days_record_the_first_revision_of_the_rules_and_later_ones_their_own() {
    let days = Trip::open(FIVE_A).camp_with_app_dice().days();
    assert!(days[..34].iter().all(|day| day.revision == Some(1)));
    assert_eq!(days[34].revision, Some(rutter::rules::revision::REVISION));
}

#[test]
fn the_players_file_loses_nothing() {
    let Contents::Players(view) = save::read(PLAYERS, SEED).unwrap() else { panic!("not read as a players' file") };
    assert_eq!(json!(view), parsed(PLAYERS)["players_view"]);
}
