//! Active effects, and the fields that dnd5e 6 moved. Wren's proficiency is +3, and Anselm's is +4.

use Skill::*;

use super::*;

pub const ADD: u8 = 2;
const UPGRADE: u8 = 4;
const OVERRIDE: u8 = 5;

/// An item that passes one change on to its owner.
pub fn charm(name: &str, key: &str, mode: u8, value: &str) -> Value {
    let effect = json!({"name": "Boon", "transfer": true, "changes": [{"key": key, "mode": mode, "value": value}]});
    json!({"_id": "charm", "name": name, "type": "equipment", "system": {"equipped": true}, "effects": [effect]})
}

pub fn with_items(file: &str, items: &[Value]) -> String {
    let mut document: Value = serde_json::from_str(file).unwrap();
    document["items"].as_array_mut().unwrap().extend_from_slice(items);
    document.to_string()
}

fn wren_with(items: &[Value]) -> Actor {
    actor(&with_items(WREN, items))
}

/// The notes that the plain file does not have.
fn news(changed: &Actor, file: &str) -> Vec<String> {
    let old = actor(file).unread;
    changed.unread.iter().filter(|note| !old.contains(note)).cloned().collect()
}

fn bonuses<const N: usize>(actor: &Actor, skills: [Skill; N]) -> [i16; N] {
    skills.map(|skill| *actor.traveller.bonuses.get(skill).unwrap())
}

#[test]
fn version_6_has_speed_and_bonuses_in_new_places() {
    let roll = |bonus| json!({"roll": {"bonus": bonus}});
    let changes = [
        ("items.2.system.movement", json!({"speeds": {"walk": "40"}})),
        ("system.rolls.ability", json!({"check": {"bonus": "1"}, "skill": {"bonus": "2"}, "save": {"bonus": "4"}})),
        ("system.skills.sur.roll.bonus", json!("8")),
        ("system.tools.navg.roll.bonus", json!("-1")),
        ("system.abilities.wis.check", roll("16")),
        ("system.abilities.wis.save", roll("3")),
    ];
    let wren = actor(&changed(WREN, &changes));
    assert_eq!(
        bonuses(&wren, [Survival, NavigatorsTools, WisdomSave]),
        [5 + 1 + 2 + 8 + 16, 5 + 1 - 1 + 16, 2 + 4 + 3]
    );
    assert_eq!(wren.traveller.speed, 40 + 10);
    let horse = json!({"name": "Horse", "type": "npc", "_stats": {"systemId": "dnd5e"},
        "system": {"attributes": {"movement": {"speeds": {"walk": "60"}}}}});
    assert_eq!(actor(&horse.to_string()).traveller.speed, 60);
}

#[test]
fn plain_numbers_count_under_either_versions_key() {
    for [checks, saves] in [
        ["system.bonuses.abilities.check", "system.bonuses.abilities.save"],
        ["system.rolls.ability.check.bonus", "system.rolls.ability.save.bonus"],
    ] {
        let wren = wren_with(&[
            charm("Cloak", saves, ADD, "+1"),
            charm("Stone", saves, ADD, "1"),
            charm("Stone", checks, ADD, "1"),
        ]);
        assert_eq!(bonuses(&wren, [WisdomSave, Survival, NavigatorsTools]), [2 + 2, 5 + 1, 5 + 1]);
        assert_eq!(news(&wren, WREN), [""; 0]);
        assert_eq!(wren.effects, ["Quick boots", "Cloak", "Stone"]);
    }
}

#[test]
fn known_flags_count() {
    let flag = |name| wren_with(&[charm("Gift", &format!("flags.dnd5e.{name}"), OVERRIDE, "true")]);
    assert_eq!(bonuses(&flag("jackOfAllTrades"), [Arcana, Survival, WisdomSave]), [1 + 1, 5, 2]);
    assert_eq!(bonuses(&flag("diamondSoul"), [WisdomSave, ConstitutionSave]), [2 + 3, 5]);
    assert_eq!(bonuses(&flag("toolExpertise"), [NavigatorsTools, Survival]), [2 + 6, 5]);
    let typed = actor(&changed(WREN, &[("flags.dnd5e", json!({"diamondSoul": true, "toolExpertise": true}))]));
    assert_eq!(bonuses(&typed, [WisdomSave, NavigatorsTools]), [2 + 3, 2 + 6]);
}

