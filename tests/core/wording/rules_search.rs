//! The rules reference is searched in a GM's own words.

use rutter::words::reference;

use crate::support::*;

/// The ids of the pages that are found, in order.
fn found(trip: &Trip, typed: &str) -> Vec<String> {
    let pages = reference::pages(&trip.state().setup, include_str!("../../../public/reference.json"));
    reference::search(&pages, typed).into_iter().flat_map(|(_, found)| found).map(|page| page.id).collect()
}

#[test]
fn each_rule_set_answers_the_words_that_a_gm_would_use() {
    for trip in [five_a(json!({})), five_e(json!({})), adventuring(json!({}))] {
        for (typed, page) in [
            ("carry", "mounts-and-vehicles"),
            ("Carrying capacity", "mounts-and-vehicles"),
            ("encumbrance", "mounts-and-vehicles"),
            ("how much can a horse carry?", "mounts-and-vehicles"),
            ("starving", "supply"),
            ("rations", "supply"),
            ("sentries", "watches"),
            ("weath", "weather"),
        ] {
            let pages = found(&trip, typed);
            assert!(pages.contains(&page.into()), "{typed} in {}: {pages:?}", trip.state().setup.ruleset);
        }
    }
}

#[test]
fn a_word_finds_the_same_pages_in_any_form_or_spelling() {
    let trip = five_e(json!({}));
    let sorted = |typed| found(&trip, typed).into_iter().collect::<std::collections::BTreeSet<_>>();
    for forms in [
        ["carry", "carries", "carried"],
        ["navigate", "navigation", "navigators"],
        ["armour", "armor", "armored"],
        ["exhausted", "exhaustion", "exhausting"],
    ] {
        assert!(!sorted(forms[0]).is_empty() && forms.iter().all(|form| sorted(form) == sorted(forms[0])), "{forms:?}");
    }
}

#[test]
fn a_page_with_the_word_in_its_title_comes_first_and_nonsense_finds_nothing() {
    let trip = five_e(json!({}));
    assert_eq!(found(&trip, "exhausted")[0], "exhaustion");
    assert_eq!(found(&trip, " ")[0], "checks");
    for typed in ["(.*", "spelljammer", "carry spelljammer"] {
        assert_eq!(found(&trip, typed), [""; 0], "{typed}");
    }
}
