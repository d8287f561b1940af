//! Fills in what is known only once the site is built: the hashes of inline scripts for the
//! Content-Security-Policy, the build's name, the worker's hash, and the service worker's list of files.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sha2::{Digest, Sha256};

use crate::Outcome;

const PAGE: &str = "index.html";
const WORKER: &str = "service-worker.js";

/// `trunk serve` rewrites this in its live-reload script on every request, so that script has no fixed hash.
const LIVE_RELOAD: &str = "__TRUNK_ADDRESS__";

pub fn seal(site: &Path) -> Outcome {
    let page = fs::read_to_string(site.join(PAGE))?;
    if page.contains(LIVE_RELOAD) {
        // With no build named, the page keeps nothing, and the service worker clears what an earlier build kept.
        return Ok(fs::write(site.join(PAGE), fill(&page, "INLINE_SCRIPTS", "'unsafe-inline'")?)?);
    }

    let mut files = BTreeMap::new();
    hash_folder(site, "", &mut files)?;
    let build = &format!("{:x}", Sha256::digest(format!("{files:?}")))[..16];

    // A browser turns CRLF into LF before it hashes a script.
    let scripts: Vec<_> = inline_scripts(&page).map(|script| integrity(script.replace("\r\n", "\n"))).collect();
    let page = fill(&page, "INLINE_SCRIPTS", &format!("'{}'", scripts.join("' '")))?;
    let page = fill(&page, "data-build=\"\"", &format!("data-build=\"{build}\""))?;
    let worker_wasm = files.get("worker_bg.wasm").ok_or("the site has no worker")?;
    let page = fill(&page, "data-worker=\"\"", &format!("data-worker=\"{worker_wasm}\""))?;
    files.insert(PAGE.into(), integrity(&page));
    files.remove(WORKER);

    let worker = fs::read_to_string(site.join(WORKER))?;
    let worker = fill(&worker, "const BUILD = \"\"", &format!("const BUILD = {build:?}"))?;
    let worker = fill(&worker, "const FILES = {}", &format!("const FILES = {files:#?}"))?;
    fs::write(site.join(PAGE), page)?;
    Ok(fs::write(site.join(WORKER), worker)?)
}

/// Adds every file under `folder`, by its address within the site.
fn hash_folder(folder: &Path, address: &str, files: &mut BTreeMap<String, String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // Hosts do not serve such files as .DS_Store, and one missing file fails the whole install.
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            hash_folder(&entry.path(), &format!("{address}{name}/"), files)?;
        } else {
            files.insert(format!("{address}{name}"), integrity(fs::read(entry.path())?));
        }
    }
    Ok(())
}

fn integrity(bytes: impl AsRef<[u8]>) -> String {
    format!("sha256-{}", STANDARD.encode(Sha256::digest(bytes)))
}

fn inline_scripts(page: &str) -> impl Iterator<Item = &str> {
    let elements = page.split("<script").skip(1).filter_map(|rest| rest.split_once("</script>"));
    elements.filter_map(|(element, _)| Some(element.split_once('>')?.1)).filter(|script| !script.is_empty())
}

/// Fails the build if the blank has gone, as the site would then break only in a browser.
fn fill(text: &str, blank: &str, value: &str) -> Outcome<String> {
    match text.matches(blank).count() {
        1 => Ok(text.replace(blank, value)),
        count => Err(format!("expected {blank} once in the built site, but found it {count} times").into()),
    }
}
