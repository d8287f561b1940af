# shellcheck shell=bash
# The benchmarks that ./run bench runs. Sourced from the project's root.

bench() {
    need_build_tools
    need_browser_tools
    build --locked
    say "Building what the site is measured against"
    cargo build --locked --release --bin rutter --example forecast --example picture
    trunk build --config benches/button/Trunk.toml --locked --release --example button
    node tests/browser/bench/run.js "$@"
}
