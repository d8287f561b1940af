//! Hexes that look alike, for the GM to name together.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::clusters::{self, unlikeness};
use super::look::{DETAIL, Look, quantile};
use super::{Overlay, Pixels};
use crate::fault::{Fault, Result, require};
use crate::world::content::Terrain;
use crate::world::map::Hex;

pub const MOST_GROUPS: usize = 12;
const EXAMPLES: usize = 4;
/// Groups whose looks are nearer than about this many levels of brightness are one.
const NOTICEABLE: f32 = 10.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub hexes: Vec<Hex>,
    /// A few of them. The first is the most typical, and the others show how far they vary.
    pub examples: Vec<Hex>,
    /// Red, green and blue.
    pub colour: [u8; 3],
    /// A proposal, by colour alone.
    pub terrain: Terrain,
}

/// What each hex of a picture looks like. It is all that sorting and splitting need, so the pixels can be let go.
pub struct Looks(BTreeMap<Hex, Look>);

impl Looks {
    pub fn of(pixels: &Pixels, Overlay { lattice, hexes }: &Overlay) -> Result<Self> {
        lattice.validate()?;
        let raster = pixels.shrunk((lattice.size() / DETAIL) as usize);
        Ok(Self(hexes.iter().map(|hex| (*hex, Look::of(&raster, lattice, lattice.centre(*hex)))).collect()))
    }

    /// At most [`MOST_GROUPS`], the largest first. Each hex is in one.
    pub fn groups(&self) -> Vec<Group> {
        sorted(&self.0.iter().map(|(hex, look)| (*hex, look)).collect::<Vec<_>>(), MOST_GROUPS, NOTICEABLE)
    }

    /// A group's hexes in two, the larger part first.
    pub fn split(&self, hexes: &[Hex]) -> Result<[Group; 2]> {
        let members: Vec<_> = hexes.iter().filter_map(|hex| Some((*hex, self.0.get(hex)?))).collect();
        require(members.len() == hexes.len(), "", "the group has a hex that is not on the picture")?;
        sorted(&members, 2, 0.0)
            .try_into()
            .map_err(|_| Fault::new("these hexes all look the same; paint over any that differ"))
    }
}

fn sorted(members: &[(Hex, &Look)], most: usize, apart: f32) -> Vec<Group> {
    let traits: Vec<_> = members.iter().map(|(_, look)| look.traits).collect();
    let centres = clusters::centres(&traits, most, apart);
    let mut parts = vec![Vec::new(); centres.len()];
    members.iter().for_each(|member| parts[clusters::nearest(&centres, &member.1.traits).0].push(*member));
    let mut groups: Vec<_> = parts.into_iter().filter_map(group).collect();
    groups.sort_by_key(|group| Reverse(group.hexes.len()));
    groups
}

fn group(mut members: Vec<(Hex, &Look)>) -> Option<Group> {
    let centre = clusters::mean(members.iter().map(|(_, look)| (&look.traits, 1.0)))?;
    let hexes: Vec<_> = members.iter().map(|(hex, _)| *hex).collect();
    // The bits of a float that is not negative sort as it does.
    members.sort_by_cached_key(|(_, look)| unlikeness(&look.traits, &centre).to_bits());
    let count = EXAMPLES.min(members.len());
    let examples = (0..count).map(|example| members[example * members.len() / count].0).collect();
    let colour = [0, 1, 2].map(|channel| quantile(members.iter().map(|(_, look)| look.colour[channel]), 0.5));
    Some(Group { hexes, examples, colour, terrain: terrain_of(colour) })
}

/// What map-makers usually mean by a colour.
pub fn terrain_of(colour: [u8; 3]) -> Terrain {
    let [red, green, blue] = colour.map(|channel| f32::from(channel) / 255.0);
    let (value, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let saturation = (value - least) / value.max(f32::EPSILON);
    let hue = (3.0_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees().rem_euclid(360.0);
    match hue as u16 {
        _ if saturation < 0.12 && value > 0.88 => Terrain::FrozenWastes,
        _ if saturation < 0.12 || value < 0.15 => Terrain::LoftyMountains,
        ..18 | 340.. if saturation > 0.65 && value > 0.6 => Terrain::FieryHellscape,
        ..48 | 340.. if value < 0.68 => Terrain::LoftyMountains,
        ..35 | 340.. => Terrain::Hill,
        35..50 if saturation > 0.85 && value < 0.85 => Terrain::LoftyMountains,
        35..66 if value > 0.85 => Terrain::ParchedSands,
        35..66 => Terrain::Hill,
        66..150 if value > 0.75 || (hue < 85.0 && value > 0.6) => Terrain::RollingGrasslands,
        66..150 => Terrain::TangledForest,
        150..175 => Terrain::UnrelentingMarsh,
        175..255 => Terrain::RestlessSea,
        255..340 => Terrain::HauntedLands,
    }
}
