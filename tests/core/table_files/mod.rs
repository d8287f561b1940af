//! Bringing the GM's roll tables in. The sample files are in tests/tables.

mod command;
mod formats;
mod habits;
mod journeys;
mod limits;
mod markup;
mod questions;
mod rows;

use rutter::import::tables::{File, Found, Import, Reading};
use rutter::world::gm_tables::GmTable;

use crate::support::{Id, assert_close, json};

const MOOR: &str = include_str!("../../tables/moor.md");
const COASTS: &str = include_str!("../../tables/coasts.csv");
const ROADSIDE: &str = include_str!("../../tables/roadside.json");

fn import(text: &str) -> Import {
    Import { files: vec![File::new("notes.md", text.into())], ..Import::default() }
}

#[track_caller]
fn read(text: &str) -> Reading {
    import(text).read().unwrap_or_else(|fault| panic!("{text:?}: {fault}"))
}

#[track_caller]
fn only(text: &str) -> Found {
    let [found] = read(text).tables.try_into().unwrap_or_else(|all| panic!("{text:?}: {all:?}"));
    found
}

/// A table as "1d6: 1-3 Boar / 4-6 Wolves".
fn written(table: &GmTable) -> String {
    let rows: Vec<_> = table.rows.iter().map(|row| format!("{}-{} {}", row.from, row.to, row.text)).collect();
    format!("{}: {}", table.dice, rows.join(" / "))
}

/// Every table in a text, none of which may have a fault or a question.
#[track_caller]
fn sound(text: &str) -> Vec<String> {
    let tables = read(text).tables;
    assert!(tables.iter().all(Found::is_sound), "{text:?}: {tables:?}");
    tables.iter().map(|found| written(&found.table)).collect()
}

#[track_caller]
fn names(text: &str) -> Vec<String> {
    read(text).tables.into_iter().map(|found| found.table.name).collect()
}
