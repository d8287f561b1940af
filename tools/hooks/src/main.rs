//! Trunk's hooks. They are Rust because Cargo is the one tool that every build has, on every system.
//!
//! Trunk runs `compile` while it builds the worker, and `finish` once all the rest is in place.

mod seal;
mod split;
mod tools;

use std::env;
use std::error::Error;
use std::path::Path;

type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> Outcome {
    let site = env::var_os("TRUNK_STAGING_DIR").ok_or("Trunk runs this, and names the site in TRUNK_STAGING_DIR")?;
    let usual = if env::var("TRUNK_PROFILE")? == "release" { split::PUBLISHED } else { "dev" };
    let profile = env::var("TRUNK_BUILD_CARGO_PROFILE").unwrap_or(usual.into());
    match env::args().nth(1).as_deref() {
        Some("compile") => split::compile(&profile),
        Some("finish") => split::emit(&profile, Path::new(&site)).and_then(|()| seal::seal(Path::new(&site))),
        _ => Err("usage: hooks compile | finish".into()),
    }
}
