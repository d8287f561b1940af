//! The days that have been played.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Change, Fact, Packed, Stats, Tap};
use crate::checksum::checksum;
use crate::fault::{Fault, Result, each, require};
use crate::id::{Id, is_default};

/// A day that ended in camp.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Day {
    pub number: u32,
    /// It was played by the same tap as the day before, so they are undone together.
    #[serde(default, skip_serializing_if = "is_default")]
    pub joined: bool,
    /// The revision of the rules that it was played under. None if no rule has run over it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub revision: Option<u32>,
    /// What the GM entered.
    pub taps: Vec<Tap>,
    /// What came of it.
    pub facts: Vec<Fact>,
}

impl Day {
    /// A day over which no rule has run.
    pub(crate) fn unplayed(number: u32, taps: Vec<Tap>) -> Self {
        Self { number, joined: false, revision: None, taps, facts: Vec::new() }
    }

    /// Checks that each change starts from the number that the dawn, or the change before it, left.
    pub(super) fn follows_from(&self, dawn: &Stats) -> Result {
        let mut stats = dawn.clone();
        each("facts", &self.facts, |fact| {
            let &Fact::Changed(Change { tally, by, to, .. }) = fact else { return Ok(()) };
            let (name, was, number) = (tally.stat.name(), stats.get(tally), self.number);
            stats.set(tally, to);
            let cause = format_args!(
                "the history contradicts itself on day {number}: \
                 {name} was {was}, and a change of {by} cannot make it {to}"
            );
            require(was.checked_add(by) == Some(to), "", cause)
        })
    }
}

/// Days deflate well in runs of this many, and a run is still quick to unpack.
pub const DAYS_PER_VOLUME: usize = 32;

/// Full volumes stay packed until somebody reads them, so a long journey opens as fast as a short one.
#[derive(Clone, Debug, Default)]
pub struct History {
    pub(crate) volumes: Vec<Packed<Vec<Day>>>,
    /// The days since the last full volume.
    pub(crate) recent: Vec<Arc<Loose>>,
}

/// A day that is not yet in a volume. It is packed when first saved and unpacked when first read.
#[derive(Debug, Default)]
pub(crate) struct Loose {
    day: std::sync::OnceLock<Day>,
    packed: std::sync::OnceLock<Packed<Vec<Day>>>,
}

impl Loose {
    pub(crate) fn from_packed(packed: Packed<Vec<Day>>) -> Arc<Self> {
        Arc::new(Self { packed: packed.into(), ..Self::default() })
    }

    fn from_day(day: Day) -> Arc<Self> {
        Arc::new(Self { day: day.into(), ..Self::default() })
    }

    pub(crate) fn packed(&self) -> &Packed<Vec<Day>> {
        self.packed.get_or_init(|| Packed::new(&self.day.get().into_iter().cloned().collect()))
    }

    fn days(&self) -> Result<Vec<Day>> {
        self.day.get().map_or_else(|| self.packed().unpack(), |day| Ok(vec![day.clone()]))
    }
}

impl History {
    pub fn len(&self) -> usize {
        self.volumes.len() * DAYS_PER_VOLUME + self.recent.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The length of the full volumes' JSON.
    pub fn size(&self) -> usize {
        self.volumes.iter().map(Packed::size).sum()
    }

    /// Whether it is a clone of `other` that neither has changed since. This unpacks and packs nothing.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        self.volumes.iter().map(Packed::checksum).eq(other.volumes.iter().map(Packed::checksum))
            && self.recent.iter().map(Arc::as_ptr).eq(other.recent.iter().map(Arc::as_ptr))
    }

    /// Tells one history from another without unpacking it.
    pub(crate) fn checksum(&self) -> u32 {
        let parts = self.volumes.iter().chain(self.recent.iter().map(|day| day.packed()));
        checksum(&parts.flat_map(|part| part.checksum().to_le_bytes()).collect::<Vec<_>>())
    }

    /// The days of one volume, counted from 0. The last is the days not yet packed together.
    pub fn volume(&self, index: usize) -> Result<Vec<Day>> {
        match self.volumes.get(index) {
            Some(volume) => volume.unpack(),
            None => self.recent.iter().try_fold(Vec::new(), |mut days, loose| {
                days.append(&mut loose.days()?);
                Ok(days)
            }),
        }
    }

    /// Every volume in order, unpacked one at a time.
    pub fn volumes(&self) -> impl Iterator<Item = Result<Vec<Day>>> {
        (0..=self.volumes.len()).map(|index| self.volume(index))
    }

    pub(super) fn has_day(&self, number: u32) -> Result {
        require((1..=self.len()).contains(&(number as usize)), "", format_args!("day {number} has not ended in camp"))
    }

    pub fn day(&self, number: u32) -> Result<Day> {
        self.has_day(number)?;
        let mut days = self.volume((number as usize - 1) / DAYS_PER_VOLUME)?.into_iter();
        days.find(|day| day.number == number).ok_or_else(|| Fault::new(format!("day {number} is not in this save")))
    }

    /// The last `count` days, or as many as there are.
    pub fn latest(&self, count: usize) -> Result<Vec<Day>> {
        self.clone().take_latest(count)
    }

    pub(super) fn take_latest(&mut self, count: usize) -> Result<Vec<Day>> {
        let mut days = std::iter::from_fn(|| self.pop().transpose()).take(count).collect::<Result<Vec<_>>>()?;
        days.reverse();
        Ok(days)
    }

    pub fn push(&mut self, day: Day) -> Result {
        if self.recent.len() + 1 < DAYS_PER_VOLUME {
            self.recent.push(Loose::from_day(day));
            return Ok(());
        }
        let mut days = self.volume(self.volumes.len())?;
        days.push(day);
        self.volumes.push(Packed::new(&days));
        self.recent.clear();
        Ok(())
    }

    pub fn pop(&mut self) -> Result<Option<Day>> {
        if let (true, Some(volume)) = (self.recent.is_empty(), self.volumes.last()) {
            self.recent = volume.unpack()?.into_iter().map(Loose::from_day).collect();
            self.volumes.pop();
        }
        let day = self.recent.last().map(|loose| loose.days()).transpose()?;
        self.recent.pop();
        Ok(day.and_then(|mut days| days.pop()))
    }
}
