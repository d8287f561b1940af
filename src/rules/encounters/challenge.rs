//! Taking a way through a challenge: who rolls, at what odds, and how it goes.

use smallvec::SmallVec;

use super::outcome::Payout;
use super::{AtHand, Referee};
use crate::check::{Check, Grade, Terms, likeliest};
use crate::id::Id;
use crate::journey::{Attempt, Beat, Fact, Key, Purpose, Response, TravellerId};
use crate::rules::{Scene, Step, Today};
use crate::world::Skill;
use crate::world::situations::{Challenge, MOST_WAYS, Outcome};

/// A way that the players thought of is numbered after the written ones.
const IMPROVISED: u8 = MOST_WAYS as u8;

/// A way through, as it stands for this party.
#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    pub way: u8,
    /// Each who rolls, with their best skill for it.
    pub rollers: SmallVec<[(TravellerId, Skill); 8]>,
    pub is_a_group: bool,
    pub dc: i32,
    pub chance: f64,
    pub has_criticals: bool,
}

/// The check that one challenge calls for.
struct Trial<'a> {
    referee: &'a dyn Referee,
    at_hand: &'a AtHand,
    scene: Scene,
    against: Check,
}

impl<'a> Trial<'a> {
    fn of(today: &Today, referee: &'a dyn Referee, at_hand: &'a AtHand, challenge: &Challenge) -> Self {
        let against = referee.against(today, at_hand.site.region, challenge.hardness);
        Self { referee, at_hand, scene: referee.scene(today), against }
    }

    /// Each way has dice of its own, so that one which was typed for another way does not carry over.
    fn key(&self, way: u8, who: TravellerId) -> Key {
        Purpose::Challenge.of(who).nth(self.at_hand.nth * (u16::from(IMPROVISED) + 1) + u16::from(way))
    }

    fn attempt(&self, today: &Today, way: u8, (who, skill): (TravellerId, Skill)) -> Attempt {
        self.referee.attempt(today, &self.scene, self.key(way, who), skill, self.against.clone())
    }

    /// None if there is no skill for it, or nobody to try.
    fn prospect(&self, today: &Today, way: u8, skills: &[Skill], is_a_group: bool) -> Option<Prospect> {
        let known: SmallVec<[_; 4]> =
            skills.iter().copied().filter(|skill| self.at_hand.setting.skills.contains(skill)).collect();
        let best_of = |who| {
            let terms = |skill| self.referee.terms(today, &self.scene, self.key(way, who), skill, &self.against);
            likeliest(known.iter().map(|skill| ((who, *skill), terms(*skill))), |(_, terms)| *terms)
        };
        let mut rollers: SmallVec<[_; 8]> = today.characters().iter().filter_map(|(who, _)| best_of(*who)).collect();
        if !is_a_group {
            let named = rollers.iter().find(|((who, _), _)| Some(*who) == self.at_hand.handling.by);
            let one = *named.or_else(|| likeliest(&rollers, |(_, terms)| *terms))?;
            rollers = [one].into_iter().collect();
        }
        let (dc, chance) = (rollers.first()?.1.dc, chance_of_most(rollers.iter().map(|(_, terms)| *terms)));
        let has_criticals = if is_a_group { self.against.criticals } else { rollers[0].1.criticals.is_some() };
        let rollers = rollers.iter().map(|(roller, _)| *roller).collect();
        Some(Prospect { way, rollers, is_a_group, dc, chance, has_criticals })
    }

    fn prospects(&self, today: &Today, challenge: &Challenge) -> impl Iterator<Item = Prospect> {
        (0..).zip(&challenge.ways).filter_map(|(nth, way)| self.prospect(today, nth, &way.skills, way.group))
    }

    /// The grade, and those who failed.
    fn roll(&self, today: &mut Today, prospect: &Prospect) -> Step<(Grade, Vec<TravellerId>)> {
        let (mut grade, mut failed) = (Grade::Success, Vec::new());
        today.for_each(&prospect.rollers, |today, &roller| {
            grade = self.referee.roll(today, &self.scene, self.attempt(today, prospect.way, roller))?.grade;
            failed.extend((!grade.passed()).then_some(roller.0));
            Ok(())
        })?;
        let all = prospect.rollers.len();
        Ok((
            if prospect.is_a_group { group_grade(all - failed.len(), all, prospect.has_criticals) } else { grade },
            failed,
        ))
    }
}

