//! How GMs' notes really look: copied from a page, written in another language, or holding several tables at once.

use super::*;

#[test]
fn a_list_ends_where_its_rolls_fall_back_or_other_dice_are_named() {
    for mark in [".", ""] {
        let text = format!(
            "Trees (d3)\n\n1{mark} Oak\n2{mark} Ash\n3{mark} Yew\n\nAll are old,\nand some are hollow.\n\n\
             Birds (2d2)\n\n2{mark} Jay\n3{mark} Wren\n4{mark} Rook\n\nThey are shy,\nand soon gone.\n\n\
             Fish (d2+4)\n\n5{mark} Dace\n6{mark} Chub\n\nWeeds (d2)\n\n1{mark} Dock\n2{mark} Rush"
        );
        let tables = [
            "1d3: 1-1 Oak / 2-2 Ash / 3-3 Yew",
            "2d2: 2-2 Jay / 3-3 Wren / 4-4 Rook",
            "1d2+4: 5-5 Dace / 6-6 Chub",
            "1d2: 1-1 Dock / 2-2 Rush",
        ];
        assert_eq!(sound(&text), tables);
    }
}

#[test]
fn a_table_reads_the_same_in_every_odd_shape() {
    let forms = [
        "d1. Jay\nd2. 2 wrens\nd3. Rook\nd4. Owl",
        "| | Bird |\n|-|-|\n| d1 | Jay |\n| d2 | 2 wrens |\n| d3 | Rook |\n| d4 | Owl |",
        "1\n\nJay\n\n2\n\n2 wrens\n\n3\n\nRook\n\n4\n\nOwl",
        "| | BIRDS |\n|-|-|\n| d4 | Bird |\n| 1 | Jay |\n| 2 | 2 wrens |\n| 3 | Rook |\n| 4 | Owl |",
        "W4  Vogel    W4  Vogel\n--- -------- --- -----\n1   Jay      3   Rook\n2   2 wrens  4   Owl",
        "The nest is 2d4kh yards up.\n\n1. Jay\n2. 2 wrens\n3. Rook\n4. Owl",
    ];
    for form in forms {
        assert_eq!(sound(form), ["1d4: 1-1 Jay / 2-2 2 wrens / 3-3 Rook / 4-4 Owl"], "{form:?}");
    }
    assert_eq!(sound("Roll 2d2kh for a bird.\n\n1. Jay\n2. Owl"), ["2d2kh: 1-1 Jay / 2-2 Owl"]);
    assert_eq!(sound("01–80\nRain\n81–00\nHail, at dusk."), ["1d100: 1-80 Rain / 81-100 Hail, at dusk."]);
}

#[test]
fn a_wrapped_line_stays_with_its_row_even_if_a_number_begins_it() {
    let text = "1 A well that is\n40 feet deep.\n2 A gate, with\n3 bars left.\n3 A mill\nwith no sails, and\n12 sacks.";
    let rows =
        "1-1 A well that is 40 feet deep. / 2-2 A gate, with 3 bars left. / 3-3 A mill with no sails, and 12 sacks.";
    assert_eq!(sound(text), [format!("1d3: {rows}")]);
}

#[test]
fn dice_are_read_in_other_languages() {
    for dice in ["2W4", "2k4", "2T4", "2к4"] {
        assert_eq!(sound(&format!("{dice};Tier\n2-4;Reh\n5-8;Dachs")), ["2d4: 2-4 Reh / 5-8 Dachs"]);
    }
    assert_eq!(sound("Tier (W6)\n- 2 oder weniger: Reh\n- 3 oder mehr: Dachs"), ["1d6: 1-2 Reh / 3-6 Dachs"]);
    assert_eq!(sound("Met,T1\nElk,1-3\nBoar,4"), ["1d4: 1-3 Elk / 4-4 Boar"]);
}

#[test]
fn a_dash_is_no_encounter() {
    for text in ["1. -\n2. Elk", "1. ---\n2. Elk", "1 —\n2 Elk", "d2,Met\n1,-\n2,Elk"] {
        let found = only(text);
        let are_nothing: Vec<_> = found.table.rows.iter().map(|row| row.is_nothing()).collect();
        assert!(found.is_sound() && are_nothing == [true, false], "{found:?}");
    }
}

