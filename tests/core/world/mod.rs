//! The party in the world.

mod exploring;
mod journal;
mod lost;
mod now;
mod places;
mod rerouting;
mod search;
mod sight;
mod stays;

use rutter::cartography::Atlas;
use rutter::cartography::routes::setting_out;
use rutter::players::PlayersView;
use rutter::world::map::*;

use crate::support::*;

const TOWN: Hex = Hex(1, 3);
const SOUTHBY: Hex = Hex(1, 8);

/// From Home to the Lost City, 11 hexes east.
fn outward() -> Vec<Hex> {
    (1..=12).map(|column| Hex(column, 3)).collect()
}

/// Adventuring at 6 km an hour for 10 hours, over hexes of 10 km. The wood begins in the sixth column.
fn to_the_lost_city(course: &[Hex]) -> Trip {
    let mut plan = adventuring_plan(json!({
        "ada": {"bonuses": {"navigation": 8}},
        "regions": [{"name": "Downs", "type": "rolling-grasslands"}, {"name": "Wood", "type": "tangled-forest"}],
    }));
    plan.as_object_mut().unwrap().remove("route");
    plan["course"] = json!(course);
    plan["map"] = json!({"scale": 10 * KM, "hexes": (["0*5 1*9"; 10]), "places": [
        {"hex": TOWN, "name": "Home", "haven": true}, {"hex": [6, 4], "name": "Witch Hut"},
        {"hex": [12, 3], "name": "Lost City"}, {"hex": SOUTHBY, "name": "Southby"},
    ]});
    Trip::open(&plan.to_string())
}

/// 5A at 2 miles an hour for 8 hours, in the first hex of a country of roads whose hexes are 6 miles.
fn five_a_explorer(changes: Value) -> Trip {
    exploring(five_a_plan(changes), 6 * MILE, &["0r*5"; 12], Hex(0, 0))
}

/// Adventuring at 6 km an hour for 10 hours, near the middle of a plain whose hexes are 24 km.
fn adventuring_explorer(changes: Value) -> Trip {
    exploring(adventuring_plan(changes), 24 * KM, &["0*9"; 9], Hex(4, 4))
}

/// The same as [`five_a_explorer`], on a route of 11 steps to the south.
fn going_south(changes: Value) -> Trip {
    mapped(five_a_plan(changes), 6 * MILE, &["0r*5"; 12], &south_to(11))
}

fn point(state: &State) -> Point {
    state.progress.position.on_map().unwrap().truly.point()
}

#[track_caller]
fn assert_at(found: Point, expected: Point) {
    assert!(squared_distance(found, expected) < 1e-8, "found {found:?}, expected {expected:?}");
}

impl Trip {
    fn add_place(&mut self, hex: Hex, name: &str, kind: PlaceKind, visibility: Visibility) -> PlaceId {
        let mut place = Place { name: name.into(), kind: Some(kind), ..self.state().setup.map.unwrap().new_place(hex) };
        place.set_visibility(visibility);
        self.on_map(MapEdit::Place(place.clone()));
        place.id()
    }

    /// Takes the straight way from where the party believes it is.
    fn make_for(&mut self, goal: Hex) -> &mut Self {
        let course: Vec<_> = setting_out(&self.now(), false).hexes[0].line_to(goal).collect();
        self.follow(&course)
    }

    fn players_map(&self) -> Atlas {
        PlayersView::of(self.game.sheet()).map.unwrap()
    }

    fn places_shown(&self) -> Vec<String> {
        self.players_map().landmarks.into_iter().map(|landmark| landmark.name).collect()
    }

    fn hexes_shown(&self) -> Vec<Hex> {
        self.players_map().hexes.iter().filter(|(_, cell)| cell.region().is_some()).map(|(hex, _)| hex).collect()
    }

    fn walked_today(&self) -> Distance {
        self.sheet().stretches().map(|stretch| stretch.distance).sum()
    }

    fn hours_left(&self) -> Seconds {
        self.game.sheet().now.time_left
    }
}
