//! The day's clock, under every rule set: things happen in the order of their hours, and what is told stays told.

mod dawn;
mod from_now;
mod hours;
mod lost;
mod shown;

use rutter::world::map::Hex;

use crate::support::*;

/// 5A and 5E at 3 miles an hour for 8 hours, and Adventuring at 6 km an hour for 10.
fn plans(mut changes: Value) -> [Value; 3] {
    let (five_e, adventuring) = (five_e_plan(changes.clone()), adventuring_plan(changes.clone()));
    changes["pace"] = json!("normal");
    [five_a_plan(changes), five_e, adventuring]
}

fn on_legs(changes: Value) -> [Trip; 3] {
    plans(changes).map(|plan| Trip::open(&plan.to_string()))
}

/// South down a road, from the middle of a hex of 12 miles, or of 12 km in Adventuring.
fn on_a_map(changes: Value) -> [Trip; 3] {
    let [five_a, five_e, adventuring] = plans(changes);
    [(five_a, MILE), (five_e, MILE), (adventuring, KM)]
        .map(|(plan, unit)| mapped(plan, 12 * unit, &["0r"; 9], &south_to(8)))
}

impl Trip {
    /// Goes on to the next halt or die, passing every Navigation check on the way.
    fn onward(&mut self) -> &mut Self {
        if self.game.sheet().now.halt.is_some() {
            self.go_on();
        }
        while let Some(key) = self.awaited().filter(|key| key.purpose == Purpose::Navigation) {
            self.type_in(key, 20);
        }
        self
    }

    fn halt_after(&mut self, hours: i64) -> &mut Self {
        self.enter(Order::HaltAt(hours * HOUR)).onward();
        assert_eq!((self.game.sheet().halted_for(), self.time()), (Some(Reason::Called(0)), hours * HOUR));
        self
    }

    /// Has the day's own roll bring a meeting in this hour.
    fn expect_in_hour(&mut self, hour: u16) -> &mut Self {
        let (die, shown) =
            if self.asks(Purpose::Complication) { (Purpose::Complication, 17) } else { (Purpose::Encounter, 20) };
        self.type_in(die, shown).type_in(Purpose::EncounterHour, hour)
    }

    fn awaited(&self) -> Option<Key> {
        self.game.sheet().missing_dice().next().map(|die| die.key)
    }

    fn time(&self) -> Seconds {
        self.game.sheet().now.time
    }

    fn told(&self) -> Vec<Fact> {
        self.game.sheet().told().to_vec()
    }

    /// Today so far, in miles or km.
    fn walked(&self) -> f64 {
        let distance: Distance = self.told().iter().filter_map(Fact::stretch).map(|stretch| stretch.distance).sum();
        distance as f64 / self.now().setup.unit_length() as f64
    }
}
