//! A lost Adventuring party is where it truly is on the map.

use std::f64::consts::SQRT_2;

use rutter::cartography::routes;
use rutter::players::PlayersView;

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
    // An hour to the hex's edge and two more at half pace.
    assert_eq!(trip.spot_so_far(), [0.0, -12.0]);
    assert_eq!(trip.terms(trip.missing()[0]).dc, 24);
}

#[test]
fn an_impassable_hex_stops_it() {
    let mut trip = adventuring_on(&["0*9", "1x*9"], &east_to(8));
    let [_, north] = trip.stray(Heading::South, 6).spot_so_far();
    assert_eq!(north, -6.0);
    assert_eq!(trip.game.sheet().stretches().map(|stretch| stretch.seconds).sum::<i64>(), 6 * HOUR);
    let sheet = trip.game.sheet();
    let told = rutter::words::Narrator::new(&sheet.state.setup).stretch(sheet.stretches().last().unwrap());
    assert!(told.ends_with("lost and heading south until the way was barred"), "{told}");
}

#[test]
fn it_rejoins_the_route_at_the_nearest_hex_ahead() {
    let mut trip = adventuring_on(&["0 0"; 12], &south_to(11));
    // 24 km south is the route's third hex, so nothing is lost: 6 more hours make 60 km.
    assert_eq!(trip.clone().stray(Heading::South, 4).navigate(PASS).camp().spot_so_far(), [0.0, -60.0]);
    // 12 km east takes 2 hours. The next hex is then 12√2 km off, and the rest of the 48 km is along the route.
    let [east, north] = trip.stray(Heading::East, 2).navigate(PASS).camp().spot_so_far();
    assert!(east == 0.0 && (north + 12.0 + 48.0 - 12.0 * SQRT_2).abs() < 0.01, "{east} {north}");
}

#[test]
fn the_sea_stops_it_unless_it_has_a_boat() {
    for (party, reaches) in [(json!([{}]), 6.0), (json!([{}, {"kind": "rowboat"}]), 12.0)] {
        let plan = adventuring_plan(json!({"party": party, "regions": [{}, {"type": "restless-sea"}]}));
        let [_, north] = mapped(plan, 12 * KM, &["0*9", "1*9"], &east_to(8)).stray(Heading::South, 2).spot_so_far();
        assert_eq!(-north, reaches);
    }
}

#[test]
fn a_new_route_leaves_it_where_it_is_and_where_it_believes_it_is() {
    let mut trip = adventuring_on(&["0*9"; 12], &south_to(11));
    trip.stray(Heading::East, 6).stray(Heading::East, 6).camp();
    let (truly, told) = (trip.spot_so_far(), PlayersView::of(trip.game.sheet()));
    // 60 km is five hexes.
    let begun = routes::setting_out(&trip.game.journey().state(), false);
    assert_eq!(begun.hexes, [Hex(0, 5)]);
    trip.follow(&[Hex(0, 5), Hex(1, 5), Hex(2, 5)]);
    let now = PlayersView::of(trip.game.sheet());
    assert_eq!((trip.spot_so_far(), now.trail, now.marker), (truly, told.trail, told.marker));
    assert_eq!(now.map.unwrap().hexes.rows(), told.map.unwrap().hexes.rows());
}

impl Trip {
    /// Kilometres east and north of the first hex's centre.
    fn spot_so_far(&self) -> [f64; 2] {
        let [east, south] = self.now().progress.position.on_map().unwrap().truly.point();
        [east * 12.0, -south * 12.0].map(|km| (km * 1e3).round() / 1e3)
    }
}
