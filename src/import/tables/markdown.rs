//! A Markdown note, as plain lines and grids. Any text is Markdown, so plain lists come this way too.

use std::mem::take;
use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

use super::grid::{Grid, Record};
use super::lists::Line;
use super::reader::{Setting, as_name};
use super::rolls::{Numbered, is_roll};
use super::{calls, one_line};
use crate::import::text::item_number;

/// HTML tags that only style their words. Anything else in angle brackets is the GM's own text.
const STYLING: &[&str] = &["", "a", "b", "br", "em", "font", "i", "mark", "small", "span", "strong", "sub", "sup", "u"];

/// Some lines under one heading, and the table that follows them, if one does.
#[derive(Debug, Default)]
pub struct Section {
    pub title: String,
    pub lines: Vec<Line>,
    pub grid: Option<Grid>,
}

pub fn sections(text: &str) -> Vec<Section> {
    let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let mut note = Note { source: text, line_ends, ..Note::default() };
    for (event, range) in Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_WIKILINKS).into_offset_iter() {
        note.take_in(event, range);
    }
    note.end_section(String::new());
    note.sections
}

#[derive(Default)]
struct Note<'a> {
    source: &'a str,
    line_ends: Vec<usize>,
    sections: Vec<Section>,
    section: Section,
    /// The line or cell so far.
    line: Line,
    records: Vec<Record>,
    last_cell_end: usize,
    lists: Vec<List>,
    /// The open wiki link's target, and where its words begin.
    link: Option<(String, usize)>,
    open_images: usize,
}

#[derive(Default)]
struct List {
    items: u64,
    /// The lowest and highest numbers that its items have had.
    numbers: Option<(u64, u64)>,
    /// Its latest item begins with a roll, so whatever is nested in that item belongs to the result.
    is_in_row: bool,
}

