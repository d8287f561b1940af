//! Naming the tables, and linking those that call each other.
//!
//! A row may refer to a table that comes later, or in another file. Until all are read, its text holds a mention: the
//! target, and the words to put if no table is that target. Control characters set these off, since text has none.

use std::collections::{BTreeMap, BTreeSet};

use super::reader::{Draft, Reader};
use super::{Found, Notes, Reading};
use crate::world::gm_tables::{GmRow, GmTable};

const AROUND: char = '\u{1}';
const BETWEEN: char = '\u{2}';
const OR: char = '\u{5}';
const MOST_LISTED: usize = 12;

/// A link. It becomes a call if its target is a table, and otherwise keeps only its words.
pub fn mention(target: &str, words: &str) -> String {
    format!("{AROUND}{target}{BETWEEN}{words}{AROUND}")
}

/// A call, which goes by `name` if its target is not among the files.
pub fn call(target: &str, name: &str) -> String {
    mention(target, &format!("[[{name}]]"))
}

/// A target that is the first of these that names a table.
pub fn either(first: &str, second: &str) -> String {
    format!("{first}{OR}{second}")
}

/// A target that is one column of a table.
pub fn part_of(target: &str, heading: &str) -> String {
    format!("{target}|{heading}")
}

/// Text with only the words of its mentions.
pub fn plain(text: &str) -> String {
    resolve(text, |_| None)
}

fn resolve<'a>(text: &str, table_of: impl Fn(&str) -> Option<&'a str>) -> String {
    let piece = |piece: &str| match piece.split_once(BETWEEN) {
        Some((target, words)) => {
            target.split(OR).find_map(&table_of).map_or_else(|| words.into(), |name| format!("[[{name}]]"))
        }
        None => piece.to_owned(),
    };
    text.split(AROUND).map(piece).collect()
}

fn folded(name: &str) -> String {
    name.trim().to_lowercase()
}

/// Finds tables by what rows call them.
#[derive(Default)]
struct Directory {
    /// Every table's name, by the name that it was written with and the one that it has now.
    names: BTreeMap<String, String>,
    /// The tables that have an anchor, by that and by its [part](part_of): the file that each is in, and its name.
    anchors: BTreeMap<String, Vec<(usize, String)>>,
    files: Vec<String>,
}

impl Directory {
    /// A target is a name, a Foundry id, `Note#Heading` or `Note#^id`. Many notes use the same ids, so one in the
    /// note that is named comes first. Pasted text has no name, so the caller's own file comes next.
    fn find(&self, target: &str, from_file: usize) -> Option<&str> {
        let (note, anchor) = target.find('^').map_or(("", target), |start| target.split_at(start));
        let anchor =
            anchor.split_once('|').map_or(anchor.into(), |(anchor, heading)| part_of(anchor, &folded(heading)));
        let Some(anchored) = self.anchors.get(&anchor) else {
            return self.names.get(&folded(target.rsplit('#').next()?)).map(String::as_str);
        };
        let note = folded(note.trim_end_matches('#').rsplit('/').next()?);
        let in_note = anchored.iter().find(|(file, _)| self.files[*file] == note);
        let nearest = || anchored.iter().find(|(file, _)| *file == from_file).or(anchored.first());
        in_note.or_else(nearest).map(|(_, name)| name.as_str())
    }
}

pub fn link(mut reader: Reader) -> Reading {
    let mut drafts = std::mem::take(&mut reader.drafts);
    let directory = name(&mut reader, &mut drafts);
    let finish = |Draft { file, mut table, mut notes, .. }| {
        for row in &mut table.rows {
            row.text = resolve(&row.text, |target| {
                // A table of wolves may well link to a note on wolves.
                directory.find(target, file).filter(|name| *name != table.name || folded(target) != folded(name))
            });
        }
        let calls: BTreeSet<_> = table.rows.iter().flat_map(GmRow::calls).collect();
        let missing = calls.into_iter().filter(|name| !directory.names.contains_key(&folded(name)));
        notes.missing = missing.map(String::from).collect();
        judge(table, notes)
    };
    Reading { tables: drafts.into_iter().map(finish).collect(), left_out: reader.left_out }
}

/// Gives each table a name of its own, unless the GM would have it replace its namesake.
fn name(reader: &mut Reader, drafts: &mut [Draft]) -> Directory {
    let known: BTreeMap<_, _> = reader.import.known.iter().map(|name| (folded(name), name.clone())).collect();
    let files = reader.import.files.iter().map(|file| folded(&file.name)).collect();
    let (mut directory, mut taken) = (Directory { files, ..Directory::default() }, BTreeSet::new());
    for Draft { file, setting, table, notes } in drafts {
        let written = table.name.clone();
        reader.turn_to(*file);
        let replaces = known.contains_key(&folded(&written)) && !taken.contains(&folded(&written)) && {
            let question = format!("This journey has a table called {written} already.");
            reader.offer(notes, setting.line, question, &["Keep both", "Replace it"], Some(0)) == 1
        };
        let is_free =
            |name: &String| !taken.contains(&folded(name)) && (replaces || !known.contains_key(&folded(name)));
        let numbered = (2..).map(|number: u32| format!("{written} {number}"));
        table.name = [written.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        taken.insert(folded(&table.name));
        for name in [&written, &table.name] {
            directory.names.entry(folded(name)).or_insert_with(|| table.name.clone());
        }
        if let Some(anchor) = setting.anchor.clone() {
            let parts: Vec<_> = setting.parts.iter().map(|part| part_of(&anchor, &folded(part))).collect();
            for anchor in parts.into_iter().chain([anchor]) {
                directory.anchors.entry(anchor).or_default().push((*file, table.name.clone()));
            }
        }
    }
    for (key, name) in known {
        directory.names.entry(key).or_insert(name);
    }
    directory
}

fn judge(table: GmTable, mut notes: Notes) -> Found {
    let (fault, is_settled) = (table.validate().err(), notes.open_questions().next().is_none());
    match &fault {
        Some(fault) => notes.problems.insert(0, fault.to_string()),
        None if is_settled => notes.problems.extend(table.flaws().iter().map(ToString::to_string)),
        None => {}
    }
    for list in [&mut notes.problems, &mut notes.missing, &mut notes.remarks] {
        if let more @ 2.. = list.len().saturating_sub(MOST_LISTED) {
            list.splice(MOST_LISTED.., [format!("{more} more")]);
        }
    }
    Found { can_be_added: fault.is_none() && is_settled, table, notes }
}
