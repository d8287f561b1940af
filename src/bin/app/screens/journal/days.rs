//! The pages of the journal.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::words::journal::{self, Account, Edition, Filter, Reader, Topic};

use super::{Reading, unreadable};
use crate::legacy::Dialog;
use crate::legacy::weather_glyph;
use crate::legacy::widgets::*;
use crate::state::Session;

const DAYS_PER_SCREEN: usize = 20;

pub fn days(session: Session, reading: Reading) -> AnyView {
    let edition = reading.edition.get();
    let reader = StoredValue::new(session.with_game(|game| Reader::new(game, edition)));
    live(move || {
        let filter = Filter { words: reading.words.get(), topic: reading.topic.get(), who: reading.who.get() };
        let most = reading.most(DAYS_PER_SCREEN);
        match session.with_game(|game| reader.write_value().find(game.journey(), &filter, most.saturating_add(1))) {
            Err(fault) => unreadable(fault),
            Ok(pages) => all([
                when(pages.is_empty(), || hint("Nothing in the journal matches.")),
                block("entries", pages.iter().take(most).map(|account| page(session, account, edition))),
                when(pages.len() > most, || reading.more("Earlier days")),
            ]),
        }
    })
}

fn page(session: Session, account: &Account, edition: Edition) -> AnyView {
    let day = account.number;
    let is_today = day == session.now().morning.day;
    let paragraphs = account.paragraphs().into_iter().map(|(topic, words)| {
        let class = match topic {
            Topic::Notes => "passage note",
            Topic::Secrets => "passage note secret",
            _ => "passage",
        };
        block(class, [text("caption", topic.name()), paragraph("", words)])
    });
    let shows_dice = RwSignal::new(false);
    let tool = |label, icon, spoken| Button::new(label).icon(icon).spoken(format!("{spoken} day {day}"));
    let tools = || {
        let toggle = move || shows_dice.set(!shows_dice.get_untracked());
        block(
            "entry-tools unprinted",
            [
                tool("Dice", "die", "Dice of").on(toggle),
                tool("Notes", "pencil", "Notes on").on(move || session.open(Dialog::Note(day))),
                when(!is_today, || tool("Correct", "undo", "Correct").on(move || session.open(Dialog::Correct(day)))),
            ],
        )
    };
    let dice = move || {
        let rows = session.with_game(|game| journal::dice_of(game, day));
        rows.map_or_else(unreadable, |rows| match rows.len() {
            1 => hint("No dice were rolled."),
            _ => wide_table(&format!("Dice of day {day}"), rows),
        })
    };
    block(
        "card entry",
        [
            block(
                "entry-title",
                [
                    account.weather.map_or_else(nothing, |weather| glyph(weather_glyph(weather))),
                    heading(2, &account.heading()),
                    when(is_today, || text("mark", "Today, so far")),
                    when(edition == Edition::Gm, tools),
                ],
            ),
            all(paragraphs),
            live(move || when(shows_dice.get(), dice)),
        ],
    )
}
