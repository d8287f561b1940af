//! Every tap and every camp can be taken back, and made again.

use proptest::{prop_assert, prop_assert_eq};

use super::for_any_journey;
use super::scenario::export;
use crate::support::Trip;

#[test]
fn undo_and_redo_retrace_every_step() {
    for_any_journey(|scenario| {
        let moment = |trip: &Trip| (trip.state(), trip.game.sheet().clone());
        let mut trip = scenario.start();
        let mut moments = vec![moment(&trip)];
        for taps in scenario.days {
            for tap in taps {
                trip.game.enter(tap).unwrap();
                moments.push(moment(&trip));
            }
            let today = trip.day();
            while trip.day() == today {
                trip.game.make_camp().unwrap();
                moments.push(moment(&trip));
            }
        }
        let played = export(&trip);
        for earlier in moments.iter().rev().skip(1) {
            trip.game.undo().unwrap();
            prop_assert_eq!(&moment(&trip), earlier);
        }
        prop_assert!(!trip.game.can_undo());
        for later in &moments[1..] {
            trip.game.redo().unwrap();
            prop_assert_eq!(&moment(&trip), later);
        }
        prop_assert_eq!(export(&trip), played);
        Ok(())
    });
}
