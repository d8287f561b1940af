//! Running an encounter from its halt, under each rule set.

use rutter::play::Game;
use rutter::rules::encounters::Brief;
use rutter::save;
use rutter::view::play::{Change, SituationView};
use rutter::words::journal::{account, players_page};
use rutter::world::situations::Difficulty;

use super::{library, listed};
use crate::support::*;

/// One character's way, a group's way, and a way round of 3 hours.
fn gorge() -> Value {
    json!({"id": "custom-1", "name": "The gorge", "kind": "natural-terrain", "text": "A rope bridge sways.", "parts": {"challenge": {
        "ways": [
            {"text": "Test each plank", "skills": ["perception"],
             "success": {"text": "A purse hangs from the last.", "gold": 7},
             "failure": {"text": "A pack falls.", "hours": 2, "food": -3, "water": -1, "fatigue": 1, "damage": "2d6"}},
            {"text": "Creep across", "skills": ["stealth"], "group": true,
             "success": {"text": "It holds."}, "failure": {"text": "It tips.", "fatigue": 1}}],
        "way_round": {"text": "Go up to the ford.", "hours": 3},
        "critical_success": {"text": "The far side is a short cut.", "hours": -2},
        "critical_failure": {"text": "The water goes too.", "water": -5}}}})
}

/// A party of three that has halted for this row of the GM's table, two hours into the day.
pub(super) fn meeting(rule_set: fn(Value) -> Trip, row: &str) -> Trip {
    let table = json!({"name": "Here", "dice": "d1", "rows": [{"from": 1, "text": row}], "uses": [{"region": "Home"}]});
    let mut trip =
        rule_set(json!({"party": [{}, {}, {}], "tables": [table], "house_rules": {"challenges": [gorge()]}}));
    trip.act(Act::Complicate(None));
    let asked =
        |trip: &Trip, purpose| trip.game.sheet().dice().map(|die| die.key).find(|key: &Key| key.purpose == purpose);
    if let Some(complication) = asked(&trip, Purpose::Complication) {
        let fair_fight = 11;
        trip.type_in(complication, fair_fight);
    }
    let hour = asked(&trip, Purpose::EncounterHour).unwrap();
    trip.type_in(hour, 3);
    while !trip.game.sheet().awaits_a_response() {
        let missing = trip.game.sheet().missing_dice().next().map(|die| die.key);
        match missing {
            Some(navigation) => trip.type_in(navigation, 20),
            None => trip.go_on(),
        };
    }
    trip
}

fn brief(trip: &Trip) -> Brief {
    trip.game.sheet().brief().unwrap().clone()
}

/// Gives the challenge's dice in order, and any Navigation check after it a 20.
pub(super) fn roll(trip: &mut Trip, naturals: &[u16]) {
    let keys: Vec<_> = trip.game.sheet().missing_dice().map(|die| die.key).collect();
    assert_eq!(keys.len(), naturals.len());
    for (key, natural) in keys.into_iter().zip(naturals) {
        trip.type_in(key, *natural);
    }
    assert!(matches!(trip.game.sheet().halted_for(), Some(Reason::Outcome(_))));
}

fn respond(mut trip: Trip, response: Response) -> Trip {
    trip.game.respond(response).unwrap();
    trip
}

fn now(trip: &Trip, tally: impl Into<Tally>) -> i64 {
    trip.game.sheet().state.stat(tally)
}

fn hours_on_the_road(trip: &mut Trip) -> i64 {
    trip.camp_with_app_dice();
    trip.days().pop().unwrap().facts.iter().filter_map(Fact::stretch).map(|it| it.seconds).sum::<i64>() / HOUR
}

fn beats(trip: &Trip) -> Vec<Beat> {
    let told = trip.game.sheet().told().iter();
    told.filter_map(|fact| if let Fact::Beat(beat) = fact { Some(beat.clone()) } else { None }).collect()
}

