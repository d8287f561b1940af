//! Other tools' calendars, a plan's keys, and `rutter dates`.

use rutter::save;

use super::*;
use crate::cli::{file, printed, rutter};

fn is_listed(imported: &import::Imported, words: &str) -> bool {
    imported.left_out.iter().any(|line| line.contains(words))
}

#[test]
fn simple_calendars_festivals_moon_and_losses_are_read() {
    let imported = import::read(TENDAY).unwrap();
    let calendar = &imported.calendar;
    let midsummer =
        ["30 Haying 812 AF: Juniper", "High Feast 812 AF: none", "Moot Day 812 AF: none", "1 Reaping 812 AF: Ash"];
    assert_eq!(days_from(calendar, date(812, 9, 30), 4), midsummer);
    assert_eq!(days_from(calendar, date(813, 10, 1), 2), ["High Feast 813 AF: none", "1 Reaping 813 AF: Ash"]);
    let phase = |day| calendar.phases(date(812, 18, day)).next().unwrap().1;
    assert_eq!([phase(5), phase(19)], [Phase::New, Phase::Full]);
    assert!(["Mud is not", "The Long Dark is kept as winter", "1 note."].iter().all(|loss| is_listed(&imported, loss)));
}

#[test]
fn simple_calendar_counts_weekdays_from_its_year_zero_and_ignores_stale_leap_lengths() {
    let text = json!({"calendars": [{
        "currentDate": {"year": 100, "month": 0, "day": 1}, "year": {"yearZero": 100, "firstWeekday": 1},
        "leapYear": {"rule": "none", "customMod": 4}, "weekdays": [{"name": "A"}, {"name": "B"}, {"name": "C"}],
        "months": [
            {"name": "One", "numberOfDays": 2, "numberOfLeapYearDays": 9},
            {"name": "Fair", "numberOfDays": 1, "intercalary": true, "intercalaryInclude": true},
            {"name": "Two", "numberOfDays": 2, "startingWeekday": 3},
        ],
    }, {"name": "Dwarven"}]});
    let imported = import::read(&text.to_string()).unwrap();
    let days = ["2 One 100: C", "Fair 100: A", "1 Two 100: C", "2 Two 100: A", "1 One 101: A"];
    assert_eq!(days_from(&imported.calendar, imported.today, 5), days);
    assert!(is_listed(&imported, "Dwarven"));
}

fn fantasy(overflow: bool, leap_day: Value) -> import::Imported {
    let text = json!({"dynamic_data": {"year": 2, "timespan": 0, "day": 2}, "events": [{}, {}], "static_data": {
        "year_data": {
            "first_day": 2, "overflow": overflow, "global_week": ["A", "B", "C"], "leap_days": [leap_day],
            "timespans": [{"name": "One", "length": 4}, {"name": "Feast", "type": "intercalary", "length": 1}],
        },
        "moons": [{"name": "Ansa", "cycle": 8, "shift": 2}, {"name": "Dark", "cycle": 9, "hidden": true}],
        "seasons": {"data": [{"name": "Winter", "timespan": 0, "day": 3}, {"name": "Summer", "timespan": 1, "day": 1}]},
    }});
    import::read(&text.to_string()).unwrap()
}

#[test]
fn fantasy_calendars_leap_day_outside_the_week_splits_its_month() {
    let leap_day = json!({"name": "Lithe", "timespan": 0, "day": 2, "intercalary": true, "interval": "2"});
    // Year 1 begins on B and has four weekdays, so year 2 begins on C.
    let imported = fantasy(true, leap_day.clone());
    let calendar = &imported.calendar;
    let days = ["2 One 2: A", "Lithe 2: none", "3 One 2: B", "4 One 2: C", "Feast 2: none", "1 One 3: A"];
    assert_eq!(days_from(calendar, imported.today, 6), days);
    assert_eq!(
        [0, 2].map(|days| calendar.season(calendar.after(imported.today, days))),
        [Season::Summer, Season::Winter].map(Some)
    );
    // Today is day 6 from the epoch, and so half a cycle after the shift.
    assert_eq!(calendar.phases(imported.today).map(|(_, phase)| phase).collect::<Vec<_>>(), [Phase::Full]);
    assert!(is_listed(&imported, "2 events") && is_listed(&imported, "Dark, which is hidden"));

    let afresh = fantasy(false, leap_day);
    let days = ["2 One 2: B", "Lithe 2: none", "3 One 2: C", "4 One 2: A", "Feast 2: none", "1 One 3: A"];
    assert_eq!(days_from(&afresh.calendar, afresh.today, 6), days);
}

#[test]
fn a_leap_rule_that_cannot_be_kept_is_listed() {
    let imported = fantasy(true, json!({"name": "Odd Day", "timespan": 0, "interval": "+7,3", "offset": 2}));
    assert!(is_listed(&imported, "Odd Day") && imported.calendar.months[0].leaps.is_empty());
}

#[test]
fn faulty_files_are_refused_with_their_cause() {
    for (text, cause) in [
        ("[]".into(), "no export of"),
        (TENDAY.replace("\"day\": 17", "\"day\": 30"), "Darkening has no day 31"),
        (TENDAY.replace("\"month\": 17", "\"month\": 18"), "currentDate.month"),
        (TENDAY.replace("\"numberOfDays\": 30", "\"numberOfDays\": \"many\""), "months[0].numberOfDays"),
        (TENDAY.replace("custom\"", "lunar\""), "no rule that Rutter knows"),
    ] {
        let fault = import::read(&text).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_plans_faulty_calendar_is_refused_with_its_place() {
    for (changes, cause) in [
        (json!({"calendar": "gregorain"}), "did you mean \"gregorian\""),
        (json!({"calendar": {"months": [{"name": "One", "dais": 3}]}}), "did you mean \"days\""),
        (json!({"calendar": {"months": [{"name": "One", "days": 0}]}}), "calendar.months: every year needs"),
        (json!({"calendar": "gregorian", "date": date(1900, 2, 29)}), "date.day: February has no day 29"),
        (json!({"calendar": "plain", "date": date(1, 7, 1), "season": "winter"}), "says that it is summer"),
        (json!({"date": date(1, 1, 1)}), "date: it needs"),
    ] {
        let fault = save::read_one(&five_a_plan(changes).to_string(), SEED).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn the_command_lists_days_from_a_calendar_a_plan_or_an_export() {
    let dates = |name, text: String, days| -> Value {
        serde_json::from_str(&printed(&["dates", &file(name, text), "--days", days])).unwrap()
    };
    let day = |day: u16, weekday: &str, season: &str, phase: &str| {
        let moons = [json!({"name": "Ansa", "phase": phase})];
        json!({"year": 812, "month": "Darkening", "day": day, "weekday": weekday, "season": season, "moons": moons})
    };
    let expected = [
        day(18, "Hazel", "autumn", "waxing-gibbous"),
        day(19, "Ivy", "autumn", "full"),
        day(20, "Juniper", "winter", "waning-gibbous"),
    ];
    assert_eq!(dates("tenday.json", TENDAY.into(), "3"), json!(expected));

    let plan = five_a_plan(json!({"calendar": "plain", "season": "winter"})).to_string();
    let export = save::export(Trip::open(&plan).camp_for(30).game.journey()).unwrap();
    assert_eq!(dates("dated-plan.json", plan, "1")[0]["month"], "Frostmonth");
    assert_eq!(dates("dated-export.json", export, "1")[0]["year"], 2);
    let (code, _, errors) = rutter(&["dates", &file("undated.json", five_a_plan(json!({})))]);
    assert!(code == 1 && errors.contains("has no \"calendar\""), "{errors}");
}
