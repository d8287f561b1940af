//! What holds for any correction, and for the players' edition of any journey.

use proptest::sample::Index;
use rutter::play::{Correction, Replay};
use rutter::words::journal::{Edition, markdown, players_page};

use super::*;

/// A journey whose first die of each day was typed. The app rolled the rest.
fn played(scenario: &Scenario) -> Trip {
    scenario.play(|trip| {
        if let Some(&key) = trip.missing().first() {
            trip.type_in(key, key.seed(SEED, trip.day(), 0).roll(trip.die(key).dice));
        }
    })
}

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

/// The same day with every secret that it has changed, and more added.
fn with_other_secrets(day: &Day) -> Day {
    let mut day = day.clone();
    day.facts.retain(|fact| !matches!(fact, Fact::Encounter(_) | Fact::Foreseen(_) | Fact::Rolled(_)));
    for fact in &mut day.facts {
        match fact {
            Fact::Checked(outcome) => {
                (outcome.dc, outcome.total, outcome.overruled) = (outcome.dc + 3, 99, !outcome.overruled);
                let attempt = &outcome.attempt;
                if attempt.key.purpose == Purpose::Navigation || attempt.activity == Some(Activity::Gossip.into()) {
                    outcome.grade = if outcome.grade.passed() { Grade::CriticalFailure } else { Grade::Success };
                }
            }
            Fact::Told(key, _) if key.purpose == Purpose::Rumour => key.purpose = Purpose::FalseRumour,
            Fact::Told(key, _) if key.purpose == Purpose::FalseRumour => key.purpose = Purpose::Rumour,
            Fact::Travelled(stretch) => (stretch.lost, stretch.to.astray) = (Some(Heading::West), [7, 7]),
            _ => {}
        }
    }
    let ambush = Encounter { text: "Ambush".into(), subtext: Some(Subtext::Scam), ..Encounter::at(3) };
    let change = |stat: Stat| Fact::Changed(Change { tally: stat.into(), by: 1, to: 1, why: Cause::Activity });
    let secrets = [
        Fact::Encounter(Box::new(ambush)),
        Fact::Told(Purpose::Outcome.into(), String::new()),
        Fact::Happened(Event::GotLost, None),
        Fact::Happened(Event::AnimalFled, Some(ADA)),
        Fact::Happened(Event::Escaped, None),
        Fact::Happened(Event::PeriodCutShort, None),
        change(Stat::PursuerGap),
        change(Stat::RaisedTier),
    ];
    for (nth, secret) in secrets.into_iter().enumerate() {
        day.facts.insert((3 * nth).min(day.facts.len()), secret);
    }
    day.taps.push(vec![
        Entry::Note { day: 1, text: "The guide is a spy".into(), secret: true },
        Entry::Corrected { day: 1, summary: "Fudged".into(), replayed: false },
        Order::LoseTime { minutes: 0, note: "Watched".into() }.into(),
    ]);
    day
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// The seed is changed first, so the app's dice can come only from the record.
    #[test]
    fn replaying_with_nothing_changed_gives_the_same_journey(scenario in journeys(), day: Index) {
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
    }

    #[test]
    fn a_replay_keeps_every_other_die_and_undoes_after_an_import(scenario in journeys(), die: Index, face: Index) {
        let mut trip = played(&scenario);
        let Some(correction) = any_correction(&trip, die, face) else { return Ok(()) };
        let (before, first_rolled) = (export(&trip), rolls(&trip.days()));
        trip.game.replay(&correction, String::new()).unwrap();

        let Entry::Answer(corrected, Answer::Typed(_, shown)) = correction.entry else { unreachable!() };
        for (day, roll) in rolls(&trip.days()) {
            let is_same = |(then, old): &&(u32, Roll)| (*then, old.key, old.dice.range()) == (day, roll.key, roll.dice.range());
            let expected = first_rolled.iter().find(is_same).map_or(roll.shown, |(_, old)| old.shown);
            prop_assert_eq!(roll.shown, if (day, roll.key) == (correction.day, corrected) { shown } else { expected });
        }
        let after = export(&trip);
        let mut reopened = Trip::open(&after);
        reopened.game.undo().unwrap();
        prop_assert_eq!(export(&reopened), before);
        reopened.game.redo().unwrap();
        prop_assert_eq!(export(&reopened), after);
    }

    #[test]
    fn keeping_the_story_starts_today_where_a_replay_would(scenario in journeys(), die: Index, face: Index) {
        let mut trip = played(&scenario);
        let Some(correction) = any_correction(&trip, die, face) else { return Ok(()) };
        let (days, replay) = (trip.days(), Replay::new(trip.game.journey(), &correction).unwrap());
        trip.game.keep_the_story(&correction, String::new()).unwrap();

        let mut adjusted = trip.state();
        let acts = trip.game.sheet().sections.iter().filter(|section| matches!(section.part, rules::Part::Act(_)));
        acts.flat_map(|section| section.facts()).for_each(|fact| adjusted.progress.apply(fact));
        let place = |state: &State| course::point(&state.setup.route, state.progress.position);
        prop_assert_eq!(place(&adjusted), place(&replay.would_be));
        prop_assert_eq!(adjusted.progress.stats, replay.would_be.progress.stats);
        prop_assert_eq!(trip.days(), days);
    }

    #[test]
    fn changing_only_secrets_leaves_the_players_edition_identical(scenario in journeys()) {
        let trip = played(&scenario);
        let mut file: Value = serde_json::from_str(&export(&trip)).unwrap();
        let mut days = trip.days();
        for day in &mut days {
            let (dawn, other) = (trip.game.journey().dawn_of(day.number).unwrap(), with_other_secrets(day));
            prop_assert_eq!(players_page(&dawn, &other.taps, &other.facts), players_page(&dawn, &day.taps, &day.facts));
            *day = other;
        }
        // The other secrets must add up, or the file would be refused.
        let mut stats = trip.game.journey().start().progress.stats.clone();
        for fact in days.iter_mut().flat_map(|day| &mut day.facts) {
            if let Fact::Changed(change) = fact {
                change.by = change.to - stats.get(change.tally);
                stats.set(change.tally, change.to);
            }
        }
        file["days"] = json!(days);
        let other = Trip::open(&file.to_string());
        // Today is left out: it is played afresh from a dawn that the secrets have changed.
        let past = |trip: &Trip, edition| {
            let text = markdown(&trip.game, edition).unwrap();
            text[..text.find(&format!("## Day {} ", trip.day())).unwrap()].to_owned()
        };
        prop_assert_eq!(past(&other, Edition::Players), past(&trip, Edition::Players));
        prop_assert_ne!(past(&other, Edition::Gm), past(&trip, Edition::Gm));
    }
}
