//! The rolls that a row answers to, as GMs and their spreadsheets write them.

use super::Notes;
use crate::dice::Formula;
use crate::roll_table::lines::{self, AND_UP};
use crate::world::content::EncounterKind;
use crate::world::gm_tables::{GmRow, HIGHEST_ROLL};

/// The dice whose highest face is printed as noughts.
const DECIMAL_DICE: [u32; 3] = [10, 100, 1_000];

/// What follows a roll to leave it open, in the languages whose dice are read.
const OR_LESS: &str = "or less,or lower,or under,or below,or fewer,oder weniger,oder niedriger,ou moins,o menos,\
                       ou menos,o meno,of minder,eller mindre,eller lägre,lub mniej,nebo méně,или меньше";
const OR_MORE: &str = "or more,or higher,or over,or above,and up,oder mehr,oder höher,ou plus,o más,ou mais,o più,\
                       of meer,eller mer,eller högre,lub więcej,nebo více,или больше";

/// An end is None where it is open, as in `19+` or `3 or less`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub from: Option<u32>,
    pub to: Option<u32>,
}

impl Span {
    pub fn new(from: u32, to: u32) -> Self {
        Self { from: Some(from), to: Some(to) }
    }

    /// A cell that holds a roll and nothing else.
    pub fn in_cell(cell: &str) -> Option<Self> {
        let cell = cell.trim_end_matches('%');
        let numbered = Numbered::read(cell.strip_suffix(".0").unwrap_or(cell));
        numbered
            .filter(|numbered| numbered.rest.is_empty())
            .map(|numbered| numbered.span)
            .or_else(|| Self::listed(cell))
    }

    /// Rolls that are listed one by one: `1, 2, 3` or `4 or 5`.
    fn listed(cell: &str) -> Option<Self> {
        let mut rolls = cell.split(',').flat_map(|part| part.split(" or ")).map(|roll| roll.trim().parse().ok());
        let first = rolls.next()??;
        rolls.try_fold(Self::new(first, first), |so_far, roll: Option<u32>| {
            Some(Self::new(first, roll.filter(|roll| Self::new(*roll, *roll).follows(so_far))?))
        })
    }

    pub fn low(self) -> u32 {
        self.from.or(self.to).unwrap_or(0)
    }

    pub fn high(self) -> u32 {
        self.to.or(self.from).unwrap_or(0)
    }

    pub fn is_single(self) -> bool {
        self.from == self.to
    }

    pub fn follows(self, before: Self) -> bool {
        before.high().checked_add(1) == Some(self.low())
    }
}

/// Whether a cell holds a roll, or held one until a spreadsheet took it for a date.
pub fn is_roll(cell: &str) -> bool {
    Span::in_cell(cell).is_some() || lines::is_date(cell)
}

/// Whether a cell says that its row never comes up in this column.
pub fn is_never(cell: &str) -> bool {
    !cell.contains(char::is_alphanumeric) && !cell.contains('?')
        || ["n/a", "na", "x", "never", "none", "null"].iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// A line that begins with a roll.
#[derive(Clone, Debug)]
pub struct Numbered {
    pub span: Span,
    pub rest: String,
    /// Only a space follows one number, as in "3 goblins".
    pub may_be_a_count: bool,
}

impl Numbered {
    pub fn read(text: &str) -> Option<Self> {
        let lines::Roll { from, to, rest, may_be_a_count } = lines::roll(text)?;
        let after = |phrases: &str| {
            let rest = phrases.split(',').find_map(|words| rest.strip_prefix(words)).filter(|_| may_be_a_count)?;
            Some(rest.trim_start_matches([' ', ':', '.']).to_owned())
        };
        let open = |from, to, rest| Self { span: Span { from, to }, rest, may_be_a_count: false };
        Some(if let Some(rest) = after(OR_LESS) {
            open(None, Some(to), rest)
        } else if let Some(rest) = after(OR_MORE) {
            open(Some(from), None, rest)
        } else if to == AND_UP {
            open(Some(from), None, rest)
        } else {
            // `00` has been read as 100, but it opens `00–09` as a nought.
            let from = if text.starts_with("00") && from > to && to > 0 { 0 } else { from };
            Self { span: Span::new(from, to), rest, may_be_a_count }
        })
    }
}

/// Some writers number their rows `d1`, `d2`, `d3`. Only a run from 1 is taken so, since "d6 Weather" names a die.
pub fn drop_die_letters<'a>(texts: impl Iterator<Item = &'a mut String>) {
    let span = |text: &str| Some(Numbered::read(text.strip_prefix('d').filter(|rest| !rest.starts_with(' '))?)?.span);
    let mut lettered: Vec<_> = texts.filter_map(|text| Some((span(text)?, text))).collect();
    for run in lettered.chunk_by_mut(|(above, _), (span, _)| span.follows(*above)) {
        if run.len() > 1 && run[0].0.low() == 1 {
            run.iter_mut().for_each(|(_, text)| _ = text.remove(0));
        }
    }
}

