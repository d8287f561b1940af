//! Whole-number measures, fine enough that the rules never round a day's travel.

use crate::id::ids;

/// A length in 960,000ths of a mile. Every pace, at every multiplier, covers a whole number in a minute.
pub type Distance = i64;
/// A [`Distance`] per hour.
pub type Speed = i64;
pub type Seconds = i64;

pub const MILE: Distance = 960_000;
/// 5A converts at 3 miles to 5 km.
pub const KM: Distance = MILE * 3 / 5;
pub const MINUTE: Seconds = 60;
pub const HOUR: Seconds = 60 * MINUTE;

/// A chase's gap of one day. Halves, thirds, eighths and twenty-fifths of it are whole.
pub const GAP_DAY: i64 = 14_400;

/// Coin is counted in copper.
pub const SILVER: i64 = 10;
pub const GOLD: i64 = 100;

/// Food and water are counted in quarter pounds and quarter gallons.
pub const QUARTERS: i64 = 4;

/// The most miles, km, Supply, pounds or gallons that a GM may enter.
pub const LARGEST_AMOUNT: i64 = 100_000;

ids! {
    Unit "unit" { Miles: "mi", Km: "km" }
}

pub fn distance_in(time: Seconds, speed: Speed) -> Distance {
    speed * time / HOUR
}

/// Rounded down, so that crossing a border never leaves a day a few feet short.
pub fn time_to_cover(distance: Distance, speed: Speed) -> Seconds {
    distance * HOUR / speed
}

/// The nearest whole number. `f64::round` is a call into the maths library, and a stretch of travel needs several.
pub fn rounded(number: f64) -> i64 {
    (number + 0.5_f64.copysign(number)) as i64
}
