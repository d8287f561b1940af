//! The GM's instructions for one day, gathered from its taps.

use crate::id::IdSet;
use crate::journey::{Act, Entry, Intent, Order, Pause, Period, Stay, Tap, Timing, TravellerId, When};
use crate::units::{MINUTE, Seconds};
use crate::world::Weather;
use crate::world::gm_tables::GmTableId;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Orders {
    /// Without an order, a long period goes on as it began.
    pub rest: Option<bool>,
    pub weather: Option<Weather>,
    pub time_lost: Seconds,
    pub ration: bool,
    pub stop_after: Option<Seconds>,
    pub press_on: Seconds,
    pub skipped: IdSet<Pause>,
    pub period: Option<u16>,
    pub allowed: Vec<TravellerId>,
    pub hold_pace: bool,
    pub intents: Vec<(Timing, Intent)>,
    pub stay: Option<Stay>,
    pub acts: Vec<(When, Act)>,
    pub table_rolls: Vec<GmTableId>,
}

impl Orders {
    pub fn from_taps(taps: &[Tap]) -> Self {
        Self::within(None, taps)
    }

    /// A day of a long period begins with the hours of its first, unless the GM ends the period or begins another.
    pub fn within(period: Option<&Period>, taps: &[Tap]) -> Self {
        let goes_on = !taps.iter().flatten().any(|entry| matches!(entry, Entry::Order(Order::Period(_))));
        let mut orders = match period {
            Some(&Period { time_lost, stop_after, .. }) if goes_on => Self { time_lost, stop_after, ..Self::default() },
            _ => Self::default(),
        };
        for entry in taps.iter().flatten() {
            match entry {
                Entry::Order(order) => orders.take(order),
                Entry::Act(when, act) => orders.acts.push((*when, act.clone())),
                _ => {}
            }
        }
        orders
    }

    fn take(&mut self, order: &Order) {
        let seconds = |minutes: u16| Seconds::from(minutes) * MINUTE;
        match *order {
            Order::Rest(rest) => self.rest = Some(rest),
            Order::Weather(weather) => self.weather = weather,
            Order::LoseTime { minutes, .. } => self.time_lost += seconds(minutes),
            Order::TimeLost(minutes) => self.time_lost = seconds(minutes),
            Order::Ration(ration) => self.ration = ration,
            Order::StopAfter(minutes) => self.stop_after = minutes.map(seconds),
            Order::PressOn(minutes) => self.press_on = seconds(minutes),
            Order::Skip(pause, skipped) => self.skipped.set(pause, skipped),
            Order::Period(days) => self.period = Some(days),
            Order::Intend(timing, ref intent) => self.intents.push((timing, intent.clone())),
            Order::Stay(stay) => self.stay = stay,
            Order::RollTable(table) => self.table_rolls.push(table),
            Order::HoldPace(hold) => self.hold_pace = hold,
            Order::Allow(who, allowed) => {
                self.allowed.retain(|other| *other != who);
                self.allowed.extend(allowed.then_some(who));
            }
        }
    }

    /// The acts with their numbers, which key their dice.
    pub fn numbered_acts(&self) -> impl Iterator<Item = (u16, When, &Act)> {
        (0..1_000).zip(&self.acts).map(|(nth, (when, act))| (nth, *when, act))
    }
}
