//! The core's modules and the page's layers each import in one direction, and no screen imports another.

use std::fs;
use std::path::{Path, PathBuf};

/// The lowest first.
const LAYERS: [&str; 6] = ["browser", "state", "components", "editors", "screens", "shell"];

/// The modules that a file reaches through `crate::` or `super::`, as paths from the crate's root.
fn imports(module: &[&str], source: &str) -> Vec<Vec<String>> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let words = code.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter)));
    let resolve = |path: &str| {
        let steps: Vec<_> = path.split("::").collect();
        let ups = steps.iter().take_while(|step| **step == "super").count();
        let (base, rest) = match steps[..] {
            ["crate", _, ..] => (&[][..], &steps[1..]),
            ["super", _, ..] => (&module[..module.len() - ups], &steps[ups..]),
            _ => return None,
        };
        Some(base.iter().chain(rest).map(|step| (*step).to_owned()).collect())
    };
    words.filter_map(resolve).collect()
}

/// A grouped import such as `crate::{a, b}` names no layer here, and so is not allowed either.
fn is_allowed(module: &[&str], import: &[String]) -> bool {
    let rank = |layer: &str| LAYERS.iter().position(|known| *known == layer);
    let is_between_screens = module[0] == "screens" && import[0] == "screens";
    let is_downward = rank(module[0]).zip(rank(&import[0])).is_some_and(|(from, to)| to <= from);
    is_downward && (!is_between_screens || module.get(1).copied() == import.get(1).map(String::as_str))
}

fn faults(module: &[&str], source: &str) -> Vec<String> {
    let faulty = imports(module, source).into_iter().filter(|import| !is_allowed(module, import));
    faulty.map(|import| format!("{} imports {}", module.join("::"), import.join("::"))).collect()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Each Rust file under a folder of the project, by its module's path from there.
fn modules_under(folder: &str) -> Vec<(Vec<String>, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let sources = files_under(&root).into_iter().filter(|file| file.extension().is_some_and(|kind| kind == "rs"));
    let read = |file: PathBuf| {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let module = path.iter().map(|part| part.to_str().unwrap().to_owned()).filter(|part| part != "mod");
        (module.collect(), fs::read_to_string(&file).unwrap())
    };
    sources.map(read).collect()
}

/// The highest first, from the table at the top of the library.
fn core_modules() -> Vec<&'static str> {
    let rows = include_str!("../../src/lib.rs").lines().filter_map(|line| line.strip_prefix("//! | "));
    rows.flat_map(|row| row.split('|').next().unwrap().split('`').skip(1).step_by(2)).collect()
}

fn core_faults(module: &[&str], source: &str) -> Vec<String> {
    let order = core_modules();
    let rank = |name: &str| order.iter().position(|known| *known == name);
    let own = rank(module[0]).unwrap_or_else(|| panic!("{} is not in the table in src/lib.rs", module[0]));
    let groups = source.split("crate::{").skip(1).flat_map(|rest| rest.split('}').next().unwrap().split(','));
    let grouped = groups.map(|path| path.trim().split("::").next().unwrap().to_owned());
    let reached = imports(module, source).into_iter().filter_map(|import| import.into_iter().next()).chain(grouped);
    let upwards = reached.filter(|name| rank(name).is_some_and(|other| other < own));
    upwards.map(|name| format!("{} imports {name}", module.join("::"))).collect()
}

#[test]
fn the_core_imports_only_downwards() {
    let mut found = Vec::new();
    for (module, source) in modules_under("src").iter().filter(|(module, _)| !["bin", "lib"].contains(&&*module[0])) {
        found.extend(core_faults(&Vec::from_iter(module.iter().map(String::as_str)), source));
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn an_import_upwards_in_the_core_is_found() {
    let module = ["rules", "chase"];
    assert_eq!(core_faults(&module, "use crate::journey::Fact; use super::Today; use crate::{dice, json};"), [""; 0]);
    for faulty in ["use crate::words::list;", "use super::super::play::Game;", "use crate::{json, save::read};"] {
        assert_eq!(core_faults(&module, faulty).len(), 1, "{faulty}");
    }
}

#[test]
fn the_page_imports_only_downwards() {
    let mut found = Vec::new();
    for (module, source) in modules_under("src/bin/app").iter().filter(|(module, _)| module[0] != "main") {
        assert!(LAYERS.contains(&&*module[0]), "{module:?} is in no layer");
        found.extend(faults(&Vec::from_iter(module.iter().map(String::as_str)), source));
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn an_import_upwards_or_sideways_is_found() {
    let module = ["screens", "play", "pad"];
    for allowed in ["use crate::state::Session;", "use super::rows::Rows;", "use crate::screens::play::Play;"] {
        assert_eq!(faults(&module, allowed), [""; 0]);
    }
    for faulty in ["crate::shell::Shell()", "use crate::screens::map::X;", "use super::super::map;", "use crate::{a};"]
    {
        assert_eq!(faults(&module, faulty).len(), 1, "{faulty}");
    }
}
