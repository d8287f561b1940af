//! Tables of text. The first row is the header.

use leptos::prelude::*;

#[component]
pub fn TextTable(#[prop(into)] rows: Signal<Vec<Vec<String>>>) -> impl IntoView {
    let rows = Memo::new(move |_| rows.get());
    let header = move || {
        let cells = rows.try_with(|rows| rows.first().cloned()).flatten().unwrap_or_default();
        cells.into_iter().map(|words| view! { <th scope="col">{words}</th> }).collect_view()
    };
    let row = |cells: Vec<String>| {
        view! { <tr>{cells.into_iter().map(|words| view! { <td>{words}</td> }).collect_view()}</tr> }
    };
    view! {
        <table>
            <tbody>
                <tr>{header}</tr>
                {move || rows.try_get().unwrap_or_default().into_iter().skip(1).map(row).collect_view()}
            </tbody>
        </table>
    }
}

/// A table that scrolls sideways on a narrow screen.
#[component]
pub fn WideTable(#[prop(into)] label: String, #[prop(into)] rows: Signal<Vec<Vec<String>>>) -> impl IntoView {
    view! {
        <div class="scrolls" role="region" aria-label=label tabindex="0">
            <TextTable rows />
        </div>
    }
}
