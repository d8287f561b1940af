//! Icons in the page.

use leptos::prelude::*;
use rutter::world::content::Terrain;

use super::Icon;

#[component]
pub fn Glyph(#[prop(into)] icon: Signal<Icon>) -> impl IntoView {
    view! {
        <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
            <path d=move || icon.try_get().map(Icon::path) />
        </svg>
    }
}

/// A region type's glyph on its colour.
#[component]
pub fn Emblem(#[prop(into)] terrain: Signal<Terrain>) -> impl IntoView {
    view! {
        <span class="emblem" style:background=move || terrain.try_get().map(terrain_colour)>
            <Glyph icon=move || Icon::Terrain(terrain.get()) />
        </span>
    }
}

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
