//! Encounters, what warns of them, and boons.

use crate::support::*;

/// Faces of the d20 for the kind of encounter in grassland.
const COMBAT: u16 = 1;
const SOCIAL: u16 = 5;

fn wild(mut plan: Value) -> Trip {
    plan["options"] = Value::Null;
    five_a(plan)
}

#[track_caller]
fn meet(trip: &mut Trip, kind: u16) -> &mut Trip {
    trip.type_in(Purpose::Encounter, 20).type_in(Purpose::EncounterKind, kind)
}

#[test]
fn an_encounter_comes_from_the_regions_threshold_up() {
    for (terrain, threshold) in [("rolling-grasslands", 15), ("flowing-river", 17)] {
        let mut trip = wild(json!({"region": {"type": terrain, "hostile": true}}));
        assert_eq!(trip.type_in(Purpose::Encounter, threshold - 1).encounters(), []);
        let [met] = &trip.type_in(Purpose::Encounter, threshold).encounters()[..] else { panic!("no encounter") };
        assert_eq!(met.tier, Some(3));
        assert!(situation_of(met).grounds.has(Terrain::parse(terrain).unwrap().into()));
    }
}

#[test]
fn a_thoroughly_lost_party_meets_one_more_unless_encounters_are_off() {
    let plan = json!({"ada": {"activity": "pathfinding"}, "leg": {"road": false}});
    assert_eq!(meet(wild(plan.clone()).wave_through().roll(ADA, FUMBLE), COMBAT).encounters().len(), 2);
    assert_eq!(five_a(plan).roll(ADA, FUMBLE).encounters(), []);
}

#[test]
fn a_social_encounter_has_a_subtext_and_an_involvement() {
    use Subtext::*;
    let mut trip = wild(json!({}));
    assert_eq!(meet(&mut trip, SOCIAL).dice(FiveAPurpose::Subtext), "2d20kh");
    let subtexts =
        [15, 16, 17, 18, 19, 20].map(|face| trip.type_in(FiveAPurpose::Subtext, face).encounters()[0].subtext);
    assert_eq!(subtexts, [AsItAppears, Pity, Business, Scam, Robbers, Enemies].map(Some));
    let ties: Vec<_> =
        (1..=20).map(|face| trip.type_in(FiveAPurpose::Involvement, face).encounters().remove(0).involvement).collect();
    assert_eq!(ties.chunk_by(PartialEq::eq).map(<[_]>::len).collect::<Vec<_>>(), [10, 5, 2, 2, 1]);
}

#[test]
fn a_trap_that_is_not_seen_through_raises_the_next_encounter() {
    for (face, choice, tier) in [(17, None, 2), (18, None, 3), (20, None, 3), (18, Some(Choice::SeesThrough), 2)] {
        let mut trip = wild(json!({}));
        meet(&mut trip, SOCIAL).type_in(FiveAPurpose::Subtext, face);
        if let Some(choice) = choice {
            trip.choose(FiveAPurpose::SeenThrough, choice);
        }
        trip.camp().type_in(Purpose::Encounter, 1);
        assert_eq!([(); 2].map(|()| meet(trip.camp(), COMBAT).encounters()[0].tier), [Some(tier), Some(2)]);
    }
}

#[test]
fn sneaking_is_a_group_check_when_the_encounter_starts() {
    let mut trip = wild(json!({"party": [{"activity": "sneak"}, {}, {}, {}, {"kind": "animal"}]}));
    assert_eq!(meet(&mut trip, COMBAT).missing(), []);
    trip.choose(FiveAPurpose::EncounterStarts, Choice::Started).answer(FiveAPurpose::FoePerception, Answer::Number(11));
    assert_eq!([ADA, BO].map(|who| trip.terms(FiveAPurpose::Sneak.of(who)).edge), [Edge::Advantage, Edge::Normal]);
    for (who, natural) in [(ADA, 11), (BO, 20), (CY, 10), (DI, 1)] {
        trip.type_in(FiveAPurpose::Sneak.of(who), natural);
    }
    assert!(trip.clone().camp().happened(Event::Seen), "half is not enough");
    assert!(trip.type_in(FiveAPurpose::Sneak.of(CY), 11).camp().happened(Event::Hidden));
}

#[test]
fn sneaking_is_harder_for_somebody_with_a_second_job() {
    let mut trip = wild(json!({"party": [{}, {"activity": "sneak"}, {}]}));
    trip.assign(ADA, &[Activity::Sneak, Activity::Cook]).assign(CY, &[Activity::Gossip, Activity::Cook]);
    trip.game.roll_missing(|_| true).unwrap();
    meet(&mut trip, COMBAT).choose(FiveAPurpose::EncounterStarts, Choice::Started);
    trip.answer(FiveAPurpose::FoePerception, Answer::Number(14));
    assert_eq!([ADA, BO, CY].map(|who| trip.terms(FiveAPurpose::Sneak.of(who)).dc), [19, 14, 14]);
}

