//! The parts of Play and of the players' screen agree about now.

use rutter::players::PlayersView;
use rutter::view::play::{HaltOption, PlayView};
use rutter::world::map::{Direction, Hex, Place};

use crate::support::*;

fn view(trip: &Trip) -> PlayView {
    PlayView::of(trip.game.sheet())
}

fn explorer(ada: Value) -> Trip {
    exploring(five_a_plan(json!({"ada": ada, "supply": 5})), 3 * MILE, &["0*5"; 5], Hex(2, 2))
}

#[test]
fn an_explorer_has_no_known_route_before_its_first_step() {
    assert_eq!(explorer(json!({"activity": "pathfinding"})).job(ADA).edge, Edge::Normal);
}

#[test]
fn an_explorers_navigator_is_needed_before_its_first_step() {
    let plan = five_e_plan(json!({"ada": {"activity": "navigate"}}));
    assert_eq!(exploring(plan, 3 * MILE, &["0*5"; 5], Hex(2, 2)).idle(ADA), None);
}

#[test]
fn a_search_that_waits_for_dice_says_so() {
    let mut trip = explorer(json!({"activity": "cook"}));
    assert_eq!(view(&trip).panels.warnings, [""; 0]);
    trip.game.intend(Intent::Search(None)).unwrap();
    assert_eq!(view(&trip).panels.warnings, ["The party will search once the dice are in."]);
    trip.roll(ADA, SUCCESS);
    assert_eq!(view(&trip).panels.warnings, [""; 0]);
}

#[test]
fn a_party_that_has_stopped_has_no_hours_left_beside_the_map() {
    let mut trip = explorer(json!({}));
    trip.game.intend(Intent::Step(Direction::North)).unwrap();
    trip.game.stop_here().unwrap();
    assert_eq!(view(&trip).nearby.unwrap().hours, "Stopped for the day");
}

#[test]
fn a_party_can_turn_aside_only_to_a_place_that_is_off_its_way() {
    let mut trip = five_a_on(&["0r*3"; 6], &south_to(5));
    for (hex, name) in [(Hex(0, 2), "Ford"), (Hex(1, 1), "Mill")] {
        trip.on_map(MapEdit::Place(Place { hex, name: name.into(), ..Place::default() }));
    }
    trip.go_on();
    let is_aside = |option: &HaltOption| matches!(option, HaltOption::TurnAside(..));
    let asides: Vec<_> = view(&trip).halt.options.into_iter().filter(is_aside).collect();
    assert!(trip.now().hex() == Some(Hex(0, 1)) && matches!(asides[..], [HaltOption::TurnAside(Hex(1, 1), _)]));
}

#[test]
fn the_players_see_a_job_that_was_rolled_on_the_road() {
    let route = json!([{"miles": 2, "road": true}, {"miles": 100, "road": false}]);
    let mut trip = five_a(json!({"ada": {"activity": "pathfinding"}, "regions": [{}, {}], "route": route}));
    let on_the_road = trip.run_on().missing()[0];
    trip.type_in(on_the_road, SUCCESS);
    assert_eq!(PlayersView::of(trip.game.sheet()).party[0].activities, [("Pathfinding".into(), "Success".into())]);
}

#[test]
fn a_forager_is_told_which_roll_is_for_what() {
    let mut trip = adventuring(json!({"ada": {"forage": true}}));
    trip.enter(Order::Rest(true));
    let calls = PlayersView::of(trip.game.sheet()).party.remove(0).calls;
    let rolls: Vec<_> = calls.iter().map(|call| call.roll.split(" with").next().unwrap()).collect();
    assert_eq!(rolls, ["Forage for food: Survival", "Forage for water: Survival"]);
}

#[test]
fn the_nights_encounter_is_marked_at_the_end_of_the_day() {
    let mut trip = five_e(json!({"options": {"encounters": "none", "watches": true}}));
    trip.enter(Order::Rest(true)).type_in(Purpose::NightEncounter, 20);
    assert_eq!(view(&trip).day_line.marks.iter().map(|mark| mark.at).collect::<Vec<_>>(), [1.0]);
}

#[test]
fn nothing_lies_in_the_way_of_a_party_that_has_arrived() {
    let mut trip = five_e(json!({"route": [{"miles": 1}]}));
    trip.act(Act::Complicate(None));
    let hour = trip.sheet().dice().map(|die| die.key).find(|key| key.purpose == Purpose::EncounterHour).unwrap();
    trip.type_in(hour, 6);
    while !trip.game.sheet().awaits_a_response() {
        trip.go_on();
    }
    assert!(trip.now().has_arrived() && trip.game.sheet().brief().unwrap().setting.is_at_rest);
}
