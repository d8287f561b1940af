//! Tables for a d66: two d6, read as tens and units. That is 36 results, all as likely, so it becomes a d36.

use super::Notes;
use super::reader::Setting;
use super::rolls::{Entry, Span};
use crate::dice::{Dice, Formula};

/// 11 is the first result, 21 the seventh, and 66 the last. None for what two d6 cannot show.
fn place_of(roll: u32) -> Option<u32> {
    let (tens, units) = (roll / 10, roll % 10);
    ((1..=6).contains(&tens) && (1..=6).contains(&units)).then(|| (tens - 1) * 6 + units)
}

/// Renumbers the rows of a d66 table, and gives its new die. Any other table is left as it is.
pub fn renumber(entries: &mut [Entry], dice: Option<Formula>, setting: &Setting, notes: &mut Notes) -> Option<Formula> {
    let renumbered = |entry: &Entry| Some(Span::new(place_of(entry.span.low())?, place_of(entry.span.high())?));
    let spans: Vec<_> = entries.iter().map(renumbered).collect::<Option<_>>()?;
    let d66 = Some(Dice::d(66).into());
    // With no die named, the rows must run from 11 to 66, and skip as only a d66 does.
    let skips = entries.windows(2).any(|pair| pair[0].span.high() + 5 == pair[1].span.low());
    let runs_on = spans.first()?.low() == 1
        && spans.last()?.high() == 36
        && spans.windows(2).all(|pair| pair[1].follows(pair[0]));
    let is_d66 = if dice.is_some() { dice == d66 } else { setting.hint() == d66 || (skips && runs_on) };
    is_d66.then(|| {
        for (entry, span) in entries.iter_mut().zip(spans) {
            let Span { from, to } = entry.span;
            entry.span = Span { from: from.and(span.from), to: to.and(span.to) };
        }
        notes
            .remarks
            .push("A d66 has 36 results, so its rolls are numbered 1 to 36: 11 is 1, 21 is 7, and 66 is 36.".into());
        Dice::d(36).into()
    })
}
