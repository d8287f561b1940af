//! Where a picture's colour changes, and in which direction.

use rustfft::num_complex::Complex32;

use super::{Pixels, Spot};

/// A larger picture is shrunk to at most this before anything else is done.
const WORKING_PIXELS: f64 = 2_400_000.0;
/// A change of colour of about this many levels in 255 counts as half an edge, on a picture with no grain.
const FAINT: f32 = 3.0;

/// Each value's angle is twice that of the change in colour, so both sides of a line agree, and clutter cancels out.
/// Its length levels off at 1, so a faint line counts nearly as much as a bold label.
pub(super) struct Edges {
    pub width: usize,
    pub height: usize,
    /// The picture's pixels to each value.
    pub scale: f64,
    /// Where the first value lies, on either axis.
    pub start: f64,
    pub values: Vec<Complex32>,
}

/// The changes eastward and southward among four pixels: their squares and their product, summed over the channels.
fn change(above: &[[u8; 3]], below: &[[u8; 3]]) -> [f32; 3] {
    let (mut eastward, mut southward, mut both) = (0, 0, 0);
    for channel in 0..3 {
        let falling = below[1][channel] as i32 - above[0][channel] as i32;
        let rising = above[1][channel] as i32 - below[0][channel] as i32;
        let (east, south) = (falling + rising, falling - rising);
        eastward += east * east;
        southward += south * south;
        both += east * south;
    }
    [eastward as f32, southward as f32, both as f32]
}

impl Edges {
    pub fn of(pixels: &Pixels) -> Self {
        let [width, height] = pixels.size();
        let raster = pixels.shrunk((width * height / WORKING_PIXELS).sqrt().ceil() as usize);
        let rows = || raster.colours.chunks_exact(raster.width);
        let squares = |every: usize| {
            rows().zip(rows().skip(1)).step_by(every).flat_map(|(above, below)| above.windows(2).zip(below.windows(2)))
        };
        let mut grain: Vec<_> = squares(13).map(|(above, below)| change(above, below)).map(|[x, y, _]| x + y).collect();
        let middle = grain.len() / 2;
        let grain = if grain.is_empty() { 0.0 } else { *grain.select_nth_unstable_by(middle, f32::total_cmp).1 };
        let half_an_edge = 3.0 * (2.0 * FAINT).powi(2) + 2.0 * grain;
        let mut values = Vec::with_capacity(raster.colours.len());
        squares(1).for_each(|(above, below)| {
            let [eastward, southward, both] = change(above, below);
            let whole = eastward + southward + half_an_edge;
            values.push(Complex32 { re: (eastward - southward) / whole, im: 2.0 * both / whole });
        });
        let scale = raster.scale as f64;
        Self { width: raster.width - 1, height: raster.height - 1, scale, start: scale, values }
    }

    pub fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut values = Vec::with_capacity(width * height);
        for row in 0..height {
            let (above, below) = (self.row(2 * row).chunks_exact(2), self.row(2 * row + 1).chunks_exact(2));
            values.extend(above.zip(below).map(|(above, below)| (above[0] + above[1] + below[0] + below[1]) * 0.25));
        }
        Self { width, height, scale: 2.0 * self.scale, start: self.start + self.scale / 2.0, values }
    }

    pub fn row(&self, row: usize) -> &[Complex32] {
        &self.values[row * self.width..][..self.width]
    }

    /// How strongly a line runs through a spot, given the value that such a line has. None off the picture.
    pub fn along(&self, [x, y]: Spot, line: Complex32) -> Option<f32> {
        let (x, y) = ((x - self.start) / self.scale, (y - self.start) / self.scale);
        let (column, row) = (x as usize, y as usize);
        if x < 0.0 || y < 0.0 || column >= self.width.saturating_sub(1) || row >= self.height.saturating_sub(1) {
            return None;
        }
        let (east, south) = (x as f32 - column as f32, y as f32 - row as f32);
        let (above, below) = (row * self.width + column, (row + 1) * self.width + column);
        let values = self.values.as_slice();
        let between = |at: usize| agreement(values[at], line) * (1.0 - east) + agreement(values[at + 1], line) * east;
        Some(between(above) * (1.0 - south) + between(below) * south)
    }
}

pub(super) fn agreement(value: Complex32, line: Complex32) -> f32 {
    value.re * line.re + value.im * line.im
}