#[test]
fn scores_training_senses_and_speed_follow_their_modes() {
    let items = [
        charm("Gauntlets", "system.abilities.str.value", UPGRADE, "19"),
        charm("Slippers", "system.abilities.dex.value", UPGRADE, "13"),
        charm("Apron", "system.tools.cook.value", UPGRADE, "1"),
        charm("Sickle", "system.tools.herb.value", UPGRADE, "1"),
        charm("Goggles", "system.attributes.senses.darkvision", ADD, "60"),
        charm("Haste", "system.attributes.movement.walk", 1, "2"),
    ];
    let wren = actor(&changed(&with_items(WREN, &items), &[("items.2.system.senses", Value::Null)]));
    assert_eq!([Ability::Str, Ability::Dex].map(|ability| wren.traveller.score(ability)), [19, 17]);
    assert!([CooksUtensils, HerbalismKit].iter().all(|tool| wren.traveller.proficient.has(*tool)));
    assert!(wren.traveller.has(Feature::Darkvision));
    assert_eq!(wren.traveller.speed, 25 * 2 + 10, "Foundry multiplies before it adds");
}

#[test]
fn an_effect_that_is_not_always_on_is_listed_with_the_reason() {
    let cloak = charm("Cloak", "system.bonuses.abilities.save", ADD, "1").to_string();
    let cases = [
        ("effects.0.disabled", json!(true), "it is switched off"),
        ("effects.0.duration.seconds", json!(60), "it lasts only a while"),
        ("effects.0.changes.0.conditions", json!("{\"k\": \"raging\"}"), "it applies only at times"),
        ("effects.0.changes.0.value", json!("1d4"), "\"1d4\" is not a plain number"),
        ("effects.0.changes.0.value", json!("@abilities.cha.mod"), "its amount comes from a formula"),
        ("system.equipped", json!(false), "it is not equipped"),
        ("system.attunement", json!("required"), "it is not attuned"),
    ];
    for (path, value, why) in cases {
        let wren = wren_with(&[serde_json::from_str(&changed(&cloak, &[(path, value)])).unwrap()]);
        assert_eq!(bonuses(&wren, [WisdomSave]), [2], "{path}");
        assert_eq!(news(&wren, WREN), [format!("Cloak affects saves, and is not applied: {why}")]);
    }
}

#[test]
fn whatever_else_touches_a_roll_a_sense_or_speed_is_listed_in_words() {
    let cases = [
        ("system.skills.ste.roll.mode", "Stealth checks"),
        ("flags.midi-qol.advantage.ability.save.con", "Constitution saves"),
        ("system.skills.prc.bonuses.passive", "passive Perception"),
        ("system.attributes.senses.ranges.blindsight", "blindsight"),
        ("system.attributes.movement.fly", "flying speed"),
        ("flags.dnd5e.halflingLucky", "natural 1s on checks and saves"),
    ];
    for (key, subject) in cases {
        let wren = wren_with(&[charm("Ring", key, ADD, "1"), charm("Shield", "system.attributes.ac.bonus", ADD, "2")]);
        assert_eq!(
            news(&wren, WREN),
            [format!("Ring affects {subject}, and is not applied: Rutter has no rule for it")]
        );
    }
}

#[test]
fn an_effect_that_is_copied_onto_the_actor_counts_once() {
    let cloak = charm("Cloak", "system.bonuses.abilities.save", ADD, "1");
    let mut copy = cloak["effects"][0].clone();
    copy["origin"] = json!("Actor.wren.Item.charm");
    let wren = actor(&changed(&with_items(WREN, &[cloak]), &[("effects", json!([copy]))]));
    assert_eq!(bonuses(&wren, [WisdomSave]), [2 + 1]);
}

#[test]
fn an_a5e_items_passive_bonus_counts_while_it_is_worn() {
    let item = |name, types: &[&str], formula, state| {
        let bonus =
            json!({"formula": formula, "default": true, "context": {"abilities": ["con", "wis"], "types": types}});
        let change =
            json!({"key": "flags.a5e.effects.bonuses.abilities", "type": "custom", "value": bonus.to_string()});
        let effect = json!({"transfer": false, "system": {"effectType": "passive", "changes": [change]}});
        json!({"name": name, "type": "object", "system": {"equippedState": state}, "effects": [effect]})
    };
    let items = [
        item("Cloak", &["save"], "1", 2),
        item("Stone", &["check", "save"], "+1", 2),
        item("Spare ring", &["save"], "1", 1),
        item("Relic", &["save"], "1d4", 2),
    ];
    let anselm = actor(&with_items(ANSELM, &items));
    assert_eq!(bonuses(&anselm, [WisdomSave, ConstitutionSave, Survival, History]), [8 + 2, 2 + 2, 6 + 1, 1]);
    assert_eq!(anselm.effects, ["Cloak", "Stone"]);
    let listed = [
        "Spare ring affects checks and saves, and is not applied: it is not equipped",
        "Relic affects checks and saves, and is not applied: \"1d4\" is not a plain number",
    ];
    assert_eq!(news(&anselm, ANSELM), listed);
}
