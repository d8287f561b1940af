//! Draws maps whose grids and terrain are known. It shares no geometry with the code that finds them.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use rand_core::RngCore;
use rand_pcg::Pcg32;

/// Sea, forest, grass, sand, mountains, and grass again with a symbol on it.
pub const TERRAINS: [[u8; 3]; 6] =
    [[70, 130, 200], [40, 110, 50], [160, 205, 110], [240, 220, 140], [135, 130, 125], [160, 205, 110]];
const PAPER: [u8; 3] = [245, 240, 228];
/// Between the lines of regular hexes that are 1 across.
const LINE: f64 = 0.866;

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15), seed))
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.0.next_u32()) / 4_294_967_296.0
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Drawing {
    pub seed: u64,
    pub size: [u32; 2],
    pub is_pointy: bool,
    /// Pixels between two flat sides.
    pub hex: f64,
    pub stretch: f64,
    pub offset: [f64; 2],
    /// Blank paper lies outside the hexes whose centres are this many pixels inside the picture.
    pub margin: f64,
    /// How black the lines are, from 0 to 1, and their width in pixels.
    pub ink: f64,
    pub pen: f64,
    /// Whether each hex has a terrain and a number, or else the ground is painted with no regard to hexes.
    pub is_tiled: bool,
    /// The most that a pixel is off, in levels.
    pub noise: f64,
    pub labels: u32,
}

impl Drawing {
    pub fn random(seed: u64, size: [u32; 2]) -> Self {
        let mut random = Random::new(seed);
        let hex = random.between(16.0, f64::from(size[0].min(size[1])) / 6.0);
        Self {
            seed,
            size,
            is_pointy: random.between(0.0, 1.0) < 0.5,
            hex,
            stretch: random.between(0.88, 1.12),
            offset: [random.between(0.0, 2.0 * hex), random.between(0.0, 2.0 * hex)],
            margin: if random.between(0.0, 1.0) < 0.5 { -hex } else { random.between(0.6, 1.2) * hex },
            ink: random.between(0.4, 1.0),
            pen: random.between(1.0, 1.0 + hex / 20.0),
            is_tiled: random.between(0.0, 1.0) < 0.7,
            noise: random.between(0.0, 12.0),
            labels: random.between(0.0, 8.0) as u32,
        }
    }

    fn turned(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        if self.is_pointy { [y, x] } else { [x, y] }
    }

    /// From the plane of regular flat hexes that are 1 across.
    fn to_pixels(self, [u, v]: [f64; 2]) -> [f64; 2] {
        self.turned([u * self.hex * self.stretch + self.offset[0], v * self.hex + self.offset[1]])
    }

    fn to_plane(self, spot: [f64; 2]) -> [f64; 2] {
        let [u, v] = self.turned(spot);
        [(u - self.offset[0]) / self.hex / self.stretch, (v - self.offset[1]) / self.hex]
    }

    fn in_plane(line: f64, place: f64) -> [f64; 2] {
        [line * LINE, place + line / 2.0]
    }

    /// The hex that a point of the plane is in, and the way from its centre to that point.
    fn hex_at([u, v]: [f64; 2]) -> ([f64; 2], [f64; 2]) {
        let on = |line: f64| {
            let place = (v - line / 2.0).round();
            let centre = Self::in_plane(line, place);
            ([line, place], [u - centre[0], v - centre[1]])
        };
        let (one, other) = (on((u / LINE).floor()), on((u / LINE).floor() + 1.0));
        let far = |[u, v]: [f64; 2]| u * u + v * v;
        if far(one.1) < far(other.1) { one } else { other }
    }

    pub fn is_inside(&self, [x, y]: [f64; 2], by: f64) -> bool {
        x >= by && y >= by && x <= f64::from(self.size[0]) - by && y <= f64::from(self.size[1]) - by
    }

    /// The centre of the hex that a spot is in.
    pub fn centre_at(&self, spot: [f64; 2]) -> [f64; 2] {
        let [line, place] = Self::hex_at(self.to_plane(spot)).0;
        self.to_pixels(Self::in_plane(line, place))
    }

    /// The centres of the hexes that are drawn, and not much cut by the picture's border.
    pub fn centres(&self) -> Vec<[f64; 2]> {
        let most = (2.0 * f64::from(self.size[0].max(self.size[1])) / self.hex) as i32;
        let all =
            (-most..most).flat_map(|line| (-most..most).map(move |place| Self::in_plane(line.into(), place.into())));
        let centres = all.map(|centre| self.to_pixels(centre));
        centres.filter(|centre| self.is_inside(*centre, self.margin.max(0.4 * self.hex))).collect()
    }

    /// An index into [`TERRAINS`].
    pub fn terrain_at(&self, spot: [f64; 2]) -> usize {
        self.terrain_of(Self::hex_at(self.to_plane(spot)).0)
    }

    fn terrain_of(&self, [line, place]: [f64; 2]) -> usize {
        Random::new(self.seed + (line * 1_000.0 + place + 1e6) as u64).between(0.0, TERRAINS.len() as f64) as usize
    }

    fn ground(&self, spot @ [x, y]: [f64; 2]) -> ([u8; 3], f64) {
        let (hex, [u, v]) = Self::hex_at(self.to_plane(spot));
        if !self.is_inside(self.to_pixels(Self::in_plane(hex[0], hex[1])), self.margin) {
            return (PAPER, 0.0);
        }
        let to_side = 0.5 - v.abs().max(LINE * u.abs() + v.abs() / 2.0);
        let line = self.ink * (self.pen / 2.0 + 0.5 - to_side * self.hex).clamp(0.0, 1.0);
        if !self.is_tiled {
            let (x, y) = (x + self.seed as f64 * 97.0, y + self.seed as f64 * 61.0);
            let height = (x / 47.0 + 2.0 * (y / 71.0).sin()).sin() + (y / 37.0 + 2.0 * (x / 89.0).sin()).sin();
            return (TERRAINS[((height + 2.0) * 1.2) as usize], line);
        }
        let (terrain, [east, south]) = (self.terrain_of(hex), self.turned([u, v]));
        let is_symbol = terrain == 5 && south < 0.22 && east.abs() < (south + 0.12) * 0.7;
        let is_number = (-0.36..-0.24).contains(&south) && east.abs() < 0.2 && (east * 12.0).rem_euclid(1.0) < 0.4;
        (TERRAINS[terrain], if is_symbol || is_number { 0.8 } else { line })
    }

    pub fn picture(&self) -> RgbImage {
        let mut random = Random::new(!self.seed);
        let [width, height] = self.size;
        let mut picture = RgbImage::from_fn(width, height, |x, y| {
            let (colour, ink) = self.ground([f64::from(x) + 0.5, f64::from(y) + 0.5]);
            let noise = random.between(-self.noise, self.noise);
            Rgb(colour.map(|channel| (f64::from(channel) * (1.0 - ink) + noise) as u8))
        });
        // A label is a white strip with random strokes on it.
        for _ in 0..self.labels {
            let [west, north] = self.size.map(|side| random.between(0.0, side.into()) as u32);
            let east = width.min(west + random.between(20.0, 70.0) as u32);
            for x in west..east {
                let strokes = random.between(0.0, 4096.0) as u32 * u32::from(x % 5 != 0);
                for y in north..height.min(north + 10) {
                    let is_inked = strokes >> ((y - north) / 2) & 1 == 1;
                    picture.put_pixel(x, y, Rgb(if is_inked { [160, 0, 0] } else { [255; 3] }));
                }
            }
        }
        picture
    }
}

pub fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).expect("a format that can be written");
    file.into_inner()
}
