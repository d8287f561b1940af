//! Every test of the rules core, in one binary. `support` has the scenario driver.

mod adventuring;
mod calendar;
mod checks;
mod cli;
mod conformance;
mod dice;
mod dice_numbers;
mod docs;
mod encounters;
mod files;
mod five_a;
mod five_e;
mod forecast;
mod foundry;
mod house_rules;
mod journal;
mod keys;
mod layers;
mod map;
mod refusals;
mod saving;
mod support;
mod table_files;
mod view;
mod wording;
mod world;
