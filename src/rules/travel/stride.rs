//! One stretch of travel: as far as the party gets on one kind of ground, with nothing to halt for on the way.

use smallvec::SmallVec;

use super::reach::Reach;
use super::sight::{self, Lookout};
use super::{lost, overland, plane};
use crate::journey::{Aim, Cause, Event, Fact, Heading, OnLegs, Position, Reason, Stat, Stretch, onward};
use crate::rules::Today;
use crate::rules::clock::Effort;
use crate::units::{Distance, Seconds, Speed};

#[derive(Clone, Debug, Default)]
pub struct Stride {
    /// How far the party's legs carry it.
    pub(super) walked: Distance,
    /// How far it gets, which is less if it is lost and meets a barrier.
    pub distance: Distance,
    pub seconds: Seconds,
    pub to: Position,
    pub(super) aim: Option<Aim>,
    pub(super) lookouts: SmallVec<[Lookout; 4]>,
}

impl Stride {
    /// The next stretch, of at most `longest`.
    pub fn plan(today: &Today, speed: Speed, longest: Seconds) -> Self {
        let reach = Reach::new(speed, longest, today.stat(Stat::RoughAhead));
        let stride = match (today.progress().position, today.map(), today.heading()) {
            (Position::OnLegs(position), _, lost) => along_the_legs(today, position, lost, reach),
            (Position::OnMap(position), Some(map), None) => overland::on_course(today, map, position.truly, reach),
            (Position::OnMap(position), Some(map), Some(lost)) => overland::astray(today, map, position, lost, reach),
            (to, None, _) => Self { to, walked: reach.whole, ..Self::default() },
        };
        Self { seconds: reach.time_for(stride.walked), ..stride }
    }

    /// Records the stretch, and all that the party sees on the way. Says what there is to halt for.
    pub fn take(self, today: &mut Today, effort: Effort, stretch: Stretch) -> Option<Reason> {
        let began = today.clock.now();
        if stretch.region != today.region_here() {
            today.happened(Event::CrossedBorder);
        }
        today.record(if self.seconds > 0 || self.walked > 0 {
            Fact::Travelled(stretch)
        } else {
            Fact::Placed(self.to)
        });
        today.clock.travel(self.seconds, effort);
        today.change(Stat::RoughAhead, -self.walked, Cause::Travel);
        if today.progress().is_on_the_map() {
            note_the_stops_reached(today, self.aim, &self.lookouts);
        }

        let mut reason = None;
        for lookout in &self.lookouts {
            let after = began + self.seconds * lookout.walked / self.walked.max(1);
            reason = sight::pass(today, lookout, after).or(reason);
        }
        let has_entered = |hex| self.lookouts.iter().any(|lookout| lookout.truly == hex) && self.walked == 0;
        if today.progress().is_lost()
            && today.hex().is_some_and(|hex| has_entered(hex) && sight::is_a_landmark(today, hex))
        {
            lost::find_the_way(today);
        }
        if today.has_arrived() {
            sight::arrive(today);
            return Some(Reason::Arrival);
        }
        reason
    }
}

/// A stop is reached when the party is truly in its hex. One that knows its way walks on to the middle of a place that
/// it turned aside for.
fn note_the_stops_reached(today: &mut Today, aim: Option<Aim>, lookouts: &[Lookout]) {
    let progress = today.progress();
    let mut aim = aim.unwrap_or_else(|| progress.aim.clone());
    for lookout in lookouts {
        aim.aside.take_if(|aside| *aside == lookout.truly && (lookout.is_at_centre || progress.is_lost()));
        while let Some(course) = &progress.course
            && let stop = course.stop_after(aim.reached)
            && stop < course.last()
            && course.hexes[stop] == lookout.truly
        {
            aim.reached = stop;
        }
    }
    if aim != progress.aim {
        today.record(Fact::Aimed(aim));
    }
}

fn along_the_legs(today: &Today, position: OnLegs, lost: Option<Heading>, reach: Reach) -> Stride {
    let (route, homeward) = (&today.setup.route, today.progress().homeward);
    let from = route.ahead(position, homeward).unwrap_or(position);
    let turning = match lost {
        Some(_) => Distance::MAX,
        None if from.astray == [0, 0] => route.left_of_leg(from, homeward),
        None => plane::length(plane::to_end_of_leg(route, from, homeward)),
    };
    let walked = reach.towards(0, turning);
    let to = match lost {
        Some(heading) => {
            let believed = route.believed(OnLegs { supposed: from.supposed + onward(walked, homeward), ..from }, true);
            let supposed = route.distance_from_start(believed) - route.distance_from_start(from);
            OnLegs { astray: plane::sum(from.astray, heading.offset(walked)), supposed, ..from }
        }
        None if from.astray == [0, 0] => route.advance(from, walked, homeward),
        None => plane::towards_end_of_leg(route, from, walked, homeward),
    };
    Stride { walked, distance: walked, to: to.into(), ..Stride::default() }
}
