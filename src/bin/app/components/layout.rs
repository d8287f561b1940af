//! Containers. A plain one, such as `<div class="row">`, is written as HTML.

use leptos::prelude::*;

/// A titled panel of a screen.
#[component]
pub fn Card(#[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <div class="card">
            <h2>{move || title.try_get()}</h2>
            {children()}
        </div>
    }
}

/// Something rarely needed, folded away.
#[component]
pub fn Folded(
    #[prop(into)] summary: Signal<String>,
    /// Whether it begins unfolded.
    #[prop(optional)]
    open: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <details open=open>
            <summary>{move || summary.try_get()}</summary>
            {children()}
        </details>
    }
}

#[component]
pub fn Bullets(#[prop(into)] lines: Signal<Vec<String>>) -> impl IntoView {
    let bullet = |line: String| view! { <li><span>{line}</span></li> };
    view! { <ul>{move || lines.try_get().unwrap_or_default().into_iter().map(bullet).collect_view()}</ul> }
}

#[component]
pub fn Drawing(
    width: i64,
    height: i64,
    /// Stands in for the drawing when it cannot be seen.
    #[prop(into)]
    description: Signal<String>,
    children: Children,
) -> impl IntoView {
    view! {
        <svg
            class="drawing" viewBox=format!("0 0 {width} {height}")
            role="img"
            aria-label=move || description.try_get()
        >
            {children()}
        </svg>
    }
}
