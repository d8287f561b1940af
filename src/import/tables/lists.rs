//! Tables that are written as lines: `1-9 Goats`, `12. A pedlar`, or with no rolls at all.

use std::ops::Range;

use super::columns::runs_on;
use super::die::{dice_in, dice_to_roll};
use super::list_shapes::{as_halves, is_wrapped, straightened};
use super::markdown::Section;
use super::reader::{Column, Reader, Setting, within_row_limit};
use super::rolls::{Entry, Numbered, Span};
use super::{Notes, quoted};
use crate::dice::Formula;
use crate::fault::Result;

const SPACED_DASHES: [&str; 3] = [" - ", " – ", " — "];

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub number: usize,
    pub text: String,
    /// It begins an item of a Markdown list.
    pub is_item: bool,
    /// No blank line parts it from the line above.
    pub runs_on: bool,
    /// The Obsidian `^id` below it.
    pub anchor: Option<String>,
}

impl Line {
    pub fn new(number: usize, text: String) -> Self {
        Self { number, text, ..Self::default() }
    }
}

pub fn has_numbered(lines: &[Line]) -> bool {
    let lines = straightened(lines);
    !numbered_lists(&lines, &rolls(&lines)).is_empty()
}

/// Reads a section's lists. Among other tables, lines with no rolls are prose unless something says that they are not.
pub fn read(reader: &mut Reader, section: &Section, is_only_plain_lists: bool) -> Result {
    let lines = &straightened(&section.lines)[..];
    let rolls = rolls(lines);
    let setting = |list: Range<usize>| {
        let above = list.start.checked_sub(1).filter(|above| rolls[*above].is_none());
        // Text copied from a page has no Markdown headings: its title is the line above "d6 Result".
        let heads_columns = |above: &usize| *above == 1 && lines[1].text.split(' ').next().and_then(dice_in).is_some();
        let has_title = section.title.is_empty() && above.as_ref().is_some_and(heads_columns) && rolls[0].is_none();
        Setting {
            line: lines[list.start].number,
            title: if has_title && lines[1].runs_on { lines[0].text.clone() } else { section.title.clone() },
            lead_in: above.map(|above| lines[above].text.clone()).unwrap_or_default(),
            anchor: lines[list.end - 1].anchor.clone(),
            ..Setting::default()
        }
    };
    let numbered = numbered_lists(lines, &rolls);
    let mut unread = 0;
    for list in numbered.iter().cloned().chain(std::iter::once(lines.len()..lines.len())) {
        for plain in plain_lists(lines, unread..list.start) {
            let (setting, lines) = (setting(plain.clone()), lines[plain.clone()].iter().collect::<Vec<_>>());
            let is_meant = setting.anchor.is_some() || setting.hint().is_some_and(|dice| faces(dice) == lines.len());
            if is_only_plain_lists || is_meant || mostly_numbered(&lines) {
                read_plain(reader, &setting, &lines, Notes::default())?;
            } else if lines[0].is_item {
                reader.leave_out(setting.line, "this list has no rolls and names no die");
            } else if lines.iter().filter(|line| Numbered::read(&line.text).is_some()).count() > 2 {
                reader.leave_out(setting.line, "the numbers that begin these lines do not run on as rolls do");
            }
        }
        if !list.is_empty() {
            let rows = lines[list.clone()].iter().zip(rolls[list.clone()].iter().cloned()).collect();
            read_numbered(reader, &setting(list.clone()), rows, Notes::default())?;
        }
        unread = list.end;
    }
    Ok(())
}

/// Each line's roll. After "4. A mule", the 3 of "3 days from home" is none.
fn rolls(lines: &[Line]) -> Vec<Option<Numbered>> {
    let mut rolls: Vec<_> = lines.iter().map(|line| Numbered::read(&line.text)).collect();
    let mut before: Option<Numbered> = None;
    for index in 0..rolls.len() {
        let (Some(roll), next) = (&rolls[index], || rolls[index + 1..].iter().flatten().next()) else { continue };
        let is_a_count = |before: &Numbered| {
            let after_a_mark = !before.may_be_a_count && before.span.is_single() && roll.span.low() != 1;
            let changes_case = before.rest.starts_with(char::is_uppercase) && roll.rest.starts_with(char::is_lowercase);
            let interrupts = next().is_some_and(|next| next.span.follows(before.span));
            match roll.span.follows(before.span) {
                true => lines[index].runs_on && changes_case && interrupts,
                false => after_a_mark || lines[index].runs_on && (changes_case || interrupts && roll.span.low() != 1),
            }
        };
        if roll.may_be_a_count && before.as_ref().is_some_and(is_a_count) {
            rolls[index] = None;
        } else {
            before = Some(roll.clone());
        }
    }
    rolls
}

