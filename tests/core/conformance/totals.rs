//! Entering a total gives the same day as entering its die.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prop_assert_eq;
use rutter::play::Die;
use rutter::rules::Rulebook;
use rutter::view::play::{Cursor, PadView};

use super::generate::journeys;
use super::scenario::{export, facts};
use super::{JOURNEYS_PER_RULE_SET, check};
use crate::support::*;

/// What a player would add, going by their character sheet alone.
fn on_their_sheet(setup: &Setup, die: &Die) -> i16 {
    let character = setup.traveller(die.key.who.unwrap());
    let Some(Attempt { skill, activity, .. }) = die.attempt else { return character.modifier(Ability::Wis) };
    let approaches = activity.iter().flat_map(|activity| &Rulebook::of(setup).activity(*activity).approaches);
    let ability = approaches.filter(|way| way.skill == skill).map(|way| way.ability()).next();
    let proficiency = if character.proficient.has(skill) { character.proficiency() } else { 0 };
    let derived = character.modifier(ability.unwrap_or(skill.usual_ability())) + proficiency;
    let expertise = character.expertise.get(skill).filter(|_| setup.profile().has_expertise_dice());
    character.bonuses.get(skill).copied().unwrap_or(derived) + expertise.map_or(0, |dice| dice + 1)
}

/// Enters every missing roll, and notes what kinds there were. A fifth show their lowest or their highest.
fn enter_rolls(trip: &mut Trip, as_totals: bool, met: &RefCell<BTreeSet<&str>>) {
    loop {
        let sheet = trip.sheet();
        let Some(die) = sheet.missing_dice().next() else { return };
        let seed = die.key.seed(SEED, trip.day(), 0);
        let shown = match seed.0 % 10 {
            0 => *die.dice.range().start(),
            1 => *die.dice.range().end(),
            _ => seed.roll(die.dice),
        };
        let Some(pad) = PadView::of(&sheet, Cursor::On(die.key)).die().unwrap().total.clone().filter(|_| as_totals)
        else {
            trip.type_in(die.key, shown);
            continue;
        };
        let natural = [(1, Natural::One), (20, Natural::Twenty)].into_iter().find(|(face, _)| *face == shown);
        let check = die.attempt.as_ref().map(|attempt| &attempt.check);
        let kinds = [
            ("a natural", natural.is_some() && pad.has_naturals),
            ("a find", check.is_none()),
            ("an addition", check.is_some_and(|check| check.added() != 0)),
            ("two dice", check.is_some_and(|check| check.edge() != Edge::Normal)),
            ("a challenge", die.key.purpose == Purpose::Challenge),
        ];
        met.borrow_mut().extend(kinds.into_iter().filter(|(_, is)| *is).map(|(kind, _)| kind));
        trip.enter(pad.entry(shown as i16 + on_their_sheet(&sheet.state.setup, die), natural.map(|(_, it)| it)));
    }
}

/// All but how each roll was entered, and the note of a Wisdom modifier that a total has in it.
fn days(trip: &Trip) -> Vec<Fact> {
    facts(trip).into_iter().filter(|fact| !matches!(fact, Fact::Rolled(_) | Fact::Knack(..))).collect()
}

#[test]
fn entering_a_total_gives_the_same_day_as_entering_its_die() {
    for (ruleset, expected) in [
        (Ruleset::FiveA, &["a challenge", "a find", "a natural", "an addition", "two dice"][..]),
        (Ruleset::Adventuring, &["a challenge", "an addition", "two dice"]),
        (Ruleset::FiveE, &["a challenge", "a find", "an addition", "two dice"]),
    ] {
        let met = RefCell::default();
        check(ruleset, JOURNEYS_PER_RULE_SET, journeys(ruleset), |mut scenario| {
            let ada = &mut scenario.plan["party"][0];
            (ada["level"], ada["proficient"]) = (json!(5), json!(["survival", "perception", "constitution-save"]));
            (ada["expertise"], ada["map_bonus"]) = (json!({"survival": 1, "religion": 2, "wisdom-save": 1}), json!(2));
            if ruleset == Ruleset::FiveA {
                let blessed = Act::set(FiveAStat::Blessings.of(ADA).at(HOME), 2);
                scenario.days[0].insert(0, vec![blessed.into()]);
            }
            let [by_dice, by_totals] =
                [false, true].map(|totals| scenario.play(|trip| enter_rolls(trip, totals, &met)));
            prop_assert_eq!(days(&by_totals), days(&by_dice));
            prop_assert_eq!(Trip::open(&export(&by_totals)).state(), by_dice.state());
            Ok(())
        });
        assert_eq!(Vec::from_iter(met.into_inner()), expected, "under {}", ruleset.name());
    }
}
