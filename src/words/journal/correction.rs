//! A correction in words: what it changes, and what would follow from it.

use super::difference::only_in;
use crate::id::Id;
use crate::journey::profile::Mechanic;
use crate::journey::{Answer, Attempt, ChosenActivity, Day, Edit, Entry, Key, Stat, State, TravellerId};
use crate::play::{Item, PastDay, Replay, Sheet};
use crate::words::{Measure, Narrator, Rows, amount, distance_to_go, list, total_called, with_header};

/// The title of a question on a day's sheet, and the answer that it has.
fn question(narrator: Narrator, item: &Item) -> Option<(Key, String, String)> {
    let (key, answer) = match item {
        Item::Die(die) => {
            let roll = die.roll.as_ref()?;
            let shown = roll.called.map_or_else(|| with_total(die.attempt.as_ref(), roll.shown), total_called);
            return Some((die.key, narrator.die_title(die.key, die.attempt.as_ref()), shown));
        }
        Item::Choice { key, chosen, .. } => (*key, chosen.name().into()),
        Item::Number { key, value } => (*key, Measure::of_question(key.purpose).show((*value).into())),
        Item::Text { key, text } => (*key, quoted(text)),
        Item::Fact(_) => return None,
    };
    Some((key, narrator.question(key), answer))
}

/// A part of a past day that can be corrected.
#[derive(Clone, Debug, PartialEq)]
pub enum Mistake {
    Answer(Item),
    Pace,
    Activity(TravellerId),
}

impl Mistake {
    fn is_mended_by(&self, entry: &Entry) -> bool {
        match (self, entry) {
            (Self::Pace, Entry::Edit(Edit::Pace(_))) => true,
            (Self::Activity(who), Entry::Edit(Edit::Activities(whose, _))) => who == whose,
            (Self::Answer(Item::Die(die)), Entry::Answer(key, answer)) => {
                die.key == *key && answer.is_a_physical_roll()
            }
            (
                Self::Answer(Item::Choice { key, .. } | Item::Number { key, .. } | Item::Text { key, .. }),
                Entry::Answer(answered, answer),
            ) => key == answered && !answer.is_a_physical_roll(),
            _ => false,
        }
    }
}

/// Something that could be corrected, and how it stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub title: String,
    pub answer: String,
    pub mistake: Mistake,
}

/// All that could be corrected on a day, under headings. What has been corrected already says so.
pub fn candidates(past: &PastDay) -> Vec<(&'static str, Vec<Candidate>)> {
    let setup = &past.sheet.state.setup;
    let narrator = Narrator::new(setup);
    let candidate = |title: String, answer: String, mistake: Mistake| {
        let is_corrected = past.corrected.iter().any(|entry| mistake.is_mended_by(entry));
        Candidate { title, answer: if is_corrected { answer + ", corrected" } else { answer }, mistake }
    };
    let (mut players_dice, mut gms_dice) = (Vec::new(), Vec::new());
    let mut choices = vec![candidate("Pace".into(), setup.pace.name().into(), Mistake::Pace)];
    for (who, traveller) in past.sheet.state.characters().filter(|_| setup.has(Mechanic::Activities)) {
        choices.push(candidate(
            format!("{}'s job", narrator.name(who)),
            activity_names(narrator, &traveller.activities),
            Mistake::Activity(who),
        ));
    }
    for item in past.sheet.sections.iter().flat_map(|section| &section.items) {
        let Some((key, title, answer)) = question(narrator, item) else { continue };
        let group = match item {
            Item::Die(_) if key.purpose.is_players_die() => &mut players_dice,
            Item::Die(_) => &mut gms_dice,
            _ => &mut choices,
        };
        group.push(candidate(title, answer, Mistake::Answer(item.clone())));
    }
    let groups = [("The players' dice", players_dice), ("Choices", choices), ("The GM's dice", gms_dice)];
    groups.into_iter().filter(|(_, candidates)| !candidates.is_empty()).collect()
}

/// Players report totals, so that is what the GM will be looking for.
fn with_total(attempt: Option<&Attempt>, shown: u16) -> String {
    let total = |attempt: &Attempt| format!("{shown} (total {})", i32::from(shown) + attempt.check.bonus());
    attempt.map_or_else(|| shown.to_string(), total)
}

fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let more = if text.chars().count() > LONGEST { "…" } else { "" };
    if text.is_empty() {
        "blank".into()
    } else {
        format!("“{}{more}”", text.chars().take(LONGEST).collect::<String>())
    }
}

fn activity_names(narrator: Narrator, activities: &[ChosenActivity]) -> String {
    let names: Vec<_> = activities.iter().map(|chosen| narrator.activity(chosen.activity).into()).collect();
    if names.is_empty() { "none".into() } else { list(&names) }
}

