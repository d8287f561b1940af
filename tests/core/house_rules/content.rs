//! Custom content works wherever built-in content does.

use rutter::forecast::advice::{Adviser, Aim};
use rutter::forecast::{Forecast, Outset};
use rutter::rules::Rulebook;
use rutter::save;
use rutter::words::journal;
use rutter::words::reference::{self, Block};

use super::*;

/// Passing DC 14 at +0 with advantage, and then a d6.
const CATCH: f64 = (1.0 - 0.65 * 0.65) * 3.5;

fn retire(trip: &mut Trip, subject: Subject, retired: bool) {
    let mut piece = piece(trip, subject);
    piece.set_retired(retired);
    edit(trip, |house| piece.store_in(house, Ruleset::FiveA));
}

#[test]
fn a_custom_activity_is_played_in_a_custom_region_and_exported() {
    let mut trip = in_the_fen(json!({"weather": null}));
    assert_eq!((trip.weather(), trip.job(ADA).edge), (Weather::Rain, Edge::Advantage));
    trip.roll(ADA, SUCCESS).amount(ADA, 5).camp();
    assert_eq!(trip.changes(), "supply +5");
    let opened = Trip::open(&save::export(trip.game.journey()).unwrap());
    assert_eq!((opened.state(), opened.job(ADA).edge), (trip.state(), Edge::Advantage));
}

#[test]
fn odds_advice_and_forecasts_know_it() {
    let trip = in_the_fen(json!({}));
    assert_eq!(rutter::play::odds(trip.game.sheet(), ADA).last().unwrap().activity, FISH);
    let moment = || Outset::now(trip.game.journey(), trip.game.sheet());
    let adviser = Adviser::new(moment());
    assert!((adviser.worth(ADA, FISH).supply - CATCH).abs() < 1e-9);
    assert!(adviser.yields(ADA).contains(&(FISH, "+2 Supply".into())));

    let forecast = Forecast { from: moment(), days: 10, seed: SEED, never_short: false };
    let mut totals = forecast.totals();
    forecast.run(&mut totals, 2_000);
    // A day's catch varies by 2.2, so this mean varies by 0.15.
    let supply = totals.mean(totals.stores[0], 1);
    assert!((supply - (50.0 + 10.0 * (CATCH - 1.0))).abs() < 0.6, "{supply}");
}

#[test]
fn it_is_suggested_when_it_is_the_best_job() {
    let mut trip = in_the_fen(json!({}));
    let Piece::RegionType(mut fen) = piece(&trip, Subject::RegionType(FEN)) else { panic!() };
    fen.set_stance(Activity::HuntAndGather.into(), Stance::Impossible);
    edit(&mut trip, |house| Piece::RegionType(fen).store_in(house, Ruleset::FiveA));
    let suggested = Adviser::new(Outset::now(trip.game.journey(), trip.game.sheet())).suggest(Aim::Feed);
    assert_eq!(suggested[0].activity, Some(FISH));
}

#[test]
fn a_changed_activity_uses_its_new_skills() {
    let mut trip = five_a(json!({"ada": {"activity": "hunt-and-gather", "abilities": {"str": 18}}}));
    let subject = Subject::Activity(Activity::HuntAndGather.into());
    let Piece::Activity(mut hunt) = piece(&trip, subject) else { panic!() };
    hunt.approaches = vec![Skill::Nature.into()];
    hunt.approaches[0].set_ability(Ability::Str);
    edit(&mut trip, |house| Piece::Activity(hunt).store_in(house, Ruleset::FiveA));
    assert_eq!(trip.job(ADA).bonus, 4);

    let original = piece(&trip, subject).original(Ruleset::FiveA).unwrap();
    edit(&mut trip, |house| original.store_in(house, Ruleset::FiveA));
    assert_eq!((trip.job(ADA).bonus, &*trip.state().setup.house_rules), (0, &HouseRules::default()));
}

#[test]
fn a_pasted_encounter_list_is_rolled_on() {
    let mut trip = in_the_fen(json!({"options": null}));
    let mut fen = piece(&trip, Subject::RegionType(FEN));
    for (id, text) in [(TableId::EncounterKinds, "Supernatural"), (TableId::Prompts, "Supernatural\tMarsh lights")] {
        fen.table(id).unwrap().rewrite(id, lines_of(text));
    }
    edit(&mut trip, |house| fen.store_in(house, Ruleset::FiveA));
    assert_eq!(trip.assign(ADA, &[]).type_in(Purpose::Encounter, 20).encounters()[0].text, "Marsh lights");
}