#[test]
fn the_dc_is_the_regions_in_5a_the_challenges_in_5e_and_18_in_adventuring() {
    for (rule_set, dc) in [(five_a as fn(Value) -> Trip, 10 + 2 * 2), (five_e, 13), (adventuring, 18)] {
        assert_eq!(
            brief(&meeting(rule_set, "[[The gorge]]")).ways.iter().map(|way| way.dc).collect::<Vec<_>>(),
            [dc; 2]
        );
    }
}

#[test]
fn a_group_needs_more_than_half_to_pass() {
    // Each passes DC 14 seven times in twenty, and two of the three must.
    let (ways, each) = (brief(&meeting(five_a, "[[The gorge]]")).ways, 0.35);
    assert_close(ways[0].chance, each);
    assert_close(ways[1].chance, 3.0 * each * each * (1.0 - each) + each * each * each);
}

#[test]
fn a_failure_costs_its_hours_its_stores_and_a_level_in_each_rule_sets_terms() {
    let failed = |rule_set| {
        let mut trip = respond(meeting(rule_set, "[[The gorge]]"), Response::Through(0));
        roll(&mut trip, &[9]);
        trip
    };
    let mut in_5a = failed(five_a);
    assert_eq!(
        [now(&in_5a, Stat::Supply), now(&in_5a, FiveAStat::Fatigue.of(ADA)), now(&in_5a, FiveAStat::Fatigue.of(BO))],
        [47, 1, 0]
    );
    assert!(beats(&in_5a).iter().any(|beat| matches!(beat, Beat::Hurt(who, 2..=12) if *who == [ADA])));
    assert_eq!(hours_on_the_road(&mut in_5a), 8 - 2);
    for (trip, track) in [(failed(five_e), FiveEStat::Exhaustion), (failed(adventuring), AdventuringStat::HealthSteps)]
    {
        assert_eq!([Stat::Food, Stat::Water].map(|store| now(&trip, store)), [47 * QUARTERS, 49 * QUARTERS]);
        assert_eq!(now(&trip, track.of(ADA)), 1);
    }
}

#[test]
fn whoever_the_gm_names_makes_the_check_and_takes_what_it_gives() {
    let mut trip = respond(meeting(five_e, "[[The gorge]]"), Response::Through(0));
    trip.game.handle(|handling| handling.by = Some(CY)).unwrap();
    roll(&mut trip, &[13]);
    assert_eq!([ADA, CY].map(|who| now(&trip, Stat::Coin.of(who))), [0, 7 * GOLD]);
}

#[test]
fn a_group_has_criticals_when_all_pass_or_none_does() {
    let group = |rule_set, naturals: [u16; 3]| {
        let mut trip = respond(meeting(rule_set, "[[The gorge]]"), Response::Through(1));
        roll(&mut trip, &naturals);
        trip
    };
    assert_eq!(hours_on_the_road(&mut group(five_a, [14, 14, 14])), 8 + 2, "a short cut is no forced march");
    assert_eq!(hours_on_the_road(&mut group(five_a, [14, 14, 13])), 8);
    let one_passed = group(five_a, [13, 14, 13]);
    assert_eq!([ADA, BO, CY].map(|who| now(&one_passed, FiveAStat::Fatigue.of(who))), [1, 0, 1]);
    assert_eq!(now(&one_passed, Stat::Supply), 50);
    assert_eq!(now(&group(five_a, [13, 13, 13]), Stat::Supply), 45);
    assert_eq!(now(&group(adventuring, [2, 2, 2]), Stat::Water), 50 * QUARTERS, "Adventuring has no criticals");
}

#[test]
fn going_round_costs_its_hours_and_waving_through_nothing() {
    let after = |response| hours_on_the_road(&mut respond(meeting(five_a, "[[The gorge]]"), response));
    assert_eq!([after(Response::Round), after(Response::WavedThrough)], [8 - 3, 8]);
}

