//! What every step of a day works with: the state, the orders, and someone to ask.

use std::sync::Arc;

use smallvec::SmallVec;

use super::clock::Clock;
use super::encounters::{AtHand, Brief, Looming};
use super::travel::lost::Straying;
use super::travel::steer;
use super::{Answerer, Part, Rulebook, Rules, Scene, Step, Thrown, chase};
use crate::check::{Check, Edge, Grade, Shift, Source};
use crate::dice::Dice;
use crate::id::IdSet;
use crate::journey::{
    Act, Addend, Attempt, Cause, Change, Choice, Credit, Event, Fact, Halt, Handling, Happening, Key, Moment, Orders,
    Outcome, Overrule, Pastime, Position, Progress, Setup, Stage, Stat, Tally, Traveller, TravellerId,
};
use crate::roll_table::RollTable;
use crate::units::Seconds;
use crate::world::map::Hex;

/// The headlines of a day, for whatever plays several in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct News {
    pub events: IdSet<Event>,
    /// There is an encounter or a fight before nightfall.
    pub encounter: bool,
    /// How many encounters come by day, and how many by night.
    pub by_day: u16,
    pub by_night: u16,
    /// How many of them were challenges, and the hours that their outcomes took, less those saved.
    pub challenges: u16,
    pub hours_taken: i16,
}

impl News {
    pub fn encounters(self) -> u16 {
        self.by_day + self.by_night
    }

    pub fn has_hunger(self) -> bool {
        [Event::WentHungry, Event::AteScraps, Event::WentWithout].into_iter().any(|event| self.events.has(event))
    }

    pub fn has_thirst(self) -> bool {
        self.events.has(Event::WentThirsty) || self.events.has(Event::WentWithout)
    }

    /// Whether somebody went short of food or of water.
    pub fn has_want(self) -> bool {
        self.has_hunger() || self.has_thirst()
    }
}

/// A check, once rolled.
#[derive(Clone, Copy, Debug)]
pub struct Rolled {
    pub total: i32,
    pub dc: i32,
    pub grade: Grade,
}

pub type Roster<'a> = SmallVec<[(TravellerId, &'a Traveller); 8]>;

pub struct Today<'a> {
    /// The setup and the orders that are in force now.
    pub setup: &'a Setup,
    pub orders: &'a Orders,
    pub rulebook: Rulebook<'a>,
    /// All that was entered today. It is empty on a day that nobody touched.
    pub(super) agenda: &'a [Stage],
    pub news: News,
    pub clock: Clock,
    /// The latest that the day has reached.
    pub moment: Moment,
    /// The travel that was left when the day stopped.
    pub time_left: Seconds,
    /// The encounters that are still to come, the earliest first.
    pub(super) coming: Vec<Looming>,
    /// The encounter that the players have yet to deal with.
    pub(super) at_hand: Option<AtHand>,
    pub(super) straying: Option<Straying>,
    pub(super) chase: chase::Run,
    /// The hex that the party last looked around from.
    pub(super) lookout: Option<Hex>,
    pub(super) woke_at: Position,
    pub(super) woke_lodged: bool,
    /// Private, so that it changes only by a fact.
    progress: &'a mut Progress,
    answerer: &'a mut dyn Answerer,
    keeps_facts: bool,
    /// Whose doing the changes now being made are.
    credit: Option<Credit>,
    /// The fatigue and strife tracks that the rules have raised today.
    risen: SmallVec<[Tally; 8]>,
}

/// Looking at the state.
impl<'a> Today<'a> {
    pub fn new(
        setup: &'a Setup,
        progress: &'a mut Progress,
        orders: &'a Orders,
        answerer: &'a mut dyn Answerer,
    ) -> Self {
        let (rulebook, keeps_facts) = (Rulebook::of(setup), answerer.keeps_facts());
        Self {
            setup,
            rulebook,
            orders,
            agenda: &[],
            news: News::default(),
            clock: Clock::default(),
            moment: Moment::Morning,
            time_left: 0,
            coming: Vec::new(),
            at_hand: None,
            straying: None,
            chase: chase::Run::default(),
            lookout: None,
            woke_at: progress.position,
            woke_lodged: false,
            progress,
            answerer,
            keeps_facts,
            credit: None,
            risen: SmallVec::new(),
        }
    }

    /// A day with entries. An agenda has at least one stage.
    pub fn following(agenda: &'a [Stage], progress: &'a mut Progress, answerer: &'a mut dyn Answerer) -> Self {
        Self { agenda, ..Self::new(&agenda[0].setup, progress, &agenda[0].orders, answerer) }
    }

    pub(super) fn adopt(&mut self, stage: &'a Stage) {
        (self.setup, self.orders, self.rulebook) = (&stage.setup, &stage.orders, Rulebook::of(&stage.setup));
    }

    /// The morning's entries are in, and the party looks about it.
    pub(super) fn wake(&mut self) {
        self.begin(Part::Travel);
        steer::take_stock(self);
        (self.woke_at, self.woke_lodged) = (self.progress.position, self.progress.is_lodged);
    }

