//! What holds for any correction.

use proptest::prop_assert_eq;
use proptest::sample::Index;
use rutter::dice::Seed;
use rutter::play::{Correction, Game, Replay};
use rutter::rules;
use rutter::rules::travel;

use super::for_any_journey_and;
use super::scenario::{export, facts, played};
use crate::support::{Answer, Day, Entry, Event, Fact, Roll, State, Trip};

fn rolls(days: &[Day]) -> Vec<(u32, Roll)> {
    let of_day = |day: &Day| rutter::words::rolls(&day.facts).map(|(roll, _)| (day.number, roll.clone())).collect();
    days.iter().flat_map::<Vec<_>, _>(of_day).collect()
}

/// Gives one of the journey's dice any face. None if it has no dice.
fn any_correction(trip: &Trip, die: Index, face: Index) -> Option<Correction> {
    let rolls = Some(rolls(&trip.days())).filter(|rolls| !rolls.is_empty())?;
    let (day, roll) = die.get(&rolls);
    let shown = *face.get(&roll.dice.range().collect::<Vec<_>>());
    let entry = Entry::Answer(roll.key, Answer::Typed(roll.dice, shown));
    Some(Correction { app_rolls: true, ..Correction::new(*day, entry) })
}

/// The seed is changed first, so the app's dice can come only from the record.
#[test]
fn replaying_with_nothing_changed_gives_the_same_journey() {
    for_any_journey_and(|scenario, day: Index| {
        let mut trip = played(&scenario);
        trip.game = Game::new(trip.game.journey().clone().reseeded(Seed(!scenario.seed)));
        let scouts = |fact: &Fact| matches!(fact, Fact::Foreseen(_) | Fact::Happened(Event::NothingAhead, _));
        if facts(&trip).iter().any(scouts) {
            // What a scout foresees is the one thing that comes from the seed and is no die.
            trip = played(&scenario);
        }
        trip.game.roll_missing(|_| true).unwrap();
        let (before, day) = (trip.clone(), day.get(&trip.days()).number);
        trip.game.replay(&Correction::new(day, Entry::Roll(Vec::new())), String::new()).unwrap();

        let mut days = trip.days();
        days[day as usize - 1].taps.pop();
        prop_assert_eq!((days, trip.state(), trip.game.sheet()), (before.days(), before.state(), before.game.sheet()));
        Ok(())
    });
}

#[test]
fn a_replay_keeps_every_other_die_and_undoes_after_an_import() {
    for_any_journey_and(|scenario, [die, face]: [Index; 2]| {
        let mut trip = played(&scenario);
        let Some(correction) = any_correction(&trip, die, face) else { return Ok(()) };
        let (before, first_rolled) = (export(&trip), rolls(&trip.days()));
        trip.game.replay(&correction, String::new()).unwrap();

        let Entry::Answer(corrected, Answer::Typed(_, shown)) = correction.entry else { unreachable!() };
        for (day, roll) in rolls(&trip.days()) {
            let is_same =
                |(then, old): &&(u32, Roll)| (*then, old.key, old.dice.range()) == (day, roll.key, roll.dice.range());
            let expected = first_rolled.iter().find(is_same).map_or(roll.shown, |(_, old)| old.shown);
            prop_assert_eq!(roll.shown, if (day, roll.key) == (correction.day, corrected) { shown } else { expected });
        }
        let after = export(&trip);
        let mut reopened = Trip::open(&after);
        reopened.game.undo().unwrap();
        prop_assert_eq!(export(&reopened), before);
        reopened.game.redo().unwrap();
        prop_assert_eq!(export(&reopened), after);
        Ok(())
    });
}

#[test]
fn keeping_the_story_starts_today_where_a_replay_would() {
    for_any_journey_and(|scenario, [die, face]: [Index; 2]| {
        let mut trip = played(&scenario);
        let Some(correction) = any_correction(&trip, die, face) else { return Ok(()) };
        let (days, replay) = (trip.days(), Replay::new(trip.game.journey(), &correction).unwrap());
        trip.game.keep_the_story(&correction, String::new()).unwrap();

        let mut adjusted = trip.state();
        let acts = trip.game.sheet().sections.iter().filter(|section| matches!(section.part, rules::Part::Act(_)));
        acts.flat_map(|section| section.facts()).for_each(|fact| adjusted.progress.apply(fact));
        let place =
            |state: &State| travel::plane::point(&state.setup.route, state.progress.position.on_legs().unwrap());
        prop_assert_eq!(place(&adjusted), place(&replay.would_be));
        prop_assert_eq!(adjusted.progress.stats, replay.would_be.progress.stats);
        prop_assert_eq!(trip.days(), days);
        Ok(())
    });
}
