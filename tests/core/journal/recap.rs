//! Game nights, and the recap that goes to the players.

use rutter::words::journal::{GameNight, end_of_game_night, game_night_has_ended, players_recap_of, recap};

use super::*;

fn sent(trip: &Trip) -> String {
    players_recap(&trip.game).unwrap()
}

#[test]
fn a_recap_covers_the_days_between_two_marks() {
    let mut trip = five_a(json!({"name": "North", "supply": 6}));
    assert_eq!(sent(&trip), "");
    trip.camp_for(2).enter(Entry::GameNightEnded).enter(note(2, "Last time's news", false)).camp_for(5);
    trip.enter(note(4, "We met a bear", false)).enter(note(4, "It was the duke", true)).enter(Entry::GameNightEnded);
    let told = [
        "North, days 3 to 7",
        "We travelled 80 mi through Home.",
        "Day 4: We met a bear.",
        "Ada suffered from hunger.",
        "We have 0 Supply left.",
    ];
    assert_eq!(sent(&trip), told.join("\n\n"));
    assert_eq!(recap(&trip.game).unwrap()[0], "In 5 days last game night, the party covered 80 mi in Home.");
    assert!(sent(trip.camp()).starts_with("North, day 8\n"));
}

#[test]
fn a_recap_keeps_to_200_words_and_says_that_there_is_more() {
    let mut trip = five_a(json!({"name": "a ".repeat(45), "supply": 99}));
    for day in 1..=40 {
        trip.enter(note(day, &"word ".repeat(day as usize * 7), false)).camp();
        assert!(sent(&trip).split_whitespace().count() <= 200, "{}", sent(&trip));
    }
    let text = sent(&trip);
    assert!(text.contains("Day 40: word") && text.ends_with("(The journal has more.)\n\nWe have 59 Supply left."));
}

fn end_the_night(trip: &mut Trip) {
    trip.game.enter_from_now(end_of_game_night(trip.game.sheet())).unwrap();
}

fn every_night(trip: &Trip) -> Vec<String> {
    let nights = GameNight::all(&trip.game).unwrap();
    nights.into_iter().map(|night| players_recap_of(&trip.game, night).unwrap()).collect()
}

/// At 2 miles an hour, Ada has come 4 miles on day 2, to a gorge that the GM's table calls a troll's lair.
fn at_the_gorge() -> Trip {
    let way = |skill: &str| {
        json!({"text": "Cross", "skills": [skill], "success": {"text": "It holds."},
               "failure": {"text": "A pack falls.", "hours": 2, "food": -3, "water": -3}})
    };
    let gorge = json!({"id": "custom-1", "name": "Troll lair", "kind": "natural-terrain",
        "text": "A rope bridge sways. It is old.",
        "parts": {"challenge": {"ways": [way("perception"), way("stealth")], "way_round": {"text": "Go up.", "hours": 3}}}});
    let rows = json!([{"from": 1, "text": "[[Troll lair]]"}]);
    let table = json!({"name": "Here", "dice": "d1", "rows": rows, "uses": [{"region": "Home"}]});
    let mut trip = five_a(json!({"name": "North", "tables": [table], "house_rules": {"challenges": [gorge]}}));
    trip.camp().act(Act::Complicate(None));
    let hour = trip.game.sheet().dice().find(|die| die.key.purpose == Purpose::EncounterHour).unwrap().key;
    trip.type_in(hour, 3).go_on();
    assert!(trip.game.sheet().awaits_a_response());
    trip
}

fn fail_to_cross(trip: &mut Trip) {
    trip.game.respond(Response::Through(0)).unwrap();
    let key = trip.game.sheet().missing_dice().next().unwrap().key;
    trip.type_in(key, FAILURE);
}

fn write_what_happened(trip: &mut Trip, text: &str) {
    let nth = trip.game.sheet().brief().unwrap().nth;
    trip.enter(Entry::Answer(Purpose::Outcome.nth(nth), Answer::Text(text.into())));
}

#[test]
fn a_recap_tells_what_was_met_and_how_it_went_up_to_the_hour_when_the_table_stopped() {
    let mut trip = at_the_gorge();
    fail_to_cross(&mut trip);
    write_what_happened(&mut trip, "Ada swore");
    end_the_night(&mut trip);
    let first = [
        "North, days 1 to 2",
        "We travelled 20 mi through Home.",
        "Day 2: A rope bridge sways. It is old. The party's choice: cross. A pack falls. It cost 2 h. Ada swore.",
        "We left off 2 h into day 2. We have 46 Supply left.",
    ]
    .join("\n\n");
    assert_eq!(sent(&trip), first);
    assert!(game_night_has_ended(&trip.game));

    // Of the day's eight hours, two were walked and two are lost.
    assert!(!game_night_has_ended(&trip.go_on().game));
    trip.camp().camp();
    let second = "North, days 2 to 3\n\nWe travelled 24 mi through Home.\n\nWe have 44 Supply left.";
    assert_eq!(every_night(&trip), [&first, second]);
    let reopened = Trip::open(&rutter::save::export(trip.game.journey()).unwrap());
    assert_eq!(every_night(&reopened), [&first, second]);
}

#[test]
fn an_encounter_that_is_still_to_be_played_belongs_to_the_next_night() {
    let mut trip = at_the_gorge();
    end_the_night(&mut trip);
    let first =
        "North, days 1 to 2\n\nWe travelled 20 mi through Home.\n\nWe left off 2 h into day 2. We have 49 Supply left.";
    assert_eq!(sent(&trip), first);
    write_what_happened(&mut trip, "Ada swore");
    fail_to_cross(&mut trip);
    end_the_night(&mut trip);
    let nights = every_night(&trip);
    assert_eq!((nights.len(), nights[0].as_str()), (2, first));
    assert!(
        nights[1].contains(
            "Day 2: A rope bridge sways. It is old. The party's choice: cross. A pack falls. It cost 2 h. Ada swore."
        ),
        "{}",
        nights[1]
    );
}

#[test]
fn what_the_gm_does_at_dawn_counts_for_the_night_that_ends_then() {
    let mut trip = five_a(json!({"name": "North", "ada": {"activity": "pray"}}));
    trip.roll(ADA, FAILURE).camp().act(adjust(Stat::Supply, 11, "Bought"));
    end_the_night(&mut trip);
    let first = "North, day 1\n\nWe travelled 16 mi through Home.\n\nWe have 60 Supply left.";
    assert_eq!(every_night(&trip), [first]);
    assert_eq!(every_night(trip.roll(ADA, FAILURE).camp())[0], first);
}

#[test]
fn a_past_recap_loses_a_note_that_was_taken_back_since() {
    let mut trip = five_a(json!({"supply": 99}));
    trip.enter(note(1, "The duke is a spy", false)).camp().enter(Entry::GameNightEnded).camp_for(40);
    assert!(every_night(&trip)[0].contains("spy"));
    assert!(!every_night(trip.enter(note(1, "", false)))[0].contains("spy"));
}
