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

const MOST_DICE: usize = 100;
const MOST_SIDES: u16 = 1_000;
const HIGHEST_SUM: u32 = 10_000;
/// Enough for one of each from a d4 to a d20.
const MOST_SIZES: usize = 6;

/// A handful of dice that gives one number: `1d20`, `2d20kh`, `1d4+2d8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    /// How many there are of each size. The sizes in use come first.
    counts: [u8; MOST_SIZES],
    sizes: [u16; MOST_SIZES],
    keep: Keep,
}

pub const D20: Dice = Dice::d(20);
pub const D100: Dice = Dice::d(100);

impl Dice {
    pub const fn d(sides: u8) -> Self {
        Self::new(1, sides)
    }

    pub const fn new(count: u8, sides: u8) -> Self {
        Self::of(count, sides as u16)
    }

    const fn of(count: u8, sides: u16) -> Self {
        let mut dice = Self { counts: [0; MOST_SIZES], sizes: [0; MOST_SIZES], keep: Keep::All };
        (dice.counts[0], dice.sizes[0]) = (count, sides);
        dice
    }

    /// The sum of some groups of (count, sides). None if there are none, or more than anybody rolls.
    pub fn sum(groups: impl IntoIterator<Item = (u8, u16)>) -> Option<Self> {
        let mut sum = None;
        for (count, sides) in groups {
            if count == 0 || !(1..=MOST_SIDES).contains(&sides) {
                return None;
            }
            sum = Some(sum.map_or(Some(Self::of(count, sides)), |sum: Self| sum.and(count, sides))?);
        }
        sum.filter(|sum| sum.count() <= MOST_DICE && sum.sides().map(u32::from).sum::<u32>() <= HIGHEST_SUM)
    }

    fn and(mut self, count: u8, sides: u16) -> Option<Self> {
        let slot = self.sizes.iter().position(|size| [sides, 0].contains(size))?;
        (self.counts[slot], self.sizes[slot]) = (self.counts[slot].saturating_add(count), sides);
        Some(self)
    }

    pub const fn keeping(self, keep: Keep) -> Self {
        Self { keep, ..self }
    }

    /// These dice and `times` lots of `more`. Both must be [plain](Self::is_plain).
    pub fn plus(self, times: u8, more: Self) -> Self {
        match more.counts[0].saturating_mul(times) {
            0 => self,
            added => self.and(added, more.sizes[0]).unwrap_or(self),
        }
    }

    /// Whether these are dice of one size, added up.
    pub fn is_plain(self) -> bool {
        self.counts[1] == 0 && self.keep == Keep::All
    }

    pub fn keep(self) -> Keep {
        self.keep
    }

    pub fn count(self) -> usize {
        self.sides().count()
    }

    fn groups(self) -> impl Iterator<Item = (u8, u16)> {
        self.counts.into_iter().zip(self.sizes).take_while(|(_, sides)| *sides > 0)
    }

    /// The sides of each die in turn.
    fn sides(self) -> impl Iterator<Item = u16> {
        self.groups().flat_map(|(count, sides)| std::iter::repeat_n(sides, count.into()))
    }

    /// Takes one more face into the result so far, which is 0 before the first.
    fn combine(self, so_far: u16, face: u16) -> u16 {
        match self.keep {
            Keep::All => so_far + face,
            Keep::Lowest if so_far > 0 => so_far.min(face),
            Keep::Highest | Keep::Lowest => so_far.max(face),
        }
    }

    pub fn result_of(self, faces: impl Iterator<Item = u16>) -> u16 {
        faces.fold(0, |so_far, face| self.combine(so_far, face))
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
                    next[usize::from(self.combine(so_far, face))] += chance / f64::from(sides);
                }
            }
            chances = next;
        }
        self.range().map(|result| (result, chances[usize::from(result)])).collect()
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (count, sides)) in self.groups().enumerate() {
            write!(out, "{}{count}d{sides}", if index == 0 { "" } else { "+" })?;
        }
        match self.keep {
            Keep::Highest => out.write_str("kh"),
            Keep::Lowest => out.write_str("kl"),
            Keep::All => Ok(()),
        }
    }
}

/// How a die is written, in lower case: in English, German, Polish and Czech, the Nordic languages, and Russian.
pub const DIE_LETTERS: [char; 6] = ['d', 'w', 'k', 't', 'к', 'д'];

/// Reads `2d6` or `d6`, in lower case.
fn group(text: &str) -> Option<(u8, u16)> {
    let (count, sides) = text.trim().split_once(DIE_LETTERS)?;
    Some((if count.is_empty() { 1 } else { count.parse().ok()? }, sides.parse().ok()?))
}

fn not_dice(text: &str) -> String {
    format!("\"{text}\" is not dice; write them like 2d6, with at most 100 dice that add up to at most 10,000")
}

impl FromStr for Dice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let lower = text.to_lowercase();
        let dice = if let Some(kept) = lower.strip_suffix("kh") {
            Self::sum(group(kept)).map(|dice| dice.keeping(Keep::Highest))
        } else if let Some(kept) = lower.strip_suffix("kl") {
            Self::sum(group(kept)).map(|dice| dice.keeping(Keep::Lowest))
        } else {
            lower.split('+').map(group).collect::<Option<Vec<_>>>().and_then(Self::sum)
        };
        dice.ok_or_else(|| not_dice(text))
    }
}

json_as_text!(Dice, { "type": "string", "examples": ["1d20", "2d20kh", "2d20kl", "1d4+2d8"] });

/// Dice, and a number that is added to them: `2d6`, `d12 + d8`, `3d6-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Formula {
    pub dice: Dice,
    pub plus: i16,
}

impl Formula {
    /// What it comes to when its dice show so much.
    pub fn total(self, shown: u16) -> i32 {
        i32::from(shown) + i32::from(self.plus)
    }

    pub fn range(self) -> RangeInclusive<i32> {
        let (lowest, highest) = self.dice.range().into_inner();
        self.total(lowest)..=self.total(highest)
    }
}

impl From<Dice> for Formula {
    fn from(dice: Dice) -> Self {
        Self { dice, plus: 0 }
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plus {
            0 => write!(out, "{}", self.dice),
            plus => write!(out, "{}{plus:+}", self.dice),
        }
    }
}

impl FromStr for Formula {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number_last = text.rfind(['+', '-']).and_then(|sign| {
            let number: i16 = text[sign + 1..].trim().parse().ok()?;
            Some((&text[..sign], if text[sign..].starts_with('-') { -number } else { number }))
        });
        let (dice, plus) = number_last.unwrap_or((text, 0));
        Ok(Self { dice: dice.trim().parse().map_err(|_| not_dice(text))?, plus })
    }
}

json_as_text!(Formula, { "type": "string", "examples": ["1d20", "2d6", "1d12+1d8", "2d6+1"] });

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
    pub fn faces(self, dice: Dice) -> impl Iterator<Item = u16> {
        let mut generator = self.generator();
        dice.sides().map(move |sides| face(&mut generator, sides))
    }

    #[inline]
    pub fn roll(self, dice: Dice) -> u16 {
        match dice.counts {
            // Most rolls are of one die.
            [1, 0, ..] => face(&mut self.generator(), dice.sizes[0]),
            _ => dice.result_of(self.faces(dice)),
        }
    }

    fn generator(self) -> Pcg32 {
        Pcg32::new(self.0, 0)
    }
}

fn face(generator: &mut Pcg32, sides: u16) -> u16 {
    ((u64::from(generator.next_u32()) * u64::from(sides)) >> 32) as u16 + 1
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