/// "Wren: Cover Tracks was 18 (total 26), and is now 16 (total 24)". `sheet` is the day as it stands.
pub fn summary(sheet: &Sheet, entry: &Entry) -> String {
    let setup = &sheet.state.setup;
    let narrator = Narrator::new(setup);
    let (title, was, now) = match entry {
        Entry::Edit(Edit::Pace(pace)) => ("The pace".into(), setup.pace.name().into(), pace.name().into()),
        Entry::Edit(Edit::Activities(who, activities)) => {
            let before = setup.party.get(who.index()).map_or(&[][..], |traveller| &traveller.activities);
            (
                format!("{}'s job", narrator.name(*who)),
                activity_names(narrator, before),
                activity_names(narrator, activities),
            )
        }
        Entry::Answer(key, answer) => {
            let items = sheet.sections.iter().flat_map(|section| &section.items);
            let is_asked = |item: &&Item| matches!(item, Item::Die(_)) == answer.is_a_physical_roll();
            let asked =
                items.filter(is_asked).filter_map(|item| question(narrator, item)).find(|asked| asked.0 == *key);
            let Some((_, title, was)) = asked else { return narrator.question(*key) };
            let now = match answer {
                Answer::Typed(_, shown) => with_total(sheet.die(*key).and_then(|die| die.attempt.as_ref()), *shown),
                Answer::Total(called) => total_called(*called),
                Answer::Choice(choice) => choice.name().into(),
                Answer::Number(number) => number.to_string(),
                Answer::Gap(gap) => Measure::of_question(key.purpose).show((*gap).into()),
                Answer::Text(text) => quoted(text),
                Answer::Reroll(_) | Answer::Overrule(_) | Answer::Handling(_) => return title,
            };
            (title, was, now)
        }
        _ => return narrator.entry(entry),
    };
    format!("{title} was {was}, and is now {now}")
}

/// How the correction alone would change today's dawn. It has only its header if it would not.
pub fn differences_today(replay: &Replay) -> Rows {
    differences_from_today(replay, &replay.would_be, "Would be")
}

/// Introduces [`with_rule_changes`].
pub const RULES_HAVE_CHANGED: &str = "The rules have changed since these days were played. “Keep the story” makes \
    only the correction, as above. “Replay from there” also brings in the new rules.";

/// How a replay would change today's dawn, if it would bring in changes to the rules as well as the correction.
pub fn with_rule_changes(replay: &Replay) -> Option<Rows> {
    let other_rules = replay.other_rules.as_ref()?;
    let changes_today = differences_from_today(replay, &other_rules.uncorrected_dawn, "").len() > 1;
    let changes_a_day = || differences_between(replay, &replay.before, &other_rules.uncorrected_days).len() > 1;
    (changes_today || changes_a_day())
        .then(|| differences_from_today(replay, &other_rules.replayed_dawn, "After a replay"))
}

fn differences_from_today(replay: &Replay, would_be: &State, heading: &str) -> Rows {
    let is = &replay.is;
    let narrator = Narrator::new(&is.setup);
    let row = |name: String, cell: &dyn Fn(&State) -> String| vec![name, cell(is), cell(would_be)];
    let yes_or_no = |holds: bool| String::from(if holds { "yes" } else { "no" });
    let mut rows = vec![row("Distance".into(), &distance_to_go)];
    for tally in replay.tallies_changed_in(would_be) {
        rows.push(row(narrator.tally(tally), &|state| match (tally.stat, state.stat(tally)) {
            (Stat::PursuerGap | Stat::QuarryGap, 0) => "no chase".into(),
            (stat, value) if *stat.range().end() == 1 => yes_or_no(value == 1),
            (stat, value) => amount(&is.setup, stat, value),
        }));
    }
    for lasting in is.progress.lasting.iter().chain(&would_be.progress.lasting) {
        rows.push(row(narrator.lasting(lasting), &|state| yes_or_no(state.progress.lasting.contains(lasting))));
    }
    with_header(&["This morning", "Is", heading], rows.into_iter().filter(|row| row[1] != row[2]))
}

/// What the correction alone would take from each day that differs, and what it would add.
pub fn differences_by_day(replay: &Replay) -> Rows {
    let uncorrected = replay.other_rules.as_ref().map_or(&replay.before, |rules| &rules.uncorrected_days);
    differences_between(replay, uncorrected, &replay.after)
}

fn differences_between(replay: &Replay, before: &[Day], after: &[Day]) -> Rows {
    let narrator = Narrator::new(&replay.is.setup);
    let lines = |one: &Day, other: &Day| only_in(narrator, &one.facts, &other.facts).join("\n");
    let rows = before.iter().zip(after);
    let rows = rows.map(|(was, now)| vec![was.number.to_string(), lines(was, now), lines(now, was)]);
    with_header(&["Day", "Was", "Would be"], rows.filter(|row| row[1] != row[2]))
}
