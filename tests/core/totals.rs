//! Totals in place of dice, for characters who may be no more than names.

use rutter::forecast::{Forecast, Outset};
use rutter::play::{Correction, PastDay};
use rutter::view::activities::PickerView;
use rutter::view::check::CheckView;
use rutter::view::play::{Cursor, ItemView, PadTotal, PadView, PlayView};
use rutter::words::journal::correction::summary;

use crate::support::*;

impl Trip {
    fn pad(&self) -> PadTotal {
        PadView::of(&self.sheet(), Cursor::FirstMissing).die().unwrap().total.clone().unwrap()
    }

    fn call(&mut self, total: i16) -> &mut Self {
        self.enter(self.pad().entry(total, None))
    }

    fn result(&self, key: Key) -> (i32, Grade) {
        self.die(key).outcome.map(|outcome| (outcome.total, outcome.grade)).unwrap()
    }
}

fn job() -> Key {
    Purpose::Activity.of(ADA)
}

fn hunter() -> Trip {
    five_a(json!({"ada": {"activity": "hunt-and-gather"}, "options": {"totals": true}}))
}

#[test]
fn a_total_is_graded_as_it_stands_and_only_a_natural_that_is_named_counts() {
    use Grade::*;
    // Against DC 14.
    for (total, natural, grade) in [
        (4, None, CriticalFailure),
        (5, None, Failure),
        (14, None, Success),
        (20, None, Success),
        (25, None, CriticalSuccess),
        (19, Some(Natural::Twenty), CriticalSuccess),
        (14, Some(Natural::One), CriticalFailure),
    ] {
        let mut trip = hunter();
        assert_eq!(trip.enter(trip.pad().entry(total, natural)).result(job()), (total.into(), grade));
    }
}

#[test]
fn naturals_are_asked_for_only_where_the_rules_care() {
    let tier_0 = five_a(json!({"ada": {"activity": "pray"}, "region": {"tier": 0}}));
    let trips = [hunter(), tier_0, five_e(json!({"ada": {"activity": "forage"}})), adventuring(json!({}))];
    assert_eq!(trips.map(|trip| trip.pad().has_naturals), [true, false, false, false]);
}

#[test]
fn rutter_adds_its_own_modifiers_and_says_so_and_never_the_characters() {
    let ada = json!({"activity": "forage", "exhaustion": 1, "abilities": {"wis": 16}, "proficient": ["survival"]});
    let mut trip = five_e(json!({"ada": ada, "pace": "slow"}));
    assert_eq!(trip.pad().how, "Their Survival total with advantage. They leave out Exhaustion −2, which Rutter adds.");
    assert_eq!(trip.call(17).result(job()), (15, Grade::Success));
    let reasons = CheckView::of(&trip.sheet(), job()).unwrap().reasons;
    let effects: Vec<_> = reasons.iter().map(|reason| reason.effect.as_str()).collect();
    assert_eq!(effects, ["DC 15", "in their total", "in their total", "−2", "advantage"]);
    trip.call(7).call(4).camp();
    assert_eq!([Stat::Food, Stat::Water].map(|store| trip.change(store, Cause::Activity) / QUARTERS), [7, 4]);
}

#[test]
fn a_blessing_adds_only_what_it_brings_beyond_the_players_own_expertise() {
    // One die gives +2, and two give +3.
    for (own, added) in [(0, 2), (1, 1)] {
        let mut trip = five_a(json!({"ada": {"activity": "hunt-and-gather", "expertise": {"survival": own}}}));
        assert_eq!(trip.set(FiveAStat::Blessings.of(ADA).at(HOME), 1).call(10).result(job()).0, 10 + added);
    }
}

#[test]
fn a_find_beyond_the_dice_counts_in_full_on_each_day_of_a_period() {
    for find in [9, 0] {
        let mut trip = hunter();
        trip.enter(Order::Period(3)).call(18).call(find).camp();
        assert_eq!(trip.change(Stat::Supply, Cause::Activity), 3 * i64::from(find));
    }
}

#[test]
fn a_total_holds_for_its_own_skill_alone() {
    let mut trip = hunter();
    assert_eq!(trip.call(10).assign(ADA, &[Activity::Cook]).result(job()).0, 10);
    assert_eq!(trip.assign(ADA, &[Activity::Pray]).missing(), [job()]);
}

#[test]
fn one_roll_can_go_in_either_way_and_the_latest_counts() {
    let mut trip = hunter();
    let pad = trip.pad();
    assert!(pad.is_usual && !five_a(json!({"ada": {"activity": "pray"}})).pad().is_usual);
    assert_eq!(trip.call(22).roll(ADA, 7).result(job()).0, 7);
    assert_eq!(trip.enter(pad.entry(23, None)).result(job()).0, 23);
    assert!(trip.game.enter(vec![pad.entry(999, None)]).unwrap_err().to_string().contains("total"));
}

#[test]
fn a_forecast_keeps_todays_totals() {
    let mut trip = hunter();
    trip.call(26).call(9);
    let from = Outset::now(trip.game.journey(), trip.game.sheet());
    let forecast = Forecast { from, days: 1, seed: SEED, never_short: false };
    let mut totals = forecast.totals();
    forecast.run(&mut totals, 1);
    assert_eq!(totals.stores[0], 50 + 2 * 9 - 1);
}

#[test]
fn a_past_total_can_be_corrected() {
    let mut trip = hunter();
    let mended = trip.pad().entry(26, None);
    trip.call(16).call(5).camp();
    let said = summary(&PastDay::new(trip.game.journey(), 1).unwrap().sheet, &mended);
    assert_eq!(said, "Ada: Hunt and Gather was total 16, and is now total 26");
    trip.game.replay(&Correction::new(1, mended), said).unwrap();
    assert_eq!(trip.stat(Stat::Supply), 50 + 2 * 5 - 1);
}

#[test]
fn odds_say_what_they_assume_of_a_bonus_that_they_lack() {
    let said = |trip: &Trip| {
        let ItemView::Die(die) = &PlayView::of(trip.game.sheet()).rows[0].assignments[0].items[0] else { panic!() };
        let offer = PickerView::of(trip.game.sheet(), ADA, 0).unwrap().offers.into_iter().find(|offer| offer.is_chosen);
        (
            format!("{}; {}", die.purpose.label, die.purpose.detail),
            offer.unwrap().detail(&[]).contains("assuming a bonus of +0"),
        )
    };
    assert_eq!(said(&hunter()), ("d20 +?; Survival · 35% at +0".into(), true));
    let known =
        json!({"ada": {"activity": "hunt-and-gather", "bonuses": {"survival": 5}}, "options": {"totals": true}});
    assert_eq!(said(&five_a(known)), ("d20 +5; Survival · 60%".into(), false));
}
