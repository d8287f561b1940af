//! The plain values that screens bind.

use rutter::journey::{Edit, Purpose};
use rutter::view::play::{Cursor, PadView, PlayView};
use rutter::view::switches;
use serde_json::json;

use crate::support::{ADA, Trip, five_a};

fn two_at_work() -> Trip {
    five_a(json!({"party": [{"name": "Ada", "activity": "chronicle"}, {"name": "Bo", "activity": "chronicle"}]}))
}

#[test]
fn a_die_changes_only_its_own_row() {
    let mut trip = two_at_work();
    let before = PlayView::of(trip.game.sheet());
    let after = PlayView::of(trip.roll(ADA, 10).game.sheet());
    assert_ne!(before.rows[0], after.rows[0]);
    assert_eq!(before.rows[1], after.rows[1]);
}

#[test]
fn the_pad_goes_to_each_missing_die_and_back_to_one_that_is_tapped() {
    let mut trip = two_at_work();
    let title = |trip: &Trip, cursor| PadView::of(trip.game.sheet(), cursor).die().map(|die| die.title.clone());
    let adas = Purpose::Activity.of(ADA);
    assert_eq!(title(&trip, Cursor::FirstMissing).unwrap(), "Ada: Chronicle");
    trip.roll(ADA, 10);
    assert_eq!(title(&trip, Cursor::After(adas)).unwrap(), "Bo: Chronicle");
    trip.game.roll_missing(|_| true).unwrap();
    assert_eq!(PadView::of(trip.game.sheet(), Cursor::After(adas)), PadView::AllIn);
    assert_eq!(title(&trip, Cursor::On(adas)).unwrap(), "Ada: Chronicle");
}

#[test]
fn each_switch_shows_exactly_one_setting_as_chosen() {
    let mut trip = two_at_work();
    for switch in switches::of(&trip.state().setup) {
        let setup = trip.enter(Edit::Options(switch.settings.last().unwrap().0)).state().setup;
        for switch in switches::of(&setup) {
            let chosen = switch.settings.iter().filter(|(options, _)| *options == setup.options);
            assert_eq!(chosen.count(), 1, "{}", switch.label);
        }
    }
}