#[test]
fn an_animal_friend_bolts_at_danger_and_earns_a_check() {
    for (natural, edge) in [(SUCCESS, Edge::Normal), (CRITICAL, Edge::Advantage)] {
        let mut trip = wild(json!({"ada": {"activity": "befriend-animal"}}));
        meet(trip.roll(ADA, natural), SOCIAL).camp().assign(ADA, &[]);
        meet(&mut trip, COMBAT).choose(FiveAPurpose::EncounterStarts, Choice::Started);
        trip.answer(FiveAPurpose::FoeStealthBonus.of(ADA), Answer::Number(4)).type_in(Purpose::FoeStealth.of(ADA), 9);
        let terms = trip.terms(FiveAPurpose::SpotDanger.of(ADA));
        assert_eq!((terms.dc, terms.edge), (13, edge));
        assert!(trip.camp_with_app_dice().happened(Event::AnimalFled));
        assert_eq!(trip.stat(FiveAStat::AnimalFriend.of(ADA).at(HOME)), 0);
    }
}

#[test]
fn an_animal_friend_still_warns_on_the_day_that_the_party_leaves() {
    let mut trip = wild(json!({"regions": [{}, {}], "route": [{"miles": 15}, {}]}));
    trip.set(FiveAStat::AnimalFriend.of(ADA).at(HOME), 1);
    assert!(meet(&mut trip, COMBAT).camp().happened(Event::AnimalFled));
}

fn foreseen(facts: &[Fact]) -> Vec<EncounterKind> {
    facts.iter().filter_map(|fact| if let Fact::Foreseen(kind) = fact { Some(*kind) } else { None }).collect()
}

/// The encounters of the next days, with app dice and nobody at work.
fn to_come(trip: &mut Trip, days: usize) -> Vec<EncounterKind> {
    trip.assign(ADA, &[]);
    let today = |_| (trip.encounters().first().and_then(|met| met.kind), trip.wave_through().camp()).0;
    (0..days).filter_map(today).collect()
}

#[test]
fn a_scout_can_learn_the_next_encounter_instead_of_a_region() {
    let mut trip = wild(json!({"ada": {"activity": "scout"}, "regions": [{}, {}]}));
    trip.type_in(Purpose::Encounter, 1)
        .roll(ADA, SUCCESS)
        .choose(FiveAPurpose::Scouting.of(ADA), Choice::NextEncounter);
    let seen = foreseen(&trip.camp().facts);
    assert_eq!(trip.changes(), "scouted +1");
    assert_eq!(seen, to_come(&mut trip, 20)[..1]);
}

#[test]
fn a_scouts_critical_shows_every_encounter_of_the_period() {
    let mut trip = wild(json!({"ada": {"activity": "scout"}, "regions": [{}, {}]}));
    let coming = to_come(&mut trip.clone(), 20);
    assert!(coming.len() > 1);
    assert_eq!(foreseen(&trip.enter(Order::Period(20)).roll(ADA, CRITICAL).game.sheet().facts), coming);
}

#[test]
fn a_scout_guards_against_ambush() {
    let mut trip = five_a(json!({"party": [{"activity": "scout"}, {}]}));
    trip.act(Act::CallCheck { who: BO, skill: Skill::Perception, dc: 12 });
    let edges = [FAILURE, SUCCESS].map(|natural| trip.roll(ADA, natural).terms(Purpose::Called.of(BO)).edge);
    assert_eq!(edges, [Edge::Normal, Edge::Advantage]);
}

#[test]
fn the_complication_table_can_stand_in() {
    let plan =
        json!({"options": {"encounters": "complications"}, "ada": {"activity": "pathfinding"}, "leg": {"road": false}});
    let mut trip = five_a(plan);
    assert_eq!(trip.roll(ADA, SUCCESS).type_in(Purpose::Complication, 10).encounters(), []);
    assert_eq!(trip.type_in(Purpose::Complication, 11).encounters()[0].kind, Some(EncounterKind::Combat));
    assert_eq!(trip.type_in(Purpose::Complication, 18).job(ADA).edge, Edge::Disadvantage);
    trip.type_in(Purpose::Complication, 19).type_in(Purpose::TerrainLength, 3).roll(ADA, CRITICAL);
    assert_eq!(trip.camp().distance(), 3.0 + 5.0 * 2.0, "three hours over three rough miles, from dawn");
}

