//! The GM's instructions for one day, as they stand at some moment of it.

use serde::{Deserialize, Serialize};

use super::{Gift, Order, Pause, Period, Stay, TravellerId};
use crate::id::IdSet;
use crate::units::{MINUTE, Seconds};
use crate::world::Weather;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Orders {
    /// Without an order, a long period goes on as it began.
    pub rest: Option<bool>,
    pub weather: Option<Weather>,
    pub time_lost: Seconds,
    pub ration: bool,
    pub stop_after: Option<Seconds>,
    pub has_stopped: bool,
    pub press_on: Seconds,
    pub skipped: IdSet<Pause>,
    pub period: Option<u16>,
    pub allowed: Vec<TravellerId>,
    pub hold_pace: bool,
    pub stay: Option<Stay>,
    pub halts: Vec<Seconds>,
    pub gifts_off: Vec<(TravellerId, String)>,
}

impl Orders {
    /// A day of a long period begins with the hours of its first.
    pub fn within(period: Option<&Period>) -> Self {
        let hours = |&Period { time_lost, stop_after, .. }| Self { time_lost, stop_after, ..Self::default() };
        period.map(hours).unwrap_or_default()
    }

    pub fn has_switched_off(&self, who: TravellerId, gift: &Gift) -> bool {
        self.gifts_off.iter().any(|(owner, name)| *owner == who && name == gift.title())
    }

    pub(super) fn take(&mut self, order: &Order) {
        let seconds = |minutes: u16| Seconds::from(minutes) * MINUTE;
        match *order {
            Order::Rest(rest) => self.rest = Some(rest),
            Order::Weather(weather) => self.weather = weather,
            Order::LoseTime { minutes, .. } => self.time_lost += seconds(minutes),
            Order::TimeLost(minutes) => self.time_lost = seconds(minutes),
            Order::Ration(ration) => self.ration = ration,
            Order::StopAfter(minutes) => self.stop_after = minutes.map(seconds),
            Order::Stop(stops) => self.has_stopped = stops,
            Order::PressOn(minutes) => self.press_on = seconds(minutes),
            Order::Skip(pause, skipped) => self.skipped.set(pause, skipped),
            Order::Period(days) => self.period = Some(days),
            Order::Stay(stay) => self.stay = stay,
            Order::HaltAt(time) => self.halts.push(time),
            Order::HoldPace(hold) => self.hold_pace = hold,
            Order::GiftOff(who, ref name, is_off) => {
                self.gifts_off.retain(|(owner, other)| (*owner, other) != (who, name));
                self.gifts_off.extend(is_off.then(|| (who, name.clone())));
            }
            Order::Allow(who, allowed) => {
                self.allowed.retain(|other| *other != who);
                self.allowed.extend(allowed.then_some(who));
            }
        }
    }
}
