//! Each way of writing a table, and the odds that it gives.

use super::*;

#[track_caller]
fn assert_odds(table: &GmTable, ways: &[u32], of: u32) {
    assert_eq!(table.rows.len(), ways.len(), "{}", written(table));
    table
        .chances()
        .into_iter()
        .zip(ways)
        .for_each(|(chance, ways)| assert_close(chance, f64::from(*ways) / f64::from(of)));
}

#[test]
fn a_note_gives_a_table_for_each_roll_column() {
    let Reading { tables, left_out } = read(MOOR);
    let names: Vec<_> = tables.iter().map(|found| &found.table.name).collect();
    assert_eq!(names, ["High Moor (Day)", "High Moor (Night)", "In a cairn", "In a cairn: Sound"]);
    assert_eq!(
        sound(MOOR)[..2],
        [
            "1d6: 1-4 1d4 + 2 peat cutters / 5-5 2d4 wolves / 6-6 40 sheep, worth 2d6*10 sp or 1d4*5 gp",
            "1d6: 1-1 1d4 + 2 peat cutters / 2-5 2d4 wolves / 6-6 [[In a cairn]]",
        ]
    );
    assert_eq!(tables[2].table.rows[4].text, "[[High Moor (Day)]]");
    assert_eq!(left_out, ["Line 28: this table has no column of rolls, so it is left out."]);

    assert_odds(&tables[0].table, &[4, 1, 1], 6);
    assert_odds(&tables[1].table, &[1, 4, 1], 6);
    assert_odds(&tables[2].table, &[1, 2 + 3 + 4 + 5, 6, 5 + 4 + 3 + 2, 1], 36);
    // On d12 + d8, 2 to 8 come in 1 to 7 ways, and each of 9 to 13 in 8.
    assert_odds(&tables[3].table, &[28, 40, 28], 96);
}

#[test]
fn a_hundred_finds_its_noughts() {
    let tables = read(COASTS).tables;
    assert!(tables.iter().all(Found::is_sound), "{tables:?}");
    let on_100 = |table: &GmTable| table.rows[table.row_for(100).unwrap()].text.clone();
    let results: Vec<_> = tables.iter().map(|found| on_100(&found.table)).collect();
    assert_eq!(results, ["Wreckers, 3d4", "Fog bank", "Kraken"]);
    assert_odds(&tables[0].table, &[60, 5, 35], 100);
    assert_odds(&tables[1].table, &[1, 7, 91, 1], 100);
    assert_odds(&tables[2].table, &[1, 98, 1], 100);

    assert_eq!(sound("01-99 Calm\n00 Storm"), ["1d100: 1-99 Calm / 100-100 Storm"]);
    assert_eq!(sound("00-09 Storm\n10-99 Calm"), ["1d100: 1-9 Storm / 10-99 Calm / 100-100 Storm"]);
    assert_eq!(sound("d10,Sea\n1-9,Calm\n0,Storm"), ["1d10: 1-9 Calm / 10-10 Storm"]);
    assert_eq!(sound("d6-1,Sea\n0,Storm\n1-5,Calm"), ["1d6-1: 0-0 Storm / 1-5 Calm"]);
}

