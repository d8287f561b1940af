//! Days spent in one place.

use rutter::play::{Stop, restocking, stays_on_offer};

use super::*;

impl Trip {
    #[track_caller]
    fn stay(&mut self, quarters: Quarters, days: u16) -> Stop {
        self.game.stay(Stay::new(quarters, None), days).unwrap().stop
    }

    fn dice_rolled(&self) -> usize {
        self.days().iter().flat_map(|day| &day.facts).filter(|fact| matches!(fact, Fact::Rolled(_))).count()
    }
}

/// The weather and the encounters are rolled, and Ada hunts.
fn busy() -> Value {
    json!({"weather": null, "options": null, "ada": {"activity": "hunt-and-gather"}})
}

#[test]
fn a_week_in_town_is_paid_for_and_leaves_the_packs_alone() {
    let party = || json!({"party": [{}, {"rides": "Cy"}, {"kind": "animal"}]});
    for mut trip in [five_a(party()), adventuring(party())] {
        let stores =
            |trip: &Trip| Vec::from_iter(trip.state().setup.profile().stores.iter().map(|store| trip.stat(*store)));
        let before = stores(&trip);
        assert_eq!((trip.stay(Quarters::Settlement, 7), trip.day(), trip.distance()), (Stop::StayOver, 8, 0.0));
        assert_eq!([ADA, BO].map(|who| trip.stat(Stat::Coin.of(who))), [-7 * GOLD, -7 * (GOLD + 5 * SILVER)]);
        assert_eq!(stores(&trip), before);
    }
}

#[test]
fn a_settlement_is_a_haven_at_the_gms_price() {
    let mut trip = five_a(json!({"ada": {"fatigue": 3}}));
    trip.game.stay(Stay { board: [30, 0], ..Stay::new(Quarters::Settlement, None) }, 2).unwrap();
    assert_eq!((trip.stat(FiveAStat::Fatigue.of(ADA)), trip.stat(Stat::Coin.of(ADA))), (1, -60));
}

#[test]
fn indoors_there_is_no_weather_work_or_encounter_and_a_site_eats_from_the_packs() {
    for (quarters, left) in [(Quarters::Site, 47), (Quarters::Settlement, 50)] {
        let mut trip = five_a(busy());
        assert_eq!((trip.stay(quarters, 3), trip.dice_rolled(), trip.stat(Stat::Supply)), (Stop::StayOver, 0, left));
        let mut trip = adventuring(json!({"weather": null, "options": null, "everyone": null}));
        assert_eq!((trip.stay(quarters, 3), trip.dice_rolled()), (Stop::StayOver, 0));
    }
}

#[test]
fn a_stay_is_one_undo_and_one_redo() {
    let mut trip = five_a(busy());
    let before = trip.state();
    trip.stay(Quarters::Settlement, 7);
    let (after, days) = (trip.state(), trip.days());
    trip.game.undo().unwrap();
    assert_eq!((trip.state(), trip.game.can_undo()), (before, false));
    trip.game.redo().unwrap();
    assert_eq!((trip.state(), trip.days(), trip.game.can_redo()), (after, days, false));
}

#[test]
fn a_stay_stops_before_anyone_goes_hungry() {
    for quarters in [Quarters::Site, Quarters::Camp] {
        let mut trip = five_a(json!({"party": [{}, {}], "supply": 5}));
        assert_eq!((trip.stay(quarters, 7), trip.day(), trip.stat(Stat::Supply)), (Stop::StoresOut, 3, 1));
        assert_eq!(trip.stat(FiveAStat::Fatigue.of(BO)), 0);
        assert_eq!(adventuring(json!({"water_gal": 0})).stay(quarters, 7), Stop::StoresOut);
    }
}

#[test]
fn a_day_under_way_is_finished_first() {
    let mut trip = five_a_explorer(json!({}));
    trip.step(Direction::South).stay(Quarters::Settlement, 2);
    assert_eq!((trip.day(), trip.hex(), trip.stat(Stat::Coin.of(ADA))), (4, Hex(0, 1), -3 * GOLD));
}

#[test]
fn a_chase_goes_on_through_a_stay() {
    let mut trip = five_a(json!({"pursuer": {"name": "Wolves", "days": 3}}));
    assert_eq!((trip.stay(Quarters::Settlement, 7), trip.day(), trip.gap(Side::Pursuer)), (Stop::Meeting, 3, 1.0));
}

