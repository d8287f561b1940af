//! Choosing one of several values. The generic components only turn values into places, so the markup is built once.

use leptos::prelude::*;
use rutter::id::Id;
use web_sys::HtmlSelectElement;

use super::fields::Labelled;
use super::{Button, follow};

/// Ids as options, under their own names.
pub fn named<T: Id>(ids: &[T]) -> Vec<(T, String)> {
    ids.iter().map(|id| (*id, id.name().into())).collect()
}

/// The same options, after one called `none` that stands for none of them.
pub fn or_none<T>(none: &str, options: impl IntoIterator<Item = (T, String)>) -> Vec<(Option<T>, String)> {
    let options = options.into_iter().map(|(value, name)| (Some(value), name));
    [(None, none.into())].into_iter().chain(options).collect()
}

/// Options, by their places in the list.
#[derive(Clone, Copy)]
struct Menu {
    names: Memo<Vec<String>>,
    chosen: Memo<Option<usize>>,
    pick: Callback<usize>,
}

impl Menu {
    fn of<T>(options: Signal<Vec<(T, String)>>, value: Signal<T>, on_change: Callback<T>) -> Self
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        Self {
            names: Memo::new(move |_| options.get().into_iter().map(|(_, name)| name).collect()),
            chosen: Memo::new(move |_| {
                let value = value.get();
                options.get().iter().position(|(option, _)| *option == value)
            }),
            pick: Callback::new(move |place| {
                if let Some((value, _)) = options.get_untracked().into_iter().nth(place) {
                    on_change.run(value);
                }
            }),
        }
    }

    fn chosen(self) -> Option<usize> {
        self.chosen.try_get().flatten()
    }
}

/// A list that drops down.
#[component]
pub fn Select<T: Clone + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] options: Signal<Vec<(T, String)>>,
    #[prop(into)] value: Signal<T>,
    #[prop(into)] on_change: Callback<T>,
) -> impl IntoView {
    view! { <DropDown label menu=Menu::of(options, value, on_change) /> }
}

/// A few options side by side.
#[component]
pub fn Segmented<T: Clone + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] options: Signal<Vec<(T, String)>>,
    #[prop(into)] value: Signal<T>,
    #[prop(into)] on_change: Callback<T>,
) -> impl IntoView {
    view! { <Segments label menu=Menu::of(options, value, on_change) /> }
}

#[component]
fn DropDown(label: Signal<String>, menu: Menu) -> impl IntoView {
    let options = move || {
        let names = menu.names.try_get().unwrap_or_default().into_iter().enumerate();
        let chosen = menu.chosen().unwrap_or(0);
        names.map(|(place, name)| view! { <option prop:selected={place == chosen}>{name}</option> }).collect_view()
    };
    let change = move |event| {
        let select = event_target::<HtmlSelectElement>(&event);
        if let Ok(place) = select.selected_index().try_into() {
            menu.pick.try_run(place);
        }
        // The change may have been refused.
        select.set_selected_index(untrack(|| menu.chosen()).unwrap_or(0) as i32);
    };
    view! {
        <Labelled class="field" label>
            <select on:change=change>{options}</select>
        </Labelled>
    }
}

#[component]
fn Segments(label: Signal<String>, menu: Menu) -> impl IntoView {
    let segment = move |place: usize| {
        view! {
            <Button
                label=follow(String::new(), move || menu.names.read().get(place).cloned())
                pressed=move || menu.chosen() == Some(place)
                on_press=move || menu.pick.run(place)
            />
        }
    };
    let places = move || 0..menu.names.try_with(Vec::len).unwrap_or(0);
    view! {
        <div class="field" role="group" aria-label=move || label.try_get()>
            <span class="caption">{move || label.try_get()}</span>
            <div class="segmented">
                <For each=places key=|place| *place children=segment />
            </div>
        </div>
    }
}
