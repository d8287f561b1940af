//! The rules reference. Its tables come from the engine's data, and its prose is fetched when first wanted.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::words::reference::{self, Block, Found};

use crate::browser::host;
use crate::components::{Card, Scope, SearchField, TextTable};
use crate::state::{Tab, use_session};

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
    let groups = Memo::new(move |_| reference::search(&pages.read(), &search.get()));
    let group = |(title, pages): (&'static str, Vec<Found>)| {
        view! {
            <Card title>
                <div class="options">{pages.into_iter().map(|page| view! { <PageLink page /> }).collect_view()}</div>
            </Card>
        }
    };
    view! {
        <h1>"Rules"</h1>
        <ShowLet some=open let:page>
            <div class="prose">
                <Card title=page.title>
                    {page.blocks.into_iter().map(|block| view! { <Passage block /> }).collect_view()}
                </Card>
            </div>
        </ShowLet>
        <SearchField label="Search the rules" typed=search />
        <Show when=move || groups.read().is_empty()>
            <p class="hint">"No rule mentions that."</p>
        </Show>
        {move || groups.get().into_iter().map(group).collect_view()}
    }
}

#[component]
fn PageLink(page: Found) -> impl IntoView {
    let session = use_session();
    view! {
        <a class="button option" href=session.href(Tab::Rules, &page.id)>
            <div class="words">
                <span class="label">{page.title}</span>
                <span class="detail">{page.excerpt}</span>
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
