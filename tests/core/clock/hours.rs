//! Saves, encounters and searches come at their hours, and take them.

use rutter::world::map::Place;

use super::*;

/// Types each hour's save as it comes, and gives the distance at which it came.
fn saves_at<const HOURS: usize>(trip: &mut Trip, naturals: [u16; HOURS]) -> [f64; HOURS] {
    trip.enter(Order::PressOn(60 * HOURS as u16)).onward();
    let mut hour = 0;
    naturals.map(|natural| {
        hour += 1;
        let (save, walked) = (Purpose::ForcedMarch.of(ADA).nth(hour), trip.walked());
        assert_eq!((trip.awaited(), trip.time()), (Some(save), (8 + i64::from(hour)) * HOUR));
        trip.type_in(save, natural);
        walked
    })
}

#[test]
fn a_forced_marchs_save_comes_at_each_hours_end_so_a_slowed_party_stops_short() {
    // 32 miles in 8 hours. Then 4 an hour until fatigue 3, 3 until fatigue 4, 2 until fatigue 6, and ½ after that.
    let fresh = five_a(json!({"pace": "fast", "ada": {"speed": 40, "fatigue": 1}}));
    let mut flags = fresh.clone();
    assert_eq!(saves_at(&mut flags, [1, 1, 1, 1, 1, 20, 20]), [36.0, 40.0, 43.0, 45.0, 47.0, 47.5, 48.0]);
    assert_eq!(flags.camp().distance(), 48.0);
    assert_eq!(saves_at(&mut fresh.clone(), [20; 7])[6], 15.0 * 4.0);

    // 30 miles in 8 hours. Then 3¾ an hour until exhaustion 3 halves her Speed, and 2¼ after that.
    let mut flags = five_e(json!({"pace": "fast", "ada": {"exhaustion": 2}}));
    assert_eq!(saves_at(&mut flags, [1, 20, 20, 20]), [33.75, 36.0, 38.25, 40.5]);
    assert_eq!(flags.camp().distance(), 40.5);
}

#[test]
fn encounters_come_in_the_order_of_their_hours() {
    for (mut trip, speed) in on_legs(json!({"options": null})).into_iter().zip([3.0, 3.0, 6.0]) {
        trip.wave_through().expect_in_hour(5);
        let [late, early] = [7, 2].map(|hour| {
            trip.act(Act::Complicate(Some(Complication::Social)));
            let hours = trip.game.sheet().dice().map(|die| die.key).filter(|key| key.purpose == Purpose::EncounterHour);
            let key = hours.max_by_key(|key| key.nth).unwrap();
            trip.type_in(key, hour);
            key.nth
        });
        // Each comes as its hour begins.
        for (met, (nth, hours_gone)) in (1..).zip([(early, 1), (0, 4), (late, 6)]) {
            assert_eq!(trip.onward().game.sheet().halted_for(), Some(Reason::Encounter(nth)));
            assert_eq!((trip.time(), trip.walked()), (hours_gone * HOUR, hours_gone as f64 * speed));
            assert_eq!(trip.told().iter().filter(|fact| matches!(fact, Fact::Encounter(_))).count(), met);
        }
    }
}

#[test]
fn no_encounter_comes_until_the_party_is_out_of_the_towns_hex() {
    for mut trip in on_a_map(json!({"options": null})) {
        let town = Place { hex: Hex(0, 0), name: "Pell".into(), haven: true, known: true, ..Place::default() };
        trip.on_map(MapEdit::Place(town)).expect_in_hour(1).onward();
        assert_eq!(trip.game.sheet().halted_for(), Some(Reason::Encounter(0)));
        // The edge is half a hex from the middle.
        assert_eq!(trip.now().hex(), Some(Hex(0, 1)));
        assert!((6.0..6.1).contains(&trip.walked()), "{}", trip.walked());
    }
}

#[test]
fn with_no_map_no_encounter_comes_in_the_hour_after_a_night_in_town() {
    for mut trip in on_legs(json!({"options": null})) {
        trip.game.stay(Stay::new(Quarters::Settlement, None), 1).unwrap();
        trip.expect_in_hour(1).onward();
        assert_eq!((trip.day(), trip.game.sheet().halted_for(), trip.time()), (2, Some(Reason::Encounter(0)), HOUR));
    }
}

/// Searches, and rolls for it at the end.
fn search_to_the_end(trip: &mut Trip) -> &mut Trip {
    trip.game.intend(Intent::Search(None)).unwrap();
    roll_the_search(trip)
}

#[track_caller]
fn roll_the_search(trip: &mut Trip) -> &mut Trip {
    let key = trip.awaited().filter(|key| key.purpose == Purpose::Search).expect("no search is waiting");
    trip.type_in(key, 10)
}

#[test]
fn a_search_past_the_days_end_is_a_forced_march() {
    // DC 10 and 1 for each extra hour, and in 5A 1 more at a normal pace.
    for (mut trip, first_dc) in on_a_map(json!({})).into_iter().zip([12, 11]) {
        // From 7 hours to 9, and then from 9 to 11.
        trip.halt_after(7);
        for extra_hours in [&[1][..], &[2, 3]] {
            trip.game.intend(Intent::Search(None)).unwrap();
            for &hour in extra_hours {
                let save = Purpose::ForcedMarch.of(ADA).nth(hour);
                assert_eq!((trip.awaited(), trip.time()), (Some(save), (8 + i64::from(hour)) * HOUR));
                assert_eq!(trip.terms(save).dc, first_dc + i32::from(hour) - 1);
                trip.type_in(save, 20);
            }
            roll_the_search(&mut trip);
        }
        trip.onward();
        assert_eq!((trip.game.sheet().halted_for(), trip.walked()), (Some(Reason::Dusk), 7.0 * 3.0));
    }
}

#[test]
fn in_adventuring_a_search_past_sixteen_hours_costs_the_night() {
    let [.., mut trip] = on_a_map(json!({}));
    trip.onward();
    for (hours, sleeps) in [(12, true), (14, true), (16, true), (18, false)] {
        assert_eq!((search_to_the_end(&mut trip).time(), trip.walked()), (hours * HOUR, 60.0));
        let mut camped = trip.clone();
        assert_eq!(camped.camp().happened(Event::SkippedNight), !sleeps, "{hours} hours");
        assert_eq!(camped.stat(AdventuringStat::HealthSteps.of(ADA)), i64::from(!sleeps));
    }
}
