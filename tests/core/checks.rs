//! Grading a d20 check.

use rutter::check::{Check, Terms};

use crate::support::*;

#[test]
fn every_total_has_exactly_one_grade() {
    for (dc, total) in (12..=30).flat_map(|dc| (-5..=35).map(move |total| (dc, total))) {
        let bands = [
            (Grade::CriticalFailure, dc - total >= 10),
            (Grade::Failure, (1..10).contains(&(dc - total))),
            (Grade::Success, total >= dc && total < 25),
            (Grade::CriticalSuccess, total >= dc && total >= 25),
        ];
        let fitting: Vec<_> = bands.into_iter().filter_map(|(grade, fits)| fits.then_some(grade)).collect();
        for natural in 2..=19 {
            let terms = Terms {
                bonus: total - i32::from(natural),
                dc,
                edge: Edge::Normal,
                criticals: Ruleset::FiveA.profile().criticals,
                is_assured: false,
            };
            assert_eq!(fitting, [terms.grade(natural)], "{total} against {dc}");
        }
    }
}

#[test]
fn a_natural_1_or_20_beats_the_total() {
    let terms = |bonus| Terms {
        bonus,
        dc: 18,
        edge: Edge::Normal,
        criticals: Ruleset::FiveA.profile().criticals,
        is_assured: false,
    };
    assert_eq!(terms(-20).grade(20), Grade::CriticalSuccess);
    assert_eq!(terms(50).grade(1), Grade::CriticalFailure);
}

#[test]
fn without_criticals_only_the_total_counts() {
    for (total, natural) in (-5..=35).flat_map(|total| [(total, 1), (total, 10), (total, 20)]) {
        let terms =
            Terms { bonus: total - i32::from(natural), dc: 10, edge: Edge::Normal, criticals: None, is_assured: false };
        assert_eq!(terms.grade(natural), if total >= 10 { Grade::Success } else { Grade::Failure });
    }
}

#[test]
fn any_advantage_cancels_any_disadvantage() {
    let mut check = Check::default();
    check.advantage_if(true, Source::Map);
    check.advantage_if(true, Source::Rutter);
    assert_eq!(check.edge(), Edge::Advantage);
    check.disadvantage_if(true, Source::Pace);
    assert_eq!((check.edge(), check.modifiers.len()), (Edge::Normal, 3));
}
