//! On a map with a hidden place in every hex, nothing made for the players holds what is ahead or unseen.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, prop_oneof};
use proptest::test_runner::{TestCaseError, TestCaseResult};
use proptest::{prop_assert, prop_assert_eq};
use rutter::cartography::drawing::{spot, to_spot};
use rutter::play::Item;
use rutter::players::{PlayersView, handout};
use rutter::rules::Part;
use rutter::save;
use rutter::words::Phrases;
use rutter::words::journal::{Edition, markdown};
use rutter::world::map::{Hex, HexMark, Place, PlaceId};

use super::check;
use super::hexcrawl::{DOWNS, SIDE, hexcrawls};
use super::moves::{Move, advance, on_a_map};
use super::tracing::{GRAZING, passed, replay};
use crate::support::*;

const PLAYS: u32 = 14;
static PHRASES: LazyLock<Phrases> = LazyLock::new(phrases);
static NO_PHRASES: Phrases = Phrases::new();

/// Their view, which the saved map and the second window are drawn from, and then their journal, recap, file and handout.
fn shown(trip: &Trip) -> (PlayersView, String) {
    // The words for camp follow the GM's choice of shelter, which is changed below. `secrets.rs` covers them.
    let is_dusk = trip.game.sheet().halted_for() == Some(Reason::Dusk);
    let (game, view) = (&trip.game, PlayersView::live(&trip.game, if is_dusk { &NO_PHRASES } else { &PHRASES }));
    let texts = [markdown(game, Edition::Players), players_recap(game), save::export_for_players(game), handout(game)];
    let texts = texts.map(Result::unwrap).join("\n") + &json!(view).to_string();
    (view, texts)
}

#[test]
fn the_players_have_what_the_party_has_seen_and_nothing_else() {
    let [misplaced, put_right, read_out] = [false; 3].map(Cell::new);
    for &ruleset in Ruleset::ALL {
        // These two show the party more than it walks past.
        let is_plain = |next: &Move| !matches!(next, Move::Sight(_) | Move::Enter(Entry::Act(Act::Move(_))));
        let moves = prop_oneof![20 => on_a_map(ruleset).prop_filter("", is_plain), 1 => (0..3_usize, Just(1)).prop_map(|(nth, days)| Move::Stay(nth, days))];
        check(ruleset, PLAYS, hexcrawls(ruleset, vec(moves, 1..30)), |mut hexcrawl| {
            for hex in (0..SIDE).flat_map(|column| (0..SIDE).map(move |row| Hex(column, row))) {
                hexcrawl.places.push((hex, true));
            }
            let mut trip = hexcrawl.start();
            Move::Sight(SightSwitch::ALL[hexcrawl.seed as usize % 3]).make(&mut trip).unwrap();
            trip.enter(Edit::Options(Options { players_see_odds: hexcrawl.seed % 2 == 0, ..trip.now().setup.options }));
            let judge = |trip: &Trip| {
                let (known, (view, texts)) = (Known::of(trip)?, shown(trip));
                known.has_only_its_places(&trip.now(), &view, &texts)?;
                known.has_only_its_hexes(&trip.now(), &view, &texts)?;
                let other = shown(&with_other_secrets(trip, &known)).1;
                let difference = texts.lines().zip(other.lines()).find(|(one, other)| one != other);
                prop_assert!(texts == other, "at {:?} a secret shows: {difference:?}", trip.game.sheet().now);
                misplaced.set(misplaced.get() || known.places.iter().any(|(place, drawn)| place.0 != *drawn));
                put_right.set(put_right.get() || known.has_found_the_way);
                let is_read = view.spotlight.is_some_and(|spotlight| !spotlight.words.is_empty());
                read_out.set(read_out.get() || (is_read && trip.game.sheet().awaits_a_response()));
                Ok::<_, TestCaseError>(())
            };
            for next in &hexcrawl.moves {
                let before = trip.game.sheet().now.halt;
                _ = next.make(&mut trip);
                if trip.game.sheet().now.halt.is_some_and(|halt| Some(halt) != before) {
                    judge(&trip)?;
                }
                advance(&mut trip);
                judge(&trip)?;
            }
            Ok(())
        });
    }
    assert!(misplaced.get() && put_right.get(), "no party found a place while lost, or none found the way");
    assert!(read_out.get(), "no encounter had words on the screen");
}

