//! Pursuers and quarries.

use crate::support::*;

fn pursued(days: f64) -> Trip {
    five_a(json!({"pursuer": {"name": "Hounds", "days": days}}))
}

fn tracking(days: f64) -> Trip {
    five_a(json!({"quarry": {"name": "Hart", "days": days}, "ada": {"activity": "track"}}))
}

#[test]
fn the_gap_moves_with_the_difference_in_pace() {
    for (pace, gained) in [(Pace::Crawl, -0.75), (Pace::Slow, 0.0), (Pace::Normal, 0.5)] {
        assert_eq!(pursued(2.0).enter(Edit::Pace(pace)).camp().gap(Side::Pursuer), 2.0 + gained);
        assert_eq!(tracking(0.75).enter(Edit::Pace(pace)).roll(ADA, SUCCESS).camp().gap(Side::Quarry), 0.75 - gained);
    }
    assert_eq!(pursued(2.0).enter(Order::StopAfter(Some(120))).camp().gap(Side::Pursuer), 1.25);
    assert_eq!(pursued(2.0).enter(Order::PressOn(120)).camp_with_app_dice().gap(Side::Pursuer), 2.25);
    let mut outpaced = five_a(json!({"pursuer": {"name": "Riders", "days": 2, "pace": "fast"}}));
    assert_eq!(outpaced.camp().gap(Side::Pursuer), 1.5);
}

#[test]
fn terrain_slows_both_sides_alike() {
    for terrain in ["lofty-mountains", "open-roads", "restless-sea"] {
        let mut trip = five_a(json!({
            "pursuer": {"name": "Hounds", "days": 2}, "party": [{}, {"kind": "animal"}, {"kind": "galley"}],
            "region": {"type": terrain}, "leg": {"road": false, "difficult": true},
        }));
        assert_eq!(trip.camp().gap(Side::Pursuer), 2.0, "{terrain}");
    }
}

#[test]
fn a_rest_day_costs_one_day() {
    assert_eq!(pursued(3.0).enter(Order::Rest(true)).camp().gap(Side::Pursuer), 2.0);
    assert_eq!(tracking(3.0).enter(Order::Rest(true)).camp().gap(Side::Quarry), 4.0);
}

#[test]
fn a_meeting_ends_the_chase_unless_the_gm_gives_a_new_gap() {
    let mut trip = pursued(0.5);
    trip.enter(Order::Rest(true));
    assert_eq!(trip.clone().answer(Purpose::NewGap, Answer::Number(2)).camp().gap(Side::Pursuer), 2.0);
    assert!(trip.camp().happened(Event::Caught));
    assert!(!trip.enter(Order::Rest(true)).camp().happened(Event::Caught));
    assert!(tracking(1.0).roll(ADA, CRITICAL).camp().happened(Event::CaughtUp));
}

#[test]
fn only_the_whole_day_can_close_a_gap() {
    let mut trip = pursued(0.75);
    trip.enter(Edit::Pace(Pace::Normal)).assign(ADA, &[Activity::CoverTracks]).roll(ADA, FUMBLE).camp();
    assert_eq!((trip.gap(Side::Pursuer), trip.happened(Event::Caught)), (0.25, false));
}

#[test]
fn a_lost_trail_is_no_meeting() {
    let mut trip = pursued(1.0);
    trip.assign(ADA, &[Activity::CoverTracks]).roll(ADA, CRITICAL).camp();
    assert!(trip.happened(Event::Escaped) && !trip.happened(Event::Caught));
    let mut trip = tracking(1.0);
    assert!(trip.roll(ADA, FUMBLE).camp().happened(Event::TrailLost) && !trip.happened(Event::CaughtUp));
}

#[test]
fn covering_tracks_faces_the_region_or_the_pursuer_at_any_pace() {
    let dc = |passive| {
        let plan = json!({"pace": "fast", "pursuer": {"name": "Hounds", "days": 1, "passive_survival": passive}});
        five_a(plan).odds(Activity::CoverTracks).dc
    };
    assert_eq!([12, 17].map(dc), [14, 17]);
}

#[test]
fn a_trail_is_harder_for_each_full_day_behind() {
    assert_eq!([0.9, 1.0, 2.5].map(|days| tracking(days).job(ADA).dc), [14, 19, 24]);
    let mut trip = five_a(json!({"quarry": {"name": "Fox", "days": 1, "survival": 3}, "ada": {"activity": "track"}}));
    assert_eq!(trip.type_in(FiveAPurpose::QuarryHides, 4).job(ADA).dc, 4 + 3 + 5);
}

#[test]
fn with_nobody_tracking_the_quarry_gains_a_day() {
    let mut trip = tracking(1.0);
    assert_eq!((trip.assign(ADA, &[]).camp().gap(Side::Quarry), trip.happened(Event::NoTracker)), (2.0, true));
}

#[test]
fn a_tracker_needs_no_pathfinder() {
    let mut trip = five_a(json!({
        "quarry": {"name": "Hart", "days": 1}, "party": [{"activity": "pathfinding"}, {"activity": "track"}],
        "leg": {"road": false},
    }));
    assert_eq!(trip.idle(ADA), Some(Hindrance::Tracking));
    assert_eq!(trip.roll(BO, 19).camp().distance(), 16.0);
}

#[test]
fn a_day_thoroughly_lost_costs_a_day() {
    let mut trip = five_a(json!({
        "pursuer": {"name": "Hounds", "days": 2}, "ada": {"activity": "pathfinding"}, "leg": {"road": false},
    }));
    assert_eq!((trip.roll(ADA, FUMBLE).camp().distance(), trip.gap(Side::Pursuer)), (0.0, 1.0));
}

#[test]
fn on_the_day_of_arrival_the_other_side_moves_only_until_then() {
    let mut trip = five_a(json!({"pursuer": {"name": "Hounds", "days": 0.5}, "leg": {"miles": 4}}));
    assert_eq!(trip.clone().camp().gap(Side::Pursuer), 0.5);
    assert_eq!(trip.enter(Order::LoseTime { minutes: 120, note: String::new() }).camp().gap(Side::Pursuer), 0.25);
}
