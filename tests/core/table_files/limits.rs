//! Files that are too large, or damaged.

use rutter::dice::{Dice, Seed};

use super::*;

#[test]
fn each_limit_holds_and_one_more_is_refused() {
    let rows = |count| (1..=count).map(|roll| format!("{roll},Elk\n")).collect::<String>();
    let tables = |count| "# Hills\n1-3 Boar\n4 Elk\n".repeat(count);
    assert!(only(&rows(1_000)).is_sound());
    assert_eq!(sound(&tables(500)).len(), 500);
    let repeated = (1..=20).map(|roll| format!("{roll},").repeat(400) + &"Elk ".repeat(2_000) + "\n").collect();
    for (text, cause) in [
        (rows(1_001), "has 1001 rows, and the limit is 1,000"),
        (tables(501), "more than 500 tables"),
        ("x".repeat((10 << 20) + 1), "at most 10 MB"),
        (repeated, "too large"),
    ] {
        assert!(import(&text).read().unwrap_err().cause.contains(cause), "{cause}");
    }
}

#[test]
fn a_damaged_file_is_refused_or_gives_valid_tables() {
    let samples = [MOOR, COASTS, ROADSIDE, "Hills (d20):\n1. A mule\n   - lame\n2 - 6 orcs\n**7-19.** Elk\n20+ Dragon"];
    let pieces = [
        "",
        "|",
        "\n",
        "\n\n",
        "\t",
        ",",
        "\"",
        "-",
        "–",
        "0",
        "00",
        "4294967295",
        "+",
        "d",
        "100d100",
        "[[",
        "]]",
        "![",
        "^",
        "#",
        "`",
        "*",
        "<",
        ">",
        "&#1;",
        "語",
        "1. ",
        "- ",
        "    ",
        "---\n",
        "%",
    ];
    let mut added = 0;
    for case in 0..2_000 {
        let mut draws = (0..).map(|draw| Seed(case).derive(draw).roll(Dice::sum([(1, 1_000)]).unwrap()));
        let mut below = |count: usize| usize::from(draws.next().unwrap()) % count;
        let mut letters: Vec<_> = samples[below(samples.len())].chars().collect();
        for _ in 0..=below(8) {
            let start = below(letters.len());
            letters.splice(start..letters.len().min(start + below(5)), pieces[below(pieces.len())].chars());
        }
        let mut import = import(&letters.into_iter().collect::<String>());
        let questions = import.read().into_iter().flat_map(|all| all.tables).flat_map(|found| found.notes.questions);
        import.answers = questions.map(|question| (question.id, below(question.choices.len()))).collect();
        for found in import.read().into_iter().flat_map(|all| all.tables).filter(Found::is_sound) {
            assert_eq!(found.table.validate(), Ok(()), "{import:?}");
            assert_close(found.table.chances().iter().sum(), 1.0);
            added += 1;
        }
    }
    assert!(added > 1_000, "most damage leaves some table whole, but only {added} were");
}
