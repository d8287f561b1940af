//! A campaign in the journal.

use rutter::words::journal::{Edition, markdown, past_visits};

use super::*;

/// Two days to a mine, three inside, a day exploring out and back, and past a hidden cache all the while.
fn campaign() -> (Trip, PlaceId) {
    let mut trip = five_a_explorer(json!({}));
    let mine = trip.add_place(Hex(0, 4), "Mine", PlaceKind::Dungeon, Visibility::Known);
    trip.add_place(Hex(0, 2), "Cache", PlaceKind::Lair, Visibility::Hidden);
    trip.add_place(Hex(0, 6), "Tower", PlaceKind::Ruin, Visibility::Visible);
    trip.make_for(Hex(0, 4)).camp_for(2).game.stay(Stay::new(Quarters::Site, Some(mine)), 3).unwrap();
    trip.step(Direction::South).camp().step(Direction::North).camp();
    (trip, mine)
}

#[test]
fn days_are_grouped_by_trip() {
    let text = markdown(&campaign().0.game, Edition::Gm).unwrap();
    let trips: Vec<_> = text.split("\n---\n\n").skip(1).filter_map(|trip| trip.lines().next()).collect();
    assert_eq!(trips, ["*To Mine*", "*At Mine*", "*Exploring*"]);
}

#[test]
fn discoveries_are_told_and_a_hidden_place_only_to_the_gm() {
    let (trip, _) = campaign();
    let [gms, players] = [Edition::Gm, Edition::Players].map(|edition| markdown(&trip.game, edition).unwrap());
    assert!(gms.contains("came to Cache") && !players.contains("Cache"), "{players}");
    assert!([gms, players].iter().all(|text| text.contains("found Tower") && text.contains("arrived at Mine")));
}

#[test]
fn a_place_lists_its_past_visits() {
    let (trip, mine) = campaign();
    assert_eq!(past_visits(trip.game.journey(), mine).unwrap(), "Visited on days 2 to 5 and 7.");
    assert_eq!(past_visits(trip.game.journey(), PlaceId(Hex(0, 6), 0)).unwrap(), "No past visits.");
}

#[test]
fn the_recap_names_the_places_that_the_players_know_and_no_other() {
    let recap = players_recap(&campaign().0.game).unwrap();
    assert!(
        recap.contains("We came to Mine. We stayed 3 days at Mine. We found Tower.") && !recap.contains("Cache"),
        "{recap}"
    );
}
