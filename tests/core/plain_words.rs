//! Play speaks as players do.

use rutter::view::activities::PickerView;
use rutter::view::play::{Cursor, ItemView, PadView, PlayView};
use rutter::words;

use crate::support::*;

fn view(trip: &Trip) -> PlayView {
    PlayView::of(&trip.sheet())
}

/// What some items say, with a die as its purpose.
fn said(items: &[ItemView]) -> String {
    let words = |item: &ItemView| match item {
        ItemView::Time(words) | ItemView::Result(words) | ItemView::Working(words) | ItemView::Idle(words) => {
            Some(words.clone())
        }
        ItemView::Stretch(stretch) => Some(stretch.label.clone()),
        ItemView::Die(die) => Some(format!("[{}]", die.key.purpose.name())),
        _ => None,
    };
    items.iter().filter_map(words).filter(|words| !words.is_empty()).collect::<Vec<_>>().join(" | ")
}

fn timeline(trip: &Trip) -> Vec<String> {
    view(trip).panels.road.iter().map(|step| said(step)).collect()
}

fn first_row(trip: &Trip) -> String {
    said(&view(trip).rows[0].assignments[0].items)
}

fn type_next(trip: &mut Trip, shown: u16) {
    let key = trip.missing()[0];
    trip.type_in(key, shown);
}

#[test]
fn dice_are_named_as_players_name_them() {
    let named = ["1d6", "2d4", "2d20kh", "2d20kl", "3d20kh"].map(|dice| words::dice(dice.parse().unwrap()));
    assert_eq!(named, ["d6", "2d4", "d20 with advantage", "d20 with disadvantage", "highest of 3d20"]);

    let trip = five_a(json!({"pace": "fast", "ada": {"activity": "pray", "bonuses": {"religion": 3}}}));
    let ItemView::Die(die) = &view(&trip).rows[0].assignments[0].items[0] else { panic!("no die") };
    // Both dice must show 11 or more.
    assert_eq!([&die.purpose.label, &die.purpose.detail], ["d20 +3, disadvantage", "Religion · 25%"]);
    let pad = PadView::of(trip.game.sheet(), Cursor::FirstMissing);
    assert_eq!(pad.die().unwrap().how, "Disadvantage: tap the lower of two d20s");
}

#[test]
fn every_built_in_job_is_told_in_one_short_line_above_its_check() {
    for (ruleset, rules) in built_in_activities() {
        let line = words::job_in_a_line(ruleset, rules);
        assert!(line.len() <= 52 && line.ends_with('.') && rules.about.starts_with(&line), "{line}");
    }
    let picker = PickerView::of(five_a(json!({})).game.sheet(), ADA, 0).unwrap();
    let cook = picker.offers.iter().find(|offer| offer.name == "Cook").unwrap().detail(&[]);
    assert!(cook.starts_with("Make the Supply go further at supper.\nSurvival, d20 +0"), "{cook}");
}

#[test]
fn a_job_with_no_fitting_description_is_told_by_what_it_brings() {
    let mut job = Ruleset::FiveA.built_in().activity(Activity::Gossip).clone();
    job.outcomes[2] = Ruleset::FiveA.built_in().activity(Activity::Rob).outcomes[2].clone();
    assert_eq!(words::job_in_a_line(Ruleset::FiveA, &job), "On a success: Earn gold: 1d8.");
    let long = "é".repeat(200);
    for (about, line) in [
        (" ", "On a success: Earn gold: 1d8."),
        ("Sell secrets. It pays.", "Sell secrets."),
        (&long, &format!("{}…", "é".repeat(80))),
    ] {
        job.about = about.into();
        assert_eq!(words::job_in_a_line(Ruleset::FiveA, &job), line);
    }
}

#[test]
fn a_day_of_adventuring_is_told_in_order_with_its_times() {
    let mut trip = adventuring(json!({}));
    trip.act(Act::Complicate(Some(Complication::Social)));
    trip.type_in(Purpose::EncounterHour.nth(1), 5);
    assert_eq!(timeline(&trip), ["Start | [Navigation]"]);
    type_next(&mut trip, 1);
    trip.type_in(Purpose::LostHeading, 5).type_in(Purpose::LostHours, 2);
    type_next(&mut trip, 20);
    trip.answer(AdventuringPurpose::Delay.nth(1), Answer::Number(30));
    type_next(&mut trip, 20);
    // 6 km an hour for 10 hours, of which the complication takes half of the fifth.
    assert_eq!(
        timeline(&trip),
        [
            "Start | [Navigation] | The party is lost | [Direction] | [Hours astray]",
            "12 km in Home, lost and heading south",
            "2 h in | [Navigation] | The party found the way again",
            "12 km in Home",
            "4 h in | An encounter",
            "30 min lost",
            "4 h 30 min in | [Navigation]",
            "33 km in Home",
        ]
    );
}

#[test]
fn a_navigator_who_rolls_further_along_the_road_is_not_idle() {
    let route = json!([{"miles": 12}, {"region": "Home", "road": false}]);
    let mut trip = five_e(json!({"ada": {"activity": "navigate"}, "route": route}));
    // 12 miles at 3 an hour.
    assert_eq!(first_row(&trip), "Rolls 4 h into the day: see On the road");
    assert_eq!(timeline(&trip), ["Start | 12 mi in Home", "4 h in | [Navigation]"]);
    type_next(&mut trip, 20);
    assert_eq!(first_row(&trip), "Took good bearings: see On the road");

    let all_day_on_the_road = five_e(json!({"ada": {"activity": "navigate"}}));
    assert!(
        first_row(&all_day_on_the_road)
            .ends_with("known route. Pick another job, or keep this one for when the ground changes.")
    );
}

