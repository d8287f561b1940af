//! The rule pages name real tests.

use std::fs;
use std::path::Path;

/// A test is named by its path in this binary, such as `five_a::camp::supply_can_be_bought`.
#[test]
fn every_test_that_a_rule_page_names_exists() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let has_rules = |name: &str| name.starts_with("rules-") || name == "encounters.md";
    let pages: Vec<_> = pages.filter(|page| has_rules(&page.file_name().unwrap().to_string_lossy())).collect();
    assert!(!pages.is_empty());
    for page in pages {
        let text = fs::read_to_string(&page).unwrap();
        let named: Vec<_> = text.split('`').skip(1).step_by(2).filter_map(|code| code.rsplit_once("::")).collect();
        assert!(!named.is_empty(), "{} names no tests", page.display());
        for (module, test) in named {
            let path = root.join("tests/core").join(module.replace("::", "/"));
            let source =
                fs::read_to_string(path.with_extension("rs")).or_else(|_| fs::read_to_string(path.join("mod.rs")));
            let source = source.unwrap_or_default();
            let is_test = |lines: &[&str]| lines[0] == "#[test]" && lines[1].starts_with(&format!("fn {test}("));
            let lines: Vec<_> = source.lines().map(str::trim).collect();
            assert!(lines.windows(2).any(is_test), "{} names {module}::{test}, which is no test", page.display());
        }
    }
}

#[test]
fn every_file_that_a_page_links_to_exists() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let pages = fs::read_dir(&docs).unwrap().map(|entry| entry.unwrap().path());
    for page in pages.filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.starts_with("http")) {
            assert!(docs.join(target).exists(), "{} links to {target}, which is missing", page.display());
        }
    }
}
