//! A list that can run to thousands, of which only a screenful is drawn.

use leptos::prelude::*;

use super::{Button, SearchField};

const PER_SCREEN: usize = 60;

/// Which of a list's items to draw. A short list is drawn whole, and shows no sign of this.
#[derive(Clone, Copy)]
pub struct Finder {
    names: Memo<Vec<String>>,
    typed: RwSignal<String>,
    most: RwSignal<usize>,
    /// The places of the names that hold what has been typed.
    matches: Memo<Vec<usize>>,
}

impl Finder {
    pub fn new(names: Memo<Vec<String>>) -> Self {
        let typed = RwSignal::new(String::new());
        let matches = Memo::new(move |_| {
            let names = names.read();
            let wanted = if names.len() > PER_SCREEN { typed.read().trim().to_lowercase() } else { String::new() };
            (0..names.len()).filter(|place| names[*place].to_lowercase().contains(&wanted)).collect()
        });
        Self { names, typed, most: RwSignal::new(PER_SCREEN), matches }
    }

    /// `items` are in the order of the names.
    pub fn pick<T: Clone>(self, items: &[T]) -> Vec<T> {
        self.matches.read().iter().take(self.most.get()).filter_map(|place| items.get(*place)).cloned().collect()
    }
}

/// The list that its children draw, between a search field and a way to see more.
#[component]
pub fn LongList(finder: Finder, label: &'static str, children: Children) -> impl IntoView {
    let Finder { names, typed, most, matches } = finder;
    let count = move || match matches.read().len() {
        0 => "Nothing matches.".to_owned(),
        all => format!("Showing {} of {all}.", all.min(most.get())),
    };
    view! {
        <Show when={move || names.read().len() > PER_SCREEN}>
            <div class="row">
                <SearchField label typed />
            </div>
            <p class="hint" role="status">{count}</p>
        </Show>
        {children()}
        <Show when={move || matches.read().len() > most.get()}>
            <div class="row">
                <Button label="Show more" on_press=move || *most.write() += PER_SCREEN />
            </div>
        </Show>
    }
}
