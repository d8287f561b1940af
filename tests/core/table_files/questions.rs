//! Whatever can be read in two ways is asked.

use super::*;

/// The tables that a text gives for each answer to its one question, which must hold its table back until then.
#[track_caller]
fn by_answer(text: &str) -> Vec<String> {
    let found = only(text);
    let [question] = &found.notes.questions[..] else { panic!("{text:?}: {found:?}") };
    assert!(!found.can_be_added);
    let answered = |choice| {
        let import = Import { answers: [(question.id.clone(), choice)].into(), ..import(text) };
        written(&import.read().unwrap().tables[0].table)
    };
    (0..question.choices.len()).map(answered).collect()
}

#[test]
fn rolls_that_start_above_one_need_their_dice() {
    let rows = "2-6 Boar / 7-12 Elk";
    let dice = ["2d6", "1d8+1d4", "1d11+1", "1d12"];
    assert_eq!(by_answer("2-6 Boar\n7-12 Elk"), dice.map(|dice| format!("{dice}: {rows}")));
    assert_eq!(sound("## Hills (2d6)\n2-6 Boar\n7-12 Elk"), [format!("2d6: {rows}")]);
}

#[test]
fn dice_in_nearby_prose_decide_nothing_unless_they_fit() {
    assert_eq!(sound("Check hourly on a d6.\n\n1-9 Boar\n10-20 Elk"), ["1d20: 1-9 Boar / 10-20 Elk"]);
    let rows = "1-9 Boar / 10-19 Elk";
    assert_eq!(by_answer("Roll a d20.\n\n1-9 Boar\n10-19 Elk")[0], format!("1d20: {rows}"));
}

#[test]
fn bare_numbers_may_be_counts() {
    let readings = ["1d3: 1-1 3 orcs / 2-2 1 ogre / 3-3 2 elk", "1d3: 3-3 orcs / 1-1 ogre / 2-2 elk"];
    assert_eq!(by_answer("3 orcs\n1 ogre\n2 elk"), readings);
    let readings = ["1d2: 1-1 A mule / 2-2 6 orcs", "1d6: 1-1 A mule / 2-6 orcs"];
    assert_eq!(by_answer("1 - A mule\n2 - 6 orcs"), readings);
}

#[test]
fn a_line_with_no_roll_may_belong_to_the_row_above() {
    let readings = ["1d2: 1-1 A mule 5 days lame / 2-2 Elk", "1d2: 1-1 A mule / 2-2 Elk"];
    assert_eq!(by_answer("1. A mule\n5 days lame\n2. Elk"), readings);
}

#[test]
fn numbers_that_do_not_run_on_may_be_weights() {
    assert_eq!(by_answer("Boar,5\nElk,1")[1..], ["1d6: 1-5 Boar / 6-6 Elk", "1d2: 1-1 Boar, 5 / 2-2 Elk, 1"]);
    assert_eq!(by_answer("Boar (1-5)\nElk (6)"), ["1d2: 1-1 Boar (1-5) / 2-2 Elk (6)"]);
}

#[test]
fn result_columns_are_one_result_unless_they_are_day_and_night() {
    assert_eq!(sound("d2,Day,Night\n1,Elk,Owl\n2,Hare,Bat"), ["1d2: 1-1 Elk / 2-2 Hare", "1d2: 1-1 Owl / 2-2 Bat"]);
    let text = "d2,Hills,Fens\n1,Elk,Eel\n2,Hare,Newt";
    assert_eq!(sound(text), ["1d2: 1-1 Elk; Fens: Eel / 2-2 Hare; Fens: Newt"]);
    let split = Import { answers: [(only(text).notes.questions[0].id.clone(), 1)].into(), ..import(text) };
    let names: Vec<_> = split.read().unwrap().tables.into_iter().map(|found| found.table.name).collect();
    assert_eq!(names, ["notes (Hills)", "notes (Fens)"]);
}

#[test]
fn a_nought_at_the_top_is_the_lowest_roll_unless_the_die_is_named() {
    let rows = "0 Frost\n1-8 Cloud\n9 Sun";
    assert_eq!(by_answer(rows)[0], "1d10-1: 0-0 Frost / 1-8 Cloud / 9-9 Sun");
    assert_eq!(sound(&format!("# Sky (d10)\n{rows}")), ["1d10: 10-10 Frost / 1-8 Cloud / 9-9 Sun"]);
}

#[test]
fn a_second_roll_on_every_line_may_be_the_tables_other_half() {
    let readings = ["1d4: 1-1 Jay / 2-2 Wren / 3-3 Rook / 4-4 Owl", "1d2: 1-1 Jay 3 Rook / 2-2 Wren 4 Owl"];
    assert_eq!(by_answer("1 Jay 3 Rook\n2 Wren 4 Owl"), readings);
}
