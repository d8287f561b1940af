//! A table rolls as it was written.

use rutter::players::PlayersView;
use rutter::view::play::{RolledRow, roll_by_hand};
use rutter::words::journal::{Edition, markdown};

use super::*;

/// The chance of a row's text, on a day when something comes.
fn chance_of(trip: &Trip, text: &str) -> f64 {
    let fixed = [(Purpose::Encounter, 20), (Purpose::EncounterHour, 1)];
    each_day(trip, &fixed, |_, facts| met(facts).filter(|met| met.text == text).count() as f64)
}

#[test]
fn each_row_comes_as_often_as_its_dice_say() {
    let cases = [
        ("2d6", 7, 7, 6.0 / 36.0),
        ("2d6", 12, 12, 1.0 / 36.0),
        ("d20", 20, 20, 1.0 / 20.0),
        ("d12 + d8", 9, 13, 5.0 * 8.0 / 96.0),
        ("d100", 96, 100, 5.0 / 100.0),
        ("2d6+1", 8, 8, 6.0 / 36.0),
        ("d1000", 301, 1000, 0.7),
    ];
    for (dice, from, to, chance) in cases {
        let rows = json!([{"from": from, "to": to, "text": "A dragon"}, {"from": 1, "to": 1000, "text": "Crows"}]);
        let trip = meeting(json!([{"name": "Moor", "dice": dice, "rows": rows, "uses": at_home("day")}]));
        assert_close(chance_of(&trip, "A dragon"), chance);
    }
}

#[test]
fn calls_and_counts_multiply_their_odds() {
    let beasts = table("Beasts", &["2d4 wolves", "A bear", "A boar"], json!([]));
    let trip = meeting(json!([table("Moor", &["[[beasts]]", "A pedlar"], at_home("day")), beasts]));
    assert_close(chance_of(&trip, "5 wolves"), 1.0 / 2.0 * (1.0 / 3.0) * (4.0 / 16.0));
}

#[test]
fn dice_in_a_result_are_rolled_and_the_rest_is_left_alone() {
    let at_their_highest = [
        ("2d4 wolves", "8 wolves"),
        ("Wolves (d6) and 1D4+1 cubs", "Wolves (6) and 5 cubs"),
        ("1d6 + 1d4 + 2 bandits, 1d4-1 dogs", "12 bandits, 3 dogs"),
        ("3d6 × 10 gp, 1d4x1,000 cp and 2d6sp", "180 gp, 4000 cp and 12sp"),
        ("1d4-9 ghosts", "0 ghosts"),
        ("1d6 - 10 feet up", "6 - 10 feet up"),
        ("[[2d4]] bats, 狼2d4匹", "8 bats, 狼8匹"),
        ("2W6 Rehe, 1k4 vlci, 2T4 älgar, 1к8 сов, k6", "12 Rehe, 4 vlci, 8 älgar, 8 сов, 6"),
        ("(1d4+1)*10 eels and D6+2 crabs in tier T4", "50 eels and 8 crabs in tier T4"),
        ("20 Young green dragon", "20 Young green dragon"),
        ("Room D12, the 3rd door, mod20, d20s, 0d6, 999d6 [[", "Room D12, the 3rd door, mod20, d20s, 0d6, 999d6 [["),
    ];
    for (written, read) in at_their_highest {
        let mut trip = meeting(json!([table("Moor", &[written], at_home("day"))]));
        for key in keys(&trip, Purpose::TableCount) {
            trip.type_in(key, *trip.die(key).dice.range().end());
        }
        assert_eq!(only_encounter(&trip).text, read);
    }
}

#[test]
fn a_d66_in_a_result_is_tens_and_units() {
    let trip = meeting(json!([table("Moor", &["Omen d66"], at_home("day"))]));
    for (shown, ways) in [(11, 1.0), (36, 1.0), (66, 1.0), (7, 0.0), (17, 0.0), (40, 0.0)] {
        assert_close(chance_of(&trip, &format!("Omen {shown}")), ways / 36.0);
    }
}

