//! Each limit admits its own number, and refuses one more by name.

use rutter::save::{Contents, Records};

use super::*;

fn refusal(file: &str) -> String {
    save::read(file, SEED).unwrap_err().to_string()
}

#[test]
fn lists_in_a_plan_have_limits() {
    let named = |count| (0..count).map(|number| json!({"name": format!("N{number}")})).collect::<Value>();
    type PlanOf<'a> = &'a dyn Fn(usize) -> Value;
    let plans: [(&str, usize, PlanOf); 3] = [
        ("party", 200, &|count| json!({"party": named(count)})),
        ("regions", 2_000, &|count| json!({"regions": named(count), "route": [{"region": "N0"}]})),
        ("route", 40_000, &|count| json!({"route": vec![json!({"region": "Home"}); count]})),
    ];
    for (list, limit, plan) in plans {
        let largest = five_a(plan(limit));
        assert_eq!(Trip::open(&export(largest.game.journey())).state(), largest.state());
        let expected = format!("{list}: there are {}, and the limit is {limit}", limit + 1);
        assert_eq!(refusal(&five_a_plan(plan(limit + 1)).to_string()), expected);
    }
}

#[test]
fn a_map_holds_forty_thousand_hexes() {
    let of_rows = |rows| five_a_plan(json!({"map": {"scale": MILE, "hexes": vec!["0*200"; rows]}})).to_string();
    let largest = Trip::open(&of_rows(200));
    assert_eq!(Trip::open(&export(largest.game.journey())).state(), largest.state());
    let refusal = refusal(&of_rows(201));
    assert!(refusal.starts_with("map.hexes: a map has at most 40000 hexes"), "{refusal}");
}

#[test]
fn a_journey_ends_after_twenty_thousand_days() {
    let of_days = |count| {
        let mut file: Value = serde_json::from_str(&export(five_a(json!({})).game.journey())).unwrap();
        file["days"] = (1..=count).map(|number| json!({"number": number, "taps": [], "facts": []})).collect();
        file.to_string()
    };
    assert_eq!(refusal(&of_days(20_001)), "days: there are 20001, and the limit is 20000");

    let mut game = Trip::open(&of_days(19_999)).game;
    game.make_camp().unwrap();
    assert!(game.make_camp().unwrap_err().cause.contains("can run for 20000 days"));
    let mut store = Records::new();
    saved(&mut store, ID, game.journey());
    assert_eq!(Trip::open(&export(&StoredJourney::open(&store, ID).unwrap().1)).day(), 20_001);
}

#[test]
fn a_file_too_large_is_refused_unread() {
    assert_eq!(save::within_file_limit(256 << 20), Ok(()));
    assert_eq!(refusal(&"{".repeat((256 << 20) + 1)), "the file is larger than 256 MB");
}

#[test]
fn endless_nesting_is_refused() {
    for key in ["party", "house_rules", "start", "records"] {
        let file = format!("{{\"{key}\": {}{}}}", "[".repeat(100_000), "]".repeat(100_000));
        assert!(save::read(&file, SEED).is_err());
    }
}

#[test]
fn saved_data_cannot_unpack_without_end() {
    let mut store = Records::new();
    saved(&mut store, ID, played(SAMPLES[0], 0).journey());
    let key = save::head_key(ID);
    let mut head: Value = serde_json::from_str(&Store::get(&store, &key).unwrap()).unwrap();
    head["volumes"] = json!(vec![[0, 200 << 20]; 2]);
    store.set(&key, &head.to_string()).unwrap();
    assert!(StoredJourney::open(&store, ID).unwrap_err().cause.contains("larger than a journey can be"));

    let crowd = (0..10_001).map(|number| (save::head_key(&number.to_string()), String::new())).collect();
    assert_eq!(refusal(&save::rescue_file(&crowd)), "records: there are 10001, and the limit is 10000");
}

#[test]
fn a_library_comes_back_whole() {
    let journeys = SAMPLES.map(|sample| played(sample, 2).journey().clone());
    let file = format!("\u{feff}{}", save::export_library(&journeys, &[]).unwrap().replace('\n', "\r\n"));
    let Ok(Contents::Library(read)) = save::read(&file, SEED) else { panic!("{}", refusal(&file)) };
    assert!(read.iter().map(export).eq(journeys.iter().map(export)));
}

#[test]
fn a_course_that_is_too_long_to_take_is_refused() {
    let mut trip = five_a_on(&["0 0"], &east_to(1));
    let to_and_fro = |count| Intent::Follow(east_to(1).into_iter().cycle().take(count).collect::<Vec<_>>().into());
    assert!(trip.game.intend(to_and_fro(20_001)).unwrap_err().cause.contains("can pass through 20000 hexes"));
    assert_eq!(trip.intend(to_and_fro(20_000)).now().progress.course.unwrap().hexes.len(), 20_000);
}
