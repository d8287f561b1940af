# shellcheck shell=bash
# The licence notices that the site ships. Sourced from the project's root.

BUNDLE_LICENSES_VERSION=5.0.0
NOTICES=public/licences.txt

# The name and version of each crate that the page or the worker can link. Macros and build scripts stay behind.
site_crates() {
    cargo tree --locked --package rutter --all-features --target "$WASM" --edges normal,no-proc-macro --prefix none |
        awk '$1 != "rutter" { print $1, substr($2, 2) }' | LC_ALL=C sort -u
}

noticed_crates() { awk '$1 == "Crate:" { print $2, $3 }' "$NOTICES" | LC_ALL=C sort -u; }

# A published version never changes its licence, so the list of crates is all that can go stale.
check_licences() {
    local crates
    say "Licence notices"
    crates=$(site_crates)
    diff <(noticed_crates) <(echo "$crates") >&2 || die "$NOTICES no longer matches Cargo.lock: run ./run licences"
}

write_licences() {
    local crates
    need_rust
    need_node
    have cargo-bundle-licenses || cargo_install cargo-bundle-licenses --version "$BUNDLE_LICENSES_VERSION" --locked
    crates=$(site_crates)
    node .ci/notices.mjs "$NOTICES" <<<"$crates"
    say "Wrote $NOTICES"
}