impl Note<'_> {
    fn take_in(&mut self, event: Event, range: Range<usize>) {
        if self.line.text.is_empty() {
            self.line.number = self.line_ends.partition_point(|end| *end < range.start) + 1;
        }
        match event {
            Event::Start(Tag::Image { .. }) => self.open_images += 1,
            Event::End(TagEnd::Image) => self.open_images -= 1,
            _ if self.open_images > 0 => {}
            Event::Text(text) | Event::Html(text) => {
                // Only an indented or an HTML block has line ends in its text.
                self.line.text += &text;
                if text.ends_with('\n') {
                    self.end_line();
                }
            }
            Event::Code(code) => self.line.text += &dice_roller(&code),
            Event::InlineHtml(tag) => self.line.text += html_as_text(&tag),
            // The stars of "2d6*10 gp and 1d4*5 sp" multiply.
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis)
                if self.source[..range.start].ends_with(|letter: char| letter.is_ascii_digit()) =>
            {
                self.line.text.push('*');
            }
            Event::Start(Tag::Link { link_type: LinkType::WikiLink { .. }, dest_url, .. }) => {
                self.link = Some((dest_url.trim_end_matches('\\').into(), self.line.text.len()));
            }
            Event::End(TagEnd::Link) => self.end_link(),
            Event::SoftBreak | Event::HardBreak => {
                self.end_line();
                self.line.runs_on = true;
            }
            Event::Start(Tag::List(_)) => {
                self.end_line();
                self.lists.push(List::default());
            }
            Event::End(TagEnd::List(_)) => drop(self.lists.pop()),
            Event::Start(Tag::Item) => self.start_item(range),
            Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::CodeBlock | TagEnd::HtmlBlock) => self.end_line(),
            Event::Start(Tag::Heading { .. } | Tag::Table(_)) => self.end_line(),
            Event::End(TagEnd::Heading(_)) => {
                let title = as_name(&one_line(&take(&mut self.line).text));
                self.end_section(title);
            }
            Event::Start(Tag::TableHead | Tag::TableRow) => {
                self.records.push(Record { line: self.line.number, cells: Vec::new() });
            }
            Event::End(TagEnd::TableCell) => {
                let cell = take(&mut self.line).text;
                self.records.last_mut().into_iter().for_each(|record| record.cells.push(one_line(&cell)));
                self.last_cell_end = self.last_cell_end.max(range.end);
            }
            Event::End(TagEnd::TableRow) => {
                // The parser drops any cells beyond the last heading.
                let beyond = self.source.get(self.last_cell_end..range.end).unwrap_or_default().split('|');
                if let Some(record) = self.records.last_mut() {
                    record.cells.extend(beyond.map(one_line).filter(|cell| !cell.is_empty()));
                }
            }
            Event::End(TagEnd::Table) => self.end_table(),
            _ => {}
        }
    }

    fn end_link(&mut self) {
        if let Some((target, start)) = self.link.take().filter(|(_, start)| self.line.text.is_char_boundary(*start)) {
            let words = self.line.text.split_off(start);
            self.line.text += &calls::mention(&target, &words);
        }
    }

    /// The parser drops an item's number, which here is its roll.
    fn start_item(&mut self, range: Range<usize>) {
        let Some(list) = self.lists.last_mut() else { return };
        let digits = item_number(&self.source[range]);
        (self.line.is_item, list.is_in_row) = (true, false);
        if let Ok(number) = digits.parse::<u64>() {
            let (lowest, highest) = list.numbers.unwrap_or((number, number));
            list.numbers = Some((lowest.min(number), highest.max(number)));
            // Markdown counts for a writer who numbers every item 1.
            let is_counted = list.numbers == Some((1, 1));
            self.line.text = if is_counted { format!("{}. ", list.items + 1) } else { format!("{digits}. ") };
        }
        list.items += 1;
    }

    fn end_line(&mut self) {
        let mut line = take(&mut self.line);
        line.text = one_line(line.text.trim_start_matches(['•', ' ']));
        let parents = self.lists.len().saturating_sub(usize::from(line.is_item));
        let is_nested = !line.runs_on && self.lists[..parents].last().is_some_and(|list| list.is_in_row);
        if line.text.is_empty() {
            return;
        }
        if let Some(list) = self.lists.last_mut().filter(|_| line.is_item) {
            list.is_in_row = is_nested || Numbered::read(&line.text).is_some();
        }
        let grid_above = self.sections.last_mut().and_then(|section| section.grid.as_mut());
        match (self.section.lines.last_mut(), grid_above) {
            (Some(above), _) if is_anchor(&line.text) => above.anchor = Some(line.text),
            (None, Some(grid)) if is_anchor(&line.text) => grid.setting.anchor = Some(line.text),
            (Some(row), _) if is_nested => row.text += &format!(" {}", line.text),
            _ => self.section.lines.push(line),
        }
    }

    fn end_table(&mut self) {
        let mut records = take(&mut self.records);
        let line = records.first().map_or(0, |record| record.line);
        records.retain(|record| record.cells.iter().any(|cell| !cell.is_empty()));
        // An anchor right under a table is parsed as its last row.
        let anchor = records.pop_if(|last| is_anchor(last.cell(0))).map(|last| last.cell(0).into());
        // Markdown has to have headings, so a table without any puts its first row there.
        let has_headings = records.first().is_some_and(|first| !is_roll(first.cell(0)) || is_roll(first.cell(1)));
        let headings = if has_headings { records.remove(0) } else { Record::default() };
        let lead_in = self.section.lines.last().filter(|above| Numbered::read(&above.text).is_none());
        let (title, lead_in) =
            (self.section.title.clone(), lead_in.map(|above| above.text.clone()).unwrap_or_default());
        let setting = Setting { line, title: title.clone(), lead_in, anchor };
        self.section.grid = Some(Grid { setting, headings, records });
        self.end_section(title);
    }

    fn end_section(&mut self, next_title: String) {
        let section = std::mem::replace(&mut self.section, Section { title: next_title, ..Section::default() });
        self.sections.push(section);
    }
}

fn is_anchor(text: &str) -> bool {
    text.starts_with('^') && !text.contains(' ')
}

/// Obsidian's Dice Roller writes `dice: 2d6` for a roll, and `dice: [[Note#^id]]` for a call.
fn dice_roller(code: &str) -> String {
    let Some((_, roll)) = code.split_once(':').filter(|(word, _)| word.starts_with("dice")) else { return code.into() };
    match roll.split_once("[[").and_then(|(times, rest)| Some((times, rest.split_once("]]")?.0))) {
        Some((times, target)) => format!("{}{}", times.trim_start(), calls::call(target, target)),
        None => roll.split('|').next().unwrap_or(roll).trim().into(),
    }
}

fn html_as_text(tag: &str) -> &str {
    let name = tag.trim_start_matches(['<', '/']).split(|letter: char| !letter.is_alphanumeric()).next();
    match name.unwrap_or_default().to_ascii_lowercase().as_str() {
        "br" => " ",
        name if STYLING.contains(&name) => "",
        _ => tag,
    }
}
