//! What a row's text is made of: words, dice to roll, and calls to other tables.

use crate::dice::{DIE_LETTERS, Dice, Formula};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Words(&'a str),
    Count(Count<'a>),
    /// The name between `[[` and `]]`.
    Call(Times<'a>, &'a str),
}

/// How often a table is called: what stands hard before the brackets of `3[[Birds]]` or `1d4[[Birds]]`, or else once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Times<'a> {
    Fixed(u16),
    Rolled(Count<'a>),
}

/// A number that is left to the dice: `2d4`, `1d6+1`, `3d6 × 10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count<'a> {
    pub written: &'a str,
    formula: Formula,
    times: i64,
}

impl<'a> Count<'a> {
    /// The dice for each digit of what is shown. A d66 is a d6 for the tens and another for the units.
    pub fn digits(self) -> Vec<Dice> {
        let dice = self.formula.dice;
        let is_all = |sides: u16| Dice::sum([(dice.count() as u8, sides)]) == Some(dice);
        let digits = [(66, 2), (666, 3)].into_iter().find(|(sides, _)| is_all(*sides));
        digits.map_or(vec![dice], |(_, digits)| vec![Dice::new(dice.count() as u8, 6); digits])
    }

    /// What it comes to when its dice show so much. There are never fewer than none.
    pub fn total(self, shown: u16) -> i64 {
        i64::from(self.formula.total(shown).max(0)) * self.times
    }

    /// The count that `text` begins with. Brackets are part of it where it is multiplied, as in `(1d4+1) × 10`.
    fn leading(text: &'a str) -> Option<Self> {
        let multiplied = |rest| after_sign(rest, &['x', '×', '*']).and_then(factor);
        let (formula, (times, rest)) = match text.strip_prefix('(') {
            Some(inside) => {
                formula(inside).and_then(|(sum, rest)| Some((sum, multiplied(rest.strip_prefix(')')?)?)))?
            }
            None => formula(text).map(|(sum, rest)| (sum, multiplied(rest).unwrap_or((1, rest))))?,
        };
        Some(Self { written: &text[..text.len() - rest.len()], formula, times })
    }
}

/// The dice and number that `text` begins with, and what follows them.
fn formula(text: &str) -> Option<(Formula, &str)> {
    let mut rest = after_dice(text)?;
    while let Some(further) = after_sign(rest, &['+']).and_then(after_dice) {
        rest = further;
    }
    // With spaces round it, a minus sign is more likely a dash.
    let added = after_sign(rest, &['+']).or(rest.strip_prefix('-'));
    rest = added.filter(|added| after_dice(added).is_none()).and_then(after_digits).unwrap_or(rest);
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn after_digits(text: &str) -> Option<&str> {
    Some(text.trim_start_matches(|letter: char| letter.is_ascii_digit())).filter(|rest| rest.len() < text.len())
}

fn after_sign<'a>(text: &'a str, signs: &[char]) -> Option<&'a str> {
    Some(text.trim_start_matches(' ').strip_prefix(signs)?.trim_start_matches(' '))
}

/// What follows `2d6`, `2W6` or `d6`. Without a count, "d20s" is a word, and "D12" is a room unless it is added to.
fn after_dice(text: &str) -> Option<&str> {
    let counted = after_digits(text);
    let is_die_letter = |letter: char| letter.to_lowercase().all(|letter| DIE_LETTERS.contains(&letter));
    let rest = after_digits(counted.unwrap_or(text).strip_prefix(is_die_letter)?)?;
    let is_a_word = rest.starts_with(|letter: char| letter.is_alphabetic() && letter != 'x');
    let is_added_to = rest.strip_prefix('+').and_then(after_digits).is_some();
    (counted.is_some() || is_added_to || text.starts_with(char::is_lowercase) && !is_a_word).then_some(rest)
}

/// A number such as 10 or 1,000, and what follows it.
fn factor(text: &str) -> Option<(i64, &str)> {
    let mut rest = after_digits(text).filter(|_| after_dice(text).is_none())?;
    while let Some(further) = rest.strip_prefix(',').and_then(after_digits).filter(|end| rest.len() - end.len() == 4) {
        rest = further;
    }
    let number: u32 = text[..text.len() - rest.len()].replace(',', "").parse().ok()?;
    Some((number.into(), rest))
}

/// What is between the double brackets that `text` begins with, and their length. Dice there are a count.
fn bracketed<'a>(text: &'a str, times: Times<'a>) -> Option<(Piece<'a>, usize)> {
    // Stopping at the next opening keeps a text of nothing but brackets linear.
    let inside = text.strip_prefix("[[")?.split("[[").next()?.split_once("]]")?.0;
    let count = Count::leading(inside.trim()).filter(|count| count.written == inside.trim());
    Some((count.map_or(Piece::Call(times, inside.trim()), Piece::Count), inside.len() + "[[]]".len()))
}

/// The call or the count that `text` begins with, and its length.
fn leading(text: &str, begins_a_word: bool) -> Option<(Piece<'_>, usize)> {
    if !begins_a_word || text.starts_with("[[") {
        return bracketed(text, Times::Fixed(1));
    }
    let count = Count::leading(text);
    let length = count.map(|count| count.written.len()).or_else(|| Some(text.len() - after_digits(text)?.len()))?;
    let times = count.map(Times::Rolled).or_else(|| text[..length].parse().ok().map(Times::Fixed))?;
    match bracketed(&text[length..], times) {
        Some((call @ Piece::Call(..), more)) => Some((call, length + more)),
        _ => Some((Piece::Count(count?), length)),
    }
}

pub fn has_count(text: &str) -> bool {
    pieces(text).iter().any(|piece| matches!(piece, Piece::Count(_)))
}

pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut done, mut begins_a_word) = (Vec::new(), 0, true);
    for (start, letter) in text.char_indices() {
        if start >= done
            && let Some((piece, length)) = leading(&text[start..], begins_a_word)
        {
            pieces.extend([Piece::Words(&text[done..start]), piece]);
            done = start + length;
        }
        // Scripts without spaces put dice straight after a word.
        begins_a_word = !letter.is_ascii_alphanumeric();
    }
    pieces.push(Piece::Words(&text[done..]));
    pieces
}
