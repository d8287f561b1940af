//! Searching a hex: Perception or Investigation, against the region's DC.

use super::checks::{self, CRITICALS};
use crate::check::{Check, Source, likeliest};
use crate::journey::{Attempt, Key, TravellerId};
use crate::rules::{Scene, Step, Today, travel};
use crate::world::Skill;

pub fn roll(today: &mut Today, scene: &Scene, key: Key, searcher: Option<(TravellerId, Skill)>) -> Step<bool> {
    let scene = &Scene { region: today.region_here(), ..*scene };
    let region = today.setup.region(scene.region);
    let attempts = travel::searchers(today, searcher).into_iter().map(|(who, skill)| {
        let mut check = match region.search_dc {
            Some(dc) => Check::against(Source::Gm, dc),
            None => Check { criticals: false, ..checks::against_region(region) },
        };
        checks::add_ability_check(today, scene, &mut check, who, skill.into(), checks::blessings(today, scene, who));
        Attempt::new(Key { who: Some(who), ..key }, skill, check)
    });
    let Some(mut best) = likeliest(attempts, |attempt| attempt.check.terms(CRITICALS)) else { return Ok(false) };
    Ok(checks::roll(today, scene, &mut best)?.grade.passed())
}
