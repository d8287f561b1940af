//! What an edit means for the party: an edit changes only the setup, so these are recorded as facts.

use super::{lost, steer};
use crate::journey::{Aim, Edit, Fact, MapEdit, OnLegs, Whereabouts};
use crate::rules::Today;

pub fn follow_from(today: &mut Today, edit: &Edit) {
    let progress = today.progress();
    match (edit, progress.position.on_legs()) {
        (&Edit::Route(_, Some(position)), _) => put_on_the_legs(today, position),
        (&Edit::Leg(index, change), Some(position)) => {
            let carried = [position, progress.furthest].map(|position| change.carry(index, position));
            if carried != [position, progress.furthest] {
                today.record(Fact::Relaid { position: carried[0], furthest: carried[1] });
            }
        }
        (Edit::Map(_), on_legs) => {
            if on_legs.is_none() {
                lost::end(today);
                steer::set_course(today, None, Aim::default(), false);
                put_on_the_legs(today, OnLegs::default());
            }
            today.record(Fact::ChartCleared);
        }
        (Edit::Whereabouts(there), _) if there.position.on_legs().is_some() || today.map().is_some() => {
            let Whereabouts { position, homeward, course, aim } = (**there).clone();
            today.record(Fact::Placed(position));
            steer::set_course(today, course.filter(|_| position.on_map().is_some()), aim, homeward);
        }
        (Edit::Remove(lasting), _) => today.record(Fact::Removed(lasting.clone())),
        (&Edit::OnMap(MapEdit::Conceal(place) | MapEdit::RemoveOnePlace(place)), _) => {
            today.record(Fact::Concealed(place))
        }
        (Edit::OnMap(MapEdit::RemovePlace(hex)), _) => {
            let found: Vec<_> = progress.chart.found.iter().filter(|place| place.0 == *hex).copied().collect();
            found.into_iter().for_each(|place| today.record(Fact::Concealed(place)));
        }
        _ => {}
    }
}

fn put_on_the_legs(today: &mut Today, position: OnLegs) {
    today.record(Fact::Relaid {
        position,
        furthest: OnLegs { leg: position.leg, along: position.along, ..OnLegs::default() },
    });
    steer::set_course(today, None, Aim::default(), today.progress().homeward);
}
