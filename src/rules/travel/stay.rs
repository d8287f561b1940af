//! Days spent in one place. In camp they are days of rest. Indoors there is no weather, work or wandering monster.

use super::sight;
use crate::journey::{Cause, Fact, Quarters, Stat, Stay};
use crate::rules::Today;

pub fn is_indoors(today: &Today) -> bool {
    today.orders.stay.is_some_and(Stay::is_indoors)
}

/// Whether tonight's meals and beds are bought, in a haven, and the packs are untouched.
pub fn is_boarding(today: &Today) -> bool {
    today.orders.stay.is_some_and(|stay| stay.quarters == Quarters::Settlement)
}

/// Records tonight's stay, if there is one, and pays for it. An animal's rider pays, or else the first character.
pub fn settle_in(today: &mut Today) {
    let Some(stay) = today.orders.stay else { return };
    stay.place.into_iter().for_each(|place| _ = sight::discover(today, place));
    today.record(Fact::Stayed(stay));
    if !is_boarding(today) {
        return;
    }
    let (characters, [per_character, per_animal]) = (today.characters(), stay.board.map(i64::from));
    let animals: Vec<_> = today.creatures().into_iter().filter(|(_, creature)| !creature.is_character()).collect();
    let keeper = |animal| characters.iter().find(|(_, rider)| rider.rides == Some(animal)).or(characters.first());
    for (who, _) in &characters {
        let kept = animals.iter().filter(|(animal, _)| keeper(*animal).is_some_and(|(keeper, _)| keeper == who));
        today.change(Stat::Coin.of(*who), -per_character - per_animal * kept.count() as i64, Cause::Board);
    }
}