#[test]
fn a_number_or_dice_before_a_call_repeat_it() {
    let calling =
        |row| meeting(json!([table("Moor", &[row], at_home("day")), table("Birds", &["jay", "owl"], json!([]))]));
    assert_close(chance_of(&calling("3[[Birds]]"), "jay, owl, jay"), 1.0 / 8.0);
    assert_close(chance_of(&calling("1d4[[Birds]]"), "owl, owl"), 1.0 / 4.0 * (1.0 / 4.0));
    assert_close(chance_of(&calling("3 [[Birds]]"), "3 owl"), 1.0 / 2.0);
    assert!(only_encounter(&calling("40[[Birds]]")).text.ends_with(", 8[[Birds]]"));
    assert_eq!(only_encounter(&calling("3[[Fish]]")).text, "3[[Fish]]");
}

#[test]
fn the_card_says_where_a_number_came_from() {
    let mut trip = meeting(json!([table("Moor", &["Crows", "2d4 wolves"], at_home("day"))]));
    trip.type_in(Purpose::TableRow, 2).type_in(Purpose::TableCount, 7);
    let details = card(trip.type_in(Purpose::EncounterDistance, 12)).details;
    // 7 wolves are 350 XP, and one character of level 1 has a high budget of 100.
    assert_eq!(
        details,
        ["7 wolves", "7 Wolves: deadly difficulty", "It starts 120 ft away", "Rolled 2 on Moor and 7 from 2d4"]
    );
}

#[test]
fn a_missing_table_is_named_a_circle_stops_and_a_gap_says_so() {
    let trip = meeting(json!([table("Moor", &["Tracks of [[Beasts]]"], at_home("day"))]));
    assert_eq!(card(&trip).details, ["Tracks of [[Beasts]]", "Rolled 1 on Moor", "There is no table called “Beasts”"]);

    let trip =
        meeting(json!([table("Moor", &["[[Fen]]"], at_home("day")), table("Fen", &["Mud, [[Moor]]"], json!([]))]));
    assert_eq!(
        card(&trip).details,
        ["Mud, [[Moor]]", "Rolled 1 on Moor and 1 on Fen", "Moor calls itself, so it stops there"]
    );

    let mut trip = meeting(
        json!([{"name": "Moor", "dice": "d6", "rows": [{"from": 1, "text": "Crows"}], "uses": at_home("day")}]),
    );
    assert_eq!(card(trip.type_in(Purpose::TableRow, 4)).details, ["Moor has no row for 4"]);
}

#[test]
fn tables_that_each_call_the_next_twice_are_cut_short() {
    let link = |nth: u16| {
        let uses = if nth == 0 { at_home("day") } else { json!([]) };
        table(&nth.to_string(), &[&format!("2d4 2d4 [[{0}]] [[{0}]]", nth + 1)], uses)
    };
    let trip = meeting((0..60).map(link).collect());
    assert_eq!([Purpose::TableCall, Purpose::TableCount].map(|purpose| keys(&trip, purpose).len()), [32, 32]);
    assert!(card(&trip).details.last().unwrap().contains("too much to roll"));
}

#[test]
fn a_row_has_no_kind_unless_it_is_given_one() {
    let mut moor = table("Moor", &["A pedlar", "A pilgrim", "[[Folk]]"], at_home("day"));
    let mut folk = table("Folk", &["A tinker"], json!([]));
    (moor["rows"][1]["kind"], folk["rows"][0]["kind"]) = (json!("social"), json!("social"));
    let mut trip = meeting(json!([moor, folk]));
    let natures = [1, 2, 3].map(|face| only_encounter(trip.type_in(Purpose::TableRow, face)));
    let social = (Some(EncounterKind::Social), true);
    assert_eq!(natures.map(|met| (met.kind, met.subtext.is_some())), [(None, false), social, social]);
    assert!(!trip.asks(Purpose::EncounterKind) && !trip.asks(Purpose::EncounterPrompt));
}

