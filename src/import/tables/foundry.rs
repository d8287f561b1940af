//! Foundry VTT's RollTables. Their ranges decide, and not their weights.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::Value;

use super::foundry_text::{link, plain};
use super::quoted;
use super::reader::{Column, Reader, Setting, within_row_limit};
use super::rolls::{Entry, Span};
use crate::dice::Formula;
use crate::fault::{Fault, Result};
use crate::json::{ByPath, Reader as _};

const NO_TABLE: &str = "this is not a Foundry roll table; right-click one in Rollable Tables and choose Export Data";

#[derive(Deserialize)]
struct RollTable {
    #[serde(rename = "_id")]
    id: Option<String>,
    name: Option<String>,
    formula: Option<String>,
    results: Option<Vec<TableResult>>,
    /// In a pack, this line takes back an earlier one.
    #[serde(default, rename = "$$deleted")]
    is_deleted: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TableResult {
    #[serde(default)]
    range: Vec<Value>,
    /// Up to version 12. Later ones have a name and a description.
    text: Option<String>,
    name: Option<String>,
    description: Option<String>,
    #[serde(alias = "resultId")]
    document_id: Option<String>,
    #[serde(alias = "collection")]
    document_collection: Option<String>,
    document_uuid: Option<String>,
}

pub fn is_json(text: &str) -> bool {
    let start = text.trim_start().trim_start_matches('[').trim_start();
    start.starts_with('{') && !start.starts_with("{{") || text.contains("\"results\":")
}

pub fn read(reader: &mut Reader, text: &str) -> Result {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_a_pack =
        lines.clone().count() > 1 && lines.next().is_some_and(|line| line.starts_with('{') && line.ends_with('}'));
    let tables = match text.trim_start().starts_with('[') {
        true => ByPath::read(text)?,
        false if is_a_pack => pack(text)?,
        false => vec![ByPath::read(text)?],
    };
    tables.into_iter().try_for_each(|table| table.read(reader))
}

/// A `.db` file has a table on each line. Foundry only appends to it, so the last line with an id is the one that holds.
fn pack(text: &str) -> Result<Vec<RollTable>> {
    let (mut tables, mut ids) = (Vec::new(), BTreeSet::new());
    for (number, line) in (1_usize..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let on_its_line =
            |fault: Fault| Fault { cause: fault.cause.replace("(line 1,", &format!("(line {number},")), ..fault };
        tables.push(ByPath::read::<RollTable>(line).map_err(on_its_line)?);
    }
    tables.reverse();
    tables.retain(|table| table.id.clone().is_none_or(|id| ids.insert(id)) && !table.is_deleted);
    tables.reverse();
    Ok(tables)
}

/// Foundry gives every result whose range holds the roll, so results that share rolls come together.
fn together(reader: &mut Reader, entries: Vec<Entry>) -> Result<Vec<Entry>> {
    let covering =
        |roll: u32| entries.iter().filter(move |entry| (entry.span.low()..=entry.span.high()).contains(&roll));
    let runs_backwards = entries.iter().any(|entry| entry.span.low() > entry.span.high());
    let ends = entries.iter().flat_map(|entry| [entry.span.low(), entry.span.high().saturating_add(1)]);
    let starts = Vec::from_iter(ends.collect::<BTreeSet<_>>());
    if runs_backwards || starts.iter().all(|start| covering(*start).count() < 2) {
        return Ok(entries);
    }
    let mut joined = Vec::new();
    for pair in starts.windows(2) {
        let Some(first) = covering(pair[0]).next() else { continue };
        let text = covering(pair[0])
            .map(|entry| &entry.text[..])
            .filter(|text| !text.is_empty())
            .collect::<Vec<_>>()
            .join("; ");
        reader.spend(text.len())?;
        joined.push(Entry::new(first.line, Span::new(pair[0], pair[1] - 1), text));
    }
    Ok(joined)
}

impl RollTable {
    fn read(self, reader: &mut Reader) -> Result {
        let mut column = Column::default();
        for (line, result) in (1..).zip(self.results.ok_or_else(|| Fault::new(NO_TABLE))?) {
            match result.span() {
                Some(span) => column.entries.push(Entry::new(line, span, result.words())),
                None => column.notes.problems.push(format!("result {line} has no range of two whole numbers")),
            }
        }
        within_row_limit(1, column.entries.len())?;
        column.entries = together(reader, column.entries)?;
        let formula = self.formula.as_deref().unwrap_or_default().trim();
        column.dice = formula.parse().ok();
        if column.dice.is_none() && !formula.is_empty() {
            column.notes.problems.push(format!("its formula {} is no sum of dice", quoted(formula)));
        }
        // Foundry rolls again when a roll finds no result.
        let highest = column.entries.iter().map(|entry| entry.span.high()).max().unwrap_or(0);
        let is_too_large = |dice: &Formula| {
            dice.dice.count() == 1 && dice.plus == 0 && i64::from(*dice.range().end()) > highest.into()
        };
        if let Some((written, fitting)) = column.dice.filter(is_too_large).zip(format!("d{highest}").parse().ok()) {
            column.dice = Some(fitting);
            let remark =
                format!("Its formula is {written}, but its rows end at {highest}, so it is rolled on {fitting}.");
            column.notes.remarks.push(remark);
        }
        let title = plain(self.name.as_deref().unwrap_or_default());
        let setting = Setting { line: 1, title, anchor: self.id, ..Setting::default() };
        reader.keep(&setting, "", vec![column])
    }
}

impl TableResult {
    fn span(&self) -> Option<Span> {
        // Numbers sometimes arrive as strings.
        let number = |end: &Value| Span::in_cell(end.to_string().trim_matches('"')).map(Span::low);
        let [from, to] = &self.range[..] else { return None };
        Some(Span::new(number(from)?, number(to)?))
    }

    fn words(&self) -> String {
        let parts = [&self.name, &self.text, &self.description].into_iter().flatten();
        let mut parts: Vec<_> = parts.map(|html| plain(html)).filter(|words| !words.is_empty()).collect();
        parts.dedup();
        let document = [&self.document_uuid, &self.document_id].into_iter().flatten().find(|id| !id.is_empty());
        if let Some((document, name)) = document.zip(parts.first_mut()) {
            let collection = self.document_collection.as_deref().unwrap_or_default();
            *name = link(&format!("{collection}.{document}"), name);
        }
        parts.join(": ")
    }
}