#[test]
fn a_save_says_what_came_of_it() {
    let mut trip = five_e(json!({"party": [{}, {}]}));
    trip.enter(Order::PressOn(60));
    type_next(&mut trip, 1);
    type_next(&mut trip, 20);
    assert_eq!(
        timeline(&trip)[1..],
        [
            "8 h in | 3 mi in Home",
            "9 h in | [Forced march] | Flagged on the forced march | Ada: Exhaustion +1, now 1 (forced march)",
            "[Forced march] | Kept up on the forced march",
        ]
    );
}

#[test]
fn the_pad_says_which_amount_it_asks_for() {
    let mut trip = five_e(json!({"ada": {"activity": "forage"}}));
    trip.roll(ADA, 20);
    for title in ["Ada: Food found", "Ada: Water found"] {
        assert_eq!(PadView::of(trip.game.sheet(), Cursor::FirstMissing).die().unwrap().title, title);
        type_next(&mut trip, 3);
    }
}

#[test]
fn all_who_go_hungry_are_told_in_one_line() {
    let panels = view(&five_a(json!({"party": [{}, {}], "supply": 0}))).panels;
    assert_eq!(panels.alarm, "Ada and Bo went hungry.");
    assert_eq!(said(&panels.tonight), "Ada and Bo went hungry. | Ada and Bo: Fatigue +1 (hunger)");
    assert_eq!(view(&five_a(json!({}))).panels.alarm, "");

    let mut thirsty = adventuring(json!({"party": [{}, {}, {}], "water_gal": 0}));
    assert_eq!(
        said(&view(thirsty.enter(Order::Rest(true))).panels.tonight),
        "Every character went thirsty. | Every character: maximum Health 75% of full (thirst)"
    );
}

#[test]
fn a_complications_fight_is_not_given_two_tiers() {
    let fight = Encounter { complication: Some(Complication::FairCombat), tier: Some(1), ..Encounter::at(3) };
    let card = words::Narrator::new(&five_a(json!({})).state().setup).encounter(&fight);
    assert_eq!(card.in_one_line(), "A fight at the party's level, hour 3. The danger here is tier 1");
}

#[test]
fn being_caught_and_a_nights_encounter_raise_the_alarm() {
    let mut hunted = five_a(json!({"pursuer": {"name": "Riders", "days": 0.25}}));
    assert_eq!(view(hunted.enter(Order::Rest(true))).panels.alarm, "News of the chase: see GM only.");
    let woken =
        five_e(json!({"regions": [{"night_encounter_from": 1}], "options": {"watches": true, "encounters": "none"}}));
    assert_eq!(view(&woken).panels.alarm, "An encounter tonight: see GM only.");
}

#[test]
fn an_encounter_that_is_added_before_the_dice_shows_among_what_lies_ahead() {
    let mut trip = five_e(json!({"ada": {"activity": "forage"}}));
    assert_eq!(PlayView::of(trip.game.sheet()).ahead.halts, []);
    let PlayView { secrets, ahead, .. } = PlayView::of(trip.act(Act::Complicate(None)).game.sheet());
    assert!(secrets.has_encounter && ahead.halts.len() == 1, "{ahead:?}");
}

#[test]
fn a_place_is_told_at_the_hour_that_it_comes_into_sight() {
    use rutter::world::map::{Hex, Place};
    let mut trip = mapped(five_a_plan(json!({})), 4 * MILE, &["0r"; 9], &south_to(8));
    trip.on_map(MapEdit::Place(Place { hex: Hex(0, 2), name: "Mill".into(), ..Place::default() }));
    trip.act(Act::Complicate(None));
    let hour = trip.game.sheet().dice().find(|die| die.key.purpose == Purpose::EncounterHour).unwrap().key;
    trip.type_in(hour, 7);
    // At 2 miles an hour, the next hex begins 2 miles on, and the Mill's own 4 miles after that.
    let told = timeline(&trip);
    assert_eq!(told[..3], ["Start | 2 mi in Home", "1 h in | The party found Mill", "4 mi in Home"]);
    assert_eq!(told[3..], ["3 h in | 6 mi in Home", "6 h in | An encounter", "4 mi in Home"]);
}

#[test]
fn a_march_that_waits_for_the_dice_does_not_pass_for_the_whole_day() {
    let route = json!([{"miles": 4}, {"region": "Home", "road": false}]);
    let trip = five_a(json!({"party": [{"activity": "pathfinding"}, {"activity": "pray"}], "route": route}));
    let header = view(&trip).header;
    assert_eq!([&header.hours.label, &header.hours.detail], ["8 h", "to travel"]);
    assert_eq!([&header.distance.label, &header.distance.detail], ["0 of 1004 mi", "1004 mi to go"]);
}

#[test]
fn the_folded_line_gives_a_find_and_not_its_sum() {
    let mut trip = five_e(json!({"ada": {"activity": "forage", "abilities": {"wis": 16}}}));
    trip.roll(ADA, 20);
    while let Some(&find) = trip.missing().first() {
        trip.type_in(find, 2);
    }
    assert!(first_row(&trip).contains("+3 Wisdom"));
    let deed = view(&trip).rows_in_brief.deeds.remove(0).detail;
    assert!(deed.contains("Food +5 lb") && !deed.contains("Wisdom"), "{deed}");
}
