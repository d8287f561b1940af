//! Rows and columns, from Markdown or a spreadsheet. Each roll column makes a table.

use super::columns::{ROLLS, Role, are_ends, roles, says};
use super::die::dice_in;
use super::lists::{self, Line};
use super::reader::{Column, Reader, Setting, within_row_limit};
use super::rolls::{Entry, Span, drop_die_letters, is_never, is_roll};
use super::{Notes, quoted};
use crate::fault::{Result, require};
use crate::id::{Id, essence};
use crate::roll_table::lines::{MADE_A_DATE, is_date};
use crate::rows::Record;
use crate::world::content::EncounterKind;
use crate::world::gm_tables::DayPart;

const MOST_COLUMNS: usize = 1_000;

#[derive(Clone, Debug, Default)]
pub struct Grid {
    pub setting: Setting,
    pub headings: Record,
    pub records: Vec<Record>,
    /// It is all that its file holds.
    pub is_alone: bool,
}

/// Roll columns, and the result columns that they share. A wide grid may have several side by side.
#[derive(Default)]
struct Panel {
    rolls: Vec<usize>,
    results: Vec<usize>,
    kind: Option<usize>,
}

impl Grid {
    pub fn width(&self) -> usize {
        self.records.iter().map(|record| record.cells.len()).max().unwrap_or(0)
    }

    pub fn heading(&self, column: usize) -> &str {
        self.headings.cell(column)
    }

