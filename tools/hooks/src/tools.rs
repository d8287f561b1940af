//! The programs that Trunk has just used on the worker: those on the PATH, or else the ones that it downloaded.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use directories::ProjectDirs;

use crate::Outcome;

/// The one that Trunk 0.21.14 downloads, unless it is told otherwise.
const USUAL_WASM_OPT: &str = "version_123";

pub fn run(command: &mut Command) -> Outcome {
    let name = command.get_program().display().to_string();
    let status = command.status().map_err(|error| format!("{name} could not be run: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("{name} failed: {status}").into()) }
}

/// The tool reads only what the same version of the library wrote.
pub fn wasm_bindgen() -> Outcome<Command> {
    let lock = fs::read_to_string("Cargo.lock")?;
    let entry = lock.lines().skip_while(|line| *line != r#"name = "wasm-bindgen""#).nth(1);
    let version = entry.and_then(|line| line.split('"').nth(1)).ok_or("Cargo.lock names no wasm-bindgen")?;
    find("wasm-bindgen", Some(version), format!("wasm-bindgen-{version}/wasm-bindgen"))
}

pub fn wasm_opt() -> Outcome<Command> {
    let version = env::var("TRUNK_TOOLS_WASM_OPT").ok();
    let download = format!("wasm-opt-{}/bin/wasm-opt", version.as_deref().unwrap_or(USUAL_WASM_OPT));
    find("wasm-opt", version.as_deref(), download)
}

fn find(name: &str, version: Option<&str>, download: String) -> Outcome<Command> {
    let is_wanted = |said: &[u8]| version.is_none_or(|version| String::from_utf8_lossy(said).contains(version));
    if Command::new(name).arg("--version").output().is_ok_and(|said| said.status.success() && is_wanted(&said.stdout)) {
        return Ok(Command::new(name));
    }
    Ok(Command::new(trunks_cache()?.join(download)))
}

fn trunks_cache() -> Outcome<PathBuf> {
    Ok(ProjectDirs::from("dev", "trunkrs", "trunk").ok_or("Trunk's cache cannot be found")?.cache_dir().into())
}
