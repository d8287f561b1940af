//! Journeys on small maps.

use proptest::test_runner::{Config, RngSeed};
use rutter::world::map::{Direction, Hex, Orientation};

use super::*;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Along the top row, from the first hex to this column.
pub fn east_to(column: i16) -> Vec<Hex> {
    (0..=column).map(|column| Hex(column, 0)).collect()
}

/// Down the first column, from the first hex to this row.
pub fn south_to(row: i16) -> Vec<Hex> {
    (0..=row).map(|row| Hex(0, row)).collect()
}

/// Swaps a plan's legs for a course over a map. The regions are Home, Next, Far and Last.
pub fn mapped(mut plan: Value, scale: Distance, rows: &[impl AsRef<str>], course: &[Hex]) -> Trip {
    plan.as_object_mut().unwrap().remove("route");
    plan["map"] = json!({"scale": scale, "hexes": rows.iter().map(AsRef::as_ref).collect::<Vec<_>>()});
    plan["course"] = json!(course);
    Trip::open(&plan.to_string())
}

/// Swaps a plan's legs for a hex to start in, with no destination.
pub fn exploring(plan: Value, scale: Distance, rows: &[impl AsRef<str>], start: Hex) -> Trip {
    exploring_on(Orientation::Flat, plan, scale, rows, start)
}

pub fn exploring_on(
    orientation: Orientation,
    mut plan: Value,
    scale: Distance,
    rows: &[impl AsRef<str>],
    start: Hex,
) -> Trip {
    plan.as_object_mut().unwrap().remove("route");
    plan["map"] = json!({"scale": scale, "hexes": rows.iter().map(AsRef::as_ref).collect::<Vec<_>>()});
    plan["map"]["orientation"] = json!(orientation);
    plan["start"] = json!(start);
    Trip::open(&plan.to_string())
}

/// Slow pace, so 16 miles a day on a road and 4 off it, over hexes of 12 miles.
pub fn five_a_on(rows: &[impl AsRef<str>], course: &[Hex]) -> Trip {
    mapped(five_a_plan(json!({"regions": [{}, {}, {}, {}]})), 12 * MILE, rows, course)
}

/// 6 km an hour, over hexes of 12 km.
pub fn adventuring_on(rows: &[impl AsRef<str>], course: &[Hex]) -> Trip {
    mapped(adventuring_plan(json!({"regions": [{}, {}, {}, {}]})), 12 * KM, rows, course)
}

impl Trip {
    #[track_caller]
    pub fn on_map(&mut self, edit: MapEdit) -> &mut Self {
        self.enter(Edit::OnMap(edit))
    }

    #[track_caller]
    pub fn paint(&mut self, brush: Brush, hexes: &[Hex]) -> &mut Self {
        let stroke = Stroke::of(&self.state().setup.map.unwrap().hexes, brush, hexes).unwrap();
        self.on_map(MapEdit::Paint(brush, stroke))
    }

    /// An intent that holds from now. The party then walks on through any halt.
    #[track_caller]
    pub fn intend(&mut self, intent: Intent) -> &mut Self {
        self.walk_on().game.intend(intent).unwrap();
        self.walk_on()
    }

    #[track_caller]
    pub fn follow(&mut self, hexes: &[Hex]) -> &mut Self {
        self.intend(Intent::Follow(hexes.to_vec().into()))
    }

    #[track_caller]
    pub fn step(&mut self, direction: Direction) -> &mut Self {
        self.intend(Intent::Step(direction))
    }

    pub fn now(&self) -> State {
        self.game.sheet().state.clone()
    }

    /// The party's hex at dawn.
    pub fn hex(&self) -> Hex {
        self.state().hex().unwrap()
    }

    pub fn miles_to_go(&self) -> f64 {
        let State { setup, progress } = self.state();
        rutter::rules::travel::true_distance_to_go(&setup, &progress) as f64 / MILE as f64
    }
}