/// Where the lists with rolls are. Another begins wherever the rolls start again, or under dice of its own.
fn numbered_lists(lines: &[Line], rolls: &[Option<Numbered>]) -> Vec<Range<usize>> {
    let mut lists: Vec<Vec<(usize, &Numbered)>> = Vec::new();
    for (index, roll) in rolls.iter().enumerate().filter_map(|(index, roll)| Some((index, roll.as_ref()?))) {
        let goes_on = |list: &&mut Vec<(usize, &Numbered)>| {
            let ((_, first), (above, last)) = (list[0], list[list.len() - 1]);
            let (first, is_parted) = (first.span.low(), above + 1 < index);
            let is_apart = is_parted || !lines[index].runs_on;
            let starts_again = is_apart && (1..=first).contains(&roll.span.low()) && last.span.high() > first;
            let was_prose = is_parted && list.len() == 1 && last.may_be_a_count && !roll.span.follows(last.span);
            let next = || rolls[index + 1..].iter().flatten().next();
            let falls_back =
                || roll.span.low() <= last.span.high() && next().is_some_and(|next| next.span.follows(roll.span));
            let caption = &lines[index - 1];
            let has_own_dice = || {
                let begins_here = |dice: Formula| i64::from(*dice.range().start()) == i64::from(roll.span.low());
                !caption.runs_on && dice_to_roll(&caption.text).is_some_and(begins_here)
            };
            !(starts_again || was_prose || is_parted && (falls_back() || has_own_dice()))
        };
        match lists.last_mut().filter(goes_on) {
            Some(list) => list.push((index, roll)),
            None => lists.push(vec![(index, roll)]),
        }
    }
    let is_rolled = |list: &Vec<(usize, &Numbered)>| {
        let spans: Vec<_> = list.iter().map(|(_, roll)| roll.span).collect();
        let is_marked = list.len() > 1 && list.iter().any(|(_, roll)| !roll.may_be_a_count);
        let counts_up = spans.len() > 2 && spans[0].low() == 1 && spans.windows(2).all(|pair| pair[1].follows(pair[0]));
        is_marked || counts_up || runs_on(&spans) && spans.is_sorted_by_key(|span| span.low()) && is_dense(list)
    };
    let extent = |list: Vec<(usize, &Numbered)>| {
        let after = list[list.len() - 1].0 + 1;
        let is_tail = |index: &usize| lines[*index].runs_on && rolls[*index].is_none();
        let tail = (after..lines.len()).take_while(is_tail).count();
        // The last of those lines may be the caption of the next list.
        let has_caption = tail > 0 && rolls.get(after + tail).is_some_and(Option::is_some);
        list[0].0..after + tail - usize::from(has_caption)
    };
    lists.into_iter().filter(is_rolled).map(extent).collect()
}

/// Whether most of the lines from a list's first roll to its last have one.
fn is_dense(list: &[(usize, &Numbered)]) -> bool {
    2 * list.len() > list[list.len() - 1].0 - list[0].0 + 1
}

/// The runs of items among some lines, or else the lines themselves, less any caption.
fn plain_lists(lines: &[Line], among: Range<usize>) -> Vec<Range<usize>> {
    let has_items = lines[among.clone()].iter().any(|line| line.is_item);
    let are_together = |above: &Line, line: &Line| match has_items {
        true => above.is_item && line.is_item,
        false => !line.text.ends_with(':'),
    };
    let (mut lists, mut start) = (Vec::new(), among.start);
    for run in lines[among].chunk_by(are_together) {
        let names_its_die = dice_in(&run[0].text).is_some_and(|dice| faces(dice) + 1 == run.len());
        let has_caption = !has_items && (run[0].text.ends_with(':') || names_its_die);
        lists.push(start + usize::from(has_caption)..start + run.len());
        start += run.len();
    }
    lists.retain(|list| list.len() > 1);
    lists
}

fn faces(dice: Formula) -> usize {
    dice.range().count()
}

fn mostly_numbered(lines: &[&Line]) -> bool {
    let numbered = lines.iter().filter(|line| Numbered::read(&line.text).is_some()).count();
    numbered > 1 && 2 * numbered > lines.len()
}

