//! Tables as they are typed and pasted.

use rutter::roll_table::RollTable;
use rutter::roll_table::lines::{self, Verdict};
use rutter::rules::built_in_tables;
use rutter::view::house_rules::Draft;

use super::*;

fn prose(text: &str) -> (String, Verdict) {
    let mut table = RollTable::<String>(Vec::new());
    let verdict = table.rewrite(TableId::Obstacles, lines_of(text));
    (table.text(), verdict)
}

fn weather(text: &str) -> (String, Vec<String>) {
    let mut table = RollTable::<Weather>(Vec::new());
    let problems = table.rewrite(TableId::RegionWeather, lines_of(text)).problems;
    (table.text(), problems)
}

fn ideas(text: &str) -> (String, Verdict) {
    let mut prompts = Vec::<EncounterPrompt>::new();
    let verdict = prompts.rewrite(TableId::Prompts, lines_of(text));
    (prompts.text(), verdict)
}

#[test]
fn a_table_reads_the_same_however_it_was_written() {
    let forms = [
        "1-3 Rocks, loose\n4 A ford\n5-6 Wolves",
        "\u{feff}01–03: Rocks, loose\r\n\r\n04. A ford\r\n05 — 06) Wolves\r\n",
        "1 to 3 - Rocks, loose\n4\u{a0}A ford\n5+ Wolves",
        "- 1..3 Rocks, loose\r- 4 = A ford\r- 5-6 Wolves",
        "d6\tObstacle\n1-3\tRocks, loose\t\n4\tA ford\t\n5-6\tWolves\t\n\t\t",
        "Obstacles\nFrom\tTo\tResult\n1\t3\tRocks, loose\n4\t\tA ford\n5\t6\t\"Wolves\"",
        "Roll,Result\n1-3,\"Rocks, loose\"\n4,A ford,,\n\"5-6\",\"Wolves\"\n,,",
        "1,3,Rocks, loose\n4,4,A ford\n5,6,Wolves",
        "1-3;Rocks, loose\n4;\"A\nford\"\n5-6;Wolves",
        "| d6 | Obstacle |\n|:--|---|\n| 1-3 | Rocks, loose |\n| 4 | A ford |\n| 5-6 | Wolves |",
    ];
    for form in forms {
        let (table, verdict) = prose(form);
        assert_eq!((&table[..], verdict.problems), ("1-3: Rocks, loose\n4: A ford\n5-6: Wolves\n", vec![]), "{form:?}");
    }
    assert_eq!(prose("01-95 Nothing\n96-00 A dragon").0, "1-95: Nothing\n96-100: A dragon\n");
}

#[test]
fn a_result_stays_as_it_was_typed() {
    for result in ["\"Halt!\" cries a guard", "3 goblins", "-2 to checks", "2d10 dm; or more | less", "<b>x</b>", ODD] {
        let text = format!("1: {result}\n2: \"Quoted\"\n");
        assert_eq!(prose(&text).0, text);
    }
    assert_eq!(prose("1\t\"A \"\"safe\"\" ford\"\tdeep").0, "1: A \"safe\" ford: deep\n");
}

#[test]
fn a_plain_list_shares_out_the_die() {
    let (table, verdict) = prose("Mud\n3 goblins\n2d10 dm of snow\n1.5 miles of scree");
    assert_eq!(table, "1: Mud\n2: 3 goblins\n3: 2d10 dm of snow\n4: 1.5 miles of scree\n");
    assert!(verdict.remarks.contains(&"Rolled on a d4.".into()));
    assert_eq!(weather("clear\nRAIN\ndead calm").0, "1-9: Clear\n10-17: Rain\n18-25: Dead calm\n");
}

#[test]
fn each_fault_is_named_and_leaves_the_table_alone() {
    let cases = [
        ("1-10 Clear\n13-25 Rain", "gap: no row covers 11–12"),
        ("1-20 Clear", "gap: no row covers 21–25"),
        ("1-12 Clear\n10-25 Rain", "overlap: more than one row covers 10–12"),
        ("1-26 Clear", "1–26 is not within 1–25"),
        ("1-25 Clear\n9-3 Rain", "line 2: 9–3 runs backwards"),
        ("1-25 Clear\n99999999999 Rain", "line 2: no table goes above 100"),
        ("1-24 Clear\n\n25", "line 3: this roll has no result"),
        ("1-25 Clear\nRain", "line 2: begin it with its roll"),
        ("1-25 Overcst", "line 1: unknown result \"Overcst\"; did you mean \"Overcast\"?"),
        ("1-25 Hail", "line 1: unknown result \"Hail\""),
        ("3-Jan\tClear\n4-25\tRain", "line 1: a spreadsheet has made this roll a date"),
        ("1/3/2025,Clear\n4-25,Rain", "line 1: a spreadsheet has made this roll a date"),
        (" \n", "at least one row"),
        (&"Clear\n".repeat(26), "there are 26 lines"),
    ];
    for (text, cause) in cases {
        let (table, problems) = weather(text);
        assert!(table.is_empty() && problems.len() == 1 && problems[0].contains(cause), "{text:?}: {problems:?}");
    }
}

