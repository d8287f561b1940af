//! The GM's drawing of where a party that can get lost has really been.

use crate::journey::Offset;
use crate::play::{Footprint, Game, Planned, Track, track};
use crate::words;

const MARGIN: i64 = 12;
const MOST_WAYPOINTS: usize = 50;

/// Each part of the drawing is SVG path data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrackView {
    pub caption: String,
    pub planned: PlannedRoute,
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
        let Track { planned: route, walked, believed } = track(game, earlier);
        let frame = Frame::around(route.points().chain(walked.iter().map(|(point, _)| *point)));
        let steps = |lost: bool| {
            let steps = walked.windows(2).filter(|step| step[1].1 == lost);
            steps.map(|step| frame.line(&[step[0].0, step[1].0])).collect()
        };
        Self {
            caption: words::true_position(&game.sheet().state),
            planned: PlannedRoute { route, frame },
            on_course: steps(false),
            astray: steps(true),
            believed: frame.dot(believed),
            truly: walked.last().map(|(point, _)| frame.dot(*point)).unwrap_or_default(),
        }
    }
}

/// A route can have thousands of legs, and few taps change it. So it is drawn apart, when this differs from the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlannedRoute {
    route: Planned,
    frame: Frame,
}

impl PlannedRoute {
    pub fn line(&self) -> String {
        let mut points: Vec<_> = self.route.points().collect();
        // Most legs of a long route are too short to see.
        points.dedup_by_key(|point| self.frame.at(*point));
        self.frame.line(&points)
    }

    pub fn waypoints(&self) -> String {
        self.route.points().take(MOST_WAYPOINTS).map(|point| self.frame.dot(point)).collect()
    }
}

/// The part of the world that the drawing shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Frame {
    centre: Offset,
    /// The distance that one unit of the drawing stands for.
    scale: i64,
}

impl Frame {
    fn around(points: impl Iterator<Item = Offset>) -> Self {
        let (mut west, mut east, mut south, mut north) = (i64::MAX, i64::MIN, i64::MAX, i64::MIN);
        for [x, y] in points {
            (west, east, south, north) = (west.min(x), east.max(x), south.min(y), north.max(y));
        }
        let (width, height) = (TrackView::WIDTH - 2 * MARGIN, TrackView::HEIGHT - 2 * MARGIN);
        let scale = ((east - west) / width).max((north - south) / height).max(1);
        Self { centre: [(west + east) / 2, (south + north) / 2], scale }
    }

    fn at(self, [x, y]: Offset) -> [i64; 2] {
        let (right, up) = ((x - self.centre[0]) / self.scale, (y - self.centre[1]) / self.scale);
        [TrackView::WIDTH / 2 + right, TrackView::HEIGHT / 2 - up]
    }

    fn dot(self, point: Offset) -> String {
        let [x, y] = self.at(point);
        format!("M{x} {y}h0")
    }

    fn line(self, points: &[Offset]) -> String {
        let spots = points.iter().map(|point| self.at(*point)).enumerate();
        spots.map(|(nth, [x, y])| format!("{}{x} {y}", if nth == 0 { 'M' } else { 'L' })).collect()
    }
}