/// A row as it was written.
#[derive(Clone, Debug)]
pub struct Entry {
    /// For Foundry, which result it is.
    pub line: usize,
    pub span: Span,
    pub text: String,
    pub kind: Option<EncounterKind>,
}

impl Entry {
    pub fn new(line: usize, span: Span, text: String) -> Self {
        Self { line, span, text, kind: None }
    }

    /// An open end reaches as far as the dice do. The entry must have been [settled](settle).
    pub fn into_row(self, dice: Formula) -> GmRow {
        let (lowest, highest) = dice.range().into_inner();
        let face = |end: i32| end.clamp(0, HIGHEST_ROLL.into()) as u32;
        let from = self.span.from.unwrap_or(face(lowest).min(self.span.low()));
        let to = self.span.to.unwrap_or(face(highest).max(from));
        GmRow { from: from as u16, to: to as u16, text: self.text, kind: self.kind }
    }
}

/// Reads a nought as the die's highest face, where it is one: a spreadsheet makes `0` of `00`. Returns that face.
pub fn read_noughts(spans: &mut [Span], dice: Option<Formula>) -> Option<u32> {
    let highest = spans.iter().map(|span| span.low().max(span.high())).max()?;
    let top = DECIMAL_DICE.into_iter().find(|top| match dice {
        Some(dice) => dice.range() == (1..=*top as i32),
        None => *top > highest,
    })?;
    let is_certain = dice.is_some() || highest + 1 == top;
    for (index, span) in spans.iter_mut().enumerate().filter(|(_, span)| span.to == Some(0)) {
        match span.from {
            // A table may really begin at nought.
            Some(0) if dice.is_some() || index > 0 => *span = Span::new(top, top),
            Some(1..) => span.to = Some(top),
            _ => {}
        }
    }
    is_certain.then_some(top)
}

/// Reads the noughts, and takes out the rows that no table can hold.
pub fn settle(entries: &mut Vec<Entry>, dice: Option<Formula>, hint: Option<Formula>, notes: &mut Notes) {
    let mut spans: Vec<_> = entries.iter().map(|entry| entry.span).collect();
    let highest = spans.iter().map(|span| span.low().max(span.high())).max().unwrap_or(0);
    let lacks_its_top = |hint: &Formula| i64::from(*hint.range().end()) == i64::from(highest) + 1;
    let top = read_noughts(&mut spans, dice.or(hint.filter(lacks_its_top)));
    entries.iter_mut().zip(spans).for_each(|(entry, span)| entry.span = span);
    // `00–09` is the top face, and then 1 to 9.
    if let Some((top, first)) =
        top.zip(entries.first_mut()).filter(|(_, first)| first.span.from == Some(0) && first.span.high() > 0)
    {
        first.span.from = Some(1);
        let last = Entry { span: Span::new(top, top), ..first.clone() };
        entries.push(last);
    }
    entries.retain(|Entry { line, span, text, .. }| {
        let (from, to) = (span.low(), span.high());
        let problem = if from.max(to) > HIGHEST_ROLL.into() {
            Some(format!("line {line}: no roll goes above 1,000"))
        } else {
            (from > to).then(|| format!("line {line}: {from}–{to} runs backwards"))
        };
        let is_kept = problem.is_none();
        notes.problems.extend(problem.or_else(|| text.is_empty().then(|| format!("line {line} has no result"))));
        is_kept
    });
}
