//! A map's colours, and its signs as SVG path data on a 24 by 24 grid. The page and the handout share them.

use crate::world::content::Terrain;
use crate::world::map::PlaceKind;

pub const PARTY: &str = "M5.7 8a3.3 3.3 0 1 0 6.6 0a3.3 3.3 0 1 0-6.6 0M2.5 20c0-7.5 13-7.5 13 0M15.5 5a3.2 3.2 0 0 1 0 6M17.5 14.5q4 1 4 5.5";

/// A watercolour wash light enough to carry dark ink.
pub fn terrain_colour(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::BlastedBadlands => "#cfa284",
        Terrain::CountryShire => "#d3dc96",
        Terrain::Feywood => "#d3b4dc",
        Terrain::FieryHellscape => "#e39682",
        Terrain::FlowingRiver => "#a5d0d6",
        Terrain::FrozenWastes | Terrain::Arctic => "#e4eef2",
        Terrain::HauntedLands => "#aaa3bd",
        Terrain::LoftyMountains | Terrain::Mountain => "#bdb9b2",
        Terrain::OpenRoads => "#e2cba6",
        Terrain::ParchedSands | Terrain::Desert => "#f0d98c",
        Terrain::RestlessSea | Terrain::Waterborne => "#8ab2d1",
        Terrain::RollingGrasslands | Terrain::Grassland => "#b3d095",
        Terrain::TangledForest | Terrain::Forest => "#84b08a",
        Terrain::UrbanTownship | Terrain::Urban => "#dbb0b4",
        Terrain::UnderlandRealm | Terrain::Underdark => "#949fab",
        Terrain::UnrelentingMarsh | Terrain::Swamp => "#a3ad7f",
        Terrain::Coastal => "#b9dcd0",
        Terrain::Hill => "#cfc48e",
        Terrain::WartornKingdom => "#bd8f94",
    }
}

