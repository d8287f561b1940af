# shellcheck shell=bash
# The checks that ./run test makes. Sourced from the project's root.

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

check_browser() {
    say "Playwright"
    "$NODE_BIN/playwright" test --config tests/browser/playwright.config.js "$@"
}
