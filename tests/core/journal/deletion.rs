//! Deleting a traveller or a region, and reading the days that name them.

use rutter::save;
use rutter::words::journal::Ledger;

use super::*;

fn delete(trip: &mut Trip, who: TravellerId) {
    trip.game.enter(trip.state().setup.delete_traveller(who).unwrap()).unwrap();
}

fn names(trip: &Trip) -> Vec<String> {
    trip.state().setup.travellers().map(|(_, traveller)| traveller.name.clone()).collect()
}

#[test]
fn a_deleted_traveller_is_gone_from_today_and_stays_in_the_past() {
    let mut trip = five_a(json!({"party": [{}, {"activity": "busk"}, {}]}));
    let first_day = page(trip.roll(BO, SUCCESS).camp(), Edition::Gm, 1);
    delete(&mut trip, BO);
    let trip = Trip::open(&save::export(trip.camp().game.journey()).unwrap());
    assert_eq!((names(&trip), trip.stat(Stat::Supply)), (vec!["Ada".into(), "Cy".into()], 50 - 3 - 2));
    assert_eq!(page(&trip, Edition::Gm, 1), first_day);
    assert!(!page(&trip, Edition::Players, 2).concat().contains("Bo"), "a mistake is no part of the story");
    assert!(Ledger::of(&trip.game).unwrap().totals().contains(&vec!["Bo".into(), "0".into(), "+1 gp 5 sp".into()]));
}

#[test]
fn a_deleted_traveller_can_be_filtered_for_only_if_a_day_names_them() {
    let mut trip = five_a(json!({"party": [{}, {"activity": "busk"}, {}]}));
    delete(&mut trip, CY);
    delete(trip.roll(BO, SUCCESS).camp(), BO);
    let mut reader = Reader::new(&trip.game, Edition::Gm);
    reader.find(trip.game.journey(), &Filter::default(), 20).unwrap();
    assert_eq!(reader.travellers(), [(ADA, "Ada".into()), (BO, "Bo".into())]);
}

#[test]
fn deleting_a_mount_puts_its_rider_on_foot_and_frees_its_name() {
    let mut trip = five_a(json!({"party": [{"rides": "Bo"}, {"kind": "animal"}]}));
    delete(&mut trip, BO);
    let setup = trip.state().setup;
    assert_eq!((setup.traveller(ADA).rides, setup.free_name("Bo")), (None, "Bo".into()));
    assert_eq!(names(trip.enter(setup.restore_traveller(BO))), ["Ada", "Bo"]);
    assert_eq!(trip.camp().stat(Stat::Supply), 50 - 2);
}

#[test]
fn the_last_character_and_a_region_in_use_cannot_be_deleted() {
    let setup = five_a(json!({"party": [{}, {"kind": "animal"}], "regions": [{}, {}]})).state().setup;
    assert_eq!(setup.delete_traveller(ADA).unwrap_err().cause, "Ada is the only character, so add another first");
    assert_eq!(setup.delete_region(NEXT).unwrap_err().cause, "leg 2 is in Next, so give it another region first");
}

#[test]
fn a_deleted_region_is_still_named_by_the_days_spent_in_it() {
    let mut trip = five_a(json!({"regions": [{}, {}]}));
    let mut route = trip.camp().state().setup.route;
    let (original, listed) =
        (route.clone(), |trip: &Trip| trip.state().regions().map(|(id, _)| id).collect::<Vec<_>>());
    route.legs.edit(|legs| legs[0].region = NEXT);
    let deletion = trip.enter(Edit::Route(route, None)).state().setup.delete_region(HOME).unwrap();
    let mut trip = Trip::open(&save::export(trip.enter(deletion).camp().game.journey()).unwrap());
    assert_eq!((listed(&trip), &page(&trip, Edition::Gm, 1)[0][..]), (vec![NEXT], "Day 1 · Home · Clear"));
    assert_eq!(listed(trip.enter(Edit::Route(original, None))), [HOME, NEXT]);
}
