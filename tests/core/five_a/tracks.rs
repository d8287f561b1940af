//! Fatigue and strife, level by level.

use crate::support::*;

const LEVELS: [i64; 8] = [0, 1, 2, 3, 4, 5, 6, 7];

/// The lowest level of a track that gives a roll disadvantage. Every higher level must too.
fn first_to_hinder(track: Stat, skill: Skill) -> Option<usize> {
    let hindered = LEVELS.map(|level| {
        let mut trip = five_a(json!({"ada": {track.id(): level}}));
        trip.act(Act::CallCheck { who: ADA, skill, dc: 10 }).terms(Purpose::Called.of(ADA)).edge == Edge::Disadvantage
    });
    assert!(hindered.is_sorted());
    hindered.iter().position(|hindered| *hindered)
}

#[test]
fn fatigue_hinders_the_body_and_strife_the_mind() {
    use Skill::*;
    let skills = [Athletics, Stealth, ConstitutionSave, Arcana, Survival, Persuasion, WisdomSave];
    let firsts = |track| skills.map(|skill| first_to_hinder(track, skill));
    assert_eq!(firsts(FiveAStat::Fatigue), [Some(2), Some(2), Some(4), None, None, None, None]);
    assert_eq!(firsts(FiveAStat::Strife), [None, None, None, Some(1), Some(1), Some(1), Some(4)]);
}

#[test]
fn fatigue_bars_fast_then_normal_then_slow() {
    let miles = |level| five_a(json!({"pace": "fast", "ada": {"speed": 80, "fatigue": level}})).camp().distance();
    assert_eq!(LEVELS.map(miles), [32.0, 32.0, 32.0, 24.0, 16.0, 16.0, 4.0, 4.0]);
}

#[test]
fn fatigue_from_an_activity_slows_that_days_march() {
    let mut trip = five_a(json!({"pace": "normal", "ada": {"activity": "scout", "fatigue": 3}}));
    assert_eq!(trip.roll(ADA, FUMBLE).camp().distance(), 16.0);
}

#[test]
fn a_mount_dies_at_five_fatigue_and_its_rider_walks() {
    let mut trip = five_a(json!({
        "supply": 1, "pace": "fast", "party": [{"rides": "Bo"}, {"kind": "animal", "speed": 60, "fatigue": 4}],
    }));
    assert_eq!((&trip.camp().changes()[..], trip.distance()), ("Bo fatigue +1, Bo dead +1", 16.0));
    assert_eq!((&trip.camp().changes()[..], trip.distance()), ("Ada fatigue +1", 16.0 + 25.0));
}

#[test]
fn a_mount_that_starts_past_five_fatigue_dies_of_the_next() {
    let mut trip = five_a(json!({"supply": 1, "party": [{}, {"kind": "animal", "fatigue": 5}]}));
    assert_eq!(trip.camp().changes(), "Bo fatigue +1, Bo dead +1");
}

#[test]
fn a_character_at_seven_fatigue_is_doomed_but_not_dead() {
    let mut trip = five_a(json!({"supply": 0, "ada": {"fatigue": 5}}));
    assert_eq!([(); 3].map(|()| trip.camp().happened(Event::Doomed)), [false, true, false]);
    assert_eq!((trip.stat(FiveAStat::Fatigue.of(ADA)), trip.stat(Stat::Dead.of(ADA))), (7, 0));
}

fn stresses(trip: &Trip) -> Vec<String> {
    trip.game.sheet().state.progress.lasting.iter().map(|lasting| lasting.name.clone()).collect()
}

#[test]
fn five_strife_brings_stress_for_some_days() {
    let mut trip = five_a(json!({}));
    assert!(stresses(trip.set(FiveAStat::Strife.of(ADA), 4)).is_empty());
    trip.set(FiveAStat::Strife.of(ADA), 5);
    assert_eq!([FiveAPurpose::Stress, FiveAPurpose::StressDays].map(|die| trip.dice(die.of(ADA))), ["1d10", "1d6"]);
    trip.type_in(FiveAPurpose::Stress.of(ADA), 8).type_in(FiveAPurpose::StressDays.of(ADA), 2);
    assert_eq!(stresses(trip.camp_for(2)), ["On Edge"]);
    assert!(stresses(trip.camp()).is_empty());
}

#[test]
fn seven_strife_brings_stress_until_the_gm_lifts_it() {
    let mut trip = five_a(json!({"ada": {"strife": 6}}));
    trip.set(FiveAStat::Strife.of(ADA), 7).type_in(FiveAPurpose::Stress.of(ADA).nth(1), 5);
    assert_eq!(stresses(trip.camp_for(8)), ["Memory Wipe"]);
    let lasting = trip.state().progress.lasting.remove(0);
    assert!(stresses(trip.enter(Edit::Remove(lasting))).is_empty());
}

/// A fumbled Scout takes Ada to fatigue 4, which hinders Constitution saves.
#[test]
fn a_forced_march_save_waits_for_the_activities() {
    let (mut trip, save) = (five_a(json!({"ada": {"activity": "scout", "fatigue": 3}})), Purpose::ForcedMarch);
    assert_eq!(trip.enter(Order::PressOn(60)).missing(), [Purpose::Activity.of(ADA)]);
    for (natural, edge) in [(FAILURE, Edge::Normal), (FUMBLE, Edge::Disadvantage)] {
        let missing = trip.roll(ADA, natural).missing();
        assert_eq!((missing.len(), missing[0].purpose, trip.terms(missing[0]).edge), (1, save, edge));
    }
}

/// A fumbled Entertain gives the party strife, which hinders Bo's Pathfinding.
#[test]
fn a_roll_at_a_border_waits_for_the_activities() {
    let mut trip = five_a(json!({
        "party": [{"activity": "entertain"}, {"activity": "pathfinding"}],
        "regions": [{}, {}], "route": [{"miles": 8}, {"road": false}],
    }));
    assert_eq!(trip.missing(), [Purpose::Activity.of(ADA)]);
    let edges = [FAILURE, FUMBLE].map(|natural| trip.roll(ADA, natural).terms(FiveAPurpose::BorderRoll.of(BO)).edge);
    assert_eq!(edges, [Edge::Normal, Edge::Disadvantage]);
}