#[test]
fn a_table_reads_the_same_however_it_was_written() {
    let forms = [
        "1-3 Rocks, loose\n4 A ford\n5-6 2d4 wolves",
        "\u{feff}01–03: Rocks, loose\r\n\r\n04. A ford\r\n05 — 06) 2d4 wolves\r\n",
        "Roll a d6:\n\n- 3 or less: Rocks, loose\n- 4\u{a0}A ford\n- 5+ 2d4 wolves\n\nThat is all.",
        "**1-3.** Rocks, *loose*  \n**4.** A ford  \n**5-6.** `dice: 2d4` wolves  ",
        "d6\tObstacle\n1-3\tRocks, loose\t\n4\tA ford\t\n5-6\t2d4 wolves\t\n\t\t",
        "Obstacles\nFrom\tTo\tResult\n1\t3\tRocks, loose\n4\t\tA ford\n5\t6\t\"2d4 wolves\"",
        "sep=,\nResult,Roll\n\"Rocks, loose\",1-3\nA ford,4.0,,\n\"2d4 wolves\",\"5-6\"\n,,",
        "1,3,Rocks, loose\n4,4,A ford\n5,6,2d4 wolves",
        "```csv\n1-3;Rocks, loose\r4;\"A\nford\"\r5-6;2d4 wolves\n```",
        "Weight,Result\n3,\"Rocks, loose\"\n1,A ford\n2,2d4 wolves",
        "|d6|Met|\n|-|-|\n|1, 2, 3|Rocks|loose|\n|4|A ford|\n|5 or 6|2d4 wolves|",
        "1-3 | Rocks, loose\n4 | A ford\n5-6 | 2d4 wolves",
        "| 1-3 | Rocks,<br>loose |\n|---|---|\n| 4 | <b>A ford</b> |\n| 5-6 | 2d4 wolves ![map](x.png) |",
        "|d6|Met|d6|Met|\n|-|-|-|-|\n|1-3|Rocks, loose|5-6|2d4 wolves|\n|4|A ford|||",
    ];
    for form in forms {
        assert_eq!(sound(form), ["1d6: 1-3 Rocks, loose / 4-4 A ford / 5-6 2d4 wolves"], "{form:?}");
    }
}

#[test]
fn a_roll_is_not_a_count_and_a_count_is_not_a_roll() {
    let table = only("1-12 1d8 deer\n13-19 A tinker\n20 Old red dragon").table;
    assert_eq!(table.rows[2].text, "Old red dragon");
    assert_odds(&table, &[12, 7, 1], 20);
    for list in ["**1.** A cart\n**2.** 9 rooks", "1. A cart\n1. 9 rooks", "- A cart\n- 9 rooks", "A cart\n9 rooks"] {
        assert_eq!(sound(list), ["1d2: 1-1 A cart / 2-2 9 rooks"], "{list:?}");
    }
    assert_eq!(sound("d2,Met,CR\n1,Rat,1\n2,Ogre,2"), ["1d2: 1-1 Rat; CR: 1 / 2-2 Ogre; CR: 2"]);
    assert_eq!(sound("1. A cart\n   - 3 barrels\n2. Rooks"), ["1d2: 1-1 A cart 3 barrels / 2-2 Rooks"]);
}

#[test]
fn a_second_column_of_numbers_is_rolled_only_if_it_looks_it() {
    assert_eq!(sound("d6,Met,Size\n1-3,Rat,1\n4-6,Ogre,2"), ["1d6: 1-3 Rat; Size: 1 / 4-6 Ogre; Size: 2"]);
    let tables = read("Met,Woods,Hills\nWolf,1-3,1\nBear,4-6,3-6").tables;
    let problems: Vec<_> = tables.iter().map(|found| found.notes.problems.concat()).collect();
    assert_eq!(problems, ["", "gap: no row covers 2"]);
}

#[test]
fn lists_and_sheets_hold_several_tables() {
    let forms = [
        "Hills:\n1. Boar\n2. Elk\n\nFens:\n1. Eels\n2. Newts",
        "Hills\n1 Boar\n2 Elk\nFens\n1 Eels\n2 Newts",
        "# Hills\n- Boar\n- Elk\n# Fens\n- Eels\n- Newts",
        "Hills,\nd2,Met\n1,Boar\n2,Elk\n,\nFens,\nd2,Met\n1,Eels\n2,Newts",
    ];
    for form in forms {
        assert_eq!(sound(form), ["1d2: 1-1 Boar / 2-2 Elk", "1d2: 1-1 Eels / 2-2 Newts"], "{form:?}");
        assert_eq!(read(form).tables.iter().map(|found| &found.table.name).collect::<Vec<_>>(), ["Hills", "Fens"]);
    }
}

#[test]
fn a_column_of_kinds_gives_each_row_its_kind() {
    let rows = only("d4,Kind,Met\n1-3,social,A tinker\n4,,Boar").table.rows;
    let kinds: Vec<_> = rows.iter().map(|row| (&row.text[..], row.kind.map(Id::name))).collect();
    assert_eq!(kinds, [("A tinker", Some("Social")), ("Boar", None)]);
}

