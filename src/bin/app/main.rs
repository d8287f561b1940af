//! The page: Leptos signals over the rules core.
//!
//! Each screen has a folder. `browser` holds every call to the platform, and `session` is the only way
//! that a screen changes a journey.

mod address;
mod app;
mod backup;
mod browser;
mod dialogs;
mod forecast;
mod home;
mod house_rules;
mod journal;
mod map;
mod messages;
mod party;
mod play;
mod players;
mod reference;
mod route;
mod session;
mod settings;
mod shell;
mod widgets;

fn main() {
    browser::report_panics();
    leptos::mount::mount_to_body(|| shell::shell(app::App::start()));
    browser::host::started();
}
