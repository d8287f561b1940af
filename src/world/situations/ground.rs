//! The grounds that situations belong to, and the habitats that creatures do.

use crate::id::ids;
use crate::world::content::Terrain;

ids! {
    /// A region type, under whichever name a rule set knows it.
    Ground "ground" {
        Arctic: "Arctic", Badlands: "Badlands", Coast: "Coast", Desert: "Desert", Farmland: "Farmland",
        Feywood: "Feywood", Forest: "Forest", Grassland: "Grassland", Haunted: "Haunted", Hills: "Hills",
        Marsh: "Marsh", Mountain: "Mountain", River: "River", Road: "Road", Sea: "Sea", Town: "Town",
        Underground: "Underground", Volcanic: "Volcanic", War: "War",
    }
}

ids! {
    Habitat "habitat" {
        Any: "Any", Arctic: "Arctic", Coastal: "Coastal", Desert: "Desert", Forest: "Forest", Grassland: "Grassland",
        Hill: "Hill", Mountain: "Mountain", Planar: "Planar", Swamp: "Swamp", Underdark: "Underdark",
        Underwater: "Underwater", Urban: "Urban",
    }
}

impl From<Terrain> for Ground {
    fn from(terrain: Terrain) -> Self {
        use Terrain::*;
        match terrain {
            Arctic | FrozenWastes => Self::Arctic,
            BlastedBadlands => Self::Badlands,
            Coastal => Self::Coast,
            Desert | ParchedSands => Self::Desert,
            CountryShire => Self::Farmland,
            Feywood => Self::Feywood,
            Forest | TangledForest => Self::Forest,
            Grassland | RollingGrasslands => Self::Grassland,
            HauntedLands => Self::Haunted,
            Hill => Self::Hills,
            Swamp | UnrelentingMarsh => Self::Marsh,
            Mountain | LoftyMountains => Self::Mountain,
            FlowingRiver => Self::River,
            OpenRoads => Self::Road,
            Waterborne | RestlessSea => Self::Sea,
            Urban | UrbanTownship => Self::Town,
            Underdark | UnderlandRealm => Self::Underground,
            FieryHellscape => Self::Volcanic,
            WartornKingdom => Self::War,
        }
    }
}

impl Ground {
    /// The habitats whose creatures are found here, besides those that are found anywhere.
    pub fn habitats(self) -> &'static [Habitat] {
        use Habitat::*;
        match self {
            Self::Arctic => &[Arctic],
            Self::Badlands => &[Desert, Hill],
            Self::Coast => &[Coastal],
            Self::Desert => &[Desert],
            Self::Farmland => &[Grassland, Hill],
            Self::Feywood | Self::Forest => &[Forest],
            Self::Grassland => &[Grassland],
            Self::Haunted => &[Hill, Swamp, Underdark, Urban],
            Self::Hills => &[Hill],
            Self::Marsh => &[Swamp],
            Self::Mountain => &[Mountain],
            Self::River => &[Coastal, Swamp],
            Self::Road => &[Forest, Grassland, Hill],
            Self::Sea => &[Coastal, Underwater],
            Self::Town => &[Urban],
            Self::Underground => &[Underdark],
            Self::Volcanic => &[Mountain, Planar],
            Self::War => &[Grassland, Hill, Urban],
        }
    }
}
