//! The GM's drawing of where a party that can get lost has really been.

use crate::journey::Offset;
use crate::play::{Footprint, Game, Track, track};
use crate::words;

const MARGIN: i64 = 12;
const MOST_WAYPOINTS: usize = 50;

/// Each part of the drawing is SVG path data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrackView {
    pub caption: String,
    pub planned: String,
    pub waypoints: String,
    pub on_course: String,
    pub astray: String,
    pub believed: String,
    pub truly: String,
}

impl TrackView {
    pub const WIDTH: i64 = 320;
    pub const HEIGHT: i64 = 170;
    /// How many days before today are worth drawing.
    pub const DAYS: usize = 14;

    pub fn of(game: &Game, earlier: &[Footprint]) -> Self {
        let Track { waypoints, walked, believed } = track(game, earlier);
        let points = || waypoints.iter().chain(walked.iter().map(|(point, _)| point));
        let span = |axis: usize| {
            points().fold((i64::MAX, i64::MIN), |(low, high), point| (low.min(point[axis]), high.max(point[axis])))
        };
        let ((west, east), (south, north)) = (span(0), span(1));
        let scale =
            ((east - west) / (Self::WIDTH - 2 * MARGIN)).max((north - south) / (Self::HEIGHT - 2 * MARGIN)).max(1);
        let at = |[x, y]: Offset| {
            let (right, up) = ((x - (west + east) / 2) / scale, (y - (south + north) / 2) / scale);
            format!("{} {}", Self::WIDTH / 2 + right, Self::HEIGHT / 2 - up)
        };
        let steps = |lost: bool| {
            let steps = walked.windows(2).filter(|step| step[1].1 == lost);
            steps.map(|step| format!("M{}L{}", at(step[0].0), at(step[1].0))).collect()
        };
        let dot = |point: Offset| format!("M{}h0", at(point));
        Self {
            caption: words::true_position(&game.sheet().now()),
            planned: format!("M{}", waypoints.iter().map(|point| at(*point)).collect::<Vec<_>>().join("L")),
            waypoints: waypoints.iter().take(MOST_WAYPOINTS).map(|point| dot(*point)).collect(),
            on_course: steps(false),
            astray: steps(true),
            believed: dot(believed),
            truly: walked.last().map(|(point, _)| dot(*point)).unwrap_or_default(),
        }
    }
}
