//! Changing where the party means to go. Only the GM's own hand moves its true point, or a lost party's believed one.

use super::{distances, lost, router, sight};
use crate::journey::{Aim, Course, Event, Fact, Intent, LONGEST_COURSE, Position, Sighting, onward};
use crate::rules::Today;
use crate::units::Distance;
use crate::world::map::{Direction, Hex, HexPoint, between};

pub fn change_course(today: &mut Today, intent: &Intent) {
    match *intent {
        Intent::Follow(ref course) => follow(today, course),
        Intent::Step(direction) => step(today, direction),
        Intent::TurnAside(hex) => turn_aside(today, hex),
        Intent::Place(hex) => place(today, hex),
        Intent::Turn { homeward } => turn(today, homeward),
        Intent::Move(distance) => shift(today, distance),
        Intent::Search(_) => {}
    }
}

/// Brings the party's position, aim and chart into line with whatever the GM has just entered.
pub fn take_stock(today: &mut Today) {
    let progress = today.progress();
    if let Position::OnLegs(position) = progress.position {
        let (route, furthest) = (&today.setup.route, progress.furthest);
        if (route.clamp(position), route.clamp(furthest)) != (position, furthest) {
            today.record(Fact::Relaid { position: route.clamp(position), furthest: route.clamp(furthest) });
        }
    }
    if !today.progress().is_lost() {
        lost::take_bearings(today);
        // A new vessel or a repainted hex may open a way. On a day with no entries, nothing can have.
        if today.progress().aim.is_cut_off && !today.agenda.is_empty() {
            make_for_the_next_stop(today);
        }
    }
    sight::look_around(today);
}

/// From where the party truly is. With no way there, it stops.
pub(super) fn make_for_the_next_stop(today: &mut Today) {
    let (progress, Some(here)) = (today.progress(), today.hex()) else { return };
    let way = router::way_on(today.setup, progress.course.as_deref(), &progress.aim, here);
    set_aim(today, way.unwrap_or_else(|| Aim { is_cut_off: true, ..progress.aim.clone() }));
}

/// A party that has found the way keeps no part of a course that it only believed it had walked.
pub(super) fn drop_the_guess(today: &mut Today) {
    let ahead = today.progress().aim.is_from_a_guess.then(|| distances::way_ahead(today.setup, today.progress()));
    ahead.flatten().into_iter().for_each(|course| follow(today, &course));
}

fn set_aim(today: &mut Today, aim: Aim) {
    if aim != today.progress().aim {
        today.record(Fact::Aimed(aim));
    }
}

pub(super) fn set_course(today: &mut Today, course: Option<Course>, aim: Aim, homeward: bool) {
    if course.as_ref() != today.progress().course.as_deref() {
        today.record(Fact::Rerouted(course.map(Into::into)));
    }
    if homeward != today.progress().homeward {
        today.record(Fact::Faced { homeward });
    }
    set_aim(today, aim);
}

/// If the course starts elsewhere, as it may once a die has been corrected, the party makes for its first stop.
fn follow(today: &mut Today, course: &Course) {
    // The map may have been changed under it since.
    if today.map().is_none_or(|map| map.valid_course(course).is_err()) {
        return;
    }
    let start = course.hexes[0];
    let aim = match today.progress().believed_hex() {
        Some(here) if here != start => router::way_on(today.setup, Some(course), &Aim::default(), here),
        Some(_) => Some(Aim::setting_out()),
        None => {
            place(today, start);
            Some(Aim::setting_out())
        }
    };
    let Some(aim) = aim else { return today.happened(Event::WayBarred) };
    let behind = way_here(today, start).filter(|behind| behind.last() + course.hexes.len() <= LONGEST_COURSE);
    let behind = behind.unwrap_or_else(|| vec![start].into());
    let aim = Aim {
        next: behind.last() + aim.next,
        reached: behind.last(),
        is_from_a_guess: today.progress().is_lost(),
        ..aim
    };
    set_course(today, Some(behind.then(course)), aim, false);
}

/// From the start of this trip to `here`, which a new course keeps so that the party can still turn for home.
fn way_here(today: &Today, here: Hex) -> Option<Course> {
    let progress = today.progress();
    let course = progress.course.as_ref().filter(|_| !today.has_arrived())?;
    let (passed, to_come) = course.hexes.split_at(progress.aim.next.clamp(1, course.hexes.len()));
    let mut behind = if progress.homeward { to_come.iter().rev().copied().collect() } else { passed.to_vec() };
    let nearest = (0..behind.len()).min_by_key(|index| behind[*index].steps_to(here))?;
    behind.truncate(nearest + 1);
    let link = router::shortest(today.setup, behind[nearest], here)?;
    Some(Course::from(behind).then(&link.into()))
}

