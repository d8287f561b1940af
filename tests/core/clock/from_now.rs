//! Whatever is entered at a halt holds from then.

use rutter::import::key;
use rutter::import::map_draft::Update;
use rutter::view::play::{PlayView, roll_by_hand};
use rutter::world::map::HexMark;

use super::*;

/// Enters a tap from now, and checks that nothing which was told has changed.
#[track_caller]
fn leaves_the_told(trip: &mut Trip, tap: Tap) {
    let (told, time) = (trip.told(), trip.time());
    trip.game.enter_from_now(tap).unwrap();
    assert_eq!((trip.told().get(..told.len()), trip.time()), (Some(&told[..]), time));
}

/// The whole day's distance, with this tap made at a halt two hours in.
#[track_caller]
fn day_with(trip: &mut Trip, tap: Tap) -> f64 {
    leaves_the_told(trip.halt_after(2), tap);
    assert_eq!(trip.onward().game.sheet().halted_for(), Some(Reason::Dusk));
    trip.walked()
}

fn with_a_table(uses: Value) -> Value {
    let rows = json!([{"from": 1, "to": 2, "text": "A silver horn"}, {"from": 3, "to": 4, "text": "An onion"}]);
    json!({"tables": [{"name": "Finds", "dice": "d4", "rows": rows, "uses": uses}]})
}

/// Rewording every row of the table, and deleting it.
fn table_edits(trip: &Trip) -> [Tap; 2] {
    let mut table = (*trip.now().setup.tables.list[0]).clone();
    table.rows.iter_mut().for_each(|row| row.text = "Dust".into());
    [TableEdit::Put(table.clone().into()), TableEdit::Remove(table.id)].map(|edit| vec![Edit::Tables(edit).into()])
}

fn roll_a_one(trip: &mut Trip) {
    let tap = roll_by_hand(trip.game.sheet(), &trip.now().setup.tables.list[0], Some(1)).unwrap();
    trip.game.enter_from_now(tap).unwrap();
}

fn texts(facts: &[Fact]) -> Vec<&str> {
    let texts = facts.iter().filter_map(|fact| match fact {
        Fact::Drawn(draw) => Some(&draw.text[..]),
        Fact::Encounter(met) => Some(&met.text[..]),
        _ => None,
    });
    texts.collect()
}

#[test]
fn editing_a_table_does_not_rewrite_a_roll_made_today() {
    for at_dawn in on_legs(with_a_table(json!([]))) {
        for mut trip in [at_dawn.clone().halt_after(2).clone(), at_dawn] {
            roll_a_one(&mut trip);
            let [rewording, deletion] = table_edits(&trip);
            leaves_the_told(&mut trip, rewording);
            roll_a_one(&mut trip);
            leaves_the_told(&mut trip, deletion);
            assert_eq!(texts(&trip.camp_with_app_dice().facts), ["A silver horn", "Dust"]);
        }
    }
}

#[test]
fn editing_a_table_does_not_rewrite_an_encounter_that_has_been_met() {
    let mut plan = with_a_table(json!([{"region": "Home", "when": "day"}]));
    plan["options"] = Value::Null;
    for mut trip in on_legs(plan) {
        let row = trip.expect_in_hour(3).onward().encounters()[0].origin.clone().unwrap().die;
        for tap in table_edits(trip.type_in(row, 3)) {
            leaves_the_told(&mut trip, tap);
        }
        assert_eq!(texts(&trip.camp_with_app_dice().facts), ["An onion"]);
    }
}

#[test]
fn importing_a_key_again_does_not_rewrite_what_was_rolled_today() {
    for mut trip in on_a_map(json!({"options": null})) {
        let import = |trip: &Trip, rows: &str| {
            let map = trip.now().setup.map.unwrap();
            let rows = rows.replace("START", &map.name_of(Hex(0, 0))).replace("END", &map.name_of(Hex(0, 8)));
            let file = key::read(&format!("Hex,Settlement,Notes\n{rows}")).unwrap().draft().unwrap();
            Update::of(&map, &file.map).tap()
        };
        trip.game.enter(import(&trip, "END,Southby,Fish.")).unwrap();
        let met = trip.expect_in_hour(1).onward().encounters();
        assert_eq!((met.len(), trip.time()), (1, 0));

        // Had Pell been there this morning, the encounter would have waited for the party to leave it.
        let again = import(&trip, "START,Pell,Sheep.\nEND,Southby,Eels.");
        assert!(trip.game.would_rewrite(&again));
        leaves_the_told(&mut trip, again);
        assert_eq!((trip.encounters(), trip.now().setup.map.unwrap().places.len()), (met, 2));
    }
}