#[test]
fn a_credit_is_no_part_of_a_name() {
    let name = |above: &str| names(&format!("# Weald\n\n{above}\n\n1. Elk\n2. Boar")).remove(0);
    for credit in ["*Credit:* [Mab](https://example.org)", "by Mab Tully", "© Mab Tully", "Adapted from an old zine"] {
        assert_eq!(name(credit), "Weald");
    }
    assert_eq!(name("By night:"), "Weald: By night");
    assert_eq!(names("Weald\nd2 Beast\n1 Elk\n2 Boar"), ["Weald: d2 Beast"]);
}

#[test]
fn a_column_of_regions_parts_a_sheet_into_tables() {
    let weighted = "Area,Chance,Met\nFell,75,Elk\nFell,25,Boar\nShore,10,Crab\nShore,90,Gull";
    assert_eq!(sound(weighted), ["1d100: 1-75 Elk / 76-100 Boar", "1d100: 1-10 Crab / 11-100 Gull"]);
    let rolled = "Where,d4,Met\nFell,1-3,Elk\n,4,Boar\nShore,1,Crab\n,2-4,Gull";
    assert_eq!(sound(rolled), ["1d4: 1-3 Elk / 4-4 Boar", "1d4: 1-1 Crab / 2-4 Gull"]);
    for text in [weighted, rolled] {
        assert_eq!(names(text), ["notes (Fell)", "notes (Shore)"]);
    }
    assert_eq!(sound("d4,Size,Met\n1,Big,Elk\n2,Big,Boar\n3,Wee,Crab\n4,Wee,Gull").len(), 1);
    assert_eq!(sound("d4,Met,Mood\n1,Elk,Shy\n2,Boar,Bold\n3,Elk,Sick\n4,Boar,Old").len(), 1);
    let untidy = "Met,Chance,Area\nElk,75,Fell\nBoar,25,fell.\nCrab,10,Shore\nGull,90,SHORE\nTotal,200,";
    assert_eq!(sound(untidy), sound(weighted));
    assert!(!only("Chance,Met\n75,Elk\n25,Boar\n10,Crab\n90,Gull").can_be_added);
    let unsure = read("Area,Weight,Met\nFell,3,Elk\nFell,1,Boar\nShore,1,Crab\nShore,1,Gull").tables;
    assert!(unsure.iter().all(|found| found.notes.open_questions().count() == 1), "{unsure:?}");
}

#[test]
fn no_separator_quote_or_half_link_is_left_in_a_result() {
    let forms =
        ["Tarn,\"Cold, deep\"\nScar,Bare rock", "Tarn\tCold, deep\nScar\tBare rock", "Tarn;Cold, deep\nScar;Bare rock"];
    for form in forms {
        assert_eq!(sound(form), ["1d2: 1-1 Tarn: Cold, deep / 2-2 Scar: Bare rock"], "{form:?}");
    }
    assert_eq!(sound("Name,Notes\nTarn,Cold\nScar,Bare"), ["1d2: 1-1 Tarn; Notes: Cold / 2-2 Scar; Notes: Bare"]);
    for list in ["\"Elk, lame\"\n\"Boar, old\"", "Elk, lame\nBoar, old"] {
        assert_eq!(sound(list), ["1d2: 1-1 Elk, lame / 2-2 Boar, old"]);
    }
    assert_eq!(sound("|d2|Met|\n|-|-|\n|1|[[deer#red|A stag]]|\n|2|[[Boar]]|"), ["1d2: 1-1 A stag / 2-2 Boar"]);
}

#[test]
fn an_html_table_is_refused_as_that() {
    let html = "Look out.\nIt is dark.\n\n<table>\n<tr><td>1</td><td>Elk</td></tr>\n<tr><td>2</td><td>Boar</td></tr>\n</table>";
    assert!(import(html).read().unwrap_err().cause.contains("Line 5: this table is HTML"));
}
