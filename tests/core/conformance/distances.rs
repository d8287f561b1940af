//! On its route or astray, a party moves only as far as it walks.

use proptest::prop_assert;
use rutter::rules::travel;

use super::for_any_journey;
use crate::support::{Fact, HOUR, Stretch};

/// Positions round to the unit of length, so a stretch may be out by a few of those.
#[test]
fn a_party_moves_as_far_as_it_walks_and_for_a_day_at_most() {
    for_any_journey(|scenario| {
        let trip = scenario.play(|_| ());
        let route = trip.state().setup.route;
        let mut from = [0, 0];
        for day in trip.days() {
            let mut seconds = 0;
            for fact in day.facts {
                let (Fact::Travelled(Stretch { to, .. }) | Fact::Moved(to)) = fact else { continue };
                let to = travel::plane::point(&route, to.on_legs().unwrap());
                if let Fact::Travelled(stretch) = fact {
                    let moved = ((to[0] - from[0]) as f64).hypot((to[1] - from[1]) as f64);
                    prop_assert!((moved - stretch.distance as f64).abs() < 5.0, "{moved} for {stretch:?}");
                    seconds += stretch.seconds;
                }
                from = to;
            }
            prop_assert!(seconds <= 24 * HOUR);
        }
        Ok(())
    });
}
