//! How far one stretch can go.

use crate::units::{Distance, HOUR, Seconds, Speed, distance_in, time_to_cover};

#[derive(Clone, Copy)]
pub(super) struct Reach {
    speed: Speed,
    longest: Seconds,
    /// How far the party gets if nothing stops it sooner.
    pub whole: Distance,
    /// Times are whole seconds, so a turning that is said to take `longest` may lie a little further.
    most: Distance,
}

impl Reach {
    /// `rough` is what is left of a complication's difficult terrain, at whose end the speed changes.
    pub fn new(speed: Speed, longest: Seconds, rough: Distance) -> Self {
        let rough = if rough > 0 { rough } else { Distance::MAX };
        let most = ((longest + 1) * speed - 1).max(0) / HOUR;
        Self { speed, longest, whole: distance_in(longest, speed).min(rough), most: most.min(rough) }
    }

    /// How much of the way to a turning a party gets, that has `walked` so far already.
    pub fn towards(self, walked: Distance, turning: Distance) -> Distance {
        if turning <= self.most - walked { turning } else { (self.whole - walked).max(0) }
    }

    pub fn time_for(self, walked: Distance) -> Seconds {
        if walked >= distance_in(self.longest, self.speed) { self.longest } else { time_to_cover(walked, self.speed) }
    }
}
