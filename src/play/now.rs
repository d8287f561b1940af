//! Whatever is entered holds from now, so that nothing which has been told changes unless the GM asks.

use super::{Game, Sheet};
use crate::fault::{Fault, Result, require};
use crate::journey::{Act, Entry, Fact, Halt, Handling, Intent, Moment, Order, Phase, Reason, Response, State, Tap};
use crate::rules::{Part, travel};
use crate::world::RegionId;
use crate::world::map::{Direction, Hex, HexMark};

impl Sheet {
    /// The moments that are all now, the earliest first. There are several while some dice are in and others are out.
    fn moments_now(&self) -> Vec<Moment> {
        match self.now.moment {
            _ if self.now.is_dawn => vec![Moment::Morning],
            Moment::Morning => vec![Moment::Morning, Moment::SETTING_OUT],
            Moment::BeforeDice(nth) => vec![Moment::BeforeDice(nth), Moment::AfterDice(nth)],
            Moment::Dusk => vec![Moment::Dusk, Moment::Evening],
            Moment::Evening => vec![Moment::Dusk, Moment::Evening, Moment::Night],
            moment if moment.phase() == Phase::Night && self.now.halt.is_none() => vec![moment, Moment::Night],
            moment => vec![moment],
        }
    }

    pub fn has_ended_its_march(&self) -> bool {
        self.now.moment == Moment::Dusk || self.now.moment.phase() > Phase::OnTheRoad
    }

    /// Where the party is now. On a border by day, that is the side that it is making for.
    pub fn region(&self) -> RegionId {
        self.consult(|today| today.site(!self.has_ended_its_march()).region)
    }

    /// The moment at which a new course would be taken. A march that has ended can go on until the night is told.
    pub fn moment_on_the_road(&self) -> Moment {
        match self.now.moment {
            moment if moment.phase() == Phase::Night => moment,
            _ if self.has_ended_its_march() => Moment::Dusk,
            _ => self.moments_now().pop().unwrap_or_default(),
        }
    }

    /// Whether all that this sheet has told is still told in `other`, in the same order.
    fn stands_in(&self, other: &Self, tap: &[Entry]) -> bool {
        // The GM's changes to one number are made together, so a later one can take an earlier one back.
        let is_an_act = tap.iter().all(|entry| matches!(entry, Entry::Act(_)));
        let mut binding =
            self.told().iter().zip(&self.parts).filter(|(_, part)| !(is_an_act && matches!(part, Part::Act(_))));
        let mut told = other.told().iter();
        binding.all(|(fact, _)| told.any(|other| other == fact))
    }
}

impl State {
    /// The hex that a step would take the party to, or that it would believe it was going to.
    pub fn step_to(&self, direction: Direction) -> Result<Hex> {
        let here = self.progress.believed_hex();
        let (map, here) = self.setup.map.as_ref().zip(here).ok_or(Fault::new("the party is not on a map"))?;
        let corner = || Fault::new(format!("this map's hexes have no side to the {direction}"));
        let next = map.orientation.neighbour(here, direction).ok_or_else(corner)?;
        let cell = map.hexes.get(next);
        require(map.hexes.contains(next), "", "that is the edge of the map")?;
        match cell.region() {
            _ if self.is_lost() || travel::is_open(&self.setup, next) => Ok(next),
            None => Err(map.fault(next, "is blank; paint it to let the party in")),
            Some(_) if cell.has(HexMark::Impassable) => Err(map.fault(next, "is impassable")),
            Some(_) => Err(map.fault(next, "is sea, and the party has no vessel")),
        }
    }
}

fn at(moment: Moment, tap: &[Entry]) -> Tap {
    tap.iter().cloned().chain((moment != Moment::Morning).then_some(Entry::At(moment))).collect()
}

impl Game {
    /// Today as it would be with one more tap. None if that tap is refused.
    fn trying(&self, moment: Moment, tap: &[Entry]) -> Option<Sheet> {
        let mut journey = self.journey().clone();
        journey.enter(self.with_its_reassignments(at(moment, tap))).ok()?;
        Some(Sheet::told_of(&journey))
    }

    /// Whether it matters to what has been told if a tap holds from now or from this morning.
    pub fn would_rewrite(&self, tap: &[Entry]) -> bool {
        let sheet = self.sheet();
        !sheet.now.is_dawn
            && tap.iter().any(Entry::is_timed)
            && self.trying(Moment::Morning, tap).is_some_and(|other| !sheet.stands_in(&other, tap))
    }

    pub fn enter_from_now(&mut self, tap: Tap) -> Result {
        let tap = self.held_from_now(tap);
        self.enter(tap)
    }

    pub(super) fn held_from_now(&self, tap: Tap) -> Tap {
        let sheet = self.sheet();
        if sheet.now.is_dawn || !tap.iter().any(Entry::is_timed) {
            return tap;
        }
        let mut moments = sheet.moments_now();
        if sheet.has_ended_its_march() && tap.iter().any(Entry::is_for_the_road) {
            return at(sheet.moment_on_the_road(), &tap);
        }
        // Nothing goes in ahead of an earlier entry.
        let latest = self.journey().agenda().latest().moment;
        let in_its_phase = moments.iter().position(|moment| moment.phase() >= latest.phase());
        moments.drain(..moments.iter().position(|moment| *moment == latest).or(in_its_phase).unwrap_or(0));
        let last = moments.pop().unwrap_or_default();
        let stands = |moment: Moment| self.trying(moment, &tap).filter(|other| sheet.stands_in(other, &tap));
        let moment = moments.into_iter().find(|moment| stands(*moment).is_some());

        // An edit that comes to the same either way is made from this morning, so a die that is out has it too.
        let is_the_same =
            |other: Sheet| self.trying(moment.unwrap_or(last), &tap).is_some_and(|now| now.state == other.state);
        if tap.iter().all(|entry| matches!(entry, Entry::Edit(_))) && stands(Moment::Morning).is_some_and(is_the_same) {
            return tap;
        }
        match moment {
            Some(moment) => at(moment, &tap),
            None if sheet.missing_dice().next().is_some() && sheet.now.halt.is_none() => {
                at(last, &tap.into_iter().map(|entry| by_the_difference(&sheet.state, entry)).collect::<Vec<_>>())
            }
            None => at(last, &tap),
        }
    }

