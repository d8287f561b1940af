# shellcheck shell=bash
# The checks that ./run test and ./run check make. Sourced from the project's root.

NODE_BIN=tests/browser/node_modules/.bin

check_rust() {
    say "rustfmt"
    cargo fmt --check
    say "clippy, native"
    cargo clippy --locked --workspace --all-targets -- -D warnings
    # The test profile adds the unit tests. Those in tests/ need native-only crates.
    local profile
    for profile in dev test; do
        say "clippy, wasm32, $profile profile"
        cargo clippy --locked --target "$WASM" --features web --lib --bins \
            --profile "$profile" -- -D warnings
    done
    say "cargo test"
    cargo test --locked
}

check_shell() {
    say "shellcheck"
    find . \( -name .git -o -name target -o -name dist -o -name node_modules \) -prune \
        -o -type f \( -name run -o -name '*.sh' \) -exec shellcheck --external-sources {} +
}

check_workflows() {
    say "actionlint"
    actionlint .github/workflows/*.yml
}

check_javascript() {
    # With --config, ESLint reads the patterns from here, so it sees public/ too.
    say "eslint"
    "$NODE_BIN/eslint" --config tests/browser/eslint.config.js --max-warnings 0 .
    say "tsc"
    "$NODE_BIN/tsc" --project tests/browser
}

check_sources() {
    check_licences
    check_rust
    check_shell
    check_workflows
    check_javascript
}

# A feature that would break this goes in a part that is fetched later.
FIRST_DOWNLOAD_LIMIT_KB=900

# The page, and every file that it links to: all that comes before the first screen.
check_size() {
    local file bytes=0
    for file in dist/*.* dist/*/*.*; do
        if [ "$file" = dist/index.html ] || grep -qE "(href|src)=\"(\./)?${file#dist/}\"" dist/index.html; then
            bytes=$((bytes + $(gzip -9nc "$file" | wc -c)))
        fi
    done
    say "The first download is $((bytes / 1024)) KB gzipped, of $FIRST_DOWNLOAD_LIMIT_KB allowed"
    [ $((bytes / 1024)) -le $FIRST_DOWNLOAD_LIMIT_KB ] || die "the first download has grown: see docs/performance.md"
}

check_browser() {
    say "Playwright"
    "$NODE_BIN/playwright" test --config tests/browser/playwright.config.js "$@"
}
