//! How one traveller stands.

use super::{Narrator, amount};
use crate::id::Id;
use crate::journey::profile::TravellerField;
use crate::journey::{Feature, Lasting, LastingKind, Orders, Stat, StatTag, State, Tally, TravellerId};
use crate::play::consult;

/// What is wrong with somebody, and what is waiting to help them here.
pub fn condition(state: &State, who: TravellerId) -> String {
    let here = consult(&state.setup, &state.progress, &Orders::default(), |today| today.ground_ahead().region);
    let tally = |stat: Stat| if stat.scope().owners().1 { stat.of(who).at(here) } else { stat.of(who) };
    let counted = state
        .setup
        .profile()
        .stats()
        .filter(|stat| stat.is(StatTag::Condition))
        .map(tally)
        .filter(|tally| state.stat(*tally) > 0)
        .map(|tally| format!("{} {}", tally.stat.name(), state.stat(tally)));
    let plight = state.setup.ruleset.rules().plight(state, who).map(String::from);
    let is_stress = |lasting: &&Lasting| {
        lasting.who == who && matches!(lasting.kind, LastingKind::ShortStress | LastingKind::LongStress)
    };
    let stress = state.progress.lasting.iter().filter(is_stress).map(|lasting| lasting.name.clone());
    plight.into_iter().chain(reduced_health(state, who)).chain(counted).chain(stress).collect::<Vec<_>>().join(" · ")
}

/// "Health 15 of 20". None at full Health.
fn reduced_health(state: &State, who: TravellerId) -> Option<String> {
    let left = state.setup.ruleset.rules().reduced_health(state, who)?;
    Some(format!("Health {left} of {}", state.setup.traveller(who).health))
}

pub fn traveller_in_brief(state: &State, who: TravellerId) -> String {
    let (setup, narrator) = (&state.setup, Narrator::new(&state.setup));
    let traveller = setup.traveller(who);
    let has =
        |field: TravellerField| setup.profile().traveller_fields.contains(&field) && field.applies_to(traveller.kind);
    let is_dead = state.stat(Stat::Dead.of(who)) > 0;
    let health = || reduced_health(state, who).unwrap_or_else(|| format!("Health {}", traveller.health));
    let parts = [
        is_dead.then(|| "Dead".into()),
        traveller.has(Feature::Away).then(|| "Has left the party".into()),
        Some(if has(TravellerField::Level) {
            format!("Level {}", traveller.level)
        } else {
            traveller.kind.name().into()
        }),
        traveller.kind.is_creature().then(|| traveller.size.name().into()),
        has(TravellerField::Speed).then(|| format!("{} ft", traveller.speed)),
        (has(TravellerField::Health) && !is_dead).then(health),
        traveller
            .rides
            .filter(|carrier| state.progress.is_present(*carrier, setup.traveller(*carrier)))
            .map(|carrier| format!("rides {}", narrator.name(carrier))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Every number that the journey has given a traveller.
pub fn holdings(state: &State, who: TravellerId) -> Vec<String> {
    let narrator = Narrator::new(&state.setup).about(Some(who));
    let day = i64::from(state.progress.day);
    let tell = |(tally, value): (Tally, i64)| match tally.stat {
        _ if tally.who != Some(who) => None,
        stat if stat.is(StatTag::Date) && value < day => None,
        stat if *stat.range().end() == 1 => Some(narrator.tally(tally)),
        stat => Some(format!("{} {}", narrator.tally(tally), amount(&state.setup, stat, value))),
    };
    state.progress.stats.iter().filter_map(tell).collect()
}