#[test]
fn an_encounter_list_takes_kinds_from_a_prefix_a_column_or_a_heading() {
    let forms = [
        "Combat: 3 wolves, hungry\nNatural terrain: A ford: deep",
        "Kind\tIdea\ncombat\t3 wolves, hungry\nnatural-terrain\tA ford\tdeep",
        "combat,\"3 wolves, hungry\"\n\"Natural terrain\",\"A ford: deep\"",
        "Combat\n- 3 wolves, hungry\n\nNatural terrain:\n- A ford: deep",
        "3 wolves, hungry\nNatural terrain - A ford: deep",
    ];
    for form in forms {
        assert_eq!(ideas(form).0, "Combat: 3 wolves, hungry\nNatural terrain: A ford: deep\n", "{form:?}");
    }
    assert_eq!(ideas("Wolves\nSocial: A pedlar").0, "Combat: Wolves\nSocial: A pedlar\n");
    assert_eq!(ideas("Wolves\nBears").1.remarks, ["A line that names no kind counts as Combat: 1, 2."]);
    assert_eq!(ideas(&"Wolves\n".repeat(101)).1.problems, ["there are 101 ideas, and the limit is 100"]);
}

#[test]
fn no_box_drops_the_odds_of_a_pasted_table() {
    let later_columns = ["Boar,01–40\nWolves,41–00", "| Boar | 1-3 |\n| Wolves | 4 |", "**1.** Boar\n**2.** Wolves"];
    let leading =
        ["1-19 Goats\n20 Young dragon", "1 Goats\n2 Boar\n20 Young dragon", "d6\tKind\tIdea\n1-6\tCombat\tBoar"];
    let in_a_list = leading.into_iter().chain(later_columns).map(ideas);
    for (kept, verdict) in in_a_list.chain(later_columns.map(prose)) {
        assert!(kept.is_empty() && verdict.problems[0].contains("Settings › Tables"), "{kept:?} {verdict:?}");
    }
}

#[test]
fn every_built_in_table_comes_back_from_its_text() {
    let pieces = built_in_region_types().cloned().map(Piece::RegionType);
    let mut tables = 0;
    for original in pieces.chain([Piece::Tables(built_in_tables().clone())]) {
        let mut piece = original.clone();
        for &id in TableId::ALL {
            let Some(table) = piece.table(id) else { continue };
            assert_eq!(table.rewrite(id, lines::typed(&table.text())).problems, [""; 0], "{id}");
            assert_eq!(lines_of(&table.text()), lines::typed(&table.text()), "{id}");
            tables += 1;
        }
        assert_eq!(piece, original);
    }
    assert_eq!(tables, (17 + 11) * 3 + 10);
}

/// Every text of up to four of these pieces.
#[test]
fn whatever_is_typed_is_a_valid_table_or_has_a_problem() {
    let pieces = ["1", "00", "-", "–", "+", "\"", ",", "\t", "\n", " ", "語", "|"];
    for code in 0..pieces.len().pow(4) {
        let text: String = (0..4).map(|place| pieces[code / pieces.len().pow(place) % pieces.len()]).collect();
        let mut table = RollTable::<String>(Vec::new());
        let is_accepted =
            lines::read(&text).is_ok_and(|lines| table.rewrite(TableId::Obstacles, lines).problems.is_empty());
        assert_eq!(is_accepted, table.validate("", table.sides()).is_ok(), "{text:?}");
    }
}

#[test]
fn counts_are_not_taken_for_rolls() {
    assert_eq!(prose("3 goblins\n2 wolves\n1 ogre").0, prose("1: 3 goblins\n2: 2 wolves\n3: 1 ogre").0);
}

#[test]
fn a_table_for_two_dice_is_refused_for_that_reason() {
    let problems = prose("2d6\tResult\n2-6\tWall\n7\tPit\n8-12\tBog").1.problems;
    assert!(problems.len() == 1 && problems[0].contains("rolled on one die"), "{problems:?}");
    assert_eq!(prose("2d6 bandits\nA landslip").1.problems, [""; 0]);
}

#[test]
fn pasted_rows_can_follow_typed_lines() {
    assert_eq!(prose("1: A toll of 1,000 cp\n2,\"Rocks, loose\"").0, "1: A toll of 1,000 cp\n2: Rocks, loose\n");
    assert_eq!(prose("1: A cry of \"Halt\n2: Mud, deep").0, "1: A cry of \"Halt\n2: Mud, deep\n");
}

#[test]
fn a_draft_takes_only_the_reading_of_its_latest_text() {
    let (id, mut draft) = (TableId::Obstacles, Draft::of(Piece::Tables(built_in_tables().clone())));
    let (earlier, unclosed) = ("1 Mud\n2 Scree", "1,Mud\n2,\"Scree\n3,Ice");
    draft.type_table(id, earlier.into());
    draft.type_table(id, unclosed.into());
    draft.take_lines(id, earlier, lines::read(earlier));
    assert_eq!(draft.unread(), Some((id, unclosed.into())));
    draft.take_lines(id, unclosed, lines::read(unclosed));
    assert_eq!(draft.typed(id).unwrap().verdict.problems, ["line 2 opens a quote that never closes"]);
    assert_eq!((draft.unread(), draft.piece), (None, Piece::Tables(built_in_tables().clone())));
}
