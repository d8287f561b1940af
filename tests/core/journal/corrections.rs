//! Replaying from a corrected day, and keeping the story.

use std::sync::Arc;

use rutter::dice::D20;
use rutter::play::{self, Correction, Game, Replay};
use rutter::save::{self, Records, StoredJourney};
use rutter::words::journal::correction::{differences_by_day, differences_today, summary};
use rutter::world::map::{Cell, Grid, Hex, HexMark, Map};

use super::*;

fn typed(who: TravellerId, natural: u16) -> Entry {
    Entry::Answer(Purpose::Activity.of(who), Answer::Typed(D20, natural))
}

fn export(trip: &Trip) -> String {
    save::export(trip.game.journey()).unwrap()
}

fn replay(trip: &mut Trip, day: u32, entry: impl Into<Entry>) {
    trip.game.replay(&Correction::new(day, entry), "Misread".into()).unwrap();
}

fn dice_of(trip: &Trip, who: TravellerId) -> Vec<Roll> {
    let facts = trip.days().into_iter().flat_map(|day| day.facts);
    let rolls = facts.filter_map(|fact| if let Fact::Rolled(roll) = fact { Some(roll) } else { None });
    rolls.filter(|roll| roll.key.who == Some(who)).collect()
}

/// Ada, at +8 against DC 15, shakes off the pursuer with a 26. Bo hunts for three days: typed, by the app, typed.
fn shaken_off() -> Trip {
    let mut trip = five_a(json!({
        "pursuer": {"name": "Riders", "days": 2, "passive_survival": 15},
        "party": [{"activity": "cover-tracks", "bonuses": {"survival": 8}}, {"activity": "hunt-and-gather"}],
    }));
    trip.roll(ADA, 18).roll(BO, SUCCESS).amount(BO, 4).camp();
    assert!(trip.happened(Event::Escaped));
    trip.act(adjust(Stat::Supply, 10, "A cache")).game.roll_missing(|_| true).unwrap();
    trip.choose(Purpose::Shelter, Choice::Haven).camp();
    trip.roll(BO, FAILURE).camp();
    trip
}

#[test]
fn a_critical_cover_tracks_corrected_to_a_success_brings_the_pursuer_back_and_later_dice_stay() {
    let mut trip = shaken_off();
    let (hunted, supply) = (dice_of(&trip, BO), trip.stat(Stat::Supply));
    let mut correction = Correction::new(1, typed(ADA, 16));
    let told = summary(&play::PastDay::new(trip.game.journey(), 1).unwrap().sheet, &correction.entry);
    assert_eq!(told, "Ada: Cover Tracks was 18 (total 26), and is now 16 (total 24)");

    let refusal = trip.game.replay(&correction, told.clone()).unwrap_err();
    assert_eq!(refusal.cause, "this replay needs dice that have not been rolled");

    // With the pursuer back, Ada has had tracks to cover on both later days. Nothing else is asked for.
    for (day, natural) in [(2, 10), (3, 4)] {
        let (asked_on, die) = Replay::new(trip.game.journey(), &correction).unwrap().needed.remove(0);
        assert_eq!((asked_on, die.key), (day, Purpose::Activity.of(ADA)));
        correction.dice.push((day, typed(ADA, natural)));
    }
    // 2 days, +1 for each success and nothing for the failure.
    let preview = Replay::new(trip.game.journey(), &correction).unwrap();
    assert_eq!(differences_today(&preview)[1..], [["Lead on the pursuer", "no chase", "4 days"]]);
    let first_day = &differences_by_day(&preview)[1];
    assert!(first_day[1].contains("The party lost its pursuer") && first_day[2].contains("success (24 against DC 15)"));
    assert_eq!(trip.gap(Side::Pursuer), 0.0, "a preview changes nothing");

    trip.game.replay(&correction, told.clone()).unwrap();
    assert_eq!(trip.gap(Side::Pursuer), 4.0);
    assert_eq!((dice_of(&trip, BO), trip.stat(Stat::Supply)), (hunted, supply));
    assert!(trip.days()[1].facts.contains(&Fact::Happened(Event::Haven, None)));
    assert!(page(&trip, Edition::Gm, 4).contains(&format!("Day 1 was corrected, and replayed. {told}.")));
    assert!(page(&trip, Edition::Gm, 1).contains(&format!("Corrected on day 4, and replayed from here. {told}.")));
}

