//! Foundry VTT actors: reading them, and bringing them into a party.

mod effects;
mod protection;
mod updates;

use rutter::import::foundry;
use rutter::import::party::{Actor, Arrival, keep_both, receive, welcome};
use rutter::worker::{ReadActor, Worker, read_reply, write_request};

use crate::support::*;

pub const WREN: &str = include_str!("../actors/wren-dnd5e.json");
pub const ANSELM: &str = include_str!("../actors/anselm-a5e.json");
pub const DAPPLE: &str = include_str!("../actors/dapple-a5e.json");

#[track_caller]
pub fn actor(file: &str) -> Actor {
    foundry::read(file).unwrap()
}

/// A file with the value at each path set.
fn changed(file: &str, changes: &[(&str, Value)]) -> String {
    let mut document: Value = serde_json::from_str(file).unwrap();
    for (path, value) in changes {
        let step = |value, key| child(value, key);
        *path.split('.').fold(&mut document, step) = value.clone();
    }
    document.to_string()
}

fn child<'a>(value: &'a mut Value, key: &str) -> &'a mut Value {
    match key.parse::<usize>() {
        Ok(index) => &mut value[index],
        Err(_) => &mut value[key],
    }
}

#[track_caller]
fn assert_bonuses(actor: &Actor, expected: &[(Skill, Option<i16>)]) {
    for (skill, bonus) in expected {
        assert_eq!(actor.traveller.bonuses.get(*skill).copied(), *bonus, "{skill}");
    }
}

fn bring_in(trip: &mut Trip, files: &[&str]) {
    let (setup, mut arrivals) = (trip.state().setup, Vec::new());
    for file in files {
        receive(&setup.party, &mut arrivals, actor(file));
    }
    trip.game.enter(welcome(&setup, &arrivals)).unwrap();
}

#[test]
fn a_dnd5e_character_is_added_up() {
    use Skill::*;
    let wren = actor(WREN);
    let sheet = &wren.traveller;
    assert_eq!((sheet.kind, sheet.level, sheet.speed, sheet.size), (Kind::Character, 5, 25 + 10, Size::Small));
    assert_eq!((&sheet.background[..], wren.supply, wren.fatigue), ("Outlander", 7, 1));
    assert!(sheet.has(Feature::Darkvision));
    // Proficiency is +3 at level 5.
    assert_bonuses(
        &wren,
        &[
            (Survival, Some(2 + 3)),
            (Stealth, Some(3 + 6)),
            (Athletics, Some(-1 + 1)),
            (Perception, Some(2 + 3 + 2)),
            (Persuasion, Some(-1)),
            (Intimidation, Some(3)),
            (Nature, Some(1 + 3)),
            (Culture, Some(1)),
            (ConstitutionSave, Some(1 + 3 + 1)),
            (WisdomSave, Some(2)),
            (NavigatorsTools, Some(2 + 3)),
            (CooksUtensils, None),
        ],
    );
    let unread = ["Nature: the formula \"1d4\" is not added", "The tool \"thief\": no journey rule uses it"];
    assert_eq!(wren.unread, unread);
}

#[test]
fn an_a5e_character_gets_what_is_granted() {
    use Skill::*;
    let anselm = actor(ANSELM);
    let sheet = &anselm.traveller;
    assert_eq!((sheet.level, sheet.speed, sheet.size, sheet.score(Ability::Wis)), (9, 30, Size::Medium, 16));
    assert_eq!((anselm.supply, anselm.fatigue, anselm.strife), (3 + 4, 2, 1));
    assert!(sheet.has(Feature::ColdGear));
    // Proficiency is +4 at level 9.
    assert_bonuses(
        &anselm,
        &[
            (Survival, Some(3 + 4 - 1)),
            (Religion, Some(3 + 4 + 2)),
            (History, Some(1)),
            (Culture, Some(1 + 4)),
            (Perception, Some(3)),
            (Persuasion, Some(-1)),
            (Medicine, Some(3)),
            (WisdomSave, Some(3 + 4 + 1)),
            (ConstitutionSave, Some(1 + 1)),
            (CooksUtensils, Some(3 + 4)),
            (MusicalInstrument, Some(-1 + 4)),
        ],
    );
    assert_eq!(sheet.expertise.iter().collect::<Vec<_>>(), [(Survival, &2), (WisdomSave, &1)]);
    let unread = anselm.unread.join("\n");
    assert!(
        ["@int.mod", "Among friends", "relics", "landVehicles"].iter().all(|part| unread.contains(part)),
        "{unread}"
    );
    assert_eq!(anselm.unread.len(), 4);
}

