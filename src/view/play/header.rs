//! Where and when the party is: the day, its weather and pace, the road, and the stores.

use crate::journey::profile::Mechanic;
use crate::journey::{Leg, State};
use crate::play::Sheet;
use crate::rules::{Rulebook, travel};
use crate::units::Distance;
use crate::view::Labelled;
use crate::words::{self, Narrator};
use crate::world::content::Terrain;
use crate::world::{RegionId, Weather};

/// Stores are low when they will last fewer nights than this.
const ENOUGH_NIGHTS: i64 = 2;
/// More would be too narrow to see.
const MOST_GROUNDS: usize = 200;
/// The month has the rest.
const MOST_MOONS: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct HeaderView {
    pub title: String,
    /// None with no calendar.
    pub date: Option<Labelled>,
    pub region: RegionId,
    pub terrain: Terrain,
    /// None where a region's type is only a look.
    pub region_type: Option<Labelled>,
    /// None indoors.
    pub weather: Option<Weather>,
    pub pace: Labelled,
    pub hours: Labelled,
    pub distance: Labelled,
    /// How far along its route the party is, from 0 to 1. None while it is exploring.
    pub progress: Option<f64>,
    pub stores: Labelled,
    pub stores_are_low: bool,
}

impl HeaderView {
    pub(super) fn of(sheet: &Sheet) -> Self {
        let (state, weather) = (&sheet.state, sheet.weather().0);
        let region = sheet.region();
        let setup = &state.setup;
        let nights = words::nights_left(sheet);
        let lasts = nights.map_or_else(String::new, |nights| format!("lasts {}", words::count(nights, "night")));
        Self {
            title: format!("Day {} · {}", sheet.day(), Narrator::new(setup).region(region)),
            date: setup.almanac.as_ref().map(|almanac| {
                let (calendar, date) = (&almanac.calendar, almanac.date_of(sheet.day()));
                Labelled::new(calendar.in_words(date), words::weekday_and_moons(calendar, date, MOST_MOONS))
            }),
            region,
            terrain: Rulebook::of(setup).type_of(region).look(),
            region_type: setup.has(Mechanic::RegionTypes).then(|| words::region_in_brief(setup, region).into()),
            weather: (!sheet.is_indoors()).then_some(weather),
            pace: words::pace_today(sheet).into(),
            hours: words::hours_today(sheet).into(),
            distance: Labelled::new(words::capitalised(&words::distance_done(state)), words::distance_note(state)),
            progress: (!state.progress.is_exploring()).then(|| {
                share(travel::distance_done(setup, &state.progress), travel::trip_length(setup, &state.progress))
            }),
            stores: Labelled::new(words::stores(state), lasts),
            stores_are_low: nights.is_some_and(|nights| nights < ENOUGH_NIGHTS),
        }
    }
}

/// A run of legs on one kind of ground.
#[derive(Clone, Debug, PartialEq)]
pub struct Ground {
    pub name: String,
    pub terrain: Terrain,
    pub is_difficult: bool,
    /// Its part of the route's length, from 0 to 1.
    pub share: f64,
}

impl Ground {
    pub fn along_route(state: &State) -> Vec<Self> {
        let (setup, (route, _)) = (&state.setup, crate::view::route::as_legs(state));
        let ground = |legs: &[Leg]| Self {
            name: setup.region(legs[0].region).name.clone(),
            terrain: Rulebook::of(setup).type_of(legs[0].region).look(),
            is_difficult: legs[0].difficult,
            share: share(legs.iter().map(|leg| leg.length).sum(), route.length()),
        };
        let runs = route.legs.chunk_by(|a, b| (a.region, a.difficult) == (b.region, b.difficult));
        runs.take(MOST_GROUNDS).map(ground).collect()
    }
}

fn share(length: Distance, whole: Distance) -> f64 {
    length as f64 / whole.max(1) as f64
}