#[test]
fn a_row_that_says_nothing_comes_is_no_encounter() {
    let rows = ["Nothing.", "No encounter", "—", "Nothing but bones"];
    let mut trip = meeting(json!([table("Moor", &rows, at_home("day"))]));
    assert_eq!([1, 2, 3, 4].map(|face| trip.type_in(Purpose::TableRow, face).encounters().len()), [0, 0, 0, 1]);
}

#[test]
fn the_gm_can_pick_a_row_or_roll_again() {
    let rows = json!([{"from": 3, "to": 7, "text": "Crows"}, {"from": 8, "to": 13, "text": "A bear"}, {"from": 14, "text": "Never"}]);
    let mut trip = meeting(json!([{"name": "Moor", "dice": "2d6+1", "rows": rows, "uses": at_home("day")}]));
    let Origin { table, die, .. } = only_encounter(&trip).origin.unwrap();
    let row = RolledRow { table, die };
    let (_, choices) = row.choices(&trip.sheet()).unwrap();
    let picked: Vec<_> = choices.into_iter().map(|choice| only_encounter(trip.enter(choice.pick)).text).collect();
    assert_eq!(picked, ["Crows", "A bear"]);
    for rerolls in 1..4 {
        trip.enter(row.reroll(&trip.sheet()).unwrap());
        assert_eq!(trip.die(die).roll.as_ref().unwrap().shown, die.seed(SEED, 1, rerolls).roll(trip.die(die).dice));
    }
}

#[test]
fn a_roll_by_hand_goes_in_the_gms_journal_alone() {
    let plan = json!({"tables": [table("Loot", &["A comb", "2d4 opals"], json!([]))]});
    for mut trip in [five_a(plan.clone()), adventuring(plan)] {
        let (loot, before) = (trip.state().setup.tables.list[0].clone(), PlayersView::of(trip.game.sheet()));
        for shown in [Some(1), Some(2), None] {
            trip.game.enter(roll_by_hand(trip.game.sheet(), &loot, shown).unwrap()).unwrap();
        }
        trip.type_in(keys(&trip, Purpose::TableCount)[0], 6);
        assert_eq!((trip.encounters(), PlayersView::of(trip.game.sheet())), (vec![], before));
        trip.camp_with_app_dice();
        let [gms, players] = [Edition::Gm, Edition::Players].map(|edition| markdown(&trip.game, edition).unwrap());
        assert_eq!(trip.facts.iter().filter(|fact| matches!(fact, Fact::Drawn(_))).count(), 3);
        for line in ["Loot: A comb", "Loot: 6 opals"] {
            assert!(gms.contains(line) && !players.contains("Loot"), "{line}");
        }
    }
}

#[test]
fn a_scout_foresees_the_row() {
    let tables = json!([table("Moor", &["Crows", "2d4 wolves"], at_home("day"))]);
    let mut trip = five_a(json!({"options": null, "tables": tables, "ada": {"activity": "scout"}}));
    trip.type_in(Purpose::Encounter, 20).roll(ADA, SUCCESS);
    for (face, text) in [(1, "Crows"), (2, "2d4 wolves")] {
        assert!(trip.type_in(Purpose::TableRow, face).game.sheet().facts.contains(&Fact::ForeseenRow(text.into())));
    }
}

#[test]
fn in_adventuring_a_table_replaces_the_meetings_and_leaves_the_way_alone() {
    let mut trip = adventuring(json!({"options": null, "tables": [table("Moor", &["Crows"], at_home("day"))]}));
    trip.navigate(20);
    let is_crows = |face| only_encounter(trip.type_in(Purpose::Complication, face)).text == "Crows";
    assert_eq!([11, 12, 16, 17, 18, 19, 20].map(is_crows), [true, true, true, true, false, false, false]);
    trip.type_in(Purpose::Complication, 1).act(Act::Complicate(Some(Complication::Social)));
    assert_eq!(only_encounter(&trip).complication, Some(Complication::Social), "the GM's own pick stands");
}
