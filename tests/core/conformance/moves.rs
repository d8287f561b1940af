//! What a GM might do at any point of a day. Each holds from now.

use std::collections::{BTreeMap, VecDeque};

use proptest::collection::vec;
use proptest::prelude::{BoxedStrategy, Just, Strategy, any, prop_oneof};
use proptest::sample::select;
use rutter::cartography::routes::setting_out;
use rutter::fault::{Fault, Result};
use rutter::play::stays_on_offer;
use rutter::rules::travel::is_open;
use rutter::view::play::SituationView;
use rutter::world::gm_tables::{GmTable, GmTableId};
use rutter::world::map::{Hex, HexMark};

use super::generate::entries;
use super::hexcrawl::any_hex;
use crate::support::*;

#[derive(Clone, Debug)]
pub enum Move {
    /// A route through each of these in turn.
    Route(Vec<Hex>),
    Intend(Intent),
    /// The nth of the map's six directions.
    Step(usize),
    /// To the nth of the hexes that are truly next to the party's.
    TurnAside(usize),
    /// Has the app roll the next die, or all of them.
    Roll {
        all: bool,
    },
    GoOn,
    Stop,
    Camp,
    /// The nth of the stays on offer, for so many days.
    Stay(usize, u16),
    Paint(Brush, Hex),
    /// The last of the party comes back, or leaves.
    Attend(bool),
    Newcomer,
    Enter(Entry),
    /// Gives every row of one of the GM's tables other words.
    Rewrite(GmTableId),
    Switch(EncounterSwitch, bool, Option<u16>),
    Sight(SightSwitch),
    /// Calls a halt so many minutes from now.
    HaltIn(i64),
}

/// Going about a map at the usual pace, for the usual hours.
pub fn wandering() -> impl Strategy<Value = Move> {
    prop_oneof![
        12 => steering(),
        5 => any::<bool>().prop_map(|all| Move::Roll { all }),
        3 => Just(Move::GoOn),
        6 => Just(Move::Camp),
        1 => (0..3_usize, 1..3_u16).prop_map(|(nth, days)| Move::Stay(nth, days)),
        1 => any::<bool>().prop_map(Move::Attend),
    ]
}

fn steering() -> impl Strategy<Value = Move> {
    let brush = prop_oneof![
        (select(&[HexMark::Road, HexMark::Difficult][..]), any::<bool>()).prop_map(|(mark, on)| Brush::Mark(mark, on)),
        Just(Brush::Region(Some(NEXT))),
    ];
    prop_oneof![
        5 => vec(any_hex(), 1..4).prop_map(Move::Route),
        4 => (0..6_usize).prop_map(Move::Step),
        2 => (0..6_usize).prop_map(Move::TurnAside),
        1 => any::<bool>().prop_map(|homeward| Move::Intend(Intent::Turn { homeward })),
        3 => Just(Move::Intend(Intent::Search(None))),
        1 => (brush, any_hex()).prop_map(|(brush, hex)| Move::Paint(brush, hex)),
    ]
}

/// One tap at a halt. Answers and jobs are left out, since they correct the whole day.
pub fn on_legs(ruleset: Ruleset) -> BoxedStrategy<Move> {
    let switches = (select(EncounterSwitch::ALL), any::<bool>(), proptest::option::of(10..200_u16));
    prop_oneof![
        10 => entries(ruleset).prop_filter("it has no moment", Entry::is_timed).prop_map(Move::Enter),
        1 => Just(Move::Stop),
        1 => Just(Move::Newcomer),
        1 => any::<bool>().prop_map(Move::Attend),
        1 => (1..=2_u32).prop_map(|table| Move::Rewrite(GmTableId(table))),
        1 => switches.prop_map(|(encounters, watches, search)| Move::Switch(encounters, watches, search)),
        2 => (1..300_i64).prop_map(Move::HaltIn),
    ]
    .boxed()
}

pub fn on_a_map(ruleset: Ruleset) -> impl Strategy<Value = Move> {
    prop_oneof![10 => on_legs(ruleset), 14 => steering(), 1 => select(SightSwitch::ALL).prop_map(Move::Sight)]
}

