//! Correcting a past day: pick the die or choice, say what it should have been, and see what would differ.

use std::sync::Arc;

use leptos::prelude::*;
use rutter::fault::Result;
use rutter::journey::*;
use rutter::play::{Correction, Game, Item, PastDay, Replay};
use rutter::rules::Rulebook;
use rutter::words::journal::correction::{self, Candidate, Mistake};
use rutter::words::{self, Narrator};

use super::unreadable;
use crate::legacy::Contents;
use crate::legacy::faces;
use crate::legacy::widgets::*;
use crate::state::Session;

const DAYS_COMPARED: usize = 15;

#[derive(Clone, Copy)]
struct Draft {
    session: Session,
    day: u32,
    past: StoredValue<Arc<PastDay>>,
    /// What is wrong, under its title.
    mistake: RwSignal<Option<(String, Mistake)>>,
    correction: RwSignal<Option<Correction>>,
}

pub fn correct(session: Session, day: u32) -> Contents {
    let body = session.with_game(|game| PastDay::new(game.journey(), day)).map_or_else(unreadable, |past| {
        let past = StoredValue::new(Arc::new(past));
        let draft = Draft { session, day, past, mistake: RwSignal::new(None), correction: RwSignal::new(None) };
        live(move || match draft.mistake.get() {
            None => draft.candidates(),
            Some((title, mistake)) => draft.editor(title, mistake),
        })
    });
    (format!("Correct day {day}"), body)
}

impl Draft {
    fn candidates(self) -> AnyView {
        let option = |Candidate { title, answer, mistake }| {
            let button = Button::new(&title).detail(answer).class("option");
            button.on(move || self.mistake.set(Some((title.clone(), mistake.clone()))))
        };
        let groups = correction::candidates(&self.past.read_value()).into_iter();
        all([
            hint("Tap what was wrong. Nothing changes until you have seen what would follow."),
            all(groups
                .map(|(title, options)| all([heading(3, title), block("options", options.into_iter().map(option))]))),
        ])
    }

    fn editor(self, title: String, mistake: Mistake) -> AnyView {
        let back = move || {
            self.correction.set(None);
            self.mistake.set(None);
        };
        all([
            block("flow", [paragraph("name grow", title), Button::new("Something else").on(back)]),
            self.control(mistake),
            live(move || self.correction.get().map_or_else(nothing, |correction| self.preview(correction))),
        ])
    }

    fn propose(self, entry: impl Into<Entry>) {
        self.correction.set(Some(Correction::new(self.day, entry)));
    }

    fn control(self, mistake: Mistake) -> AnyView {
        const LABEL: &str = "It should have been";
        let past = self.past.get_value();
        let setup = &past.sheet.state.setup;
        let answer = move |key, answer| self.propose(Entry::Answer(key, answer));
        match mistake {
            Mistake::Pace => {
                select_id(LABEL, setup.profile().paces, setup.pace, move |pace| self.propose(Edit::Pace(pace)))
            }
            Mistake::Activity(who) => self.activities(setup, who),
            Mistake::Answer(Item::Die(die)) => {
                let (key, dice, was) = (die.key, die.dice, die.roll.map(|roll| roll.shown));
                let bonus = die.attempt.map(|attempt| format!(", before its {}", words::signed(attempt.check.bonus())));
                let shown = move || match self.correction.read().as_ref().map(|correction| &correction.entry) {
                    Some(&Entry::Answer(_, Answer::Typed(_, shown))) => Some(shown),
                    _ => was,
                };
                all([
                    hint(format!("Tap what the {} really showed{}.", words::dice(dice), bonus.unwrap_or_default())),
                    live(move || faces(dice, shown(), move |shown| answer(key, Answer::Typed(dice, shown)))),
                ])
            }
            Mistake::Answer(Item::Choice { key, options, chosen }) => {
                select_id(LABEL, options, chosen, move |choice| answer(key, Answer::Choice(choice)))
            }
            Mistake::Answer(Item::Number { key, value }) => {
                question_field(LABEL, key.purpose, value, move |number| answer(key, number))
            }
            Mistake::Answer(Item::Text { key, text }) => {
                // The text is read on a tap, since a replay for every keystroke could be slow.
                let typed = RwSignal::new(text.clone());
                let compare = move || answer(key, Answer::Text(typed.get_untracked().trim().into()));
                all([
                    text_area(LABEL, &text, "", move |text| typed.set(text)),
                    row([Button::new("See what would differ").on(compare)]),
                ])
            }
            Mistake::Answer(Item::Fact(_)) => nothing(),
        }
    }

