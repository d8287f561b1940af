//! Accounts, notes, search, the ledger, the recap and Markdown.

use pulldown_cmark::{Event as Markup, Options, Parser, Tag};
use rutter::play::Game;
use rutter::save::{self, Records, StoredJourney};
use rutter::words::journal::{Ledger, Topic, dice_of, markdown, recap};

use super::*;

/// Ada finds 4 Supply and Bo earns 15 sp. Next day both fail, and Bo buys 2 Supply for 1 gp.
fn two_days() -> Trip {
    let mut trip = five_a(json!({"party": [{"activity": "hunt-and-gather"}, {"activity": "busk"}]}));
    trip.roll(ADA, SUCCESS).amount(ADA, 4).roll(BO, SUCCESS).camp();
    trip.act(Act::Buy { who: BO, store: Stat::Supply, amount: 2, copper: 100 })
        .roll(ADA, FAILURE)
        .roll(BO, FAILURE)
        .camp();
    trip
}

#[test]
fn a_day_reads_as_an_account_and_keeps_its_numbers_with_the_dice() {
    let trip = two_days();
    let account = [
        "Day 1 · Home · Clear",
        "The party covered 16 mi in Home.",
        "Ada went hunting, and brought in 4 Supply.",
        "Bo played for the passers-by, and made 1 gp 5 sp.",
        "Supper left 52 Supply.",
    ];
    assert_eq!(page(&trip, Edition::Gm, 1), account);
    let dice = dice_of(&trip.game, 1).unwrap();
    assert_eq!(dice[1][..3], ["Ada: Hunt and Gather", "d20 15, typed", "Success, 15 against DC 14"]);
}

#[test]
fn a_result_is_told_with_its_own_check_and_no_other() {
    let party = json!([{"activity": "pathfinding"}, {"activity": "hunt-and-gather"}]);
    let mut trip = five_a(json!({"party": party, "leg": {"road": false}}));
    trip.enter(Order::Period(3)).roll(ADA, SUCCESS).roll(BO, SUCCESS).amount(BO, 4).camp().roll(ADA, FAILURE);
    assert_eq!(
        page(&trip, Edition::Gm, 2)[2..4],
        ["Ada took the long way round, at quarter speed.", "Bo brought in 4 Supply."]
    );

    let mut trip = adventuring(json!({"party": [{}, {}], "everyone": {"forage": true}}));
    trip.enter(Order::Rest(true)).type_in(AdventuringPurpose::ForageWater.of(BO), 3);
    trip.type_in(AdventuringPurpose::ForageFood.of(ADA), 9).type_in(AdventuringPurpose::ForageWater.of(ADA), 2);
    let foraged = ["Ada and Bo foraged 9 lb of food and 5 gal of water."];
    assert_eq!(page(&trip, Edition::Players, 1)[1..], foraged);
}

#[test]
fn a_day_keeps_the_names_that_things_had_then() {
    let mut trip = two_days();
    let before = page(&trip, Edition::Gm, 1);
    let renamed = Traveller { name: "Zed".into(), ..trip.state().setup.party[0].clone() };
    trip.enter(Edit::Traveller(ADA, Box::new(renamed))).camp_with_app_dice();
    assert_eq!(page(&trip, Edition::Gm, 1), before);
}

#[test]
fn a_later_note_replaces_or_erases_an_earlier_one_even_volumes_later() {
    let mut trip = five_a(json!({"supply": 500, "leg": {"miles": 9000}}));
    trip.enter(note(1, "Oops: the guide is a spy", false)).camp().enter(note(2, "Rain", false)).camp_for(70);
    trip.enter(note(1, "", false)).enter(note(1, "The guide is a spy", true)).enter(note(2, "Drizzle", false));
    let notes = |edition| {
        let lines = pages(&trip, edition, &Filter::default()).into_iter().flat_map(|page| page.lines);
        lines.filter(|line| line.topic >= Topic::Notes).map(|line| line.text).collect::<Vec<_>>()
    };
    assert_eq!(notes(Edition::Gm), ["Drizzle", "The guide is a spy"]);
    assert_eq!(notes(Edition::Players), ["Drizzle"]);
    assert_eq!(Reader::new(&trip.game, Edition::Gm).notes(trip.game.journey(), 1).unwrap(), ["", "The guide is a spy"]);
}

