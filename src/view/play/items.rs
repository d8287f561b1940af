//! The questions and results of a part of the day. The same few kinds serve every rule of every rule set.

use super::RolledRow;
use crate::check::Grade;
use crate::id::Id;
use crate::journey::{Attempt, Choice, Event, Fact, Halt, Key, Origin, Purpose, PurposeTag, Reason};
use crate::play::{Die, Item, Section};
use crate::view::Labelled;
use crate::words::{self, Card, Narrator};

#[derive(Clone, Debug, PartialEq)]
pub enum ItemView {
    Die(DieView),
    Choice(ChoiceView),
    Number(NumberView),
    Prompt(PromptView),
    /// Ground covered, and the sum that gave it.
    Stretch(Labelled),
    Encounter(EncounterView),
    Result(String),
    /// What went into the result that follows.
    Working(String),
    /// Why somebody does nothing.
    Idle(String),
    /// How far into the day's travel the items after it come.
    Time(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct DieView {
    pub key: Key,
    /// What it is for and what it shows, in full.
    pub spoken: String,
    /// "14", "=17" for a total, or "?".
    pub face: String,
    pub is_missing: bool,
    pub is_check: bool,
    /// What it is for. A check gives its roll, and under that its skill and odds.
    pub purpose: Labelled,
    pub outcome: Option<OutcomeView>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutcomeView {
    pub grade: Grade,
    pub basis: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChoiceView {
    pub key: Key,
    pub question: String,
    pub options: &'static [Choice],
    pub chosen: Choice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberView {
    pub key: Key,
    pub question: String,
    pub value: i32,
}

/// An encounter, or a roll on a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EncounterView {
    pub card: Card,
    /// Only if one of the GM's tables gave it.
    pub row: Option<RolledRow>,
}

impl EncounterView {
    fn new(card: Card, origin: Option<&Origin>) -> Self {
        Self { card, row: origin.map(|origin| RolledRow { table: origin.table, die: origin.die }) }
    }
}

/// Something for the GM to make up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PromptView {
    pub key: Key,
    pub question: String,
    /// What they have written, if anything.
    pub text: String,
}

impl PromptView {
    pub fn label(&self) -> String {
        if self.text.is_empty() { self.key.purpose.name().into() } else { self.text.clone() }
    }

    pub fn is_a_danger(&self) -> bool {
        self.key.purpose == Purpose::Fight
    }
}

impl ItemView {
    /// The question that it asks, if it asks one.
    pub fn key(&self) -> Option<Key> {
        match self {
            Self::Die(DieView { key, .. })
            | Self::Choice(ChoiceView { key, .. })
            | Self::Number(NumberView { key, .. })
            | Self::Prompt(PromptView { key, .. }) => Some(*key),
            Self::Stretch(_)
            | Self::Encounter(_)
            | Self::Result(_)
            | Self::Working(_)
            | Self::Idle(_)
            | Self::Time(_) => None,
        }
    }

    /// A section's items, with results that are alike told together.
    pub(super) fn section(narrator: Narrator, section: &Section) -> Vec<Self> {
        Self::run(narrator, &section.items)
    }

    pub(super) fn run(narrator: Narrator, items: &[Item]) -> Vec<Self> {
        items.chunk_by(|_, next| !is_a_check(next)).flat_map(|items| Self::one_check(narrator, items)).collect()
    }

    /// Items of which only the first can be a check.
    fn one_check(narrator: Narrator, items: &[Item]) -> Vec<Self> {
        let are_alike = |one: &Item, other: &Item| {
            one.fact().zip(other.fact()).is_some_and(|(one, other)| Narrator::are_alike(one, other))
        };
        let view = |alike: &[Item]| match alike {
            [item] => Self::of(narrator, item),
            _ => Some(Self::Result(narrator.together(&alike.iter().filter_map(Item::fact).collect::<Vec<_>>()))),
        };
        let Some(deed) = deed(narrator, items) else { return items.chunk_by(are_alike).filter_map(view).collect() };
        let rest = items[1..].chunk_by(are_alike).filter(|alike| headway(&alike[0]).is_none()).filter_map(view);
        view(&items[..1]).into_iter().chain([Self::Result(deed)]).chain(rest).collect()
    }

    /// None if there is nothing to say of it.
    pub(super) fn of(narrator: Narrator, item: &Item) -> Option<Self> {
        Some(match *item {
            Item::Die(ref die) => Self::Die(DieView::of(narrator, die)),
            Item::Choice { key, options, chosen } => {
                Self::Choice(ChoiceView { key, question: narrator.question(key), options, chosen })
            }
            Item::Number { key, value } => Self::Number(NumberView { key, question: narrator.question(key), value }),
            Item::Text { key, ref text } => {
                Self::Prompt(PromptView { key, question: narrator.about(None).question(key), text: text.clone() })
            }
            Item::Fact(ref fact) => Self::fact(narrator, fact)?,
        })
    }

    fn fact(narrator: Narrator, fact: &Fact) -> Option<Self> {
        match fact {
            Fact::Idle(_, _, why) => Some(Self::Idle(words::idle(*why))),
            Fact::Knack(..) => Some(narrator.fact(fact)).filter(|words| !words.is_empty()).map(Self::Working),
            Fact::Encounter(met) => {
                Some(Self::Encounter(EncounterView::new(narrator.encounter(met), met.origin.as_ref())))
            }
            Fact::Drawn(draw) => Some(Self::Encounter(EncounterView::new(Card::of_draw(draw), Some(&draw.origin)))),
            Fact::Travelled(stretch) => {
                Some(Self::Stretch(Labelled::new(narrator.stretch(stretch), narrator.stretch_sum(stretch))))
            }
            Fact::Happened(Event::CrossedBorder, _) => None,
            Fact::Paused(pastime, seconds) => {
                Some(Self::Result(format!("{} {}", words::duration(*seconds), pastime.name())))
            }
            Fact::Halted(Halt { reason: Reason::Encounter(_), .. }) => Some(Self::Result("An encounter".into())),
            // The place has a card of its own.
            Fact::Visited(_) => None,
            _ => Some(words::capitalised(&narrator.fact(fact))).filter(|words| !words.is_empty()).map(Self::Result),
        }
    }
}

fn headway(item: &Item) -> Option<&'static str> {
    if let Item::Fact(Fact::InStore(_, does)) = item { words::headway(*does) } else { None }
}

pub(super) fn is_a_check(item: &Item) -> bool {
    matches!(item, Item::Die(die) if die.attempt.is_some())
}

/// What came of the activity or save that `items` begin with. A die for the amount leaves no room to say it.
fn deed(narrator: Narrator, items: &[Item]) -> Option<String> {
    let [Item::Die(die), rest @ ..] = items else { return None };
    // Only the GM knows what a save that they called for was against.
    let is_a_hardship = |attempt: &Attempt| attempt.skill.is_save() && attempt.key.purpose != Purpose::Called;
    let outcome = die.outcome.as_ref().filter(|it| it.attempt.activity.is_some() || is_a_hardship(&it.attempt))?;
    let headway: String = rest.iter().filter_map(headway).collect();
    let has_an_amount = rest.iter().any(|item| matches!(item, Item::Die(die) if die.key.purpose == Purpose::Yield));
    (!has_an_amount || !headway.is_empty()).then(|| words::capitalised(&narrator.deed(outcome)) + &headway)
}

impl DieView {
    fn of(narrator: Narrator, die: &Die) -> Self {
        let (key, dice) = (die.key, words::dice(die.dice));
        let (face, shown) = match (die.called(), die.shown()) {
            (Some(called), _) => (format!("={}", words::decimal(called.total.into(), 1)), words::total_called(called)),
            (_, Some(shown)) => (shown.to_string(), shown.to_string()),
            _ => ("?".into(), "not rolled".into()),
        };
        let title = narrator.about(None).die_title(key, die.attempt.as_ref());
        let graded = die.outcome.as_ref().filter(|outcome| outcome.attempt.is_graded());
        Self {
            key,
            spoken: format!("{title}, {dice}: {shown}"),
            face,
            is_missing: die.is_missing(),
            is_check: die.attempt.is_some(),
            purpose: match &die.attempt {
                Some(attempt) => terms(narrator, attempt),
                None if die.called().is_some() => Labelled::new(format!("{dice} + Wisdom"), ""),
                None if matches!(key.purpose, Purpose::Yield | Purpose::TableCount) => Labelled::new(&dice, ""),
                None => Labelled::new(narrator.question(key), ""),
            },
            outcome: graded.map(|outcome| OutcomeView { grade: outcome.grade, basis: narrator.basis(outcome) }),
        }
    }
}

fn terms(narrator: Narrator, attempt: &Attempt) -> Labelled {
    let terms = narrator.setup.terms(&attempt.check);
    let assumed = words::assumed_bonus(narrator.setup, attempt);
    let basis = words::at_assumed_bonus(narrator.setup, attempt);
    let odds = if attempt.is_graded() {
        format!(" · {}{basis}", words::percent(terms.chance_to_pass()))
    } else {
        String::new()
    };
    let what = match attempt.key.purpose {
        Purpose::Activity => attempt.skill.name().into(),
        Purpose::ForcedMarch => format!("{}, extra hour {}", narrator.question(attempt.key), attempt.key.nth),
        purpose if purpose.is(PurposeTag::Hourly) => {
            format!("{}, hour {}", narrator.question(attempt.key), attempt.key.nth)
        }
        _ => narrator.die_title(attempt.key, Some(attempt)),
    };
    Labelled::new(words::check_roll(terms, assumed.map(|_| attempt.check.added())), what + &odds)
}
