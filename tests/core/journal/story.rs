//! The journal says what happened.

use rutter::words::Phrases;

use super::*;

#[test]
fn every_activity_with_a_check_has_its_own_words_for_each_grade() {
    for ruleset in Ruleset::ALL {
        let deeds: Phrases = serde_json::from_str(ruleset.profile().wording.deeds).unwrap();
        assert!(ruleset.profile().activities.iter().all(|activity| deeds.contains_key(activity.id())));
        for (id, grades) in deeds {
            assert!(Activity::parse(&id).is_ok() || Purpose::parse(&id).is_ok(), "{id}");
            assert_eq!(grades.iter().collect::<std::collections::BTreeSet<_>>().len(), Grade::ALL.len(), "{id}");
        }
    }
}

#[test]
fn a_chase_is_told_with_the_check_that_moved_it() {
    let pursuer = json!({"name": "The riders", "days": 2, "passive_survival": 14});
    let mut trip = five_a(json!({"pursuer": pursuer, "party": [{"activity": "cover-tracks"}, {"activity": "busk"}]}));
    trip.roll(ADA, SUCCESS).roll(BO, FAILURE).camp();
    let told = ["Ada hid the trail, and the riders fell a day behind.", "Supper left 48 Supply."];
    assert_eq!(page(&trip, Edition::Gm, 1)[2..], told);
}

#[test]
fn only_the_saves_that_failed_are_told_and_those_together() {
    let mut trip = five_a(json!({"party": [{}, {}, {}], "region": {"type": "haunted-lands"}}));
    for (who, natural) in [(ADA, FAILURE), (BO, SUCCESS), (CY, FAILURE)] {
        trip.type_in(Purpose::NightTerrors.of(who), natural);
    }
    let told = ["Supper left 47 Supply.", "Ada and Cy lay awake with the horrors, and took a level of strife."];
    assert_eq!(page(trip.camp(), Edition::Players, 1)[2..], told);
}

#[test]
fn play_uses_the_journals_words() {
    use rutter::view::play::{ItemView, PlayView};
    let mut trip = five_a(json!({"ada": {"activity": "pathfinding"}, "leg": {"road": false}}));
    let view = PlayView::of(trip.roll(ADA, SUCCESS).game.sheet());
    assert_eq!(
        view.rows[0].assignments[0].items[1..],
        [ItemView::Result("Picked a way through, at half speed".into())]
    );
    assert_eq!(page(&trip, Edition::Gm, 1)[2], "Ada picked a way through, at half speed.");
}
