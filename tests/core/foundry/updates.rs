//! An update keeps what the GM has entered by hand. Wren is at level 5, and at level 9 her proficiency is +4.

use rutter::save;

use super::*;

fn at_level_9() -> String {
    changed(WREN, &[("items.0.system.levels", json!(7))])
}

/// Wren, imported and then edited, in a journey that has been saved since.
fn edited(edit: impl Fn(&mut Traveller)) -> Trip {
    let mut trip = five_a(json!({}));
    bring_in(&mut trip, &[WREN]);
    let mut wren = wren(&trip);
    edit(&mut wren);
    trip.enter(Edit::Traveller(BO, wren.into()));
    Trip::open(&save::export(trip.game.journey()).unwrap())
}

fn wren(trip: &Trip) -> Traveller {
    trip.state().setup.traveller(BO).clone()
}

fn preview(trip: &Trip, file: &str) -> String {
    let setup = trip.state().setup;
    Arrival::among(&setup.party, &[], actor(file)).summary(&setup.party, setup.ruleset).join("\n")
}

#[test]
fn what_was_entered_by_hand_outlasts_every_update_and_the_rest_follows_the_sheet() {
    let mut trip = edited(|wren| {
        wren.speed = 45;
        wren.abilities.set(Ability::Str, Some(19));
        wren.bonuses.set(Skill::Survival, Some(9));
        wren.expertise.set(Skill::Nature, Some(2));
        wren.proficient.insert(Skill::HerbalismKit);
        wren.features.insert(Feature::ColdGear);
        wren.features.set(Feature::Darkvision, false);
    });
    let told = preview(&trip, &at_level_9());
    assert!(told.contains("Keeps what was entered here: Speed 45 · "), "{told}");
    assert!(told.contains("Survival +9 (the sheet has +6)"), "{told}");
    for _ in 0..2 {
        bring_in(&mut trip, &[&at_level_9()]);
        let wren = wren(&trip);
        assert_eq!((wren.level, wren.speed, wren.score(Ability::Str)), (9, 45, 19));
        assert_eq!([Skill::Survival, Skill::Stealth].map(|skill| wren.bonuses.get(skill)), [Some(&9), Some(&(3 + 8))]);
        assert_eq!(wren.expertise.iter().collect::<Vec<_>>(), [(Skill::Nature, &2)]);
        assert!(wren.proficient.has(Skill::HerbalismKit));
        assert_eq!(wren.features.iter().collect::<Vec<_>>(), [Feature::ColdGear]);
    }
}

#[test]
fn a_level_that_both_have_changed_is_the_sheets_and_the_preview_says_so() {
    let mut trip = edited(|wren| wren.level = 6);
    assert!(preview(&trip, &at_level_9()).contains("Replaces what was entered here: Level 6"));
    bring_in(&mut trip, &[&at_level_9()]);
    assert_eq!(wren(&trip).level, 9);
}

#[test]
fn a_typed_bonus_that_repeats_the_sheet_rises_with_it() {
    let mut trip = edited(|wren| wren.bonuses.set(Skill::Survival, Some(2 + 3)));
    bring_in(&mut trip, &[WREN]);
    bring_in(&mut trip, &[&at_level_9()]);
    assert_eq!(trip.assign(BO, &[Activity::HuntAndGather]).job(BO).bonus, 2 + 4);
}

#[test]
fn the_gm_can_have_the_sheet_replace_it_all() {
    let mut trip = edited(|wren| {
        wren.speed = 45;
        wren.bonuses.set(Skill::Survival, Some(9));
        wren.features.insert(Feature::ColdGear);
    });
    let arrival = Arrival { actor: actor(WREN), updates: Some(BO), overwrites: true, twin: None };
    trip.game.enter(welcome(&trip.state().setup, &[arrival])).unwrap();
    assert_eq!(wren(&trip), wren(&edited(|_| ())));
}

#[test]
fn an_update_removes_gear_that_the_sheet_had_and_has_lost_or_left_behind() {
    for change in [("items.4.name", json!("Rope")), ("items.4.system.equippedState", json!(0))] {
        let mut trip = five_a(json!({"party": [{"name": "Anselm", "cold_gear": true, "features": ["highlander"]}]}));
        bring_in(&mut trip, &[ANSELM]);
        let file = changed(ANSELM, &[change]);
        assert!(preview(&trip, &file).contains("Loses what the sheet no longer has: Cold-weather gear"));
        bring_in(&mut trip, &[&file]);
        assert_eq!(trip.state().setup.party[0].features.iter().collect::<Vec<_>>(), [Feature::Highlander]);
    }
}