/// What the party can know, by where it has walked.
#[derive(Default)]
struct Known {
    /// Walked through or grazed, and known to be.
    walked: BTreeSet<Hex>,
    surely_walked: BTreeSet<Hex>,
    /// The same since it got lost.
    strayed: BTreeSet<Hex>,
    surely_strayed: BTreeSet<Hex>,
    /// Each place that it was told of finding, and where it believes that it is.
    places: BTreeMap<PlaceId, Hex>,
    has_found_the_way: bool,
    sight: u8,
}

impl Known {
    fn of(trip: &Trip) -> Result<Self, TestCaseError> {
        let start = trip.game.journey().start().hex().unwrap();
        let mut known = Self { sight: trip.now().setup.options.sight(), walked: [start].into(), ..Self::default() };
        let (mut has_searched, mut awaits_a_stay) = (false, None);
        replay(trip, |before, fact, after| {
            known.strayed.extend(passed(before, fact, after, GRAZING));
            known.surely_strayed.extend(passed(before, fact, after, -GRAZING));
            has_searched = match fact {
                Fact::Searched { .. } => true,
                _ => has_searched && before.hex() == after.hex(),
            };
            // To stay at a hidden place is to find it.
            if !fact.is_bookkeeping()
                && let Some(id) = awaits_a_stay.take()
            {
                prop_assert!(matches!(fact, Fact::Stayed(stay) if stay.place == Some(id)), "{id:?} was found unsought");
            }
            if let Fact::Found(id) = *fact {
                let is_hidden = after.setup.place(id).unwrap().secret;
                let is_in_reach = if is_hidden { after.hex() == Some(id.0) } else { known.has_seen(id.0, true) };
                prop_assert!(is_in_reach, "{id:?} was found from {:?}", after.hex());
                awaits_a_stay = (is_hidden && !has_searched).then_some(id);
                known.places.insert(id, after.progress.believed_hex().filter(|_| after.is_lost()).unwrap_or(id.0));
            }
            if let Fact::Saw(sighting) = fact {
                for &(id, drawn) in &sighting.misplaced {
                    let is_here = after.setup.place(id).unwrap().secret;
                    prop_assert!(
                        !is_here || Some(drawn) == after.progress.believed_hex(),
                        "{id:?} is drawn in {drawn:?}"
                    );
                    known.places.insert(id, drawn);
                }
            }
            if !after.is_lost() {
                known.has_found_the_way |= before.is_lost();
                known.walked.append(&mut known.strayed);
                known.surely_walked.append(&mut known.surely_strayed);
                known.places.iter_mut().for_each(|(id, drawn)| *drawn = id.0);
            }
            Ok(())
        })?;
        Ok(known)
    }

    fn has_seen(&self, hex: Hex, or_glimpsed: bool) -> bool {
        let from = self.walked.iter().chain(self.strayed.iter().filter(|_| or_glimpsed));
        from.into_iter().any(|from| from.steps_to(hex) <= self.sight.into())
    }

    /// What is in sight when the party is first put on the map is known with no find.
    fn knows_of(&self, place: &Place) -> bool {
        self.places.contains_key(&place.id()) || (!place.secret && self.has_seen(place.hex, false))
    }

    fn has_only_its_places(&self, now: &State, view: &PlayersView, texts: &str) -> TestCaseResult {
        let (map, listed) = (now.setup.map.as_ref().unwrap(), &view.map.as_ref().unwrap().landmarks);
        for place in map.places.iter() {
            prop_assert!(
                self.knows_of(place) || !texts.contains(&place.name),
                "{place:?} is told in {:?}",
                texts.lines().find(|line| line.contains(&place.name))
            );
            if let Some(drawn) = self.places.get(&place.id()) {
                let listed = listed.iter().find(|landmark| landmark.name == place.name).map(|landmark| landmark.hex);
                prop_assert_eq!(listed, Some(*drawn), "{:?}", place);
            }
        }
        Ok(())
    }

