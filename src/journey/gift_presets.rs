//! The gifts that players know by name. Their figures are a starting point, which the GM can change.

use super::Gift;
use super::GiftKind::{self, *};
use crate::world::content::{Activity, Terrain};

#[derive(Debug, PartialEq, Eq)]
pub struct GiftPreset {
    pub name: &'static str,
    kinds: &'static [GiftKind],
    creatures: Option<u16>,
    activity: Option<Activity>,
    /// Its owner chooses a kind of land for it, and this is the usual choice.
    pub land: Option<Terrain>,
}

impl GiftPreset {
    pub const ALL: &[Self] = &[
        Self::of("Goodberry", &[Feeds]),
        Self::of("Create Food and Water", &[Feeds, Waters]).serving(15),
        Self::of("Create or Destroy Water", &[Waters]),
        Self::of("Tiny Hut", &[Shelters]),
        Self::of("Magnificent Mansion", &[Feeds, Waters, Shelters]).serving(100),
        Self { land: Some(Terrain::Forest), ..Self::of("Natural Explorer", &[NeverLost, DoubleForage, SureFooted]) },
        Self::of("Wanderer", &[Feeds, Waters]).serving(6),
        Self::of("Decanter of Endless Water", &[Waters]).serving(100),
        Self::of("Ioun Stone of Sustenance", &[Feeds, Waters]).serving(1),
        Self::of("Instant Fortress", &[Shelters]),
        Self { activity: Some(Activity::KeepWatch), ..Self::of("Eyes of the Eagle", &[Advantage]) },
    ];

    const fn of(name: &'static str, kinds: &'static [GiftKind]) -> Self {
        Self { name, kinds, creatures: None, activity: None, land: None }
    }

    const fn serving(self, creatures: u16) -> Self {
        Self { creatures: Some(creatures), ..self }
    }

    pub fn gifts(&self) -> Vec<Gift> {
        let gift = |&kind: &GiftKind| Gift {
            kind,
            name: self.name.into(),
            creatures: self.creatures.filter(|_| kind.is_for_the_meal()),
            activity: self.activity.map(Into::into),
            lands: self.land.map(Into::into).into_iter().collect(),
        };
        self.kinds.iter().map(gift).collect()
    }
}
