//! Nothing is told before it has happened: not the day at dawn, and not the night at dusk.

use rutter::cartography::drawing::spot;
use rutter::players::PlayersView;
use rutter::view::play::PlayView;
use rutter::words::journal::{Edition, markdown};
use rutter::words::whereabouts;
use rutter::world::map::Place;

use super::*;

/// It comes into sight half a hex down the road, on the edge of the second hex.
fn with_a_tower(mut trip: Trip) -> Trip {
    trip.on_map(MapEdit::Place(Place { hex: Hex(0, 2), name: "Grey Tower".into(), ..Place::default() }));
    trip
}

fn players_markdown(trip: &Trip) -> String {
    markdown(&trip.game, Edition::Players).unwrap()
}

#[test]
fn at_dawn_the_players_journal_and_map_have_nothing_of_the_days_road() {
    for mut trip in on_a_map(json!({"ada": {"bonuses": {"navigation": 10}}})).map(with_a_tower) {
        let (view, journal) = (PlayersView::of(trip.game.sheet()), players_markdown(&trip));
        assert!(trip.game.sheet().ahead.facts.iter().any(|fact| matches!(fact, Fact::Found(_))));
        assert!(!journal.contains("Grey Tower") && !journal.contains("**Travel"), "{journal}");
        let map = view.map.unwrap();
        assert_eq!((view.trail, map.hexes.rows(), map.landmarks.len()), (vec![spot(Hex(0, 0))], 2, 0));

        let map = PlayersView::of(trip.onward().game.sheet()).map.unwrap();
        assert_eq!((trip.walked(), map.hexes.rows(), map.landmarks.len()), (6.0, 3, 1));
        assert!(players_markdown(&trip).contains("Grey Tower"));
    }
}

#[test]
fn the_header_the_map_and_the_players_give_one_distance() {
    let after_two_hours = ["6 of 96 mi", "6 of 96 mi", "12 of 96 km"];
    for (mut trip, later) in on_a_map(json!({})).into_iter().zip(after_two_hours) {
        let assert_all_give = |trip: &Trip, distance: &str| {
            let sheet = trip.game.sheet();
            assert_eq!([&PlayView::of(sheet).header.distance.label, &PlayersView::of(sheet).distance], [distance; 2]);
            assert!(whereabouts(&sheet.state).ends_with(distance));
        };
        assert_all_give(&trip, &format!("0 of {}", later.split_once(" of ").unwrap().1));
        assert_all_give(trip.halt_after(2), later);
    }
}

#[test]
fn at_dawn_hunger_is_a_guess_about_tonight() {
    for mut trip in on_legs(json!({})) {
        trip.now().setup.profile().stores.iter().for_each(|store| _ = trip.set(*store, 0));
        let view = PlayView::of(trip.game.sheet());
        assert!(view.ahead.by_dusk.iter().any(|line| line.starts_with("Ada would go")), "{:?}", view.ahead);
        assert!(!format!("{view:?}").contains("went ") && !players_markdown(&trip).contains("went "));
        assert!(players_markdown(trip.onward().camp()).contains("Ada went "));
    }
}

#[test]
fn at_dusk_the_players_have_neither_the_meal_nor_its_line_in_the_ledger() {
    for mut trip in on_legs(json!({})) {
        let shown = |trip: &Trip| {
            let ledger = players_markdown(trip).split_once("## Ledger").unwrap().1.to_owned();
            (PlayersView::of(trip.game.sheet()).stores, ledger)
        };
        let at_dawn = shown(&trip);
        assert_eq!(trip.onward().game.sheet().halted_for(), Some(Reason::Dusk));
        assert_eq!(shown(&trip), at_dawn);
        let (stores, ledger) = shown(trip.camp());
        assert!(stores != at_dawn.0 && ledger != at_dawn.1);
    }
}