impl Move {
    /// A move that the page would not offer is refused.
    pub fn make(&self, trip: &mut Trip) -> Result {
        let (sheet, game) = (trip.game.sheet().clone(), &mut trip.game);
        let (now, not_offered) = (&sheet.state, Fault::new("the page does not offer that"));
        let (setup, options) = (&now.setup, now.setup.options);
        let entry: Entry = match *self {
            Self::Route(ref stops) => return game.intend(Intent::Follow(course(now, stops).ok_or(not_offered)?)),
            Self::Intend(ref intent) => return game.intend(intent.clone()),
            Self::Step(nth) => return game.intend(Intent::Step(setup.orientation().directions().nth(nth).unwrap())),
            Self::TurnAside(nth) => {
                let hex = now.hex().map(|hex| hex.neighbours()[nth]).filter(|hex| is_open(setup, *hex));
                return game.intend(Intent::TurnAside(hex.ok_or(not_offered)?));
            }
            Self::Roll { all } => {
                let next = sheet.missing_dice().next().map(|die| die.key);
                return game.roll_missing(|key| all || Some(key) == next);
            }
            Self::GoOn => return game.go_on(),
            Self::Stop => return game.stop_here(),
            Self::Camp => return finish_day(game),
            Self::Stay(nth, days) => return game.stay(stays_on_offer(now)[nth], days).map(drop),
            Self::Paint(brush, hex) => {
                let stroke = Stroke::of(&setup.map.as_ref().unwrap().hexes, brush, &[hex]);
                Edit::OnMap(MapEdit::Paint(brush, stroke.ok_or(not_offered)?)).into()
            }
            Self::Attend(present) => {
                let (who, last) = setup.travellers().last().unwrap();
                let mut last = last.clone();
                last.features.set(Feature::Away, !present);
                Edit::Traveller(who, last.into()).into()
            }
            Self::Newcomer => {
                let newcomer = Traveller { name: setup.free_name("Zed"), ..setup.traveller(ADA).clone() };
                Edit::Traveller(TravellerId(setup.party.len() as u8), newcomer.into()).into()
            }
            Self::Enter(Entry::Intend(ref intent)) => return game.intend(intent.clone()),
            Self::Enter(ref entry) => entry.clone(),
            Self::Rewrite(id) => {
                let mut table = GmTable::clone(setup.tables.get(id).unwrap());
                table.rows.iter_mut().for_each(|row| row.text = format!("1d6 ghosts of day {}", sheet.day()));
                Edit::Tables(TableEdit::Put(table.into())).into()
            }
            Self::Switch(encounters, watches, search_minutes) => {
                Edit::Options(Options { encounters, watches: Some(watches), search_minutes, ..options }).into()
            }
            Self::Sight(sight) => Edit::Options(Options { sight, ..options }).into(),
            Self::HaltIn(_) if sheet.has_ended_its_march() => return Err(not_offered),
            Self::HaltIn(minutes) => Order::HaltAt(sheet.now.time + minutes * MINUTE).into(),
        };
        game.enter_from_now(vec![entry])
    }
}

/// Takes the day to its next question: one die, or the way on from a halt, or camp.
pub fn advance(trip: &mut Trip) {
    let sheet = trip.game.sheet().clone();
    match (sheet.missing_dice().next(), sheet.halted_for()) {
        (_, Some(Reason::Dusk)) | (None, None) => _ = trip.game.make_camp().unwrap(),
        (Some(die), _) => _ = trip.enter(Entry::Roll(vec![die.key])),
        (None, Some(_)) => match next_response(trip).filter(|_| sheet.awaits_a_response()) {
            Some(response) => trip.game.respond(response).unwrap(),
            None => _ = trip.go_on(),
        },
    }
}

/// Goes round all that the players can do about an encounter, as the taps mount up. None is to go on.
fn next_response(trip: &Trip) -> Option<Response> {
    let own_idea = |group| Response::Improvised { skill: Skill::Perception, group };
    let on_offer = SituationView::of(trip.game.sheet()).responses.into_iter().map(|(response, _)| response);
    let all: Vec<_> = on_offer.chain([own_idea(false), own_idea(true), Response::WavedThrough]).collect();
    all.get((trip.day() as usize + trip.game.journey().today().len()) % (all.len() + 1)).copied()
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
