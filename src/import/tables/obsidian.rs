//! Obsidian's links and anchors, and what its Dice Roller writes: `dice: 2d6` rolls, and `dice: [[Note#^id]]` calls.

use std::collections::BTreeSet;

use super::calls;
use crate::rows::markdown::Inline;

/// Sets off a Dice Roller's roll until [`without_echoes`] has seen what follows it.
const AROUND_ROLL: char = '\u{4}';
/// What may follow a bar and is no column's heading.
const FLAGS: &str = "avg ceil exp floor form nodice noexp noform none noparen noparens norender noround paren parens \
                     render round signed text xy";

pub struct Obsidian;

impl Inline for Obsidian {
    fn code(&self, code: &str) -> String {
        let Some(roll) = roll_in(code) else { return code.into() };
        match Call::read(roll) {
            Some(Call { times, target, column }) => {
                let target = column.map_or(target.clone(), |column| calls::part_of(&target, column));
                format!("{times}{}", calls::call(&target, &target))
            }
            None => format!("{AROUND_ROLL}{}{AROUND_ROLL}", roll.split('|').next().unwrap_or(roll).trim()),
        }
    }

    fn link(&self, target: &str, words: &str) -> String {
        let target = as_wiki_target(target);
        if words.is_empty() { calls::call(&target, &target) } else { calls::mention(&target, words) }
    }
}

fn roll_in(code: &str) -> Option<&str> {
    code.split_once(':').filter(|(word, _)| word.starts_with("dice")).map(|(_, roll)| roll)
}

fn as_wiki_target(path: &str) -> String {
    path.trim_end_matches(".md").replace(".md#", "#").replace("%20", " ").replace("%5E", "^")
}

/// `3[[Note#^id]]|Heading`, or the same with `[](Note.md#^id)`.
struct Call<'a> {
    times: &'a str,
    target: String,
    column: Option<&'a str>,
}

impl<'a> Call<'a> {
    fn read(roll: &'a str) -> Option<Self> {
        let (times, link) = roll.split_once('[')?;
        let (target, after) = match link.strip_prefix('[') {
            Some(link) => link.split_once("]]")?,
            None => link.split_once("](")?.1.split_once(')')?,
        };
        let is_flag = |word: &str| FLAGS.split(' ').any(|flag| word.split('(').next() == Some(flag));
        let mut after_bars = after.split('|').skip(1).map(|word| word.trim_matches([' ', '\\']));
        let column = after_bars.find(|word| !word.is_empty() && !is_flag(word));
        Some(Self { times: times.trim(), target: as_wiki_target(target.split('|').next()?), column })
    }
}

/// The columns that some call picks, each as its table's anchor and its heading in lower case.
pub fn picked_columns<'a>(texts: impl Iterator<Item = &'a str>) -> BTreeSet<(String, String)> {
    let picked = |code: &str| {
        let Call { target, column, .. } = Call::read(roll_in(code)?)?;
        Some((target[target.find('^')?..].to_owned(), column?.to_lowercase()))
    };
    texts.flat_map(|text| text.split('`')).filter_map(picked).collect()
}

/// Notes often give a roll twice, once for the Dice Roller and once in brackets for readers who lack it.
pub fn without_echoes(text: &str) -> String {
    let is_same = |a: &str, b: &str| a.replace(' ', "").eq_ignore_ascii_case(&b.replace(' ', ""));
    let mut pieces = text.split(AROUND_ROLL);
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    while let Some(roll) = pieces.next() {
        let after = pieces.next().unwrap_or_default();
        let bracketed = after.trim_start().strip_prefix('(').and_then(|inside| inside.split_once(')'));
        kept.extend([roll, bracketed.filter(|(echo, _)| is_same(echo, roll)).map_or(after, |(_, rest)| rest)]);
    }
    kept
}

pub fn is_anchor(text: &str) -> bool {
    text.starts_with('^') && !text.contains(' ')
}
