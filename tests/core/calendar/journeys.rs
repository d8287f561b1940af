//! What a calendar does to a journey.

use rutter::forecast::{Forecast, Outset, Study};
use rutter::import::reuse::{Parts, Source, set_out};
use rutter::play::Stop;
use rutter::players::PlayersView;
use rutter::save;
use rutter::view::month::MonthView;
use rutter::view::play::PlayView;
use rutter::words::journal::{Edition, markdown};

use super::*;

fn edit(trip: &mut Trip, edit: CalendarEdit) {
    trip.enter(Edit::Calendar(edit));
}

fn dates(trip: &Trip) -> Vec<String> {
    (1..=trip.day()).filter_map(|day| trip.state().setup.date_in_words(day)).collect()
}

/// It is 1 Sunmonth, with a reminder on day 4.
fn reminded(secret: bool) -> Trip {
    let reminder = json!({"date": date(1, 6, 4), "text": "The bridge toll doubles", "secret": secret});
    five_a(json!({"calendar": "plain", "reminders": [reminder]}))
}

#[test]
fn the_season_turns_on_its_date_and_the_weather_roll_follows() {
    let file = import::read(TENDAY).unwrap();
    let mut trip = five_a(json!({"weather": null, "calendar": file.calendar, "date": file.today}));
    // A 17 is mist on the grasslands, and snow with winter's +5.
    let days = [(); 3].map(|()| {
        let today = (trip.state().season(), trip.type_in(Purpose::Weather, 17).weather());
        trip.camp_with_app_dice();
        today
    });
    assert_eq!(
        days,
        [(Season::Autumn, Weather::Mist), (Season::Autumn, Weather::Mist), (Season::Winter, Weather::Snow)]
    );
}

#[test]
fn a_forecast_meets_the_winter_that_lies_ahead_and_dates_the_arrival() {
    let study = |mut changes: Value| {
        changes["weather"] = json!(null);
        changes["region"] = json!({"type": "fiery-hellscape"});
        changes["pace"] = json!("normal");
        changes["supply"] = json!(500);
        let trip = five_a(changes);
        let from = Outset::now(trip.game.journey(), trip.game.sheet());
        let forecast = Forecast { from, days: 20, seed: SEED, never_short: false };
        let mut totals = forecast.totals();
        forecast.run(&mut totals, 50);
        (totals.fatigue, totals.progress, totals.stores)
    };
    // A hot day here wears a party down. Winter, from the first of month 12, changes how often it is hot.
    let dated = |month, day| study(json!({"calendar": "plain", "date": date(1, month, day)}));
    let fixed = |season: &str| study(json!({"season": season}));
    assert_eq!((dated(11, 1), dated(12, 1)), (fixed("autumn"), fixed("winter")));
    assert!(![fixed("autumn"), fixed("winter")].contains(&dated(11, 21)));

    // 40 miles take three days.
    let trip = five_a(json!({"calendar": "plain", "leg": {"miles": 40}}));
    let headline = Study::new(Outset::now(trip.game.journey(), trip.game.sheet()), SEED, false).refine().headline;
    assert!(headline.contains("day 3, 3 Sunmonth 1"), "{headline}");
}

#[test]
fn a_calendar_added_in_mid_campaign_dates_earlier_days_and_a_skip_leaves_them() {
    let mut trip = five_a(json!({}));
    assert_eq!(dates(trip.camp_for(2)), [""; 0]);
    edit(&mut trip, CalendarEdit::Put(Preset::Gregorian.calendar().into(), Anchor { day: 3, date: date(2024, 3, 1) }));
    assert_eq!(dates(&trip), ["28 February 2024", "29 February 2024", "1 March 2024"]);
    assert!(markdown(&trip.game, Edition::Players).unwrap().contains("## Day 2 · 29 February 2024 · Home"));

    edit(&mut trip, CalendarEdit::Skip(Anchor { day: 3, date: date(2024, 12, 31) }));
    let mut trip = Trip::open(&save::export(trip.camp().game.journey()).unwrap());
    assert_eq!(dates(&trip), ["28 February 2024", "29 February 2024", "31 December 2024", "1 January 2025"]);
    edit(&mut trip, CalendarEdit::Recount(Anchor { day: 4, date: date(1900, 3, 2) }));
    assert_eq!(dates(&trip), ["27 February 1900", "28 February 1900", "1 March 1900", "2 March 1900"]);
}

