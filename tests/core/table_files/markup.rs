//! What Obsidian's Dice Roller and Foundry write into a result.

use super::*;
use crate::support::Value;

const CALLED: &str = "\n\n# Fish\n\n| Day | Night |\n|-|-|\n| Dace | Eel |\n| Chub | Burbot |\n^fish\n\n\
                      # Flies\n\n| Fly | Size |\n|-|-|\n| Gnat | Wee |\n| Dun | Big |\n^flies";

#[test]
fn the_dice_rollers_calls_keep_their_number_and_their_column() {
    let cases = [
        ("`dice: [](My%20notes.md#^flies)`", "[[Flies]]"),
        ("`dice: 2[[notes#^flies]]`", "2[[Flies]]"),
        ("`dice: 1d6[[notes^flies]]\\|nodice`", "1d6[[Flies]]"),
        ("`dice: [[notes#^flies]]|Size`", "[[Flies (Size)]]"),
        ("`dice: [[notes#^fish]]\\|night`", "[[Fish (Night)]]"),
        ("`dice:2d8+1\\|noform\\|text(10)` (`2d8 + 1`) toads", "2d8+1 toads"),
        ("`dice: 1d4` (1d8 in spring) toads", "1d4 (1d8 in spring) toads"),
    ];
    for (cell, text) in cases {
        let tables = read(&format!("| d2 | Met |\n|-|-|\n| 1-2 | {cell} |{CALLED}")).tables;
        assert_eq!((&tables[0].table.rows[0].text[..], tables[0].notes.missing.len()), (text, 0));
    }
    let picked = sound(&format!("1. `dice: [[notes#^flies]]|Size`\n2. Mud{CALLED}"));
    assert_eq!((&picked[2][..], &picked[4][..]), ("1d2: 1-1 Eel / 2-2 Burbot", "1d2: 1-1 Wee / 2-2 Big"));
    let unknown = read(&format!("1. `dice: [[notes#^flies]]|Hue`\n2. Mud{CALLED}")).tables;
    assert_eq!(unknown[0].notes.missing, ["notes#^flies|Hue"]);
}

fn foundry(name: &str, results: Value) -> Value {
    json!({"_id": name.to_lowercase(), "name": name, "results": results})
}

#[test]
fn foundrys_markup_leaves_words_and_each_roll_once() {
    let cases = [
        ("[[/r 3d4]]{3d4 newts}", "3d4 newts"),
        ("[[/r 3d4 # how many]]{7} newts", "3d4 newts"),
        ("[[1d8]]{some} newts", "1d8 (some) newts"),
        ("[[/roll 1d10[acid]]] damage", "1d10 acid damage"),
        ("@UUID[Item.abc] &amp;Reference[blinded]", "(a linked Item) blinded"),
        ("@RollTable[abc]{Loot}, mail@home [sic]", "[[Loot]], mail@home [sic]"),
        ("<h2>Bog</h2>Wet<ul><li>R<em>ee</em>ds</li></ul>", "Bog Wet Reeds"),
    ];
    for (html, text) in cases {
        let table = foundry("Bog", json!([{"range": [1, 4], "description": html}]));
        assert_eq!(only(&table.to_string()).table.rows[0].text, text);
    }
}

#[test]
fn a_foundry_result_is_a_call_by_its_type_or_else_by_its_name() {
    let results = json!([
        {"range": [1, 1], "text": "Loot", "documentCollection": "world.odds", "documentId": "x"},
        {"range": [2, 2], "text": "Leek", "documentCollection": "world.vegetables", "documentId": "y"},
        {"range": [3, 3], "name": "Loot", "documentUuid": "Compendium.my-tables.things.Item.z"},
    ]);
    let both = json!([foundry("Bog", results), foundry("Loot", json!([{"range": [1, 2], "text": "Tin"}]))]);
    assert_eq!(sound(&both.to_string())[0], "1d3: 1-1 [[Loot]] / 2-2 Leek / 3-3 Loot");
}

#[test]
fn foundry_results_that_share_rolls_come_together() {
    let results = json!([{"range": [1, 3], "text": "Fog"}, {"range": [3, 4], "text": "Elk"}]);
    assert_eq!(sound(&foundry("Bog", results).to_string()), ["1d4: 1-2 Fog / 3-3 Fog; Elk / 4-4 Elk"]);
}

#[test]
fn a_foundry_pack_has_a_table_on_each_line_and_the_last_word_holds() {
    let line = |name, text| foundry(name, json!([{"range": [1, 2], "text": text}])).to_string();
    let deleted = json!({"_id": "tor", "$$deleted": true}).to_string();
    let pack = [line("Bog", "Fog"), line("Tor", "Wind"), line("Lea", "Hay"), line("Bog", "Mist"), deleted].join("\n");
    assert_eq!(sound(&pack), ["1d2: 1-2 Hay", "1d2: 1-2 Mist"]);
    assert!(import(&format!("{pack}\n{{\"name\": 3}}")).read().unwrap_err().cause.contains("line 6"));
}