    fn has_only_its_hexes(&self, now: &State, view: &PlayersView, texts: &str) -> TestCaseResult {
        let (map, atlas, chart) = (now.setup.map.as_ref().unwrap(), view.map.as_ref().unwrap(), &now.progress.chart);
        let position = now.progress.position.on_map().unwrap();
        for (hex, cell) in atlas.hexes.iter().filter(|(_, cell)| cell.region().is_some()) {
            let sketched = chart.sketch.iter().find(|sketched| sketched.drawn == hex && now.is_lost());
            let is_seen =
                self.has_seen(hex, false) || sketched.is_some_and(|sketched| self.has_seen(sketched.truly, true));
            prop_assert!(is_seen, "{hex:?} is drawn");
            let is_walked = self.walked.contains(&hex) || (now.is_lost() && chart.supposed.contains(&hex));
            prop_assert!(is_walked || !cell.has(HexMark::Known), "{hex:?} is drawn as walked");
        }
        for hex in &self.surely_walked {
            prop_assert!(atlas.hexes.get(*hex).has(HexMark::Known), "{hex:?} is not drawn as walked");
        }
        prop_assert_eq!(view.marker, Some(to_spot(position.believed().point())));
        if !now.is_lost() {
            let is_true = |at: &_| Some(*at) == view.marker || self.walked.iter().any(|hex| spot(*hex) == *at);
            prop_assert!(position.believed.is_none() && view.trail.iter().all(is_true), "{:?} is false", view.trail);
            return Ok(());
        }
        let true_hex = format!("hex {}", map.name_of(position.truly.hex));
        // The handout gives each known place's hex, and a lost party may have strayed into one of those.
        let listed_there = atlas.landmarks.iter().filter(|landmark| landmark.hex == position.truly.hex).count();
        let is_untold = texts.matches(&true_hex).count() == listed_there;
        prop_assert!(position.truly.hex == position.believed().hex || is_untold, "{true_hex} is told");
        for row in (0..SIDE).filter(|row| self.walked.iter().all(|hex| hex.1 != *row)) {
            prop_assert!(!texts.contains(&format!("{DOWNS}{row}")), "{DOWNS}{row} is named");
        }
        Ok(())
    }
}

/// The same table, with other places and ground beyond its sight, and with another rest of the day.
fn with_other_secrets(trip: &Trip, known: &Known) -> Trip {
    let (mut other, sheet) = (trip.clone(), trip.game.sheet());
    let map = sheet.state.setup.map.as_ref().unwrap();
    let renamed = |place: &Place| {
        let name = if known.knows_of(place) { place.name.clone() } else { "Elsewhere".into() };
        Place { name, notes: "A trap".into(), ..place.clone() }
    };
    let mut tap = vec![Edit::OnMap(MapEdit::Places(map.places.iter().map(renamed).collect())).into()];
    let unseen: Vec<_> = map.hexes.iter().map(|(hex, _)| hex).filter(|hex| !known.has_seen(*hex, true)).collect();
    let river = Brush::Mark(HexMark::River, true);
    tap.extend(Stroke::of(&map.hexes, river, &unseen).map(|stroke| Edit::OnMap(MapEdit::Paint(river, stroke)).into()));

    for fact in &sheet.ahead.facts {
        if let Fact::Rolled(roll) = fact
            && !roll.key.purpose.is_players_die()
        {
            let (least, most) = roll.dice.range().into_inner();
            tap.push(Entry::Answer(roll.key, Answer::Typed(roll.dice, if roll.shown == most { least } else { most })));
        }
    }
    if sheet.halted_for() == Some(Reason::Dusk) {
        for item in sheet.section(Part::Camp).iter().flat_map(|camp| &camp.items) {
            let Item::Choice { key, options, chosen } = *item else { continue };
            let another = options.iter().rfind(|option| **option != chosen);
            tap.extend(another.map(|choice| Entry::Answer(key, Answer::Choice(*choice))));
        }
        let tally = sheet.state.setup.profile().stores[0].into();
        other
            .game
            .enter(vec![Act::Adjust { tally, by: 7, note: String::new() }.into(), Entry::At(Moment::Night)])
            .unwrap();
    }
    other.game.enter(tap).unwrap();
    other
}