    /// The acts that were entered at the same moment as the nth, with their numbers.
    pub fn acts_beside(&self, nth: u16) -> impl Iterator<Item = (u16, &'a Act)> + use<'a> {
        let acts = self.agenda.iter().filter_map(|stage| match stage.happening.as_deref()? {
            Happening::Act(nth, act) => Some((stage.moment, *nth, act)),
            _ => None,
        });
        let moment = acts.clone().find(|(_, other, _)| *other == nth).map(|(moment, ..)| moment);
        acts.filter(move |(other, ..)| Some(*other) == moment).map(|(_, nth, act)| (nth, act))
    }

    pub fn rules(&self) -> &'static dyn Rules {
        self.setup.ruleset.rules()
    }

    pub fn keeps_facts(&self) -> bool {
        self.keeps_facts
    }

    pub fn progress(&self) -> &Progress {
        self.progress
    }

    pub fn number(&self) -> u32 {
        self.progress.day
    }

    #[inline]
    pub fn stat(&self, tally: impl Into<Tally>) -> i64 {
        self.progress.stats.get(tally)
    }

    #[inline]
    pub fn is(&self, tally: impl Into<Tally>) -> bool {
        self.progress.stats.is(tally)
    }

    pub fn has_risen(&self, tally: Tally) -> bool {
        self.risen.contains(&tally)
    }

    /// Everyone and everything that is with the party.
    pub fn present(&self) -> impl Iterator<Item = (TravellerId, &'a Traveller)> {
        self.setup.travellers().filter(|(who, traveller)| self.is_present(*who, traveller))
    }

    #[inline]
    fn is_present(&self, traveller_id: TravellerId, traveller: &Traveller) -> bool {
        self.progress.is_present(traveller_id, traveller)
    }

    pub fn characters(&self) -> Roster<'a> {
        self.present().filter(|(_, traveller)| traveller.is_character()).collect()
    }

    /// Animals and vehicles do not go on alone.
    pub fn has_a_character(&self) -> bool {
        self.present().any(|(_, traveller)| traveller.is_character())
    }

    /// Whether death has left it with no character. A party may also never have had one.
    pub fn is_wiped_out(&self) -> bool {
        let has_died = |(who, one): (TravellerId, &Traveller)| one.is_character() && self.is(Stat::Dead.of(who));
        !self.has_a_character() && self.setup.travellers().any(has_died)
    }

    pub fn creatures(&self) -> Roster<'a> {
        self.present().filter(|(_, traveller)| traveller.kind.is_creature()).collect()
    }

    /// The mount or vehicle that somebody is on, if it is still with the party.
    pub fn carrier(&self, traveller: &Traveller) -> Option<&'a Traveller> {
        let carrier = self.setup.traveller(traveller.rides?);
        (!carrier.is_character() && self.is_present(traveller.rides?, carrier)).then_some(carrier)
    }
}

/// Asking.
impl<'a> Today<'a> {
    pub fn begin(&mut self, part: Part) {
        if self.keeps_facts {
            self.answerer.begin(part, self.setup);
        }
    }

    pub fn set_out(&mut self, scene: Option<Scene>) {
        self.answerer.set_out(self.setup, self.progress, scene);
    }

    pub(super) fn halt(&mut self, halt: Halt) -> Step {
        self.answerer.halt(halt)
    }

    pub fn roll(&mut self, key: impl Into<Key>, dice: Dice) -> Step<u16> {
        self.answerer.roll(key.into(), dice)
    }

    /// Rolls the dice of a forager's find, to which they add their Wisdom modifier.
    pub fn roll_a_find(&mut self, key: Key, dice: Dice) -> Step<Thrown> {
        self.answerer.roll_adding(key, dice, Addend::Wisdom)
    }