#[test]
fn keeping_the_story_adjusts_today_and_undoes_in_one() {
    let mut trip = shaken_off();
    let (days, before) = (trip.days(), export(&trip));
    let dice = vec![(2, typed(ADA, 4)), (3, typed(ADA, 4))];
    trip.game.keep_the_story(&Correction { dice, ..Correction::new(1, typed(ADA, 16)) }, "Misread".into()).unwrap();
    assert_eq!((trip.days(), trip.game.sheet().morning.progress.stats.get(Stat::PursuerGap)), (days, 3 * GAP_DAY));
    assert!(page(&trip, Edition::Gm, 4).contains(&"Day 1 was corrected, and the story kept. Misread.".into()));
    trip.game.undo().unwrap();
    assert_eq!(export(&trip), before);
}

#[test]
fn a_ward_does_not_swallow_the_strife_that_a_kept_story_owes() {
    let mut trip = five_a(json!({"ada": {"activity": "entertain"}}));
    trip.roll(ADA, FAILURE).camp().set(FiveAStat::Wards, 1).assign(ADA, &[]);
    trip.game.keep_the_story(&Correction::new(1, typed(ADA, FUMBLE)), String::new()).unwrap();
    let morning = &trip.game.sheet().morning.progress.stats;
    assert_eq!((morning.get(FiveAStat::Strife.of(ADA)), morning.get(FiveAStat::Wards)), (1, 1));
}

#[test]
fn corrections_undo_one_by_one_after_a_reload_and_across_volumes() {
    let mut trip = five_a(json!({"supply": 500, "leg": {"miles": 9000}, "ada": {"activity": "hunt-and-gather"}}));
    trip.game.play_automatically(70).unwrap();
    let mut exports = Vec::new();
    for day in [40, 2, 65] {
        trip.roll(ADA, FAILURE);
        exports.push(export(&trip));
        let correction = Correction { app_rolls: true, ..Correction::new(day, typed(ADA, CRITICAL)) };
        trip.game.replay(&correction, String::new()).unwrap();
        trip.camp();
    }
    for (nth, earlier) in exports.iter().rev().enumerate() {
        // Camp, the correction and, on the way to the next, the die.
        for _ in 0..2 + usize::from(nth > 0) {
            let mut store = Records::new();
            StoredJourney::new("trip".into()).save(&mut store, trip.game.journey(), 1).unwrap();
            trip.game = Game::new(StoredJourney::open(&store, "trip").unwrap().1);
            trip.game.undo().unwrap();
        }
        assert_eq!(&export(&trip), earlier);
    }
}

#[test]
fn a_corrected_pace_or_job_is_for_its_day_alone() {
    let mut trip = five_a(json!({}));
    trip.camp_for(3);
    replay(&mut trip, 2, Edit::Pace(Pace::Normal));
    assert_eq!((trip.distance(), trip.state().setup.pace), (16.0 + 24.0 + 16.0, Pace::Slow));

    let busks = Correction::new(3, Edit::Activities(ADA, vec![ChosenActivity::new(Activity::Busk)]));
    trip.game.replay(&Correction { dice: vec![(3, typed(ADA, SUCCESS))], ..busks }, String::new()).unwrap();
    assert_eq!((trip.stat(Stat::Coin.of(ADA)), trip.missing()), (15 * SILVER, vec![]));
}

#[test]
fn a_later_change_of_route_keeps_the_ground_that_a_correction_gains() {
    let mut trip = five_a(json!({"route": [{"miles": 10}, {"region": "Home", "miles": 500}]}));
    let first = trip.camp().state().setup.route.legs[0];
    trip.enter(Edit::Leg(0, LegEdit::Follow(first))).camp();
    assert_eq!(trip.distance(), 16.0 + 10.0 + 16.0);
    replay(&mut trip, 1, Edit::Pace(Pace::Normal));
    assert_eq!(trip.distance(), 24.0 + 10.0 + 16.0);
}

/// Day 1 goes south down the first column of 8-mile hexes, and day 2 begins with a course from where that ended.
fn turning(pace: &str, course: &[Hex]) -> Trip {
    let road = Cell::default().in_region(Some(HOME)).with(HexMark::Road, true);
    let mut trip = five_a(json!({"pace": pace}));
    trip.enter(Edit::Map(Some(Arc::new(Map::new(8 * MILE, Grid::new(9, 9, road).unwrap())))));
    trip.enter(Intent::Follow(south_to(8).into())).camp();
    trip.enter(Intent::Follow(course.to_vec().into()));
    trip
}