#[test]
fn search_and_filters_pick_lines() {
    let mut trip = two_days();
    trip.enter(note(2, "Ada's crème BRÛLÉE / 語", true));
    let found = |edition, words: &str, topic, who| {
        let pages = pages(&trip, edition, &Filter { words: words.into(), topic, who });
        pages.iter().map(|page| (page.number, page.lines.len())).collect::<Vec<_>>()
    };
    assert_eq!(found(Edition::Gm, " brûlée 語 ", None, None), [(2, 1)]);
    assert_eq!(found(Edition::Players, "brûlée", None, None), []);
    assert_eq!(found(Edition::Gm, "crème ada’s", None, None), [(2, 1)]);
    assert_eq!(found(Edition::Gm, "Day 1", None, None), [(1, 4)]);
    assert_eq!(found(Edition::Gm, "", Some(Topic::Checks), None), [(1, 2)]);
    assert_eq!(found(Edition::Gm, "played", Some(Topic::Checks), Some(BO)), [(1, 1)]);
}

#[test]
fn the_ledger_gives_each_character_their_share_and_adds_up() {
    let ledger = Ledger::of(&two_days().game).unwrap();
    let totals = [
        ["Who", "Supply", "Coin"],
        ["At the start", "50", "0 gp"],
        ["Ada", "+4", "0 gp"],
        ["Bo", "+2", "+5 sp"],
        ["Meals and shared", "−4", "0 gp"],
        ["In all", "52", "5 sp"],
    ];
    assert_eq!(ledger.totals(), totals);
    let bos = [
        ["2", "Bo", "Purchase", "Coin −1 gp", "5 sp"],
        ["2", "Bo", "Purchase", "Supply +2", "54"],
        ["1", "Bo", "Busk", "Coin +1 gp 5 sp", "1 gp 5 sp"],
    ];
    assert_eq!(ledger.postings(Some(BO), 9)[1..], bos);
}

#[test]
fn the_ledger_credits_each_hunter_on_every_day_of_a_long_period() {
    let mut trip = five_a(json!({"party": [{}, {}], "everyone": {"activity": "hunt-and-gather"}}));
    trip.enter(Order::Period(3)).roll(ADA, CRITICAL).amount(ADA, 2).roll(BO, SUCCESS).amount(BO, 5).camp();
    let totals = Ledger::of(&trip.game).unwrap().totals();
    assert_eq!((trip.day(), &totals[2][1][..], &totals[3][1][..]), (4, "+12", "+15"));
}

#[test]
fn days_of_format_1_are_credited_and_told_as_new_ones_are() {
    fn forget(value: &mut Value) {
        match value {
            Value::Object(keys) => {
                keys.retain(|key, _| key != "credit" && key != "revision");
                keys.values_mut().for_each(forget);
            }
            Value::Array(items) => items.iter_mut().for_each(forget),
            _ => {}
        }
    }
    let hunter = json!({"activity": "hunt-and-gather"});
    let mut trip = five_a(json!({"party": [{"activity": "busk"}, hunter, hunter]}));
    trip.enter(Order::Period(3)).act(Act::Buy { who: CY, store: Stat::Supply, amount: 2, copper: 100 });
    trip.roll(ADA, SUCCESS).roll(BO, CRITICAL).amount(BO, 2).roll(CY, SUCCESS).amount(CY, 5).camp();
    let mut file: Value = serde_json::from_str(&rutter::save::export(trip.game.journey()).unwrap()).unwrap();
    forget(&mut file);
    file["format"] = json!(1);
    file["days"][0]["taps"][1] = json!([{"act": ["dawn", {"buy_supply": {"who": CY, "amount": 2, "copper": 100}}]}]);
    let old = Trip::open(&file.to_string());

    let books = |trip: &Trip| Ledger::of(&trip.game).unwrap().postings(None, 100);
    let pages = |trip: &Trip| Reader::new(&trip.game, Edition::Gm).find(trip.game.journey(), &Filter::default(), 9);
    assert_eq!(books(&old).iter().filter(|row| row[1] == "Cy" && row[2] == "Hunt and Gather").count(), 3);
    assert_eq!((books(&old), pages(&old)), (books(&trip), pages(&trip)));
}

#[test]
fn the_ledger_credits_foragers() {
    let mut trip = adventuring(json!({"party": [{}, {"forage": true}]}));
    trip.enter(Order::Rest(true))
        .type_in(AdventuringPurpose::ForageFood.of(BO), 9)
        .type_in(AdventuringPurpose::ForageWater.of(BO), 3)
        .camp();
    assert_eq!(Ledger::of(&trip.game).unwrap().totals()[3], ["Bo", "+9 lb", "+3 gal", "0 gp"]);
}

