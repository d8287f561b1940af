//! How a form tells the GM what it has refused.

use rutter::fault::Fault;
use rutter::words::refusal;

#[test]
fn a_place_is_named_as_the_screens_name_it() {
    for (place, told) in [
        ("", "It is too long."),
        ("map_bonus", "Map bonus: it is too long."),
        ("route[0].length", "Leg 1, length: it is too long."),
        ("regions[9]", "Region 10: it is too long."),
        ("party[2].bonuses.survival", "Traveller 3, bonuses, survival: it is too long."),
        ("activities[1].per_day", "Activities[1].per_day: it is too long."),
    ] {
        assert_eq!(refusal(&Fault::at(place, "it is too long")), told);
    }
}
