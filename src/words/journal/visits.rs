//! When the party has been to a place.

use super::volumes::volume_count;
use crate::fault::Result;
use crate::journey::{Fact, Journey, Nearness};
use crate::words::list;
use crate::world::map::PlaceId;

const MOST_LISTED: usize = 12;

/// "Visited on days 3 to 5 and 12." Only days that have ended count.
pub fn past_visits(journey: &Journey, place: PlaceId) -> Result<String> {
    let is_here = |fact: &Fact| match fact {
        Fact::Visited(visit) => visit.place == place && visit.nearness >= Nearness::Entered,
        Fact::Stayed(stay) => stay.place == Some(place),
        _ => false,
    };
    let mut days = Vec::new();
    for volume in 0..volume_count(journey) {
        let volume = journey.history().volume(volume)?;
        days.extend(volume.iter().filter(|day| day.facts.iter().any(is_here)).map(|day| day.number));
    }
    let spans = days.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    });
    let mut spans: Vec<_> = spans.collect();
    let lately = if spans.drain(..spans.len().saturating_sub(MOST_LISTED)).count() > 0 { " most lately" } else { "" };
    Ok(match days.len() {
        0 => "No past visits.".into(),
        1 => format!("Visited on day {}.", days[0]),
        _ => format!("Visited{lately} on days {}.", list(&spans)),
    })
}
