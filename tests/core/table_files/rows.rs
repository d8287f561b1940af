//! The one reader of rows.

use rutter::rows::markdown::{self, Block};
use rutter::rows::{Record, sheet};

fn written(records: &[Record]) -> Vec<String> {
    records.iter().map(|record| format!("{}: {}", record.line, record.cells.join(" / "))).collect()
}

fn csv(text: &str) -> Vec<String> {
    written(&sheet::records(text, b',').unwrap())
}

fn lines(text: &str) -> Vec<String> {
    let line = |block| if let Block::Line(line) = block { Some(line) } else { None };
    let lines = markdown::blocks(text).into_iter().filter_map(line);
    lines.map(|line| format!("{}: {}{}", line.number, ">".repeat(line.depth), line.text)).collect()
}

#[test]
fn a_record_knows_its_line_and_blank_ones_are_dropped() {
    let text = "\u{feff}sep=,\r\nOak, 3 ,,\r\n\r\n,,\r\n\"Ash\r\nand elm\",4\r\n,Yew\r\n";
    assert_eq!(csv(text), ["2: Oak / 3", "5: Ash\nand elm / 4", "7:  / Yew"]);
}

#[test]
fn only_quotes_round_a_whole_cell_are_taken_off() {
    assert_eq!(csv("\"Oak, \"\"old\"\"\", \"Ash, young\""), ["1: Oak, \"old\" / Ash, young"]);
    assert_eq!(csv("\"Stop, thief\" he cries,a 6\" nail"), ["1: \"Stop, thief\" he cries / a 6\" nail"]);
}

#[test]
fn a_quote_that_never_closes_is_refused_at_its_line() {
    for text in ["a,b\n\nc,\"d\ne,f", "a,b\n\nc,\"d\ne,\"f\"\ng,h", "a,b\n\"c\nc\",\"d\ne,f"] {
        assert_eq!(sheet::records(text, b',').unwrap_err().cause, "line 3 opens a quote that never closes", "{text:?}");
    }
}

#[test]
fn the_delimiter_is_the_one_that_scores_best() {
    let pairs = |records: &[Record]| records.iter().filter(|record| record.cells.len() == 2).count() as i32;
    assert_eq!(sheet::delimiter("Oak, old;3\nAsh;4", pairs), Some(b';'));
    assert_eq!(sheet::delimiter("Oak\nAsh", pairs), None);
}

#[test]
fn a_markdown_table_keeps_its_lines_its_links_words_and_any_extra_cells() {
    let text = "Trees\n\n| Tree | Age |\n|---|---|\n| [[oak|An oak]] | 3 | tall |\n| | |\n| [[ash\\|Ash]] | **4** |";
    assert_eq!(written(&markdown::table(text).unwrap()), ["3: Tree / Age", "5: An oak / 3 / tall", "7: Ash / 4"]);
}

#[test]
fn columns_under_a_ruler_are_a_table_unless_they_are_prose() {
    let table = markdown::table("Tree      Age\n--------- ---\nÖlweide   3\nRed elm   40\n").unwrap();
    assert_eq!(written(&table), ["1: Tree / Age", "3: Ölweide / 3", "4: Red elm / 40"]);
    assert_eq!(markdown::table("\n--- --- ---\nMeanwhile the wood grew."), None);
}

#[test]
fn lines_keep_their_numbers_and_lose_their_markup() {
    let text = "---\ntags: wood\n---\n# *Trees*\n07. Oak\n    - old\n08. -\n\n<div>Ash &amp; <b>elm</b></div>";
    assert_eq!(lines(text), ["4: Trees", "5: 07. Oak", "6: >old", "7: 08. -", "9: Ash & elm"]);
}