#[test]
fn hours_that_today_has_no_room_for_come_out_of_tomorrow() {
    let mut trip = meeting(five_a, "[[The gorge]]");
    trip.enter_now(Order::LoseTime { minutes: 5 * 60, note: String::new() });
    let mut trip = respond(trip, Response::Round);
    // 2 hours walked and 5 lost leave room for 1 of the 3.
    assert_eq!(
        [hours_on_the_road(&mut trip), hours_on_the_road(&mut trip), hours_on_the_road(&mut trip)],
        [2, 8 - 2, 8]
    );
}

#[test]
fn a_way_of_the_players_own_costs_nothing_or_else_the_way_round() {
    for (natural, hours) in [(14, 8), (13, 8 - 3)] {
        let own = Response::Improvised { skill: Skill::Arcana, group: false };
        let mut trip = respond(meeting(five_a, "[[The gorge]]"), own);
        assert_eq!(trip.game.sheet().missing_dice().next().unwrap().attempt.as_ref().unwrap().skill, Skill::Arcana);
        roll(&mut trip, &[natural]);
        assert_eq!(hours_on_the_road(&mut trip), hours);
    }
}

#[test]
fn going_on_takes_the_way_with_the_best_odds() {
    let mut trip = meeting(five_a, "[[The gorge]]");
    trip.go_on();
    assert_eq!(beats(&trip)[1], Beat::Chose("Test each plank".into()));
}

#[test]
fn a_row_that_names_a_creature_gets_its_figures_and_difficulty() {
    // Three characters of level 1 have budgets of 150, 225 and 300 XP, and a wolf is 50.
    let mut trip = meeting(five_e, "4 wolves, very thin");
    let fight = |trip: &Trip| {
        let Brief { fighters, encounter, .. } = brief(trip);
        (listed(&fighters.unwrap().foes)[0].0, encounter.particulars.unwrap().difficulty.unwrap())
    };
    assert_eq!(fight(&trip), (4, Difficulty::Moderate));
    assert!(SituationView::of(trip.game.sheet()).lines.iter().any(|line| line.detail.starts_with("AC 12, 11 hp")));
    trip.game.handle(|handling| handling.make_harder(1)).unwrap();
    assert_eq!(fight(&trip), (6, Difficulty::High));
    trip.game.handle(|handling| handling.make_harder(-2)).unwrap();
    assert_eq!(fight(&trip), (3, Difficulty::Low));
}

#[test]
fn a_watchful_party_at_a_slow_pace_sees_first_and_a_busy_one_at_speed_is_seen() {
    let sight = |pace: Pace, job: &[Activity], foes_die| {
        let mut trip = meeting(five_e, "2 bandits");
        trip.enter(Edit::Pace(pace)).assign(BO, job);
        let die = trip.game.sheet().dice().map(|die| die.key).find(|key| key.purpose == Purpose::FoeStealth).unwrap();
        trip.type_in(die, foes_die);
        let sight = brief(&trip).fighters.unwrap().sight;
        (sight.lookout.unwrap().1, sight.party_sees(), sight.foes_see())
    };
    // A slow pace adds 5, and a fast one or another job takes 5 off. A bandit's passive Perception is 10.
    assert_eq!(sight(Pace::Slow, &[Activity::KeepWatch], 15), (15, true, Some(false)));
    assert_eq!(sight(Pace::Slow, &[], 15), (10, false, Some(false)));
    assert_eq!(sight(Pace::Fast, &[Activity::KeepWatch], 6), (5, false, Some(true)));
}

/// The sample journey, halted at an encounter that is a built-in situation.
fn at_a_situation(ruleset: Ruleset, seed: u64) -> Game {
    let mut game = Game::new(save::read_one(ruleset.profile().sample, rutter::dice::Seed(seed)).unwrap());
    while !(game.sheet().awaits_a_response() && game.sheet().brief().unwrap().situation.is_some()) {
        game.make_camp().unwrap();
        assert!(game.sheet().day() < 60);
    }
    game
}

fn id(game: &Game) -> String {
    game.sheet().brief().unwrap().situation.as_ref().unwrap().id.clone()
}

