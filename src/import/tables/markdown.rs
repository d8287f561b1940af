//! A Markdown note, as sections of lines and grids.

use super::grid::Grid;
use super::lists::Line;
use super::obsidian::{Obsidian, is_anchor, without_echoes};
use super::reader::{Setting, as_name};
use super::rolls::{Numbered, is_roll};
use crate::rows::Record;
use crate::rows::markdown::{self, Block};

/// Some lines under one heading, and the table that follows them, if one does.
#[derive(Debug, Default)]
pub struct Section {
    pub title: String,
    pub lines: Vec<Line>,
    pub grid: Option<Grid>,
    /// Where the words of an HTML table begin. It is not read.
    pub html_table: Option<usize>,
}

pub fn sections(text: &str) -> Vec<Section> {
    let mut note = Note::default();
    for block in markdown::blocks_with(text, &Obsidian) {
        match block {
            Block::Line(line) if line.heading.is_some() => note.end_section(as_name(&without_echoes(&line.text))),
            Block::Line(line) if line.is_in_html_table => _ = note.section.html_table.get_or_insert(line.number),
            Block::Line(line) => note.add_line(line),
            Block::Table(records) => note.add_table(records),
        }
    }
    note.end_section(String::new());
    note.sections
}

#[derive(Default)]
struct Note {
    sections: Vec<Section>,
    section: Section,
    /// Whether each open item begins with a roll, so that whatever is nested in it belongs to the result.
    are_rows: Vec<bool>,
}

impl Note {
    fn add_line(&mut self, markdown::Line { number, text, runs_on, is_item, depth, .. }: markdown::Line) {
        let text = without_echoes(&text);
        self.are_rows.resize(depth, false);
        let is_nested = !runs_on && self.are_rows.last() == Some(&true);
        self.are_rows.extend(is_item.then(|| is_nested || Numbered::read(&text).is_some()));
        let grid_above = self.sections.last_mut().and_then(|section| section.grid.as_mut());
        match (self.section.lines.last_mut(), grid_above) {
            (Some(above), _) if is_anchor(&text) => above.anchor = Some(text),
            (None, Some(grid)) if is_anchor(&text) => grid.setting.anchor = Some(text),
            (Some(row), _) if is_nested => row.text += &format!(" {text}"),
            _ => self.section.lines.push(Line { number, text, is_item, runs_on, anchor: None }),
        }
    }

    fn add_table(&mut self, mut records: Vec<Record>) {
        records.iter_mut().flat_map(|record| &mut record.cells).for_each(|cell| *cell = without_echoes(cell));
        let line = records.first().map_or(0, |record| record.line);
        // An anchor right under a table is parsed as its last row.
        let anchor = records.pop_if(|last| is_anchor(last.cell(0))).map(|last| last.cell(0).into());
        // Markdown has to have headings, so a table without any puts its first row there.
        let has_headings = records.first().is_some_and(|first| !is_roll(first.cell(0)) || is_roll(first.cell(1)));
        let headings = if has_headings { records.remove(0) } else { Record::default() };
        let lead_in = self.section.lines.last().filter(|above| Numbered::read(&above.text).is_none());
        let (title, lead_in) =
            (self.section.title.clone(), lead_in.map(|above| above.text.clone()).unwrap_or_default());
        let setting = Setting { line, title: title.clone(), lead_in, anchor, ..Setting::default() };
        self.section.grid = Some(Grid { setting, headings, records, ..Grid::default() });
        self.end_section(title);
    }

    fn end_section(&mut self, next_title: String) {
        let section = std::mem::replace(&mut self.section, Section { title: next_title, ..Section::default() });
        self.sections.push(section);
    }
}
