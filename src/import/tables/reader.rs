//! What every format's reader shares: the GM's answers, the limits, and the tables so far.

use std::collections::BTreeSet;

use super::die::{self, dice_in, dice_to_roll};
use super::rolls::{self, Entry};
use super::{File, Import, Notes, Question, calls, d66, obsidian};
use crate::dice::Formula;
use crate::fault::{Fault, Result, require};
use crate::import::text::LARGEST_IMPORT;
use crate::world::gm_tables::{DayPart, GmTable, GmTableId, MOST_ROWS, MOST_TABLES};

const LONGEST_NAME: usize = 80;
const LONGEST_CAPTION: usize = 60;
const MOST_LEFT_OUT: usize = 20;
/// The first words of a line that says where a table came from.
const CREDITS: &str = "adapted author authors based copyright credit credits fuente inspired licence license quelle \
                       source sources via written";

/// What stands around a table.
#[derive(Clone, Debug, Default)]
pub struct Setting {
    pub line: usize,
    /// The heading that it comes under.
    pub title: String,
    /// The line just above it.
    pub lead_in: String,
    /// What other tables call it by: an Obsidian `^id`, or a Foundry `_id`.
    pub anchor: Option<String>,
    /// What tells it from the other tables of its grid, as "Moor" and "Night" do.
    pub parts: Vec<String>,
}

impl Setting {
    /// Dice that the title names, or that the line above says to roll. They may still be for something else.
    pub fn hint(&self) -> Option<Formula> {
        dice_to_roll(&self.lead_in).or_else(|| dice_in(&self.title))
    }

    /// The line above, if it names the table and is no sentence.
    fn caption(&self) -> &str {
        let words = self.lead_in.trim_end_matches(':');
        let is_prose = words.len() > LONGEST_CAPTION || words.ends_with(['.', '!']);
        let is_dice = words.to_lowercase().starts_with("roll ") || words.parse::<Formula>().is_ok();
        if is_prose || is_dice || is_credit(words) { "" } else { words }
    }
}

fn is_credit(line: &str) -> bool {
    let line = line.trim_start_matches(['(', '-', '–', '—', ' ']).to_lowercase();
    let first = line.split([' ', ':']).next().unwrap_or_default();
    let names_a_writer = first == "by" && !line.starts_with("by the ") && DayPart::named_by(&line).is_none();
    let is_listed = CREDITS.split(' ').any(|word| word == first) && !line[first.len()..].starts_with(" of ");
    is_listed || names_a_writer || line.starts_with("from:") || line.contains('©') || line.contains("://")
}

/// One roll column's rows, before their dice are settled.
#[derive(Clone, Debug, Default)]
pub struct Column {
    /// Tells it from the other columns of its table, as "Night" does.
    pub label: String,
    pub dice: Option<Formula>,
    pub entries: Vec<Entry>,
    pub notes: Notes,
}

/// A table whose calls are not linked yet.
pub struct Draft {
    pub file: usize,
    pub setting: Setting,
    pub table: GmTable,
    pub notes: Notes,
}

pub struct Reader<'a> {
    pub import: &'a Import,
    pub drafts: Vec<Draft>,
    pub left_out: Vec<String>,
    file: usize,
    titles: BTreeSet<String>,
    picked_columns: BTreeSet<(String, String)>,
    room: usize,
}

impl<'a> Reader<'a> {
    pub fn new(import: &'a Import) -> Self {
        let room = 4 * LARGEST_IMPORT;
        let picked_columns = obsidian::picked_columns(import.files.iter().map(|file| &file.text[..]));
        Self {
            import,
            drafts: Vec::new(),
            left_out: Vec::new(),
            file: 0,
            titles: BTreeSet::new(),
            picked_columns,
            room,
        }
    }

    /// Whether some call asks for only this column of a table.
    pub fn is_picked(&self, setting: &Setting, heading: &str) -> bool {
        setting.anchor.clone().is_some_and(|anchor| self.picked_columns.contains(&(anchor, heading.to_lowercase())))
    }

