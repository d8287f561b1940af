use std::collections::HashSet;

use rutter::json;
use rutter::rules::built_in_tables;
use rutter::rules::encounters::choose::{self, WITHOUT_A_REPEAT};
use rutter::world::content::{Boon, Subtext};
use rutter::world::situations::Situation;

use super::*;

#[test]
fn the_library_passes_its_validator() {
    library().validate().unwrap();
}

#[test]
fn there_are_sixty_challenges_and_sixty_meetings() {
    let all = &library().situations;
    assert!(all.iter().filter_map(|situation| situation.challenge()).count() >= 60);
    assert!(all.iter().filter_map(|situation| situation.meeting()).count() >= 60);
    assert!(all.iter().all(|situation| !situation.grounds.is_empty()));
}

/// A fight counts only if its foes can be built to the budget.
#[test]
fn every_ground_has_thirty_by_day_and_fifteen_by_night_for_any_party() {
    let mut short = Vec::new();
    for (ruleset, ground) in grounds() {
        for (when, least) in [(DayPart::Day, 30), (DayPart::Night, WITHOUT_A_REPEAT)] {
            let parties =
                [1, 4, 8].into_iter().flat_map(|size| [1, 2, 4, 7, 13, 18, 20].map(|level| party(size, level)));
            let budgets = parties.flat_map(|party| BUDGETS.map(|difficulty| (party, difficulty)));
            let counts = budgets.map(|budget| setting(ruleset, ground, when, budget).situations(library()).count());
            short.extend(
                counts.min().filter(|count| *count < least).map(|count| format!("{ruleset} {ground} {when} {count}")),
            );
        }
    }
    assert!(short.is_empty(), "{short:?}");
}

#[test]
fn every_challenge_gives_a_choice_in_every_rule_set() {
    for situation in &library().situations {
        let Some(challenge) = situation.challenge() else { continue };
        for ruleset in Ruleset::ALL {
            assert!(challenge.gives_a_choice(ruleset.profile().skills), "{} in {ruleset}", situation.id);
        }
    }
}

#[test]
fn every_failure_costs_something() {
    for situation in &library().situations {
        for way in situation.challenge().iter().flat_map(|challenge| &challenge.ways) {
            let failure = &way.failure;
            let costs =
                failure.hours > 0 || failure.supply() < 0 || failure.gold < 0 || failure.wear().on_one_track() > 0;
            assert!(costs || failure.damage.is_some(), "{}: {}", situation.id, way.text);
        }
    }
}

#[test]
fn every_fight_has_foes_on_each_of_its_grounds() {
    for situation in &library().situations {
        let Some(fight) = situation.fight() else { continue };
        let names = || fight.bands.iter().flat_map(|id| &library().band(id).unwrap().creatures);
        for ground in situation.grounds.iter() {
            assert!(names().any(|name| foe(1, name).creature.suits(ground)), "{} on {ground}", situation.id);
        }
    }
}

#[test]
fn every_obstacle_is_played_out_by_a_challenge() {
    let rows = &built_in_tables().obstacles.0;
    let played = library().situations.iter().map(|situation| &situation.obstacle).filter(|row| !row.is_empty());
    assert_eq!(played.collect::<HashSet<_>>(), rows.iter().map(|row| &row.result).collect());
}

#[test]
fn there_are_ten_of_each_kind_of_boon_and_some_on_every_ground() {
    for &kind in Boon::ALL {
        assert!(library().boons.iter().filter(|boon| boon.kind == kind).count() >= 10, "{kind}");
        for &ground in Ground::ALL {
            let first = choose::boon(library(), kind, ground, &[], 1).unwrap();
            let second = choose::boon(library(), kind, ground, &[Mark::of(&first.name)], 1).unwrap();
            assert_ne!(first.name, second.name, "{kind} on {ground}");
            assert!(second.kind == kind && (second.grounds.is_empty() || second.grounds.has(ground)));
        }
    }
}

#[test]
fn every_meeting_has_an_agenda_for_every_subtext() {
    for meeting in library().situations.iter().filter_map(|situation| situation.meeting()) {
        for &subtext in Subtext::ALL {
            let agenda = choose::agenda(library(), meeting, subtext, 50);
            assert_eq!(agenda.is_some(), subtext != Subtext::AsItAppears);
        }
        let own = meeting.agendas.iter().find(|(subtext, _)| *subtext == Subtext::Scam).unwrap();
        assert_eq!(choose::agenda(library(), meeting, Subtext::Scam, 100), Some(own.1.as_str()));
    }
}

#[test]
fn every_involvement_but_the_first_has_a_tie() {
    let rows = &built_in_tables().involvement.0;
    let tied: Vec<_> = rows.iter().map(|row| choose::tie(library(), &row.result, 1).is_some()).collect();
    assert_eq!(tied, [false, true, true, true, true]);
}

#[test]
fn fifteen_true_rumours_and_fifteen_false_come_before_any_repeats() {
    for is_true in [true, false] {
        let mut heard = Vec::new();
        for _ in 0..15 {
            let rumour = choose::rumour(library(), is_true, &heard, 37).unwrap();
            assert!(rumour.is_true == is_true && !heard.contains(&Mark::of(&rumour.text)));
            heard.push(Mark::of(&rumour.text));
        }
    }
}

#[test]
fn the_words_fit_a_card_and_none_are_used_twice() {
    let mut seen = HashSet::new();
    for situation in &library().situations {
        for words in [&situation.text, &situation.by_night].into_iter().filter(|words| !words.is_empty()) {
            assert!(words.chars().count() <= 260 && seen.insert(words), "{}", situation.id);
        }
    }
}

#[test]
fn any_situation_can_be_saved_as_a_house_rule_is() {
    for situation in &library().situations {
        assert_eq!(json::read::<Situation>(&json::compact(situation)).as_ref(), Ok(&**situation));
    }
}
