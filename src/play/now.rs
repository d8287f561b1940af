//! The day has a now. Once the table has heard something, a change holds from then on, unless the GM says otherwise.

use super::{Game, Sheet};
use crate::fault::{Fault, Result, require};
use crate::journey::{Act, Edit, Entry, Feature, Intent, Order, Route, State, Tap, Timing, Traveller, When};
use crate::rules::travel;
use crate::world::map::{Direction, Hex, HexMark};

impl Sheet {
    /// Whether a player has rolled, or the party has stepped or searched. Until then, travel is only what lies ahead.
    pub fn is_under_way(&self) -> bool {
        self.dice().any(|die| die.key.purpose.is_players_die() && !die.is_missing())
            || self.orders.intents.iter().any(|(_, intent)| matches!(intent, Intent::Step(_) | Intent::Search(_)))
    }

    /// Whether today's travel is past, as against ahead. An explorer finishes yesterday's step without being told to.
    pub fn has_set_out(&self) -> bool {
        self.is_under_way() || (self.state.setup.route.exploring && self.hours.gone > 0)
    }

    /// How things stand now.
    pub fn now(&self) -> State {
        if self.has_set_out() { self.state.clone() } else { self.this_morning() }
    }

    pub fn this_morning(&self) -> State {
        State { setup: self.morning_setup().clone(), progress: self.morning.clone() }
    }

    /// When an act entered now takes place: once the players have rolled, it must not change their checks.
    pub fn time_of_day(&self) -> When {
        if self.is_under_way() { When::Dusk } else { When::Dawn }
    }

    /// When an intent entered now takes hold. It replaces one that is still waiting for its die.
    pub fn timing(&self) -> Timing {
        match self.has_set_out() {
            false => Timing::Dawn,
            true if self.hours.is_waiting => Timing::At(self.hours.gone),
            true => Timing::Next,
        }
    }
}

impl State {
    /// The hex that a step would take the party to, or that it would believe it was going to.
    pub fn step_to(&self, direction: Direction) -> Result<Hex> {
        let (map, here) =
            self.setup.map.as_ref().zip(self.believed_hex()).ok_or(Fault::new("the party is not on a map"))?;
        let (next, cell) = (here.neighbour(direction), map.hexes.get(here.neighbour(direction)));
        require(map.hexes.contains(next), "", "that is the edge of the map")?;
        match cell.region() {
            _ if self.is_lost() || travel::is_open(&self.setup, next) => Ok(next),
            None => Err(map.fault(next, "is blank; paint it to let the party in")),
            Some(_) if cell.has(HexMark::Impassable) => Err(map.fault(next, "is impassable")),
            Some(_) => Err(map.fault(next, "is sea, and the party has no vessel")),
        }
    }
}

impl Game {
    /// Enters an intent that holds from now.
    pub fn intend(&mut self, intent: Intent) -> Result {
        self.intend_at(self.sheet().timing(), intent)
    }

    pub fn intend_at(&mut self, timing: Timing, intent: Intent) -> Result {
        let sheet = self.sheet();
        let goes_on =
            matches!(intent, Intent::Step(_) | Intent::Search(_)) && sheet.consult(|today| today.is_resting());
        let cause = "the party is resting all day; choose Travel after all, or make camp first";
        require(!goes_on, "", cause)?;
        if let Intent::Step(direction) = intent {
            sheet.now().step_to(direction)?;
        }
        self.enter(vec![Order::Intend(timing, intent).into()])
    }

    /// Enters a tap of edits. Those that would rewrite what the table has heard are made to hold from now.
    pub fn enter_from_now(&mut self, tap: Tap) -> Result {
        let (sheet, dawn) = (self.sheet().clone(), self.journey().state().setup);
        let (mut edits, mut later) = (Tap::new(), Tap::new());
        for mut entry in tap {
            match &mut entry {
                Entry::Edit(Edit::Traveller(who, traveller))
                    if sheet.is_under_way() && !traveller.has(Feature::Deleted) =>
                {
                    let was_away =
                        |party: &[Traveller]| party.get(who.index()).is_none_or(|known| known.has(Feature::Away));
                    let present = !traveller.has(Feature::Away);
                    traveller.features.set(Feature::Away, was_away(&dawn.party));
                    if present == was_away(&sheet.state.setup.party) {
                        later.push(Entry::Act(When::Dusk, Act::Attend { who: *who, present }));
                    }
                }
                Entry::Edit(Edit::Pace(pace)) if sheet.has_set_out() && sheet.state.setup.route.exploring => {
                    entry = Order::Intend(Timing::Next, Intent::Pace(*pace)).into();
                }
                Entry::Edit(Edit::Leg(..)) => {
                    let is_the_dawns =
                        Route { homeward: dawn.route.homeward, ..sheet.state.setup.route.clone() } == dawn.route;
                    require(is_the_dawns, "", "this route was chosen on the map today, so change it there")?;
                }
                _ => {}
            }
            edits.push(entry);
        }
        edits.append(&mut later);
        self.enter(edits)
    }
}
