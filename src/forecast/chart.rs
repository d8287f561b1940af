//! Charts as SVG path data. They are laid out in the worker, so the page only has to draw them.

use serde::{Deserialize, Serialize};

use super::Histogram;
use crate::words::{decimal, percent};

const LEFT: i64 = 44;
const RIGHT: i64 = Chart::WIDTH - 14;
const TOP: i64 = 14;
const BOTTOM: i64 = Chart::HEIGHT - 38;
const MOST_BARS: i64 = 40;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub title: String,
    /// The chart's figures in words.
    pub caption: String,
    pub grid: String,
    pub pale: String,
    pub solid: String,
    pub line: String,
    pub labels: Vec<Label>,
}

/// Text centred on x and y.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label(pub i64, pub i64, pub String);

/// A step of 1, 2 or 5 times a power of ten that divides `span` into at most `parts`.
fn round_step(span: i64, parts: i64) -> i64 {
    let mut steps = (0..15).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    steps.find(|step| step * parts >= span).unwrap_or(span)
}

/// Maps `low..=high` onto `from..=to`.
fn scale(low: i64, high: i64, from: i64, to: i64) -> impl Fn(i64) -> i64 {
    move |value| from + (value - low) * (to - from) / (high - low).max(1)
}

impl Chart {
    pub const WIDTH: i64 = 440;
    pub const HEIGHT: i64 = 220;

    /// Draws the grid from 0 to at least `highest`, and returns the scale.
    fn y_axis(&mut self, highest: i64, one: i64, label: &dyn Fn(i64) -> String) -> impl Fn(i64) -> i64 + use<> {
        let step = round_step(highest / one + 1, 4) * one;
        let top = (highest / step + 1) * step;
        let y = scale(0, top, BOTTOM, TOP);
        for value in (0..=top / step).map(|line| line * step) {
            self.grid += &format!("M{LEFT} {}H{RIGHT}", y(value));
            self.labels.push(Label(LEFT / 2, y(value) + 4, label(value)));
        }
        y
    }

    fn day_axis(&mut self, first: i64, last: i64, x: impl Fn(i64) -> i64, title: &str) {
        let step = round_step(last - first + 1, 10);
        let days = ((first + step - 1) / step..=last / step).map(|tick| tick * step);
        self.labels.extend(days.map(|day| Label(x(day), BOTTOM + 16, day.to_string())));
        self.labels.push(Label((LEFT + RIGHT) / 2, Self::HEIGHT - 4, title.into()));
    }

    /// The share of all `trials` that arrive on each day. The middle four-fifths are solid.
    pub fn arrivals(days_taken: &Histogram, trials: u64, yesterday: i64) -> Option<Self> {
        let [first, early, late, last] = [
            days_taken.percentile(0)?,
            days_taken.percentile(10)?,
            days_taken.percentile(90)?,
            days_taken.percentile(99)?,
        ];
        let width = (last - first) / MOST_BARS + 1;
        let mut bars = vec![0; ((last - first) / width + 1) as usize];
        days_taken
            .iter()
            .filter(|(days, _)| *days <= last)
            .for_each(|(days, count)| bars[((days - first) / width) as usize] += count);
        let per_mille: Vec<_> = bars.iter().map(|count| (count * 1000).div_ceil(trials.max(1)) as i64).collect();

        let mut chart = Self::default();
        let y = chart.y_axis(per_mille.iter().copied().max()?, 10, &|value| percent(value as f64 / 1000.0));
        // In half days, so that a day's bar is centred on its label.
        let x = scale(2 * first - 2, 2 * (first + width * bars.len() as i64), LEFT, RIGHT);
        for (days, share) in (0..).map(|bar| first + bar * width).zip(per_mille) {
            let path = if days + width > early && days <= late { &mut chart.solid } else { &mut chart.pale };
            *path +=
                &format!("M{} {BOTTOM}V{}H{}V{BOTTOM}z", x(2 * days - 1) + 1, y(share), x(2 * (days + width) - 1) - 1);
        }
        chart.day_axis(yesterday + first, yesterday + last, |day| x(2 * (day - yesterday)), "Day of arrival");
        Some(chart)
    }

    /// A line through the middle values in a band from the low to the high. Each point is a day and those three.
    pub fn band(points: &[(i64, [i64; 3])], one: i64) -> Option<Self> {
        let (first, last) = (points.first()?.0, points.last()?.0);
        let mut chart = Self::default();
        let y = chart.y_axis(points.iter().map(|(_, [.., high])| *high).max()?, one, &|value| decimal(value, one));
        let x = scale(first, last, LEFT, RIGHT);
        let through = |which: usize| {
            points.iter().map(|(day, values)| format!("{} {}", x(*day), y(values[which]))).collect::<Vec<_>>()
        };
        let outline: Vec<_> = through(2).into_iter().chain(through(0).into_iter().rev()).collect();
        (chart.pale, chart.line) = (format!("M{}z", outline.join("L")), format!("M{}", through(1).join("L")));
        chart.day_axis(first, last, &x, "Night of day");
        Some(chart)
    }
}
