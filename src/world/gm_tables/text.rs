//! What a row's text is made of: words, dice to roll, and calls to other tables.

use crate::dice::{Dice, Formula};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Words(&'a str),
    Count(Count<'a>),
    /// The name between `[[` and `]]`.
    Call(&'a str),
}

/// A number that is left to the dice: `2d4`, `1d6+1`, `3d6 × 10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count<'a> {
    pub written: &'a str,
    formula: Formula,
    times: i64,
}

impl<'a> Count<'a> {
    pub fn dice(self) -> Dice {
        self.formula.dice
    }

    /// What it comes to when its dice show so much. There are never fewer than none.
    pub fn total(self, shown: u16) -> i64 {
        i64::from(self.formula.total(shown).max(0)) * self.times
    }

    /// The count that `text` begins with.
    fn leading(text: &'a str) -> Option<Self> {
        let mut rest = after_dice(text)?;
        while let Some(further) = after_sign(rest, &['+']).and_then(after_dice) {
            rest = further;
        }
        // With spaces round it, a minus sign is more likely a dash.
        let added = after_sign(rest, &['+']).or(rest.strip_prefix('-'));
        rest = added.filter(|added| after_dice(added).is_none()).and_then(after_digits).unwrap_or(rest);
        let formula = text[..text.len() - rest.len()].parse().ok()?;
        let (times, rest) = after_sign(rest, &['x', '×', '*']).and_then(factor).unwrap_or((1, rest));
        Some(Self { written: &text[..text.len() - rest.len()], formula, times })
    }
}

fn after_digits(text: &str) -> Option<&str> {
    Some(text.trim_start_matches(|letter: char| letter.is_ascii_digit())).filter(|rest| rest.len() < text.len())
}

fn after_sign<'a>(text: &'a str, signs: &[char]) -> Option<&'a str> {
    Some(text.trim_start_matches(' ').strip_prefix(signs)?.trim_start_matches(' '))
}

/// What follows `2d6` or `d6`. Without a count, "D12" is a room and "d20s" is a word.
fn after_dice(text: &str) -> Option<&str> {
    match after_digits(text) {
        Some(counted) => after_digits(counted.strip_prefix(['d', 'D'])?),
        None => after_digits(text.strip_prefix('d')?)
            .filter(|rest| !rest.starts_with(|letter: char| letter.is_alphabetic() && letter != 'x')),
    }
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

/// The call or the count that `text` begins with, and its length. Dice in brackets, as in `[[2d4]]`, are a count.
fn leading(text: &str, begins_a_word: bool) -> Option<(Piece<'_>, usize)> {
    let Some(opened) = text.strip_prefix("[[") else {
        let count = begins_a_word.then(|| Count::leading(text))??;
        return Some((Piece::Count(count), count.written.len()));
    };
    // Stopping at the next opening keeps a text of nothing but brackets linear.
    let inside = opened.split("[[").next()?.split_once("]]")?.0;
    let count = Count::leading(inside.trim()).filter(|count| count.written == inside.trim());
    Some((count.map_or(Piece::Call(inside.trim()), Piece::Count), inside.len() + "[[]]".len()))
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