    pub fn label(&self, column: usize) -> String {
        match self.heading(column) {
            "" => format!("column {}", column + 1),
            heading => heading.into(),
        }
    }

    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.records.iter().map(move |record| record.cell(column))
    }

    /// Whether it is a table to roll on even with no rolls. Obsidian rolls any that has an anchor.
    pub fn is_meant(&self) -> bool {
        self.is_alone || self.setting.anchor.is_some() || self.width() == 1
    }

    pub fn read(self, reader: &mut Reader) -> Result {
        self.read_with(reader, Notes::default())
    }

    pub fn read_with(mut self, reader: &mut Reader, mut notes: Notes) -> Result {
        let (line, width) = (self.setting.line, self.width());
        require(width <= MOST_COLUMNS, "", format_args!("the table at line {line} has more than 1,000 columns"))?;
        reader.spend(width * self.records.len())?;
        drop_die_letters(self.records.iter_mut().filter_map(|record| record.cells.first_mut()));
        self.lower_headings();
        self.records.pop_if(|last| last.cells.iter().any(|cell| essence(cell) == "total") && !is_roll(last.cell(0)));
        self.join_ends();
        let roles = roles(reader, &self, &mut notes);
        let Some(groups) = self.by_group(reader, &roles, &mut notes) else {
            return self.read_as(reader, &roles, notes);
        };
        groups.iter().try_for_each(|group| group.read_as(reader, &roles, notes.clone()))
    }

    /// Keeps the grid's tables, and one for each column of results that is rolled or called by itself.
    fn read_as(&self, reader: &mut Reader, roles: &[Role], mut notes: Notes) -> Result {
        let is_filled = |column: usize| self.cells(column).any(|cell| !cell.is_empty());
        let mut panels = panels(roles);
        panels.iter_mut().for_each(|panel| panel.results.retain(|column| is_filled(*column)));
        if panels[0].rolls.is_empty() && !self.is_meant() && notes.questions.is_empty() {
            reader.leave_out(self.setting.line, "this table has no column of rolls");
            return Ok(());
        }
        within_row_limit(self.setting.line, self.records.len())?;
        let is_split = self.is_split(reader, &panels, &mut notes);
        if !is_split {
            self.read_panels(reader, roles, &panels, notes.clone())?;
        }
        let [Panel { rolls, results, kind }] = &panels[..] else { return Ok(()) };
        for &column in results {
            if is_split || reader.is_picked(&self.setting, self.heading(column)) {
                let panel = Panel { rolls: rolls.clone(), results: vec![column], kind: *kind };
                reader.spend(self.width() * self.records.len())?;
                self.only(column, results).read_panels(reader, roles, &[panel], notes.clone())?;
            }
        }
        Ok(())
    }

    fn read_panels(&self, reader: &mut Reader, roles: &[Role], panels: &[Panel], mut notes: Notes) -> Result {
        if panels[0].rolls.is_empty() {
            return self.read_unrolled(reader, &panels[0], notes);
        }
        let mut columns: Vec<Column> = Vec::new();
        for panel in panels {
            self.note_unrolled(panel, &mut notes);
            for &rolls in &panel.rolls {
                let mut column = self.column(reader, panel, rolls, roles[rolls], notes.clone())?;
                let is_named_by_results = panels.len() > 1 && panel.rolls.len() == 1;
                column.label = self.label(*panel.results.first().filter(|_| is_named_by_results).unwrap_or(&rolls));
                match columns.last_mut().filter(|before| is_named_by_results && continues(before, &column)) {
                    Some(before) => {
                        before.entries.append(&mut column.entries);
                        before.notes.problems.append(&mut column.notes.problems);
                    }
                    None => columns.push(column),
                }
            }
        }
        reader.keep(&self.setting, panels[0].results.first().map_or("", |column| self.heading(*column)), columns)
    }

    /// Markdown has one row of headings, so a table with a title across its top has its real ones in the next.
    fn lower_headings(&mut self) {
        let Some(first) = self.records.first() else { return };
        let titles: Vec<_> = self.headings.cells.iter().filter(|cell| !cell.is_empty()).collect();
        let is_a_title = self.width() > 1 && titles.windows(2).all(|pair| pair[0] == pair[1]);
        let heads_rolls = |column: usize| {
            let rolls = self.cells(column).skip(1).filter(|cell| is_roll(cell)).count();
            let names_them = dice_in(first.cell(column)).is_some() || says(first.cell(column), ROLLS);
            names_them && 2 * rolls >= self.records.len()
        };
        if is_a_title && !first.cells.iter().any(|cell| is_roll(cell)) && (0..first.cells.len()).any(heads_rolls) {
            let title = titles.first().filter(|title| !title.eq_ignore_ascii_case(&self.setting.title));
            self.setting.lead_in = title.map_or(&self.setting.lead_in, |title| *title).clone();
            self.headings = self.records.remove(0);
        }
    }

    /// Makes one column of From and To.
    fn join_ends(&mut self) {
        for column in 0..self.width().saturating_sub(1) {
            if !are_ends(self, column) {
                continue;
            }
            for record in self.records.iter_mut().filter(|record| !is_never(record.cell(column + 1))) {
                let to = std::mem::take(&mut record.cells[column + 1]);
                record.cells[column] += &format!("-{to}");
            }
        }
    }

    /// With no rolls, the rows are equally likely.
    fn read_unrolled(&self, reader: &mut Reader, panel: &Panel, notes: Notes) -> Result {
        let line = |record: &Record| Ok(Line::new(record.line, self.result(reader, record, panel)?));
        let lines: Vec<_> = self.records.iter().map(line).collect::<Result<_>>()?;
        let is_captioned = self.width() == 1 && self.setting.parts.is_empty() || dice_in(self.heading(0)).is_some();
        let lead_in = if is_captioned { self.heading(0) } else { &self.setting.lead_in };
        let setting = Setting { lead_in: lead_in.into(), ..self.setting.clone() };
        lists::read_plain(reader, &setting, &lines.iter().collect::<Vec<_>>(), notes)
    }

    /// One roll column may have a column of results for each terrain, or a result and then its details.
    fn is_split(&self, reader: &Reader, panels: &[Panel], notes: &mut Notes) -> bool {
        let [Panel { rolls, results, .. }] = panels else { return false };
        if rolls.len() > 1 || results.len() < 2 || results.iter().any(|column| self.heading(*column).is_empty()) {
            return false;
        }
        let are_times = results.iter().all(|column| DayPart::named_by(self.heading(*column)).is_some());
        let (first, second) = (quoted(self.heading(results[0])), quoted(self.heading(results[1])));
        let question = format!("How do columns such as {first} and {second} go together?");
        let choices = ["They are parts of one result", "Each is a table of its own"];
        reader.offer(notes, self.setting.line, question, &choices, Some(are_times.into())) == 1
    }

    fn note_unrolled(&self, panel: &Panel, notes: &mut Notes) {
        let is_blank =
            |record: &Record, columns: &[usize]| columns.iter().all(|column| record.cell(*column).is_empty());
        let is_unrolled = |record: &&Record| is_blank(record, &panel.rolls) && !is_blank(record, &panel.results);
        if let Some(record) = self.records.iter().find(is_unrolled) {
            notes.problems.push(format!("line {} has a result and no roll", record.line));
        }
    }

    fn column(&self, reader: &mut Reader, panel: &Panel, rolls: usize, role: Role, notes: Notes) -> Result<Column> {
        let mut column = Column { dice: dice_in(self.heading(rolls)), notes, ..Column::default() };
        let mut faces: u32 = 0;
        for record in self.records.iter().filter(|record| !is_never(record.cell(rolls))) {
            let (line, cell) = (record.line, record.cell(rolls));
            let span = match Span::in_cell(cell) {
                Some(weight) if role == Role::Weights && weight.low() == 0 => continue,
                Some(weight) if role == Role::Weights => {
                    let from = faces.saturating_add(1);
                    faces = faces.saturating_add(weight.low());
                    Span::new(from, faces)
                }
                Some(span) => span,
                None => {
                    let cause = if is_date(cell) { MADE_A_DATE.into() } else { format!("{} is no roll", quoted(cell)) };
                    reader.spend(cause.len())?;
                    column.notes.problems.push(format!("line {line}: {cause}"));
                    continue;
                }
            };
            let kind = panel.kind.and_then(|kind| EncounterKind::parse(record.cell(kind)).ok());
            column.entries.push(Entry { line, span, text: self.result(reader, record, panel)?, kind });
        }
        let weighted = || format!("The numbers of {} are taken as weights.", quoted(&self.label(rolls)));
        column.notes.remarks.extend((role == Role::Weights).then(weighted));
        Ok(column)
    }

    /// A record's first result cell, and then the others under their headings.
    fn result(&self, reader: &mut Reader, record: &Record, panel: &Panel) -> Result<String> {
        let mut text = String::new();
        for &column in &panel.results {
            match (record.cell(column), self.heading(column)) {
                ("", _) => {}
                (cell, _) if text.is_empty() => text += cell,
                (cell, _) if is_never(cell) => {}
                (cell, "") => text += &format!(", {cell}"),
                (cell, heading) => text += &format!("; {heading}: {cell}"),
            }
        }
        reader.spend(size_of::<Entry>() + panel.results.len() + text.len()).map(|()| text)
    }
}

/// There is always at least one.
fn panels(roles: &[Role]) -> Vec<Panel> {
    let is_rolled = |role: &Role| matches!(role, Role::Rolls | Role::Weights);
    let mut used = roles.iter().filter(|role| **role != Role::Empty);
    let results_follow_rolls = used.next().is_some_and(is_rolled) && !used.next_back().is_some_and(is_rolled);
    let (mut panels, mut panel) = (Vec::new(), Panel::default());
    for (column, role) in roles.iter().enumerate() {
        if is_rolled(role) && results_follow_rolls && !panel.results.is_empty() {
            panels.push(std::mem::take(&mut panel));
        }
        match role {
            Role::Rolls | Role::Weights => panel.rolls.push(column),
            Role::Kind => panel.kind = Some(column),
            Role::Words => panel.results.push(column),
            Role::Empty => {}
        }
    }
    panels.push(panel);
    panels
}

/// A long table is often printed as two halves, side by side.
fn continues(left: &Column, right: &Column) -> bool {
    let ends = left.entries.last().zip(right.entries.first());
    left.dice == right.dice && ends.is_some_and(|(last, first)| first.span.follows(last.span))
}
