//! The play screen: whatever the rules have asked and answered so far today.

mod announcement;
mod header;
mod items;
mod pad;
mod panels;
mod rows;
mod track;

pub use announcement::announcement;
pub use header::{Ground, HeaderView};
pub use items::{ChoiceView, DieView, EncounterView, ItemView, NumberView, OutcomeView, PromptView};
pub use pad::{Cursor, PadDie, PadView};
pub use panels::{Arrival, Panels, SecretsView, TriggerView};
pub use rows::{Assignment, RowView};
pub use track::TrackView;

use crate::play::Sheet;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayView {
    pub header: HeaderView,
    pub rows: Vec<RowView>,
    pub panels: Panels,
    pub secrets: SecretsView,
    pub is_missing_dice: bool,
}

impl PlayView {
    pub fn of(sheet: &Sheet) -> Self {
        Self {
            header: HeaderView::of(sheet),
            rows: RowView::all(sheet),
            panels: Panels::of(sheet),
            secrets: SecretsView::of(sheet),
            is_missing_dice: sheet.missing_dice().next().is_some(),
        }
    }
}
