//! The GM's last word.

use crate::support::*;

fn overruled(overrule: Overrule) -> Trip {
    let mut trip = five_a(json!({"ada": {"activity": "chronicle", "strife": 2}}));
    trip.answer(Purpose::Activity.of(ADA), Answer::Overrule(overrule));
    trip
}

#[test]
fn a_grade_can_be_set_with_or_without_a_die() {
    let mut trip = overruled(Overrule { grade: Some(Grade::Success), ..Overrule::default() });
    assert_eq!(trip.clone().camp().changes(), "Ada notes +1");
    assert_eq!(trip.roll(ADA, FUMBLE).camp().changes(), "Ada notes +1");
}

#[test]
fn a_checks_terms_can_be_changed() {
    let terms =
        overruled(Overrule { edge: Some(Edge::Advantage), bonus: 3, dc: -1, inclement: true, grade: None }).job(ADA);
    assert_eq!((terms.edge, terms.bonus, terms.dc), (Edge::Advantage, 3, 14 - 1 + 2));

    let mut wet = five_a(json!({"weather": "rain", "ada": {"activity": "scout"}}));
    wet.answer(Purpose::Activity.of(ADA), Answer::Overrule(Overrule { inclement: true, ..Overrule::default() }));
    assert_eq!(wet.job(ADA).dc, 16, "the weather counts once");
}

#[test]
fn the_gm_can_allow_what_the_rules_would_not() {
    let mut trip = five_a(
        json!({"ada": {"activity": "scout", "fatigue": 4}, "pace": "normal", "region": {"type": "restless-sea"}}),
    );
    assert_eq!(trip.idle(ADA), Some(Hindrance::Region));
    trip.enter(Order::Allow(ADA, true)).enter(Order::HoldPace(true)).roll(ADA, FAILURE).camp();
    assert_eq!((trip.distance(), trip.idle(ADA)), (24.0, Some(Hindrance::Region)));
}

#[test]
fn a_spare_hand_can_be_allowed_wherever_they_stand_in_the_party() {
    for (spare, party) in
        [(ADA, json!([{}, {"proficient": ["survival"]}])), (BO, json!([{"proficient": ["survival"]}, {}]))]
    {
        let mut trip = five_a(json!({"party": party, "everyone": {"activity": "scout"}}));
        assert_eq!(trip.idle(spare), Some(Hindrance::Taken));
        assert_eq!(trip.enter(Order::Allow(spare, true)).missing().len(), 2);
    }
}

#[test]
fn weather_position_and_numbers_can_be_set() {
    let mut trip = five_a(json!({}));
    assert_eq!(trip.enter(Order::Weather(Some(Weather::Snow))).weather(), Weather::Snow);
    trip.act(Act::Move(5 * MILE)).act(Act::Adjust { tally: Stat::Supply.into(), by: 10, note: "A cache".into() });
    assert_eq!((&trip.camp().changes()[..], trip.distance(), trip.weather()), ("supply +10", 21.0, Weather::Clear));
}

#[test]
fn travellers_can_join_and_leave() {
    let mut trip = five_a(json!({}));
    let mut bo = Traveller::new("Bo", Kind::Character);
    assert_eq!(trip.enter(Edit::Traveller(BO, Box::new(bo.clone()))).camp().stat(Stat::Supply), 48);
    bo.features.insert(Feature::Away);
    assert_eq!(trip.enter(Edit::Traveller(BO, Box::new(bo))).camp().stat(Stat::Supply), 47);
}

#[test]
fn the_gms_words_are_kept() {
    let mut trip = five_a(json!({"ada": {"activity": "gossip"}}));
    let (key, words) = (Purpose::Rumour.of(ADA), "The <b>ferry</b> is out".to_string());
    assert!(
        trip.roll(ADA, SUCCESS).answer(key, Answer::Text(words.clone())).camp().facts.contains(&Fact::Told(key, words))
    );
}

#[test]
fn the_same_entry_twice_applies_once() {
    let play = |times| {
        let mut trip = five_a(json!({"region": {"type": "open-roads"}}));
        let region = trip.state().setup.regions[0].clone();
        for _ in 0..times {
            trip.enter(Edit::Region(HOME, region.clone())).assign(ADA, &[Activity::Rob]).enter(Order::PressOn(30));
            trip.roll(ADA, CRITICAL)
                .amount(ADA, 5)
                .choose(Purpose::Shelter, Choice::Lodging)
                .type_in(FiveAPurpose::LodgingPrice, 2);
        }
        (trip.camp().changes(), trip.distance())
    };
    assert_eq!(play(2), ("Ada coin +300, Ada magic-items +1, prize-taken +1".into(), 25.5));
    assert_eq!(play(1), play(2));
}

#[test]
fn an_impossible_entry_is_refused_and_changes_nothing() {
    let mut trip = five_a(json!({}));
    let seven = Entry::Answer(Purpose::Yield.of(ADA), Answer::Typed("1d6".parse().unwrap(), 7));
    let fault = trip.game.enter(vec![Edit::Pace(Pace::Fast).into(), seven]).unwrap_err();
    assert_eq!((&fault.to_string()[..], trip.game.can_undo()), ("1d6 cannot show 7", false));
}