#[test]
fn restocking_buys_what_the_packs_lack() {
    let mut trip = five_a(json!({"party": [{}, {}], "supply": 5}));
    assert_eq!(restocking(trip.game.sheet(), ADA, 2), []);
    let purchases = restocking(trip.game.sheet(), ADA, 7);
    trip.game.enter(purchases).unwrap();
    let price = i64::from(Ruleset::FiveA.profile().prices[0]);
    assert_eq!((trip.now().stat(Stat::Supply), trip.now().stat(Stat::Coin.of(ADA))), (14, -9 * price));
}

#[test]
fn the_stay_offered_first_is_at_the_place_where_the_party_is() {
    let mut trip = five_a_explorer(json!({}));
    assert_eq!(stays_on_offer(&trip.now())[0], Stay::new(Quarters::Camp, None));
    let mine = trip.add_place(Hex(0, 0), "Mine", PlaceKind::Dungeon, Visibility::Visible);
    assert_eq!(stays_on_offer(&trip.now())[0], Stay::new(Quarters::Site, Some(mine)));
}

#[test]
fn a_stay_in_camp_has_its_weather() {
    for mut trip in [five_a(json!({"weather": null})), adventuring(json!({"weather": null}))] {
        assert_eq!((trip.stay(Quarters::Camp, 2), trip.day(), trip.distance()), (Stop::StayOver, 3, 0.0));
        let is_weather = |fact: &Fact| matches!(fact, Fact::Rolled(roll) if roll.key.purpose == Purpose::Weather);
        assert!(trip.days().iter().all(|day| day.facts.iter().any(is_weather)));
    }
}

#[test]
fn an_adventuring_party_at_a_site_eats_and_drinks_from_the_packs() {
    let mut trip = adventuring(json!({}));
    trip.stay(Quarters::Site, 3);
    // A pound and a gallon a day, in quarters.
    assert_eq!([Stat::Food, Stat::Water].map(|store| trip.stat(store)), [(50 - 3) * 4; 2]);
}

/// An explorer with 3 fatigue, at a haven in the middle of a hex that takes `days` to walk out of.
fn tired_at_a_haven(visibility: Visibility, days: i64) -> (Trip, PlaceId) {
    let mut trip = exploring(five_a_plan(json!({"ada": {"fatigue": 3}})), days * 32 * MILE, &["0r"; 3], Hex(0, 0));
    let mut hut = Place { name: "Hut".into(), haven: true, ..Place::default() };
    hut.set_visibility(visibility);
    trip.on_map(MapEdit::Place(hut.clone()));
    (trip, hut.id())
}

#[test]
fn a_hidden_haven_shelters_nobody_until_it_is_found() {
    let (mut trip, hut) = tired_at_a_haven(Visibility::Hidden, 1);
    assert_eq!(trip.camp().stat(FiveAStat::Fatigue.of(ADA)), 3);
    assert_eq!(trip.act(Act::Reveal(hut)).camp().stat(FiveAStat::Fatigue.of(ADA)), 2);
}

#[test]
fn a_party_that_walks_away_from_a_haven_camps_though_it_is_still_in_the_hex() {
    let (mut trip, _) = tired_at_a_haven(Visibility::Known, 3);
    assert!(trip.camp().happened(Event::Haven));
    trip.step(Direction::South).camp();
    assert_eq!((trip.hex(), trip.happened(Event::Haven)), (Hex(0, 0), false));
    assert!(!trip.camp().happened(Event::Haven));
}

#[test]
fn the_recap_tells_of_a_stay() {
    let mut trip = five_a(json!({}));
    trip.camp().stay(Quarters::Settlement, 3);
    let recap = players_recap(&trip.game).unwrap();
    assert!(recap.contains("We travelled 16 mi through Home. We stayed 3 days in a settlement."), "{recap}");
}

#[test]
fn each_settlement_keeps_the_prices_of_the_last_stay_there() {
    let mut trip = five_a_explorer(json!({}));
    let [dear, _] =
        [Hex(0, 0), Hex(0, 1)].map(|hex| trip.add_place(hex, "Town", PlaceKind::Settlement, Visibility::Known));
    let board = |trip: &Trip| trip.game.priced_stays()[0].board;
    for prices in [[250, 0], [300, 20]] {
        trip.game.stay(Stay { board: prices, ..Stay::new(Quarters::Settlement, Some(dear)) }, 1).unwrap();
    }
    trip.stay(Quarters::Camp, 40);
    assert_eq!(board(&Trip::open(&rutter::save::export(trip.game.journey()).unwrap())), [300, 20]);
    assert_eq!(board(trip.step(Direction::South).camp()), Stay::USUAL_BOARD);
    assert_eq!(board(trip.step(Direction::North).camp()), [300, 20]);
}
