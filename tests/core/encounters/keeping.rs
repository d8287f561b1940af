//! What a table gave stays as it was.

use rutter::play::Correction;
use rutter::save;

use super::*;

#[test]
fn a_rolled_count_survives_a_reload_undo_and_a_correction() {
    let tables = json!([table("Moor", &["20d20 rats and 2d4 wolves"], at_home("day"))]);
    let mut trip = five_a(json!({"options": null, "tables": tables, "ada": {"activity": "gossip"}}));
    trip.roll(ADA, SUCCESS).type_in(Purpose::Encounter, 20).type_in(Purpose::TableCount.nth(1), 7);
    let rats = Key::from(Purpose::TableCount).seed(SEED, 1, 0).roll("20d20".parse().unwrap());
    let text = format!("{rats} rats and 7 wolves");
    let reloaded = |trip: &Trip| Trip::open(&save::export(trip.game.journey()).unwrap());
    let first_day = |trip: &Trip| met(&trip.days()[0].facts).next().unwrap().text.clone();

    assert_eq!(only_encounter(&reloaded(&trip)).text, text);
    let mut trip = reloaded(trip.camp());
    assert_eq!(first_day(&trip), text);
    trip.game.undo().unwrap();
    assert_eq!((trip.day(), only_encounter(&trip).text), (1, text.clone()));

    let correct = |trip: &mut Trip, key: Key, dice: &str, shown| {
        let entry = Entry::Answer(key, Answer::Typed(dice.parse().unwrap(), shown));
        trip.game.replay(&Correction::new(1, entry), String::new()).unwrap();
    };
    correct(trip.camp(), Purpose::Activity.of(ADA), "d20", FAILURE);
    assert_eq!(first_day(&trip), text);
    correct(&mut trip, Purpose::TableCount.nth(1), "2d4", 3);
    assert_eq!(first_day(&trip), format!("{rats} rats and 3 wolves"));
}

#[test]
fn the_past_keeps_its_words_when_its_table_is_gone() {
    let mut trip = meeting(json!([table("Moor", &["Crows"], at_home("day"))]));
    let moor = trip.state().setup.tables.list[0].id;
    trip.camp().enter(Edit::Tables(TableEdit::Remove(moor)));
    let journal = rutter::words::journal::markdown(&trip.game, rutter::words::journal::Edition::Gm).unwrap();
    assert!(journal.contains("Crows. Rolled 1 on Moor"));
}

/// The fixtures' days were played by the release of format 1. Only an encounter beyond a border may now differ.
#[test]
fn tables_in_format_1_saves_roll_as_they_did() {
    for file in
        [include_str!("../../fixtures/format-1/5a.json"), include_str!("../../fixtures/format-1/adventuring.json")]
    {
        let (trip, mut compared) = (Trip::open(file), 0);
        let journey = trip.game.journey();
        for day in trip.days() {
            let again = rutter::play::Sheet::finished(&journey.dawn_of(day.number).unwrap(), &day.taps, journey.seed());
            if again.state.setup.has(profile::Mechanic::RegionTypes) && again.news.events.has(Event::CrossedBorder) {
                continue;
            }
            // An encounter now waits for the party to leave a settlement.
            if again.morning.setup.places_in(again.morning.hex()).any(|place| place.has_lodgings()) {
                continue;
            }
            // That release did not tell them in the order of their hours.
            let mut first_told: Vec<_> = met(&day.facts).collect();
            first_told.sort_by_key(|met| met.hour);
            let as_rolled = |met: &Encounter| {
                // A situation has taken the place of the built-in idea, and may be another kind of challenge.
                let (kind, text) =
                    (met.kind.filter(|kind| !is_a_challenge(*kind)), met.complication.map(|_| &met.text));
                let is_a_meeting = kind == Some(EncounterKind::Social);
                json!([
                    met.hour,
                    met.complication,
                    met.tier,
                    met.length,
                    text,
                    met.subtext,
                    met.involvement,
                    is_a_meeting
                ])
            };
            let now_told: Vec<_> = met(&again.facts).map(as_rolled).collect();
            assert_eq!(now_told, first_told.into_iter().map(as_rolled).collect::<Vec<_>>(), "day {}", day.number);
            compared += met(&day.facts).count();
        }
        assert!(compared >= 5, "only {compared} encounters");
    }
}