#[test]
fn a_reminder_stops_a_stay_fast_forward_and_a_long_period_once() {
    for secret in [false, true] {
        let (mut staying, mut skipping, mut marching) = (reminded(secret), reminded(secret), reminded(secret));
        let mut stay = || (staying.game.stay(Stay::new(Quarters::Site, None), 7).unwrap().stop, staying.day());
        assert_eq!([stay(), stay()], [(Stop::Reminder, 4), (Stop::StayOver, 11)]);
        let mut skip = || (skipping.game.fast_forward(7).unwrap().stop, skipping.day());
        assert_eq!([skip(), skip()], [(Stop::Reminder, 4), (Stop::Enough, 11)]);
        let passage = marching.enter(Order::Period(7)).game.make_camp().unwrap().unwrap();
        assert_eq!((passage.stop, marching.day()), (Stop::Reminder, 4));
    }
}

#[test]
fn the_players_see_a_public_reminder_on_its_day_alone() {
    for (secret, days, seen) in [(false, 2, 0), (false, 3, 1), (false, 4, 0), (true, 3, 0)] {
        assert_eq!(PlayersView::of(reminded(secret).camp_for(days).game.sheet()).reminders.len(), seen);
    }
}

#[test]
fn a_yearly_reminder_comes_round_from_its_own_year_on() {
    let reminder = Reminder { date: date(5, 2, 3), text: "Fair".into(), secret: false, yearly: true };
    let falls = [date(4, 2, 3), date(5, 2, 3), date(9, 2, 3), date(9, 2, 4)].map(|date| reminder.falls_on(date));
    assert_eq!(falls, [false, true, true, false]);
}

#[test]
fn a_reminder_stays_as_far_off_in_another_calendar_and_goes_on_to_another_journey() {
    let mut trip = reminded(true);
    edit(&mut trip, CalendarEdit::Put(Preset::Gregorian.calendar().into(), Anchor { day: 1, date: date(1850, 1, 30) }));
    let source = Source { state: trip.camp().state(), parts: Parts { calendar: true, ..Parts::default() } };
    let plan = serde_json::from_value(adventuring_plan(json!({}))).unwrap();
    let setup = set_out(plan, Some(&source), Vec::new()).unwrap().setup;
    assert_eq!(setup.date_in_words(1).unwrap(), "31 January 1850");
    assert_eq!(setup.reminders_on(3).map(|reminder| reminder.date).collect::<Vec<_>>(), [date(1850, 2, 2)]);
}

#[test]
fn a_skip_names_the_reminders_that_it_passes_before_it_is_made_and_for_the_rest_of_the_day() {
    let reminder = |date: Date, text: &str, yearly: bool| json!({"date": date, "text": text, "yearly": yearly});
    let reminders = [
        reminder(date(1996, 2, 29), "Leap fair", true),
        reminder(date(2001, 1, 1), "Yesterday", false),
        reminder(date(2002, 5, 5), "Rent", false),
        reminder(date(2005, 1, 1), "On the day", false),
    ];
    let mut trip = five_a(json!({"calendar": "gregorian", "date": date(2001, 1, 1), "reminders": reminders}));
    let told = |passed: Vec<(String, Reminder)>| -> Vec<_> {
        passed.iter().map(|(when, reminder)| format!("{when}: {}", reminder.text)).collect()
    };
    let expected = ["5 May 2002: Rent", "29 February 2004, every year: Leap fair"];
    assert_eq!(told(MonthView::of(&trip.camp().state(), date(2005, 1, 1)).unwrap().passed), expected);
    assert_eq!(PlayView::of(trip.game.sheet()).passed, []);

    edit(&mut trip, CalendarEdit::Skip(Anchor { day: 2, date: date(2005, 1, 1) }));
    assert_eq!(told(PlayView::of(trip.game.sheet()).passed), expected);
    assert_eq!(PlayView::of(trip.camp().game.sheet()).passed, []);
}

#[test]
fn a_right_to_left_month_is_set_apart_on_screens_and_not_in_files() {
    let calendar = json!({"months": [{"name": "ניסן", "days": 30}]});
    let changes = json!({"name": "מסע", "party": [{"name": "נועה"}], "calendar": calendar, "date": date(812, 1, 9)});
    assert_eq!(dates(&five_a(changes.clone())), ["9 \u{2068}ניסן\u{2069} 812"]);
    let plan = crate::cli::file("right-to-left.json", five_a_plan(changes));
    for arguments in [&["dates", &plan][..], &["play", &plan, "--days", "3"], &["odds", &plan], &["check", &plan]] {
        let (code, out, _) = crate::cli::rutter(arguments);
        assert!(code == 0 && !out.contains(['\u{2068}', '\u{2069}']), "{arguments:?}");
    }
}
