//! Where the party is: on its route, in its region and in a chase.

use super::{Narrator, amount, decimal, distance, isolated};
use crate::bidi::unmarked;
use crate::id::Id;
use crate::journey::profile::Mechanic;
use crate::journey::{Position, Progress, Ruleset, Setup, Side, State};
use crate::rules::{Danger, Rulebook, travel};
use crate::world::map::Hex;
use crate::world::{Region, RegionId};

/// Where the party is, and how far along.
pub fn whereabouts(state: &State) -> String {
    let setup = &state.setup;
    let region = Narrator::new(setup).region(setup.ground_at(state.progress.position).region);
    let place = setup.places_in(state.hex()).find(|place| state.knows(place)).map(|place| isolated(&place.name));
    let place = place.or_else(|| destination(state).filter(|_| state.has_arrived()).map(isolated));
    match place {
        Some(place) if state.has_arrived() => format!("arrived at {place}, in {region}"),
        None if state.has_arrived() => format!("arrived in {region}"),
        Some(place) => format!("{place}, in {region}, {}", distance_done(state)),
        None => format!("{region}, {}", distance_done(state)),
    }
}

/// The name of where the party's typed legs are taking it.
pub fn destination(State { setup, progress }: &State) -> Option<&str> {
    let name = setup.route.destination.as_str();
    (!name.is_empty() && !progress.is_on_the_map() && !progress.homeward).then_some(name)
}

/// The region whose ground the players see.
///
/// On a map a lost party sees the ground that it is truly on. Without one, there is only its route to go by.
pub fn region_in_sight(state: &State) -> RegionId {
    let seen =
        if state.progress.is_on_the_map() { state.progress.position } else { state.as_believed().progress.position };
    state.setup.ground_at(seen).region
}

/// What the players call it. Its name would tell a party that is lost on a map where it is.
pub fn region_as_told(state: &State) -> String {
    let region = region_in_sight(state);
    match state.is_lost() && state.progress.is_on_the_map() {
        true => {
            Rulebook::of(&state.setup).type_of(region).look().nearest_in(state.setup.profile().terrains).name().into()
        }
        false => state.setup.region(region).name.clone(),
    }
}

/// How far along its route the party is, or the hex that an explorer is in.
pub fn distance_done(State { setup, progress }: &State) -> String {
    if let Some((map, hex)) = setup.map.as_ref().zip(progress.hex()).filter(|_| progress.is_exploring()) {
        return format!("hex {}", map.name_of(hex));
    }
    let done = decimal(travel::distance_done(setup, progress), setup.unit_length());
    format!("{done} of {}", distance(setup, travel::trip_length(setup, progress)))
}

pub fn distance_to_go(state: &State) -> String {
    let State { setup, progress } = state;
    let tenth = setup.unit_length() / 10;
    let rounded = |length| (length + tenth / 2) / tenth * tenth;
    let (whole, done, left) = (
        travel::trip_length(setup, progress),
        travel::distance_done(setup, progress),
        travel::true_distance_to_go(setup, progress),
    );
    // It is read beside the distance done, and the two must add up as they are shown.
    let left =
        distance(setup, if done + left == whole && !progress.homeward { rounded(whole) - rounded(done) } else { left });
    match (state.has_arrived(), progress.homeward) {
        _ if progress.is_exploring() => "exploring".into(),
        (true, _) => "journey's end".into(),
        (false, true) => format!("{left} back to the start"),
        (false, false) => format!("{left} to go"),
    }
}

/// Whether the party stands off the way that was chosen for it.
pub fn is_off_its_route(progress: &Progress) -> bool {
    match progress.position {
        Position::OnLegs(position) => position.astray != [0, 0],
        Position::OnMap(_) => progress.course.is_some() && (!progress.aim.detour.is_empty() || progress.aim.is_cut_off),
    }
}

/// What goes under the distance so far.
pub fn distance_note(state: &State) -> String {
    let caveat = match () {
        _ if state.is_lost() => "lost, ",
        _ if is_off_its_route(&state.progress) => "off the route, ",
        _ => "",
    };
    format!("{caveat}{}", distance_to_go(state))
}

/// For an export and the command line.
pub fn summary(state: &State) -> String {
    let setup = &state.setup;
    unmarked(&format!("{} ({}), day {}: {}", setup.name, setup.ruleset.name(), state.progress.day, whereabouts(state)))
}

/// A region's type, and its tier and DC where the rule set has them.
pub fn region_in_brief(setup: &Setup, id: RegionId) -> (String, String) {
    let region = setup.region(id);
    let hostile = if region.hostile { ", hostile" } else { "" };
    let danger = setup.ruleset.rules().danger(region);
    let danger = danger.map(|danger| format!("tier {}{hostile} · DC {}", region.tier, danger.dc));
    let kind = Rulebook::of(setup).type_of(id);
    let going = kind.going.filter(|_| setup.has(Mechanic::Going));
    let going = going.map(|going| format!("navigate DC {} · forage DC {}", going.navigation_dc, going.foraging_dc));
    (kind.name.clone(), danger.or(going).unwrap_or_default())
}

/// Empty under a rule set whose regions have no DC.
pub fn region_dc_story(ruleset: Ruleset, region: &Region) -> String {
    let Some(Danger { tier, dc, has_criticals }) = ruleset.rules().danger(region) else { return String::new() };
    let hostile = if region.hostile {
        format!(", which hostile territory raises to {tier} (house ruling)")
    } else {
        String::new()
    };
    let criticals = if has_criticals { "" } else { " There are no criticals here." };
    format!("The DC is 10 + 2 × tier. The tier is {}{hostile}, so the DC is {dc}.{criticals}", region.tier)
}

/// The other side's name and its gap, while a chase is on.
pub fn chase(state: &State, side: Side) -> Option<(String, String)> {
    let gap = Some(state.stat(side.gap())).filter(|gap| *gap > 0)?;
    let name = state
        .setup
        .rival(side)
        .map_or(String::new(), |rival| format!("{}, at {} pace", isolated(&rival.name), rival.pace));
    let place = if side == Side::Pursuer { "behind" } else { "ahead" };
    Some((name, format!("{} {} {place}", side.name(), amount(&state.setup, side.gap(), gap))))
}

/// How far off its route the party is, and whether it knows.
pub fn true_position(state: &State) -> String {
    let State { setup, progress } = state;
    let stop = distance(setup, travel::distance_to_next_stop(setup, progress));
    let name = |hex: Option<Hex>| setup.map.as_ref().zip(hex).map(|(map, hex)| map.name_of(hex)).unwrap_or_default();
    let (truly, believed) = (name(progress.hex()), name(progress.believed_hex()));
    match (state.is_lost(), progress.is_exploring()) {
        (true, true) if truly == believed => format!("Lost, though still in the hex that they believe, {truly}."),
        (true, true) => format!("Lost, and truly in hex {truly}. They believe that they are in hex {believed}."),
        (false, true) => format!("Exploring, in hex {truly}."),
        (true, false) if state.as_believed().has_arrived() => {
            format!("Lost, and truly {stop} from the next waypoint. By their own reckoning, they should have arrived.")
        }
        (true, false) => {
            format!("Lost, and truly {stop} from the next waypoint. The ring is where they believe they are.")
        }
        _ if progress.aim.is_cut_off => "Off the route, with no way to the next waypoint.".into(),
        _ if is_off_its_route(progress) => format!("Off the route, but heading for the next waypoint, {stop} away."),
        _ => "On the route.".into(),
    }
}
