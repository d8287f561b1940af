//! The rules reference. Its tables come from the engine's data, and its prose is fetched when first wanted.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::words::reference::{self, Block, Page};

use crate::browser::host;
use crate::components::{Card, Each, Scope, SearchField, TextTable, WhenSome};
use crate::state::{Tab, use_session};

/// A page that the search has found.
#[derive(Clone, PartialEq)]
struct Found {
    id: String,
    title: String,
    excerpt: String,
}

/// The pages that mention `search`, under the titles of their groups.
fn search_in(pages: &[Page], search: &str) -> Vec<(&'static str, Vec<Found>)> {
    let found =
        |page: &Page| Some(Found { excerpt: page.excerpt(search)?, id: page.id.clone(), title: page.title.clone() });
    let groups = pages.chunk_by(|one, next| one.group == next.group);
    let groups = groups.map(|pages| (pages[0].group, pages.iter().filter_map(found).collect::<Vec<_>>()));
    groups.filter(|(_, found)| !found.is_empty()).collect()
}

#[component]
pub fn Reference() -> impl IntoView {
    let session = use_session();
    let prose = RwSignal::new(None::<String>);
    host::fetch_text("reference.json", move |text| {
        if text.is_none() {
            session.app.complain("The reference's text could not be loaded. Its tables are still here.");
        }
        prose.try_set(text);
    });
    let pages = Memo::new(move |_| reference::pages(&session.setup.get(), prose.read().as_deref().unwrap_or("[]")));
    let (topic, search) = (session.topic(Tab::Rules), RwSignal::new(String::new()));
    let open = Memo::new(move |_| reference::find(&pages.read(), &topic.get()).cloned());
    let groups = Memo::new(move |_| search_in(&pages.read(), &search.get()));
    view! {
        <h1>"Rules"</h1>
        <WhenSome value=open let:page>
            <div class="prose">
                <Card title=move || page.read().title.clone()>
                    {move || page.get().blocks.into_iter().map(|block| view! { <Passage block /> }).collect_view()}
                </Card>
            </div>
        </WhenSome>
        <SearchField label="Search the rules" typed=search />
        <Show when=move || groups.read().is_empty()>
            <p class="hint">"No rule mentions that."</p>
        </Show>
        <Each of=groups let:group>
            <Card title=move || group.read().0.to_owned()>
                <div class="options">
                    <Each of=move || group.get().1 let:page>
                        <PageLink page />
                    </Each>
                </div>
            </Card>
        </Each>
    }
}

#[component]
fn PageLink(page: Memo<Found>) -> impl IntoView {
    let session = use_session();
    view! {
        <a class="button option" href=move || session.href(Tab::Rules, &page.read().id)>
            <div class="words">
                <span class="label">{move || page.get().title}</span>
                <span class="detail">{move || page.get().excerpt}</span>
            </div>
        </a>
    }
}

#[component]
fn Passage(block: Block) -> impl IntoView {
    match block {
        Block::Paragraph(words, mark) => view! {
            <p>
                <span>{words}</span>
                {mark.map(|mark| view! { <span class="mark">{mark.name()}</span> })}
            </p>
        }
        .into_any(),
        Block::Table(rows) => view! { <Scope><TextTable rows /></Scope> }.into_any(),
    }
}
