//! Opening a half-played day after the rules have changed.

use rutter::play::Game;
use rutter::save::{self, Records, StoredJourney};
use rutter::words::journal::regrade_notice;

use super::{ID, SAMPLES, export, played, saved};
use crate::support::{ADA, Edit, Event, Fact, Grade, SEED, SUCCESS, TravellerId, Trip, Value, five_a, json};

/// Ada has rolled 15 against DC 14 at Busk, which pays 15 silver.
fn half_played() -> Value {
    let mut trip = five_a(json!({"ada": {"activity": "busk"}}));
    serde_json::from_str(&export(trip.roll(ADA, SUCCESS).game.journey())).unwrap()
}

/// The same day as saved by rules under which the DC was 16, so that she failed and earned nothing.
fn failed_under_older_rules() -> Game {
    let mut file = half_played();
    let mut facts: Vec<Fact> = serde_json::from_value(file["provisional"]["facts"].take()).unwrap();
    facts.retain(|fact| !matches!(fact, Fact::Changed(change) if change.tally.who == Some(ADA)));
    for fact in &mut facts {
        if let Fact::Checked(outcome) = fact {
            (outcome.dc, outcome.grade) = (16, Grade::Failure);
        }
    }
    file["provisional"] = json!({"revision": 1, "facts": facts});
    Trip::open(&file.to_string()).game
}

fn reloaded(game: &Game) -> Game {
    let mut store = Records::new();
    saved(&mut store, ID, game.journey());
    Game::new(StoredJourney::open(&store, ID).unwrap().1)
}

const REGRADED: [&str; 3] = [
    "The rules have been updated since today was last played, and its results have changed.",
    "Was: Ada: Busk, failure (15 against DC 16).",
    "Now: Ada: Busk, success (15 against DC 14); Ada: +1 gp 5 sp.",
];

#[test]
fn the_notice_says_what_changed_until_the_gm_accepts_it() {
    let game = failed_under_older_rules();
    assert_eq!(regrade_notice(&game).unwrap(), REGRADED);
    let mut game = reloaded(&Trip::open(&export(game.journey())).game);
    assert_eq!(regrade_notice(&game).unwrap(), REGRADED);
    game.accept_results();
    assert_eq!(regrade_notice(&reloaded(&game)), None);
}

#[test]
fn playing_on_accepts_it_but_renaming_the_journey_does_not() {
    let mut game = failed_under_older_rules();
    game.enter(vec![Edit::Name("A copy".into()).into()]).unwrap();
    assert_eq!(regrade_notice(&reloaded(&game)).unwrap(), REGRADED);
    game.enter(vec![Edit::Activities(ADA, Vec::new()).into()]).unwrap();
    assert_eq!(regrade_notice(&reloaded(&game)), None);
}

#[test]
fn a_day_that_comes_out_the_same_has_no_notice() {
    let mut file = half_played();
    file["provisional"]["revision"] = json!(1);
    assert_eq!(regrade_notice(&Trip::open(&file.to_string()).game), None);
    for sample in *SAMPLES {
        let mut fresh = Trip::open(sample).game;
        assert_eq!(regrade_notice(&fresh), None);
        fresh.enter(vec![Edit::Name("A copy".into()).into()]).unwrap();
        assert_eq!(regrade_notice(&reloaded(&fresh)), None);
        assert_eq!(regrade_notice(&reloaded(&played(sample, 3))), None);
    }
}

#[test]
fn a_half_played_day_of_format_1_says_only_that_the_rules_have_been_updated() {
    let mut game = reloaded(&Trip::open(include_str!("../../fixtures/format-1/5a.json")).game);
    let told = "The rules have been updated since today was last played. Its dice stand, but check its results.";
    assert_eq!(regrade_notice(&game).unwrap(), [told]);
    game.accept_results();
    assert_eq!(regrade_notice(&reloaded(&game)), None);
}

#[test]
fn a_stored_result_that_does_not_fit_the_journey_is_dropped() {
    let mut file = half_played();
    let of_a_stranger = Fact::Happened(Event::Died, Some(TravellerId(9)));
    file["provisional"]["facts"].as_array_mut().unwrap().push(json!(of_a_stranger));
    let journey = save::read_one(&file.to_string(), SEED).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&export(&journey)).unwrap(), half_played());
}

#[test]
fn the_notice_does_not_tell_a_chases_gap() {
    let pursuer = json!({"name": "Riders", "days": 3, "pace": "fast"});
    let mut trip = five_a(json!({"ada": {"activity": "busk"}, "pursuer": pursuer}));
    let mut file: Value = serde_json::from_str(&export(trip.roll(ADA, SUCCESS).game.journey())).unwrap();
    let mut facts: Vec<Fact> = serde_json::from_value(file["provisional"]["facts"].take()).unwrap();
    facts.retain(|fact| !matches!(fact, Fact::Changed(change) if change.tally.stat.is_a_gap()));
    file["provisional"] = json!({"revision": 1, "facts": facts});
    assert_eq!(regrade_notice(&Trip::open(&file.to_string()).game).unwrap(), REGRADED[..1]);
}