#[test]
fn a_beast_is_an_animal_and_a_humanoid_is_a_character() {
    let dapple = actor(DAPPLE);
    let sheet = &dapple.traveller;
    assert_eq!((sheet.kind, sheet.size, sheet.speed, sheet.level), (Kind::Animal, Size::Large, 60, 1));
    assert_eq!(dapple.unread, [""; 0]);
    let knight = actor(&changed(DAPPLE, &[("system.details", json!({"cr": 5, "creatureTypes": ["humanoid"]}))]));
    assert_eq!((knight.traveller.kind, knight.traveller.proficiency()), (Kind::Character, 3));
}

#[test]
fn the_same_sheet_in_another_form_reads_the_same() {
    for file in [WREN, ANSELM] {
        let forms = [
            format!("{{\"actor\": {file}}}"),
            format!("```json\n{file}```"),
            changed(file, &[("_stats", Value::Null)]),
            file.replace("\"system\":", "\"data\":"),
        ];
        forms.iter().for_each(|form| assert_eq!(actor(form), actor(file)));
    }
    let boots = ("items.5.effects.0.changes.0.value", json!("3"));
    let metric = changed(WREN, &[("items.2.system.movement", json!({"walk": 7.5, "units": "m"})), boots]);
    assert_eq!(actor(&metric), actor(WREN));
}

#[test]
fn a_sheets_own_speed_and_shared_bonuses_count() {
    let changes = [
        ("system.attributes.movement.walk", json!("35")),
        ("system.bonuses.abilities", json!({"check": "1", "skill": "2", "save": "3"})),
        ("flags.dnd5e.jackOfAllTrades", json!(true)),
    ];
    let wren = actor(&changed(WREN, &changes));
    assert_eq!(wren.traveller.speed, 35 + 10);
    let expected = [
        (Skill::Survival, 5 + 3),
        (Skill::Arcana, 1 + 1 + 3),
        (Skill::NavigatorsTools, 5 + 1),
        (Skill::WisdomSave, 2 + 3),
    ];
    assert_bonuses(&wren, &expected.map(|(skill, bonus)| (skill, Some(bonus))));
}

