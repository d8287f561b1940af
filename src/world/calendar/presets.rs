//! The calendars that are built in.

use super::{Calendar, Date, Days, Intervals, Leap, Month, Moon, Season, SeasonStart};
use crate::id::{Id, ids};

ids! {
    Preset "calendar" { Plain: "Twelve months of 30 days", Gregorian: "Gregorian" }
}

impl Preset {
    pub fn calendar(self) -> Calendar {
        match self {
            Self::Plain => plain(),
            Self::Gregorian => gregorian(),
        }
    }

    /// Where a journey begins unless the GM says otherwise: in summer, as it does with no calendar.
    pub fn usual_date(self) -> Date {
        match self {
            Self::Plain => Date { year: 1, month: 6, day: 1 },
            Self::Gregorian => Date { year: 2000, month: 7, day: 1 },
        }
    }
}

fn plain() -> Calendar {
    let months = "Deepcold Thawmonth Seedmonth Rainmonth Bloommonth Sunmonth \
                  Haymonth Reapmonth Fruitmonth Leafmonth Mistmonth Frostmonth";
    Calendar {
        months: months.split(' ').map(|name| Month::new(name, 30)).collect(),
        weekdays: week(),
        seasons: seasons([1; 4]),
        moons: vec![Moon { name: "Moon".into(), cycle: 30.0.into(), shift: Days::default() }],
        ..Calendar::default()
    }
}

fn gregorian() -> Calendar {
    let names = "January February March April May June July August September October November December";
    let lengths = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let mut months: Vec<_> = names.split(' ').zip(lengths).map(|(name, days)| Month::new(name, days)).collect();
    months[1].leaps.push(Leap { days: 1, every: Intervals::gregorian(), from: 0 });
    let mut calendar = Calendar { months, weekdays: week(), seasons: seasons([20, 21, 22, 21]), ..Calendar::default() };
    // The mean moon was new a tenth of a day after noon on 6 January 2000.
    let mut moon = Moon { name: "Moon".into(), cycle: 29.530_589.into(), shift: Days::default() };
    moon.set_age(calendar.ordinal(Date { year: 2000, month: 1, day: 6 }), (-0.1).into());
    calendar.moons.push(moon);
    calendar
}

fn week() -> Vec<String> {
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(' ').map(String::from).collect()
}

/// Spring begins in the third month, and each season three months after the last.
fn seasons(days: [u16; 4]) -> Vec<SeasonStart> {
    let starts = Season::ALL.iter().zip([3, 6, 9, 12]).zip(days);
    starts.map(|((&season, month), day)| SeasonStart { season, month, day }).collect()
}
