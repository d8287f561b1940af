//! The play screen: whatever the rules have asked and answered so far today.

mod announcement;
mod day_line;
mod halt;
mod header;
mod items;
mod nearby;
mod pad;
mod panels;
mod places;
mod rows;
mod situation;
mod tables;
mod timeline;
mod tonight;
mod track;

pub use announcement::announcement;
pub use day_line::{AheadView, DayLine, DayMark, HaltOffer};
pub use halt::{HaltOption, HaltView};
pub use header::{Ground, HeaderView};
pub use items::{ChoiceView, DieView, EncounterView, ItemView, NumberView, OutcomeView, PromptView};
pub use nearby::{HexView, NearbyView};
pub use pad::{Cursor, PadDie, PadTotal, PadView};
pub use panels::{Arrival, Panels, SecretsView, TriggerView};
pub use places::PlaceCard;
pub use rows::{Assignment, RowView, RowsInBrief};
pub use situation::{Change, SituationView, situations_on_offer};
pub use tables::{RolledRow, RowChoice, roll_by_hand, tables_on_offer};
pub use track::{PlannedRoute, TrackView};

use super::month;
use crate::journey::{Reason, Reminder};
use crate::play::Sheet;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayView {
    pub header: HeaderView,
    pub day_line: DayLine,
    pub halt: HaltView,
    pub ahead: AheadView,
    pub reminders: Vec<Reminder>,
    /// The reminders that were passed by skipping to today, each under its date.
    pub passed: Vec<(String, Reminder)>,
    pub rows: Vec<RowView>,
    pub rows_in_brief: RowsInBrief,
    pub panels: Panels,
    pub secrets: SecretsView,
    pub nearby: Option<NearbyView>,
    pub places: Vec<PlaceCard>,
    pub next: NextTap,
}

/// Which tap moves the day on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextTap {
    Roll,
    /// One of the halt's own.
    AtTheHalt,
    MakeCamp,
}

impl PlayView {
    pub fn of(sheet: &Sheet) -> Self {
        let (now, rows) = (&sheet.state, RowView::all(sheet));
        let rows_in_brief = RowsInBrief::of(sheet, &rows);
        Self {
            header: HeaderView::of(sheet),
            day_line: DayLine::of(sheet),
            halt: HaltView::of(sheet, rows_in_brief.are_due),
            ahead: AheadView::of(sheet),
            reminders: sheet.state.setup.reminders_on(sheet.day()).cloned().collect(),
            passed: passed(sheet).unwrap_or_default(),
            rows,
            panels: Panels::of(sheet),
            secrets: SecretsView::of(sheet),
            nearby: NearbyView::of(sheet, now),
            places: PlaceCard::all(sheet, !rows_in_brief.are_due && halt::section_met(sheet).is_none()),
            rows_in_brief,
            next: match sheet.halted_for() {
                _ if sheet.missing_dice().next().is_some() => NextTap::Roll,
                Some(Reason::Dawn) => NextTap::Roll,
                None | Some(Reason::Dusk) => NextTap::MakeCamp,
                Some(_) => NextTap::AtTheHalt,
            },
        }
    }
}

fn passed(sheet: &Sheet) -> Option<Vec<(String, Reminder)>> {
    let almanac = sheet.state.setup.almanac.as_ref()?;
    Some(month::passed(almanac, almanac.skipped_before(sheet.day())?))
}