/// A group check passes when more than half pass.
pub fn group_passes(passed: usize, group: usize) -> bool {
    2 * passed > group
}

fn group_grade(passed: usize, group: usize, has_criticals: bool) -> Grade {
    match passed {
        0 if has_criticals => Grade::CriticalFailure,
        _ if has_criticals && passed == group => Grade::CriticalSuccess,
        _ if group_passes(passed, group) => Grade::Success,
        _ => Grade::Failure,
    }
}

/// The chance that more than half of these checks pass.
fn chance_of_most(checks: impl Iterator<Item = Terms>) -> f64 {
    // The chance of each number of passes among the checks so far.
    let mut chances = SmallVec::<[f64; 9]>::from_elem(1.0, 1);
    for pass in checks.map(Terms::chance_to_pass) {
        chances.push(0.0);
        for passed in (0..chances.len()).rev() {
            chances[passed] =
                chances[passed] * (1.0 - pass) + passed.checked_sub(1).map_or(0.0, |less| chances[less] * pass);
        }
    }
    let group = chances.len() - 1;
    chances.iter().enumerate().filter(|(passed, _)| group_passes(*passed, group)).map(|(_, chance)| chance).sum()
}

pub(super) fn prospects(
    today: &Today,
    referee: &dyn Referee,
    at_hand: &AtHand,
    challenge: &Challenge,
) -> Vec<Prospect> {
    Trial::of(today, referee, at_hand, challenge).prospects(today, challenge).collect()
}

/// The way with the best odds. Of two as good, it is the first.
pub fn likeliest_way(ways: impl IntoIterator<Item = Prospect>) -> Option<Prospect> {
    ways.into_iter().reduce(|best, next| if next.chance > best.chance { next } else { best })
}

pub(super) fn play(today: &mut Today, referee: &dyn Referee, at_hand: &AtHand, challenge: &Challenge) -> Step {
    let (trial, mut payout) = (Trial::of(today, referee, at_hand, challenge), Payout::of(at_hand, referee));
    today.news.challenges += 1;
    let prospect = match at_hand.handling.response {
        Some(Response::Round) => None,
        Some(Response::Improvised { skill, group }) => trial.prospect(today, IMPROVISED, &[skill], group),
        Some(Response::Through(way)) if usize::from(way) < challenge.ways.len() => {
            trial.prospects(today, challenge).find(|prospect| prospect.way == way)
        }
        _ => likeliest_way(trial.prospects(today, challenge)),
    };
    let Some(prospect) = prospect else {
        today.note(|| Fact::Beat(Beat::Chose("Go round".into())));
        return payout.apply(today, &challenge.way_round);
    };
    let way = challenge.ways.get(usize::from(prospect.way));
    let own_idea = || format!("An idea of their own, with {}", prospect.rollers[0].1.name());
    today.note(|| Fact::Beat(Beat::Chose(way.map_or_else(own_idea, |way| way.text.clone()))));

    let (grade, failed) = trial.roll(today, &prospect)?;
    let rollers = prospect.rollers.iter().map(|(who, _)| *who);
    payout.falls_on(if failed.is_empty() { rollers.collect() } else { failed });
    match (way, grade.passed()) {
        (Some(way), true) => payout.apply(today, &way.success),
        (Some(way), false) => payout.apply(today, &way.failure),
        (None, true) => payout.apply(today, &Outcome { text: "It works.".into(), ..Outcome::default() }),
        (None, false) => {
            let text = format!("It fails, which leaves the way round. {}", challenge.way_round.text);
            payout.apply(today, &Outcome { text, ..challenge.way_round })
        }
    }?;
    challenge.critical(grade).into_iter().try_for_each(|outcome| payout.apply(today, outcome))
}
