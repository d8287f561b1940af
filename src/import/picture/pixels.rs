//! A decoded picture, and smaller copies of it.

use crate::fault::{Result, require};

pub const LARGEST_PICTURE: usize = 30 << 20;
pub const MOST_PIXELS: u64 = 64_000_000;
pub const MOST_PIXELS_TO_A_SIDE: u32 = 16_384;

/// East and south of a picture's corner, in pixels. The middle of the first pixel is at 0.5, 0.5.
pub type Spot = [f64; 2];

/// Checks a file's length, before it is decoded.
pub fn within_byte_limit(bytes: usize) -> Result {
    require(bytes <= LARGEST_PICTURE, "", format_args!("a picture can be at most {} MB", LARGEST_PICTURE >> 20))
}

/// Checks the size that a file declares, before it is decoded.
pub fn within_pixel_limit(width: u32, height: u32) -> Result {
    let pixels = u64::from(width) * u64::from(height);
    require(pixels > 0, "", "the picture has no pixels")?;
    let limit = format!("{} million, and {MOST_PIXELS_TO_A_SIDE} to a side", MOST_PIXELS / 1_000_000);
    let fits = pixels <= MOST_PIXELS && width.max(height) <= MOST_PIXELS_TO_A_SIDE;
    require(fits, "", format_args!("the picture is {width} by {height} pixels, and the limit is {limit}"))
}

/// Red, green, blue and alpha, row by row, as a canvas gives them.
pub struct Pixels {
    width: usize,
    height: usize,
    rgba: Vec<u8>,
}

/// A copy with each square of `scale` pixels averaged into one.
pub(super) struct Raster {
    pub width: usize,
    pub height: usize,
    pub scale: usize,
    pub colours: Vec<[u8; 3]>,
}

impl Pixels {
    /// Whatever is transparent is laid on white.
    pub fn new(width: u32, height: u32, mut rgba: Vec<u8>) -> Result<Self> {
        within_pixel_limit(width, height)?;
        let (width, height, bytes) = (width as usize, height as usize, rgba.len());
        require(bytes == 4 * width * height, "", format_args!("{bytes} bytes are not {width} by {height} pixels"))?;
        for [red, green, blue, alpha] in rgba.as_chunks_mut().0 {
            if *alpha < u8::MAX {
                for channel in [red, green, blue] {
                    *channel = 255 - (u16::from(255 - *channel) * u16::from(*alpha) / 255) as u8;
                }
            }
        }
        Ok(Self { width, height, rgba })
    }

    pub fn size(&self) -> [f64; 2] {
        [self.width as f64, self.height as f64]
    }

    /// Pixels at the east and south that fill no whole square are dropped.
    pub(super) fn shrunk(&self, scale: usize) -> Raster {
        let scale = scale.clamp(1, self.width.min(self.height));
        let (width, height) = (self.width / scale, self.height / scale);
        let mut colours = Vec::with_capacity(width * height);
        let (mut columns, area) = (vec![0_u32; 4 * self.width], (scale * scale) as u64);
        for band in self.rgba.chunks_exact(4 * self.width * scale) {
            if scale == 1 {
                colours.extend(band.as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]));
                continue;
            }
            columns.fill(0);
            for row in band.chunks_exact(4 * self.width) {
                columns.iter_mut().zip(row).for_each(|(sum, value)| *sum += u32::from(*value));
            }
            colours.extend(columns.as_chunks::<4>().0.chunks_exact(scale).map(|square| {
                let sum = |channel: usize| square.iter().map(|column| u64::from(column[channel])).sum::<u64>();
                [0, 1, 2].map(|channel| (sum(channel) as f32 / area as f32 + 0.5) as u8)
            }));
        }
        Raster { width, height, scale, colours }
    }
}
