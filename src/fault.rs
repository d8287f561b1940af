//! What is wrong with a file or an entry, and where.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// A refusal that a GM can act on: it names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}{}{cause}", if place.is_empty() { "" } else { ": " })]
pub struct Fault {
    /// A path such as `party[2].level`. Empty when the whole input is at fault.
    pub place: String,
    pub cause: String,
}

pub type Result<T = (), E = Fault> = std::result::Result<T, E>;

impl Fault {
    pub fn new(cause: impl Into<String>) -> Self {
        Self::at("", cause)
    }

    pub fn at(place: &str, cause: impl Into<String>) -> Self {
        Self { place: place.into(), cause: cause.into() }
    }

    /// The same fault, seen from one level further out.
    pub fn within(mut self, outer: &str) -> Self {
        let dot = if self.place.is_empty() { "" } else { "." };
        self.place = format!("{outer}{dot}{}", self.place);
        self
    }

    pub fn within_item(self, list: &str, index: usize) -> Self {
        self.within(&format!("{list}[{index}]"))
    }
}

pub fn require(holds: bool, place: &str, cause: impl Display) -> Result {
    if holds { Ok(()) } else { Err(Fault::at(place, cause.to_string())) }
}

pub fn in_range(place: &str, value: impl Into<i64>, range: RangeInclusive<i64>) -> Result {
    let (value, low, high) = (value.into(), range.start(), range.end());
    require(range.contains(&value), place, format_args!("{value} is outside {low} to {high}"))
}

pub fn at_most(place: &str, count: usize, limit: usize) -> Result {
    require(count <= limit, place, format_args!("there are {count}, and the limit is {limit}"))
}

/// Checks every item of a list, and places a fault at its index.
pub fn each<T>(list: &str, items: &[T], mut check: impl FnMut(&T) -> Result) -> Result {
    let mut numbered = items.iter().enumerate();
    numbered.try_for_each(|(index, item)| check(item).map_err(|fault| fault.within_item(list, index)))
}

pub fn valid_name(place: &str, name: &str) -> Result {
    require(!name.trim().is_empty(), place, "a name is needed")?;
    short_enough(place, name, 200)
}

pub fn valid_text(place: &str, text: &str) -> Result {
    short_enough(place, text, 10_000)
}

fn short_enough(place: &str, text: &str, limit: usize) -> Result {
    require(text.chars().count() <= limit, place, format_args!("it is longer than {limit} characters"))
}
