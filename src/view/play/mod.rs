//! The play screen: whatever the rules have asked and answered so far today.

mod announcement;
mod header;
mod items;
mod nearby;
mod pad;
mod panels;
mod places;
mod rows;
mod tables;
mod timeline;
mod tonight;
mod track;

pub use announcement::announcement;
pub use header::{Ground, HeaderView};
pub use items::{ChoiceView, DieView, EncounterView, ItemView, NumberView, OutcomeView, PromptView};
pub use nearby::{HexView, NearbyView};
pub use pad::{Cursor, PadDie, PadView};
pub use panels::{Arrival, Panels, SecretsView, TriggerView};
pub use places::PlaceCard;
pub use rows::{Assignment, RowView};
pub use tables::{RolledRow, RowChoice, roll_by_hand, tables_on_offer};
pub use track::{PlannedRoute, TrackView};

use super::month;
use crate::journey::Reminder;
use crate::play::Sheet;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayView {
    pub header: HeaderView,
    pub reminders: Vec<Reminder>,
    /// The reminders that were passed by skipping to today, each under its date.
    pub passed: Vec<(String, Reminder)>,
    pub rows: Vec<RowView>,
    pub panels: Panels,
    pub secrets: SecretsView,
    pub nearby: Option<NearbyView>,
    pub places: Vec<PlaceCard>,
    pub is_missing_dice: bool,
}

impl PlayView {
    pub fn of(sheet: &Sheet) -> Self {
        let now = &sheet.state;
        Self {
            header: HeaderView::of(sheet),
            reminders: sheet.state.setup.reminders_on(sheet.day()).cloned().collect(),
            passed: passed(sheet).unwrap_or_default(),
            rows: RowView::all(sheet),
            panels: Panels::of(sheet),
            secrets: SecretsView::of(sheet),
            nearby: NearbyView::of(sheet, now),
            places: PlaceCard::all(sheet, now),
            is_missing_dice: sheet.missing_dice().next().is_some(),
        }
    }
}

fn passed(sheet: &Sheet) -> Option<Vec<(String, Reminder)>> {
    let almanac = sheet.state.setup.almanac.as_ref()?;
    Some(month::passed(almanac, almanac.skipped_before(sheet.day())?))
}
