//! The page: Leptos components over the rules core.
//!
//! Each layer imports only from those below it. `tests/core/layers.rs` checks that.
//!
//! | Layer | Job |
//! |---|---|
//! | `shell` | The frame, and which screen is in it |
//! | `screens` | One folder for each screen, with its own dialogs. None imports another |
//! | `editors` | Forms and dialogs that more than one screen opens |
//! | `components` | Buttons, fields and other controls |
//! | `state` | The signals of the app and of the open journey, and the only way to change that |
//! | `browser` | Every call to the platform |

mod browser;
mod components;
mod editors;
mod screens;
mod shell;
mod state;

fn main() {
    browser::report_panics();
    browser::first_screen::keep();
    leptos::mount::mount_to_body(shell::Shell);
    browser::host::started();
}
