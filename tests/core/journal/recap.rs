//! Game nights, and the recap that goes to the players.

use rutter::words::journal::{players_recap, recap};

use super::*;

fn sent(trip: &Trip) -> String {
    players_recap(trip.game.journey()).unwrap()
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
    assert_eq!(recap(trip.game.journey()).unwrap()[0], "In 5 days last game night, the party covered 80 mi in Home.");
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
