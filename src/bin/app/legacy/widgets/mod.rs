//! The controls that every screen is made of.
//!
//! Each takes its handler boxed and returns a type-erased view. So its markup is compiled once however
//! often it is used, which keeps the bundle small and the build quick.

mod button;
mod fields;
mod glyph_paths;
mod numbers;

use std::sync::Arc;

use leptos::prelude::*;

pub use button::{Button, segmented};
pub use fields::*;
pub use glyph_paths::{glyph_path, region_colour};
pub use numbers::*;

/// Markup as a type-erased view.
macro_rules! html {
    ($($markup:tt)*) => {
        leptos::prelude::IntoAny::into_any(leptos::view! { $($markup)* })
    };
}
pub(crate) use html;

/// A view that is drawn again whenever a signal that it read changes.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Arc<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        (move || draw()).into_any()
    }
    erased(Arc::new(draw))
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn when(condition: bool, draw: impl FnOnce() -> AnyView) -> AnyView {
    if condition { draw() } else { nothing() }
}

pub fn all(views: impl IntoIterator<Item = AnyView>) -> AnyView {
    views.into_iter().collect::<Vec<_>>().into_any()
}

pub fn block(class: &'static str, children: impl IntoIterator<Item = AnyView>) -> AnyView {
    fn erased(class: &'static str, children: AnyView) -> AnyView {
        html! { <div class=class>{children}</div> }
    }
    erased(class, all(children))
}

pub fn text(class: &'static str, words: impl Into<String>) -> AnyView {
    fn erased(class: &'static str, words: String) -> AnyView {
        html! { <span class=class>{words}</span> }
    }
    erased(class, words.into())
}

pub fn paragraph(class: &'static str, words: impl Into<String>) -> AnyView {
    fn erased(class: &'static str, words: String) -> AnyView {
        html! { <p class=class>{words}</p> }
    }
    erased(class, words.into())
}

/// Small print.
pub fn hint(words: impl Into<String>) -> AnyView {
    paragraph("hint", words)
}

pub fn heading(level: u8, words: &str) -> AnyView {
    let words = words.to_owned();
    match level {
        1 => html! { <h1>{words}</h1> },
        2 => html! { <h2>{words}</h2> },
        _ => html! { <h3>{words}</h3> },
    }
}

/// A titled panel of a screen.
pub fn card(title: &str, children: impl IntoIterator<Item = AnyView>) -> AnyView {
    block("card", [heading(2, title), all(children)])
}

/// Controls side by side, wrapping where they must.
pub fn row(children: impl IntoIterator<Item = AnyView>) -> AnyView {
    block("row", children)
}

pub fn link(class: &'static str, href: String, content: AnyView) -> AnyView {
    html! { <a class=class href=href>{content}</a> }
}

pub fn glyph(id: &str) -> AnyView {
    let path = glyph_path(id);
    html! { <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
}

/// A region type's glyph on its colour.
pub fn emblem(terrain: &str) -> AnyView {
    html! { <span class="emblem" style:background=region_colour(terrain)>{glyph(terrain)}</span> }
}

/// Something rarely needed, folded away.
pub fn folded(summary: &str, content: AnyView) -> AnyView {
    let summary = summary.to_owned();
    html! { <details><summary>{summary}</summary>{content}</details> }
}

pub fn bullets(items: impl IntoIterator<Item = AnyView>) -> AnyView {
    let items = all(items.into_iter().map(bullet));
    html! { <ul>{items}</ul> }
}

fn bullet(content: AnyView) -> AnyView {
    html! { <li>{content}</li> }
}

/// A table of text. The first row is its header.
pub fn table(rows: Vec<Vec<String>>) -> AnyView {
    let rows = rows.into_iter().enumerate().map(|(index, cells)| {
        let cell = |words: String| {
            if index == 0 {
                html! { <th scope="col">{words}</th> }
            } else {
                html! { <td>{words}</td> }
            }
        };
        html! { <tr>{all(cells.into_iter().map(cell))}</tr> }
    });
    html! { <table><tbody>{all(rows)}</tbody></table> }
}

/// A drawing. `description` stands in for it when it cannot be seen.
pub fn svg(width: i64, height: i64, description: String, shapes: AnyView) -> AnyView {
    html! { <svg class="drawing" viewBox=format!("0 0 {width} {height}") role="img" aria-label=description>{shapes}</svg> }
}

pub fn stroke(class: &'static str, path: String) -> AnyView {
    html! { <path class=class d=path /> }
}

/// A table that scrolls sideways on a narrow screen.
pub fn wide_table(label: &str, rows: Vec<Vec<String>>) -> AnyView {
    let label = label.to_owned();
    html! { <div class="scrolls" role="region" aria-label=label tabindex="0">{table(rows)}</div> }
}
