//! `rutter import --as table`.

use super::*;
use crate::cli::{file, printed, rutter};
use crate::support::Value;

#[test]
fn the_command_prints_each_row_with_its_chance() {
    let report: Value =
        serde_json::from_str(&printed(&["import", "--as", "table", &file("hills.txt", "1-3 Boar\n4 2d4 elk")]))
            .unwrap();
    let rows = json!([
        {"from": 1, "to": 3, "text": "Boar", "chance": 0.75},
        {"from": 4, "to": 4, "text": "2d4 elk", "chance": 0.25},
    ]);
    assert_eq!(report, json!({"tables": [{"name": "hills", "dice": "1d4", "rows": rows}]}));
}

#[test]
fn faulty_tables_are_named_and_the_command_fails_if_none_is_sound() {
    let faulty = "# Fens\n1-2 Eels\n4 Newts\n# Crags\n2-6 Goats\n7-12 Rocs\n";
    let (code, out, errors) = rutter(&["import", "--as", "table", &file("faulty.md", faulty)]);
    assert_eq!((code, &out[..]), (1, ""));
    assert!(errors.contains("\"Fens\" is faulty: gap: no row covers 3") && errors.contains("\"Crags\" is ambiguous"));

    let mixed = file("mixed.md", format!("{faulty}# Hills\n1-3 Boar\n4 Elk"));
    let (code, out, errors) = rutter(&["import", "--as", "table", &mixed]);
    assert!(code == 0 && errors.contains("Fens") && out.contains("Hills") && !out.contains("Fens"), "{out}{errors}");
}
