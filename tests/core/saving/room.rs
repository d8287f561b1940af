//! A large set-up is stored once, and what cannot fit is refused.

use std::sync::Arc;

use rutter::save::{Contents, Records, StoreError};
use rutter::world::map::{Cell, Grid, Hex, Map, Place};

use super::*;

/// What Chromium, Firefox and WebKit give a site.
const BROWSER: usize = 5 << 20;

/// A store that holds so many characters.
struct Limited(Records, usize);

impl Limited {
    fn used(&self) -> usize {
        self.0.iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Store for Limited {
    fn get(&self, key: &str) -> Option<String> {
        Store::get(&self.0, key)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        if self.used() - freed + key.len() + value.len() > self.1 { Err(StoreError) } else { self.0.set(key, value) }
    }

    fn remove(&mut self, key: &str) {
        Store::remove(&mut self.0, key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }
}

/// A map with a note of 1,000 random letters in so many hexes. They deflate worse than any prose does.
fn keyed_map(places: i16) -> Arc<Map> {
    let mut rolls = (0..).map(|nth| SEED.derive(nth).0);
    let mut map = Map::new(6 * MILE, Grid::new(100, 100, Cell::default().in_region(Some(HOME))).unwrap());
    map.places.extend((0..places).map(|nth| Place {
        hex: Hex(nth % 100, nth / 100),
        name: format!("Place {nth}"),
        notes: rolls.by_ref().take(1_000).map(|roll| char::from(b'a' + (roll % 26) as u8)).collect(),
        ..Place::default()
    }));
    Arc::new(map)
}

fn with_a_key(places: i16) -> Trip {
    let mut trip = five_a(json!({"supply": 5_000, "route": [{"region": "Home", "miles": 90_000}]}));
    trip.enter(Edit::Map(Some(keyed_map(places))));
    trip
}

#[test]
fn a_key_of_two_and_a_half_megabytes_is_stored_once_and_saves_for_a_year() {
    let (mut trip, mut store) = (with_a_key(2_400), Limited(Records::new(), BROWSER));
    let mut slot = saved(&mut store, ID, trip.game.journey());
    let once = store.used();
    for day in 1..=365 {
        if day % 100 == 0 {
            let place = Place { notes: "Burnt down.".into(), ..trip.state().setup.map.unwrap().places[day].clone() };
            trip.on_map(MapEdit::Place(place));
        }
        trip.game.play_automatically(1).unwrap();
        slot.save(&mut store, trip.game.journey(), 1).unwrap();
    }
    println!("{once} characters on day 1, and {} on day {}", store.used(), trip.day());
    assert!(trip.day() == 366 && store.used() < once * 5 / 4);
    assert!(export(&StoredJourney::open(&store, ID).unwrap().1) == export(trip.game.journey()));
}

#[test]
fn what_cannot_fit_is_refused_with_the_room_that_it_needs() {
    let (mut store, trip) = (Records::new(), with_a_key(600));
    let slot = saved(&mut store, ID, five_a(json!({})).game.journey());
    assert_eq!(slot.has_room_for(&store, trip.game.journey()), Ok(()));

    // A letter in 26 holds 4.7 bits, so 600,000 of them take at least 470,000 characters of base64.
    store.set("another project", &"x".repeat(BROWSER - 600_000)).unwrap();
    let refusal = slot.has_room_for(&store, trip.game.journey()).unwrap_err().cause;
    assert!(refusal.starts_with("this needs 0.5 MB of the browser's storage, which can spare 0.3 MB"), "{refusal}");
    assert_eq!(slot.has_room_for(&store, with_a_key(10).game.journey()), Ok(()));

    store.set("a third", &"x".repeat(BROWSER)).unwrap();
    assert_eq!(save::share_used(&store), 1.0);
}

#[test]
fn undo_takes_back_what_filled_the_store() {
    let (mut trip, mut store) = (five_a(json!({})), Limited(Records::new(), 50_000));
    let mut slot = saved(&mut store, ID, trip.game.journey());
    trip.enter(Edit::Name("Kept".into())).enter(Edit::Map(Some(keyed_map(100))));
    assert!(slot.save(&mut store, trip.game.journey(), 2).is_err());
    trip.game.undo().unwrap();
    slot.save(&mut store, trip.game.journey(), 3).unwrap();
    assert_eq!(StoredJourney::open(&store, ID).unwrap().1.state().setup.name, "Kept");
    assert!(trip.game.can_redo());
}

#[test]
fn a_save_that_has_lost_a_piece_of_its_map_is_rescued_without_the_map() {
    let (mut trip, mut store) = (with_a_key(300), Records::new());
    saved(&mut store, ID, trip.camp_for(3).game.journey());
    let pieces = store.iter().filter(|(_, value)| value.len() > 5_000).map(|(key, _)| key.clone()).collect::<Vec<_>>();
    store.retain(|(key, _)| !pieces.contains(key));
    assert!(StoredJourney::open(&store, ID).unwrap_err().cause.contains("missing"));
    let Ok(Contents::Rescued(journeys)) = save::read(&save::rescue_file(&store), SEED) else { panic!() };
    let rescued = journeys[0].as_ref().unwrap();
    assert_eq!(rescued.journey.state().progress, trip.state().progress);
    assert!(rescued.losses().unwrap().contains("its map, tables or route"));
}
