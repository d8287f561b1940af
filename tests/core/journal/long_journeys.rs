//! A long journal is read in steps, each of which unpacks one volume.

use rutter::play::Game;
use rutter::save::{Records, StoredJourney};
use rutter::words::journal::{Findings, Ledger};

use super::*;

const VOLUMES: usize = 10;

/// Ten full volumes and five days more, as they are after a reload. Ada eats one Supply a day.
fn reopened() -> Game {
    let mut trip = five_a(json!({"supply": 1000, "leg": {"miles": 90_000}}));
    trip.enter(note(1, "The ferryman lied", false));
    trip.game.play_automatically((VOLUMES * DAYS_PER_VOLUME) as u32 + 5).unwrap();
    let mut store = Records::new();
    StoredJourney::new("trip".into()).save(&mut store, trip.game.journey(), 1).unwrap();
    Game::new(StoredJourney::open(&store, "trip").unwrap().1)
}

fn looking_for(words: &str) -> Filter {
    Filter { words: words.into(), ..Filter::default() }
}

fn days_in(found: &Findings) -> Vec<u32> {
    found.pages.iter().map(|page| page.number).collect()
}

#[test]
fn a_search_reads_a_volume_a_step_and_goes_on_where_it_stopped() {
    let game = reopened();
    let (mut reader, mut counts) = (Reader::new(&game, Edition::Gm), vec![1]);
    loop {
        let found = reader.search(game.journey(), &Filter::default(), usize::MAX, 1).unwrap();
        counts.push(found.pages.len());
        if !found.is_unfinished {
            assert!(days_in(&found).into_iter().eq((1..=326).rev()));
            break;
        }
    }
    assert!(counts.windows(2).all(|pair| pair[1] - pair[0] <= DAYS_PER_VOLUME), "{counts:?}");
    // Eight of the volumes are unpacked once more, for the dawns that the save does not keep.
    assert!(counts.len() > VOLUMES + 1 + 8, "{counts:?}");
}

#[test]
fn the_first_screenful_takes_a_few_steps() {
    let game = reopened();
    let found = Reader::new(&game, Edition::Gm).search(game.journey(), &Filter::default(), 21, 4).unwrap();
    assert_eq!((found.is_unfinished, days_in(&found)), (false, (306..=326).rev().collect()));
}

#[test]
fn a_note_leaves_the_days_that_have_been_read_unpacked() {
    let mut game = reopened();
    let mut reader = Reader::new(&game, Edition::Gm);
    assert!(reader.search(game.journey(), &looking_for("ferryman"), 21, 4).unwrap().is_unfinished);
    assert_eq!(reader.find(game.journey(), &looking_for("ferryman"), 21).unwrap().len(), 1);

    game.enter(vec![note(1, "", false), note(2, "The ferryman is back", true)]).unwrap();
    reader.catch_up(&game, Edition::Gm);
    let found = reader.search(game.journey(), &looking_for("ferryman"), 21, 2).unwrap();
    assert_eq!((found.is_unfinished, days_in(&found)), (false, vec![2]));

    reader.catch_up(&game, Edition::Players);
    assert_eq!(reader.find(game.journey(), &looking_for("ferryman"), 21).unwrap(), []);
    finish_day(&mut game).unwrap();
    reader.catch_up(&game, Edition::Players);
    assert_eq!(reader.find(game.journey(), &Filter::default(), usize::MAX).unwrap().len(), 327);
}

#[test]
fn the_ledger_has_its_latest_entries_before_its_totals() {
    let game = reopened();
    let mut ledger = Ledger::new(&game);
    ledger.read_on(game.journey(), 3).unwrap();
    let days: Vec<u32> = ledger.postings(None, usize::MAX)[1..].iter().map(|row| row[0].parse().unwrap()).collect();
    // One step finds the last volume's dawn, and two read the five loose days and the volume before them.
    assert!(!ledger.is_complete() && days.iter().copied().filter(|day| *day < 326).eq((289..=325).rev()), "{days:?}");

    ledger.read_on(game.journey(), 2 * VOLUMES).unwrap();
    assert!(ledger.is_complete());
    // Tonight's supper has not been eaten yet.
    assert_eq!(ledger.totals().last().unwrap()[..2], ["In all".to_owned(), (1000 - 325).to_string()]);
}
