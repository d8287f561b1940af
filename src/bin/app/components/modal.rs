//! Dialogs. A screen keeps the one that is open in a signal of its own, and shows it through a [`DialogHost`].
//!
//! None asks for confirmation: undo does that job.

use leptos::html;
use leptos::prelude::*;
use rutter::journey::Tap;
use web_sys::{Event, MouseEvent, PointerEvent};

use super::{Button, ErrorBanner, Icon, Scope, Variant};
use crate::browser;
use crate::state::{Session, use_app, use_session};

/// The dialog that a component is in.
#[derive(Clone, Copy)]
pub struct OpenDialog {
    session: Session,
    dismiss: Callback<()>,
}

pub fn use_dialog() -> OpenDialog {
    expect_context()
}

impl OpenDialog {
    /// Closes it without more ado.
    pub fn dismiss(self) {
        self.dismiss.try_run(());
    }

    /// Closes it, keeping what was being typed in it. It stays open if that is refused.
    pub fn close(self) -> bool {
        let error = self.session.app.error;
        let shown = error.get_untracked();
        browser::leave_field();
        let is_clear = error.get_untracked().is_none_or(|error| Some(error) == shown);
        if is_clear {
            self.dismiss();
        }
        is_clear
    }

    /// Enters its result, and closes it unless that was refused.
    pub fn conclude(self, tap: Tap) {
        self.session.tap_then(tap, move || self.dismiss());
    }
}

/// Shows the [`Modal`] that its children make of whatever is `open`.
#[component]
pub fn DialogHost<T, V>(open: RwSignal<Option<T>>, children: impl Fn(T) -> V + Send + Sync + 'static) -> impl IntoView
where
    T: Clone + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let dialog = OpenDialog { session: use_session(), dismiss: Callback::new(move |()| open.set(None)) };
    let draw = Callback::new(move |which| children(which).into_any());
    // What it was opened for may be gone from the journey that another tab has saved.
    Effect::watch(move || dialog.session.reloaded.track(), move |_, _, _| dialog.dismiss(), false);
    move || {
        open.try_get().flatten().map(|which| {
            view! {
                <Scope>
                    {
                        provide_context(dialog);
                        draw.run(which)
                    }
                </Scope>
            }
        })
    }
}

/// A dialog's frame. It is open for as long as it is in the page.
#[component]
pub fn Modal(
    #[prop(into)] title: String,
    #[prop(optional)] wide: bool,
    /// One that can lie above another needs its own.
    #[prop(default = "dialog-title")]
    title_id: &'static str,
    children: Children,
) -> impl IntoView {
    let (app, dialog) = (use_app(), use_dialog());
    let element = NodeRef::<html::Dialog>::new();
    app.error.set(None);
    app.modals.update(|open| *open += 1);
    Effect::new(move || element.get().into_iter().for_each(|element| _ = element.show_modal()));
    on_cleanup(move || {
        // Closing it, and not only removing it, gives the focus back to the button that opened it.
        element.try_get_untracked().flatten().inspect(|element| element.close());
        app.modals.update(|open| *open -= 1);
    });

    // A press that begins inside and ends outside, as when a banner moves the form, is no tap on the backdrop.
    let pressed_outside = StoredValue::new(false);
    let press = move |event: PointerEvent| pressed_outside.set_value(browser::is_on_itself(&event));
    let click = move |event: MouseEvent| {
        if browser::is_on_itself(&event) && pressed_outside.get_value() {
            dialog.close();
        }
    };
    let cancel = move |event: Event| {
        if !dialog.close() {
            event.prevent_default();
        }
    };
    view! {
        <dialog
            node_ref=element
            class:wide=wide
            aria-labelledby=title_id
            on:cancel=cancel
            on:pointerdown=press
            on:click=click
        >
            <div class="dialog-title">
                <h2 id=title_id>{title}</h2>
                <Button variant=Variant::Square icon=Icon::Close spoken="Close" on_press=move || _ = dialog.close() />
            </div>
            <ErrorBanner />
            <div class="dialog-body">{children()}</div>
        </dialog>
    }
}

/// Closes a dialog whose fields are entered as they are left, unless one has been refused.
#[component]
pub fn DoneButton(label: &'static str) -> impl IntoView {
    let (app, dialog) = (use_app(), use_dialog());
    let finish = move || {
        if app.error.read_untracked().is_none() {
            dialog.close();
        }
    };
    view! { <Button variant=Variant::Primary label on_press=finish /> }
}