fn step(today: &mut Today, direction: Direction) {
    let Some((map, here)) = today.map().zip(today.progress().believed_hex()) else { return };
    // A lost party's step is only where it believes that it goes.
    let is_lost = today.progress().is_lost();
    let can_go = |next: &Hex| if is_lost { map.hexes.contains(*next) } else { router::is_open(today.setup, *next) };
    if let Some(next) = map.orientation.neighbour(here, direction).filter(can_go) {
        set_course(today, None, Aim { detour: [next][..].into(), ..Aim::default() }, false);
    } else {
        today.happened(Event::WayBarred);
    }
}

/// A lost party believes that it makes for the place where it has drawn it, and truly does once it finds the way.
fn turn_aside(today: &mut Today, hex: Hex) {
    let (progress, Some(position)) = (today.progress(), today.progress().position.on_map()) else { return };
    let course = progress.course.as_deref().filter(|_| !today.has_arrived()).cloned();
    let aside = hex.carried(position.truly.hex, position.believed().hex);
    let wanted = Aim { aside: Some(aside), ..progress.aim.clone() };
    let homeward = progress.homeward && course.is_some();
    match router::way_on(today.setup, course.as_ref(), &wanted, position.believed().hex) {
        Some(aim) => set_course(today, course, Aim { aside: Some(hex), ..aim }, homeward),
        None => today.happened(Event::WayBarred),
    }
}

fn place(today: &mut Today, hex: Hex) {
    if today.map().is_some_and(|map| map.hexes.contains(hex)) {
        lost::end(today);
        today.record(Fact::Placed(HexPoint::from(hex).into()));
        set_course(today, None, Aim::default(), false);
    }
}

fn turn(today: &mut Today, homeward: bool) {
    let progress = today.progress();
    if progress.homeward == homeward || progress.is_exploring() {
        return;
    }
    let turned = progress.course.as_ref().zip(progress.believed_hex()).map(|(course, here)| {
        let (aim, back) = (&progress.aim, course.reversed());
        // The stops that it has truly reached are those that it has to pass again.
        let reached = course.last().saturating_sub(aim.next.min(course.stop_after(aim.reached)));
        let next = (course.last() + 1).saturating_sub(aim.next.max(1));
        // The way back ends the first time that it comes to the start.
        let home = (next..back.last()).find(|index| homeward && back.hexes[*index] == back.hexes[back.last()]);
        let (back, retraced) = (back.up_to(home.unwrap_or(back.last())), Aim { next, reached, ..Aim::default() });
        let is_on_course = aim.detour.is_empty() && !aim.is_cut_off;
        let aim = if is_on_course {
            Some(retraced.clone())
        } else {
            router::way_on(today.setup, Some(&back), &retraced, here)
        };
        (back, aim.unwrap_or(Aim { is_cut_off: true, ..retraced }))
    });
    today.record(Fact::Turned { homeward });
    turned.into_iter().for_each(|(back, aim)| set_course(today, Some(back), aim, homeward));
}

/// The GM moves the party along its route.
pub fn shift(today: &mut Today, distance: Distance) {
    let (setup, progress) = (today.setup, today.progress());
    match (progress.position, progress.course.clone(), today.map()) {
        (Position::OnLegs(position), ..) => {
            let done = setup.route.distance_from_start(position) + onward(distance, progress.homeward);
            lost::end(today);
            today.record(Fact::Moved(setup.route.position_at(done).into()));
        }
        (_, Some(course), Some(map)) => {
            let whole = distances::trip_length(setup, progress);
            let from = (whole - distances::true_distance_to_go(setup, progress)).max(0);
            let to = (from + distance).clamp(0, whole);
            let [was_in, is_in] = [from, to].map(|done| ((done + (map.scale - 1) / 2) / map.scale) as usize);
            let (passed, share) = ((to / map.scale) as usize, (to % map.scale) as f64 / map.scale as f64);
            let centres = [passed, course.last().min(passed + 1)].map(|index| course.hexes[index].centre());
            let truly = HexPoint::within(course.hexes[is_in], between(centres[0], centres[1], share));
            lost::end(today);
            today.record(Fact::Moved(truly.into()));
            set_aim(today, Aim { next: passed + 1, reached: is_in, ..Aim::default() });
            sight::add(
                today,
                Sighting { trail: course.hexes.get(was_in..is_in).unwrap_or_default().into(), ..Sighting::default() },
            );
        }
        _ => {}
    }
}
