//! Armour, and resistance to cold and fire.

use Feature::{Armoured, ResistsCold, ResistsFire};

use super::effects::{ADD, charm, with_items};
use super::*;

fn protection(file: &str) -> Vec<Feature> {
    let sheet = actor(file).traveller;
    [Armoured, ResistsCold, ResistsFire].into_iter().filter(|feature| sheet.has(*feature)).collect()
}

#[test]
fn only_medium_or_heavy_armour_that_is_worn_counts() {
    for (file, system, counts) in [
        (WREN, json!({"type": {"value": "heavy"}, "equipped": true}), true),
        (WREN, json!({"armor": {"type": "medium"}, "equipped": true}), true),
        (WREN, json!({"type": {"value": "heavy"}, "equipped": false}), false),
        (WREN, json!({"type": {"value": "light"}, "equipped": true}), false),
        (ANSELM, json!({"objectType": "armor", "armorCategory": "medium", "equippedState": 2}), true),
        (ANSELM, json!({"objectType": "armor", "armorCategory": "heavy", "equippedState": 1}), false),
        (ANSELM, json!({"objectType": "shield", "armorCategory": "heavy", "equippedState": 2}), false),
    ] {
        let item = json!({"name": "Mail", "type": "equipment", "system": system});
        assert_eq!(protection(&with_items(file, &[item])) == [Armoured], counts, "{system}");
    }
}

#[test]
fn resistance_or_immunity_comes_from_the_sheet_or_from_an_effect_that_is_always_on() {
    for (file, path, listed, expected) in [
        (WREN, "system.traits.dr.value", json!(["poison", "cold"]), &[ResistsCold][..]),
        (WREN, "system.traits.di.value", json!(["fire"]), &[ResistsFire]),
        (WREN, "system.traits.dr.custom", json!("Cold; Fire"), &[ResistsCold, ResistsFire]),
        (WREN, "system.traits.dv.value", json!(["fire"]), &[]),
        (ANSELM, "system.traits.damageResistances", json!(["fire"]), &[ResistsFire]),
        (ANSELM, "system.traits.damageImmunities", json!(["cold"]), &[ResistsCold]),
    ] {
        assert_eq!(protection(&changed(file, &[(path, listed)])), expected, "{path}");
    }
    let mut ring = charm("Ember ring", "system.traits.dr.value", ADD, "cold");
    assert_eq!(protection(&with_items(WREN, &[ring.clone()])), [ResistsCold]);
    ring["system"]["equipped"] = json!(false);
    let stowed = with_items(WREN, &[ring]);
    assert_eq!(protection(&stowed), []);
    let note = "Ember ring affects resistance to cold, and is not applied: it is not equipped";
    assert!(actor(&stowed).unread.contains(&note.into()));

    let curse = charm("Curse", "system.traits.dr.value", ADD, "-cold");
    assert_eq!(protection(&with_items(&changed(WREN, &[("system.traits.dr.value", json!(["cold"]))]), &[curse])), []);
}

#[test]
fn the_preview_has_only_what_the_rule_set_plays_in_its_own_words() {
    let file = changed(ANSELM, &[("system.traits.damageResistances", json!(["fire"]))]);
    let preview = |ruleset| Arrival::among(&[], &[], actor(&file)).summary(&[], ruleset).join("\n");
    let (five_a, five_e) = (preview(Ruleset::FiveA), preview(Ruleset::FiveE));
    for words in ["Supply 7", "Fatigue 2", "expertise", "Culture"] {
        assert!(five_a.contains(words) && !five_e.contains(words), "{words}: {five_a}\n{five_e}");
    }
    for words in ["Brings Food 7 lb, Exhaustion 2", "Resists fire"] {
        assert!(five_e.contains(words) && !five_a.contains(words), "{words}: {five_a}\n{five_e}");
    }
}
