//! The questions and results of a part of the day. The same controls serve every rule of both rule sets.

use leptos::prelude::*;
use rutter::check::Grade;
use rutter::id::Id;
use rutter::journey::*;
use rutter::play::{Die, Item, Section};
use rutter::words::{self, Narrator};
use rutter::world::*;

use super::Cursor;
use crate::dialogs::Dialog;
use crate::session::Session;
use crate::widgets::*;

#[derive(Clone, Copy)]
pub struct Items<'a> {
    pub session: Session,
    pub narrator: Narrator<'a>,
    /// The die that the pad is for.
    pub target: Option<Key>,
}

impl Items<'_> {
    pub fn section(self, section: &Section) -> AnyView {
        let are_alike = |one: &Item, other: &Item| {
            one.fact().zip(other.fact()).is_some_and(|(one, other)| Narrator::are_alike(one, other))
        };
        all(section.items.chunk_by(are_alike).map(|alike| match alike {
            [item] => self.item(item),
            _ => text("result", self.narrator.together(&alike.iter().filter_map(Item::fact).collect::<Vec<_>>())),
        }))
    }

    /// A line for each check, with all that follows from it.
    pub fn check_by_check(self, section: &Section) -> AnyView {
        let lines = section.items.chunk_by(|_, next| !matches!(next, Item::Die(die) if die.attempt.is_some()));
        all(lines.map(|line| block("flow step", line.iter().map(|item| self.item(item)))))
    }

    pub fn item(self, item: &Item) -> AnyView {
        let Self { session, narrator, .. } = self;
        match *item {
            Item::Die(ref die) => self.die(die),
            Item::Choice { key, options, chosen } => {
                let names: Vec<_> = options.iter().map(|option| option.name()).collect();
                let chosen = options.iter().position(|option| *option == chosen);
                segmented(&narrator.question(key), &names, chosen, move |index| {
                    session.answer(key, Answer::Choice(options[index]))
                })
            }
            Item::Number { key, value } => {
                question_field(&narrator.question(key), key.purpose, value, move |number| session.answer(key, number))
            }
            Item::Text { key, ref text } => {
                let label = if text.is_empty() { key.purpose.name() } else { text };
                let icon = if key.purpose == Purpose::Fight { "warning" } else { "pencil" };
                Button::new(label).icon(icon).class("prompt").on(move || session.open(Dialog::Prompt(key)))
            }
            Item::Fact(ref fact) => self.fact(fact),
        }
    }

    fn fact(self, fact: &Fact) -> AnyView {
        let Self { session, narrator, .. } = self;
        match fact {
            Fact::Idle(_, _, why) => text("result idle", format!("Idle: {}", why.name())),
            Fact::Encounter(encounter) => {
                let details = narrator.encounter_details(encounter).into_iter().map(|line| paragraph("", line));
                block("encounter", [paragraph("name", narrator.encounter_title(encounter)), all(details)])
            }
            Fact::Travelled(stretch) => {
                let button = Button::new(narrator.stretch(stretch)).detail(narrator.stretch_sum(stretch));
                button.class("quiet").on(move || session.open(Dialog::Travel))
            }
            Fact::Happened(Event::CrossedBorder, _) => nothing(),
            _ => Some(narrator.fact(fact))
                .filter(|words| !words.is_empty())
                .map_or_else(nothing, |words| text("result", words::capitalised(&words))),
        }
    }

    pub fn die(self, die: &Die) -> AnyView {
        let Self { session, narrator, target } = self;
        let key = die.key;
        let title = narrator.about(None).die_title(key, die.attempt.as_ref());
        let shown = die.roll.as_ref().map(|roll| roll.shown.to_string());
        let spoken = format!("{title}, {}: {}", words::dice(die.dice), shown.as_deref().unwrap_or("not rolled"));
        let class = match (target == Some(key), die.is_missing()) {
            (true, _) => "die target",
            (false, true) => "die missing",
            (false, false) => "die",
        };
        let face = Button::new(shown.unwrap_or_else(|| "?".into()))
            .class(class)
            .spoken(spoken)
            .on(move || session.cursor.set(Cursor::On(key)));
        let Some(attempt) = &die.attempt else {
            let caption = if key.purpose == Purpose::Yield { words::dice(die.dice) } else { narrator.question(key) };
            return block("rolled", [text("caption", caption), face]);
        };

        let terms = self.narrator.setup.terms(&attempt.check);
        let odds =
            if attempt.is_graded() { format!(" · {}", words::percent(terms.chance_to_pass())) } else { String::new() };
        let what = if key.purpose == Purpose::Activity {
            attempt.skill.name().into()
        } else {
            narrator.die_title(key, Some(attempt))
        };
        let sum = Button::new(format!("{} {}{odds}", words::dice(die.dice), words::signed(terms.bonus))).detail(what);
        let outcome = die.outcome.as_ref().map_or_else(nothing, |outcome| self.outcome(outcome));
        block("rolled", [sum.class("terms").on(move || session.open(Dialog::Check(key))), face, outcome])
    }

    fn outcome(self, outcome: &Outcome) -> AnyView {
        let session = self.session;
        let key = outcome.attempt.key;
        let (class, icon) = match outcome.grade {
            _ if !outcome.attempt.is_graded() => return nothing(),
            Grade::CriticalFailure => ("grade dire", "skull"),
            Grade::Failure => ("grade failed", "cross"),
            Grade::Success => ("grade passed", "check"),
            Grade::CriticalSuccess => ("grade superb", "star"),
        };
        let grade = Button::new(outcome.grade.name()).detail(self.narrator.basis(outcome)).icon(icon).class(class);
        grade.on(move || session.open(Dialog::Check(key)))
    }
}
