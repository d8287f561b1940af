//! A grid that holds several tables: one for each region that a column names, or one for each column.

use std::collections::BTreeMap;

use super::columns::{Role, runs_on, says};
use super::grid::Grid;
use super::reader::{Reader, Setting, as_name};
use super::rolls::Span;
use super::{Notes, quoted};
use crate::id::essence;
use crate::rows::Record;
use crate::world::gm_tables::MOST_TABLES;

const PLACES: &[&str] = &["area", "biome", "environment", "region", "season", "table", "terrain", "zone"];

/// The records under each name in a column.
type Groups<'a> = Vec<(&'a str, Vec<&'a Record>)>;

impl Grid {
    /// The grid for each name in a column of words, if one says which table a row belongs to.
    pub fn by_group(&self, reader: &Reader, roles: &[Role], notes: &mut Notes) -> Option<Vec<Self>> {
        let words: Vec<_> = (0..roles.len()).filter(|column| roles[*column] == Role::Words).collect();
        let odds = roles.iter().position(|role| matches!(role, Role::Rolls | Role::Weights));
        let grouped = |&column: &usize| {
            let groups = self.groups(column).filter(|_| words.len() > 1)?;
            let is_each_whole =
                odds.is_some_and(|odds| groups.iter().all(|(_, group)| is_whole(group, odds, roles[odds])));
            let names_places = says(self.heading(column), PLACES);
            let may_be = match odds {
                Some(odds) => roles[odds] == Role::Weights && (names_places || column < odds),
                None => names_places && self.is_meant(),
            };
            (is_each_whole || may_be).then_some((column, groups, is_each_whole))
        };
        let Some((column, groups, is_each_whole)) = words.iter().find_map(grouped) else {
            self.doubt_chances(reader, odds.filter(|odds| roles[*odds] == Role::Weights)?, notes);
            return None;
        };
        let question = format!("What are {} and {}?", quoted(groups[0].0), quoted(groups[1].0));
        let choices = ["Each is a table of its own", "Part of the results"];
        let is_split = reader.offer(notes, self.setting.line, question, &choices, is_each_whole.then_some(0)) == 0;
        is_split.then(|| groups.into_iter().map(|(name, group)| self.part(name, group, &[column])).collect())
    }

    /// Chances that come to 100 and start again may be several tables, though no column names them.
    fn doubt_chances(&self, reader: &Reader, weights: usize, notes: &mut Notes) {
        let (mut sum, mut passes_a_hundred) = (0_u64, false);
        for weight in self.cells(weights).filter_map(Span::in_cell) {
            sum += u64::from(weight.low());
            passes_a_hundred |= sum == 100;
        }
        if passes_a_hundred && sum > 100 && sum.is_multiple_of(100) {
            let question = format!("The chances come to 100, and then go on to {sum}. Are the rows one table?");
            reader.ask(notes, self.setting.line, question, &["Yes, and the numbers are weights"]);
        }
    }

    /// None unless names repeat. An empty cell repeats the name above it.
    fn groups(&self, column: usize) -> Option<Groups<'_>> {
        let (mut groups, mut places, mut name) = (Groups::new(), BTreeMap::new(), None);
        for record in &self.records {
            name = Some(record.cell(column)).filter(|cell| !cell.is_empty()).or(name);
            let place = *places.entry(essence(name?)).or_insert(groups.len());
            groups.resize(places.len(), (name?, Vec::new()));
            groups[place].1.push(record);
        }
        (2..=MOST_TABLES.min(self.records.len() / 2)).contains(&groups.len()).then_some(groups)
    }

    /// The grid with only one of its columns of results.
    pub fn only(&self, column: usize, results: &[usize]) -> Self {
        let others: Vec<_> = results.iter().copied().filter(|other| *other != column).collect();
        self.part(self.heading(column), self.records.iter().collect(), &others)
    }

    fn part(&self, name: &str, records: Vec<&Record>, without: &[usize]) -> Self {
        let narrowed = |record: &Record| {
            let kept = |column| if without.binary_search(&column).is_ok() { "" } else { record.cell(column) };
            let cells: Vec<String> = (0..record.cells.len()).map(|column| kept(column).into()).collect();
            cells.iter().any(|cell| !cell.is_empty()).then_some(Record { line: record.line, cells })
        };
        let parts = self.setting.parts.iter().cloned().chain([as_name(name)]).collect();
        let (setting, headings) = (Setting { parts, ..self.setting.clone() }, self.headings.clone());
        Self { setting, headings, records: records.into_iter().filter_map(narrowed).collect(), is_alone: self.is_alone }
    }
}

/// Whether some rows could be a table: their chances come to 100, or their rolls run on from the bottom of some dice.
fn is_whole(records: &[&Record], odds: usize, role: Role) -> bool {
    let spans: Vec<_> = records.iter().filter_map(|record| Span::in_cell(record.cell(odds))).collect();
    match role {
        Role::Weights => spans.iter().map(|span| u64::from(span.low())).sum::<u64>() == 100,
        _ => spans.iter().any(|span| span.low() <= 2) && runs_on(&spans),
    }
}
