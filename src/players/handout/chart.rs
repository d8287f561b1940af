//! The players' whole map as one still SVG, lettered for a phone. `style.css` inks it.

use html_escape::encode_safe as escaped;

use crate::cartography::drawing::{self, HEIGHT, Spot};
use crate::cartography::labels::{self, Badge, Name, Style, Viewing};
use crate::cartography::{Atlas, Window, network, signs};
use crate::id::Id;
use crate::players::PlayersView;
use crate::world::content::Terrain;
use crate::world::map::{Hex, HexMark};

/// The width of the map in letters, which makes them 12 pixels tall on a phone.
const LETTERS_ACROSS: i32 = 30;
/// A smaller map is not stretched to fill the page.
const LEAST_WIDTH: i32 = 6 * HEIGHT;
/// On a map that is wider than this, a hex's outline and sign would be a blur.
const MOST_WIDTH_IN_DETAIL: i32 = 40 * HEIGHT;

pub fn svg(atlas: &Atlas, view: &PlayersView) -> String {
    let seen = |spot: Spot| atlas.orientation.turn(spot);
    let spots: Vec<_> = atlas.extent().map(drawing::spot).chain(view.marker).map(seen).collect();
    let span = |axis: usize| spots.iter().map(move |spot| spot[axis]);
    let [low, high] = [[0, 1].map(|axis| span(axis).min()), [0, 1].map(|axis| span(axis).max())]
        .map(|ends| ends.map(Option::unwrap_or_default));
    // A tall map is given the width that keeps it on one page.
    let width = (high[0] - low[0] + HEIGHT).max((high[1] - low[1]) * 3 / 4).max(LEAST_WIDTH);
    let last = Hex(atlas.hexes.columns() as i16 - 1, atlas.hexes.rows() as i16 - 1);
    let window = Window { first: Hex(0, 0), last, detailed: width <= MOST_WIDTH_IN_DETAIL, roomy: false, close: false };
    let (lettering, markers) = (width / LETTERS_ACROSS, Vec::from_iter(view.marker));
    let layout = labels::lay_out(
        atlas,
        &labels::region_names(atlas),
        Viewing { window, lettering, markers: &markers, picked: None },
    );

    // The frame grows to hold the names at the edge.
    let margin = (HEIGHT * 2 / 3).max(lettering * 3 / 2);
    let reach = [(width / 2).max((high[0] - low[0]) / 2 + margin), (high[1] - low[1]) / 2 + margin];
    let ground = labels::Patch { centre: [0, 1].map(|axis| low[axis].midpoint(high[axis])), reach };
    let written = layout.names.iter().map(|name| name.patch).chain(layout.badges.iter().map(|badge| badge.patch));
    let labels::Patch { centre: [x, y], reach: [across, down] } = written.fold(ground, labels::Patch::with);

    let badge = |&Badge { patch, landmark }: &Badge| {
        let landmark = &atlas.landmarks[landmark];
        let class = if landmark.is_rumoured { "rumoured" } else { "place" };
        disc(class, signs::place(landmark.kind()), patch.centre, lettering * 3 / 4)
    };
    let layers = [
        format!("<g transform=\"{}\">\n", drawing::turning(atlas.orientation).unwrap_or("scale(1)")),
        land(atlas, window),
        format!(
            "<path class=\"trail\" stroke-width=\"{}\" d=\"{}\"/>\n</g>\n",
            lettering / 4,
            drawing::line(&view.trail)
        ),
        if window.detailed { terrain_signs(atlas) } else { String::new() },
        layout.badges.iter().map(badge).collect(),
        layout.names.iter().map(|name| text(name, lettering)).collect(),
        view.marker.map(|at| disc("party", signs::PARTY, seen(at), lettering * 6 / 5)).unwrap_or_default(),
    ];
    format!(
        "<svg role=\"img\" aria-label=\"The map, with the party's trail\" viewBox=\"{} {} {} {}\">\n{}</svg>\n",
        x - across,
        y - down,
        2 * across,
        2 * down,
        layers.concat()
    )
}

/// In the axes that the map is held in.
fn land(atlas: &Atlas, window: Window) -> String {
    let grid = &atlas.hexes;
    let fill =
        |(terrain, d): (Terrain, String)| format!("<path fill=\"{}\" d=\"{d}\"/>\n", signs::terrain_colour(terrain));
    let fine = |draw: &dyn Fn() -> String| if window.detailed { draw() } else { String::new() };
    let painted = || grid.iter().filter(|(_, cell)| cell.region().is_some()).map(|(hex, _)| hex).collect::<Vec<_>>();
    let [river, road] = [HexMark::River, HexMark::Road].map(|mark| network(grid, window, mark));
    let inks = [
        ("rough", drawing::area(grid, window, &|cell| cell.has(HexMark::Difficult) || cell.has(HexMark::Impassable))),
        ("ruling", fine(&|| drawing::shapes(&painted()))),
        ("border", fine(&|| drawing::borders(atlas, window))),
        ("shore", fine(&|| drawing::shore(atlas, window))),
        ("bank", river.clone()),
        ("river", river),
        ("verge", road.clone()),
        ("road", road),
        ("trodden", network(grid, window, HexMark::Known)),
    ];
    let inks = inks
        .into_iter()
        .filter(|(_, d)| !d.is_empty())
        .map(|(class, d)| format!("<path class=\"{class}\" d=\"{d}\"/>\n"));
    drawing::terrains(atlas, window).into_iter().map(fill).chain(inks).collect()
}

/// One in each hex that has no line through it.
fn terrain_signs(atlas: &Atlas) -> String {
    let bare = atlas
        .hexes
        .iter()
        .filter(|(_, cell)| HexMark::ALL.iter().all(|mark| *mark == HexMark::Difficult || !cell.has(*mark)));
    let sign = |(hex, cell)| {
        let ([x, y], d) = (atlas.orientation.turn(drawing::spot(hex)), signs::terrain(atlas.look(cell)?));
        Some(format!("<path class=\"sign\" transform=\"matrix(2 0 0 2 {} {})\" d=\"{d}\"/>\n", x - 24, y - 24))
    };
    bare.filter_map(sign).collect()
}

fn disc(class: &str, sign: &str, [x, y]: Spot, radius: i32) -> String {
    format!(
        "<g class=\"{class}\" transform=\"translate({x} {y}) scale({:.2})\"><circle r=\"16\"/><path transform=\"translate(-12 -12)\" d=\"{sign}\"/></g>\n",
        f64::from(radius) / 17.0
    )
}

fn text(name: &Name, lettering: i32) -> String {
    let (class, size) = if name.style == Style::Region { ("region", lettering * 5 / 4) } else { ("name", lettering) };
    let line = |([x, y], words): (Spot, &str)| {
        format!(
            "<text class=\"{class}\" x=\"{x}\" y=\"{}\" font-size=\"{size}\">{}</text>\n",
            y + size * 3 / 10,
            escaped(words)
        )
    };
    name.placed_lines().map(line).collect()
}
