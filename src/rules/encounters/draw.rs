//! Rolling on one of the GM's tables: the row, the dice in it, and the tables that it calls.

use std::sync::Arc;

use crate::journey::{Draw, DrawStep, Key, Origin, Purpose};
use crate::rules::{Step, Today};
use crate::world::content::EncounterKind;
use crate::world::gm_tables::{Count, GmRow, GmTable, GmTableId, Piece, Times};
use crate::world::situations::Situation;

/// One draw has keys for this many counts, and as many calls. It is part of how dice are keyed, so it never changes.
const KEYS_PER_DRAW: u16 = 32;

pub struct Drawn {
    pub draw: Draw,
    /// The row's own, or else the first among the rows that it calls.
    pub kind: Option<EncounterKind>,
    /// The first of the GM's own challenges that it calls.
    pub challenge: Option<Arc<Situation>>,
    pub is_nothing: bool,
}

/// The die that chooses the row, in the day's nth draw.
pub fn row_key(nth: u16) -> Key {
    Purpose::TableRow.nth(nth)
}

pub fn draw(today: &mut Today, table: &GmTable, nth: u16) -> Step<Drawn> {
    let mut reader = Reader { nth, ..Reader::default() };
    let is_nothing = reader.read(today, table, row_key(nth))?.is_some_and(GmRow::is_nothing);
    let Reader { text, steps, kind, challenge, .. } = reader;
    Ok(Drawn {
        draw: Draw { text, origin: Origin { table: table.id, die: row_key(nth), steps } },
        kind,
        challenge,
        is_nothing,
    })
}

#[derive(Default)]
struct Reader {
    nth: u16,
    text: String,
    kind: Option<EncounterKind>,
    challenge: Option<Arc<Situation>>,
    steps: Vec<DrawStep>,
    /// The tables whose rows are part read, the outermost first.
    open: Vec<GmTableId>,
    counts: u16,
    calls: u16,
}

impl Reader {
    fn read<'t>(&mut self, today: &mut Today, table: &'t GmTable, key: Key) -> Step<Option<&'t GmRow>> {
        let roll = table.dice.total(today.roll(key, table.dice.dice)?);
        let Some(row) = table.row_for(roll).map(|row| &table.rows[row]) else {
            self.steps.push(DrawStep::Gap(table.name.clone(), roll));
            return Ok(None);
        };
        self.steps.push(DrawStep::Read(table.name.clone(), roll));
        self.kind = self.kind.or(row.kind);
        self.open.push(table.id);
        for piece in row.pieces() {
            match piece {
                Piece::Words(words) => self.text += words,
                Piece::Count(count) => {
                    let total = self.count(today, count)?;
                    self.text += &total.map_or_else(|| count.written.into(), |total| total.to_string());
                }
                Piece::Call(times, name) => self.calls(today, times, name)?,
            }
        }
        self.open.pop();
        Ok(Some(row))
    }

    /// None if the draw has no keys left for it.
    fn count(&mut self, today: &mut Today, count: Count) -> Step<Option<i64>> {
        let mut shown = 0;
        for dice in count.digits() {
            let Some(key) = next_key(Purpose::TableCount, self.nth, &mut self.counts) else {
                self.leave("", DrawStep::CutShort);
                return Ok(None);
            };
            shown = 10 * shown + today.roll(key, dice)?;
        }
        let total = count.total(shown);
        self.steps.push(DrawStep::Counted(count.written.into(), total));
        Ok(Some(total))
    }

    fn calls(&mut self, today: &mut Today, times: Times, name: &str) -> Step {
        let times = match times {
            Times::Fixed(times) => times.into(),
            Times::Rolled(count) => {
                let Some(times) = self.count(today, count)? else {
                    self.text += &format!("{}[[{name}]]", count.written);
                    return Ok(());
                };
                times
            }
        };
        for done in 0..times {
            self.text += if done > 0 { ", " } else { "" };
            if let Some(why_not) = self.call(today, name)? {
                let left = Some(times - done).filter(|left| *left > 1).map(|left| left.to_string());
                self.leave(&format!("{}[[{name}]]", left.unwrap_or_default()), why_not);
                break;
            }
        }
        Ok(())
    }

    /// Reads a called table or challenge, or says why not.
    fn call(&mut self, today: &mut Today, name: &str) -> Step<Option<DrawStep>> {
        let setup = today.setup;
        Ok(Some(match (next_key(Purpose::TableCall, self.nth, &mut self.calls), setup.tables.named(name)) {
            (None, _) => DrawStep::CutShort,
            (_, None) => {
                let Some(challenge) = setup.house_rules.challenge_named(name) else {
                    return Ok(Some(DrawStep::Missing(name.into())));
                };
                self.text += &challenge.name;
                self.challenge.get_or_insert_with(|| challenge.clone());
                return Ok(None);
            }
            (_, Some(table)) if self.open.contains(&table.id) => DrawStep::Circle(table.name.clone()),
            (Some(key), Some(table)) => return self.read(today, table, key).map(|_| None),
        }))
    }

    /// Leaves a piece as it was written, and says why, once.
    fn leave(&mut self, written: &str, why: DrawStep) {
        self.text += written;
        if !self.steps.contains(&why) {
            self.steps.push(why);
        }
    }
}

/// None once the nth draw has `used` all its keys for this purpose.
fn next_key(purpose: Purpose, nth: u16, used: &mut u16) -> Option<Key> {
    let key = (*used < KEYS_PER_DRAW).then(|| purpose.nth(nth * KEYS_PER_DRAW + *used))?;
    *used += 1;
    Some(key)
}
