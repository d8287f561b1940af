//! Banners: what has gone wrong, and what the GM should know about this device.

use leptos::prelude::*;
use rutter::words::journal::regrade_notice;

use crate::app::App;
use crate::browser::host;
use crate::session::{Saving, Session};
use crate::widgets::*;

fn alarm(message: &str, action: AnyView) -> AnyView {
    html! { <div class="banner" role="alert">{glyph("warning")}{text("grow", message)}{action}</div> }
}

fn notice(message: &str, action: AnyView) -> AnyView {
    html! { <div class="banner calm" role="status">{text("grow", message)}{action}</div> }
}

pub fn alert(app: App) -> AnyView {
    let Some(message) = app.error.get() else { return nothing() };
    alarm(&message, Button::icon_only("close", "Dismiss").on(move || app.error.set(None)))
}

pub fn saving(session: Session) -> AnyView {
    match session.saving.get() {
        Saving::Saved => nothing(),
        Saving::Failing => alarm(
            "This journey is not being saved: the browser's storage is full or blocked. Play on, but export it before you close this tab.",
            Button::new("Download it now").icon("export").on(move || session.export()),
        ),
        Saving::Following => notice(
            "This journey is being played in another tab. This one follows it.",
            Button::new("Take over").on(move || session.take_over()),
        ),
    }
}

/// How today's results differ from those that were saved. The first change to the journey clears it.
pub fn regraded(session: Session) -> AnyView {
    let lines = if session.just_opened.get() { session.with_game(regrade_notice) } else { None };
    let Some(lines) = lines else { return nothing() };
    let lines = block("grow", lines.into_iter().map(|line| paragraph("", line)));
    let action = Button::new("Understood").on(move || {
        session.change(|game| {
            game.accept_results();
            Ok(())
        });
    });
    html! { <div class="banner calm" role="status">{lines}{action}</div> }
}

/// Updating reloads the page, so it is not offered while anything is only in memory.
pub fn update(app: App) -> AnyView {
    let refused =
        move || app.complain("Another tab has a journey that is not saved. Export it and close that tab first.");
    let action = Button::new("Update now").on(move || host::accept_update(refused));
    when(app.device.read().update_ready && !app.has_unsaved(), || {
        notice("A new version of Rutter is ready. It waits until you say.", action)
    })
}

pub fn install(app: App) -> AnyView {
    let advice = "Add Rutter to your Home Screen before you enter a campaign: tap Share, then Add to Home Screen. \
                  Safari erases a site's saves after a week without a visit, and the Home Screen app has storage of its own.";
    when(app.device.read().should_install, || notice(advice, nothing()))
}

pub fn offline(app: App) -> AnyView {
    let (icon, words) = match app.device.read().offline.as_str() {
        "ready" => ("check", "Ready for offline use."),
        "failed" => ("warning", "Not available offline: the browser could not keep a copy. Everything else works."),
        "insecure" => ("warning", "Not available offline: that needs HTTPS or localhost. Everything else works."),
        _ => ("clock", "Getting ready for offline use…"),
    };
    block("flow hint", [glyph(icon), text("", words)])
}
