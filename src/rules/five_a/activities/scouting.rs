//! What a scout learns. Dice are keyed by day, so the encounters foreseen are the ones that come.

use crate::journey::{Cause, Choice, Event, Key, Stat};
use crate::rules::encounters::Foresight;
use crate::rules::five_a::{Scene, checks, encounter};
use crate::rules::travel::{Site, sight};
use crate::rules::{Step, Today};
use crate::world::RegionId;

/// How many days ahead a scout looks for the next encounter.
const HORIZON: u32 = 60;

/// Learns one adjacent region, or the nature of the next encounter.
pub fn look_ahead(today: &mut Today, scene: &Scene, key: Key) -> Step {
    let unknown = unknown_neighbour(today, scene.region);
    let wants_region = unknown.is_some()
        && today.choose(key, &[Choice::Region, Choice::NextEncounter], Choice::Region) == Choice::Region;
    let Some(region) = unknown.filter(|_| wants_region) else {
        return report(today, scene, today.number() + HORIZON, 1);
    };
    today.set(Stat::Revealed.at(region), 1, Cause::Activity);
    today.set(Stat::Sighted.at(region), today.progress().is_on_the_map().into(), Cause::Activity);
    sight::scout(today, region);
    Ok(())
}

/// Learns every encounter of the period, which is today unless a long one is under way.
pub fn see_the_period(today: &mut Today, scene: &Scene) -> Step {
    let last_day = today.progress().period.as_ref().map_or(today.number(), |period| period.last_day);
    report(today, scene, last_day.min(today.number() + 365), usize::MAX)
}

/// What a scout learns changes nothing, so it is worked out only if facts are kept.
fn report(today: &mut Today, scene: &Scene, last_day: u32, most: usize) -> Step {
    if !today.keeps_facts() {
        return Ok(());
    }
    let tier = checks::danger_tier(today.setup.region(scene.region));
    let mut foresight = Foresight::new(Site { region: scene.region, hex: None }, Some(tier));
    let days = (today.number()..=last_day).map(|day| encounter::foresee(today, scene, &mut foresight, day));
    let seen = days.filter(|facts| !facts.as_ref().is_ok_and(Vec::is_empty)).take(most).collect::<Step<Vec<_>>>()?;
    if seen.is_empty() {
        today.happened(Event::NothingAhead);
    }
    seen.into_iter().flatten().for_each(|fact| today.note(|| fact));
    Ok(())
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