/// Reads lines that seem to have no rolls, as a row for each face of a die.
pub fn read_plain(reader: &mut Reader, setting: &Setting, lines: &[&Line], mut notes: Notes) -> Result {
    within_row_limit(setting.line, lines.len())?;
    let numbered = lines.iter().find(|line| Numbered::read(&line.text).is_some());
    if let Some(line) = numbered.filter(|_| mostly_numbered(lines)) {
        let question =
            format!("Line {} is {}. What are the numbers that begin the lines?", line.number, quoted(&line.text));
        if reader.ask(&mut notes, setting.line, question, &["How many there are", "Rolls"]) == 1 {
            let rows = lines.iter().map(|line| (*line, Numbered::read(&line.text))).collect();
            return read_numbered(reader, setting, rows, notes);
        }
    } else if let Some(line) =
        lines.first().filter(|_| 2 * lines.iter().filter(|line| has_odds(line)).count() > lines.len())
    {
        let question = format!(
            "Line {} is {}, and no roll begins it. Are the lines equally likely?",
            line.number,
            quoted(&line.text)
        );
        reader.ask(&mut notes, setting.line, question, &["Yes, and the numbers are part of the results"]);
    }
    let dice = setting.hint().filter(|dice| faces(*dice) == lines.len() && *dice.range().start() >= 0);
    notes.remarks.extend(dice.is_none().then(|| "With no rolls given, the lines are equally likely.".into()));
    let first = dice.map_or(1, |dice| *dice.range().start() as u32);
    let entry = |(roll, line): (u32, &&Line)| Entry::new(line.number, Span::new(roll, roll), line.text.clone());
    let entries = (first..).zip(lines).map(entry).collect();
    let dice = dice.or_else(|| format!("d{}", lines.len()).parse().ok());
    reader.keep(setting, "", vec![Column { dice, entries, notes, ..Column::default() }])
}

/// Whether a line has something like a roll or a chance in it: "Wolves (1-3)", "Wolves 40%".
fn has_odds(line: &Line) -> bool {
    line.text.split([' ', '(', ')', '[', ']', ',', ';', ':', '/']).any(|word| Span::in_cell(word).is_some())
}

fn read_numbered(
    reader: &mut Reader,
    setting: &Setting,
    mut rows: Vec<(&Line, Option<Numbered>)>,
    mut notes: Notes,
) -> Result {
    within_row_limit(setting.line, rows.iter().filter(|(_, roll)| roll.is_some()).count())?;
    read_dashes(reader, &mut rows, &mut notes);
    let joins = rows.iter().find(|(_, roll)| roll.is_none()).is_some_and(|(line, _)| {
        let question = format!("Line {} is {}, with no roll. What are such lines?", line.number, quoted(&line.text));
        let are_wrapped = rows.windows(2).all(|pair| pair[1].1.is_some() || is_wrapped(pair[0].0, pair[1].0));
        let choices = ["More of the row above", "No part of the table"];
        reader.offer(&mut notes, setting.line, question, &choices, are_wrapped.then_some(0)) == 0
    });
    let mut entries: Vec<Entry> = Vec::new();
    for (line, roll) in rows {
        match (roll, entries.last_mut()) {
            // In "3 —", the dash is the result.
            (Some(roll), _) if roll.rest.is_empty() && line.text.ends_with(['-', '–', '—']) => {
                entries.push(Entry::new(line.number, roll.span, "—".into()));
            }
            (Some(roll), _) => entries.push(Entry::new(line.number, roll.span, roll.rest)),
            (None, Some(above)) if joins => above.text += &format!(" {}", line.text),
            (None, _) => {}
        }
    }
    if let Some(halves) = as_halves(&entries) {
        let question =
            format!("Line {} goes on {}. Is a second row beside the first?", entries[0].line, quoted(&entries[0].text));
        if reader.ask(&mut notes, setting.line, question, &["Yes, the table is in two halves", "No"]) == 0 {
            entries = halves;
        }
    }
    reader.keep(setting, "", vec![Column { entries, notes, ..Column::default() }])
}

/// Beside "3 - A mule", the line "4 - 6 goblins" may be a roll of 4 or a range.
fn read_dashes(reader: &Reader, rows: &mut [(&Line, Option<Numbered>)], notes: &mut Notes) {
    let at_dash = |line: &Line| {
        let (roll, rest) = SPACED_DASHES.iter().find_map(|dash| line.text.split_once(dash))?;
        Some(Numbered { span: Span::in_cell(roll)?, rest: rest.into(), may_be_a_count: false })
    };
    let reads_alike = |(line, roll): &(&Line, Option<Numbered>)| Some(at_dash(line)?.span == roll.as_ref()?.span);
    let is_doubtful = |row: &(&Line, Option<Numbered>)| {
        reads_alike(row) == Some(false)
            && SPACED_DASHES.iter().map(|dash| row.0.text.matches(dash).count()).sum::<usize>() == 1
    };
    let dashes_mark_rolls = rows.iter().any(|row| reads_alike(row) == Some(true));
    let Some(&(line, _)) = rows.iter().find(|row| dashes_mark_rolls && is_doubtful(row)) else { return };
    let question = format!("Line {} is {}. What is the number after the dash?", line.number, quoted(&line.text));
    if reader.ask(notes, line.number, question, &["How many there are", "The end of a range of rolls"]) == 0 {
        rows.iter_mut().filter(|row| is_doubtful(row)).for_each(|(line, roll)| *roll = at_dash(line));
    }
}
