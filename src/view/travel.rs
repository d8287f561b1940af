//! Today's pace, hours and distance.

use crate::id::IdSet;
use crate::journey::{Order, Pace, Pause, State, Tap};
use crate::play::Sheet;
use crate::rules::{self, PaceOption};
use crate::units::{HOUR, LARGEST_AMOUNT, MINUTE};
use crate::words::{self, Measure, Narrator};

const MINUTES_IN_AN_HOUR: i64 = HOUR / MINUTE;
/// In hours.
const LONGEST_FORCED_MARCH: i64 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PaceOffer {
    pub pace: Pace,
    pub detail: String,
    pub is_barred: bool,
    pub is_chosen: bool,
}

impl PaceOffer {
    pub fn all(sheet: &Sheet) -> Vec<Self> {
        let setup = &sheet.state.setup;
        let offer = |option: PaceOption| Self {
            pace: option.pace,
            detail: words::pace_option(setup, option),
            is_barred: option.limit.is_some(),
            is_chosen: option.pace == setup.pace,
        };
        sheet.consult(rules::pace_options).into_iter().map(offer).collect()
    }
}

pub fn is_resting(sheet: &Sheet) -> bool {
    sheet.consult(|today| today.is_resting())
}

/// Travelling after all ends a stay too.
pub fn rest(rests: bool) -> Tap {
    [Order::Rest(rests)].into_iter().chain((!rests).then_some(Order::Stay(None))).map(Into::into).collect()
}

/// The length of the day. Times are in minutes.
#[derive(Clone, Debug, PartialEq)]
pub struct HoursView {
    pub is_resting: bool,
    pub stop_after: Option<i64>,
    pub lost: i64,
    pub forced_march: i64,
    /// The breaks that the party travels through.
    pub skipped: IdSet<Pause>,
}

impl HoursView {
    pub fn of(sheet: &Sheet) -> Self {
        let orders = &sheet.orders;
        Self {
            is_resting: is_resting(sheet),
            stop_after: orders.stop_after.map(|time| time / MINUTE),
            lost: orders.time_lost / MINUTE,
            forced_march: orders.press_on / MINUTE,
            skipped: orders.skipped,
        }
    }

    /// The amounts of time that are most often lost.
    pub fn usual_losses(sheet: &Sheet) -> [(&'static str, i64); 4] {
        let day = sheet.consult(rules::pace_options).first().map_or(0, |option| option.day / MINUTE);
        [("30 min", 30), ("1 h", MINUTES_IN_AN_HOUR), ("2 h", 2 * MINUTES_IN_AN_HOUR), ("Half the day", day / 2)]
    }

    pub fn forced_march_measure() -> Measure {
        Measure::hours(LONGEST_FORCED_MARCH)
    }

    /// The forced march with one hour more, unless that is too long.
    pub fn one_more_hour(&self) -> Option<i64> {
        Some(self.forced_march + MINUTES_IN_AN_HOUR).filter(|march| *march <= LONGEST_FORCED_MARCH * MINUTES_IN_AN_HOUR)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DistanceView {
    pub whereabouts: String,
    /// None until some distance has been covered.
    pub stretches: Option<Vec<Vec<String>>>,
    /// How a move by hand is typed.
    pub measure: Measure,
}

impl DistanceView {
    pub fn of(sheet: &Sheet) -> Self {
        let setup = &sheet.state.setup;
        let narrator = Narrator::new(setup);
        let rows = sheet.stretches().map(|stretch| vec![narrator.stretch_sum(stretch), narrator.stretch(stretch)]);
        let furthest = LARGEST_AMOUNT * setup.unit_length();
        Self {
            whereabouts: whereabouts(&sheet.state),
            stretches: sheet.stretches().next().map(|_| words::with_header(&["Speed and time", "Covered"], rows)),
            measure: Measure::within(setup.unit_length(), -furthest..=furthest),
        }
    }
}

/// Where the party is, and how far it has to go.
pub(super) fn whereabouts(state: &State) -> String {
    format!("{}; {}", words::capitalised(&words::whereabouts(state)), words::distance_to_go(state))
}
