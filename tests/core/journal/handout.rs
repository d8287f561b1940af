//! The one HTML file that the players take home.

use rutter::players::handout;
use rutter::words::journal::end_of_game_night;
use rutter::world::map::{Hex, Place};

use crate::support::*;

const MARKUP: &str = "<i a='1'>&\"</i>";

fn end_the_night(trip: &mut Trip) {
    let mark = end_of_game_night(trip.game.sheet());
    trip.game.enter_from_now(mark).unwrap();
}

/// The names of the elements that a page opens.
fn tags(page: &str) -> std::collections::BTreeSet<&str> {
    let names = page.split('<').skip(1).map(|rest| rest.split([' ', '>']).next().unwrap());
    names.filter(|name| !name.starts_with(['/', '!'])).collect()
}

#[test]
fn it_has_the_map_each_night_the_places_the_rumours_and_the_stores() {
    let mut trip = five_a_on(&["0r*9"], &east_to(8));
    let mill = Place {
        hex: Hex(1, 0),
        name: "The Mill".into(),
        text: "It turns.".into(),
        notes: "A trap".into(),
        ..Place::default()
    };
    let vault = Place { hex: Hex(2, 0), name: "The Vault".into(), secret: true, ..Place::default() };
    trip.on_map(MapEdit::Places(vec![mill, vault])).camp_for(2);
    end_the_night(&mut trip);
    trip.assign(ADA, &[Activity::Gossip]).roll(ADA, 19);
    let asked = trip.sheet().sections.iter().flat_map(|section| &section.items).find_map(|item| match item {
        rutter::play::Item::Text { key, .. } if key.purpose == Purpose::Rumour => Some(*key),
        _ => None,
    });
    trip.answer(asked.unwrap(), Answer::Text("The ford is out.".into())).camp_with_app_dice();

    let page = handout(&trip.game).unwrap();
    let wanted = [
        "class=\"trail\"",
        "Stores:</b> Supply 47",
        "Night 1: days 1 to 2",
        "Night 2: day 3, so far",
        "The Mill</b>",
        "It turns.",
        "Day 3</span><p dir=\"auto\">The ford is out.",
    ];
    let places: Vec<_> =
        wanted.iter().map(|part| page.find(part).unwrap_or_else(|| panic!("no {part} in {page}"))).collect();
    assert!(places.is_sorted() && !page.contains("Vault") && !page.contains("A trap"), "{page}");
}

#[test]
fn what_a_user_wrote_stays_text_and_nothing_is_run_or_fetched() {
    let plan = five_a_plan(
        json!({"name": MARKUP, "ada": {"name": MARKUP}, "region": {"name": MARKUP}, "leg": {"region": MARKUP}}),
    );
    let mut trip = mapped(plan, 12 * MILE, &["0r*9"; 5], &east_to(8));
    let place = Place { hex: Hex(1, 0), name: MARKUP.into(), text: MARKUP.into(), ..Place::default() };
    trip.on_map(MapEdit::Place(place)).enter(Entry::Note { day: 1, text: MARKUP.into(), secret: false }).camp_for(2);
    let page = handout(&trip.game).unwrap();
    let ours = "b bdi body circle g h1 h2 h3 head html li main meta p path section span style svg text title ul";
    assert_eq!(Vec::from_iter(tags(&page)).join(" "), ours);
    assert!(page.matches("&lt;i a=").count() >= 8, "{page}");
    assert!(["href", "src=", "url(", "@import", "://"].iter().all(|fetch| !page.contains(fetch)), "{page}");
}

#[test]
fn a_journey_with_no_map_that_has_not_begun_has_only_its_party() {
    let page = handout(&five_e(json!({})).game).unwrap();
    assert_eq!((page.matches("<h2>").count(), page.contains("Food 50 lb, Water 50 gal")), (1, true), "{page}");
}
