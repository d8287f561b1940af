//! Looking at a scenario: today's sheet, this dawn's state, and the day that has just ended.

use std::collections::BTreeSet;

use rutter::check::Terms;

use super::*;

/// Today.
impl Trip {
    pub fn missing(&self) -> Vec<Key> {
        self.sheet().missing_dice().map(|die| die.key).collect()
    }

    /// The dice that the sheet asks for, such as `1d4+2d8`.
    #[track_caller]
    pub fn dice(&self, key: impl Into<Key>) -> String {
        self.die(key).dice.to_string()
    }

    /// The bonus, DC and edge of a check on the sheet.
    #[track_caller]
    pub fn terms(&self, key: Key) -> Terms {
        self.state().setup.terms(&self.die(key).attempt.as_ref().expect("that die is no check").check)
    }

    /// [`Self::terms`] for somebody's first activity.
    #[track_caller]
    pub fn job(&self, who: TravellerId) -> Terms {
        self.terms(Purpose::Activity.of(who))
    }

    /// The check that Ada would make, were this her one job today.
    pub fn prospect(&self, activity: Activity) -> Result<Attempt, Hindrance> {
        let odds = rutter::play::odds(self.game.sheet(), ADA);
        odds.into_iter().find(|odds| odds.activity == activity).unwrap().attempt
    }

    #[track_caller]
    pub fn odds(&self, activity: Activity) -> Terms {
        self.state().setup.terms(&self.prospect(activity).unwrap().check)
    }

    pub fn idle(&self, wanted: TravellerId) -> Option<Hindrance> {
        self.sheet().facts.iter().find_map(|fact| match fact {
            Fact::Idle(who, _, why) if *who == wanted => Some(*why),
            _ => None,
        })
    }

    pub fn weather(&self) -> Weather {
        self.game.sheet().weather().0
    }

    pub fn encounters(&self) -> Vec<Encounter> {
        let facts = self.sheet().facts.into_iter();
        facts.filter_map(|fact| if let Fact::Encounter(met) = fact { Some(*met) } else { None }).collect()
    }
}

/// This dawn.
impl Trip {
    /// With today's edits, and with the party where the morning's entries have put it.
    pub fn state(&self) -> State {
        let Progress { position, furthest, homeward, course, aim, .. } = self.game.sheet().morning.progress.clone();
        let State { setup, progress } = self.game.journey().state();
        State { setup, progress: Progress { position, furthest, homeward, course, aim, ..progress } }
    }

    pub fn day(&self) -> u32 {
        self.game.journey().day_number()
    }

    pub fn days(&self) -> Vec<Day> {
        self.game.journey().history().volumes().flat_map(Result::unwrap).collect()
    }

    pub fn stat(&self, tally: impl Into<Tally>) -> i64 {
        self.game.journey().dawn().stat(tally)
    }

    /// The distance from the start, in the journey's miles or km.
    pub fn distance(&self) -> f64 {
        let State { setup, progress } = self.state();
        rutter::rules::travel::distance_done(&setup, &progress) as f64 / setup.unit_length() as f64
    }

    /// A chase's gap, in days.
    pub fn gap(&self, side: Side) -> f64 {
        self.stat(side.gap()) as f64 / GAP_DAY as f64
    }
}

/// Since the dawn before the latest camp.
impl Trip {
    pub fn happened(&self, wanted: Event) -> bool {
        self.facts.iter().any(|fact| matches!(fact, Fact::Happened(event, _) if *event == wanted))
    }

    /// The matters that were left to the GM's words.
    pub fn prompts(&self) -> Vec<Purpose> {
        let facts = self.facts.iter();
        facts.filter_map(|fact| if let Fact::Told(key, _) = fact { Some(key.purpose) } else { None }).collect()
    }

    /// How far one cause moved a number.
    pub fn change(&self, tally: impl Into<Tally>, why: Cause) -> i64 {
        let tally = tally.into();
        let by = |fact: &Fact| match fact {
            Fact::Changed(change) if (change.tally, change.why) == (tally, why) => change.by,
            _ => 0,
        };
        self.facts.iter().map(by).sum()
    }

    /// Every net change, in the order of [`Stat`]: `supply +4, Ada fatigue +1`.
    /// It leaves out the meal, and coming to know a region by walking through it.
    pub fn changes(&self) -> String {
        let (before, now) = (&self.yesterday, self.state());
        let held = before.progress.stats.iter().chain(now.progress.stats.iter());
        let tell = |tally: Tally| {
            let routine = if tally.stat == Stat::Revealed { Cause::Travel } else { Cause::Meal };
            let by = now.stat(tally) - before.stat(tally) - self.change(tally, routine);
            let who = tally.who.map_or(String::new(), |who| format!("{} ", now.setup.traveller(who).name));
            let elsewhere = tally.region.filter(|region| *region != HOME);
            let place = elsewhere.map_or(String::new(), |region| format!(" in {}", now.setup.region(region).name));
            (by != 0).then(|| format!("{who}{} {by:+}{place}", tally.stat))
        };
        let tallies: BTreeSet<_> = held.map(|(tally, _)| tally).collect();
        tallies.into_iter().filter_map(tell).collect::<Vec<_>>().join(", ")
    }
}

/// The latest night's recap. Empty until something has been played.
pub fn players_recap(game: &rutter::play::Game) -> rutter::fault::Result<String> {
    use rutter::words::journal::{GameNight, players_recap_of};
    GameNight::latest(game)?.map_or(Ok(String::new()), |night| players_recap_of(game, night))
}