#[test]
fn renaming_and_deleting_leave_the_past_as_it_read() {
    let first_day =
        |trip: &Trip| journal::account(trip.game.journey().start(), &trip.days()[0].taps, &trip.days()[0].facts);
    let mut trip = in_the_fen(json!({}));
    trip.roll(ADA, SUCCESS).amount(ADA, 5).camp();
    let told = first_day(&trip);
    assert!(format!("{told:?}").contains("Fish"));

    let mut fish = piece(&trip, Subject::Activity(FISH));
    *fish.label().unwrap().0 = ODD.into();
    edit(&mut trip, |house| fish.store_in(house, Ruleset::FiveA));
    retire(&mut trip, Subject::Activity(FISH), true);
    retire(&mut trip, Subject::RegionType(FEN), true);
    assert_eq!(trip.idle(ADA), Some(Hindrance::Retired));
    let setup = trip.state().setup;
    let rulebook = Rulebook::of(&setup);
    assert_eq!(
        (rulebook.activities().count(), rulebook.region_types().count(), &rulebook.type_of(HOME).name[..]),
        (18, 17, ODD)
    );
    trip.camp();
    let mut trip = Trip::open(&save::export(trip.game.journey()).unwrap());
    assert_eq!(first_day(&trip), told);

    retire(&mut trip, Subject::Activity(FISH), false);
    assert_eq!(trip.job(ADA).edge, Edge::Advantage);
}

#[test]
fn a_journey_goes_on_with_every_built_in_deleted() {
    let mut trip = five_a(json!({"ada": {"activity": "pathfinding"}, "leg": {"road": false}}));
    Activity::ALL.iter().for_each(|id| retire(&mut trip, Subject::Activity((*id).into()), true));
    Terrain::ALL.iter().for_each(|id| retire(&mut trip, Subject::RegionType((*id).into()), true));
    // With nobody to find the way, a slow day's 16 miles are quartered.
    assert_eq!(trip.camp().distance(), 4.0);
}

#[test]
fn the_reference_has_a_page_for_each_even_when_their_numbers_are_the_same() {
    let mut setup = in_the_fen(json!({})).state().setup;
    let fen = &mut Arc::make_mut(&mut setup.house_rules).region_types[0];
    (fen.id, fen.retired) = (ContentId::Custom(1), true);
    let topic = fen.topic();
    Arc::make_mut(&mut setup.regions)[0].kind = ContentId::Custom(1);
    let pages = reference::pages(&setup, "[]");
    assert_eq!(reference::find(&pages, &FISH.to_string()).unwrap().title, "Fish");
    let page = reference::find(&pages, &topic).unwrap();
    let lists_fish = |block: &Block| matches!(block, Block::Paragraph(text, _) if text.ends_with("Fish."));
    assert!(page.title == ODD && page.blocks.iter().any(lists_fish));
}

#[test]
fn house_rules_that_contradict_themselves_are_refused() {
    let house = (*in_the_fen(json!({})).state().setup.house_rules).clone();
    let fault = |change: fn(&mut HouseRules)| {
        let mut house = house.clone();
        change(&mut house);
        house.validate().unwrap_err().to_string()
    };
    assert_eq!(fault(|house| house.activities.clear()), "region_types[0]: the house rules have no activity custom-1");
    assert_eq!(fault(|house| house.activities.extend_from_within(..)), "activities[0].id: two entries have this id");
    assert_eq!(
        fault(|house| house.region_types[0].weather.0[0].result = Weather::Hail),
        "region_types[0].weather[0].result: this table has no \"hail\""
    );
}

#[test]
fn saving_the_tables_keeps_what_the_weather_does() {
    let effects = vec![WeatherEffect { weather: Weather::Fog, note: "Slow".into(), dr: 2 }];
    let printed = rutter::rules::built_in_tables().clone();
    let tables = Some(Tables { weather_effects: effects, ..printed.clone() });
    let mut house = HouseRules { tables: tables.clone(), ..HouseRules::default() };
    Piece::Tables(printed).store_in(&mut house, Ruleset::FiveA);
    assert_eq!(house.tables, tables);
}

#[test]
fn a_name_that_is_in_use_is_pointed_out() {
    let trip = in_the_fen(json!({}));
    let (setup, mut fish) = (trip.state().setup, piece(&trip, Subject::Activity(FISH)));
    assert!(fish.has_its_own_name(&setup, false).is_ok() && fish.has_its_own_name(&setup, true).is_err());
    *fish.label().unwrap().0 = "Cook".into();
    assert_eq!(fish.has_its_own_name(&setup, false).unwrap_err().cause, "another is already called \"Cook\"");
}
