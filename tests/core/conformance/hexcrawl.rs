//! A random map of either orientation, and a party on it.

use proptest::collection::vec;
use proptest::prelude::{Strategy, any};
use proptest::sample::select;
use rutter::dice::Seed;
use rutter::play::Game;
use rutter::world::map::{Hex, Orientation, Place};

use super::generate::with_tables_and_watches;
use super::moves::Move;
use crate::support::*;

pub const SIDE: i16 = 6;
const START: Hex = Hex(2, 2);
/// Each row's open land is a region of its own, which has this name and the row's number.
pub const DOWNS: &str = "Downs";

#[derive(Clone, Debug)]
pub struct Hexcrawl {
    ruleset: Ruleset,
    scale: Distance,
    orientation: Orientation,
    /// `D` stands for the row's own region. Region 2 is sea.
    cells: Vec<&'static str>,
    /// Each with whether it is hidden.
    pub places: Vec<(Hex, bool)>,
    pub seed: u64,
    pub moves: Vec<Move>,
}

pub fn any_hex() -> impl Strategy<Value = Hex> {
    (0..SIDE, 0..SIDE).prop_map(|(column, row)| Hex(column, row))
}

pub fn hexcrawls(ruleset: Ruleset, moves: impl Strategy<Value = Vec<Move>>) -> impl Strategy<Value = Hexcrawl> {
    let cell = select(&["D", "D", "D", "Dr", "Dr", "Dd", "1", "1", "1r", "1d", "2", "Dx", "."][..]);
    let map = (select(&[3 * MILE, 7 * KM + 1, 12 * MILE][..]), vec(cell, (SIDE * SIDE) as usize));
    (map, vec((any_hex(), any::<bool>()), 0..8), any::<u64>(), moves, select(Orientation::ALL)).prop_map(
        move |((scale, cells), places, seed, moves, orientation)| Hexcrawl {
            ruleset,
            scale,
            orientation,
            cells,
            places,
            seed,
            moves,
        },
    )
}

impl Hexcrawl {
    pub fn start(&self) -> Trip {
        let mut regions = vec![
            json!({"name": "Home", "type": "rolling-grasslands"}),
            json!({"name": "Next", "type": "tangled-forest"}),
            json!({"name": "Sea", "type": "restless-sea"}),
        ];
        regions.extend((0..SIDE).map(|row| json!({"name": format!("{DOWNS}{row}"), "type": "rolling-grasslands"})));
        let kind = GiftKind::ALL[self.seed as usize % GiftKind::ALL.len()];
        let gift = json!({"gift": kind, "activity": "forage", "in": ["tangled-forest"]});
        let plan = json!({
            "ruleset": self.ruleset,
            "party": [
                {"name": "Ada", "activity": "pathfinding", "bonuses": {"survival": 3, "navigation": 6, "perception": 8}},
                {"name": "Bo", "activity": "hunt-and-gather", "gifts": [gift]},
            ],
            "regions": regions,
        });
        let plan = with_tables_and_watches((plan, [true, true], 18));
        let mut cells = self.cells.clone();
        cells[(START.1 * SIDE + START.0) as usize] = "D";
        // The tests name hexes as they are held, and a plan gives them as they are seen.
        let word = |seen| {
            let Hex(column, row) = self.orientation.turn_hex(seen);
            cells[(row * SIDE + column) as usize].replace('D', &(3 + row).to_string())
        };
        let row = |row| (0..SIDE).map(|column| word(Hex(column, row))).collect::<Vec<_>>().join(" ");
        let rows: Vec<_> = (0..SIDE).map(row).collect();
        let mut trip = exploring_on(self.orientation, plan, self.scale, &rows, self.orientation.turn_hex(START));
        trip.game = Game::new(trip.game.journey().clone().reseeded(Seed(self.seed)));
        self.ruleset.profile().stores.iter().for_each(|store| _ = trip.set(*store, 400));
        // No name is a part of another.
        let place = |(number, &(hex, secret))| Place {
            hex,
            number,
            secret,
            name: format!("Keep{number:03}"),
            ..Place::default()
        };
        trip.on_map(MapEdit::Places((0..).zip(&self.places).map(place).collect()));
        trip
    }

    /// Makes every move, which leaves it at any hour.
    pub fn under_way(&self) -> Trip {
        let mut trip = self.start();
        self.moves.iter().for_each(|next| _ = next.make(&mut trip));
        trip
    }

    /// Makes every move, and then camp.
    pub fn played(&self) -> Trip {
        let mut trip = self.under_way();
        finish_day(&mut trip.game).unwrap();
        trip
    }
}