#[test]
fn foundry_goes_by_its_ranges() {
    let Found { table, notes, .. } = only(ROADSIDE);
    let rows = "1-2 1d4 tinkers & a dog / 3-3 [[Old shrines]] / 4-4 Ambush: By two ogres. DC 12";
    assert_eq!(written(&table), format!("1d4: {rows}"));
    assert_odds(&table, &[2, 1, 1], 4);
    assert_eq!(notes.remarks, ["Its formula is 1d5, but its rows end at 4, so it is rolled on 1d4."]);
    assert_eq!(notes.missing, ["Old shrines"]);
}

#[test]
fn a_call_finds_its_table_in_another_file() {
    let shrines = json!({"_id": "shrines000000001", "name": "Shrines", "results": [{"range": [1, 6], "text": "Moss"}]});
    let mut both = import(ROADSIDE);
    both.files.push(File::new("shrines.json", shrines.to_string()));
    let Found { table, notes, .. } = &both.read().unwrap().tables[0];
    assert_eq!((&table.rows[1].text[..], notes.missing.len()), ("[[Shrines]]", 0));
}

#[test]
fn each_fault_is_named() {
    let cases = [
        ("d6,Met\n1-2,Boar\n5-6,Elk", "gap: no row covers 3–4"),
        ("1-4 Boar\n4-6 Elk", "overlap: more than one row covers 4"),
        ("d6,Met\n1-3,Boar\n4-7,Elk", "out of reach: the dice cannot show all of 4–7"),
        ("1-6 Boar\n9-7 Elk", "line 2: 9–7 runs backwards"),
        ("1-6 Boar\n99999999999. Elk", "line 2: no roll goes above 1,000"),
        ("d6,Met\n1-5,Boar\n\n6,", "line 4 has no result"),
        ("Roll,Met\n1-5,Boar\n,Elk", "line 3 has a result and no roll"),
        ("Roll,Met\n1,Boar\n2,Hare\n3~6,Elk", "line 4: \"3~6\" is no roll"),
        ("1,Boar\n3-Feb,Elk", "line 2: a spreadsheet has made this roll a date"),
    ];
    for (text, cause) in cases {
        let problems = only(text).notes.problems;
        assert!(problems.len() == 1 && problems[0].starts_with(cause), "{text:?}: {problems:?}");
    }
    let refusals = [
        ("", "no roll table was found"),
        ("PK\u{3}\0", "this is not text"),
        (r#"{"name": "Wren", "type": "character"}"#, "not a Foundry roll table"),
        ("1,Boar\n2,\"Elk\n3,Hare", "line 2 opens a quote that never closes"),
    ];
    for (text, cause) in refusals {
        assert!(import(text).read().unwrap_err().cause.contains(cause), "{text:?}");
    }
}

#[test]
fn a_d66_has_thirty_six_results() {
    let rows = "11-16 Crows\n21-43 Wolves\n44-65 Elk\n66 A dragon";
    let grid = "| d66 | Met |\n|---|---|\n| 11-16 | Crows |\n| 21-43 | Wolves |\n| 44-65 | Elk |\n| 66 | A dragon |";
    for text in [rows, &format!("Roll d66:\n\n{rows}"), grid] {
        assert_eq!(sound(text), ["1d36: 1-6 Crows / 7-21 Wolves / 22-35 Elk / 36-36 A dragon"], "{text}");
        assert!(only(text).notes.remarks.concat().contains("21 is 7"));
    }
    let rolls = || (1..=6).flat_map(|tens| (1..=6).map(move |units| 10 * tens + units));
    for (head, row) in [("d66,Met\n", ",Beast"), ("Roll,Met\n", ",Beast"), ("", ". Beast")] {
        let text = rolls().fold(head.to_owned(), |text, roll| text + &format!("{roll}{row}\n"));
        let found = only(&text);
        assert!(found.is_sound() && found.table.rows.iter().map(|row| row.from).eq(1..=36), "{head}: {found:?}");
    }
    assert_eq!(sound("d66,Met\n1-30,Crows\n31-66,Elk"), ["1d66: 1-30 Crows / 31-66 Elk"]);
}
