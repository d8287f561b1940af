use rutter::rules::encounters::named::foes_in;

use super::*;

#[test]
fn a_row_that_names_creatures_gets_them() {
    let rows: &[(&str, &[(u16, &str)])] = &[
        ("5 wolves", &[(5, "Wolf")]),
        ("A pack of 7 lean grey WOLVES, hunting", &[(7, "Wolf")]),
        ("3 dire wolves and an ogre", &[(3, "Dire Wolf"), (1, "Ogre")]),
        ("1 bandit captain with six bandits", &[(1, "Bandit Captain"), (6, "Bandit")]),
        ("4 goblins; 2 more goblins in a tree", &[(6, "Goblin Warrior")]),
        ("2 swarms of rats", &[(2, "Swarm of Rats")]),
        ("a pair of sabre-toothed tigers", &[(2, "Saber-Toothed Tiger")]),
        ("Owlbear", &[(1, "Owlbear")]),
        ("Harpies (3)", &[(3, "Harpy")]),
        ("Skeleton x8", &[(8, "Skeleton")]),
        ("Wolves 60 feet off", &[(2, "Wolf")]),
        ("99999999 rats", &[(999, "Rat")]),
    ];
    for (row, expected) in rows {
        assert_eq!(listed(&foes_in(library(), row)), *expected, "{row}");
    }
}

#[test]
fn a_row_that_only_mentions_a_creature_gets_none() {
    let rows = ["", "Wolf tracks", "3 wolf pelts", "A dead ogre", "An owlbear's den", "0 wolves", "2 days of rats"];
    for row in rows.into_iter().chain(["The road lies in shadow", "5 wolverines", "волки ×5 🐺"]) {
        assert_eq!(listed(&foes_in(library(), row)), [], "{row}");
    }
}

#[test]
fn every_creature_is_found_by_its_name_and_its_plural() {
    for creature in &library().creatures {
        for (count, name) in [(1, &creature.name), (3, &creature.plural)] {
            assert_eq!(listed(&foes_in(library(), &format!("{count} {name}"))), [(count, &*creature.name)]);
        }
    }
}
