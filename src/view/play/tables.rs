//! Rolling on the GM's tables by hand, and changing the row that one gave.

use super::PadDie;
use crate::bidi::isolated;
use crate::fault::{Fault, Result};
use crate::journey::{Answer, Entry, Key, Setup, Tap};
use crate::play::Sheet;
use crate::rules::encounters;
use crate::view::Labelled;
use crate::world::gm_tables::{GmTable, GmTableId};

/// A row that was rolled today.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RolledRow {
    pub table: GmTableId,
    pub die: Key,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RowChoice {
    /// Its text, and the rolls that give it.
    pub words: Labelled,
    pub is_rolled: bool,
    pub pick: Entry,
}

impl RolledRow {
    pub fn reroll(self, sheet: &Sheet) -> Option<Entry> {
        Some(PadDie::of(&sheet.state.setup, sheet.die(self.die)?).rolled_by_app())
    }

    /// The table's name, and each row that its dice can reach.
    pub fn choices(self, sheet: &Sheet) -> Option<(String, Vec<RowChoice>)> {
        // The table may have been edited since, and the roll keeps to it as it was.
        let section = sheet.sections.iter().find(|section| section.dice().any(|die| die.key == self.die))?;
        let table = section.tables.get(self.table)?;
        let rolled = table.row_for(table.dice.total(sheet.die(self.die)?.roll.as_ref()?.shown));
        let choices = table.rows.iter().enumerate().filter_map(|(index, row)| {
            let rolls = if row.from == row.to { row.from.to_string() } else { format!("{}–{}", row.from, row.to) };
            Some(RowChoice {
                words: Labelled::new(&row.text, rolls),
                is_rolled: rolled == Some(index),
                pick: Entry::Answer(self.die, Answer::Typed(table.dice.dice, table.shown_for(index)?)),
            })
        });
        Some((table.name.clone(), choices.collect()))
    }
}

/// Every table, under its name and dice.
pub fn tables_on_offer(setup: &Setup) -> Vec<(GmTableId, String)> {
    setup.tables.list.iter().map(|table| (table.id, format!("{} ({})", isolated(&table.name), table.dice))).collect()
}

/// The tap that rolls on a table. `shown` is what physical dice came to, and without it the app rolls.
pub fn roll_by_hand(sheet: &Sheet, table: &GmTable, shown: Option<u16>) -> Result<Tap> {
    let key = encounters::key_by_hand(sheet.table_rolls)
        .ok_or(Fault::new("a day has room for 1,000 rolls on tables; make camp first"))?;
    let typed = shown.map(|shown| Entry::Answer(key, Answer::Typed(table.dice.dice, shown)));
    Ok([Entry::RollTable(table.id)].into_iter().chain(typed).collect())
}