pub fn terrain(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::BlastedBadlands => "M2 20h20M3 20l2-5V8h6v7l2 5M5 12h3M15 20l1.5-4V5h3v11l1.5 4M15.5 5h5",
        Terrain::CountryShire => {
            "M2 12l6.5-7 6.5 7M4 10.5V20h9v-9.5M8.5 20v-4M2 20h20M19 20v-6M16.2 11a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0"
        }
        Terrain::Feywood => {
            "M3 14q1-8 8-8t8 8q-8 2-16 0zM9 15l-1 6h6l-1-6M20 2v5M17.5 4.5h5M7 12v.1M10.5 9v.1M14.5 11.5v.1"
        }
        Terrain::FieryHellscape => {
            "M2 21q5-4 7-11h6q2 7 7 11zM7.5 15l2.5 1.5 2-2 2 2 2.5-1.5M12 7V2.5M8.5 7 6 4M15.5 7 18 4"
        }
        Terrain::FlowingRiver => "M2 5c7-5 11 7 20 2M2 17c7-5 11 7 20 2M4 10.5q3-1.2 6 .5M13.5 12.7q3 1.6 6.5.8",
        Terrain::FrozenWastes | Terrain::Arctic => "M2 16h20M4 16l3-8 3 2 3-7 4 6 3 7M13 3l.5 7-2 3M5 20h5M14 20h5",
        Terrain::HauntedLands => "M5 21V10a7 7 0 0 1 14 0v11l-3.5-2.5L12 21l-3.5-2.5zM9.5 9.5v2M14.5 9.5v2",
        Terrain::LoftyMountains | Terrain::Mountain => {
            "M2 20 9.5 4 17 20M14 13l3-4.5L22 20M6.5 11l2 1.5 1.5-2 2.5 1M9.5 16l-1 4"
        }
        Terrain::OpenRoads => "M3 21 9.5 3M21 21 14.5 3M12 6v1.5M12 11.5V14M12 18v3",
        Terrain::ParchedSands | Terrain::Desert => {
            "M2 20q7-5 13-1.5t7 .5M8 17.5V4M8 13q-4.5 0-4.5-5M8 11q4 0 4-4M15.8 6.5a2.7 2.7 0 1 0 5.4 0a2.7 2.7 0 1 0-5.4 0"
        }
        Terrain::RestlessSea | Terrain::Waterborne => {
            "M2 15c5 0 4-11 12-11q4 0 5 4c-7-2-7 7 3 7M2 20q2.5-2.5 5 0t5 0 5 0 5 0"
        }
        Terrain::RollingGrasslands | Terrain::Grassland => {
            "M2 10q4-8 12-2t8-1M7 20v-6M4.5 20 3 16.5M9.5 20l1.5-3.5M17.5 21v-6M15 21l-1-2.5M20 21l1.5-3.5"
        }
        Terrain::TangledForest | Terrain::Forest => {
            "M8 3l-4 7h2l-4 7h12l-4-7h2zM8 17v4M14.5 10 17 6l3 6h-1.5l3.5 5h-5v4"
        }
        Terrain::UrbanTownship | Terrain::Urban => {
            "M2 21h20M3 21v-8l3-3 3 3M9 21V8l3-5 3 5v13M15 12h6v9M12 10v1.5M12 21v-3M6 16v1M18 15.5v1"
        }
        Terrain::UnderlandRealm | Terrain::Underdark => {
            "M2 21C2 10 6 4 12 4s10 6 10 17zM7 6.5 9 13l2.5-5 2.5 3 2-5M12.5 21l2.5-5 2 5"
        }
        Terrain::UnrelentingMarsh | Terrain::Swamp => {
            "M8 17v-6M6.5 5.5a1.5 1.5 0 0 1 3 0v4a1.5 1.5 0 0 1-3 0zM15 17l.5-4M14.5 8a1.5 1.5 0 0 1 3 .4l-.4 3.2a1.5 1.5 0 0 1-3-.4zM5 17l-2-5M19 17l2-4M2 17.5h20M6 21h4M14 21h4"
        }
        Terrain::Coastal => "M2 6h6l2 4 1 5M2 15h9q4 0 6-1M5 19q2-2 4 0t4 0 4 0 4 0M14 6q1.5-2 3 0q1.5-2 3 0",
        Terrain::Hill => "M2 19q6-15 13 0M11.5 12.5Q17 4 22 19M7 16l1-2",
        Terrain::WartornKingdom => "M4 3l16.5 17.5M20 3 3.5 20.5M14 19l5.5-5M10 19l-5.5-5",
    }
}

pub fn place(kind: PlaceKind) -> &'static str {
    match kind {
        PlaceKind::Settlement => {
            "M2 20.5h20M3.5 20.5V13L8 9l4.5 4v7.5M12.5 13V8L16.5 3.5 20.5 8v12.5M8 20.5V17M16.5 10v2"
        }
        PlaceKind::Stronghold => {
            "M5.5 21l1-11L4.5 8V3.5H8V6h2.3V3.5h3.4V6H16V3.5h3.5V8l-2 2 1 11zM10 21v-4a2 2 0 0 1 4 0v4"
        }
        PlaceKind::Temple => "M3 9l9-5.5L21 9zM3 20.5h18M6 12v6M10 12v6M14 12v6M18 12v6",
        PlaceKind::Dungeon => "M4 21V11a8 8 0 0 1 16 0v10zM9.3 4v17M14.7 4v17M4 11h16M4 16h16",
        PlaceKind::Cave => "M1.5 20.5 6 9l4-4.5 7 3 5.5 13zM8.5 20.5c0-10 7-10 7 0",
        PlaceKind::Ruin => "M2.5 20.5h19M4.5 20.5V5l3 2 1-1.5v15M12 20.5V13l3.5 2v5.5M19 20.5V18",
        PlaceKind::Lair => "M5 4q4 8 1 15M11.5 3q4 9 1 18M18 5q3.5 7 1 14",
        PlaceKind::Landmark => "M4 21h16M8.5 21 10 6l2-3 2 3 1.5 15",
    }
}
