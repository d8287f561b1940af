//! Foundry VTT's RollTables. Their ranges decide, and not their weights.

use serde::Deserialize;
use serde_json::Value;

use super::reader::{Column, Reader, Setting, as_name};
use super::rolls::{Entry, Span};
use super::{calls, one_line, quoted};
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
    let tables: Vec<RollTable> =
        if text.trim_start().starts_with('[') { ByPath::read(text)? } else { vec![ByPath::read(text)?] };
    tables.into_iter().try_for_each(|table| table.read(reader))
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

/// A link to a document, whose `path` ends in its id. It is a call if that is a table.
fn link(path: &str, words: &str) -> String {
    let (collection, id) = path.rsplit_once('.').unwrap_or(("", path));
    let is_table = collection.to_lowercase().contains("table");
    if is_table { calls::call(id, &as_name(words)) } else { calls::mention(id, &calls::plain(words)) }
}

/// Foundry's HTML as text, in which `[[/r 1d4]]` keeps its dice and `@UUID[…]{Wolf}` its words.
fn plain(html: &str) -> String {
    let text = replace_between(html, "<", ">", |tag| {
        let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
        let is_tag = name.starts_with(|letter: char| letter.is_ascii_alphabetic());
        is_tag.then(|| if ["p", "br", "li", "div", "td"].contains(&name) { " " } else { "" }.into())
    });
    let text = one_line(&html_escape::decode_html_entities(&text)).replace(char::is_control, "");
    let text = replace_between(&text, "[[", "]]", |roll| {
        let roll = roll.strip_prefix('/').map_or(roll, |command| command.split_once(' ').map_or("", |(_, roll)| roll));
        Some(roll.split('#').next().unwrap_or(roll).trim().into())
    });
    replace_between(&text, "@", "}", |inside| {
        let (path, words) = inside.split_once("]{")?;
        Some(link(&path.replacen('[', ".", 1), words))
    })
}

/// Replaces each stretch from `open` to `close` by what `with` makes of its inside, if it makes anything.
fn replace_between(text: &str, open: &str, close: &str, with: impl Fn(&str) -> Option<String>) -> String {
    let mut pieces = text.split(open);
    let mut replaced = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(close).and_then(|(inside, after)| Some((with(inside)?, after))) {
            Some((inside, after)) => replaced.extend([&inside, after]),
            None => replaced.extend([open, piece]),
        }
    }
    replaced
}
