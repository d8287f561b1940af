//! Activities beyond their grades: who does them, their limits, and what they leave behind.

use crate::support::Activity::*;
use crate::support::*;

/// Ada at an activity for a day each in Home, Next and Home again, and then on in Home.
fn there_and_back(activity: Activity) -> Trip {
    five_a(json!({
        "ada": {"activity": activity}, "regions": [{}, {}],
        "route": [{"miles": 16}, {"miles": 16}, {"region": "Home"}],
    }))
}

#[test]
fn a_pointless_activity_idles_until_it_applies() {
    let trip = five_a(json!({"supply": 0}));
    let reasons =
        [Pathfinding, Trailblaze, Track, CoverTracks, BefriendAnimal].map(|job| trip.prospect(job).unwrap_err());
    use Hindrance::*;
    assert_eq!(reasons, [OnRoad, EasyGround, NoQuarry, NoPursuer, NoSupply]);

    let mut trip = five_a(
        json!({"ada": {"activity": "pathfinding"}, "regions": [{}, {}], "route": [{"miles": 16}, {"road": false}]}),
    );
    assert_eq!(trip.idle(ADA), Some(OnRoad));
    assert_eq!(trip.camp().missing(), [Purpose::Activity.of(ADA)]);
}

#[test]
fn the_best_placed_takes_a_one_person_job() {
    for activity in [Pathfinding, Trailblaze, Track, CoverTracks, Scout] {
        let trip = five_a(json!({
            "party": [{}, {"abilities": {"wis": 14, "str": 14}}, {}], "everyone": {"activity": activity},
            "pursuer": {"name": "Hounds", "days": 1}, "quarry": {"name": "Hart", "days": 1},
            "leg": {"road": false, "difficult": true},
        }));
        assert_eq!(trip.missing(), [Purpose::Activity.of(BO)], "{activity}");
        assert_eq!([trip.idle(ADA), trip.idle(CY)], [Some(Hindrance::Taken); 2]);
    }
}

#[test]
fn each_attempt_to_befriend_needs_its_own_supply() {
    let mut trip = five_a(json!({"supply": 2, "party": [{}, {}, {}], "everyone": {"activity": "befriend-animal"}}));
    assert_eq!(trip.idle(CY), Some(Hindrance::NoSupply));
    assert_eq!(trip.roll(ADA, FAILURE).roll(BO, FAILURE).camp().change(Stat::Supply, Cause::Activity), -2);
}

#[test]
fn an_animal_friend_stays_in_its_own_region() {
    // The border comes at mid-day, or exactly at camp.
    for miles in [24, 32] {
        let mut trip = five_a(json!({"regions": [{}, {}], "route": [{"miles": miles}, {}]}));
        trip.assign(ADA, &[BefriendAnimal]).roll(ADA, CRITICAL).camp().assign(ADA, &[]);
        let friend =
            |trip: &Trip| [FiveAStat::AnimalFriend, FiveAStat::BoldAnimal].map(|stat| trip.stat(stat.of(ADA).at(HOME)));
        assert_eq!(friend(&trip), [1, 1]);
        assert_eq!(friend(trip.camp_for(2)), [0, 0], "with the border at {miles} miles");
    }
}

#[test]
fn once_per_region_rewards_survive_leaving_and_coming_back() {
    let cases = [
        (BefriendAnimal, FiveAStat::BoonsOwed, [1, 2, 2]),
        (Busk, FiveAStat::MagicItems, [1, 2, 2]),
        (Busk, FiveAStat::BoonsOwed, [0, 0, 1]),
        (Rob, FiveAStat::MagicItems, [1, 2, 2]),
    ];
    for (activity, reward, expected) in cases {
        let mut trip = there_and_back(activity);
        let held = expected.map(|_| trip.roll(ADA, CRITICAL).camp_with_app_dice().stat(reward.of(ADA)));
        assert_eq!(held, expected, "{activity}");
    }
}

#[test]
fn once_per_region_counts_for_the_whole_party() {
    let mut trip = five_a(json!({"party": [{}, {}], "everyone": {"activity": "rob"}}));
    trip.roll(ADA, CRITICAL).roll(BO, CRITICAL).amount(ADA, 1).amount(BO, 1).camp();
    assert_eq!([ADA, BO].map(|who| trip.stat(FiveAStat::MagicItems.of(who))), [1, 0]);
    assert!(trip.happened(Event::LimitReached));
}

