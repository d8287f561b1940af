//! What the release of format 2 stored or exported opens whole, and tells the same story.

use rutter::save::Contents;
use rutter::words::journal::{Account, Edition, Filter, Reader, markdown};

use super::old_format::{assert_whole, parsed, storage};
use super::*;

const FIVE_A: &str = include_str!("../../fixtures/format-2/5a.json");
pub const ADVENTURING: &str = include_str!("../../fixtures/format-2/adventuring.json");
const FIVE_E: &str = include_str!("../../fixtures/format-2/5e.json");
const LEGS: &str = include_str!("../../fixtures/format-2/legs.json");
const PERIOD: &str = include_str!("../../fixtures/format-2/period.json");
const LIBRARY: &str = include_str!("../../fixtures/format-2/library.json");
const PLAYERS: &str = include_str!("../../fixtures/format-2/players.json");
pub const STORAGE: &str = include_str!("../../fixtures/format-2/storage.json");

pub const CAMPAIGNS: [&str; 3] = [FIVE_A, ADVENTURING, FIVE_E];
/// In the order of storage: the latest first.
pub const EXPORTS: [&str; 5] = [FIVE_A, ADVENTURING, FIVE_E, LEGS, PERIOD];

/// From the first day to today.
fn pages(game: &Game) -> Vec<Account> {
    let mut pages = Reader::new(game, Edition::Gm).find(game.journey(), &Filter::default(), usize::MAX).unwrap();
    pages.sort_by_key(|page| page.number);
    pages
}

#[test]
fn an_export_loses_nothing() {
    EXPORTS.into_iter().for_each(|file| assert_whole(Trip::open(file).game.journey(), file));
}

#[test]
fn the_library_holds_the_journeys_that_were_not_in_the_bin() {
    let Contents::Library(journeys) = save::read(LIBRARY, SEED).unwrap() else { panic!("not read as a library") };
    assert_eq!(journeys.len(), 4);
    journeys.iter().zip([FIVE_A, ADVENTURING, FIVE_E, PERIOD]).for_each(|(journey, file)| assert_whole(journey, file));
}

#[test]
fn storage_holds_the_same_journeys_at_the_same_dawns() {
    let store = storage(STORAGE);
    let listings = save::list_all(&store);
    assert_eq!(listings.len(), EXPORTS.len());
    for (listing, file) in listings.iter().zip(EXPORTS) {
        let journey = StoredJourney::open_any_format(&store, &listing.id).unwrap().1;
        assert!(export(&journey) == export(Trip::open(file).game.journey()), "{:?}", listing.summary);
        assert!(journey.dawn() == Trip::open(file).game.journey().dawn(), "{:?}", listing.summary);
    }
}

#[test]
fn storage_keeps_the_bin_a_packed_volume_the_last_export_and_redo() {
    let mut store = storage(STORAGE);
    let listings = save::list_all(&store);
    let binned: Vec<_> = listings.iter().filter(|listing| listing.is_in_bin()).collect();
    assert_eq!(binned.iter().map(|listing| &listing.summary.as_ref().unwrap().name).collect::<Vec<_>>(), ["Barge Run"]);
    save::take_from_bin(&mut store, &binned[0].id);
    assert_eq!(save::list(&store).len(), EXPORTS.len());

    let (slot, journey) = StoredJourney::open_any_format(&store, &listings[0].id).unwrap();
    assert_eq!((slot.exported_on_day(), journey.history().volume(0).unwrap().len()), (Some(35), 32));
    let mut game = Game::new(journey);
    game.redo().unwrap();
    assert_eq!(Reader::new(&game, Edition::Gm).notes(game.journey(), 35).unwrap(), ["Taken back.", ""]);
}

#[test]
fn every_day_is_still_told() {
    for (file, today) in EXPORTS.into_iter().zip([35, 20, 20, 12, 7]) {
        let game = Trip::open(file).game;
        let told: Vec<_> = pages(&game).into_iter().filter(|page| page.number < today).collect();
        assert_eq!(game.journey().day_number(), today);
        assert!(told.iter().map(|page| page.number).eq(1..today) && told.iter().all(|page| !page.lines.is_empty()));
        assert!(markdown(&game, Edition::Players).unwrap().contains("We swore an oath at the ford"));
    }
}

#[test]
fn a_campaign_tells_the_gms_own_words_and_keeps_its_secrets() {
    for file in CAMPAIGNS {
        let game = Trip::open(file).game;
        let [gm, players] = [Edition::Gm, Edition::Players].map(|edition| markdown(&game, edition).unwrap());
        for words in ["Larkford", "tin whistles", "A die was misread", "Alms were forgotten", "ferryman"] {
            assert!(gm.contains(words), "{words}");
        }
        assert!(players.contains("Larkford") && !players.contains("ferryman") && !players.contains("bribe"));
    }
}

/// Day 1 is 28 Thaw, and 812 is no leap year when they are counted from year 1. Time skips to Frost on day 8.
#[test]
fn a_campaigns_days_keep_their_dates_and_reminders() {
    for file in CAMPAIGNS {
        let game = Trip::open(file).game;
        let (pages, setup) = (pages(&game), &game.sheet().state.setup);
        assert_eq!(setup.reminders_on(4).map(|reminder| &reminder.text).collect::<Vec<_>>(), ["Eel racing"]);
        for (day, date) in [(1, "28 Thaw 812"), (4, "Fair 812"), (5, "16 Reap 812"), (8, "1 Frost"), (19, "12 Frost")] {
            assert!(pages[day - 1].date.contains(date), "day {day} is {}", pages[day - 1].date);
        }
    }
}

#[test]
fn a_campaign_is_half_played_with_its_typed_die() {
    for file in CAMPAIGNS {
        let game = Trip::open(file).game;
        let typed = game.sheet().dice().filter_map(|die| die.roll.as_ref()).filter(|roll| roll.typed);
        assert_eq!(typed.map(|roll| roll.shown).collect::<Vec<_>>(), [3]);
        assert!(game.journey().provisional().is_some());
    }
    assert!(Trip::open(ADVENTURING).state().is_lost() && Trip::open(FIVE_E).now().progress.is_exploring());
}

#[test]
fn the_journeys_play_on_and_undo_to_their_start() {
    for file in EXPORTS {
        let mut game = Trip::open(file).game;
        finish_day(&mut game).unwrap();
        while game.can_undo() {
            game.undo().unwrap();
        }
        assert!(game.journey().state() == **game.journey().start());
    }
}

#[test]
fn the_players_file_loses_nothing() {
    let Contents::Players(view) = save::read(PLAYERS, SEED).unwrap() else { panic!("not read as a players' file") };
    assert_eq!(json!(view), parsed(PLAYERS)["players_view"]);
}

#[test]
fn large_taps_and_results_come_back_from_their_own_parts() {
    let mut store = storage(include_str!("../../fixtures/format-2/large-storage.json"));
    let library = parsed(include_str!("../../fixtures/format-2/large-library.json"));
    let listings = save::list(&store);
    assert_eq!(listings.len(), 2);
    for (index, listing) in listings.iter().enumerate() {
        let (mut slot, journey) = StoredJourney::open_any_format(&store, &listing.id).unwrap();
        assert_whole(&journey, &library["journeys"][index].to_string());
        slot.save(&mut store, &journey, index as u64).unwrap();
    }
    // It was put on its map today, so its first leg says nothing of where it is.
    assert_eq!(save::list(&store)[0].summary.as_ref().unwrap().whereabouts, "Reedham, in Grassland, hex 02.02");
}
