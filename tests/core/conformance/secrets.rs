//! No secret reaches the players' view, their file, their edition of the journal, their recap or what is read to them.
//! The recap's picture is drawn from the view alone.

use std::sync::Arc;

use proptest::{prop_assert, prop_assert_eq, prop_assert_ne};
use rutter::check::{Shift, Source};
use rutter::play::{Item, Sheet};
use rutter::players::{PlayersView, handout};
use rutter::rules::encounters::Brief;
use rutter::save;
use rutter::words::aloud::Aloud;
use rutter::words::journal::{Edition, markdown, players_page, players_story};
use rutter::world::situations::Parts;

use super::for_any_journey;
use super::moves::advance;
use super::scenario::{export, played, type_every_die};
use crate::support::{
    ADA, Act, Activity, CalendarEdit, Cause, Change, Day, Edit, Encounter, Entry, Event, Fact, FiveAStat, Grade,
    Heading, OnLegs, Order, Particulars, Purpose, Reason, Reminder, Stat, State, Subtext, Trip, Value, json, phrases,
    players_recap,
};

/// One for today, if there is a calendar.
fn secret_reminder(state: &State, text: &str) -> Option<Reminder> {
    let date = state.setup.almanac.as_ref()?.date_of(state.progress.day);
    Some(Reminder { date, text: text.into(), secret: true, yearly: false })
}

/// The same day with every secret that it has changed, and more added.
fn with_other_secrets(day: &Day) -> Day {
    let mut day = day.clone();
    day.facts.retain(|fact| !matches!(fact, Fact::Encounter(_) | Fact::Drawn(_) | Fact::Rolled(_)));
    day.facts.retain(|fact| !matches!(fact, Fact::Foreseen(_) | Fact::ForeseenRow(_) | Fact::Foretold(_)));
    day.facts.retain(|fact| !matches!(fact, Fact::BehindIt(_)));
    // An arrival is no secret, and nor is where it leaves the party.
    let astray = if day.facts.contains(&Fact::Happened(Event::Arrived, None)) { [0, 0] } else { [7, 7] };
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
            Fact::Travelled(stretch) => {
                stretch.lost = Some(Heading::West);
                stretch.to = OnLegs { astray, ..stretch.to.on_legs().unwrap() }.into();
            }
            _ => {}
        }
    }
    let ambush = Encounter { text: "Ambush".into(), subtext: Some(Subtext::Scam), ..Encounter::at(3) };
    let change =
        |stat: Stat| Fact::Changed(Change { tally: stat.into(), by: 1, to: 1, why: Cause::Activity, credit: None });
    let secrets = [
        Fact::Encounter(Box::new(ambush)),
        Fact::Halted(Reason::Encounter(0).into()),
        Fact::Told(Purpose::Outcome.into(), String::new()),
        Fact::Foretold("An ambush".into()),
        Fact::BehindIt("It is a lie".into()),
        Fact::Happened(Event::GotLost, None),
        Fact::Happened(Event::AnimalFled, Some(ADA)),
        Fact::Happened(Event::Escaped, None),
        Fact::Happened(Event::PeriodCutShort, None),
        change(Stat::PursuerGap),
        change(FiveAStat::RaisedTier),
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

#[test]
fn changing_only_secrets_leaves_the_players_edition_identical() {
    for_any_journey(|scenario| {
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
            let before = &text[..text.find(&format!("## Day {} ", trip.day())).unwrap()];
            let todays_trip = before.rfind("\n---\n").filter(|rule| !before[*rule..].contains("## Day"));
            before[..todays_trip.unwrap_or(before.len())].trim_end().to_owned()
        };
        prop_assert_eq!(past(&other, Edition::Players), past(&trip, Edition::Players));
        prop_assert_eq!(players_recap(&other.game).unwrap(), players_recap(&trip.game).unwrap());
        let rumours = |trip: &Trip| {
            let all = players_story(&trip.game).unwrap().rumours.into_iter();
            all.filter(|(day, _)| *day < trip.day()).collect::<Vec<_>>()
        };
        prop_assert_eq!(rumours(&other), rumours(&trip));
        prop_assert_ne!(past(&other, Edition::Gm), past(&trip, Edition::Gm));
        Ok(())
    });
}

/// Changes all that the GM has of an encounter but its words, who stands there, and the names and skills of its ways.
fn alter_secrets(brief: &mut Brief) {
    let in_sight = brief.encounter.particulars.take().map(|it| Particulars { foes: it.foes, ..Particulars::default() });
    let particulars = in_sight.map(Box::new);
    brief.encounter =
        Encounter { text: "Ambush".into(), subtext: Some(Subtext::Scam), particulars, ..Encounter::at(3) };
    brief.ways.iter_mut().for_each(|way| (way.dc, way.chance) = (way.dc + 3, way.chance / 2.0));
    brief.fighters.iter_mut().for_each(|fighters| fighters.foes.clear());
    let Some(situation) = brief.situation.as_mut().map(Arc::make_mut) else { return };
    situation.name = "A mimic".into();
    match &mut situation.parts {
        Parts::Challenge(challenge) => {
            challenge.ways.iter_mut().for_each(|way| std::mem::swap(&mut way.success, &mut way.failure));
            challenge.way_round.text = "A longer trap".into();
        }
        Parts::Meeting(meeting) => meeting.wants = "Their purses".into(),
        Parts::Fight(fight) => fight.wants = "Their lives".into(),
    }
}