#[test]
fn a_boon_is_owed_until_it_is_granted() {
    use Boon::*;
    let cases = [
        (Animal, ", Ada animal-friend +1"),
        (Blessing, ", Ada blessings +1"),
        (Route, ", trail +1, rutter +1"),
        (Secret, ""),
        (Other, ""),
    ];
    let amounts = [
        (Supply, "supply +9, "),
        (Treasure, "Ada coin +3000, "),
        (Components, "Ada components +1200, "),
        (Herbs, "Ada satchel-uses +3, "),
    ];
    let mut owed = five_a(json!({"ada": {"activity": "gossip"}}));
    owed.roll(ADA, CRITICAL).camp().assign(ADA, &[]).camp();
    let grant = |boon| owed.clone().act(Act::GrantBoon(ADA, Some(boon))).camp().changes();
    cases.into_iter().for_each(|(boon, gain)| assert_eq!(grant(boon), format!("Ada boons-owed -1{gain}")));
    amounts.into_iter().for_each(|(boon, gain)| assert_eq!(grant(boon), format!("{gain}Ada boons-owed -1")));
}

#[test]
fn a_boon_can_be_rolled_and_its_amount_set() {
    use Boon::*;
    let mut trip = five_a(json!({}));
    trip.set(FiveAStat::BoonsOwed.of(ADA), 1).camp().act(Act::GrantBoon(ADA, None));
    for (face, boon) in (1..).zip([Animal, Blessing, Follower, Herbs, Route, Secret, Shelter, Supply, Treasure, Other])
    {
        assert!(trip.type_in(FiveAPurpose::Boon.of(ADA), face).game.sheet().facts.contains(&Fact::Boon(ADA, boon)));
    }
    trip.type_in(FiveAPurpose::Boon.of(ADA), 8).answer(FiveAPurpose::BoonAmount.of(ADA), Answer::Number(20));
    assert_eq!(trip.camp().changes(), "supply +20, Ada boons-owed -1");
}

#[test]
fn a_shelter_boon_is_a_haven_and_a_route_boon_clears_the_ground() {
    let mut trip = five_a(json!({"ada": {"fatigue": 3}, "leg": {"difficult": true}}));
    trip.set(FiveAStat::BoonsOwed.of(ADA), 2);
    trip.act(Act::GrantBoon(ADA, Some(Boon::Shelter))).act(Act::GrantBoon(ADA, Some(Boon::Route)));
    // The boon is also a short cut, which adds its hours to the 16 of two days, at 2 miles an hour.
    let named = |boon: &&NamedBoon| trip.sheet().facts.contains(&Fact::Used(Used(None, Mark::of(&boon.name))));
    let hours = -Library::built_in().boons.iter().filter(named).map(|boon| f64::from(boon.effect.hours)).sum::<f64>();
    assert_eq!((trip.camp_for(2).stat(FiveAStat::Fatigue.of(ADA)), trip.distance()), (2, 2.0 * (16.0 + hours)));
}

#[test]
fn a_special_component_decays_in_two_weeks_and_a_follower_stays() {
    let mut trip = five_a(json!({}));
    trip.set(FiveAStat::BoonsOwed.of(ADA), 2);
    trip.act(Act::GrantBoon(ADA, Some(Boon::Follower))).act(Act::GrantBoon(ADA, Some(Boon::SpecialComponent)));
    let held = |trip: &Trip| trip.game.sheet().state.progress.lasting.iter().map(|held| held.kind).collect::<Vec<_>>();
    assert_eq!(held(trip.camp_for(13)), [LastingKind::Follower, LastingKind::SpecialComponent]);
    assert_eq!(held(trip.camp()), [LastingKind::Follower]);
}

#[test]
fn the_complication_table_keeps_its_rows_and_switches_in_an_eight_hour_day() {
    use EncounterKind::*;
    let mut trip = five_a(json!({"options": {"encounters": "complications", "combat_rows": "swapped"}}));
    assert!(!trip.asks(Purpose::Encounter));
    let mut met = |row| trip.type_in(Purpose::Complication, row).encounters().remove(0);
    assert_eq!(
        [11, 12].map(|row| met(row).complication),
        [Complication::UnfairCombat, Complication::FairCombat].map(Some)
    );
    assert_eq!([15, 17].map(|row| met(row).kind), [Combat, Social].map(Some));
    assert!([16, 20].iter().all(|row| situation_of(&met(*row)).challenge().is_some()));
    assert!(trip.type_in(Purpose::Obstacle, 9).encounters()[0].text.contains("lava"));
    assert_eq!(trip.dice(Purpose::EncounterHour), "1d8");
}
