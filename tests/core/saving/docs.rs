//! The pages about files are true of the code.

use super::*;

/// The examples in docs/file-formats.md: a plan with legs, and one with a map.
pub fn example_plans() -> Vec<&'static str> {
    let blocks = include_str!("../../../docs/file-formats.md").split("```json").skip(1);
    blocks.filter_map(|block| block.split("```").next()).collect()
}

#[test]
fn the_example_plans_open() {
    let lengths: Vec<_> = example_plans().iter().map(|plan| Trip::open(plan).state().setup.route.length()).collect();
    assert_eq!(lengths, [40 * MILE, 3 * 6 * MILE]);
}