    pub fn roll_on<T>(&mut self, key: impl Into<Key>, table: &'a RollTable<T>) -> Step<&'a T> {
        Ok(table.look_up(self.roll(key, Dice::d(table.sides()))?))
    }

    pub fn foresee(&self, day: u32, key: impl Into<Key>, dice: Dice) -> u16 {
        self.answerer.foresee(day, key.into(), dice)
    }

    pub fn choose(&mut self, key: impl Into<Key>, options: &'static [Choice], default: Choice) -> Choice {
        self.answerer.choose(key.into(), options, default)
    }

    pub fn ask_number(&mut self, key: Key, default: i32) -> i32 {
        self.answerer.number(key, default)
    }

    pub fn ask_text(&mut self, key: Key, default: &str) -> String {
        self.answerer.text(key, default)
    }

    /// Leaves a matter to the GM's judgement, and records what they say.
    pub fn prompt(&mut self, key: Key) {
        self.suggest(key, "");
    }

    /// The same, with words that stand unless the GM gives others. Says whether they stood.
    pub fn suggest(&mut self, key: Key, words: &str) -> bool {
        if !self.keeps_facts {
            return true;
        }
        let text = self.answerer.text(key, words);
        let stands = text == words;
        self.answerer.record(Fact::Told(key, text));
        stands
    }

    pub(super) fn handling(&self, key: Key) -> Handling {
        self.answerer.handling(key)
    }

    pub(super) fn brief(&mut self, brief: Brief) {
        self.answerer.brief(brief);
    }

    pub fn overrule(&self, key: Key) -> Option<Overrule> {
        self.answerer.overrule(key)
    }

    /// Rolls a check and grades it. The GM's overrule comes last.
    pub fn check(&mut self, attempt: &Attempt) -> Step<Rolled> {
        let Some(overrule) = self.overrule(attempt.key) else { return self.grade(attempt, None) };
        let mut attempt = attempt.clone();
        apply_overrule(&mut attempt.check, overrule);
        self.grade(&attempt, overrule.grade)
    }

    fn grade(&mut self, attempt: &Attempt, set_grade: Option<Grade>) -> Step<Rolled> {
        let terms = self.setup.terms(&attempt.check);
        if self.keeps_facts {
            self.answerer.announce(attempt);
        }
        let thrown = self.answerer.roll_adding(attempt.key, terms.dice(), Addend::Skill(attempt.skill));
        let (natural, called) = match (thrown, set_grade) {
            // A grade that is set needs no die. The total is the lowest that earns it.
            (Err(_), Some(grade)) => ((1..=20).find(|natural| terms.grade(*natural) >= grade).unwrap_or(20), None),
            (thrown, _) => thrown.map(|Thrown { shown, total }| (shown, total))?,
        };
        let total = called.map_or(i32::from(natural) + terms.bonus, |called| i32::from(called) + attempt.check.added());
        let (grade, dc) = (set_grade.unwrap_or(terms.grade_of(natural, total)), terms.dc);
        let overruled = set_grade.is_some();
        self.note(|| Fact::Checked(Box::new(Outcome { attempt: attempt.clone(), total, dc, grade, overruled })));
        Ok(Rolled { total, dc, grade })
    }

    /// Runs a step for each item. One that waits does not hold up the others, so dice come in any order.
    pub fn for_each<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut step: impl FnMut(&mut Self, T) -> Step,
    ) -> Step {
        let mut all = Ok(());
        for item in items {
            all = step(self, item).and(all);
        }
        all
    }
}

fn apply_overrule(check: &mut Check, overrule: Overrule) {
    check.add(Source::Gm, Shift::Bonus, overrule.bonus);
    check.add(Source::Gm, Shift::Dc, overrule.dc);
    if let Some(edge) = overrule.edge {
        check.modifiers.retain(|modifier| !matches!(modifier.1, Shift::Advantage | Shift::Disadvantage));
        check.advantage_if(edge == Edge::Advantage, Source::Gm);
        check.disadvantage_if(edge == Edge::Disadvantage, Source::Gm);
    }
}

/// Recording.
impl Today<'_> {
    #[inline]
    pub fn record(&mut self, fact: Fact) {
        self.progress.apply(&fact);
        self.note(|| fact);
    }

    /// Records a fact that changes no state, and builds it only if somebody is keeping it.
    #[inline]
    pub fn note(&mut self, fact: impl FnOnce() -> Fact) {
        if self.keeps_facts {
            self.answerer.record(fact());
        }
    }

    /// All that a day which keeps no facts adds to the chart.
    pub(super) fn tread(&mut self, hex: Hex) {
        Arc::make_mut(&mut self.progress.chart).trodden.insert(hex);
    }

    pub(super) fn pause(&mut self, pastime: Pastime, seconds: Seconds) {
        if seconds > 0 {
            self.clock.pause(pastime, seconds);
            self.note(|| Fact::Paused(pastime, seconds));
        }
    }

    pub fn happened(&mut self, event: Event) {
        self.news.events.insert(event);
        self.note(|| Fact::Happened(event, None));
    }

    pub fn happened_to(&mut self, who: TravellerId, event: Event) {
        self.news.events.insert(event);
        self.note(|| Fact::Happened(event, Some(who)));
    }

    /// Runs a step, and credits somebody with each change that it makes.
    pub fn crediting<T>(&mut self, credit: impl Into<Credit>, step: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.credit.replace(credit.into());
        let result = step(self);
        self.credit = outer;
        result
    }

    pub fn change(&mut self, tally: impl Into<Tally>, by: i64, why: Cause) {
        let tally = tally.into();
        self.set(tally, self.stat(tally) + by, why);
    }

    /// Sets a number, within its stat's range.
    pub fn set(&mut self, tally: impl Into<Tally>, to: i64, why: Cause) {
        let tally = tally.into();
        let range = tally.stat.range();
        let to = to.clamp(*range.start(), *range.end());
        let by = to - self.stat(tally);
        if by == 0 {
            return;
        }
        if by > 0 && !why.is_the_gms() && tally.stat.is_harm() {
            self.risen.push(tally);
        }
        self.progress.stats.set(tally, to);
        let credit = self.credit;
        self.note(|| Fact::Changed(Change { tally, by, to, why, credit }));
    }
}