#[test]
fn a_region_is_scouted_once_whatever_the_result() {
    let mut trip = there_and_back(Scout);
    trip.roll(ADA, FAILURE).camp().roll(ADA, FAILURE).camp();
    assert_eq!(trip.idle(ADA), Some(Hindrance::AlreadyScouted));

    let mut trip = five_a(json!({"ada": {"activity": "scout"}, "options": {"scout": "no-limit"}}));
    assert_eq!(trip.roll(ADA, FAILURE).camp().missing(), [Purpose::Activity.of(ADA)]);
}

#[test]
fn notes_help_history_and_survival_in_their_own_region() {
    let mut trip = there_and_back(Chronicle);
    let bonuses = |trip: &Trip| [Chronicle, Cook, Gossip].map(|activity| trip.odds(activity).bonus);
    assert_eq!(bonuses(trip.roll(ADA, SUCCESS).camp()), [0, 0, 0]);
    assert_eq!(bonuses(trip.roll(ADA, FUMBLE).camp()), [2, 2, 0]);
    assert_eq!(bonuses(trip.roll(ADA, SUCCESS).camp()), [3, 3, 0]);
}

#[test]
fn blessings_stack_on_the_next_check_in_their_region() {
    let mut trip = there_and_back(Pray);
    let one_more = Act::Adjust { tally: FiveAStat::Blessings.of(ADA).at(HOME), by: 1, note: String::new() };
    assert_eq!(trip.roll(ADA, CRITICAL).at_dusk(one_more).camp().job(ADA).bonus, 0);
    trip.roll(ADA, FAILURE).camp().assign(ADA, &[Cook, Gossip]);
    assert_eq!([0, 1].map(|nth| trip.terms(Purpose::Activity.of(ADA).nth(nth)).bonus), [3, 0]);
    assert_eq!(trip.camp_with_app_dice().stat(FiveAStat::Blessings.of(ADA).at(HOME)), 0);
}

#[test]
fn a_robbers_reputation_stays_with_them_in_that_region() {
    let mut trip = there_and_back(Rob);
    assert_eq!(trip.roll(ADA, FAILURE).camp().job(ADA).edge, Edge::Normal);
    assert_eq!([HOME, NEXT].map(|region| trip.stat(FiveAStat::Reputation.of(ADA).at(region))), [1, 0]);
    trip.roll(ADA, SUCCESS).amount(ADA, 1).camp();
    trip.enter(Edit::Traveller(BO, Box::new(Traveller::new("Bo", Kind::Character)))).assign(BO, &[Rob]);
    assert_eq!([ADA, BO].map(|who| trip.job(who).edge), [Edge::Disadvantage, Edge::Normal]);
}

#[test]
fn entertainment_comes_once_in_seven_days() {
    let mut trip = five_a(json!({"ada": {"activity": "entertain"}}));
    trip.roll(ADA, FAILURE).camp().roll(ADA, SUCCESS).camp().camp_for(5);
    assert_eq!((trip.day(), trip.idle(ADA)), (8, Some(Hindrance::AlreadyEntertained)));
    assert_eq!(trip.camp().roll(ADA, SUCCESS).camp().stat(FiveAStat::Wards), 2);
}

#[test]
fn a_ward_stops_one_strife() {
    let mut trip = five_a(json!({"party": [{"activity": "entertain"}, {}]}));
    trip.roll(ADA, SUCCESS).camp().assign(ADA, &[Pray]).roll(ADA, FUMBLE).camp();
    assert_eq!(trip.changes(), "supply -2, wards -1, Bo strife +1");
}

#[test]
fn a_potion_comes_once_in_seven_days() {
    let mut trip = five_a(json!({"ada": {"activity": "harvest"}}));
    let potions = [(); 8].map(|()| trip.roll(ADA, CRITICAL).amount(ADA, 3).camp().stat(FiveAStat::Potions.of(ADA)));
    assert_eq!(potions, [1, 1, 1, 1, 1, 1, 1, 2]);
}

#[test]
fn a_harvester_can_take_a_satchel_use_instead_of_gold() {
    let mut trip = five_a(json!({"ada": {"activity": "harvest"}}));
    trip.roll(ADA, SUCCESS).choose(FiveAPurpose::Herbs.of(ADA), Choice::Satchel).camp();
    assert_eq!(trip.changes(), "Ada satchel-uses +1");
}

