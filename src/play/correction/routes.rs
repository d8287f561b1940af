//! A change of route says where the party stood. Replayed as it is, it would put the party back there and wipe out
//! the correction, so it is restated from where the party now stands.

use crate::fault::{Fault, Result};
use crate::journey::{Edit, Entry, MapEdit, Position, Route, State, Tap};
use crate::world::map::Hex;

/// A day's taps, which were entered at `old_dawn`, for `new_dawn`. Of a tap that is set aside, only its line in the
/// journal is left.
pub fn carried_over(
    taps: &[Tap],
    old_dawn: &State,
    new_dawn: &State,
    is_set_aside: impl Fn(&Tap) -> bool,
) -> Result<Vec<Tap>> {
    let mut taps = taps.to_vec();
    let (mut old, mut new) = (old_dawn.clone(), new_dawn.clone());
    for tap in &mut taps {
        if is_set_aside(tap) {
            old = old.checked_edits(std::slice::from_ref(tap))?;
            tap.retain(|entry| matches!(entry, Entry::Corrected { .. }));
        } else {
            restate(tap, &mut old, &mut new)?;
        }
    }
    Ok(taps)
}

fn restate(tap: &mut Tap, old: &mut State, new: &mut State) -> Result {
    for entry in tap {
        let Entry::Edit(edit) = entry else { continue };
        old.validate_entry(&edit.clone().into())?;
        let restated = match &*edit {
            Edit::Route(route, Some(position)) => Edit::Route(route.clone(), Some(shifted(route, *position, old, new))),
            Edit::OnMap(MapEdit::Course(course)) => Edit::OnMap(MapEdit::Course(joined(course, old, new)?)),
            other => other.clone(),
        };
        new.validate_entry(&restated.clone().into())?;
        old.edit(edit);
        new.edit(&restated);
        *edit = restated;
    }
    Ok(())
}

/// A place on a new route, moved by as much as the party now leads or lags.
fn shifted(route: &Route, position: Position, old: &State, new: &State) -> Position {
    let done = |state: &State| state.setup.route.distance_from_start(state.progress.position);
    let lead = done(new) - done(old);
    let level = if lead == 0 { position } else { route.position_at(route.distance_from_start(position) + lead) };
    let kept_its_offset = position.astray == old.progress.position.astray;
    Position { astray: if kept_its_offset { new.progress.position.astray } else { position.astray }, ..level }
}

/// A course on the map, starting from the hex that the party is now in.
fn joined(course: &[Hex], old: &State, new: &State) -> Result<Vec<Hex>> {
    let hex_of = |state: &State| state.setup.route.hex_at(state.progress.position);
    let (start, route) = (course[0], &new.setup.route);
    // A course that began anywhere else was meant to move the party.
    let Some(here) = hex_of(new).filter(|_| hex_of(old) == Some(start)) else { return Ok(course.into()) };
    let index = route.hex_index(new.progress.position).0;
    let on_the_path = (0..route.path.len()).filter(|other| route.path[*other] == start && route.path[index] == here);
    let mut way: Vec<_> =
        match (course.iter().position(|hex| *hex == here), on_the_path.min_by_key(|at| at.abs_diff(index))) {
            (Some(last), _) if last + 1 == course.len() => {
                let hex = new.setup.map.as_ref().map(|map| map.name_of(here)).unwrap_or_default();
                return Err(Fault::new(format!(
                    "the party would already be at hex {hex}, where that day's new route ends"
                )));
            }
            (Some(reached), _) => return Ok(course[reached..].into()),
            (None, Some(ahead)) if ahead > index => route.path[index..ahead].into(),
            (None, Some(behind)) => route.path[behind + 1..=index].iter().rev().copied().collect(),
            (None, None) => [here].into_iter().chain(here.line_to(start)).take_while(|hex| *hex != start).collect(),
        };
    way.dedup();
    way.extend(course);
    Ok(way)
}
