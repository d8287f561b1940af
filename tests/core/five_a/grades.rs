//! Each activity at each grade: the whole of what the day changes. Coin is in copper, and gaps in 14,400ths of a day.

use crate::support::*;

/// What one grade should come to.
#[derive(Clone, Copy)]
struct Expect {
    /// The dice that the outcome calls for, and what they show.
    dice: Option<(&'static str, u16)>,
    changes: &'static str,
    prompts: &'static [Purpose],
    miles: f64,
}

const NOTHING: Expect = Expect { dice: None, changes: "", prompts: &[], miles: 16.0 };

fn gives(changes: &'static str) -> Expect {
    Expect { changes, ..NOTHING }
}

impl Expect {
    fn on(self, dice: &'static str, shown: u16) -> Self {
        Self { dice: Some((dice, shown)), ..self }
    }

    fn asking(self, prompts: &'static [Purpose]) -> Self {
        Self { prompts, ..self }
    }

    fn after(self, miles: f64) -> Self {
        Self { miles, ..self }
    }
}

/// Has Ada try an activity once at each grade, worst first, with Bo along unless the plan says otherwise.
#[track_caller]
fn grades(activity: Activity, mut plan: Value, expected: [Expect; 4]) {
    if plan["party"].is_null() {
        plan["party"] = json!([{}, {}]);
    }
    plan["ada"]["activity"] = json!(activity);
    for (natural, expect) in [FUMBLE, FAILURE, SUCCESS, CRITICAL].into_iter().zip(expected) {
        let mut trip = five_a(plan.clone());
        trip.roll(ADA, natural);
        if let Some((dice, shown)) = expect.dice {
            assert_eq!(trip.dice(Purpose::Yield.of(ADA)), dice, "on a {natural}");
            trip.amount(ADA, shown);
        }
        trip.camp();
        let found = (&trip.changes()[..], &trip.prompts()[..], trip.distance());
        assert_eq!(found, (expect.changes, expect.prompts, expect.miles), "on a {natural}");
    }
}

#[test]
fn befriend_animal() {
    let bold = "supply -1, Ada boons-owed +1, animal-boon-taken +1, Ada animal-friend +1, Ada bold-animal +1";
    let expected = [
        gives("supply -1").asking(&[Purpose::Fight]),
        gives("supply -1"),
        gives("supply -1, Ada animal-friend +1").asking(&[FiveAPurpose::Animal]),
        gives(bold).asking(&[FiveAPurpose::Animal]),
    ];
    grades(Activity::BefriendAnimal, json!({}), expected);
}

#[test]
fn busk() {
    let expected = [
        gives("Ada coin -700").on("3d4", 7),
        NOTHING,
        gives("Ada coin +170"),
        gives("Ada coin +220, Ada magic-items +1, gift-taken +1").asking(&[FiveAPurpose::MagicItem]),
    ];
    grades(Activity::Busk, json!({"ada": {"proficient": ["performance"]}}), expected);
}

#[test]
fn chronicle() {
    let expected = [NOTHING, NOTHING, gives("Ada notes +1"), gives("Ada boons-owed +1, Ada notes +1")];
    grades(Activity::Chronicle, json!({}), expected);

    let mut trip = five_a(json!({"party": [{}, {}], "everyone": {"activity": "chronicle"}}));
    trip.roll(ADA, SUCCESS).roll(BO, SUCCESS).camp().roll(ADA, SUCCESS).roll(BO, FAILURE).camp();
    assert_eq!(trip.roll(ADA, FUMBLE).roll(BO, FAILURE).camp().changes(), "Ada notes -2");
}

#[test]
fn cook() {
    let plan = json!({
        "party": [{"activity": "cook"}, {"fatigue": 3}, {"strife": 3}, {}, {"kind": "animal", "fatigue": 2}],
    });
    let cases = [
        (FAILURE, 5, ""),
        (SUCCESS, 4, ""),
        (CRITICAL, 4, "Bo fatigue -1, Cy strife -1"),
        (FUMBLE, 5, "Ada fatigue +1, Bo fatigue +1, Cy strife +1, Di strife +1"),
    ];
    for (natural, eaten, changes) in cases {
        let mut trip = five_a(plan.clone());
        trip.roll(ADA, natural);
        if natural == FUMBLE {
            assert_eq!(trip.dice(FiveAPurpose::BadCooking.of(ADA)), "1d2");
            for (who, face) in [(ADA, 1), (BO, 1), (CY, 2), (DI, 2)] {
                trip.type_in(FiveAPurpose::BadCooking.of(who), face);
            }
        }
        assert_eq!((50 - trip.camp().stat(Stat::Supply), &trip.changes()[..]), (eaten, changes), "on a {natural}");
    }
}

#[test]
fn cover_tracks() {
    let expected = [gives("pursuer-gap -14400"), NOTHING, gives("pursuer-gap +14400"), gives("pursuer-gap -43200")];
    grades(Activity::CoverTracks, json!({"pursuer": {"name": "Hounds", "days": 3}}), expected);
}

#[test]
fn entertain() {
    let expected = [
        gives("Ada strife +1, Bo strife +1"),
        NOTHING,
        gives("wards +1, Ada entertained-until +7, Bo entertained-until +7"),
        gives("wards +1, Ada fatigue -1, Bo strife -1, Ada entertained-until +7, Bo entertained-until +7"),
    ];
    grades(Activity::Entertain, json!({"party": [{"fatigue": 3}, {"strife": 3}]}), expected);
}

#[test]
fn gather_components() {
    let expected = [
        gives("Ada components -300").on("1d4", 3),
        NOTHING,
        gives("Ada components +1100").on("1d4+2d8", 11),
        gives("Ada components +1100, Ada boons-owed +1").on("1d4+2d8", 11),
    ];
    grades(Activity::GatherComponents, json!({}), expected);
}

#[test]
fn gossip() {
    let expected = [
        NOTHING.asking(&[Purpose::FalseRumour]),
        NOTHING,
        NOTHING.asking(&[Purpose::Rumour]),
        gives("Ada boons-owed +1").asking(&[Purpose::Rumour]),
    ];
    grades(Activity::Gossip, json!({}), expected);
}

#[test]
fn harvest() {
    let expected = [
        gives("Ada satchel-uses -1"),
        NOTHING,
        gives("Ada coin +900").on("3d6", 9),
        gives("Ada coin +900, Ada potions +1, Ada next-potion-day +8").on("3d6", 9).asking(&[FiveAPurpose::Potion]),
    ];
    grades(Activity::Harvest, json!({}), expected);
}

#[test]
fn hunt_and_gather() {
    let expected = [
        gives("Ada fatigue +1, Bo fatigue +1"),
        NOTHING,
        gives("supply +6").on("1d6", 4),
        gives("supply +12").on("1d6", 4),
    ];
    let plan = json!({"party": [{"abilities": {"wis": 14}}, {}, {"kind": "animal"}]});
    grades(Activity::HuntAndGather, plan, expected);
}

#[test]
fn pathfinding() {
    let expected = [NOTHING.after(0.0), NOTHING.after(4.0), NOTHING.after(8.0), gives("Ada boons-owed +1")];
    grades(Activity::Pathfinding, json!({"leg": {"road": false}}), expected);
}

#[test]
fn gentle_pathfinding() {
    let expected = [NOTHING.after(0.0), NOTHING.after(8.0), NOTHING, gives("Ada boons-owed +1")];
    grades(Activity::Pathfinding, json!({"leg": {"road": false}, "options": {"pathfinding": "gentle"}}), expected);
}

#[test]
fn peddle() {
    let expected = [
        gives("Ada coin -400").on("1d6", 4),
        NOTHING,
        gives("Ada coin +400").on("1d6", 4),
        gives("Ada coin +900, Ada boons-owed +1").on("2d6", 9),
    ];
    grades(Activity::Peddle, json!({}), expected);
}

#[test]
fn pray() {
    let expected = [
        gives("supply -2, Ada strife +1, Bo strife +1"),
        NOTHING,
        gives("Ada blessings +1"),
        gives("Ada boons-owed +1, Ada blessings +1, Bo blessings +1"),
    ];
    grades(Activity::Pray, json!({"party": [{}, {}, {"kind": "animal"}]}), expected);
}

#[test]
fn rob() {
    let expected = [
        NOTHING.asking(&[Purpose::Fight]),
        gives("Ada reputation +1"),
        gives("Ada coin +500").on("1d8", 5),
        gives("Ada coin +500, Ada magic-items +1, prize-taken +1").on("1d8", 5).asking(&[FiveAPurpose::MagicItem]),
    ];
    grades(Activity::Rob, json!({}), expected);
}

#[test]
fn scout() {
    let seen = gives("revealed +1 in Next, scouted +1");
    let expected = [gives("Ada fatigue +1, scouted +1"), gives("scouted +1"), seen, seen];
    grades(Activity::Scout, json!({"regions": [{}, {}]}), expected);
}

#[test]
fn track() {
    // Half a day behind adds nothing to the DC, so gaining a day ends the chase.
    let expected = [
        gives("quarry-gap -7200"),
        gives("quarry-gap +14400"),
        NOTHING,
        gives("quarry-gap -7200").asking(&[Purpose::Meeting]),
    ];
    grades(Activity::Track, json!({"quarry": {"name": "Hart", "days": 0.5}, "leg": {"road": false}}), expected);
}

#[test]
fn trailblaze() {
    let expected = [NOTHING.after(0.0), NOTHING.after(8.0), NOTHING, gives("Ada boons-owed +1")];
    grades(Activity::Trailblaze, json!({"leg": {"difficult": true}}), expected);
}
