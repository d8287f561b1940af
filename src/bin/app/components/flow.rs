//! What `<For>` and `<ShowLet>` need, to draw plain values.
//!
//! A view value is made afresh after every tap, and a store would wake every reader of a value that is replaced whole.
//! So a row that holds a field follows its own part as a memo. Its elements stay, and so does the keyboard's place.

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
    follow_boxed(first, Box::new(find))
}

/// It is compiled once for each type of value, and not once for each closure.
fn follow_boxed<T>(first: T, find: Box<dyn Fn() -> Option<T> + Send + Sync>) -> Memo<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    Memo::new(move |last| find().unwrap_or_else(|| last.unwrap_or(&first).clone()))
}

/// The item of a `<For>` row that is keyed by `id`.
pub fn follow_id<T, K>(list: Memo<Vec<T>>, first: T, id: fn(&T) -> K) -> Memo<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
    K: PartialEq + Send + Sync + 'static,
{
    let own = id(&first);
    follow(first, move || list.read().iter().find(|item| id(item) == own).cloned())
}

/// The item of a `<For>` row that is keyed by its place. Call it as the row is made, when the list has that place.
pub fn follow_place<T: Clone + PartialEq + Send + Sync + 'static>(list: Memo<Vec<T>>, place: usize) -> Memo<T> {
    let first = list.read_untracked()[place].clone();
    follow(first, move || list.read().get(place).cloned())
}

/// For a `<ShowLet>` whose children hold a field: they are made when the value comes, and not each time it changes.
pub fn follow_some<T>(value: Memo<Option<T>>) -> impl Fn() -> Option<Memo<T>> + Send + Sync + 'static
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let is_some = Memo::new(move |_| value.read().is_some());
    move || is_some.get().then(|| value.get_untracked()).flatten().map(|first| follow(first, move || value.get()))
}

/// Stops every effect inside as soon as it is taken down. Wrap a row or a branch that makes signals in one.
///
/// It works around a bug in Leptos (reactive_graph 0.2.16, `effect/render_effect.rs`). A branch's signals are disposed
/// of at once. But a dropped `RenderEffect` shares its value with its task, so the effects nested in that value live
/// until the task is next polled. One that is already due runs in between, and panics on a signal that has gone.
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