#[test]
fn what_is_missing_gets_a_default_and_is_listed() {
    let bare = actor(&changed(WREN, &[("items", json!([])), ("system.traits", Value::Null)]));
    assert_eq!((bare.traveller.level, bare.traveller.speed, bare.traveller.size), (1, 30, Size::Medium));
    for subject in ["Level:", "Speed:", "Size:"] {
        assert!(bare.unread.iter().any(|note| note.starts_with(subject)), "{subject}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let cases = [
        (json!({"name": "Rope", "type": "loot", "system": {}}).to_string(), "not an actor"),
        (five_a_plan(json!({})).to_string(), "not a Foundry actor"),
        ("[]".into(), "not a Foundry actor"),
        (WREN[..200].into(), "cut short"),
        (changed(WREN, &[("_stats.systemId", json!("pf2e"))]), "not \"pf2e\""),
        (changed(WREN, &[("type", json!("vehicle"))]), "vehicle"),
        (changed(WREN, &[("name", json!(" "))]), "name: a name is needed"),
        (changed(WREN, &[("system.abilities.wis.value", json!("high"))]), "system.abilities.wis.value: found \"high\""),
        (changed(WREN, &[("system.abilities.wis.value", json!(1e300))]), "is outside 0 to 30"),
        (changed(WREN, &[("items.0.system.levels", json!(2.5))]), "items[0].system.levels: found 2.5"),
        (changed(WREN, &[("items.0.system.levels", json!(30))]), "level: 32 is outside"),
        (changed(WREN, &[("system.skills.sur.bonuses.check", json!("99"))]), "Survival: 104 is outside"),
    ];
    for (file, cause) in cases {
        let fault = foundry::read(&file).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn the_worker_reads_an_actor() {
    let ask = |text: &str| read_reply::<ReadActor>(&Worker::default().reply(&write_request(ReadActor(text.into()))));
    assert_eq!(ask(ANSELM), Ok(actor(ANSELM)));
    assert!(ask("{}").unwrap_err().cause.contains("not a Foundry actor"));
}

#[test]
fn several_join_in_one_tap_with_what_they_carry() {
    let mut trip = five_a(json!({}));
    bring_in(&mut trip, &[WREN, ANSELM, DAPPLE]);
    let state = trip.game.sheet().state.clone();
    let names: Vec<_> = state.setup.party.iter().map(|traveller| &traveller.name[..]).collect();
    assert_eq!(names, ["Ada", "Wren", "Anselm", "Dapple"]);
    assert_eq!(trip.assign(BO, &[Activity::HuntAndGather]).job(BO).bonus, 5);
    trip.assign(BO, &[]).camp();
    assert_eq!(trip.change(Stat::Supply, Cause::Gm), 7 + 7);
    assert_eq!([FiveAStat::Fatigue, FiveAStat::Strife].map(|track| trip.change(track.of(CY), Cause::Gm)), [2, 1]);

    let mut trip = five_a(json!({}));
    bring_in(&mut trip, &[WREN, ANSELM]);
    trip.game.undo().unwrap();
    assert_eq!(trip.state().setup.party.len(), 1);
}

#[test]
fn importing_again_updates_the_sheet_and_keeps_the_journey() {
    let wren = json!({"name": "wren", "fatigue": 3, "activity": "hunt-and-gather", "rides": "Bo",
        "level": 2, "abilities": {"wis": 8}});
    let mut trip = five_a(json!({"party": [wren, {"kind": "animal"}]}));
    bring_in(&mut trip, &[&changed(WREN, &[("name", json!("Wren (level 9)")), ("items.0.system.levels", json!(7))])]);
    let party = trip.state().setup.party;
    assert_eq!((party.len(), &party[0].name[..], party[0].level, party[0].rides), (2, "wren", 9, Some(BO)));
    assert!(party[0].has(Feature::Darkvision));
    assert_eq!(trip.job(ADA).bonus, 2 + 4);
    trip.roll(ADA, FAILURE - 5).camp();
    assert_eq!((trip.stat(FiveAStat::Fatigue.of(ADA)), trip.change(Stat::Supply, Cause::Gm)), (3, 0));
}

#[test]
fn two_animals_are_told_apart_by_what_follows_their_names() {
    let mut trip = five_a(json!({"party": [{}, {"name": "Dapple (grey)", "kind": "animal"}]}));
    bring_in(&mut trip, &[&changed(DAPPLE, &[("name", json!("Dapple (brown)"))])]);
    assert_eq!(trip.state().setup.party.len(), 3);
}

#[test]
fn an_item_type_is_read_in_any_case() {
    assert!(WREN.contains("\"class\""));
    assert_eq!(actor(&WREN.replace("\"class\"", "\"Class\"")).traveller.level, 5);
    assert_eq!(actor(&changed(WREN, &[("items.0.type", json!("ｃｌａｓｓ"))])).traveller.level, 5);
}

#[test]
fn two_files_of_one_actor_make_one_traveller_at_the_higher_level() {
    let older = changed(WREN, &[("name", json!("Wren (level 9)")), ("items.0.system.levels", json!(7))]);
    for (party, size) in [(json!([{}]), 2), (json!([{"name": "Wren"}]), 1)] {
        for files in [[WREN, &older], [&older, WREN]] {
            let mut trip = five_a(json!({"party": party}));
            bring_in(&mut trip, &files);
            let party = trip.state().setup.party;
            assert_eq!((party.len(), party[size - 1].level), (size, 9));
        }
    }
}

#[test]
fn one_file_makes_two_animals_if_the_gm_keeps_both() {
    let mut arrivals = Vec::new();
    (0..2).for_each(|_| receive(&[], &mut arrivals, actor(DAPPLE)));
    assert_eq!(arrivals.len(), 1);
    keep_both(&mut arrivals, 0);
    assert_eq!(arrivals.iter().map(|arrival| &arrival.actor).collect::<Vec<_>>(), [&actor(DAPPLE); 2]);
}