fn way_ahead(trip: &Trip) -> Vec<Hex> {
    rutter::cartography::routes::setting_out(&trip.state(), true).hexes
}

#[test]
fn a_later_course_on_the_map_starts_from_where_the_party_now_is() {
    let mut lags = turning("normal", &[Hex(0, 3), Hex(1, 3)]);
    replay(&mut lags, 1, Edit::Pace(Pace::Slow));
    assert_eq!(way_ahead(&lags), [Hex(0, 2), Hex(0, 3), Hex(1, 3)]);

    let mut leads = turning("slow", &[Hex(0, 2), Hex(0, 3), Hex(1, 3)]);
    replay(&mut leads, 1, Edit::Pace(Pace::Normal));
    assert_eq!(way_ahead(&leads), [Hex(0, 3), Hex(1, 3)]);

    let mut overshoots = turning("slow", &[Hex(0, 2), Hex(1, 1)]);
    let mut kept = overshoots.clone();
    replay(&mut overshoots, 1, Edit::Pace(Pace::Normal));
    kept.game.keep_the_story(&Correction::new(1, Edit::Pace(Pace::Normal)), String::new()).unwrap();
    assert_eq!([way_ahead(&overshoots), way_ahead(&kept)], [[Hex(0, 3), Hex(0, 2), Hex(1, 1)]; 2]);
}

#[test]
fn a_correction_that_cannot_be_made_says_why_and_changes_nothing() {
    let mut trip = turning("slow", &[Hex(0, 2), Hex(0, 3)]);
    let before = export(&trip);
    let mut refusal =
        |day, entry: Entry| trip.game.replay(&Correction::new(day, entry), String::new()).unwrap_err().cause;
    let why = refusal(1, Edit::Map(None).into());
    assert!(why.starts_with("day 2 cannot be played again with this correction") && why.ends_with("no map"), "{why}");
    assert!(refusal(1, typed(ADA, 21)).ends_with("1d20 cannot show 21"));
    assert_eq!(refusal(2, typed(ADA, 2)), "day 2 has not ended in camp");
    assert_eq!(refusal(0, typed(ADA, 2)), "day 0 has not ended in camp");
    assert_eq!(export(&trip), before);
}

#[test]
fn a_file_is_opened_and_undone_by_its_facts_and_never_by_the_rules() {
    let mut trip = five_a(json!({}));
    replay(trip.camp(), 1, Edit::Pace(Pace::Normal));
    let text = export(&trip).replace(r#""by":-1,"to":49"#, r#""by":-7,"to":43"#).replace(r#""to": 49"#, r#""to": 43"#);
    let mut reopened = Trip::open(&text);
    assert_eq!((reopened.stat(Stat::Supply), reopened.distance()), (43, 24.0));
    reopened.game.undo().unwrap();
    assert_eq!((reopened.stat(Stat::Supply), reopened.distance()), (43, 16.0));
}

#[test]
fn superseded_days_that_are_missing_or_out_of_order_are_refused() {
    let mut trip = five_a(json!({}));
    replay(trip.camp_for(2), 1, Edit::Pace(Pace::Normal));
    let mut file: Value = serde_json::from_str(&export(&trip)).unwrap();
    file["superseded"][0].as_array_mut().unwrap().swap(0, 1);
    let fault = save::read_one(&file.to_string(), SEED).unwrap_err();
    assert_eq!(fault.to_string(), "superseded[0]: these are not days of this journey, in order");

    file["superseded"] = json!([]);
    let mut reopened = Trip::open(&file.to_string());
    let fault = reopened.game.undo().unwrap_err();
    assert_eq!(fault.cause, "the correction cannot be undone: the days that it replaced are not in this save");
    assert_eq!(reopened.days(), trip.days());
}

#[test]
fn a_job_corrected_away_takes_its_die_with_it() {
    let mut trip = five_a(json!({}));
    trip.assign(ADA, &[Activity::Cook, Activity::Busk]).roll(ADA, 1).type_in(Purpose::Activity.of(ADA).nth(1), 18);
    let busking = trip.camp().state().setup.traveller(ADA).activities[1..].to_vec();
    replay(&mut trip, 1, Edit::Activities(ADA, busking.into_iter().collect()));
    let d20s = dice_of(&trip, ADA).into_iter().filter(|roll| roll.key.purpose == Purpose::Activity);
    assert_eq!(d20s.map(|roll| roll.shown).collect::<Vec<_>>(), [18]);
}
