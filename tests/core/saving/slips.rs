//! Neither a deletion nor an undo is final.

use rutter::play::Correction;
use rutter::save::Records;

use super::*;

const DAY: u64 = 86_400_000;

#[test]
fn the_bin_keeps_a_journey_whole_for_thirty_days() {
    let mut store = Records::new();
    saved(&mut store, "other", played(SAMPLES[1], 0).journey());
    let without = store.clone();
    saved(&mut store, ID, played(SAMPLES[0], 2).journey());
    let with = store.clone();

    save::put_in_bin(&mut store, ID, 5 * DAY).unwrap();
    assert_eq!((save::list(&store).len(), save::list_all(&store).len()), (1, 2));
    assert!(!save::erase_from_bin(&mut store, |listing| listing.days_left(35 * DAY - 1) == 0));
    save::take_from_bin(&mut store, ID);
    assert_eq!(store, with);

    save::put_in_bin(&mut store, ID, 5 * DAY).unwrap();
    assert!(save::erase_from_bin(&mut store, |listing| listing.days_left(35 * DAY) == 0));
    assert!(!save::erase_from_bin(&mut store, |_| true));
    assert_eq!(store, without);
}

#[test]
fn playing_on_in_another_tab_takes_a_journey_out_of_the_bin() {
    let (mut store, mut game) = (Records::new(), played(SAMPLES[0], 1));
    let mut slot = saved(&mut store, ID, game.journey());
    save::put_in_bin(&mut store, ID, 1).unwrap();
    game.make_camp().unwrap();
    slot.save(&mut store, game.journey(), 2).unwrap();
    assert_eq!(save::list(&store).len(), 1);
}

fn reloaded(game: &Game) -> Game {
    let mut store = Records::new();
    saved(&mut store, ID, game.journey());
    Game::new(StoredJourney::open(&store, ID).unwrap().1)
}

#[test]
fn redo_outlasts_a_reload_for_dice_days_and_corrections() {
    let mut trip = five_a(json!({"ada": {"activity": "gossip"}}));
    trip.roll(ADA, FAILURE).camp().game.fast_forward(3).unwrap();
    let correction = Correction { app_rolls: true, ..Correction::new(1, Edit::Pace(Pace::Slow)) };
    trip.game.replay(&correction, "Slower".into()).unwrap();
    trip.roll(ADA, FAILURE);

    let (mut game, mut versions) = (trip.game, Vec::new());
    while game.can_undo() {
        versions.push(export(game.journey()));
        game.undo().unwrap();
        game = reloaded(&game);
    }
    assert_eq!(versions.len(), 5);
    for version in versions.iter().rev() {
        game.redo().unwrap();
        game = reloaded(&game);
        assert_eq!(export(game.journey()), *version);
    }
    assert!(!game.can_redo());

    game.undo().unwrap();
    game.make_camp().unwrap();
    assert!(!reloaded(&game).can_redo(), "a new tap ends redo");
}
