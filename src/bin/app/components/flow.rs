//! Control flow over plain values.
//!
//! A view value is made afresh after every tap. These hand its parts on as memos, so the elements stay, the
//! keyboard keeps its place, and only what differs is written to the page.

use leptos::prelude::*;
use leptos::tachys::reactive_graph::OwnedView;
use rutter::journey::profile::Mechanic;

use crate::state::use_session;

/// Follows something that can go away, such as a traveller after an undo. It then keeps its last value, which
/// is what its view shows in the moment before that is taken down.
pub fn follow<T>(first: T, find: impl Fn() -> Option<T> + Send + Sync + 'static) -> Memo<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    Memo::new(move |last| find().unwrap_or_else(|| last.unwrap_or(&first).clone()))
}

/// The same value, for a part of the page that most taps leave alone.
///
/// A change wakes every effect below a memo to ask whether it is affected, even if the memo comes out the same.
/// Here only one effect asks, and the rest sleep until the answer is yes.
pub fn gated<T: Clone + PartialEq + Send + Sync + 'static>(value: Memo<T>) -> Memo<T> {
    let changed = gate(Box::new(move || _ = value.try_with(|_| ())));
    Memo::new(move |_| {
        changed.track();
        value.get_untracked()
    })
}

fn gate(track: Box<dyn Fn()>) -> Trigger {
    let changed = Trigger::new();
    let watcher = RenderEffect::new(move |has_run: Option<()>| {
        track();
        has_run.inspect(|()| changed.notify());
    });
    // It lives as long as the caller's owner.
    StoredValue::new_local(watcher);
    changed
}

/// A `<For>` over a list whose items are known by their place in it.
#[component]
pub fn Each<T, V>(
    #[prop(into)] of: Signal<Vec<T>>,
    children: impl Fn(Memo<T>) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let items = Memo::new(move |_| of.get());
    let item = move |place: usize| {
        let find = move || items.read().get(place).cloned();
        untrack(find).map(|first| children(follow(first, find))).into_any()
    };
    view! { <Places count=move || items.read().len() draw=item /> }
}

/// A `<Show>` that hands its children the value that there is.
#[component]
pub fn WhenSome<T, V>(value: Memo<Option<T>>, children: impl Fn(Memo<T>) -> V + Send + Sync + 'static) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let inside =
        move |_: usize| value.get_untracked().map(|first| children(follow(first, move || value.get()))).into_any();
    view! { <Places count=move || usize::from(value.read().is_some()) draw=inside /> }
}

/// What `Each` and `WhenSome` share. It is not generic, so the bundle has one copy.
#[component]
fn Places(#[prop(into)] count: Signal<usize>, #[prop(into)] draw: Callback<usize, AnyView>) -> impl IntoView {
    let count = Memo::new(move |_| count.get());
    view! {
        <For each=move || 0..count.get() key=|place| *place let:place>
            <Scope>{draw.run(place)}</Scope>
        </For>
    }
}

/// Stops every effect inside as soon as it is taken down. Wrap each branch of a `match` on a signal in one.
///
/// Leptos disposes of a branch's signals at once, but drops its nested effects a moment later. One that is already
/// due would run in between, and panic on a signal that has gone.
#[component]
pub fn Scope(children: Children) -> impl IntoView {
    // Owners are cleaned up eldest first, so the sentry acts while the contents are still whole.
    let (sentry, contents) = (Owner::new(), Owner::new());
    let watched = contents.downgrade();
    sentry.with(|| on_cleanup(move || watched.upgrade().iter().for_each(Owner::pause)));
    on_cleanup(move || drop(sentry));
    OwnedView::new_with_owner(contents.with(children), contents)
}

/// Its children, if the open journey's rules have a mechanic.
#[component]
pub fn IfRules(have: Mechanic, children: Children) -> impl IntoView {
    use_session().profile().has(have).then(children)
}
