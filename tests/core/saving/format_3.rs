//! What the release of format 3 stored or exported opens whole, and plays on.

use rutter::save::Contents;
use rutter::words::journal::{Edition, markdown};
use rutter::world::map::Orientation;

use super::old_format::{items, parsed, storage};
use super::*;

const FIVE_A: &str = include_str!("../../fixtures/format-3/5a.json");
const ADVENTURING: &str = include_str!("../../fixtures/format-3/adventuring.json");
const FIVE_E: &str = include_str!("../../fixtures/format-3/5e.json");
const LIBRARY: &str = include_str!("../../fixtures/format-3/library.json");
const PLAYERS: &str = include_str!("../../fixtures/format-3/players.json");
const STORAGE: &str = include_str!("../../fixtures/format-3/storage.json");

/// Each journey as its file has it, in the order of storage.
fn files() -> Vec<Value> {
    let mut files = Vec::from([FIVE_A, ADVENTURING, FIVE_E].map(parsed));
    files.extend_from_slice(items(&parsed(LIBRARY)["journeys"]));
    files
}

fn opened() -> Vec<Journey> {
    let Contents::Library(more) = save::read(LIBRARY, SEED).unwrap() else { panic!("not read as a library") };
    [FIVE_A, ADVENTURING, FIVE_E].map(|file| save::read_one(file, SEED).unwrap()).into_iter().chain(more).collect()
}

#[track_caller]
fn assert_same(journey: &Journey, file: &Value) {
    let again = parsed(&export(journey));
    for key in ["seed", "start", "days", "today", "provisional", "superseded"] {
        assert!(again[key] == file[key], "{key} differs in {}", file["summary"]);
    }
}

#[test]
fn exports_and_a_library_lose_nothing() {
    assert!(files().len() > 6 && opened().len() == files().len());
    opened().iter().zip(files()).for_each(|(journey, file)| assert_same(journey, &file));
}

#[test]
fn storage_holds_the_same_journeys_with_the_bin_a_packed_volume_and_redo() {
    let store = storage(STORAGE);
    let mut listings = save::list_all(&store);
    listings.sort_by(|one, other| one.id.cmp(&other.id));
    assert_eq!((listings.len(), save::list(&store).len()), (files().len(), files().len() - 1));
    let stored: Vec<_> = listings.iter().map(|it| StoredJourney::open_any_format(&store, &it.id).unwrap().1).collect();
    for ((journey, exported), file) in stored.iter().zip(opened()).zip(files()) {
        assert_same(journey, &file);
        assert!(journey.dawn() == exported.dawn(), "{}", file["summary"]);
    }
    assert_eq!(stored[3].history().volume(0).unwrap().len(), 32);
    Game::new(stored[3].clone()).redo().unwrap();
}

#[test]
fn each_journey_is_told_plays_on_and_undoes_to_its_start() {
    for journey in opened() {
        let mut game = Game::new(journey);
        finish_day(&mut game).unwrap();
        let told = markdown(&game, Edition::Gm).unwrap();
        assert!(told.contains(&format!("Day {}", game.journey().day_number() - 1)));
        while game.can_undo() {
            game.undo().unwrap();
        }
        assert!(game.journey().state() == **game.journey().start());
    }
}

#[test]
fn the_days_are_half_played_as_they_were_left() {
    let [five_a, adventuring, five_e] = [FIVE_A, ADVENTURING, FIVE_E].map(Trip::open);
    assert!(matches!(five_a.game.sheet().halted_for(), Some(Reason::Outcome(_))));
    assert!(five_a.now().setup.options.totals && !five_a.now().setup.traveller(ADA).gifts.is_empty());
    assert!(adventuring.now().is_lost() && adventuring.now().setup.orientation() == Orientation::Pointy);
    assert!(five_e.game.sheet().awaits_a_response());
}

#[test]
fn both_pictures_come_with_their_journey() {
    let pictures = save::pictures_in(&[save::read_one(ADVENTURING, SEED).unwrap()], ADVENTURING);
    assert_eq!(pictures.iter().flatten().filter(|url| url.starts_with("data:image/png")).count(), 2);
}

#[test]
fn the_players_file_loses_nothing() {
    let Contents::Players(view) = save::read(PLAYERS, SEED).unwrap() else { panic!("not read as a players' file") };
    assert_eq!(json!(view), parsed(PLAYERS)["players_view"]);
}
