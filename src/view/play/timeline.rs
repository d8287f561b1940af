//! The day's travel so far, in order: each check, stretch of ground and halt, at the time that it came.

use super::ItemView;
use super::items::is_a_check;
use crate::journey::{Event, Fact};
use crate::play::{Item, Sheet};
use crate::rules::Part;
use crate::units::Seconds;
use crate::words::{self, Narrator};

/// A line for each step, which begins with its time. That is blank where it is the same as the line before.
pub(super) fn timeline(sheet: &Sheet) -> Vec<Vec<ItemView>> {
    let narrator = Narrator::new(&sheet.state.setup);
    let travel = sheet.section(Part::Travel).map_or(&[][..], |travel| &travel.items);
    let (mut lines, mut now, mut written) = (Vec::new(), 0, None);
    for step in travel.chunk_by(|item, next| !begins_a_step(item, next)) {
        let mut items = ItemView::run(narrator, step);
        if !items.is_empty() {
            let time = match now {
                _ if written.replace(now) == Some(now) => String::new(),
                0 => "Start".into(),
                _ => format!("{} in", words::duration(now)),
            };
            items.insert(0, ItemView::Time(time));
            lines.push(items);
        }
        now += step.iter().filter_map(Item::fact).map(Fact::seconds).sum::<Seconds>();
    }
    lines
}

/// A check keeps what follows from it, and a search its check. Whatever takes time stands alone.
fn begins_a_step(before: &Item, item: &Item) -> bool {
    let takes_time = |item: &Item| matches!(item.fact(), Some(Fact::Travelled(_) | Fact::Paused(..)));
    match (before.fact(), item.fact()) {
        _ if takes_time(before) || takes_time(item) => true,
        (Some(Fact::Searched { .. }), _) => false,
        (_, Some(Fact::Searched { .. } | Fact::Happened(Event::Arrived, _))) => true,
        _ => is_a_check(item),
    }
}
