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
        Terrain::FrozenWastes => "#e4eef2",
        Terrain::HauntedLands => "#aaa3bd",
        Terrain::LoftyMountains => "#bdb9b2",
        Terrain::OpenRoads => "#e2cba6",
        Terrain::ParchedSands => "#f0d98c",
        Terrain::RestlessSea => "#8ab2d1",
        Terrain::RollingGrasslands => "#b3d095",
        Terrain::TangledForest => "#84b08a",
        Terrain::UrbanTownship => "#dbb0b4",
        Terrain::UnderlandRealm => "#949fab",
        Terrain::UnrelentingMarsh => "#a3ad7f",
        Terrain::WartornKingdom => "#bd8f94",
    }
}
