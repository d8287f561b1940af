//! Taking up the GM's entries, each at the moment when it was made.

use super::march::Task;
use super::{Day, Play};
use crate::journey::{Happening, Intent, Moment, Purpose, Reason, Stage};
use crate::rules::travel::{steer, upshot};
use crate::rules::{Part, Today, acts, encounters};

impl<'a, D: Day> Play<'_, 'a, D> {
    pub(super) fn take_up_all(&mut self, moment: Moment) {
        while self.take_up_one(moment) {}
    }

    /// Takes up the next entry if its time has come, and says whether it did.
    ///
    /// A correction can do away with a moment. What was entered then goes with the next moment that does come.
    pub(super) fn take_up_one(&mut self, moment: Moment) -> bool {
        self.today.moment = moment;
        let rest = &self.today.agenda[self.taken..];
        let ends_a_phase = matches!(moment, Moment::Dusk | Moment::Evening | Moment::Night);
        let is_due = |stage: &Stage| stage.moment == moment || (ends_a_phase && stage.moment.phase() <= moment.phase());
        let Some(stage) = rest.first().filter(|_| rest.iter().any(is_due)) else { return false };
        // A search was meant for the place where the party stood, and not for wherever it has got to.
        let was_at_a_place = matches!(stage.moment, Moment::Halt(halt) if matches!(halt.reason, Reason::Place(_)));
        let is_a_search = matches!(stage.happening.as_deref(), Some(Happening::Intent(_, Intent::Search(_))));
        self.take_up(stage, !(is_a_search && was_at_a_place && stage.moment != moment));
        true
    }

    /// When the day stops short, what the GM has entered still shows. Only a later change of course waits.
    pub(super) fn take_up_the_rest(&mut self) {
        for stage in &self.today.agenda[self.taken..] {
            let is_an_intent = matches!(stage.happening.as_deref(), Some(Happening::Intent(..)));
            self.take_up(stage, !is_an_intent || matches!(stage.moment, Moment::AfterDice(_)));
        }
    }

    fn take_up(&mut self, stage: &'a Stage, is_carried_out: bool) {
        self.taken += 1;
        if stage.orders.has_stopped && !self.today.orders.has_stopped {
            self.give_up_searching();
        }
        self.today.adopt(stage);
        if let Some(happening) = stage.happening.as_deref().filter(|_| is_carried_out) {
            self.carry_out(happening, stage.moment);
        }
        if stage.moment == Moment::Morning {
            return;
        }
        self.owe_lost_time();
        // A leg's length can be mistyped and put right at no cost in miles.
        let is_mending = |next: &Stage| matches!(next.happening.as_deref(), Some(Happening::Upshot(_)));
        if !self.today.agenda.get(self.taken).is_some_and(|next| next.moment == stage.moment && is_mending(next)) {
            self.today.begin(Part::Travel);
            steer::take_stock(self.today);
        }
    }

    fn carry_out(&mut self, happening: &Happening, moment: Moment) {
        let today = &mut *self.today;
        match *happening {
            Happening::Act(nth, ref act) => {
                today.begin(Part::Act(nth));
                let is_done = self.day.act(today, nth, act);
                if is_done == Ok(false) {
                    acts::carry_out(today, act);
                }
                self.dice_out = is_done.and(self.dice_out);
                if today.acts_beside(nth).all(|(other, _)| other <= nth) {
                    self.day.after_the_acts(today);
                }
            }
            Happening::TableRoll(nth, table) => {
                self.dice_out = encounters::roll_by_hand(today, nth, table).and(self.dice_out);
            }
            Happening::Intent(nth, Intent::Search(searcher)) => {
                let (key, left) = (Purpose::Search.nth(nth), today.setup.options.search_time());
                self.tasks.extend(today.hex().map(|_| Task::Search { key, searcher, left }));
            }
            Happening::Intent(_, ref intent) => {
                today.begin(Part::Travel);
                steer::change_course(today, intent);
                self.stands_idle = false;
                if moment == Moment::Morning || !matches!(intent, Intent::Follow(_) | Intent::Turn { .. }) {
                    self.give_up_searching();
                }
            }
            Happening::Upshot(ref edit) => {
                today.begin(Part::Travel);
                upshot::follow_from(today, edit);
            }
        }
    }

    fn give_up_searching(&mut self) {
        self.tasks.retain(|task| !matches!(task, Task::Search { .. }));
    }
}

/// Takes up every change of course in the day, with no time passing. It shows where the party means to go.
pub fn steer_only(today: &mut Today) {
    for stage in today.agenda {
        today.adopt(stage);
        match stage.happening.as_deref() {
            Some(Happening::Intent(_, intent)) => steer::change_course(today, intent),
            Some(Happening::Upshot(edit)) => upshot::follow_from(today, edit),
            _ => {}
        }
    }
    steer::take_stock(today);
}