#[test]
fn somebody_added_at_a_halt_is_there_from_then_and_has_not_left() {
    let stores_left = [(Stat::Supply, 48), (Stat::Food, 48 * QUARTERS), (Stat::Food, 48 * QUARTERS)];
    for (mut trip, (store, left)) in on_legs(json!({})).into_iter().zip(stores_left) {
        let joins = Edit::Traveller(BO, Traveller::newcomer("Bo", Kind::Character).into());
        leaves_the_told(trip.halt_after(2), vec![joins.into()]);
        let sheet = trip.game.sheet();
        assert_eq!(sheet.state.present().count(), 2);
        let rows = PlayView::of(sheet).rows;
        assert_eq!((&rows[1].name[..], &rows[1].condition), ("Bo", &rows[0].condition));
        assert!(!rows[1].condition.contains("left"));

        // Both eat tonight, and whatever the newcomer forages is kept apart.
        trip.camp_with_app_dice();
        assert_eq!(trip.stat(store) - trip.change(store, Cause::Foraging), left);
    }
}

#[test]
fn a_newcomer_has_missed_the_mornings_jobs() {
    let [mut trip, ..] = on_legs(json!({}));
    let activities = vec![ChosenActivity::new(Activity::HuntAndGather)];
    let hunter = Traveller { activities, ..Traveller::newcomer("Bo", Kind::Character) };
    let sheet = trip.halt_after(2).enter_now(Edit::Traveller(BO, hunter.into())).game.sheet().clone();
    assert_eq!([&sheet.morning, &sheet.state].map(|state| state.present().count()), [1, 2]);
    assert_eq!((trip.time(), trip.missing()), (2 * HOUR, vec![]));
    assert!(!PlayView::of(&sheet).rows[1].condition.contains("left"));
}

#[test]
fn once_the_night_is_told_nothing_opens_the_march_again() {
    let plan = json!({"options": {"watches": true}, "region": {"night_encounter_from": 1}});
    for mut trip in on_a_map(plan) {
        trip.wave_through().onward().go_on().go_on();
        assert_eq!(trip.game.sheet().now.moment, Moment::Night);
        leaves_the_told(&mut trip, vec![Order::PressOn(60).into()]);
        leaves_the_told(&mut trip, vec![Intent::Turn { homeward: true }.into()]);
        assert!(trip.game.intend(Intent::Search(None)).unwrap_err().cause.contains("has made camp"));
    }
}

#[test]
fn a_new_pace_at_a_halt_holds_from_then() {
    let days = on_legs(json!({})).map(|mut trip| day_with(&mut trip, vec![Edit::Pace(Pace::Slow).into()]));
    assert_eq!(days, [2.0 * 3.0 + 6.0 * 2.0, 2.0 * 3.0 + 6.0 * 2.25, 2.0 * 6.0 + 8.0 * 3.0]);
}

#[test]
fn a_wound_at_a_halt_holds_from_then() {
    // Fatigue 4 bars a normal pace, and so does the half of her Speed that exhaustion 3 takes. Lost Health slows nobody.
    let wounds = [
        (FiveAStat::Fatigue, 4, 2.0 * 3.0 + 6.0 * 2.0),
        (FiveEStat::Exhaustion, 3, 2.0 * 3.0 + 6.0 * 2.25),
        (AdventuringStat::HealthSteps, 2, 10.0 * 6.0),
    ];
    for (mut trip, (track, level, day)) in on_legs(json!({})).into_iter().zip(wounds) {
        assert_eq!(day_with(&mut trip, vec![Act::set(track.of(ADA), level).into()]), day, "{track}");
        let sheet = trip.game.sheet();
        assert_eq!([&sheet.morning, &sheet.state].map(|state| state.stat(track.of(ADA))), [0, level]);
    }
}

#[test]
fn a_hex_repainted_at_a_halt_holds_from_then() {
    // The hexes that the party has already walked are painted too. Difficult ground halves speed.
    let days = on_a_map(json!({})).map(|mut trip| {
        let brush = Brush::Mark(HexMark::Difficult, true);
        let stroke = Stroke::of(&trip.now().setup.map.unwrap().hexes, brush, &south_to(8)).unwrap();
        day_with(&mut trip, vec![Edit::OnMap(MapEdit::Paint(brush, stroke)).into()])
    });
    assert_eq!(days, [2.0 * 3.0 + 6.0 * 1.5, 2.0 * 3.0 + 6.0 * 1.5, 2.0 * 6.0 + 8.0 * 3.0]);
}

#[test]
fn a_die_that_was_typed_stands_when_a_halt_is_called_before_it() {
    for mut trip in on_legs(json!({})).into_iter().take(2) {
        let save = Purpose::ForcedMarch.of(ADA).nth(1);
        trip.enter(Order::PressOn(60)).onward().type_in(save, 2).enter(Order::HaltAt(HOUR));
        let is_as_typed =
            |fact: &Fact| matches!(fact, Fact::Rolled(roll) if (roll.key, roll.shown, roll.typed) == (save, 2, true));
        assert!(trip.camp().facts.iter().any(is_as_typed));
    }
}
