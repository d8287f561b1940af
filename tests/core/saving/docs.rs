//! The pages about files are true of the code.

use super::*;

/// The examples in docs/file-formats.md: a plan with legs, and one with a map.
pub fn example_plans() -> Vec<&'static str> {
    let blocks = include_str!("../../../docs/file-formats.md").split("```json").skip(1);
    blocks.filter_map(|block| block.split("```").next()).collect()
}

#[test]
fn the_example_plans_open() {
    let length = |State { setup, progress }| rutter::rules::travel::trip_length(&setup, &progress);
    let lengths: Vec<_> = example_plans().iter().map(|plan| length(Trip::open(plan).state())).collect();
    assert_eq!(lengths, [40 * MILE, 3 * 6 * MILE]);
}

#[test]
fn the_published_schema_is_the_one_that_the_types_give() {
    let published: Value = serde_json::from_str(include_str!("../../../docs/journey.schema.json")).unwrap();
    let generated: Value = serde_json::from_str(&save::schema()).unwrap();
    assert!(published == generated, "run: cargo run schema > docs/journey.schema.json");
}

#[test]
fn the_pages_samples_are_the_rule_sets_plans() {
    let starts: String = SAMPLES.iter().map(|plan| rutter::json::compact(&Trip::open(plan).state()) + "\n").collect();
    let written = crate::cli::file("samples.jsonl", &starts);
    let in_the_page = include_str!("../../../src/bin/app/state/samples.jsonl");
    assert!(in_the_page.lines().eq(starts.lines()), "copy {written} to src/bin/app/state");
}
