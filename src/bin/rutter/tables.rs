//! `rutter import --as table`. Other programs read its JSON, so the keys stay as they are.

use std::path::Path;

use rutter::dice::Formula;
use rutter::fault::{Result, require};
use rutter::import::tables::{File, Found, Import};
use rutter::world::gm_tables::GmTable;
use serde::Serialize;

#[derive(Serialize)]
struct Report<'a> {
    tables: Vec<Table<'a>>,
}

#[derive(Serialize)]
struct Table<'a> {
    name: &'a str,
    dice: Formula,
    rows: Vec<Row<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    from: u16,
    to: u16,
    text: &'a str,
    chance: f64,
}

impl<'a> Table<'a> {
    fn of(table: &'a GmTable) -> Self {
        let rows = table.rows.iter().zip(table.chances());
        let rows = rows.map(|(row, chance)| Row { from: row.from, to: row.to, text: &row.text, chance }).collect();
        Self { name: &table.name, dice: table.dice, rows }
    }
}

/// Prints the sound tables. Nobody is here to answer a question, so a table that has one is faulty.
pub fn report(path: &Path, text: &str) -> Result<String> {
    let file = File::new(&path.file_name().unwrap_or_default().to_string_lossy(), text.into());
    let reading = Import { files: vec![file], ..Import::default() }.read()?;
    reading.left_out.iter().for_each(|note| eprintln!("rutter: note: {note}"));
    reading.tables.iter().for_each(tell_notes);
    let sound = reading.tables.iter().filter(|found| found.is_sound());
    let tables: Vec<_> = sound.map(|found| Table::of(&found.table)).collect();
    require(!tables.is_empty(), "", "none of its tables is sound")?;
    Ok(rutter::json::readable(&Report { tables }, 4) + "\n")
}

fn tell_notes(Found { table: GmTable { name, .. }, notes, .. }: &Found) {
    for problem in &notes.problems {
        eprintln!("rutter: \"{name}\" is faulty: {problem}");
    }
    for question in &notes.questions {
        let (text, choices) = (&question.text, question.choices.join(" / "));
        match question.answer {
            Some(usual) => eprintln!("rutter: note on \"{name}\": {text} {}.", question.choices[usual]),
            None => {
                eprintln!("rutter: \"{name}\" is ambiguous: {text} ({choices}) Say so in the file, or use the app.")
            }
        }
    }
    for missing in &notes.missing {
        eprintln!("rutter: note on \"{name}\": it calls \"{missing}\", which is not in this file");
    }
    for remark in &notes.remarks {
        eprintln!("rutter: note on \"{name}\": {remark}");
    }
}
