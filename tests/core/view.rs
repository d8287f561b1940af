//! The plain values that screens bind.

use rutter::id::Id;
use rutter::journey::{Act, Edit, Entry, Order, Purpose, Side, Stat};
use rutter::units::GAP_DAY;
use rutter::view::passage::PassageView;
use rutter::view::play::{Cursor, PadView, PlayView, announcement};
use rutter::view::switches;
use serde_json::json;

use crate::support::{ADA, Trip, adventuring, five_a, five_e};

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
fn after_one_of_the_gms_dice_the_pad_goes_to_the_first_missing_die() {
    let foraging = adventuring(json!({"options": null, "everyone": null}));
    let trackless = five_e(json!({"options": null, "leg": {"road": false}, "ada": {"activity": "forage"}}));
    for (mut trip, die) in [(foraging, Purpose::Complication), (trackless, Purpose::Encounter)] {
        let pad = PadView::of(trip.type_in(die, 1).game.sheet(), Cursor::After(die.into()));
        assert_eq!(pad.die().unwrap().key, Purpose::Navigation.of(ADA));
    }
}

/// The other side is at the party's pace, so a day of rest moves the gap by a day.
#[test]
fn a_chases_gap_is_told_only_to_the_gm() {
    for &side in Side::ALL {
        let gap = side.gap();
        let mut trip = five_e(json!({side.id(): {"name": "Riders", "days": 9}}));
        let taps: [Entry; 4] = [
            Order::Rest(true).into(),
            Entry::Act(Act::set(gap.into(), 7 * GAP_DAY)),
            Entry::Act(Act::Adjust { tally: gap.into(), by: GAP_DAY, note: String::new() }),
            Entry::Act(Act::Adjust { tally: Stat::Food.into(), by: 4, note: String::new() }),
        ];
        for entry in taps {
            let before = trip.game.sheet().clone();
            let after = trip.enter(entry).run_on().game.sheet();
            let PlayView { header, rows, panels, secrets, .. } = PlayView::of(after);
            let in_the_open = format!("{header:?} {rows:?} {panels:?} {}", announcement(&before, after));
            assert!(!in_the_open.contains(gap.name()) && !in_the_open.contains(" days"), "{in_the_open}");
            assert!(format!("{secrets:?}").contains(gap.name()));
        }
        assert!(PlayView::of(trip.game.sheet()).panels.also_today.is_some(), "the GM's other acts stay in the open");
        let passage = trip.game.fast_forward(2).unwrap();
        assert!(!PassageView::of(&trip.game, passage).summary.unwrap().concat().contains(gap.name()));
    }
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
