//! Staying in one place for some days, as one tap.

use super::passage::{Played, harm, standing_choices};
use super::{Game, Passage, Sheet, Stop, consult};
use crate::fault::{Result, in_range};
use crate::journey::{Act, Entry, Fact, MOST_DAYS, Order, Orders, Quarters, State, Stay, Tap, TravellerId};
use crate::rules;
use crate::world::map::Place;

const LONGEST_STAY: i64 = 365;

/// The ways that the party could stay where it is, the likeliest first. With no map, the GM says what is there.
pub fn stays_on_offer(state: &State) -> Vec<Stay> {
    let at = |place: &Place| {
        Stay::new(if place.has_lodgings() { Quarters::Settlement } else { Quarters::Site }, Some(place.id()))
    };
    let (known, hidden): (Vec<_>, Vec<_>) = state.setup.places_in(state.hex()).partition(|place| state.knows(place));
    let mut stays: Vec<_> = known.into_iter().map(at).collect();
    stays.push(Stay::new(Quarters::Camp, None));
    stays.extend(hidden.into_iter().map(at));
    let is_named = |quarters| stays.iter().any(|stay| stay.quarters == quarters);
    let unnamed: Vec<_> =
        [Quarters::Settlement, Quarters::Site].into_iter().filter(|quarters| !is_named(*quarters)).collect();
    stays.extend(unnamed.into_iter().map(|quarters| Stay::new(quarters, None)));
    stays
}

/// The purchases that fill the packs for so many nights, at the usual prices. Empty if they hold enough.
pub fn restocking(sheet: &Sheet, who: TravellerId, nights: u16) -> Tap {
    let State { setup, progress } = &sheet.state;
    let wanted = |store| {
        let nightly = |today: &rules::Today| rules::needs_from(today, today.ground_ahead().region, store);
        let needs = consult(setup, progress, &Orders::default(), nightly);
        i64::from(nights) * needs.iter().map(|(_, need)| need).sum::<i64>()
    };
    let stores = setup.profile().stores.iter().zip(setup.profile().prices);
    let purchases = stores.filter_map(|(&store, price)| {
        let amount = u32::try_from(wanted(store) - progress.stats.get(store)).ok().filter(|amount| *amount > 0)?;
        let copper = amount.saturating_mul(*price).div_ceil(store.parts() as u32);
        Some(Entry::Act(Act::Buy { who, store, amount, copper }))
    });
    purchases.collect()
}

impl Game {
    /// The [stays on offer](stays_on_offer), each settlement at the prices of the last stay there.
    /// Settlements that are on no map count as one.
    pub fn priced_stays(&self) -> Vec<Stay> {
        let mut stays = stays_on_offer(&self.sheet().state);
        let mut unpriced: Vec<_> = stays.iter_mut().filter(|stay| stay.quarters == Quarters::Settlement).collect();
        let mut past = self.stays_latest_first().filter(|past| past.quarters == Quarters::Settlement);
        while !unpriced.is_empty()
            && let Some(past) = past.next()
        {
            unpriced.extract_if(.., |stay| stay.place == past.place).for_each(|stay| stay.board = past.board);
        }
        stays
    }

    /// Old days are unpacked only when they are reached. The journal says so if some cannot be read.
    fn stays_latest_first(&self) -> impl Iterator<Item = Stay> {
        let history = self.journey().history();
        let volumes = (0..=history.volumes.len()).rev().filter_map(|index| history.volume(index).ok());
        let facts = volumes.flat_map(|days| days.into_iter().rev()).flat_map(|day| day.facts);
        let past = facts.filter_map(|fact| if let Fact::Stayed(stay) = fact { Some(stay) } else { None });
        self.sheet().orders.stay.into_iter().chain(past)
    }

    /// Stays for `days`, or until something needs the GM. A day that is under way ends where the party is.
    pub fn stay(&mut self, stay: Stay, days: u16) -> Result<Passage> {
        in_range("days", days, 1..=LONGEST_STAY)?;
        let seen = self.sheet().clone();
        let (first_day, has_begun) = (seen.day(), !seen.now.is_dawn);
        let last_day = (first_day + u32::from(days) - u32::from(!has_begun)).min(MOST_DAYS);
        let stop = self.attempt(|game| {
            loop {
                let (before, is_first) = (game.clone(), game.journey().day_number() == first_day);
                let order = Order::Stay(Some(Stay { night_only: is_first && has_begun, ..stay })).into();
                if is_first {
                    let stop = (has_begun && !seen.has_ended_its_march()).then_some(Order::Stop(true).into());
                    game.enter_from_now([order].into_iter().chain(stop).collect())?;
                } else {
                    game.carry_on([vec![order], standing_choices(&seen, false)].concat())?;
                }
                if game.finished_sheet().news.has_want() {
                    *game = before;
                    return Ok(Stop::StoresOut);
                }
                let news = match game.play_out(is_first.then_some(&seen))? {
                    Played::Closed(news) => news,
                    Played::Halted(stop) | Played::HeldOpen(stop) => return Ok(stop),
                };
                let is_over = game.journey().day_number() > last_day;
                if let Some(stop) = harm(news).or(is_over.then_some(Stop::StayOver)).or(game.reminder()) {
                    return Ok(stop);
                }
            }
        })?;
        Ok(Passage { first_day, stop })
    }
}
