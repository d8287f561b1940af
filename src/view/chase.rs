//! Starting, changing and ending a chase.

use crate::id::Id;
use crate::journey::{Act, Entry, Purpose, Rival, Side, State};
use crate::play::Sheet;
use crate::rules;
use crate::units::GAP_DAY;
use crate::words::Measure;

/// A chase as it stands, or as a new one would begin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChaseView {
    pub rival: Rival,
    pub gap: i64,
    pub is_running: bool,
    /// What this side's Survival is for.
    pub survival_label: &'static str,
    /// What it means to have none.
    pub no_survival: &'static str,
}

impl ChaseView {
    pub fn of(sheet: &Sheet, side: Side) -> Self {
        let gap = gap_now(sheet, side);
        let fresh =
            || Rival { name: format!("The {}", side.id()), pace: sheet.consult(rules::held_pace), survival: None };
        let (survival_label, no_survival) = match side {
            Side::Pursuer => ("Passive Survival", "none"),
            Side::Quarry => ("Survival bonus, if it hides its trail", "does not"),
        };
        Self {
            rival: gap.and(sheet.state.setup.rival(side)).cloned().unwrap_or_else(fresh),
            gap: gap.unwrap_or(2 * GAP_DAY),
            is_running: gap.is_some(),
            survival_label,
            no_survival,
        }
    }
}

pub fn is_on(state: &State) -> bool {
    Side::ALL.iter().any(|side| state.stat(side.gap()) > 0)
}

pub fn gap_now(sheet: &Sheet, side: Side) -> Option<i64> {
    Some(sheet.state.stat(side.gap())).filter(|gap| *gap > 0)
}

/// How a gap is typed.
pub fn days() -> Measure {
    Measure::of_question(Purpose::NewGap)
}

/// A gap of 0 ends the chase.
pub fn set_gap(side: Side, gap: i64) -> Entry {
    Act::set(side.gap().into(), gap).into()
}
