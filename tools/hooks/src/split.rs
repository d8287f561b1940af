//! Builds the page's wasm. Trunk cannot, since splitting comes between linking and wasm-bindgen.
//!
//! Every file is named by the code that it came from, so a page never gets a part of another build.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use sha2::{Digest, Sha256};
use wasm_split_cli_support::{Options, transform};

use crate::Outcome;
use crate::tools::{self, run};

/// The Cargo profile of a site that is to be published. No other is worth shrinking.
pub const PUBLISHED: &str = "page";
const TARGET: &str = "wasm32-unknown-unknown";
/// Stands for the code's hash in `public/index.html`.
const BLANK: &str = "CODE_HASH";
/// Flattening and relooping rebuild the control flow, which two more rounds of -Oz then shrink further.
/// Ordering functions by name puts a generic's copies side by side, where gzip finds them.
/// Memory begins with the far end of the stack, so its lowest addresses are unused.
const SHRINK: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int --low-memory-unused --zero-filled-memory \
                      -Oz --flatten --rereloop -Oz -Oz --reorder-functions-by-name";

pub fn compile(profile: &str) -> Outcome {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["rustc", "--package", "rutter", "--bin", "app", "--features", "web"]);
    // The relocations say which function uses which, and so where the wasm can be cut.
    run(cargo.args(["--target", TARGET, "--profile", profile, "--", "-Clink-arg=--emit-relocs"]))
}

/// Where Cargo has put the page's wasm. This program is in the same target folder.
fn cargo_output(profile: &str) -> Outcome<PathBuf> {
    let program = env::current_exe()?;
    let target = program.ancestors().nth(2).ok_or("this is not in Cargo's target folder")?;
    Ok(target.join(TARGET).join(if profile == "dev" { "debug" } else { profile }))
}

pub fn emit(profile: &str, site: &Path) -> Outcome {
    let built = cargo_output(profile)?;
    let wasm = fs::read(built.join("app.wasm"))?;
    let hash = &format!("{:x}", Sha256::digest(&wasm))[..16];
    let (app, parts, unbound) = (format!("app-{hash}"), format!("parts-{hash}"), built.join("app-main.wasm"));
    let (loader, script) = (format!("./{parts}/load.js"), format!("../{app}.js"));

    fs::create_dir_all(site.join(&parts))?;
    let mut options = Options::new(&wasm);
    (options.output_dir, options.main_out_path) = (site, &unbound);
    (options.link_name, options.main_module) = (&loader, &script);
    let mut modules = vec![site.join(format!("{app}_bg.wasm"))];
    for part in transform(options)?.split_modules {
        // The loader looks for them beside itself.
        let moved = site.join(&parts).join(part.file_name().ok_or("a part has no name")?);
        fs::rename(&part, &moved)?;
        modules.push(moved);
    }

    let mut bindgen = tools::wasm_bindgen()?;
    bindgen.args(["--target", "web", "--no-typescript", "--no-demangle", "--keep-lld-exports", "--out-name", &app]);
    // Names help in a stack trace, but are larger than the code.
    bindgen.args((profile != "dev" && profile != PUBLISHED).then_some("--remove-name-section"));
    run(bindgen.arg("--out-dir").arg(site).arg(&unbound))?;
    if profile == PUBLISHED {
        shrink(&modules)?;
    }

    let page = site.join("index.html");
    Ok(fs::write(&page, fs::read_to_string(&page)?.replace(BLANK, hash))?)
}

fn shrink(modules: &[PathBuf]) -> Outcome {
    let shrink_one =
        |module: &PathBuf| run(tools::wasm_opt()?.args(SHRINK.split(' ')).arg(module).arg("-o").arg(module));
    thread::scope(|scope| {
        let running: Vec<_> = modules.iter().map(|module| scope.spawn(move || shrink_one(module))).collect();
        running.into_iter().try_for_each(|thread| thread.join().map_err(|_| "wasm-opt could not be started")?)
    })
}
