//! Letting the app take a hand: suggested jobs, and fast-forward.

use leptos::prelude::*;
use rutter::forecast::advice::{Aim, Suggestion};
use rutter::id::Id;
use rutter::journey::*;
use rutter::play::{Game, Passage};
use rutter::words::{self, Narrator};
use rutter::worker::Suggest;
use rutter::world::*;

use super::{Contents, Dialog};
use crate::address::Tab;
use crate::session::Session;
use crate::widgets::*;

/// Fast-forward stops here even if nothing has happened.
const MOST_DAYS_AT_ONCE: u32 = 60;

pub fn suggest(session: Session) -> Contents {
    let (aim, suggestions) = (RwSignal::new(Aim::Arrive), RwSignal::new(None::<Vec<Suggestion>>));
    Effect::new(move || session.ask(Suggest(session.moment(), aim.get()), suggestions));
    let names: Vec<_> = Aim::ALL.iter().map(|aim| aim.name()).collect();
    let aims = live(move || segmented("Aim", &names, Some(aim.get().index()), move |index| aim.set(Aim::ALL[index])));
    let list = live(move || {
        let Some(suggestions) = suggestions.get() else { return hint("Weighing every job…") };
        let setup = session.setup.get();
        let narrator = Narrator::new(&setup);
        let line = |Suggestion { who, activity, why }: &Suggestion| {
            vec![
                narrator.name(*who).into(),
                activity.map_or("No job", |activity| narrator.activity(activity)).into(),
                why.clone(),
            ]
        };
        let tap: Tap = suggestions
            .iter()
            .map(|each| Edit::Activities(each.who, each.activity.map(ChosenActivity::new).into_iter().collect()).into())
            .collect();
        all([
            table(words::with_header(&["Who", "Job", "Why"], suggestions.iter().map(line))),
            row([
                Button::new("Use these jobs").primary().on(move || session.conclude(tap.clone())),
                hint("These suit today. Ask again when the ground changes."),
            ]),
        ])
    });
    ("Suggested jobs".into(), all([aims, list]))
}

pub fn fast_forward(session: Session) {
    if let Some(passage) = session.change(|game| game.fast_forward(MOST_DAYS_AT_ONCE)) {
        session.open(Dialog::Passage(passage));
    }
}

pub fn make_camp(session: Session) {
    if let Some(Some(passage)) = session.change(Game::make_camp) {
        session.open(Dialog::Passage(passage));
    }
}

/// What happened while the app was playing.
pub fn passage(session: Session, Passage { first_day, stop }: Passage) -> Contents {
    let state = session.now().state.clone();
    let played = state.progress.day.saturating_sub(first_day);
    if played == 0 {
        let back = Button::new("Back to today").primary().on(move || session.dialog.set(None));
        let rolled = hint("The app has rolled the missing dice, and camp is not yet made.");
        return ("Today needs you".into(), all([paragraph("name", format!("{}.", stop.name())), rolled, row([back])]));
    }
    let days = session.with_game(|game| game.journey().history().latest(played as usize)).unwrap_or_default();
    let body = all([
        paragraph("name", format!("{}.", stop.name())),
        bullets(words::journal::summary(&state.setup, &days).into_iter().map(|line| text("", line))),
        row([
            Button::new("Play on").primary().on(move || session.dialog.set(None)),
            link("button", session.href(Tab::Journal, ""), text("", "Read each day")),
            hint("One Undo takes all of it back."),
        ]),
    ]);
    (format!("{} went by", words::count(played, "day")), body)
}