    /// Enters an intent that holds from now. One that sets the party walking goes on from any halt.
    pub fn intend(&mut self, intent: Intent) -> Result {
        let sheet = self.sheet();
        let (walks, searches) =
            (matches!(intent, Intent::Step(_) | Intent::TurnAside(_)), matches!(intent, Intent::Search(_)));
        let cause = "the party is resting all day; choose Travel after all, or make camp first";
        require(!(walks || searches) || !sheet.consult(|today| today.is_resting()), "", cause)?;
        let is_night = sheet.now.moment.phase() == Phase::Night;
        require(!(searches && is_night), "", "the party has made camp; search in the morning")?;
        if let Intent::Step(direction) = intent {
            sheet.state.step_to(direction)?;
        }
        let mut tap = vec![intent.into()];
        tap.extend((walks && sheet.orders.has_stopped).then_some(Order::Stop(false).into()));
        tap.extend(((walks || searches) && sheet.now.is_dawn).then_some(Entry::GoOn(Reason::Dawn.into())));
        tap.extend(sheet.now.halt.filter(|halt| walks && halt.reason.is_an_event()).map(Entry::GoOn));
        self.enter_from_now(tap)
    }

    /// Goes on from the halt. A table that has had the app roll today has it roll what comes next too.
    pub fn go_on(&mut self) -> Result {
        let halt = self.sheet().now.halt.ok_or(Fault::new("the day is waiting for a die"))?;
        self.leave(halt, vec![Entry::GoOn(halt)])
    }

    /// The party goes no further today.
    pub fn stop_here(&mut self) -> Result {
        let sheet = self.sheet();
        let mut tap = self.held_from_now(vec![Order::Stop(true).into()]);
        let halt = sheet.now.halt.filter(|halt| halt.reason != Reason::Dusk);
        tap.extend(halt.filter(|halt| halt.reason != Reason::Standstill).map(Entry::GoOn));
        tap.extend(
            (sheet.now.is_dawn && halt != Some(Reason::Dawn.into())).then_some(Entry::GoOn(Reason::Dawn.into())),
        );
        match halt {
            Some(halt) => self.leave(halt, tap),
            None => self.enter(tap),
        }
    }

    /// Changes the encounter at hand.
    pub fn handle(&mut self, change: impl FnOnce(&mut Handling)) -> Result {
        let (_, answer) = self.handled(change)?;
        self.enter(vec![answer])
    }

    /// Says what the players do about the encounter at hand, and goes on from its halt.
    pub fn respond(&mut self, response: Response) -> Result {
        let (nth, answer) = self.handled(|handling| handling.response = Some(response))?;
        let halt = self.sheet().now.halt.filter(|halt| halt.reason == Reason::Encounter(nth));
        self.enter_rolling([answer].into_iter().chain(halt.map(Entry::GoOn)).collect(), self.has_app_dice())
    }

    fn handled(&self, change: impl FnOnce(&mut Handling)) -> Result<(u16, Entry)> {
        let brief = self.sheet().brief().ok_or(Fault::new("no encounter is at hand"))?;
        let mut handling = brief.handling.clone();
        change(&mut handling);
        Ok((brief.nth, handling.of(brief.nth)))
    }

    /// Going by today, or by yesterday if the players have had no die today.
    fn has_app_dice(&self) -> bool {
        let yesterday = || were_rolled_by_app(&self.journey().history().latest(1).ok()?.pop()?.facts);
        were_rolled_by_app(self.sheet().told()).or_else(yesterday) == Some(true)
    }

    fn leave(&mut self, halt: Halt, tap: Tap) -> Result {
        self.enter_rolling(tap, were_rolled_by_app(&self.sheet().facts) == Some(true) && halt.reason != Reason::Dawn)
    }

    /// Enters a tap, and if the `app_rolls`, the dice that it leads to.
    fn enter_rolling(&mut self, mut tap: Tap, app_rolls: bool) -> Result {
        if app_rolls {
            let mut on = self.clone();
            on.enter(tap.clone())?;
            tap.extend(Some(on.missing_keys()).filter(|keys| !keys.is_empty()).map(Entry::Roll));
        }
        self.enter(tap)
    }
}

/// Whether the app has rolled all of the players' dice. None if they have had none.
fn were_rolled_by_app(facts: &[Fact]) -> Option<bool> {
    let rolls = facts.iter().filter_map(|fact| if let Fact::Rolled(roll) = fact { Some(roll) } else { None });
    rolls.filter(|roll| roll.key.purpose.is_players_die()).map(|roll| !roll.typed).reduce(|all, next| all && next)
}

/// Dice that are still out are played before an entry that waits for them. A number that is set must keep what they add.
fn by_the_difference(now: &State, entry: Entry) -> Entry {
    match entry {
        Entry::Act(Act::Set { tally, to, note }) if !tally.stat.is_a_gap() => {
            Act::Adjust { tally, by: to - now.stat(tally), note }.into()
        }
        other => other,
    }
}
