//! An edit can say where the party stood. Replayed as it is, it would put the party back there and wipe out the
//! correction, so it is restated from where the party now stands.

use crate::journey::{Edit, Entry, OnLegs, Position, Route, State, Tap};
use crate::rules::travel::distance_done;

/// A day's taps, which were entered at `old_dawn`, for `new_dawn`. Of a tap that is set aside, only its line in the
/// journal is left.
pub fn carried_over(taps: &[Tap], old_dawn: &State, new_dawn: &State, is_set_aside: impl Fn(&Tap) -> bool) -> Vec<Tap> {
    let mut taps = taps.to_vec();
    for tap in &mut taps {
        if is_set_aside(tap) {
            tap.retain(|entry| matches!(entry, Entry::Corrected { .. }));
        }
        for entry in tap {
            match entry {
                Entry::Edit(Edit::Route(route, Some(position))) => {
                    *position = shifted(route, *position, old_dawn, new_dawn)
                }
                Entry::Edit(Edit::Whereabouts(there)) => {
                    if let Position::OnLegs(position) = &mut there.position {
                        *position = shifted(&new_dawn.setup.route, *position, old_dawn, new_dawn);
                    }
                }
                _ => {}
            }
        }
    }
    taps
}

/// A place on some legs, moved by as much as the party now leads or lags.
fn shifted(route: &Route, position: OnLegs, old: &State, new: &State) -> OnLegs {
    let lead = distance_done(&new.setup, &new.progress) - distance_done(&old.setup, &old.progress);
    let level = if lead == 0 { position } else { route.position_at(route.distance_from_start(position) + lead) };
    let [old, new] = [old, new].map(|state| state.progress.position.on_legs().unwrap_or_default());
    let OnLegs { astray, supposed, .. } = if position.astray == old.astray { new } else { position };
    OnLegs { astray, supposed, ..level }
}
