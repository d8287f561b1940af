//! Dice, and the generator that rolls them for the app.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand_core::RngCore;
use rand_pcg::Pcg32;

use crate::id::json_as_text;

/// Which of a handful of dice count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    All,
    Highest,
    Lowest,
}

/// A handful of dice that gives one number: `1d20`, `2d20kh`, `1d4+2d8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    /// Two groups of (count, sides). The second may be empty.
    groups: [(u8, u8); 2],
    keep: Keep,
}

pub const D20: Dice = Dice::d(20);

impl Dice {
    pub const fn d(sides: u8) -> Self {
        Self::new(1, sides)
    }

    pub const fn new(count: u8, sides: u8) -> Self {
        Self { groups: [(count, sides), (0, 0)], keep: Keep::All }
    }

    pub const fn keeping(self, keep: Keep) -> Self {
        Self { keep, ..self }
    }

    /// These dice and `times` lots of `more`. Both must be [plain](Self::is_plain).
    pub fn plus(self, times: u8, more: Self) -> Self {
        let [(count, sides), _] = self.groups;
        let [(more_count, more_sides), _] = more.groups;
        match more_count.saturating_mul(times) {
            0 => self,
            added if more_sides == sides => Self::new(count.saturating_add(added), sides),
            added => Self { groups: [(count, sides), (added, more_sides)], keep: Keep::All },
        }
    }

    /// Whether these are dice of one size, added up.
    pub fn is_plain(self) -> bool {
        self.groups[1].0 == 0 && self.keep == Keep::All
    }

    pub fn keep(self) -> Keep {
        self.keep
    }

    pub fn count(self) -> usize {
        self.sides().count()
    }

    /// The sides of each die in turn.
    fn sides(self) -> impl Iterator<Item = u8> {
        let [(first_count, first), (second_count, second)] = self.groups;
        let count = u16::from(first_count) + u16::from(second_count);
        (0..count).map(move |die| if die < u16::from(first_count) { first } else { second })
    }

    /// Takes one more face into the result so far, which is 0 before the first.
    fn combine(self, so_far: u16, face: u16) -> u16 {
        match self.keep {
            Keep::All => so_far + face,
            Keep::Lowest if so_far > 0 => so_far.min(face),
            Keep::Highest | Keep::Lowest => so_far.max(face),
        }
    }

    pub fn result_of(self, faces: impl Iterator<Item = u8>) -> u16 {
        faces.fold(0, |so_far, face| self.combine(so_far, face.into()))
    }

    pub fn range(self) -> RangeInclusive<u16> {
        self.result_of(self.sides().map(|_| 1))..=self.result_of(self.sides())
    }

    /// Each possible result with its probability.
    pub fn chances(self) -> Vec<(u16, f64)> {
        let mut chances = vec![0.0; usize::from(*self.range().end()) + 1];
        chances[0] = 1.0;
        for sides in self.sides() {
            let mut next = vec![0.0; chances.len()];
            for (so_far, chance) in (0..).zip(chances).filter(|(_, chance)| *chance > 0.0) {
                for face in 1..=sides {
                    next[usize::from(self.combine(so_far, face.into()))] += chance / f64::from(sides);
                }
            }
            chances = next;
        }
        self.range().map(|result| (result, chances[usize::from(result)])).collect()
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [(count, sides), (more_count, more_sides)] = self.groups;
        write!(out, "{count}d{sides}")?;
        match self.keep {
            Keep::Highest => out.write_str("kh"),
            Keep::Lowest => out.write_str("kl"),
            Keep::All if more_count > 0 => write!(out, "+{more_count}d{more_sides}"),
            Keep::All => Ok(()),
        }
    }
}

impl FromStr for Dice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let group = |text: &str| {
            let (count, sides) = text.trim().split_once('d')?;
            let count = if count.is_empty() { 1 } else { count.parse().ok()? };
            let sides = sides.parse().ok()?;
            ((1..=100).contains(&count) && (1..=100).contains(&sides)).then_some(Self::new(count, sides))
        };
        let lower = text.to_ascii_lowercase();
        let dice = if let Some(kept) = lower.strip_suffix("kh") {
            group(kept).map(|dice| dice.keeping(Keep::Highest))
        } else if let Some(kept) = lower.strip_suffix("kl") {
            group(kept).map(|dice| dice.keeping(Keep::Lowest))
        } else if let Some((first, second)) = lower.split_once('+') {
            let both = group(first).zip(group(second)).map(|(first, second)| first.plus(1, second));
            both.filter(|dice| dice.count() <= 100)
        } else {
            group(&lower)
        };
        dice.ok_or_else(|| format!("\"{text}\" is not dice; write them like 2d6, with at most 100 dice of 100 sides"))
    }
}

json_as_text!(Dice, { "type": "string", "examples": ["1d20", "2d20kh", "2d20kl", "1d4+2d8"] });

/// Where a journey's app dice come from. Saved as hex, since JavaScript tools round large integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// An unrelated seed for each `label`, by SplitMix64's finaliser.
    pub fn derive(self, label: u64) -> Self {
        let mut mixed = self.0.wrapping_add(label.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(mixed ^ (mixed >> 31))
    }

    /// The face of each die. The first is the same however many follow,
    /// so gaining advantage adds a die and does not reroll one.
    pub fn faces(self, dice: Dice) -> impl Iterator<Item = u8> {
        let mut generator = self.generator();
        dice.sides().map(move |sides| face(&mut generator, sides))
    }

    #[inline]
    pub fn roll(self, dice: Dice) -> u16 {
        match dice.groups {
            // Most rolls are of one die.
            [(1, sides), (0, _)] => face(&mut self.generator(), sides).into(),
            _ => dice.result_of(self.faces(dice)),
        }
    }

    fn generator(self) -> Pcg32 {
        Pcg32::new(self.0, 0)
    }
}

fn face(generator: &mut Pcg32, sides: u8) -> u8 {
    ((u64::from(generator.next_u32()) * u64::from(sides)) >> 32) as u8 + 1
}

impl fmt::Display for Seed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl FromStr for Seed {
    type Err = String;

    /// Reads any number of hex digits. Those past the last sixteen are mixed in.
    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.strip_prefix("0x").unwrap_or(text);
        let values: Option<Vec<u32>> = digits.chars().map(|digit| digit.to_digit(16)).collect();
        let words = values.iter().flat_map(|values| values.rchunks(16));
        words
            .map(|word| Self(word.iter().fold(0, |sum, value| sum << 4 | u64::from(*value))))
            .reduce(|seed, word| seed.derive(word.0))
            .ok_or_else(|| format!("\"{text}\" is not a seed; use hex digits, such as 5eed"))
    }
}

json_as_text!(Seed, { "type": "string", "pattern": "^[0-9a-fA-F]+$" });
