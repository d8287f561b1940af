use std::collections::HashSet;

use rutter::dice::{D20, Dice, Seed};
use rutter::rules::encounters::choose::{self, Wanted};
use rutter::world::content::EncounterKind::{self, *};

use super::*;

fn by_day(ground: Ground) -> Setting<'static> {
    setting(Ruleset::FiveE, ground, DayPart::Day, (party(4, 3), Difficulty::Low))
}

fn next(setting: Setting, wanted: Wanted, met: &[&str], d100: u16) -> &'static str {
    &choose::situation(library(), setting, wanted, &met.iter().map(|id| Mark::of(id)).collect::<Vec<_>>(), d100)
        .unwrap()
        .id
}

#[test]
fn none_comes_twice_in_fifteen() {
    for (nth, (ruleset, ground)) in (0..).zip(grounds()) {
        let seed = Seed(nth);
        let (party, mut met) = (party(seed.roll(Dice::d(8)).into(), seed.derive(0).roll(D20) as u8), Vec::new());
        for turn in 0..60 {
            let roll = |label, sides| seed.derive(turn).derive(label).roll(Dice::d(sides));
            let when = if roll(0, 4) == 1 { DayPart::Night } else { DayPart::Day };
            // Half of them are of one kind, so that it runs out.
            let kind = *EncounterKind::ALL.get(usize::from(roll(1, 16))).unwrap_or(&Combat);
            let setting = setting(ruleset, ground, when, (party, Difficulty::rolled(roll(2, 20))));
            let chosen = choose::situation(library(), setting, Wanted::Rolled(kind), &met, roll(3, 100)).unwrap();
            assert!(chosen.grounds.has(ground) && chosen.only_by.is_none_or(|only| only == when));
            met.push(chosen.mark());
        }
        assert!(
            met.windows(15).all(|run| run.iter().map(|mark| mark.0).collect::<HashSet<_>>().len() == 15),
            "{ruleset} {ground}"
        );
    }
}

#[test]
fn the_least_lately_met_comes_first_once_all_have_been() {
    let setting = by_day(Ground::Town);
    let meetings = setting.situations(library()).filter(|situation| situation.kind == Social);
    let mut met: Vec<_> = meetings.map(|situation| situation.id.as_str()).collect();
    met.reverse();
    let [oldest, second] = [met[0], met[1]];
    met.extend(["one of the GM's"; 14]);
    assert_eq!([1, 100].map(|d100| next(setting, Wanted::Rolled(Social), &met, d100)), [oldest; 2]);
    met.push(oldest);
    assert_eq!(next(setting, Wanted::Rolled(Social), &met, 50), second);
}

#[test]
fn the_die_can_bring_any_of_the_kind_that_has_not_been_met() {
    let setting = by_day(Ground::Sea);
    let all = setting.situations(library()).filter(|situation| situation.kind == Weather);
    let rolled: HashSet<_> = (1..=100).map(|d100| next(setting, Wanted::Rolled(Weather), &[], d100)).collect();
    assert_eq!(rolled, all.map(|situation| situation.id.as_str()).collect());
}

#[test]
fn a_rolled_kind_gives_way_and_a_picked_one_repeats() {
    let setting = by_day(Ground::Feywood);
    let meetings = setting.situations(library()).filter(|situation| situation.kind == Social);
    let met: Vec<_> = meetings.map(|situation| situation.id.as_str()).collect();
    assert!(met.len() < 15);
    assert!(!met.contains(&next(setting, Wanted::Rolled(Social), &met, 1)));
    assert_eq!(next(setting, Wanted::Picked(Social), &met, 100), met[0]);
}

#[test]
fn an_obstacle_is_its_own_challenge_only_where_that_belongs() {
    let lava = Wanted::Obstacle("A lava flow");
    assert_eq!(next(by_day(Ground::Volcanic), lava, &[], 50), "lava-tongue");
    for (ground, met) in [(Ground::Marsh, ""), (Ground::Volcanic, "lava-tongue")] {
        let instead = library().situation(next(by_day(ground), lava, &[met], 50)).unwrap();
        assert!(instead.challenge().is_some() && instead.obstacle != "A lava flow");
    }
}
