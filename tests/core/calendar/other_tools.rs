//! Where each tool's way of counting differs from Rutter's.

use super::*;
use crate::cli::{file, rutter};

const FENS: &str = include_str!("../../calendars/calendarium.json");

fn read(file: &Value) -> import::Imported {
    import::read(&file.to_string()).unwrap()
}

fn coming(imported: &import::Imported, days: i64) -> Vec<String> {
    days_from(&imported.calendar, imported.today, days)
}

/// One month of six days and a week of three, so that every year begins on A.
fn fantasy(leap_days: Value, year: i32, day: u16) -> Value {
    json!({"dynamic_data": {"year": year, "timespan": 0, "day": day}, "static_data": {"year_data": {
        "first_day": 1, "overflow": true, "global_week": ["A", "B", "C"], "leap_days": leap_days,
        "timespans": [{"name": "One", "length": 6}],
    }}})
}

fn festival(name: &str, after: u16, interval: &str) -> Value {
    json!({"name": name, "timespan": 0, "intercalary": true, "day": after, "interval": interval})
}

#[test]
fn fantasy_calendars_day_is_a_place_that_counts_the_years_festivals() {
    let festivals = json!([festival("Late", 6, "2"), festival("Mid", 3, "2")]);
    let today = |year, day| coming(&read(&fantasy(festivals.clone(), year, day)), 1).concat();
    let leap_year = ["3 One 2: C", "Mid 2: none", "4 One 2: A", "6 One 2: C", "Late 2: none"];
    assert_eq!([3, 4, 5, 7, 8].map(|day| today(2, day)), leap_year);
    assert_eq!([4, 6].map(|day| today(3, day)), ["4 One 3: A", "6 One 3: C"]);
    let fault = import::read(&fantasy(festivals, 3, 7).to_string()).unwrap_err();
    assert!(fault.cause.contains("One has no day 7 in the year 3"), "{fault}");
}

#[test]
fn a_festival_of_every_year_takes_a_number_unless_it_is_unnumbered() {
    let mut first = festival("First", 0, "1");
    assert_eq!(coming(&read(&fantasy(json!([first]), 5, 7)), 3), ["7 One 5: C", "First 6: none", "2 One 6: A"]);
    first["not_numbered"] = json!(true);
    assert_eq!(coming(&read(&fantasy(json!([first]), 5, 7)), 3), ["6 One 5: C", "First 6: none", "1 One 6: A"]);
}

#[test]
fn simple_calendars_leap_years_count_from_its_starting_year() {
    let imported = read(&json!({"calendar": {
        "leapYear": {"rule": "custom", "customMod": 3, "startingYear": 2},
        "months": [{"name": "One", "numberOfDays": 4, "numberOfLeapYearDays": 5}],
    }}));
    assert_eq!([2, 3, 4, 5, 6].map(|year| imported.calendar.month(1).length_in(year)), [5, 4, 4, 5, 4]);
}

#[test]
fn simple_calendar_takes_a_month_that_it_lacks_for_the_nearest() {
    let moon =
        |month: i32| json!({"name": "Moon", "cycleLength": 16, "firstNewMoon": {"year": 1, "month": month, "day": 1}});
    let imported = read(&json!({"calendar": {
        "currentDate": {"year": 1, "month": 1, "day": 1}, "moons": [moon(-1), moon(7)],
        "months": [{"name": "One", "numberOfDays": 8}, {"name": "Two", "numberOfDays": 8}],
        "seasons": [{"name": "Winter", "startingMonth": -1, "startingDay": 5}],
    }}));
    let phases: Vec<_> = imported.calendar.phases(imported.today).map(|(_, phase)| phase).collect();
    assert_eq!(phases, [Phase::Full, Phase::New]);
    assert_eq!((imported.calendar.seasons[0].month, imported.calendar.seasons[0].day), (1, 1));
}

