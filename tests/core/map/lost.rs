//! A lost Adventuring party is where it truly is on the map.

use super::*;

const PASS: u16 = 18;

fn regions_walked(trip: &Trip) -> Vec<RegionId> {
    let mut regions: Vec<_> = trip.game.sheet().stretches().map(|stretch| stretch.region).collect();
    regions.dedup();
    regions
}

#[test]
fn it_meets_the_ground_where_it_truly_is() {
    let mut trip = adventuring_on(&["0*9", "1d*9", "1d*9"], &east_to(8));
    trip.stray(Heading::South, 3);
    assert_eq!(regions_walked(&trip), [HOME, NEXT]);
    // An hour to the hex's edge and two more at half pace, give or take the sixteenth of a hex that it is looked up by.
    let [east, north] = trip.spot_so_far();
    assert!(east == 0.0 && (north + 12.0).abs() <= 0.375, "{north}");
    assert_eq!(trip.terms(trip.missing()[0]).dc, 24);
}

#[test]
fn an_impassable_hex_stops_it() {
    let mut trip = adventuring_on(&["0*9", "1x*9"], &east_to(8));
    let [_, north] = trip.stray(Heading::South, 6).spot_so_far();
    assert!((-6.0..=-5.25).contains(&north), "{north}");
    assert_eq!(trip.game.sheet().stretches().map(|stretch| stretch.seconds).sum::<i64>(), 6 * HOUR);
}

#[test]
fn it_rejoins_the_route_at_the_nearest_hex_ahead() {
    let mut trip = adventuring_on(&["0 0"; 12], &south_to(11));
    // 24 km south is the route's third hex, so nothing is lost: 6 more hours make 60 km.
    assert_eq!(trip.clone().stray(Heading::South, 4).navigate(PASS).camp().spot(), [0.0, -60.0]);
    // 12 km east takes 2 hours, and 2 more to come back.
    assert_eq!(trip.stray(Heading::East, 2).navigate(PASS).camp().spot(), [0.0, -36.0]);
}

impl Trip {
    fn spot_so_far(&self) -> [f64; 2] {
        let State { setup, progress } = &self.game.sheet().state;
        rutter::rules::adventuring::course::point(&setup.route, progress.position).map(|part| part as f64 / KM as f64)
    }
}
