//! Each roll table and encounter list as lines of text, and back.

use super::{Boon, Complication, EncounterKind, EncounterPrompt, MOST_PROMPTS, Subtext, WEATHER_FACES};
use crate::id::{Id, essence, ids, unknown};
use crate::roll_table::lines::{self, Line, Verdict, WHERE_ODDS_ARE_KEPT};
use crate::roll_table::{RollTable, Row};
use crate::world::Weather;

ids! {
    /// A region type's three tables, then the shared ones.
    TableId "table" {
        RegionWeather: "Weather", EncounterKinds: "Kinds of encounter", Prompts: "Encounter list",
        ShortStress: "Short-term stress", LongStress: "Long-term stress", Subtext: "Subtext",
        Involvement: "Involvement", Boons: "Boons", Weather: "Weather", AetherStorms: "Aether Storms",
        Complications: "Complications", Terrain: "Difficult terrain", Obstacles: "Obstacles",
    }
}

impl TableId {
    /// The faces that it must cover, where the rules fix them.
    pub fn sides(self) -> Option<u8> {
        match self {
            Self::RegionWeather => Some(WEATHER_FACES),
            Self::EncounterKinds => Some(20),
            _ => None,
        }
    }

    /// The results that the rules can act on. Empty for a table of free text.
    pub fn results(self) -> Vec<&'static str> {
        fn names<T: Id>(ids: &[T]) -> Vec<&'static str> {
            ids.iter().map(|id| id.name()).collect()
        }
        match self {
            Self::RegionWeather => names(Weather::BY_REGION_TYPE),
            Self::EncounterKinds | Self::Prompts => names(EncounterKind::ALL),
            Self::Subtext => names(Subtext::ALL),
            Self::Boons => names(Boon::ALL),
            Self::Weather | Self::AetherStorms => names(Weather::EVERYWHERE),
            Self::Complications => names(Complication::ALL),
            Self::ShortStress | Self::LongStress | Self::Involvement | Self::Terrain | Self::Obstacles => Vec::new(),
        }
    }
}

/// A table that the GM edits as text.
pub trait Written {
    fn text(&self) -> String;

    /// Takes on the lines as its rows, unless they have problems.
    fn rewrite(&mut self, id: TableId, lines: Vec<Line>) -> Verdict;
}

/// What a row of a table can hold.
pub trait Cell: Sized {
    fn words(&self) -> &str;
    fn from_words(words: &str) -> Option<Self>;
}

impl Cell for String {
    fn words(&self) -> &str {
        self
    }

    fn from_words(words: &str) -> Option<Self> {
        Some(words.into())
    }
}

impl<T: Id> Cell for T {
    fn words(&self) -> &str {
        self.name()
    }

    /// Any further columns are the GM's notes.
    fn from_words(words: &str) -> Option<Self> {
        T::parse(words).ok().or_else(|| T::parse(words.split([':', ',', ';']).next()?).ok())
    }
}

impl<T: Cell> Written for RollTable<T> {
    fn text(&self) -> String {
        let span = |row: &Row<T>| crate::roll_table::span_in_words(row.from, row.to).replace('–', "-");
        self.0.iter().map(|row| line(&span(row), row.result.words())).collect()
    }

    fn rewrite(&mut self, id: TableId, lines: Vec<Line>) -> Verdict {
        let (mut verdict, allowed, mut rows) = (Verdict::default(), id.results(), Vec::new());
        for Row { from, to, result: line } in lines::rows(lines, id.sides(), &mut verdict) {
            match T::from_words(&line.whole).filter(|result| allowed.is_empty() || allowed.contains(&result.words())) {
                Some(result) => rows.push(Row { from, to, result }),
                None if line.whole.is_empty() => {}
                None => verdict.blame(&line, &unknown("result", &line.whole, &mut allowed.iter().copied())),
            }
        }
        if verdict.problems.is_empty() {
            self.0 = rows;
        }
        verdict
    }
}

fn line(label: &str, words: &str) -> String {
    format!("{label}: {}\n", words.replace(['\n', '\r', '\t'], " "))
}

/// An idea is written `Combat: Wolves`, or under a line that has only its kind.
impl Written for Vec<EncounterPrompt> {
    fn text(&self) -> String {
        self.iter().map(|prompt| line(prompt.kind.name(), &prompt.text)).collect()
    }

    fn rewrite(&mut self, _: TableId, lines: Vec<Line>) -> Verdict {
        let mut verdict = Verdict::default();
        if let Some(line) = lines.iter().find(|line| begins_with_roll(line)).or(lines::first_with_odds(&lines)) {
            verdict.blame(line, &format!("this list has no rolls, and would lose the odds; {WHERE_ODDS_ARE_KEPT}"));
            return verdict;
        }
        let has_heading = lines.len() > 1 && is_heading(&lines[0].whole);
        lines.iter().take(has_heading.into()).for_each(|line| verdict.skip_heading(line));

        let (mut prompts, mut section, mut kindless) = (Vec::new(), None, Vec::new());
        for line in lines.iter().skip(has_heading.into()) {
            let words = &line.whole;
            match (kind_and_idea(words), section) {
                (Some((kind, idea)), _) if idea.is_empty() => section = Some(kind),
                (Some((kind, text)), _) => prompts.push(EncounterPrompt { kind, text }),
                (None, kind) => {
                    kindless.extend(kind.is_none().then(|| line.number.to_string()));
                    prompts.push(EncounterPrompt { kind: kind.unwrap_or(EncounterKind::Combat), text: words.into() });
                }
            }
        }
        if !kindless.is_empty() {
            verdict.remarks.push(format!("A line that names no kind counts as Combat: {}.", kindless.join(", ")));
        }
        match prompts.len() {
            ..=MOST_PROMPTS => *self = prompts,
            count => verdict.problems.push(format!("there are {count} ideas, and the limit is {MOST_PROMPTS}")),
        }
        verdict
    }
}

/// Any line can be an idea, so a heading is known only by a column's name, such as "Kind" or "d20".
fn is_heading(line: &str) -> bool {
    let first = essence(line.split([':', ',', ';']).next().unwrap_or_default());
    let column = first.trim_matches(|letter: char| letter.is_ascii_digit());
    ["d", "roll", "from", "kind", "type", "encounter", "encounters", "idea"].contains(&column)
}

fn begins_with_roll(line: &Line) -> bool {
    line.roll.as_ref().is_some_and(|roll| !roll.may_be_a_count)
}

fn kind_and_idea(words: &str) -> Option<(EncounterKind, String)> {
    if let Ok(kind) = EncounterKind::parse(words) {
        return Some((kind, String::new()));
    }
    [":", " - ", " – ", " — ", "|", ";", ","].into_iter().find_map(|mark| {
        let (kind, idea) = words.split_once(mark)?;
        Some((EncounterKind::parse(kind).ok()?, idea.trim().into()))
    })
}