#[test]
fn simple_calendars_first_version_gives_dates_by_the_numbers_that_it_shows() {
    let month = |name: &str, number: i32| json!({"name": name, "numericRepresentation": number, "numberOfDays": 4});
    let imported = read(&json!({
        "currentDate": {"year": 1, "month": 2, "day": 4}, "yearSettings": {"yearZero": 1, "postfix": " AF"},
        "monthSettings": [month("One", 1), month("Fair", -1), month("Two", 2)],
        "weekdaySettings": [{"name": "A"}, {"name": "B"}, {"name": "C"}],
        "seasonSettings": [{"name": "Summer", "startingMonth": -1, "startingDay": 2}],
        "moonSettings": [{"name": "Moon", "cycleLength": 22, "firstNewMoon": {"year": 1, "month": 1, "day": 1}}],
    }));
    assert_eq!(coming(&imported, 2), ["4 Two 1 AF: C", "1 One 2 AF: A"]);
    assert_eq!((imported.calendar.seasons[0].month, imported.calendar.seasons[0].day), (2, 2));
    assert_eq!(imported.calendar.phases(imported.today).next().unwrap().1, Phase::Full);
}

#[test]
fn calendarium_opens_on_its_default_calendar() {
    let imported = import::read(FENS).unwrap();
    // Three years of 8 weekdays, a leap day in year 2, then 6 days of Flood and 1 of Ebb: 32 days on from Rush.
    assert_eq!(coming(&imported, 4), ["Still Day 4: none", "2 Ebb 4: Reed", "3 Ebb 4: Rush", "1 Flood 5: Sedge"]);
    assert_eq!([2, 3, 4, 6].map(|year| imported.calendar.month(1).length_in(year)), [6, 5, 6, 5]);
    // Those 32 days, less its offset, are two and a half cycles.
    assert_eq!(imported.calendar.phases(imported.today).next().unwrap().1, Phase::Full);
    let seasons = [0, 2].map(|days| imported.calendar.season(imported.calendar.after(imported.today, days)));
    assert_eq!(seasons, [Season::Winter, Season::Summer].map(Some));
    let losses = imported.left_out.join("\n");
    assert!(["Old Reckoning", "1 event.", "The Wet is kept as winter"].iter().all(|loss| losses.contains(loss)));
}

#[test]
fn one_calendar_from_calendarium_reads_the_same_alone_or_in_a_list() {
    let mut fens = serde_json::from_str::<Value>(FENS).unwrap()["calendars"][1].take();
    for form in [json!([fens]), fens.clone()] {
        assert_eq!(read(&form).calendar, import::read(FENS).unwrap().calendar);
    }
    fens["current"] = json!({"year": null, "month": null, "day": null});
    assert_eq!(coming(&read(&fens), 1), ["1 Flood 1: Rush"]);
    assert!(read(&fens).left_out.concat().contains("no current date"));

    // An ordinary leap day in a festival turns the week, and a lone exception leaps in every other year.
    let rule = json!([{"interval": 2, "exclusive": true}]);
    fens["static"]["leapDays"] = json!([{"name": "Extra", "timespan": 1, "interval": rule}]);
    let calendar = read(&fens).calendar;
    assert_eq!(days_from(&calendar, date(1, 2, 1), 3), ["Eel Night 1: none", "Extra 1: Reed", "1 Ebb 1: Rush"]);
    assert_eq!(calendar.month(3).length_in(2), 0);
}

#[test]
fn a_calendar_that_was_copied_with_its_code_fence_reads_the_same() {
    let fenced = format!("```json\n{FENS}```\n");
    assert!(import::is_a_calendar(&fenced));
    assert_eq!(import::read(&fenced), import::read(FENS));
}

#[test]
fn a_format_that_is_not_read_is_refused_by_name_with_those_that_are() {
    for (tool, text) in [
        ("Seasons & Stars", json!({"id": "fens", "translations": {"en": {}}, "months": [{"name": "Ebb", "days": 3}]})),
        ("Calendaria", json!({"months": {"values": []}, "days": {"values": []}})),
        ("Calendaria", json!({"calendar": {"months": {"values": []}, "days": {"values": []}}})),
        ("donjon", json!({"year_len": 3, "months": ["Ebb"], "month_len": {"Ebb": 3}})),
    ] {
        let (code, _, why) = rutter(&["dates", &file("unread-calendar.json", text)]);
        assert!(code == 1 && why.contains(tool) && why.contains("Fantasy-Calendar or Calendarium"), "{why}");
    }
}
