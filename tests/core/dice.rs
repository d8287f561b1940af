//! App dice. A save holds a seed, so these vectors may never change.
//! They come from a separate implementation of SplitMix64 and PCG32 (XSH RR).

use rutter::dice::{Dice, Seed};

use crate::support::*;

fn faces(seed: Seed, dice: &str) -> Vec<u16> {
    seed.faces(dice.parse().unwrap()).collect()
}

#[test]
fn seeds_derive_as_splitmix64_does() {
    assert_eq!(Seed(0).derive(0), Seed(0xe220_a839_7b1d_cdaf));
    let derived = [0, 1, 1000].map(|label| SEED.derive(label).0);
    assert_eq!(derived, [0x09f1_fd9d_03f0_a9b4, 0x5532_7416_1bbf_8475, 0x7f20_43c8_ece4_0945]);
}

#[test]
fn faces_fall_as_pcg32_does() {
    assert_eq!(faces(Seed(0), "8d20"), [18, 5, 8, 8, 3, 17, 9, 12]);
    assert_eq!(faces(SEED, "8d20"), [5, 8, 11, 4, 10, 13, 18, 20]);
    assert_eq!(faces(Seed(u64::MAX), "1d4+3d8"), [1, 8, 2, 3]);
    let results = ["d20", "2d20kh", "4d20kl", "3d20"].map(|dice| SEED.roll(dice.parse().unwrap()));
    assert_eq!(results, [5, 8, 4, 24]);
}

#[test]
fn dice_are_keyed_by_day_purpose_actor_occurrence_and_reroll() {
    let cases = [
        (Purpose::Weather.into(), 1, 0, [18, 4, 6]),
        (Purpose::Weather.into(), 2, 0, [16, 9, 14]),
        (Purpose::Activity.of(ADA), 1, 0, [1, 8, 1]),
        (Purpose::Activity.of(BO), 1, 0, [12, 4, 11]),
        (Purpose::Activity.of(ADA).nth(1), 1, 0, [14, 20, 13]),
        (Purpose::Activity.of(ADA), 1, 1, [20, 10, 9]),
        (Purpose::ForcedMarch.of(DI).nth(2), 700, 0, [12, 12, 6]),
        (Purpose::Encounter.into(), 20_000, 0, [17, 5, 20]),
    ];
    for (key, day, rerolls, expected) in cases {
        assert_eq!(faces(key.seed(SEED, day, rerolls), "3d20"), expected, "{key:?} on day {day}");
    }
}

#[test]
fn only_a_logged_reroll_changes_an_app_die() {
    let mut trip = five_a(json!({"party": [{}, {}], "everyone": {"activity": "gossip"}}));
    let shown = |trip: &Trip| [ADA, BO].map(|who| trip.die(Purpose::Activity.of(who)).roll.as_ref().unwrap().shown);
    trip.game.roll_missing(|_| true).unwrap();
    assert_eq!(shown(&trip), [1, 12]);
    trip.game.undo().unwrap();
    trip.roll(ADA, 7).game.roll_missing(|_| true).unwrap();
    assert_eq!(shown(&trip), [7, 12]);
    trip.answer(Purpose::Activity.of(ADA), Answer::Reroll(1));
    assert_eq!(shown(&trip), [20, 12]);
}

#[test]
fn dice_know_their_range_and_chances() {
    let dice = |text: &str| text.parse::<Dice>().unwrap();
    assert_eq!(["3d4", "1d4+2d8", "2d20kl"].map(|text| dice(text).range()), [3..=12, 3..=20, 1..=20]);
    for (total, chance) in dice("2d6").chances() {
        assert_close(chance, f64::from(6 - total.abs_diff(7)) / 36.0);
    }
    for bad in ["", "d", "0d6", "1d0", "101d6", "2d6+", "six"] {
        assert!(bad.parse::<Dice>().unwrap_err().contains("is not dice"), "{bad}");
    }
}
