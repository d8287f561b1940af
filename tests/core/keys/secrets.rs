//! No word of a key's notes reaches anything that is made for the players, whatever form the key has.
//!
//! Hide secrets, the players' window and the saved map are all drawn from a `PlayersView` and nothing else.

use rutter::players::PlayersView;
use rutter::save;
use rutter::words::aloud::Aloud;
use rutter::words::journal::{Edition, markdown};

use super::*;

/// Every made-up word of the notes has this in it, and nothing else has.
const TELLTALE: &str = "zq";
const DAYS: usize = 3;

#[derive(Clone, Debug)]
struct Written {
    name: Option<String>,
    settlement: &'static str,
    notes: String,
}

#[derive(Clone, Copy, Debug)]
enum Form {
    Sheet(char),
    Unheaded(char),
    Table,
    /// How an entry begins, and what parts it from the next.
    Notes(&'static str, &'static str),
}

const FORMS: [Form; 16] = [
    Form::Sheet(','),
    Form::Sheet(';'),
    Form::Sheet('\t'),
    Form::Unheaded(','),
    Form::Unheaded('\t'),
    Form::Table,
    Form::Notes("HEX ", "\n\n"),
    Form::Notes("HEX: ", "\n"),
    Form::Notes("Hex HEX - ", "\n---\n"),
    Form::Notes("**HEX**: ", "\n\n"),
    Form::Notes("HEX. ", "\n"),
    Form::Notes("- HEX: ", "\n"),
    Form::Notes("### HEX NAME\n", "\n\n"),
    Form::Notes("### HEX ", ".\n\n"),
    Form::Notes("## Hex HEX\nTerrain: hills, ", "\n\n"),
    Form::Notes("## Hex HEX\n- **Terrain:** forest ", "\n\n"),
];

fn written() -> impl Strategy<Value = Written> {
    let opening = "|Town, |Village\\. |City: |Ruin; |Cave of |A |ZQ[A-Z]{3}[.:,] |\\[\\[Zq[a-z]{3}\\]\\] ";
    let notes = (opening, "Zq[a-z]{1,8}((,|\\.|:| is a| lair|) zq[a-z]{1,8}){0,6}\\.?");
    let settlement = prop::sample::select(&["", "", "TRUE", "FALSE", "-", "Pell"][..]);
    (prop::option::weighted(0.2, "Ash[a-p]{3}"), settlement, notes)
        .prop_map(|(name, settlement, (opening, rest))| Written { name, settlement, notes: opening + &rest })
}

/// Down one column.
fn write(form: Form, is_lettered: bool, entries: &[Written]) -> String {
    let entry = |(index, Written { name, settlement, notes }): (usize, &Written)| {
        let hex = format!("{}0{}", if is_lettered { "A" } else { "01" }, index + 1);
        let name = name.as_deref().unwrap_or_default();
        match form {
            Form::Sheet(mark) => format!("{hex}{mark}plain{mark}{settlement}{mark}{name}{mark}\"{notes}\"\n"),
            Form::Unheaded(mark) => format!("{hex}{mark}plain{mark}\"{notes}\"\n"),
            Form::Table => format!("| {hex} | plain | {settlement} | {name} | {notes} |\n"),
            Form::Notes(opening, end) => format!("{}{notes}{end}", opening.replace("HEX", &hex).replace("NAME", name)),
        }
    };
    let headings = match form {
        Form::Sheet(mark) => "Hex,Terrain,Settlement,Name,Notes\n".replace(',', &mark.to_string()),
        Form::Table => "| Hex | Terrain | Settlement | Name | Notes |\n|-|-|-|-|-|\n".into(),
        Form::Unheaded(_) | Form::Notes(..) => String::new(),
    };
    headings + &entries.iter().enumerate().map(entry).collect::<String>()
}

fn made_for_the_players(trip: &Trip, phrases: &rutter::words::Phrases) -> [String; 5] {
    let game = &trip.game;
    [
        json!(PlayersView::of(game.sheet())).to_string(),
        save::export_for_players(game).unwrap(),
        markdown(game, Edition::Players).unwrap(),
        players_recap(game).unwrap(),
        format!("{:?}", Aloud::of(game.journey(), game.sheet(), phrases)),
    ]
}

#[test]
fn no_word_of_a_keys_notes_reaches_the_players() {
    let phrases = phrases();
    let keys = || prop::collection::vec(written(), 2..5);
    for form in FORMS {
        proptest!(seeded(8), |(first in keys(), second in keys(), is_lettered: bool, ruleset in 0..3_usize)| {
            let mut trip = [five_a, adventuring, five_e][ruleset](json!({}));
            let draft = key::read(&write(form, is_lettered, &first)).unwrap().draft().unwrap();
            let mut draft = draft.suited_to(trip.state().setup.profile());
            prop_assert!(draft.map.places.len() >= first.len(), "{form:?}");
            draft.start = Some(Hex(0, 0));
            trip.game.enter(adopt(&draft, trip.game.sheet(), MILE)).unwrap();
            trip.camp_with_app_dice().follow(&south_to(first.len() as i16 - 1));

            for day in 0..DAYS {
                let map = trip.state().setup.map.unwrap();
                map.places.iter().for_each(|place| _ = trip.act(Act::Reveal(place.id())));
                if day == 1 {
                    trip.game.enter(Update::of(&map, &map_of(&write(form, is_lettered, &second))).tap()).unwrap();
                    trip.enter(Order::Stay(Some(Stay::new(Quarters::Site, Some(map.places[0].id())))));
                }
                trip.camp_with_app_dice();
            }
            let known = PlayersView::of(trip.game.sheet()).map.unwrap().landmarks.len();
            prop_assert_eq!(known, trip.state().setup.map.unwrap().places.len(), "they know of every place");
            for text in made_for_the_players(&trip, &phrases) {
                prop_assert!(!text.to_lowercase().contains(TELLTALE), "{form:?} gave away:\n{text}");
            }
            prop_assert!(save::export(trip.game.journey()).unwrap().contains("Zq"), "the GM keeps the notes");
        });
    }
}