/// The same sheet with other DCs, totals, GM's dice and gaps, and with an ambush in every part of the day.
fn sheet_with_other_secrets(sheet: &Sheet) -> Sheet {
    let mut sheet = sheet.clone();
    let ambush = Fact::Encounter(Box::new(Encounter { text: "Ambush".into(), ..Encounter::at(3) }));
    for section in &mut sheet.sections {
        section.brief.iter_mut().for_each(|brief| alter_secrets(brief));
        for item in &mut section.items {
            let Item::Die(die) = item else { continue };
            die.attempt.iter_mut().for_each(|attempt| attempt.check.add(Source::Complication, Shift::Dc, 3));
            if let Some(outcome) = &mut die.outcome {
                (outcome.dc, outcome.total, outcome.overruled) = (outcome.dc + 3, 99, !outcome.overruled);
            }
            if let Some(roll) = die.roll.as_mut().filter(|roll| !roll.key.purpose.is_players_die()) {
                roll.shown += 1;
            }
        }
        section.items.push(Item::Fact(ambush.clone()));
    }
    for fact in &mut sheet.facts {
        if let Fact::Checked(outcome) = fact {
            (outcome.dc, outcome.total, outcome.overruled) = (outcome.dc + 3, 99, !outcome.overruled);
        }
    }
    sheet.facts.push(ambush);
    let plot = secret_reminder(&sheet.state, "The cult strikes");
    sheet.state.setup.almanac.iter_mut().for_each(|almanac| Arc::make_mut(almanac).reminders.extend(plot.clone()));
    for stats in [&mut sheet.morning.progress.stats, &mut sheet.state.progress.stats] {
        for stat in [Stat::PursuerGap, Stat::QuarryGap, FiveAStat::RaisedTier] {
            stats.set(stat.into(), (!stats.is(stat)).into());
        }
    }
    sheet
}

#[test]
fn changing_only_secrets_leaves_the_live_view_and_the_words_read_aloud_identical() {
    let phrases = phrases();
    for_any_journey(|scenario| {
        let mut sheets = Vec::new();
        scenario.play(|trip| {
            sheets.push((trip.game.sheet().clone(), trip.game.journey().clone()));
            type_every_die(trip, <[_]>::first);
            sheets.push((trip.game.sheet().clone(), trip.game.journey().clone()));
            // A copy goes from halt to halt, and is shown each challenge's ways.
            let mut walker = trip.clone();
            while walker.day() == trip.day() {
                if walker.game.sheet().brief().is_some() && walker.game.sheet().awaits_a_response() {
                    walker.game.handle(|handling| handling.shown = true).unwrap();
                }
                if walker.game.sheet().halted_for().is_some_and(Reason::is_an_event) {
                    sheets.push((walker.game.sheet().clone(), walker.game.journey().clone()));
                }
                advance(&mut walker);
            }
            trip.run_on();
            sheets.push((trip.game.sheet().clone(), trip.game.journey().clone()));
        });
        for (sheet, journey) in sheets {
            let other = sheet_with_other_secrets(&sheet);
            prop_assert_eq!(PlayersView::of(&other), PlayersView::of(&sheet));
            prop_assert_eq!(Aloud::of(&journey, &other, &phrases), Aloud::of(&journey, &sheet, &phrases));
        }
        Ok(())
    });
}

#[test]
fn the_players_file_and_handout_have_neither_the_gms_words_nor_the_seed() {
    const SECRET: &str = "The guide is a spy";
    for_any_journey(|scenario| {
        let write_secrets = |trip: &mut Trip| {
            let (day, store) = (trip.day(), trip.state().setup.ruleset.profile().stores[0]);
            trip.enter(Entry::Note { day, text: SECRET.into(), secret: true })
                .enter(Order::LoseTime { minutes: 10, note: SECRET.into() })
                .act(Act::Adjust { tally: store.into(), by: 1, note: SECRET.into() });
            if let Some(reminder) = secret_reminder(&trip.state(), SECRET) {
                trip.enter(Edit::Calendar(CalendarEdit::Remind(reminder)));
            }
        };
        let mut trip = scenario.play(write_secrets);
        write_secrets(&mut trip);
        let (gms, players) = (export(&trip), save::export_for_players(&trip.game).unwrap());
        let players = players + &handout(&trip.game).unwrap();
        for secret in [SECRET, &trip.game.journey().seed().to_string()] {
            prop_assert!(gms.contains(secret) && !players.contains(secret), "{secret}");
        }
        Ok(())
    });
}