    pub fn turn_to(&mut self, file: usize) -> &'a File {
        self.file = file;
        &self.import.files[file]
    }

    /// The GM's choice, or for now the first. The table waits for the answer.
    pub fn ask(&self, notes: &mut Notes, line: usize, text: String, choices: &[impl ToString]) -> usize {
        self.offer(notes, line, text, choices, None)
    }

    /// A question that has its `usual` answer until the GM gives another.
    pub fn offer(
        &self,
        notes: &mut Notes,
        line: usize,
        text: String,
        choices: &[impl ToString],
        usual: Option<usize>,
    ) -> usize {
        let choices: Vec<_> = choices.iter().map(ToString::to_string).collect();
        let id = format!("{} {line} {text}", self.file);
        let answer = self.import.answers.get(&id).copied().filter(|answer| *answer < choices.len()).or(usual);
        notes.questions.push(Question { id, text, choices, answer });
        answer.unwrap_or(0)
    }

    pub fn leave_out(&mut self, line: usize, why: &str) {
        let file = match &self.import.files[..] {
            [_] => String::new(),
            files => format!(" of {}", files[self.file].name),
        };
        if self.left_out.len() < MOST_LEFT_OUT {
            self.left_out.push(format!("Line {line}{file}: {why}, so it is left out."));
        }
    }

    /// Every roll column repeats its table's results, so a small file could otherwise fill the memory.
    pub fn spend(&mut self, bytes: usize) -> Result {
        let too_large = || Fault::new("these tables are too large, with their results repeated for each roll column");
        self.room = self.room.checked_sub(bytes).ok_or_else(too_large)?;
        Ok(())
    }

    /// Keeps a table for each column. `subject` is the heading of their results, if they have one.
    pub fn keep(&mut self, setting: &Setting, subject: &str, columns: Vec<Column>) -> Result {
        let has_room = self.drafts.len() + columns.len() <= MOST_TABLES;
        require(has_room, "", format_args!("there are more than {MOST_TABLES} tables, which is the limit"))?;
        let (title, is_alone) = (self.title(setting, subject), columns.len() == 1);
        for Column { label, dice, mut entries, mut notes } in columns {
            within_row_limit(setting.line, entries.len())?;
            let mut setting = setting.clone();
            setting.parts.extend((!is_alone).then(|| as_name(&label)));
            let name = match setting.parts.join(", ") {
                parts if parts.is_empty() => title.clone(),
                parts if title.is_empty() => parts,
                parts => format!("{title} ({parts})"),
            };
            rolls::settle(&mut entries, dice, setting.hint(), &mut notes);
            let dice = d66::renumber(&mut entries, dice, &setting, &mut notes).or(dice);
            let dice = dice.unwrap_or_else(|| die::infer(self, &setting, &name, &entries, &mut notes));
            let rows = entries.into_iter().map(|entry| entry.into_row(dice)).collect();
            let table = GmTable { id: GmTableId::default(), name, dice, rows };
            self.drafts.push(Draft { file: self.file, setting, table, notes });
        }
        Ok(())
    }

    fn title(&mut self, setting: &Setting, subject: &str) -> String {
        let joined = |first: &str, second: &str| match (as_name(first), as_name(second)) {
            (first, second) if first.is_empty() || second.is_empty() => first + &second,
            (first, second) => format!("{first}: {second}"),
        };
        let mut title = joined(&setting.title, setting.caption());
        if title.is_empty() {
            title = as_name(&self.import.files[self.file].name);
        }
        // The tables of one grid share its title.
        if setting.parts.is_empty() && (title.is_empty() || !self.titles.insert(title.clone())) {
            title = joined(&title, subject);
        }
        if title.is_empty() && setting.parts.is_empty() { "Table".into() } else { title }
    }
}

pub fn within_row_limit(line: usize, rows: usize) -> Result {
    require(rows <= MOST_ROWS, "", format_args!("the table at line {line} has {rows} rows, and the limit is 1,000"))
}

/// A name goes between the brackets of a call, so it has none of its own.
pub fn as_name(text: &str) -> String {
    let name: String = calls::plain(text).chars().filter(|letter| !"[]".contains(*letter)).take(LONGEST_NAME).collect();
    name.trim().into()
}
