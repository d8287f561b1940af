//! The route as a strip, for a journey with no map. Like the players' map, it has only the ground that they have covered.

use serde::{Deserialize, Serialize};

use crate::journey::State;
use crate::rules::Rulebook;
use crate::world::RegionId;
use crate::world::content::Terrain;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strip {
    /// From the start, as far as the party believes that it has come.
    pub behind: Vec<Swath>,
    /// Empty if the GM has not named it.
    pub destination: String,
}

/// A stretch of one region.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Swath {
    pub name: String,
    pub look: Terrain,
    /// In parts of the [whole](Strip::LENGTH).
    pub length: u16,
}

impl Strip {
    pub const LENGTH: u16 = 1_000;

    /// `believed` has the party where it believes that it is.
    pub(super) fn of(believed: &State) -> Option<Self> {
        let (setup, route) = (&believed.setup, &believed.setup.route);
        let done = route.distance_from_start(believed.progress.position.on_legs()?);
        let share = |distance: i64| (distance as f64 / route.length().max(1) as f64 * f64::from(Self::LENGTH)) as u16;
        let (mut start, mut crossed) = (0, Vec::<(RegionId, u16)>::new());
        for leg in route.legs.iter() {
            let end = (start + leg.length).min(done);
            match (share(end) - share(start), crossed.last_mut()) {
                (0, _) => {}
                (length, Some((region, so_far))) if *region == leg.region => *so_far += length,
                (length, _) => crossed.push((leg.region, length)),
            }
            start = end;
        }
        let swath = |(region, length)| Swath {
            name: setup.region(region).name.clone(),
            look: Rulebook::of(setup).type_of(region).look(),
            length,
        };
        Some(Self { behind: crossed.into_iter().map(swath).collect(), destination: route.destination.clone() })
    }

    /// How far along it the party is, in parts of the [whole](Self::LENGTH).
    pub fn done(&self) -> u16 {
        self.behind.iter().fold(0_u16, |sum, swath| sum.saturating_add(swath.length)).min(Self::LENGTH)
    }
}
