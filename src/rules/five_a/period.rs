//! Long periods. They are played a day at a time, so they pay only the days really spent.

use super::{FiveAStat, Scene};
use crate::journey::{Cause, Event, Fact, Period, Standing, Stat, TravellerId};
use crate::rules::clock::WHOLE_DAY;
use crate::rules::travel::stay;
use crate::rules::{Part, Today, nights_of_stores};
use crate::world::content::ActivityId;

pub fn open(today: &mut Today) {
    if stay::is_indoors(today) {
        return end(today);
    }
    let resting = today.is_resting();
    let Some(days) = today.orders.period else {
        if let Some(period) = today.progress().period.as_ref().filter(|period| period.resting && !resting) {
            today.record(Fact::Period(Some(Period { resting, ..period.clone() })));
        }
        return;
    };
    end(today);
    if days > 1 {
        today.record(Fact::Period(Some(Period {
            first_day: Some(today.number()),
            last_day: today.number() + u32::from(days) - 1,
            resting: today.orders.rest.unwrap_or(false),
            time_lost: today.orders.time_lost.min(WHOLE_DAY),
            stop_after: today.orders.stop_after.map(|time| time.min(WHOLE_DAY)),
            results: Vec::new(),
        })));
    }
}

/// The result that somebody already has for this period.
pub fn standing(today: &Today, who: TravellerId, activity: ActivityId) -> Option<Standing> {
    let results = &today.progress().period.as_ref()?.results;
    results.iter().find(|result| (result.who, result.activity) == (who, activity)).copied()
}

/// Keeps a result for the rest of the period, if there is one.
pub fn keep(today: &mut Today, result: Standing) {
    if let Some(period) = today.progress().period.as_ref().filter(|period| !period.results.contains(&result)) {
        let mut period = period.clone();
        period.results.retain(|other| (other.who, other.activity) != (result.who, result.activity));
        period.results.push(result);
        today.record(Fact::Period(Some(period)));
    }
}

/// Ends the period on its last day, or early at a border, an encounter, a meeting, a death or empty packs.
pub fn close(today: &mut Today, scene: &Scene) {
    let Some(last_day) = today.progress().period.as_ref().map(|period| period.last_day) else { return };
    today.begin(Part::Camp);
    let stoppers = [
        Event::Caught,
        Event::CaughtUp,
        Event::WentHungry,
        Event::Died,
        Event::Doomed,
        Event::Arrived,
        Event::StoppedAtShore,
    ];
    let interrupted = today.news.encounter
        || today.news.by_night > 0
        || today.orders.stay.is_some()
        || stoppers.into_iter().any(|event| today.news.events.has(event))
        || today.ground_ahead().region != scene.region
        || (!today.is(Stat::Supply) && nights_of_stores(today).is_some());
    if today.number() >= last_day {
        end(today);
    } else if interrupted {
        today.happened(Event::PeriodCutShort);
        end(today);
    }
}

fn end(today: &mut Today) {
    if today.progress().period.is_some() {
        today.record(Fact::Period(None));
        today.set(FiveAStat::Morale, 0, Cause::Spent);
    }
}
