//! The page's layers import in one direction, and no screen imports another.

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

#[test]
fn the_page_imports_only_downwards() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bin/app");
    let mut found = Vec::new();
    for file in files_under(&root).into_iter().filter(|file| *file != root.join("main.rs")) {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let module: Vec<_> = path.iter().map(|part| part.to_str().unwrap()).filter(|part| *part != "mod").collect();
        assert!(LAYERS.contains(&module[0]), "{} is in no layer", file.display());
        found.extend(faults(&module, &fs::read_to_string(&file).unwrap()));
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
