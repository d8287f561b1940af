//! Dates, weekdays and moons.

use chrono::{Datelike, NaiveDate};
use rutter::view::calendar_draft::{CalendarDraft, new_festival};

use super::*;

fn with_months(months: Value) -> Calendar {
    let week = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
    let calendar: Calendar = serde_json::from_value(json!({"months": months, "weekdays": week})).unwrap();
    calendar.validate().unwrap();
    calendar
}

#[test]
fn the_gregorian_calendar_agrees_with_chrono_for_400_years_and_in_distant_ones() {
    let calendar = Preset::Gregorian.calendar();
    for (year, days) in [(1800, 146_097), (-5, 4_000), (-200_001, 800), (249_999, 800)] {
        for theirs in NaiveDate::from_ymd_opt(year, 1, 1).unwrap().iter_days().take(days) {
            let ours = date(theirs.year(), theirs.month() as u8, theirs.day() as u16);
            let ordinal = i64::from(theirs.num_days_from_ce()) - 1;
            assert_eq!((calendar.ordinal(ours), calendar.date(ordinal)), (ordinal, ours));
            assert_eq!(calendar.weekday(ours), Some(theirs.weekday().num_days_from_monday() as usize), "{theirs}");
        }
    }
}

#[test]
fn a_festival_between_tuesday_and_wednesday_takes_no_weekday() {
    let with_feast = |outside: bool| {
        let feast = json!({"name": "Feast", "days": 1, "outside_week": outside});
        let calendar = with_months(json!([{"name": "Thaw", "days": 2}, feast, {"name": "Sun", "days": 9}]));
        days_from(&calendar, date(1, 1, 2), 3)
    };
    assert_eq!(with_feast(true), ["2 Thaw 1: Tue", "Feast 1: none", "1 Sun 1: Wed"]);
    assert_eq!(with_feast(false), ["2 Thaw 1: Tue", "Feast 1: Wed", "1 Sun 1: Thu"]);
}

#[test]
fn a_leap_day_takes_a_weekday() {
    let thaw = json!({"name": "Thaw", "days": 2, "leaps": [{"days": 1, "every": "4"}]});
    let calendar = with_months(json!([thaw, {"name": "Sun", "days": 5}]));
    assert_eq!(days_from(&calendar, date(3, 1, 2), 2), ["2 Thaw 3: Tue", "1 Sun 3: Wed"]);
    assert_eq!(days_from(&calendar, date(4, 1, 2), 3), ["2 Thaw 4: Tue", "3 Thaw 4: Wed", "1 Sun 4: Thu"]);
}

#[test]
fn counting_leap_years_agrees_with_walking_through_them() {
    let leaps = json!([{"days": 40, "every": "3,!5,7", "from": 2}, {"days": -1, "every": "6,4", "from": -9}]);
    let calendar = with_months(json!([{"name": "Only", "days": 2, "leaps": leaps}]));
    let mut ordinal = calendar.ordinal(date(-250, 1, 1));
    for year in -250..250 {
        let is_long = (year - 2) % 7 == 0 || ((year - 2) % 5 != 0 && (year - 2) % 3 == 0);
        let is_short = (year + 9) % 6 == 0 || (year + 9) % 4 == 0;
        for day in 1..=2 + 40 * u16::from(is_long) - u16::from(is_short) {
            assert_eq!((calendar.ordinal(date(year, 1, day)), calendar.date(ordinal)), (ordinal, date(year, 1, day)));
            ordinal += 1;
        }
    }
}

#[test]
fn each_quarter_of_a_moon_falls_on_one_day() {
    let calendar = Preset::Plain.calendar();
    let phase = |day| calendar.phases(date(7, 3, day)).next().unwrap().1;
    let days = |wanted| (1..=30).filter(|day| phase(*day) == wanted).collect::<Vec<_>>();
    assert_eq!([Phase::New, Phase::FirstQuarter, Phase::Full, Phase::LastQuarter].map(days), [[1], [8], [16], [23]]);
    assert_eq!(
        [2, 15, 17, 30].map(phase).map(Id::name),
        ["Waxing crescent", "Waxing gibbous", "Waning gibbous", "Waning crescent"]
    );
    // The day of a total eclipse of the sun.
    assert_eq!(Preset::Gregorian.calendar().phases(date(1999, 8, 11)).next().unwrap().1, Phase::New);
}

#[test]
fn editing_the_months_keeps_todays_weekday_moon_and_season() {
    let mut draft = CalendarDraft::from(Preset::Gregorian);
    let before = draft.summary();
    assert!(before.contains("1 July 2000 · Saturday") && before.contains("summer"), "{before}");
    draft.insert_month(2, new_festival());
    draft.edit_month(0, &|month| month.days = 17);
    draft.remove_month(4);
    assert_eq!(draft.summary(), before);
    draft.today.day = 32;
    assert_eq!(draft.summary(), "Day: July has no day 32 in the year 2000.");
}
