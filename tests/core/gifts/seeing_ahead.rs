//! Gifts in the forecast and the advice.

use rutter::forecast::advice::{Adviser, Aim};
use rutter::forecast::{Forecast, Outset};

use super::*;

fn now(trip: &Trip) -> Outset {
    Outset::now(trip.game.journey(), trip.game.sheet())
}

#[test]
fn a_forecast_counts_a_gift_on_every_day_but_one_when_it_is_off() {
    let left = |trip: &Trip| {
        let forecast = Forecast { from: now(trip), days: 10, seed: SEED, never_short: false };
        let mut totals = forecast.totals();
        forecast.run(&mut totals, 1);
        totals.stores[0]
    };
    let mut trip = five_a(json!({"party": [with(json!({"gift": "feeds", "creatures": 2})), {}, {}]}));
    assert_eq!(left(&trip), 50 - 10);
    assert_eq!(left(trip.enter(Order::GiftOff(ADA, "Knack".into(), true))), 50 - 3 - 9);
}

#[test]
fn advice_weighs_a_gift_and_names_it() {
    let trip = five_a(json!({"party": [{}, gifted("double-forage")], "leg": {"miles": 160}, "supply": 0}));
    let adviser = Adviser::new(now(&trip));
    let [plain, doubled] = [ADA, BO].map(|who| adviser.worth(who, Activity::HuntAndGather.into()).supply);
    // At +0 against DC 14, six faces find 1d6 and one finds twice that.
    assert_close(plain, 3.5 * 8.0 / 20.0);
    assert_close(doubled, 2.0 * plain);
    let why = &adviser.suggest(Aim::Feed)[1].why;
    assert!(why.ends_with(", with Knack."), "{why}");
}

#[test]
fn advice_spends_nobody_on_what_a_gift_does() {
    let gifts = json!([{"gift": "feeds"}, {"gift": "waters"}, {"gift": "never-lost"}]);
    let plan =
        json!({"party": [{"gifts": gifts}, {}], "leg": {"miles": 96, "road": false}, "food_lb": 0, "water_gal": 0});
    let suggestions = Adviser::new(now(&five_e(plan))).suggest(Aim::Feed);
    let jobs: Vec<_> = suggestions.iter().filter_map(|each| each.activity).collect();
    assert_eq!(jobs, [ActivityId::from(Activity::KeepWatch)]);
}
