//! Finding known creatures in a row of the GM's own table, once its dice have been rolled.

use super::foes::{Foe, MOST_OF_A_KIND};
use crate::world::situations::{Creature, Library};

const NUMBERS: [&str; 12] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
/// After a name, these show that the creature itself is not there.
const TRACES: &str = "track tracks print prints dung droppings pelt pelts skin skins hide hides den lair nest egg eggs \
    skull skulls bones carcass corpse corpses statue statues trap traps s";
/// Before a name, so do these.
const GONE: &str = "dead slain stuffed carved no";
/// A number before one of these counts something else.
const LINKS: &str = "of and or with by from to in on at for the";
/// As in "5 lean grey wolves".
const MOST_ADJECTIVES: usize = 2;

/// Each creature that has a number, as in "5 wolves", "an ogre" and "Wolves (5)", or that starts the row.
/// A plural with no number counts as two.
pub fn foes_in(library: &Library, row: &str) -> Vec<Foe> {
    let mut foes: Vec<Foe> = Vec::new();
    let lower = row.to_lowercase();
    for (nth, clause) in lower.split([',', ';', ':', '.', '!', '?', '\n']).enumerate() {
        let words: Vec<_> = words_of(clause).collect();
        let (mut from, mut at) = (0, 0);
        while at < words.len() {
            let Some((length, creature, least)) = longest_name(library, &words[at..]) else {
                at += 1;
                continue;
            };
            let (before, after) = (&words[from..at], &words[at + length..]);
            let is_there = !is_among(TRACES, after.first()) && !is_among(GONE, before.last());
            let is_first = nth == 0 && at == 0;
            let count = count_before(before).or_else(|| count_after(after)).or(is_first.then_some(least));
            if let Some(count) = count.filter(|count| is_there && *count > 0) {
                match foes.iter_mut().find(|foe| foe.creature.name == creature.name) {
                    Some(foe) => foe.count = (foe.count + count).min(MOST_OF_A_KIND),
                    None => foes.push(Foe { count, creature: creature.clone() }),
                }
            }
            at += length;
            from = at;
        }
    }
    foes
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn is_among(list: &str, word: Option<&&str>) -> bool {
    word.is_some_and(|word| list.split(' ').any(|listed| listed == *word))
}

/// The creature that these words start with: how many words name it, and the fewest that they can mean.
fn longest_name<'a>(library: &'a Library, words: &[&str]) -> Option<(usize, &'a Creature, u16)> {
    let mut longest: Option<(usize, _, _)> = None;
    for creature in &library.creatures {
        let others = creature.also_called.iter().map(|(one, several)| (one, several));
        for (one, several) in [(&creature.name, &creature.plural)].into_iter().chain(others) {
            for (name, least) in [(one, 1), (several, 2)] {
                let length = words_of(name)
                    .enumerate()
                    .try_fold(0, |_, (index, part)| words.get(index)?.eq_ignore_ascii_case(part).then_some(index + 1));
                if length > longest.map(|(length, ..)| length) {
                    longest = length.map(|length| (length, creature, least));
                }
            }
        }
    }
    longest
}

fn count_before(words: &[&str]) -> Option<u16> {
    if let [.., "pair", "of"] = words {
        return Some(2);
    }
    // "A pack of 5 wolves" has its own number, and "5 miles of wolves" has none.
    let mut near = words.iter().rev().take(MOST_ADJECTIVES + 1).take_while(|word| !is_among(LINKS, Some(word)));
    near.find_map(|word| match *word {
        "a" | "an" => Some(1),
        _ => figure(word).or_else(|| (1..).zip(NUMBERS).find(|(_, name)| name == word).map(|(number, _)| number)),
    })
}

/// Only at the end of a clause, since "wolves 60 feet off" gives no number.
fn count_after(words: &[&str]) -> Option<u16> {
    if let [last] | ["x", last] = words { figure(last) } else { None }
}

fn figure(word: &str) -> Option<u16> {
    word.trim_matches('x').parse::<u64>().ok().map(|number| number.min(MOST_OF_A_KIND.into()) as u16)
}
