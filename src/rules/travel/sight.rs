//! What the party sees, and the places that it comes to. A forecast charts only the hexes that it treads.

use crate::journey::{Event, Fact, Nearness, OnMap, Reason, Sighting, Sketched, Stat, TravellerId, Visit};
use crate::rules::Today;
use crate::units::{Distance, Seconds};
use crate::world::map::{Hex, Map, Place, PlaceId, Visibility};
use crate::world::{RegionId, Skill};

/// How many hexes off a scout sees a region.
const SCOUTS_SIGHT: u8 = 3;

/// A point of a stretch at which there is something new to see: an edge that is crossed, or a hex's centre.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lookout {
    pub truly: Hex,
    pub believed: Hex,
    /// How far into the stretch.
    pub walked: Distance,
    pub is_at_centre: bool,
    /// The party means to stop at this hex's centre, so it does not halt for its places before that.
    pub is_the_goal: bool,
}

fn map<'a>(today: &Today<'a>) -> Option<&'a Map> {
    today.map().filter(|_| today.keeps_facts() && today.progress().is_on_the_map())
}

fn knows(today: &Today, map: &Map, place: &Place) -> bool {
    today.progress().chart.knows(map, today.setup.options.sight(), place)
}

/// The places that would be found on sight from a hex.
fn finds<'m>(today: &Today, map: &'m Map, from: Hex) -> impl Iterator<Item = &'m Place> {
    let is_in_view = move |place: &&Place| {
        place.visibility() == Visibility::Visible
            && from.steps_to(place.hex) <= today.setup.options.sight().into()
            && map.hexes.get(place.hex).region().is_some()
    };
    map.places.iter().filter(is_in_view).filter(move |place| !knows(today, map, place))
}

/// A known place that halts a party which comes into its hex. The one that it set out from does not.
fn place_to_halt_at(today: &Today, map: &Map, hex: Hex) -> Option<PlaceId> {
    let set_out_from = today.woke_at.on_map().map(|woke_at| woke_at.truly.hex);
    map.places_in(hex).find(|place| Some(hex) != set_out_from && knows(today, map, place)).map(Place::id)
}

/// Whether a hex has a place that a lost party knew before it strayed, and so can tell where it is by.
pub(super) fn is_a_landmark(today: &Today, hex: Hex) -> bool {
    let is_known = |map, place: &Place| knows(today, map, place) && !today.progress().chart.is_misplaced(place.id());
    today.map().is_some_and(|map| map.places_in(hex).any(|place| is_known(map, place)))
}

/// Whether crossing into a hex ends a stretch.
pub(super) fn would_halt(today: &Today, map: &Map, hex: Hex, is_the_goal: bool) -> bool {
    let is_eventful =
        || finds(today, map, hex).next().is_some() || (!is_the_goal && place_to_halt_at(today, map, hex).is_some());
    (today.keeps_facts() && is_eventful()) || (today.is(Stat::Lost) && is_a_landmark(today, hex))
}

/// Charts what is in sight of where the party stands.
pub fn look_around(today: &mut Today) {
    if let Some(OnMap { truly, .. }) = today.progress().position.on_map() {
        tread_unseen(today, truly.hex, truly.is_at_centre());
    }
    let Some((map, position)) = map(today).zip(today.progress().position.on_map()) else { return };
    let (truly, believed) = (position.truly.hex, position.believed().hex);
    if !today.is(Stat::Lost) && today.progress().chart.needs_putting_right() {
        today.record(Fact::ChartPutRight);
    }
    today.lookout = Some(truly);
    // What is in sight when the party is first put on the map is no discovery.
    if today.progress().chart.trail.is_empty() && !today.is(Stat::Lost) {
        add(today, Sighting { seen: in_sight(today, map, truly).collect(), ..Sighting::default() });
    }
    chart(today, map, truly, believed, position.truly.is_at_centre());
}

/// The party is passing a lookout, `after` this much of the day. Says what there is to halt for.
pub(super) fn pass(today: &mut Today, lookout: &Lookout, after: Seconds) -> Option<Reason> {
    tread_unseen(today, lookout.truly, lookout.is_at_centre);
    let (map, here) = (map(today)?, lookout.truly);
    let last = today.lookout.replace(here).unwrap_or(here);
    let has_come = if lookout.is_the_goal { lookout.is_at_centre } else { last != here };
    let known = has_come.then(|| place_to_halt_at(today, map, here)).flatten();
    let found = chart(today, map, here, lookout.believed, lookout.is_at_centre);
    let nearness = |from: Hex, place: &Place| match from.steps_to(place.hex) {
        0 => Some(Nearness::Entered),
        1 => Some(Nearness::Beside),
        _ => None,
    };
    for place in map.places.iter().filter(|_| last != here) {
        if let Some(nearness) = nearness(here, place).filter(|now| Some(*now) > nearness(last, place)) {
            // To hear that it passed near a place that it knows would tell a lost party where it is.
            let is_noticed = nearness == Nearness::Entered
                || !today.is(Stat::Lost)
                || today.progress().chart.is_misplaced(place.id());
            let known = is_noticed && knows(today, map, place);
            today.record(Fact::Visited(Visit { place: place.id(), nearness, after, known }));
        }
    }
    known.map(Reason::Place).or(found.map(Reason::Find))
}

