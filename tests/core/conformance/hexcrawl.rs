//! A random map, and what a GM might do on it.

use std::collections::{BTreeMap, VecDeque};

use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, prop_oneof};
use proptest::sample::select;
use rutter::dice::Seed;
use rutter::map::routes::setting_out;
use rutter::play::Game;
use rutter::rules::travel::is_open;
use rutter::world::map::{Direction, Hex, HexMark, Place};

use crate::support::*;

const SIDE: i16 = 6;
const START: Hex = Hex(2, 2);

#[derive(Clone, Debug)]
pub struct Hexcrawl {
    ruleset: Ruleset,
    scale: Distance,
    /// Region 2 is sea.
    cells: Vec<&'static str>,
    /// Each with whether it is hidden.
    places: Vec<(Hex, bool)>,
    seed: u64,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug)]
pub enum Move {
    /// A route through each of these in turn.
    Route(Vec<Hex>),
    Intend(Intent),
    /// Has the app roll the next die, or all of them.
    Roll {
        all: bool,
    },
    Camp,
    Stay(Quarters, u16),
    Paint(Brush, Hex),
    /// Bo comes back, or leaves.
    Attend(bool),
}

pub fn hexcrawls(ruleset: Ruleset) -> impl Strategy<Value = Hexcrawl> {
    let hex = || (0..SIDE, 0..SIDE).prop_map(|(column, row)| Hex(column, row));
    let cell = select(&["0", "0", "0", "0r", "0r", "0d", "1", "1", "1r", "1d", "2", "0x", "."][..]);
    let brush = prop_oneof![
        (select(&[HexMark::Road, HexMark::Difficult][..]), any::<bool>()).prop_map(|(mark, on)| Brush::Mark(mark, on)),
        Just(Brush::Region(Some(NEXT))),
    ];
    let one_move = prop_oneof![
        4 => vec(hex(), 1..4).prop_map(Move::Route),
        5 => select(Direction::ALL).prop_map(|direction| Move::Intend(Intent::Step(direction))),
        2 => any::<bool>().prop_map(|homeward| Move::Intend(Intent::Turn { homeward })),
        1 => Just(Move::Intend(Intent::Search(None))),
        5 => any::<bool>().prop_map(|all| Move::Roll { all }),
        6 => Just(Move::Camp),
        1 => (select(Quarters::ALL), 1..3_u16).prop_map(|(quarters, days)| Move::Stay(quarters, days)),
        1 => (brush, hex()).prop_map(|(brush, hex)| Move::Paint(brush, hex)),
        1 => any::<bool>().prop_map(Move::Attend),
    ];
    let map = (select(&[3 * MILE, 7 * KM + 1, 12 * MILE][..]), vec(cell, (SIDE * SIDE) as usize));
    (map, vec((hex(), any::<bool>()), 0..5), any::<u64>(), vec(one_move, 1..24))
        .prop_map(move |((scale, cells), places, seed, moves)| Hexcrawl { ruleset, scale, cells, places, seed, moves })
}

impl Hexcrawl {
    pub fn start(&self) -> Trip {
        let plan = json!({
            "ruleset": self.ruleset,
            "party": [
                {"name": "Ada", "activity": "pathfinding", "bonuses": {"survival": 6, "navigation": 8}},
                {"name": "Bo", "activity": "hunt-and-gather"},
            ],
            "regions": [
                {"name": "Downs", "type": "rolling-grasslands"}, {"name": "Wood", "type": "tangled-forest"},
                {"name": "Sea", "type": "restless-sea"},
            ],
        });
        let mut cells = self.cells.clone();
        cells[(START.1 * SIDE + START.0) as usize] = "0";
        let rows: Vec<_> = cells.chunks(SIDE as usize).map(|row| row.join(" ")).collect();
        let mut trip = exploring(plan, self.scale, &rows, START);
        trip.game = Game::new(trip.game.journey().clone().reseeded(Seed(self.seed)));
        self.ruleset.profile().stores.iter().for_each(|store| _ = trip.set(*store, 400));
        for (number, &(hex, secret)) in (0..).zip(&self.places) {
            trip.on_map(MapEdit::Place(Place { hex, number, secret, name: number.to_string(), ..Place::default() }));
        }
        trip
    }

    /// Makes every move, which leaves it at any hour.
    pub fn under_way(&self) -> Trip {
        let mut trip = self.start();
        self.moves.iter().for_each(|next| next.make(&mut trip));
        trip
    }

    /// Makes every move, and then camp.
    pub fn played(&self) -> Trip {
        let mut trip = self.under_way();
        Move::Camp.make(&mut trip);
        trip
    }
}

impl Move {
    /// A move that the page would not offer is left out.
    pub fn make(&self, trip: &mut Trip) {
        match *self {
            Self::Route(ref stops) => {
                course(&trip.now(), stops).into_iter().for_each(|course| _ = trip.intend(Intent::Follow(course)))
            }
            Self::Intend(Intent::Step(direction)) if trip.now().step_to(direction).is_err() => {}
            Self::Intend(Intent::Step(_) | Intent::Search(_)) if trip.game.sheet().orders.stay.is_some() => {}
            Self::Intend(ref intent) => _ = trip.intend(intent.clone()),
            Self::Roll { all } => {
                let next = trip.missing().first().copied();
                trip.game.roll_missing(|key| all || Some(key) == next).unwrap();
            }
            Self::Camp => finish_day(&mut trip.game).unwrap(),
            Self::Stay(quarters, days) => _ = trip.game.stay(Stay::new(quarters, None), days).unwrap(),
            Self::Paint(brush, hex) => {
                let stroke = Stroke::of(&trip.state().setup.map.unwrap().hexes, brush, &[hex]);
                stroke.into_iter().for_each(|stroke| _ = trip.on_map(MapEdit::Paint(brush, stroke)));
            }
            Self::Attend(present) => {
                let mut bo = trip.now().setup.traveller(BO).clone();
                bo.features.set(Feature::Away, !present);
                trip.game.enter_from_now(vec![Edit::Traveller(BO, bo.into()).into()]).unwrap();
            }
        }
    }
}

fn course(now: &State, stops: &[Hex]) -> Option<Course> {
    let mut course = setting_out(now, false);
    for stop in stops {
        let last = course.hexes.len() - 1;
        course.waypoints.extend((last > 0).then_some(last));
        course.hexes.extend(way(&now.setup, course.hexes[last], *stop).unwrap_or_default());
    }
    (course.hexes.len() > 1).then_some(course)
}

/// The fewest open hexes that lead on from one to another.
fn way(setup: &Setup, from: Hex, to: Hex) -> Option<Vec<Hex>> {
    let (mut ways, mut queue) = (BTreeMap::from([(from, Vec::new())]), VecDeque::from([from]));
    while let Some(hex) = queue.pop_front() {
        for next in hex.neighbours() {
            if is_open(setup, next) && !ways.contains_key(&next) {
                ways.insert(next, [&ways[&hex][..], &[next]].concat());
                queue.push_back(next);
            }
        }
    }
    ways.remove(&to)
}
