//! The rules reference. Its tables come from the engine's data, and its prose is fetched when first wanted.

use std::sync::Arc;

use leptos::prelude::*;
use rutter::id::Id;
use rutter::words::reference::{self, Block, Page};

use crate::browser::host;
use crate::legacy::widgets::*;
use crate::state::Session;
use crate::state::{Address, Tab};

pub fn reference(session: Session) -> AnyView {
    let prose = RwSignal::new(None::<Arc<str>>);
    host::fetch_text("reference.json", move |text| {
        if text.is_none() {
            session.app.complain("The reference's text could not be loaded. Its tables are still here.");
        }
        prose.try_set(text.map(Arc::from));
    });
    let pages =
        Memo::new(move |_| Arc::new(reference::pages(&session.setup.get(), prose.get().as_deref().unwrap_or("[]"))));
    let search = RwSignal::new(String::new());
    let open = live(move || {
        let Address::Journey { topic, .. } = session.app.address.get() else { return nothing() };
        reference::find(&pages.get(), &topic).map_or_else(nothing, page)
    });
    all([
        heading(1, "Rules"),
        open,
        search_field("Search the rules", search),
        live(move || index(session, &pages.get(), &search.get())),
    ])
}

fn index(session: Session, pages: &[Page], search: &str) -> AnyView {
    let found: Vec<_> = pages.iter().filter_map(|page| Some((page, page.excerpt(search)?))).collect();
    let group = |pages: &[(&Page, String)]| {
        let entry = |(page, excerpt): &(&Page, String)| {
            link(
                "button option",
                session.href(Tab::Rules, &page.id),
                block("words", [text("label", &page.title), text("detail", excerpt)]),
            )
        };
        card(pages[0].0.group, [block("options", pages.iter().map(entry))])
    };
    if found.is_empty() {
        hint("No rule mentions that.")
    } else {
        all(found.chunk_by(|a, b| a.0.group == b.0.group).map(group))
    }
}

fn page(page: &Page) -> AnyView {
    let draw = |block: &Block| match block {
        Block::Paragraph(words, mark) => {
            html! { <p>{text("", words)}{mark.map_or_else(nothing, |mark| text("mark", mark.name()))}</p> }
        }
        Block::Table(rows) => table(rows.clone()),
    };
    block("prose", [card(&page.title, page.blocks.iter().map(draw))])
}

#[component]
pub fn Reference() -> impl IntoView {
    reference(crate::state::use_session())
}