    /// A select for each of a character's two jobs.
    fn activities(self, setup: &Setup, who: TravellerId) -> AnyView {
        let on_offer = || Rulebook::of(setup).activities();
        let activities = &setup.traveller(who).activities;
        let slots = StoredValue::new([activities.first().copied(), activities.get(1).copied()]);
        row(["First job", "Second job"].into_iter().enumerate().map(|(slot, label)| {
            let offered: Vec<_> = [None].into_iter().chain(on_offer().map(|rules| Some(rules.id))).collect();
            let names = ["None".into()].into_iter().chain(on_offer().map(|rules| rules.name.clone()));
            let chosen = offered.iter().position(|id| *id == activities.get(slot).map(|task| task.activity));
            select(label, names.enumerate().collect(), chosen.unwrap_or(0), move |index: usize| {
                slots.write_value()[slot] = offered[index].map(ChosenActivity::new);
                self.propose(Edit::Activities(who, slots.get_value().into_iter().flatten().collect()));
            })
        }))
    }

    fn preview(self, correction: Correction) -> AnyView {
        let session = self.session;
        let replay = match session.with_game(|game| Replay::new(game.journey(), &correction)) {
            Ok(replay) => replay,
            Err(fault) => return paragraph("warning", format!("{}.", words::capitalised(&fault.to_string()))),
        };
        let summary = correction::summary(&self.past.read_value().sheet, &correction.entry);
        let make = |way: fn(&mut Game, &Correction, String) -> Result| {
            let (correction, summary) = (correction.clone(), summary.clone());
            move || {
                if session.change(|game| way(game, &correction, summary.clone())).is_some() {
                    session.dialog().set(None);
                }
            }
        };
        let is_ready = replay.needed.is_empty();
        let replaying = if is_ready { "Later dice, choices and adjustments stay" } else { "It needs the dice above" };
        let ways = [
            Button::new("Replay from there")
                .detail(replaying)
                .class("option")
                .disabled(!is_ready)
                .on(make(Game::replay)),
            Button::new("Keep the story")
                .detail("The past stands, and today is adjusted")
                .class("option")
                .on(make(Game::keep_the_story)),
        ];
        all([
            paragraph("total", format!("{summary}.")),
            self.new_dice(&replay),
            differences(&replay),
            block("ways", ways),
        ])
    }

    /// Asks for the first die that nobody has ever rolled.
    fn new_dice(self, replay: &Replay) -> AnyView {
        let Some(&(day, ref die)) = replay.needed.first() else { return nothing() };
        let (key, dice) = (die.key, die.dice);
        let amend = move |change: &dyn Fn(&mut Correction)| self.correction.write().iter_mut().for_each(change);
        let supply = move |entry: Entry| amend(&|correction| correction.dice.push((day, entry.clone())));
        let title = Narrator::new(&replay.is.setup).die_title(key, die.attempt.as_ref());
        let left = words::count(replay.needed.len() as u32, "new roll");
        let ask = [
            paragraph("name", format!("{title}, on day {day}")),
            hint(format!("{}. {left} needed; until then the app's dice stand in below.", words::dice(dice))),
        ];
        let all_by_app = move || amend(&|correction| correction.app_rolls = true);
        block(
            "card new-dice",
            [
                block(
                    "flow",
                    [
                        block("grow", ask),
                        Button::new("App rolls").on(move || supply(Entry::Roll(vec![key]))),
                        when(replay.needed.len() > 1, || Button::new("App rolls them all").on(all_by_app)),
                    ],
                ),
                faces(dice, None, move |shown| supply(Entry::Answer(key, Answer::Typed(dice, shown)))),
            ],
        )
    }
}

fn differences(replay: &Replay) -> AnyView {
    let (today, mut by_day) = (correction::differences_today(replay), correction::differences_by_day(replay));
    let differing = by_day.len() - 1;
    by_day.truncate(DAYS_COMPARED + 1);
    let untold = (differing > DAYS_COMPARED).then(|| hint(format!("These are the first {DAYS_COMPARED}.")));
    block(
        "differences",
        [
            heading(3, "What would differ"),
            if today.len() > 1 { table(today) } else { paragraph("", "This morning would be just the same.") },
            when(differing > 0, || {
                let title = format!("{} would read differently", words::count(differing as u32, "day"));
                folded(&title, all([table(by_day), all(untold)]))
            }),
            all(correction::with_rule_changes(replay).map(|replayed| {
                all([
                    paragraph("warning", correction::RULES_HAVE_CHANGED),
                    when(replayed.len() > 1, || table(replayed)),
                ])
            })),
        ],
    )
}
