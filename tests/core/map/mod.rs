//! Maps, ways across them, and what the players see of it all.

mod courses;
mod grid;
mod labels;
mod lost;
mod players;
mod routes;
mod text_mapper;

use proptest::test_runner::{Config, RngSeed};
use rutter::world::map::*;

use crate::support::*;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Along the top row, from the first hex to this column.
fn east_to(column: i16) -> Vec<Hex> {
    (0..=column).map(|column| Hex(column, 0)).collect()
}

/// Down the first column, from the first hex to this row.
fn south_to(row: i16) -> Vec<Hex> {
    (0..=row).map(|row| Hex(0, row)).collect()
}

/// Swaps a plan's legs for a course over a map. The regions are Home, Next, Far and Last.
fn mapped(mut plan: Value, scale: Distance, rows: &[impl AsRef<str>], course: &[Hex]) -> Trip {
    plan.as_object_mut().unwrap().remove("route");
    plan["map"] = json!({"scale": scale, "hexes": rows.iter().map(AsRef::as_ref).collect::<Vec<_>>()});
    plan["course"] = json!(course);
    Trip::open(&plan.to_string())
}

/// Slow pace, so 16 miles a day on a road and 4 off it, over hexes of 12 miles.
fn five_a_on(rows: &[impl AsRef<str>], course: &[Hex]) -> Trip {
    mapped(five_a_plan(json!({"regions": [{}, {}, {}, {}]})), 12 * MILE, rows, course)
}

/// 6 km an hour, over hexes of 12 km.
fn adventuring_on(rows: &[impl AsRef<str>], course: &[Hex]) -> Trip {
    mapped(adventuring_plan(json!({"regions": [{}, {}, {}, {}]})), 12 * KM, rows, course)
}

impl Trip {
    #[track_caller]
    fn on_map(&mut self, edit: MapEdit) -> &mut Self {
        self.enter(Edit::OnMap(edit))
    }

    #[track_caller]
    fn paint(&mut self, brush: Brush, hexes: &[Hex]) -> &mut Self {
        let stroke = Stroke::of(&self.state().setup.map.unwrap().hexes, brush, hexes).unwrap();
        self.on_map(MapEdit::Paint(brush, stroke))
    }

    fn hex(&self) -> Hex {
        let State { setup, progress } = self.state();
        setup.route.hex_at(progress.position).unwrap()
    }

    fn miles_to_go(&self) -> f64 {
        let State { setup, progress } = self.state();
        setup.route.distance_to_go(progress.position) as f64 / MILE as f64
    }
}
