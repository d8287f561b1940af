//! Fatigue and strife: what each level does, and gaining and shedding them.

use super::{FiveAPurpose, FiveAStat};
use crate::dice::Dice;
use crate::journey::{Cause, Choice, Event, Fact, Kind, Lasting, LastingKind, Stat, TravellerId};
use crate::rules::{Step, Today};

// The rule text's table, without the effects that matter only in a fight. "Physical" is Strength, Dexterity and
// Constitution, and "mental" is Intelligence, Wisdom and Charisma.
pub const DISADVANTAGE_ON_PHYSICAL_CHECKS: Level = Level::fatigue(2);
pub const SPEED_HALVED: Level = Level::fatigue(3);
pub const UNABLE_TO_MAINTAIN_FAST_PACE: Level = Level::fatigue(3);
pub const DISADVANTAGE_ON_PHYSICAL_SAVES: Level = Level::fatigue(4);
pub const UNABLE_TO_MAINTAIN_NORMAL_PACE: Level = Level::fatigue(4);
const MOUNTS_DIE: Level = Level::fatigue(5);
pub const SPEED_REDUCED_TO_5_FEET: Level = Level::fatigue(6);
pub const UNABLE_TO_MAINTAIN_SLOW_PACE: Level = Level::fatigue(6);
const DOOMED: Level = Level::fatigue(7);

pub const DISADVANTAGE_ON_MENTAL_CHECKS: Level = Level::strife(1);
pub const DISADVANTAGE_ON_MENTAL_SAVES: Level = Level::strife(4);
const SHORT_TERM_STRESS: Level = Level::strife(5);
const LONG_TERM_STRESS: Level = Level::strife(7);

/// A level of fatigue or of strife. Its effects hold at every higher level too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Level {
    track: Stat,
    level: i64,
}

impl Level {
    const fn fatigue(level: i64) -> Self {
        Self { track: FiveAStat::Fatigue, level }
    }

    const fn strife(level: i64) -> Self {
        Self { track: FiveAStat::Strife, level }
    }

    #[inline]
    pub fn applies_to(self, today: &Today, who: TravellerId) -> bool {
        self.applies_at(today.stat(self.track.of(who)))
    }

    /// For a caller that has already read this level's track.
    #[inline]
    pub fn applies_at(self, level: i64) -> bool {
        level >= self.level
    }
}

pub fn is_track(stat: Stat) -> bool {
    matches!(stat, FiveAStat::Fatigue | FiveAStat::Strife)
}

/// Gains one level of fatigue or strife, unless a ward takes the strife.
pub fn gain(today: &mut Today, who: TravellerId, track: Stat, why: Cause) -> Step {
    if track == FiveAStat::Strife && today.is(FiveAStat::Wards) && today.setup.traveller(who).is_character() {
        today.change(FiveAStat::Wards, -1, Cause::Spent);
        today.happened_to(who, Event::Warded);
        return Ok(());
    }
    set(today, who, track, today.stat(track.of(who)) + 1, why)
}

pub fn gain_all(today: &mut Today, track: Stat, why: Cause) -> Step {
    today.for_each(today.characters(), |today, (who, _)| gain(today, who, track, why))
}

/// Sets a track, with all that follows from each level that it climbs through, such as mental stress.
pub fn set(today: &mut Today, who: TravellerId, track: Stat, level: i64, why: Cause) -> Step {
    let before = today.stat(track.of(who));
    today.set(track.of(who), level, why);
    let is_animal = today.setup.traveller(who).kind == Kind::Animal;
    for level in before + 1..=today.stat(track.of(who)) {
        let kills_mounts = track == MOUNTS_DIE.track && MOUNTS_DIE.applies_at(level);
        let reached = Level { track, level };
        match reached {
            _ if kills_mounts && is_animal && !today.is(Stat::Dead.of(who)) => {
                today.set(Stat::Dead.of(who), 1, Cause::Exhaustion);
                today.happened_to(who, Event::Died);
            }
            DOOMED if !is_animal => today.happened_to(who, Event::Doomed),
            SHORT_TERM_STRESS => {
                let name = today.roll_on(FiveAPurpose::Stress.of(who), &today.rulebook.tables().short_stress)?.clone();
                let days = today.roll(FiveAPurpose::StressDays.of(who), Dice::d(6))?;
                // The days count from tomorrow, since strife mostly comes at night.
                let ends_on = Some(today.number() + u32::from(days) + 1);
                today.record(Fact::Began(Lasting { who, kind: LastingKind::ShortStress, name, ends_on }));
            }
            LONG_TERM_STRESS => {
                let name =
                    today.roll_on(FiveAPurpose::Stress.of(who).nth(1), &today.rulebook.tables().long_stress)?.clone();
                today.record(Fact::Began(Lasting { who, kind: LastingKind::LongStress, name, ends_on: None }));
            }
            _ => {}
        }
    }
    Ok(())
}

/// Sheds one level of fatigue or strife. The player picks; by default it is the higher.
pub fn shed_either(today: &mut Today, who: TravellerId, nth: u16, why: Cause) {
    let (fatigue, strife) = (today.stat(FiveAStat::Fatigue.of(who)), today.stat(FiveAStat::Strife.of(who)));
    let higher = if strife > fatigue { Choice::Strife } else { Choice::Fatigue };
    let choice = if fatigue > 0 && strife > 0 {
        today.choose(FiveAPurpose::Recovery.of(who).nth(nth), &[Choice::Fatigue, Choice::Strife], higher)
    } else {
        higher
    };
    today.change(if choice == Choice::Strife { FiveAStat::Strife } else { FiveAStat::Fatigue }.of(who), -1, why);
}
