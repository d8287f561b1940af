# shellcheck shell=bash
# Finds or installs the tools that ./run uses. Sourced from the project's root.

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
# The oldest that is known to take the flags in public/index.html and tools/hooks. Debian 12 has 108, which does not.
BINARYEN_VERSION=121
ACTIONLINT_VERSION=1.7.12
WASM=wasm32-unknown-unknown

CACHE=${RUTTER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/rutter}
# Cargo runs some tools from other folders, where a relative PATH would miss.
case $CACHE in /*) ;; *) CACHE=$PWD/$CACHE ;; esac
export PATH="$CACHE/bin:$CACHE/rust/bin:$PATH"
export TRUNK_SKIP_VERSION_CHECK=true

have() { command -v "$1" >/dev/null; }

can_apt() { have apt-get && [ "$(id -u)" -eq 0 ]; }

# Ubuntu's Chromium and Firefox packages only point to snaps, so only Debian's will do.
can_apt_browsers() { can_apt && grep -qsx ID=debian /etc/os-release; }

apt_install() {
    say "Installing $* with apt-get"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

conda_install() {
    local verb=create
    if [ -d "$CACHE/rust/conda-meta" ]; then verb=install; fi
    say "Installing $* from conda-forge"
    micromamba "$verb" -y -q -p "$CACHE/rust" -c conda-forge "$@"
    # The shell remembers where it found the tools that these replace.
    hash -r
}

# --debug: these tools take far longer to optimise than to run.
cargo_install() {
    say "Compiling $1, which takes a few minutes the first time"
    CARGO_PROFILE_DEV_DEBUG=false cargo install "$@" --debug --force --root "$CACHE"
    hash -r
}

has_version() { [ "$("$1" --version 2>/dev/null | awk '{ print $2 }')" = "$2" ]; }

has_wasm_target() {
    local dir
    dir=$(rustc --print target-libdir --target "$WASM" 2>/dev/null) && [ -d "$dir" ]
}

# Whether the version $1 is $2 or later, going by their first two numbers.
is_at_least() {
    awk -v found="$1" -v least="$2" 'BEGIN {
        split(found, a, "."); split(least, b, ".")
        exit !(a[1] * 1000 + a[2] >= b[1] * 1000 + b[2])
    }'
}

rust_version() { { rustc --version 2>/dev/null || true; } | awk '{ print $2 }'; }

# Cargo would refuse an old Rust too, but only after minutes of compiling tools with it.
need_rust() {
    local least found
    least=$(awk -F'"' '/^rust-version/ { print $2 }' Cargo.toml)
    if have micromamba && ! { is_at_least "$(rust_version)" "$least" && has_wasm_target; }; then
        conda_install "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION"
    fi
    found=$(rust_version)
    [ -n "$found" ] || die "Rutter needs Rust $least or later: install it with rustup, or install micromamba"
    is_at_least "$found" "$least" ||
        die "Rutter needs Rust $least or later, and this is $found: run 'rustup update', or install micromamba"
    if ! has_wasm_target && have rustup; then
        rustup target add "$WASM" || die "rustup could not add the $WASM target"
    fi
    has_wasm_target ||
        die "Rutter needs Rust with the $WASM target: install rustup or micromamba, then try again"
}

need_trunk() {
    if has_version trunk "$TRUNK_VERSION"; then
        return
    elif have micromamba; then
        conda_install "trunk=$TRUNK_VERSION"
    else
        cargo_install trunk --version "$TRUNK_VERSION" --locked
    fi
}

wasm_opt_version() { { wasm-opt --version 2>/dev/null || true; } | awk '{ print $3 }'; }

need_wasm_opt() {
    local found
    found=$(wasm_opt_version)
    if is_at_least "$found" "$BINARYEN_VERSION"; then
        return
    elif have micromamba; then
        conda_install "binaryen=$BINARYEN_VERSION"
    else
        [ -z "$found" ] || say "wasm-opt $found is too old, so Trunk will download version $BINARYEN_VERSION"
        # Unless it is given a version, Trunk runs whichever wasm-opt is on the PATH.
        export TRUNK_TOOLS_WASM_OPT=version_$BINARYEN_VERSION
    fi
}

# The tool reads only what the same version of the library wrote.
need_wasm_bindgen() {
    local version
    version=$(awk -F'"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)
    [ -n "$version" ] || die "Cargo.lock names no version of wasm-bindgen"
    has_version wasm-bindgen "$version" ||
        cargo_install wasm-bindgen-cli --version "$version" --bin wasm-bindgen
}

need_build_tools() {
    need_rust
    need_trunk
    need_wasm_opt
    need_wasm_bindgen
}

need_shellcheck() {
    if have shellcheck; then
        return
    elif can_apt; then
        apt_install shellcheck
    elif have micromamba; then
        conda_install shellcheck
    elif have brew; then
        brew install shellcheck
    else
        die "the checks need ShellCheck: install it with your package manager, then try again"
    fi
}

need_actionlint() {
    if have actionlint; then
        return
    elif have micromamba; then
        conda_install actionlint
    elif have brew; then
        brew install actionlint
    elif have go; then
        GOBIN=$CACHE/bin go install "github.com/rhysd/actionlint/cmd/actionlint@v$ACTIONLINT_VERSION"
    else
        die "the checks need actionlint: install it, or micromamba, Homebrew or Go, then try again"
    fi
}

need_linters() {
    if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
        have rustup || die "the checks need rustfmt and clippy: install them, then try again"
        rustup component add rustfmt clippy
    fi
    need_shellcheck
    need_actionlint
}

# ESLint needs Node.js 20.19.
has_node() {
    have npm && node -e '
        const [major, minor] = process.versions.node.split(".").map(Number);
        process.exit(major > 20 || (major === 20 && minor >= 19) ? 0 : 1)' 2>/dev/null
}

need_node() {
    if has_node; then
        return
    elif have micromamba; then
        conda_install nodejs=22
    elif have brew; then
        brew install node
    fi
    has_node || die "the checks need Node.js 20.19 or later, with npm: install it, then try again"
}

need_node_modules() {
    local lock=tests/browser/package-lock.json
    local installed=tests/browser/node_modules/.installed-lock.json
    if ! cmp -s "$lock" "$installed"; then
        say "Installing the JavaScript tools"
        (cd tests/browser && npm ci --no-audit --no-fund)
        cp "$lock" "$installed"
    fi
}

has_chromium() {
    node --input-type=module -e '
        import { findChromium } from "./tests/browser/chromium.js";
        process.exit(findChromium() ? 0 : 1)'
}

need_chromium() {
    export PLAYWRIGHT_BROWSERS_PATH=${PLAYWRIGHT_BROWSERS_PATH:-$CACHE/browsers}
    if has_chromium; then
        return
    elif [ -n "${CHROMIUM:-}" ]; then
        die "CHROMIUM is '$CHROMIUM', which is not a program"
    elif can_apt_browsers; then
        apt_install chromium
    else
        tests/browser/node_modules/.bin/playwright install --no-shell chromium ||
            die "the browser tests need Chromium or Chrome: install one, or set CHROMIUM to its path"
    fi
}

need_browser_tools() {
    need_node
    need_node_modules
    need_chromium
}

want_firefox() {
    if ! have firefox-esr && ! have firefox && [ ! -d /Applications/Firefox.app ]; then
        can_apt_browsers && apt_install firefox-esr || return
    fi
    if have geckodriver; then
        return
    elif have micromamba; then
        conda_install geckodriver
    elif have brew; then
        brew install geckodriver
    else
        cargo_install geckodriver --locked
    fi
}

want_webkit() {
    if ! { have WebKitWebDriver && have xvfb-run && have xauth; }; then
        can_apt && apt_install webkit2gtk-driver xvfb xauth
    fi
}

# A failure here is not fatal: engines.spec.js skips a missing engine, or fails if it is required.
want_other_engines() {
    want_firefox || say "Firefox could not be installed"
    want_webkit || say "WebKit could not be installed"
}