#[test]
fn a_hunters_doublings_multiply_and_the_yield_is_at_least_nothing() {
    let cases = [
        ("Outlander", 12, SUCCESS, 6),
        ("fisher", 12, CRITICAL, 12),
        ("Sage", 12, SUCCESS, 3),
        ("Fisher", 3, CRITICAL, 0),
    ];
    for (background, wis, natural, found) in cases {
        let mut trip = five_a(
            json!({"ada": {"activity": "hunt-and-gather", "background": background, "abilities": {"wis": wis}}}),
        );
        assert_eq!(trip.roll(ADA, natural).amount(ADA, 2).camp().change(Stat::Supply, Cause::Activity), found);
    }
}

#[test]
fn a_peddler_earns_another_die_for_every_five_over() {
    let mut trip = five_a(json!({"ada": {"activity": "peddle", "bonuses": {"persuasion": 5}}}));
    let dice = [9, 13, 14, 18, 19].map(|natural| trip.roll(ADA, natural).dice(Purpose::Yield.of(ADA)));
    assert_eq!(dice, ["1d6", "1d6", "2d6", "2d6", "3d6"]);
}

#[test]
fn a_cook_saves_one_supply_for_four_diners_up_to_twice_their_proficiency() {
    // Characters, the cook's level, the region, and what is eaten.
    let cases = [(3, 1, "feywood", 3), (8, 12, "feywood", 6), (8, 8, "feywood", 7), (4, 1, "blasted-badlands", 7)];
    for (diners, level, terrain, eaten) in cases {
        let mut trip = five_a(json!({
            "party": vec![json!({}); diners], "ada": {"activity": "cook", "level": level}, "region": {"type": terrain},
        }));
        assert_eq!(trip.roll(ADA, SUCCESS).camp().stat(Stat::Supply), 50 - eaten, "{diners} at level {level}");
    }
}

#[test]
fn only_the_best_cook_counts() {
    for (other, eaten) in [(FAILURE, 4), (SUCCESS, 3)] {
        let cook = json!({"activity": "cook"});
        let mut trip = five_a(json!({"party": [cook, cook, cook, {}]}));
        trip.roll(ADA, other).roll(BO, FUMBLE).roll(CY, other).camp();
        assert_eq!((trip.stat(Stat::Supply), &trip.changes()[..]), (50 - eaten, ""));
    }
}

#[test]
fn the_player_picks_which_track_a_fine_meal_heals() {
    let mut trip = five_a(json!({"party": [{"activity": "cook"}, {"fatigue": 3, "strife": 4}]}));
    trip.roll(ADA, CRITICAL);
    assert_eq!(trip.clone().camp().changes(), "Bo strife -1");
    assert_eq!(trip.choose(FiveAPurpose::Recovery.of(BO), Choice::Fatigue).camp().changes(), "Bo fatigue -1");
}

#[test]
fn a_rutter_or_known_route_helps_until_a_fumble_but_a_map_lasts() {
    for (aid, after) in
        [(Some(FiveAStat::GoodMap), Edge::Advantage), (Some(FiveAStat::Rutter), Edge::Normal), (None, Edge::Normal)]
    {
        let mut trip =
            five_a(json!({"ada": {"activity": "pathfinding"}, "leg": {"road": false, "known": aid.is_none()}}));
        if let Some(aid) = aid {
            trip.set(aid.at(HOME), 1);
        }
        assert_eq!(trip.roll(ADA, FAILURE).camp().job(ADA).edge, Edge::Advantage, "{aid:?}");
        assert_eq!(trip.roll(ADA, FUMBLE).camp().job(ADA).edge, after, "{aid:?}");
    }
}

#[test]
fn a_lost_route_is_known_again_once_the_party_has_walked_out() {
    let mut trip = five_a(json!({
        "ada": {"activity": "pathfinding"}, "regions": [{}, {}],
        "route": [{"miles": 8, "road": false, "known": true}, {"miles": 32}],
    }));
    trip.roll(ADA, FUMBLE).camp().roll(ADA, SUCCESS).camp().camp().enter(Intent::Turn { homeward: true }).camp();
    assert_eq!((trip.distance(), trip.job(ADA).edge), (8.0, Edge::Advantage));
}
