//! Today's entries in the order in which the rules take them up, each with the setup and the orders then in force.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Act, Edit, Entry, Intent, MapEdit, Moment, Order, Orders, Setup, State, Tap, moment_of};
use crate::world::gm_tables::GmTableId;

/// What a day has room for, of each kind of happening. Their numbers key their dice.
pub const MOST_HAPPENINGS: u16 = 1_000;

/// It always begins with a stage for the morning. The last stage has every edit and order.
#[derive(Clone, Debug)]
pub struct Agenda {
    stages: Vec<Stage>,
    /// How many acts, intents and rolls on tables there have been.
    counts: [u16; 3],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub moment: Moment,
    pub setup: Arc<Setup>,
    pub orders: Arc<Orders>,
    pub happening: Option<Arc<Happening>>,
}

/// An entry that the rules must carry out, with its number among its kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    Act(u16, Act),
    Intent(u16, Intent),
    TableRoll(u16, GmTableId),
    /// An edit that moves the party, or takes something from it.
    Upshot(Edit),
}

impl Agenda {
    /// The taps must be valid.
    pub fn new(dawn: &State, taps: &[Tap]) -> Self {
        // A period's hours carry over, unless the GM ends it or begins another.
        let goes_on = !taps.iter().flatten().any(|entry| matches!(entry, Entry::Order(Order::Period(_))));
        let orders = Orders::within(dawn.progress.period.as_ref().filter(|_| goes_on)).into();
        let morning = Stage { moment: Moment::Morning, setup: dawn.setup.clone().into(), orders, happening: None };
        let mut agenda = Self { stages: vec![morning], counts: [0; 3] };
        taps.iter().for_each(|tap| agenda.add(tap));
        agenda
    }

    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    pub fn latest(&self) -> &Stage {
        &self.stages[self.stages.len() - 1]
    }

    pub fn table_rolls(&self) -> u16 {
        self.counts[2]
    }

    pub(super) fn add(&mut self, tap: &[Entry]) {
        let moment = moment_of(tap);
        let keeps_a_story = tap.iter().any(|entry| matches!(entry, Entry::Corrected { replayed: false, .. }));
        for entry in tap {
            let happening = self.happening(entry);
            if happening.is_none() && !matches!(entry, Entry::Edit(_) | Entry::Order(_)) {
                continue;
            }
            let moment = match entry {
                // These need the day's pace and weather.
                Entry::Act(Act::CallCheck { .. } | Act::Complicate(_)) if moment == Moment::Morning => {
                    Moment::SETTING_OUT
                }
                _ if entry.is_timed() => moment,
                _ => Moment::Morning,
            };
            let moves_the_party = matches!(entry, Entry::Act(Act::Move(_)) | Entry::Edit(Edit::Whereabouts(_)));
            let early = (keeps_a_story && moves_the_party).then(|| self.stage_before_the_mornings_intents()).flatten();
            let first = early.unwrap_or_else(|| self.stage_for(entry, moment));
            self.stages[first].happening = happening.map(Arc::new);
            match entry {
                Entry::Edit(edit) => self.edit_from(first, edit),
                Entry::Order(order) => {
                    self.stages[first..].iter_mut().for_each(|stage| Arc::make_mut(&mut stage.orders).take(order));
                }
                _ => {}
            }
        }
    }

    fn happening(&mut self, entry: &Entry) -> Option<Happening> {
        let mut next = |kind: usize| {
            let nth = Some(self.counts[kind]).filter(|nth| *nth < MOST_HAPPENINGS)?;
            self.counts[kind] += 1;
            Some(nth)
        };
        match entry {
            Entry::Act(act) => Some(Happening::Act(next(0)?, act.clone())),
            Entry::Intend(intent) => Some(Happening::Intent(next(1)?, intent.clone())),
            Entry::RollTable(table) => Some(Happening::TableRoll(next(2)?, *table)),
            Entry::Edit(edit) if has_an_upshot(edit) => Some(Happening::Upshot(edit.clone())),
            _ => None,
        }
    }

    /// The stage that is to take an entry: the last of its moment, or else a new one after it.
    fn stage_for(&mut self, entry: &Entry, mut moment: Moment) -> usize {
        let mut before = self.stages.partition_point(|stage| stage.moment.phase() <= moment.phase()) - 1;
        // An entry about a newcomer waits for them to join.
        while before + 1 < self.stages.len() && self.stages[before].setup.valid_entry(entry).is_err() {
            before += 1;
            moment = self.stages[before].moment;
        }
        let stage = &self.stages[before];
        // Time that is lost passes before the next entry, so only edits share a stage.
        let has_new_orders = before > 0 && stage.orders != self.stages[before - 1].orders;
        if stage.moment == moment && stage.happening.is_none() && !has_new_orders {
            return before;
        }
        self.stages.insert(before + 1, Stage { moment, happening: None, ..stage.clone() });
        before + 1
    }

    /// A kept story says where the party woke, so any course that it took this morning starts from there.
    fn stage_before_the_mornings_intents(&mut self) -> Option<usize> {
        let is_an_intent = |stage: &Stage| matches!(stage.happening.as_deref(), Some(Happening::Intent(..)));
        let first = self.stages.iter().position(|stage| stage.moment == Moment::Morning && is_an_intent(stage))?;
        self.stages.insert(first, Stage { happening: None, ..self.stages[first].clone() });
        Some(first)
    }

    /// An edit can copy a whole map, so stages that shared a setup share the edited one.
    fn edit_from(&mut self, first: usize, edit: &Edit) {
        let last = self.stages.len() - 1;
        let mut start = first;
        while start <= last {
            let shared =
                self.stages[start..].iter().take_while(|stage| Arc::ptr_eq(&stage.setup, &self.stages[start].setup));
            let end = start + shared.count();
            if end > last || self.stages[start].setup.valid_edit(edit).is_ok() {
                Arc::make_mut(&mut self.stages[start].setup).edit(edit);
                let edited = self.stages[start].setup.clone();
                self.stages[start..end].iter_mut().for_each(|stage| stage.setup = edited.clone());
            }
            start = end;
        }
    }
}

fn has_an_upshot(edit: &Edit) -> bool {
    matches!(
        edit,
        Edit::Route(..)
            | Edit::Leg(..)
            | Edit::Whereabouts(_)
            | Edit::Map(_)
            | Edit::Remove(_)
            | Edit::OnMap(MapEdit::RemovePlace(_) | MapEdit::RemoveOnePlace(_) | MapEdit::Conceal(_))
    )
}
