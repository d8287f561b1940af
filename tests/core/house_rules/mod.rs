//! House rules: writing tables as text, playing custom content, and taking it into another journey.

mod content;
mod reuse;
mod text;

use std::sync::Arc;

use rutter::roll_table::lines::{self, Line};
use rutter::rules::house::{Piece, Subject};

use crate::support::*;

#[track_caller]
fn lines_of(text: &str) -> Vec<Line> {
    lines::read(text).unwrap()
}

const ODD: &str = "(Odd) Crème brûlée / 語";

fn edit(trip: &mut Trip, change: impl FnOnce(&mut HouseRules)) {
    let mut house = (*trip.state().setup.house_rules).clone();
    change(&mut house);
    trip.enter(Edit::HouseRules(Arc::new(house)));
}

fn piece(trip: &Trip, subject: Subject) -> Piece {
    Piece::in_force(&trip.state().setup, subject).unwrap()
}

const FISH: ActivityId = ContentId::Custom(1);
const FEN: RegionTypeId = ContentId::Custom(2);

/// Ada fishes, with advantage and for 1d6 Supply, in a custom copy of the grassland where it always rains.
fn in_the_fen(changes: Value) -> Trip {
    let mut trip = five_a(changes);
    let Piece::Activity(mut fish) = Piece::blank_activity() else { panic!() };
    fish.name = "Fish".into();
    fish.outcomes[Grade::Success.index()] =
        vec![Effect { dice: "1d6".parse().ok(), ..Effect::of(EffectKind::GainSupply) }];
    let mut fen = piece(&trip, Subject::RegionType(Terrain::RollingGrasslands.into())).copied();
    fen.table(TableId::RegionWeather).unwrap().rewrite(TableId::RegionWeather, lines_of("1-25 Rain"));
    let Piece::RegionType(kind) = &mut fen else { panic!() };
    kind.name = ODD.into();
    kind.set_stance(FISH, Stance::Advantage);
    edit(&mut trip, |house| {
        assert_eq!(Piece::Activity(fish).add_to(house), Subject::Activity(FISH));
        assert_eq!(fen.add_to(house), Subject::RegionType(FEN));
    });
    let home = Region { kind: FEN, ..trip.state().setup.regions[0].clone() };
    trip.enter(Edit::Region(HOME, home)).enter(Edit::Activities(ADA, vec![ChosenActivity::new(FISH)]));
    trip
}
