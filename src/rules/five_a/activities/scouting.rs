//! What a scout learns. Dice are keyed by day, so the encounters foreseen are the ones that come.

use crate::journey::{Cause, Choice, Event, Key, Stat};
use crate::rules::Today;
use crate::rules::five_a::{Scene, encounter};
use crate::rules::travel::sight;
use crate::world::RegionId;

/// How many days ahead a scout looks for the next encounter.
const HORIZON: u32 = 60;

/// Learns one adjacent region, or the nature of the next encounter.
pub fn look_ahead(today: &mut Today, scene: &Scene, key: Key) {
    let unknown = unknown_neighbour(today, scene.region);
    let wants_region = unknown.is_some()
        && today.choose(key, &[Choice::Region, Choice::NextEncounter], Choice::Region) == Choice::Region;
    match unknown.filter(|_| wants_region) {
        Some(region) => {
            today.set(Stat::Revealed.at(region), 1, Cause::Activity);
            today.set(Stat::Sighted.at(region), today.progress().is_on_the_map().into(), Cause::Activity);
            sight::scout(today, region);
        }
        None => report(today, scene, today.number() + HORIZON, 1),
    }
}

/// Learns every encounter of the period, which is today unless a long one is under way.
pub fn see_the_period(today: &mut Today, scene: &Scene) {
    let last_day = today.progress().period.as_ref().map_or(today.number(), |period| period.last_day);
    report(today, scene, last_day.min(today.number() + 365), usize::MAX);
}

fn report(today: &mut Today, scene: &Scene, last_day: u32, most: usize) {
    let coming = (today.number()..=last_day).filter_map(|day| encounter::foresee(today, scene, day));
    let seen: Vec<_> = coming.take(most).collect();
    if seen.is_empty() {
        today.happened(Event::NothingAhead);
    }
    seen.into_iter().for_each(|fact| today.note(|| fact));
}

/// A region that borders this one: the next on the route, or else the nearest on the map.
fn unknown_neighbour(today: &Today, region: RegionId) -> Option<RegionId> {
    let is_unknown = |other: &RegionId| *other != region && !today.is(Stat::Revealed.at(*other));
    let next = today
        .regions_ahead()
        .into_iter()
        .skip_while(|other| *other == today.region_here())
        .find(|other| *other != region);
    next.filter(is_unknown).or_else(|| {
        let (grid, here) = (&today.setup.map.as_ref()?.hexes, today.hex()?);
        let inside = grid.iter().filter(|(_, cell)| cell.region() == Some(region));
        let beyond = inside.flat_map(|(hex, _)| hex.neighbours());
        let unknown = beyond.filter_map(|hex| Some((here.steps_to(hex), grid.get(hex).region().filter(is_unknown)?)));
        unknown.min().map(|(_, other)| other)
    })
}
