//! Roll tables, from Markdown notes, plain lists, CSV, spreadsheet rows and Foundry VTT.
//!
//! Where a file can be read in two ways, the table carries a [`Question`]. Reading is a pure function of the files and
//! the answers so far, so an answer only has them read again.

mod calls;
mod columns;
mod d66;
mod die;
mod foundry;
mod foundry_text;
mod grid;
mod list_shapes;
mod lists;
mod markdown;
mod obsidian;
mod parts;
mod reader;
mod rolls;
mod sheet;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::reader::Reader;
use super::text::{self, excerpt};
use crate::fault::{Fault, Result, require};
use crate::rows::{self, markdown::without_front_matter};
use crate::world::gm_tables::GmTable;

/// Room for the most tables of the most rows, with their headings.
const MOST_LINES: usize = 600_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct File {
    /// Names the tables that have no title. It may be empty.
    pub name: String,
    pub text: String,
}

impl File {
    pub fn new(file_name: &str, text: String) -> Self {
        Self { name: file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).into(), text }
    }
}

/// Files that are read together, so that their tables can call each other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Import {
    pub files: Vec<File>,
    /// The names of the tables that the journey has already.
    pub known: Vec<String>,
    /// Which choice the GM has made, by each question's id.
    pub answers: BTreeMap<String, usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub tables: Vec<Found>,
    /// What looked like a table or a list, and was not taken for one.
    pub left_out: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    /// It has no id yet. While a question is open, it is read by that question's first choice.
    pub table: GmTable,
    pub notes: Notes,
    /// It has no open question, and a journey can hold it, whatever its problems.
    pub can_be_added: bool,
}

impl Found {
    pub fn is_sound(&self) -> bool {
        self.can_be_added && self.notes.problems.is_empty()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    pub questions: Vec<Question>,
    /// Gaps, overlaps, and lines that could not be read.
    pub problems: Vec<String>,
    /// The tables that it calls, and that neither the files nor the journey have.
    pub missing: Vec<String>,
    /// What was assumed.
    pub remarks: Vec<String>,
}

impl Notes {
    pub fn open_questions(&self) -> impl Iterator<Item = &Question> {
        self.questions.iter().filter(|question| question.answer.is_none())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub id: String,
    pub text: String,
    pub choices: Vec<String>,
    pub answer: Option<usize>,
}

pub fn within_limit(bytes: usize) -> Result {
    text::within_limit(bytes, "tables")
}

impl Import {
    pub fn read(&self) -> Result<Reading> {
        within_limit(self.files.iter().map(|file| file.text.len()).sum())?;
        let mut reader = Reader::new(self);
        for index in 0..self.files.len() {
            let file = reader.turn_to(index);
            read_file(&mut reader, &file.text).map_err(|fault| match self.files.len() {
                1 => fault,
                _ => Fault::new(format!("in \"{}\", {fault}", file.name)),
            })?;
        }
        let reading = calls::link(reader);
        let advice = match reading.left_out.first() {
            Some(note) => format!(". {}", note.trim_end_matches('.')),
            None => "; give each row its roll, such as \"1-3 Wolves\"".into(),
        };
        require(!reading.tables.is_empty(), "", format_args!("no roll table was found{advice}")).map(|()| reading)
    }
}

fn read_file(reader: &mut Reader, text: &str) -> Result {
    require(!text.contains('\0'), "", "this is not text; save it as Markdown or CSV, or copy its rows and paste them")?;
    require(text.matches('\n').count() <= MOST_LINES, "", "it has more than 600,000 lines, which is the limit")?;
    let text = unwrapped(text);
    if foundry::is_json(&text) {
        return foundry::read(reader, &text);
    }
    let sections = markdown::sections(&text);
    let has_grids = sections.iter().any(|section| section.grid.is_some() || section.html_table.is_some());
    if !has_grids && let Some(grids) = sheet::grids(&text)? {
        return grids.into_iter().try_for_each(|grid| grid.read(reader));
    }
    let is_only_plain_lists = !has_grids && !sections.iter().any(|section| lists::has_numbered(&section.lines));
    let has_items = sections.iter().flat_map(|section| &section.lines).any(|line| line.is_item);
    if is_only_plain_lists
        && !has_items
        && let Some(grid) = sheet::unrolled(&text)?
    {
        return sheet::read_unrolled(reader, grid);
    }
    for section in sections {
        if let Some(line) = section.html_table {
            reader.leave_out(line, "this table is HTML (open it in a browser, and copy its rows from there)");
        }
        lists::read(reader, &section, is_only_plain_lists)?;
        section.grid.into_iter().try_for_each(|grid| grid.read(reader))?;
    }
    Ok(())
}

/// The text with plain spaces and line ends. Front matter and code fences are blanked, so lines keep their numbers.
fn unwrapped(text: &str) -> String {
    let text = without_front_matter(&rows::plain(text));
    text.lines().map(|line| if line.starts_with("```") { "" } else { line }).collect::<Vec<_>>().join("\n")
}

/// An excerpt, with only the words of its links.
fn quoted(text: &str) -> String {
    excerpt(&calls::plain(text))
}
