//! An atlas as SVG. The core works out the shapes, and `style/map.css` inks them.

use std::fmt::Write;
use std::sync::Arc;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::map::drawing::{self, Spot};
use rutter::map::labels::{self, Label};
use rutter::map::{Atlas, Window};
use rutter::world::content::Terrain;
use rutter::world::map::{HexMark, Picture};

use crate::browser::pictures::{self, Lookup};
use crate::legacy::widgets::*;

/// One tile repeats with the grid. It holds two whole hexes' middles, and parts of their neighbours' outlines.
const TILE: &str = r#"x="-45" y="-26" width="180" height="104" patternUnits="userSpaceOnUse""#;
const OUTLINES: &str = "M0 52l15 26h60l30-52L90 0M15 78 0 104M75 78l15 26M105 26h60l15 26M165 26l15-26";

/// A pattern for each look, so that a forest of any size is one path. None of this is users' text.
fn patterns() -> String {
    let mut markup = format!(r#"<pattern id="ruled" {TILE}><path class="ruling" d="{OUTLINES}"/></pattern>"#);
    for terrain in Terrain::ALL {
        let glyph = |at| {
            format!(r#"<path class="sign" transform="translate({at}) scale(2)" d="{}"/>"#, glyph_path(terrain.id()))
        };
        _ = write!(markup, r#"<pattern id="{terrain}" {TILE}>{}{}</pattern>"#, glyph("21 2"), glyph("111 54"));
    }
    for (id, path) in [("hatched", "M-3 3l6-6M0 18 18 0M15 21l6-6"), ("crossed", "M0 18 18 0M0 0l18 18")] {
        _ = write!(
            markup,
            r#"<pattern id="{id}" width="18" height="18" patternUnits="userSpaceOnUse"><path class="{id}" d="{path}"/></pattern>"#
        );
    }
    markup
}

fn filled(class: &'static str, fill: String, path: String) -> AnyView {
    html! { <path class=class fill=fill d=path /> }
}

/// A glyph on a disc.
pub fn badge(class: &'static str, id: &str, [x, y]: Spot) -> AnyView {
    let shapes = all([
        stroke("disc", "M0 12a12 12 0 0 0 24 0 12 12 0 0 0-24 0".into()),
        stroke("device", glyph_path(id).into()),
    ]);
    html! { <g class=class transform=format!("translate({x} {y})")><g class="badge">{shapes}</g></g> }
}

pub type Shown = Memo<Option<Arc<Atlas>>>;

/// The country itself. With `clipped`, the picture shows only in the atlas's own hexes.
pub fn ground(atlas: Shown, window: Memo<Option<Window>>, clipped: bool) -> AnyView {
    let in_view = move |draw: fn(&Atlas, Window) -> AnyView| {
        live(move || atlas.get().zip(window.get()).map_or_else(nothing, |(atlas, window)| draw(&atlas, window)))
    };
    let clip = when(clipped, || {
        in_view(|atlas, window| stroke("", drawing::area(&atlas.hexes, window, &|cell| cell.region().is_some())))
    });
    let placed = Memo::new(move |_| atlas.read().as_ref().and_then(|atlas| atlas.picture));
    html! {
        <defs inner_html=patterns() />
        <clipPath id="explored">{clip}</clipPath>
        <g clip-path=if clipped { "url(#explored)".to_owned() } else { String::new() }>{picture(placed)}</g>
        {when(!clipped, || in_view(blank_hexes))}
        {in_view(hexes)}
    }
}

/// Landmarks and names. They go over the lines of a route, so that they can be read.
pub fn lettered(atlas: Shown, window: Memo<Option<Window>>, lettering: Memo<i32>) -> AnyView {
    let regions = Memo::new(move |_| atlas.read().as_deref().map(labels::region_names).unwrap_or_default());
    live(move || {
        let Some((atlas, window)) = atlas.get().zip(window.get()) else { return nothing() };
        let landmarks = labels::landmarks_in(&atlas, window).map(|landmark| {
            badge("landmark", if landmark.haven { "haven" } else { "place" }, drawing::spot(landmark.hex))
        });
        all([
            all(landmarks),
            all(labels::legible(&atlas, &regions.read(), window, lettering.get()).into_iter().map(label)),
        ])
    })
}

fn label(Label { centre: [x, y], name, is_region }: Label) -> AnyView {
    let class = if is_region { "region-name" } else { "place-name" };
    html! { <text class=class x=x.to_string() y=y.to_string()>{name}</text> }
}

fn picture(placed: Memo<Option<Picture>>) -> AnyView {
    let lookup = pictures::watch(Memo::new(move |_| placed.get().map(|picture| picture.id)));
    live(move || {
        let (Some(picture), Lookup::Found(url)) = (placed.get(), lookup.get()) else { return nothing() };
        let [x, y, width, height] = drawing::picture_frame(picture).map(|part| part.to_string());
        html! { <image href=url x=x y=y width=width height=height preserveAspectRatio="none" /> }
    })
}

fn blank_hexes(atlas: &Atlas, window: Window) -> AnyView {
    let fill = if window.detailed { "url(#ruled)" } else { "#8882" };
    filled("", fill.into(), drawing::area(&atlas.hexes, window, &|cell| cell.region().is_none()))
}

fn hexes(atlas: &Atlas, window: Window) -> AnyView {
    let (grid, over_picture) = (&atlas.hexes, atlas.picture.is_some());
    let terrain = |(terrain, path): (Terrain, String)| {
        let signs = when(window.detailed && !over_picture, || filled("", format!("url(#{terrain})"), path.clone()));
        all([filled(if over_picture { "wash" } else { "land" }, region_colour(terrain.id()).into(), path), signs])
    };
    let shaded = |mark, pattern: &str, far: &str| {
        filled(
            "",
            if window.detailed { pattern } else { far }.into(),
            drawing::area(grid, window, &|cell| cell.has(mark)),
        )
    };
    let (river, road) = (drawing::network(grid, window, HexMark::River), drawing::network(grid, window, HexMark::Road));
    all([
        all(drawing::terrains(atlas, window).into_iter().map(terrain)),
        when(window.detailed, || {
            filled("", "url(#ruled)".into(), drawing::area(grid, window, &|cell| cell.region().is_some()))
        }),
        shaded(HexMark::Difficult, "url(#hatched)", "#0002"),
        shaded(HexMark::Impassable, "url(#crossed)", "#0007"),
        when(window.detailed, || stroke("border", drawing::borders(grid, window))),
        stroke("bank", river.clone()),
        stroke("river", river),
        stroke("verge", road.clone()),
        stroke("highway", road),
        stroke("trodden", drawing::network(grid, window, HexMark::Known)),
        stroke("revealed", drawing::area(grid, window, &|cell| cell.has(HexMark::Explored))),
    ])
}
