//! Which version of the rules this is.

/// Recorded with each day that is played, so that a later Rutter can tell a change of rules from a correction.
///
/// Raise it, once for a release, whenever the same taps and dice could give other facts than in the last release:
/// a fix, a new rule, or a change to a built-in table. New wording needs no new revision.
///
/// 1. Format 1, which recorded none.
/// 2. Format 2, with other rules for loads, chases, being lost on a map, and which region an encounter belongs to.
/// 3. Format 3: the day's clock, being lost on a map, banned weather in 5A and 5E, 5E's scraps, heat and Speed 0,
///    Pray's critical success, and a long period's hours.
pub const REVISION: u32 = 3;
