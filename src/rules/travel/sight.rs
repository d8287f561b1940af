//! What the party sees, and the places that it comes to. A forecast keeps no chart, so it skips all of this.

use crate::journey::{Event, Fact, Nearness, Position, Sighting, Sketched, Stat, Visit};
use crate::rules::Today;
use crate::units::Seconds;
use crate::world::RegionId;
use crate::world::map::{Hex, Map, Place, PlaceId, Visibility};

/// How many hexes off a scout sees a region.
const SCOUTS_SIGHT: u8 = 3;

fn map<'a>(today: &Today<'a>) -> Option<&'a Map> {
    today.map().filter(|_| today.keeps_facts() && today.route().is_mapped())
}

fn knows(today: &Today, map: &Map, place: &Place) -> bool {
    today.progress().chart.knows(map, today.setup.options.sight(), place)
}

/// Charts what is in sight of where the party stands.
pub fn look_around(today: &mut Today) {
    let Some(map) = map(today) else { return };
    let (route, progress) = (today.route(), today.progress());
    let Some(lookout) = route.hex_at(progress.position).zip(route.hex_at(today.believed())) else { return };
    if progress.chart.is_blank() {
        // What it has passed so far is no discovery.
        let behind = if route.exploring { &[lookout.0] } else { route.path_behind(progress.furthest) };
        let trodden: Vec<_> = behind.iter().copied().filter(|hex| map.hexes.contains(*hex)).collect();
        let mut seen: Vec<_> = trodden.iter().flat_map(|hex| in_sight(today, map, *hex)).collect();
        seen.sort();
        seen.dedup();
        today.record(Fact::Saw(Box::new(Sighting { trodden, seen, ..Sighting::default() })));
    }
    if !today.is(Stat::Lost) && !today.progress().chart.glimpsed.is_empty() {
        today.record(Fact::ChartPutRight);
    }
    today.lookout = Some(lookout);
    chart(today, map, lookout);
}

/// The party is passing a point, `after` this much of the day's travel.
pub(super) fn pass(today: &mut Today, truly: Position, believed: Position, after: Seconds) {
    let Some(map) = map(today) else { return };
    let Some(lookout) = today.route().hex_at(truly).zip(today.route().hex_at(believed)) else { return };
    let last = today.lookout.replace(lookout).unwrap_or(lookout);
    if last == lookout {
        return;
    }
    chart(today, map, lookout);
    let nearness = |from: Hex, place: &Place| match from.steps_to(place.hex) {
        0 => Some(Nearness::Entered),
        1 => Some(Nearness::Beside),
        _ => None,
    };
    for place in &map.places {
        if let Some(nearness) = nearness(lookout.0, place).filter(|now| Some(*now) > nearness(last.0, place)) {
            let known = knows(today, map, place);
            today.record(Fact::Visited(Visit { place: place.id(), nearness, after, known }));
        }
    }
}

pub(super) fn arrive(today: &mut Today, after: Seconds) {
    today.happened(Event::Arrived);
    let Some(map) = map(today) else { return };
    if let Some(place) = today.places_here().find(|place| knows(today, map, place)) {
        today.record(Fact::Visited(Visit { place: place.id(), nearness: Nearness::Arrived, after, known: true }));
    }
}

/// Tells the players of a place, unless they know of it. Says whether it did.
pub fn discover(today: &mut Today, id: PlaceId) -> bool {
    today.map().is_some_and(|map| map.place(id).is_some_and(|place| tell_of(today, map, place)))
}

fn tell_of(today: &mut Today, map: &Map, place: &Place) -> bool {
    let is_news = !knows(today, map, place);
    if is_news {
        today.record(Fact::Found(place.id()));
    }
    is_news
}

/// A scout sees the hexes of a region that are near the party.
pub fn scout(today: &mut Today, region: RegionId) {
    let Some((map, here)) = map(today).zip(today.hex()) else { return };
    let is_new = |hex: &Hex| map.hexes.get(*hex).region() == Some(region) && !today.progress().chart.seen.contains(hex);
    let seen = here.within(SCOUTS_SIGHT).filter(is_new).collect();
    record(today, map, Sighting { seen, ..Sighting::default() });
}

fn in_sight(today: &Today, map: &Map, from: Hex) -> impl Iterator<Item = Hex> {
    from.within(today.setup.options.sight()).filter(|hex| map.hexes.get(*hex).region().is_some())
}

fn chart(today: &mut Today, map: &Map, (truly, believed): (Hex, Hex)) {
    let chart = &today.progress().chart;
    let sighting = if today.is(Stat::Lost) {
        let is_blank = |hex: Hex| {
            let is_drawn =
                chart.shows(map, today.setup.options.sight(), hex) || chart.sketch.iter().any(|old| old.drawn == hex);
            map.hexes.contains(hex) && !is_drawn
        };
        let drawn = in_sight(today, map, truly).map(|hex| Sketched { drawn: hex.carried(truly, believed), truly: hex });
        Sighting {
            glimpsed: in_sight(today, map, truly).filter(|hex| !chart.glimpsed.contains(hex)).collect(),
            sketch: drawn.filter(|hex| is_blank(hex.drawn)).collect(),
            supposed: Vec::from_iter(Some(believed).filter(|hex| !chart.supposed.contains(hex))),
            ..Sighting::default()
        }
    } else {
        Sighting {
            trodden: [truly]
                .into_iter()
                .filter(|hex| map.hexes.contains(*hex) && !chart.trodden.contains(hex))
                .collect(),
            seen: in_sight(today, map, truly).filter(|hex| !chart.seen.contains(hex)).collect(),
            ..Sighting::default()
        }
    };
    record(today, map, sighting);
}

/// Records a sighting, and the places that it brings into view.
fn record(today: &mut Today, map: &Map, sighting: Sighting) {
    if sighting == Sighting::default() {
        return;
    }
    let in_view = |place: &&Place| sighting.seen.contains(&place.hex) || sighting.glimpsed.contains(&place.hex);
    for place in map.places.iter().filter(in_view).filter(|place| place.visibility() == Visibility::Visible) {
        tell_of(today, map, place);
    }
    today.record(Fact::Saw(Box::new(sighting)));
}
