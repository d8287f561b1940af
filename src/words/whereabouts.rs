//! Where the party is: on its route, in its region and in a chase.

use super::{Narrator, amount, decimal, distance, isolated};
use crate::bidi::unmarked;
use crate::id::Id;
use crate::journey::profile::Mechanic;
use crate::journey::{Progress, Ruleset, Setup, Side, Stat, State};
use crate::play::Sheet;
use crate::rules::{Danger, Rulebook, travel};
use crate::world::map::Hex;
use crate::world::{Region, RegionId};

/// Where the party is, and how far along.
pub fn whereabouts(state: &State) -> String {
    let setup = &state.setup;
    let region = Narrator::new(setup).region(setup.ground_at(state.progress.position).region);
    let place = setup.places_in(state.hex()).find(|place| state.knows(place)).map(|place| isolated(&place.name));
    match place {
        Some(place) if state.has_arrived() => format!("arrived at {place}, in {region}"),
        None if state.has_arrived() => format!("arrived in {region}"),
        Some(place) => format!("{place}, in {region}, {}", distance_done(state)),
        None => format!("{region}, {}", distance_done(state)),
    }
}

/// The region that the players are told they are in, on their screen and in what is read to them.
///
/// On a map a lost party sees the ground that it is truly on. Without one, there is only its route to go by.
pub fn region_in_sight(setup: &Setup, progress: &Progress) -> RegionId {
    setup.ground_at(if setup.route.is_mapped() { progress.position } else { progress.believed(&setup.route) }).region
}

/// How far along its route the party is, or the hex that an explorer is in.
pub fn distance_done(state: &State) -> String {
    let State { setup, progress } = state;
    if let Some((map, hex)) = setup.map.as_ref().zip(state.hex()).filter(|_| setup.route.exploring) {
        return format!("hex {}", map.name_of(hex));
    }
    let done = decimal(setup.route.distance_from_start(progress.position), setup.unit_length());
    format!("{done} of {}", distance(setup, setup.route.length()))
}

pub fn distance_to_go(state: &State) -> String {
    let State { setup, progress } = state;
    let (route, tenth) = (&setup.route, setup.unit_length() / 10);
    let rounded = |length| (length + tenth / 2) / tenth * tenth;
    let left = match progress.position.astray {
        // It is read beside the distance done, and the two must add up as they are shown.
        [0, 0] if !route.homeward => rounded(route.length()) - rounded(route.distance_from_start(progress.position)),
        _ => travel::true_distance_to_go(setup, progress.position),
    };
    let left = distance(setup, left);
    match (state.has_arrived(), setup.route.homeward) {
        _ if route.exploring => "exploring".into(),
        (true, _) => "journey's end".into(),
        (false, true) => format!("{left} back to the start"),
        (false, false) => format!("{left} to go"),
    }
}

/// What goes under today's distance, which is that at dusk.
pub fn distance_note(sheet: &Sheet) -> String {
    let (state, position) = (&sheet.state, sheet.state.progress.position);
    let caveat = match position.astray {
        _ if state.stat(Stat::Lost) > 0 => "lost, ",
        _ if state.setup.route.exploring => "",
        [0, 0] if position != sheet.morning.position && sheet.hours.is_waiting => "so far, ",
        [0, 0] if position != sheet.morning.position && !sheet.has_set_out() => "by dusk, ",
        [0, 0] => "",
        _ => "off the route, ",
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
    let (setup, position) = (&state.setup, state.progress.position);
    let waypoint = distance(setup, travel::distance_to_waypoint(setup, position));
    let hex = |hex: Option<Hex>| setup.map.as_ref().zip(hex).map(|(map, hex)| map.name_of(hex)).unwrap_or_default();
    match (state.is_lost(), position.astray == [0, 0]) {
        (true, _) if setup.route.exploring && state.hex() == state.believed_hex() => {
            format!("Lost, though still in the hex that they believe, {}.", hex(state.hex()))
        }
        (true, _) if setup.route.exploring => format!(
            "Lost, and truly in hex {}. They believe that they are in hex {}.",
            hex(state.hex()),
            hex(state.believed_hex())
        ),
        (false, _) if setup.route.exploring => format!("Exploring, in hex {}.", hex(state.hex())),
        (true, _) if setup.route.distance_to_go(state.believed()) <= 0 => {
            format!(
                "Lost, and truly {waypoint} from the next waypoint. By their own reckoning, they should have arrived."
            )
        }
        (true, _) => {
            format!("Lost, and truly {waypoint} from the next waypoint. The ring is where they believe they are.")
        }
        (false, true) => "On the route.".into(),
        (false, false) => format!("Off the route, but heading for the next waypoint, {waypoint} away."),
    }
}
