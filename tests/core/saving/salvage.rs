//! A save that has lost a part.

use rutter::save::{Contents, Records, Salvage};
use rutter::words::journal::{self, Edition};

use super::*;

/// The key of the part that the head names at this JSON Pointer.
fn part(store: &Records, pointer: &str) -> String {
    let head: Value = serde_json::from_str(&Store::get(store, &save::head_key(ID)).unwrap()).unwrap();
    let [checksum, size] = [0, 1].map(|index| head.pointer(pointer).unwrap()[index].as_u64().unwrap());
    format!("{}.{checksum:x}-{size:x}", save::head_key(ID))
}

fn rescued_without(game: &Game, pointers: &[&str]) -> Salvage {
    let mut store = Records::new();
    saved(&mut store, ID, game.journey());
    for pointer in pointers {
        let key = part(&store, pointer);
        Store::remove(&mut store, &key);
    }
    let Ok(Contents::Rescued(mut journeys)) = save::read(&save::rescue_file(&store), SEED) else { panic!() };
    let salvage = journeys.remove(0).unwrap();
    assert_eq!(salvage.journey.state(), game.journey().state(), "without {pointers:?}");
    let reopened = Game::new(save::read_one(&export(&salvage.journey), SEED).unwrap());
    assert_eq!(reopened.sheet(), game.sheet());
    let journal = journal::markdown(&reopened, Edition::Gm).unwrap();
    assert_eq!(journal.matches("record was lost").count(), salvage.lost_days.len());
    salvage
}

#[test]
fn an_open_journey_writes_a_missing_part_again() {
    let (mut store, mut game) = (Records::new(), played(SAMPLES[0], 3));
    let mut slot = saved(&mut store, ID, game.journey());
    let key = part(&store, "/recent/1");
    Store::remove(&mut store, &key);
    game.make_camp().unwrap();
    slot.save(&mut store, game.journey(), 2).unwrap();
    assert_eq!(export(&StoredJourney::open(&store, ID).unwrap().1), export(game.journey()));
}

#[test]
fn whichever_day_is_gone_the_rest_and_today_are_rescued() {
    for sample in *SAMPLES {
        let game = played(sample, 8);
        for lost in 1..=8 {
            let salvage = rescued_without(&game, &[&format!("/recent/{}", lost - 1)]);
            assert!(salvage.losses().unwrap().ends_with(&format!("without the record of day {lost}.")));
            for number in (1..=8).filter(|number| *number != lost) {
                assert_eq!(salvage.journey.history().day(number), game.journey().history().day(number));
            }
        }
    }
}

#[test]
fn somebody_who_joined_on_a_lost_day_is_still_there() {
    let mut trip = five_a(json!({"supply": 200}));
    let bo = Traveller { name: "Bo".into(), ..trip.state().setup.party[0].clone() };
    trip.camp().enter(Edit::Traveller(BO, bo.into())).enter(Edit::Name("Two".into()));
    trip.game.play_automatically(36).unwrap();
    let salvage = rescued_without(&trip.game, &["/volumes/0", "/recent/2"]);
    assert_eq!(salvage.losses().unwrap(), "Two was rescued, without the record of days 1 to 32 and day 35.");
}

#[test]
fn either_dawn_can_be_worked_out_from_the_other() {
    let game = played(SAMPLES[0], 4);
    assert_eq!(rescued_without(&game, &["/dawn"]).losses(), None);
    assert!(rescued_without(&game, &["/start"]).losses().unwrap().ends_with("of how it stood on setting out."));
}
