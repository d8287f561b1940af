//! Two tables that differ only in a secret read the same players' edition.

use rutter::words::journal::markdown;

use super::*;

#[track_caller]
fn assert_only_the_gm_can_tell(one: &Trip, other: &Trip) {
    let read = |trip: &Trip, edition| markdown(&trip.game, edition).unwrap();
    assert_eq!(read(one, Edition::Players), read(other, Edition::Players));
    assert_ne!(read(one, Edition::Gm), read(other, Edition::Gm));
}

#[test]
fn a_false_rumour_reads_as_a_true_one() {
    let [truth, lie] = [(SUCCESS, Purpose::Rumour), (FUMBLE, Purpose::FalseRumour)].map(|(natural, purpose)| {
        let mut trip = five_a(json!({"ada": {"activity": "gossip"}}));
        trip.roll(ADA, natural).answer(purpose.of(ADA), Answer::Text("The bridge is out".into())).camp();
        trip
    });
    assert_only_the_gm_can_tell(&truth, &lie);
    let told = ["Ada heard a rumour: The bridge is out.", "Supper left 49 Supply."];
    assert_eq!(page(&lie, Edition::Players, 1)[2..4], told);
}

#[test]
fn a_lost_party_reads_as_one_that_crossed_the_border() {
    let [on_course, lost] = [20, 1].map(|natural| {
        let mut trip = adventuring(json!({"regions": [{}, {}], "route": [{"km": 5}, {"km": 900, "difficult": true}]}));
        while let Some(&key) = trip.missing().first() {
            trip.type_in(key, natural);
        }
        trip.camp();
        trip
    });
    assert!(lost.happened(Event::GotLost) && on_course.happened(Event::CrossedBorder));
    assert_only_the_gm_can_tell(&on_course, &lost);
    assert_eq!(page(&lost, Edition::Players, 1)[..2], ["Day 1 · Clear", "The party travelled at a moderate pace."]);
}

#[test]
fn an_encounter_that_is_waved_through_is_told_only_in_the_gms_own_words() {
    let [quiet, mut eventful] = [1, 20].map(|natural| {
        let mut trip = five_a(json!({"options": {"encounters": "standard"}}));
        trip.wave_through().type_in(Purpose::Encounter, natural).run_on();
        trip
    });
    assert_only_the_gm_can_tell(&quiet, &eventful);
    eventful.answer(Purpose::Outcome, Answer::Text("Wolves, driven off".into()));
    assert!(page(&eventful, Edition::Players, 1).contains(&"Wolves, driven off.".into()));
}

#[test]
fn gaps_dcs_overrules_notes_and_corrections_are_left_out() {
    let table = |days, passive, why| {
        let pursuer = json!({"name": "Riders", "days": days, "passive_survival": passive});
        let mut trip = five_a(json!({"pursuer": pursuer, "ada": {"activity": "cover-tracks"}}));
        trip.act(adjust(Stat::Supply, 3, why)).enter(note(1, "A fine morning", false));
        trip
    };
    let (mut plain, mut fudged) = (table(2, 14, ""), table(5, 18, "Out of pity"));
    plain.roll(ADA, SUCCESS).camp();
    let overrule = Overrule { grade: Some(Grade::Success), ..Overrule::default() };
    fudged.roll(ADA, FAILURE).answer(Purpose::Activity.of(ADA), Answer::Overrule(overrule)).camp();
    fudged.enter(note(1, "They are being herded", true));
    let correction = rutter::play::Correction::new(1, Order::HoldPace(true));
    fudged.game.replay(&correction, "Nothing much".into()).unwrap();
    assert_only_the_gm_can_tell(&plain, &fudged);
    let page = page(&fudged, Edition::Players, 1);
    for public in ["Ada hid the trail.", "Supply +3, now 53.", "A fine morning"] {
        assert!(page.contains(&public.into()), "{page:?}");
    }
}

#[test]
fn the_players_are_told_the_pace_that_was_kept_for_longest() {
    let regions = json!([{"type": "grassland"}, {"type": "swamp"}]);
    let route = json!([{"miles": 4, "road": false, "known": true}, {"region": "Next", "road": false, "known": true}]);
    let mut trip = five_e(json!({"pace": "fast", "regions": regions, "route": route}));
    assert!(page(trip.camp(), Edition::Players, 1).contains(&"The party travelled at a slow pace.".into()));
    assert_eq!(rutter::players::PlayersView::of(trip.game.sheet()).pace, Pace::Slow);
}
