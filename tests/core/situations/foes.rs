use rutter::dice::{Dice, Seed};
use rutter::rules::encounters::choose::{self, Wanted};
use rutter::rules::encounters::foes::{Muster, easier, harder, unlisted, xp};
use rutter::world::content::EncounterKind;
use rutter::world::situations::Habitat;
use rutter::world::situations::Match;

use super::*;
use Difficulty::*;

#[test]
fn budgets_are_those_of_the_rules_examples() {
    assert_eq!(
        [party(4, 1).budget(Low), party(5, 3).budget(Moderate), party(6, 15).budget(High)],
        [200, 1_125, 46_800]
    );
    assert_eq!([1, 10, 11, 17, 18, 20].map(Difficulty::rolled), [Low, Low, Moderate, Moderate, High, High]);
    assert_eq!(
        [0, 1, 2, 3, 4, 5].map(|tier| party(3, 9).at_tier(tier)),
        [2, 4, 7, 13, 18, 18].map(|level| party(3, level))
    );
    assert_eq!([Strength::of([1, 2, 2]), Strength::of([1, 1, 2])], [party(3, 2), party(3, 1)]);
    assert_eq!([Strength::of([]), Strength::of([0]), Strength::of([99])], [party(1, 1), party(1, 1), party(1, 20)]);
}

#[test]
fn difficulty_is_the_first_budget_that_covers_the_foes() {
    // A wolf is 50 XP, and the budgets are 200, 300 and 400.
    let found = [1, 4, 5, 6, 7, 8, 9].map(|count| party(4, 1).difficulty(&[foe(count, "Wolf")]));
    assert_eq!(found, [Low, Low, Moderate, Moderate, High, High, Deadly]);
}

#[test]
fn a_creature_has_its_figures_and_says_when_the_book_has_more() {
    let wolf = foe(1, "Wolf").creature;
    assert_eq!(
        (wolf.ac, wolf.hp, wolf.initiative, wolf.xp, &*wolf.cr, &*wolf.speed),
        (12, 11, 2, 50, "1/4", "walk 40")
    );
    assert_eq!([Ground::Forest, Ground::Sea].map(|ground| wolf.suits(ground)), [true, false]);
    assert_eq!(["Wolf", "Worg", "Bandit"].map(|name| foe(1, name).creature.book_has_more()), [true, true, false]);
}

#[test]
fn foes_fit_their_budget_and_ground_for_every_party() {
    let parties = (1..=8).flat_map(|size| (1..=20).map(move |level| (size, party(size, level))));
    let cases = parties
        .flat_map(|party| Ground::ALL.iter().flat_map(move |&ground| BUDGETS.map(|budget| (party, ground, budget))));
    for (nth, ((size, party), ground, difficulty)) in (0..).zip(cases) {
        let roll = |label, sides| Seed(nth).derive(label).roll(Dice::d(sides));
        let when = DayPart::ALL[usize::from(roll(0, 2)) - 1];
        let setting = setting(Ruleset::FiveE, ground, when, (party, difficulty));
        let case = format!("{party:?}, {difficulty}, {ground} by {when}");
        let chosen = choose::situation(library(), setting, Wanted::Picked(EncounterKind::Combat), &[], roll(1, 100));
        let muster = Muster { library: library(), fight: chosen.expect(&case).fight().unwrap(), ground };
        let fits = |foes: &[Foe]| {
            let lives_here = |habitat| habitat == Habitat::Any || ground.habitats().contains(&habitat);
            foes.iter().all(|foe| foe.count > 0 && foe.creature.habitats.iter().any(lives_here))
                && (1..=2).contains(&foes.len())
                && foes.iter().map(|foe| usize::from(foe.count)).sum::<usize>() <= 3 * size
        };

        let foes = muster.foes(party, difficulty, roll(2, 100)).unwrap();
        let cost: u32 = foes.iter().map(|foe| u32::from(foe.count) * foe.creature.xp).sum();
        let budget = party.budget(difficulty);
        assert!(fits(&foes) && cost <= budget && cost * 2 >= budget, "{case}: {:?}", listed(&foes));
        assert!(easier(&foes, party, Some(muster)).is_none_or(|easier| fits(&easier) && xp(&easier) < cost), "{case}");
        assert!(harder(&foes, party, Some(muster)).is_none_or(|harder| fits(&harder) && xp(&harder) > cost), "{case}");
    }
}

#[test]
fn easier_and_harder_move_one_step_and_keep_the_creatures() {
    let (party, wolves) = (party(4, 1), |count| vec![foe(count, "Wolf")]);
    assert_eq!(
        [4, 6, 8, 12].map(|count| harder(&wolves(count), party, None)),
        [6, 8, 12, 18].map(|count| Some(wolves(count)))
    );
    assert_eq!(
        [12, 8, 6, 3].map(|count| easier(&wolves(count), party, None)),
        [8, 6, 4, 2].map(|count| Some(wolves(count)))
    );
    assert_eq!(easier(&wolves(1), party, None), None);
    assert_eq!(harder(&[], party, None), None);
}

#[test]
fn easier_turns_to_other_creatures_when_there_cannot_be_fewer() {
    let fight = library().situation("under-the-bridge").unwrap().fight().unwrap();
    let muster = Muster { library: library(), fight, ground: Ground::Marsh };
    // A troll's 1,800 XP is deadly for four of level 3, whose high budget is 1,600. An ogre is 450.
    let foes = easier(&[foe(1, "Troll")], party(4, 3), Some(muster)).unwrap();
    assert_eq!(listed(&foes), [(2, "Ogre")]);
}

#[test]
fn with_no_bestiary_a_fight_says_who_and_how_many() {
    let who = |id, how: Match| unlisted(library(), library().situation(id).unwrap().fight().unwrap(), party(4, 1), how);
    let all = [Match::unfair(3), Match::Fair, Match::unfair(4)];
    assert_eq!(all.map(|how| who("shepherds-tree", how)), [(2, "wolves"), (5, "wolves"), (12, "wolves")]);
    assert_eq!(all.map(|how| who("under-the-bridge", how)), [(1, "troll"), (2, "trolls"), (3, "trolls")]);
}