#[test]
fn the_recap_recalls_the_last_three_days_and_the_latest_note() {
    let mut trip = five_a(json!({"leg": {"miles": 80}}));
    assert_eq!(recap(&trip.game).unwrap(), [""; 0]);
    trip.camp_for(4).enter(note(4, "Wren owes the ferryman", false)).camp();
    let recalled = [
        "In the last 3 days the party covered 48 mi in Home.",
        "On day 5: The party arrived.",
        "You noted: Wren owes the ferryman",
    ];
    assert_eq!(recap(&trip.game).unwrap(), recalled);
}

#[test]
fn the_latest_days_of_a_saved_journey_are_read_without_its_earlier_volumes() {
    let mut trip = five_a(json!({"supply": 500, "leg": {"miles": 9000}}));
    trip.game.play_automatically(100).unwrap();
    let mut store = Records::new();
    StoredJourney::new("trip".into()).save(&mut store, trip.game.journey(), 1).unwrap();
    // The first volume is swapped for a part that is whole, but holds no days.
    let head = &mut store.iter_mut().find(|(key, _)| *key == save::head_key("trip")).unwrap().1;
    let mut fields: Value = serde_json::from_str(head).unwrap();
    fields["volumes"][0] = fields["start"].clone();
    *head = fields.to_string();

    let game = Game::new(StoredJourney::open(&store, "trip").unwrap().1);
    let read = |most| Reader::new(&game, Edition::Gm).find(game.journey(), &Filter::default(), most);
    assert_eq!(read(30).unwrap(), pages(&trip, Edition::Gm, &Filter::default())[..30]);
    assert!(read(101).is_err());
}

#[test]
fn users_text_comes_through_a_markdown_parser_as_text() {
    let name = "<b>*A*</b> | [x](y) `z` &amp; _u_ ~~s~~ \\ #";
    let lines = ["![i](j)", "# Head", "- item", "1. one", "2) two", "> quote", "===", "---", "```", "<script>", "$x$"];
    let mut trip = five_a(
        json!({"name": name, "ada": {"name": name, "activity": "busk"}, "regions": [{"name": name}], "leg": {"region": name}}),
    );
    trip.roll(ADA, SUCCESS).enter(note(1, &lines.join("\n\n    "), false)).camp();
    for edition in Edition::ALL {
        let (source, mut text) = (markdown(&trip.game, *edition).unwrap(), String::new());
        let (mut headings, mut trip_markup) = (0, 0);
        for event in Parser::new_ext(&source, Options::all() - Options::ENABLE_SMART_PUNCTUATION) {
            match event {
                Markup::Text(words) => text += &words,
                Markup::HardBreak | Markup::End(_) => text += "\n",
                Markup::Start(Tag::Heading { .. }) => headings += 1,
                Markup::Rule | Markup::Start(Tag::Emphasis) => trip_markup += 1,
                Markup::Start(Tag::Paragraph | Tag::Strong) => {}
                Markup::Start(Tag::Table(_) | Tag::TableHead | Tag::TableRow | Tag::TableCell) => {}
                other => panic!("{other:?} in {source}"),
            }
        }
        // The title, two days' headings, the check and the ledger.
        assert_eq!((text.matches(name).count() - text.matches(&format!("mi in {name}")).count(), headings), (5, 4));
        assert_eq!(trip_markup, 2, "one trip has one rule and one title");
        assert!(text.contains(&lines.join("\n")), "{text}");
    }
}

#[test]
fn a_change_that_everyone_shares_is_told_once_and_found_under_each_name() {
    let mut trip = five_a(json!({"party": [{"activity": "hunt-and-gather"}, {}, {}]}));
    trip.roll(ADA, FUMBLE).camp();
    let told = "Ada brought back something bad to eat, and everyone took a level of fatigue.";
    assert!(page(&trip, Edition::Gm, 1).contains(&told.into()), "{:?}", page(&trip, Edition::Gm, 1));
    let about_cy = pages(&trip, Edition::Gm, &Filter { who: Some(CY), ..Filter::default() });
    assert!(about_cy.iter().flat_map(|page| &page.lines).any(|line| line.text == told));
}
