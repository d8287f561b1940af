//! How much Supply a traveller can carry.

use crate::journey::{Kind, Size, Traveller};
use crate::world::Ability;

/// A creature carries its Strength score, doubled for each size above Medium. A vessel's hold has no limit.
pub fn capacity_of(traveller: &Traveller) -> Option<i64> {
    let by_size = match traveller.size {
        Size::Tiny | Size::Small | Size::Medium | Size::Big => 1,
        Size::Large => 2,
        Size::Huge => 4,
        Size::Gargantuan | Size::Massive => 8,
        Size::Titanic | Size::Colossal => 16,
    };
    let usual = match traveller.kind {
        Kind::Character | Kind::Animal => Some(i64::from(traveller.score(Ability::Str)) * by_size),
        Kind::Cart => Some(40),
        Kind::Wagon => Some(80),
        Kind::Rowboat | Kind::Canoe | Kind::Galley | Kind::Warship | Kind::SailingShip => None,
    };
    traveller.holds.map(i64::from).or(usual)
}