pub(super) fn arrive(today: &mut Today) {
    today.happened(Event::Arrived);
    let (Some(map), after) = (map(today), today.clock.now()) else { return };
    if let Some(place) = today.places_here().find(|place| knows(today, map, place)) {
        today.record(Fact::Visited(Visit { place: place.id(), nearness: Nearness::Arrived, after, known: true }));
    }
}

/// Tells the players of a place, unless they know of it. Says whether it did.
pub fn discover(today: &mut Today, id: PlaceId) -> bool {
    let is_news = today.map().is_some_and(|map| map.place(id).is_some_and(|place| !knows(today, map, place)));
    if let Some((map, position)) = today.map().zip(today.progress().position.on_map()).filter(|_| is_news) {
        tell_of(today, map, id, position.truly.hex, position.believed().hex);
    } else if is_news {
        today.record(Fact::Found(id));
    }
    is_news
}

/// A lost party draws a place that is in sight where it believes that it is.
fn tell_of(today: &mut Today, map: &Map, place: PlaceId, truly: Hex, believed: Hex) {
    today.record(Fact::Found(place));
    if today.is(Stat::Lost) && truly.steps_to(place.0) <= today.setup.options.sight().into() {
        let Hex(column, row) = place.0.carried(truly, believed);
        let drawn = Hex(column.clamp(0, map.hexes.columns() as i16 - 1), row.clamp(0, map.hexes.rows() as i16 - 1));
        add(today, Sighting { misplaced: vec![(place, drawn)], ..Sighting::default() });
    }
}

/// A search that has `passed` finds all that its hex holds.
pub fn search(today: &mut Today, passed: bool) {
    let places: Vec<_> = today.places_here().filter(|_| passed).map(Place::id).collect();
    if places.into_iter().filter(|place| discover(today, *place)).count() == 0 {
        today.happened(Event::FoundNothing);
    }
}

/// Who might search, and with which skill: whoever is named, or else any character with any skill that serves.
pub fn searchers(today: &Today, named: Option<(TravellerId, Skill)>) -> Vec<(TravellerId, Skill)> {
    let skills = today.setup.profile().search_skills;
    let all = today.characters().into_iter().flat_map(|(who, _)| skills.iter().map(move |skill| (who, *skill)));
    let all: Vec<_> = all.collect();
    named.filter(|named| all.contains(named)).map_or(all, |named| vec![named])
}

/// A scout sees the hexes of a region that are near the party.
pub fn scout(today: &mut Today, region: RegionId) {
    let Some((map, here)) = map(today).zip(today.hex()) else { return };
    let is_new = |hex: &Hex| map.hexes.get(*hex).region() == Some(region) && !today.progress().chart.seen.contains(hex);
    let seen: Vec<_> = here.within(SCOUTS_SIGHT).filter(is_new).collect();
    let in_view =
        map.places.iter().filter(|place| place.visibility() == Visibility::Visible && seen.contains(&place.hex));
    in_view.for_each(|place| _ = discover(today, place.id()));
    add(today, Sighting { seen, ..Sighting::default() });
}

/// Where no facts are kept, the way back over a hex is still a known route.
fn tread_unseen(today: &mut Today, hex: Hex, is_at_centre: bool) {
    if is_at_centre && !today.keeps_facts() && !today.is(Stat::Lost) {
        today.tread(hex);
    }
}

fn in_sight(today: &Today, map: &Map, from: Hex) -> impl Iterator<Item = Hex> {
    from.within(today.setup.options.sight()).filter(|hex| map.hexes.get(*hex).region().is_some())
}

/// Charts the view from a hex. Returns the first place that it finds.
fn chart(today: &mut Today, map: &Map, truly: Hex, believed: Hex, is_at_centre: bool) -> Option<PlaceId> {
    let found: Vec<_> = finds(today, map, truly).map(Place::id).collect();
    found.iter().for_each(|place| tell_of(today, map, *place, truly, believed));

    let chart = &today.progress().chart;
    let after = |trail: &[Hex], hex: Hex| Vec::from_iter((trail.last() != Some(&hex)).then_some(hex));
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
            supposed: after(&chart.supposed, believed),
            strayed: after(&chart.strayed, truly),
            ..Sighting::default()
        }
    } else {
        Sighting {
            trodden: Vec::from_iter((is_at_centre && !chart.trodden.contains(&truly)).then_some(truly)),
            seen: in_sight(today, map, truly).filter(|hex| !chart.seen.contains(hex)).collect(),
            trail: after(&chart.trail, truly),
            ..Sighting::default()
        }
    };
    add(today, sighting);
    found.first().copied()
}

pub(super) fn add(today: &mut Today, sighting: Sighting) {
    if sighting != Sighting::default() {
        today.record(Fact::Saw(Box::new(sighting)));
    }
}