#[test]
fn a_situation_can_be_rolled_again_or_picked_and_is_kept_by_undo_and_a_reload() {
    for (seed, &ruleset) in (0..).zip(Ruleset::ALL) {
        let mut game = at_a_situation(ruleset, seed);
        if game.sheet().brief().unwrap().encounter.origin.is_some() {
            continue;
        }
        assert!(SituationView::of(game.sheet()).changes.contains(&Change::RollAgain));
        let mut seen = vec![id(&game)];
        for _ in 0..10 {
            game.handle(Handling::roll_again).unwrap();
            assert!(!seen.contains(&id(&game)), "{ruleset}");
            seen.push(id(&game));
        }
        game.handle(|handling| handling.pick(seen[3].clone())).unwrap();
        let reopened = Game::new(save::read_one(&save::export(game.journey()).unwrap(), SEED).unwrap());
        assert_eq!([id(&game), id(&reopened)], [seen[3].clone(), seen[3].clone()]);
        game.undo().unwrap();
        assert_eq!(id(&game), seen[10]);
    }
}

#[test]
fn with_app_dice_a_challenge_takes_two_taps() {
    for &ruleset in Ruleset::ALL {
        let mut game = at_a_situation(ruleset, 7);
        let setting = game.sheet().brief().unwrap().setting;
        let challenge = setting.situations(library()).find(|situation| situation.challenge().is_some()).unwrap();
        game.handle(|handling| handling.pick(challenge.id.clone())).unwrap();
        let (nth, way) = game.sheet().brief().map(|brief| (brief.nth, brief.ways[0].way)).unwrap();
        game.respond(Response::Through(way)).unwrap();
        assert_eq!(game.sheet().halted_for(), Some(Reason::Outcome(nth)), "{ruleset}");
        game.go_on().unwrap();
        assert!(game.sheet().brief().is_none_or(|brief| brief.nth != nth));
    }
}

#[test]
fn the_players_read_only_what_they_saw_and_only_once_it_is_played() {
    let mut trip = meeting(five_a, "A spy has cut the ropes of [[The gorge]]");
    let pages = |trip: &Trip| {
        let (journey, told) = (trip.game.journey(), trip.game.sheet().told());
        [account, players_page].map(|page| format!("{:?}", page(journey.dawn(), journey.today(), told).lines))
    };
    assert!(!pages(&trip)[1].contains("bridge"));
    trip.game.respond(Response::Round).unwrap();
    let [gms, players] = pages(&trip);
    assert!(gms.contains("A spy") && !players.contains("spy") && !players.contains("gorge"));
    for seen in ["A rope bridge sways.", "Go up to the ford.", "It cost 3 h."] {
        assert!(gms.contains(seen) && players.contains(seen), "{seen}");
    }
}

#[test]
fn none_of_fifteen_in_a_row_comes_twice_under_any_rule_set() {
    for &ruleset in Ruleset::ALL {
        let game = Game::new(save::read_one(ruleset.profile().sample, SEED).unwrap());
        let ids: Vec<_> =
            game.encounters_ahead(45).into_iter().filter_map(|brief| Some(brief.situation?.id.clone())).collect();
        assert!(ids.len() >= 15 || !game.sheet().state.setup.tables.uses.is_empty(), "{ruleset}");
        assert!(
            ids.windows(15).all(|run| run.iter().collect::<std::collections::HashSet<_>>().len() == 15),
            "{ruleset}"
        );
    }
}

#[test]
fn a_scout_foretells_the_situation_that_comes() {
    for seed in 0..8 {
        let mut trip = five_a(json!({"options": null, "ada": {"activity": "scout"}}));
        trip.game = Game::new(trip.game.journey().clone().reseeded(rutter::dice::Seed(seed)));
        trip.roll(ADA, SUCCESS);
        let foretold = trip
            .game
            .sheet()
            .told()
            .iter()
            .find_map(|fact| if let Fact::Foretold(words) = fact { Some(words.clone()) } else { None });
        while !trip.game.sheet().awaits_a_response() {
            trip.game.make_camp().unwrap();
        }
        assert!(foretold.unwrap().starts_with(&brief(&trip).situation.unwrap().name), "{seed}");
    }
}
