# shellcheck shell=bash
# Finds or installs the tools that the other scripts need. Source it from the checkout's root.
# Tools go into a cache outside the checkout, so that a fresh clone reuses them.

tool_cache="${PETALOGIC_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/petalogic}"
PATH="$tool_cache/rust/bin:$tool_cache/cargo/bin:$PATH:$tool_cache/node/bin:$tool_cache/shellcheck/bin"
PATH="$PATH:$tool_cache/binaryen/bin"

rust_version=1.96.0
trunk_version=0.21.14
binaryen_version=121
wasm_split_version=0.2.4

say() { printf '==> %s\n' "$*" >&2; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}
have() { command -v "$1" >/dev/null 2>&1; }

conda_install() {
  local folder="$tool_cache/$1"
  shift
  say "installing $* into $folder"
  micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@" >&2
  hash -r
}

# Installs one program with the system's package manager: COMMAND APT_PACKAGE BREW_PACKAGE.
system_install() {
  if have apt-get; then
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
    say "installing $2 with apt-get"
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$2" >/dev/null
  elif have brew; then
    say "installing $3 with Homebrew"
    brew install "$3" >&2
  else
    fail "$1 is missing, and neither apt-get nor Homebrew is here to install it"
  fi
  hash -r
}

have_wasm_target() {
  have rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

need_rust_and_trunk() {
  if have_wasm_target && have trunk; then return; fi
  if have micromamba; then
    conda_install rust "rust=$rust_version" "rust-std-wasm32-unknown-unknown=$rust_version" \
      "trunk=$trunk_version" "binaryen=$binaryen_version"
    return
  fi
  if ! have_wasm_target; then
    have rustup || fail "Rust's wasm target is missing. Install rustup or micromamba, then run this again."
    say "adding the wasm32-unknown-unknown target with rustup"
    rustup target add wasm32-unknown-unknown
  fi
  if ! have trunk; then
    say "building Trunk $trunk_version (a few minutes, once)"
    cargo install trunk --version "$trunk_version" --locked --root "$tool_cache/cargo"
  fi
}

# Trunk would download wasm-bindgen from GitHub, which school and build networks often block.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
  if have wasm-bindgen && [ "$(wasm-bindgen --version)" = "wasm-bindgen $version" ]; then return; fi
  say "building wasm-bindgen $version (about a minute, once)"
  # A debug build is eight times quicker to make, and runs fast enough.
  cargo install wasm-bindgen-cli --version "$version" --debug --no-default-features \
    --bin wasm-bindgen --root "$tool_cache/cargo" --force --quiet
  hash -r
}

need_web_build_tools() {
  need_rust_and_trunk
  need_wasm_bindgen
}

need_wasm_splitter() {
  if ! have wasm-opt; then
    if have micromamba; then
      conda_install binaryen "binaryen=$binaryen_version"
    else
      system_install wasm-opt binaryen binaryen
    fi
  fi
  if have wasm-split-cli; then return; fi
  say "building wasm-split-cli $wasm_split_version (about a minute, once)"
  cargo install wasm_split_cli_support --version "$wasm_split_version" --debug \
    --features build-binary --root "$tool_cache/cargo" --quiet
  hash -r
}

# SQLite is compiled along with the server.
need_server_build_tools() {
  have cc || system_install cc gcc gcc
}

# Sets postgres_bin. Root takes the system's, since it runs it as a user who cannot read root's cache.
need_postgres() {
  find_postgres && return
  if have micromamba && [ "$(id -u)" != 0 ]; then
    conda_install postgres postgresql
  else
    system_install pg_ctl postgresql postgresql
  fi
  find_postgres || fail "PostgreSQL is installed, but its pg_ctl was not found"
}

find_postgres() {
  local program
  for program in /usr/lib/postgresql/*/bin/pg_ctl "$(command -v pg_ctl)" "$tool_cache/postgres/bin/pg_ctl"; do
    # shellcheck disable=SC2034 # scripts/postgres uses it.
    [ -x "$program" ] && postgres_bin=$(dirname "$program") && return
  done
  return 1
}

need_rust_linters() {
  if cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1; then return; fi
  have rustup || fail "rustfmt or clippy is missing, and rustup is not here to add them"
  say "adding rustfmt and clippy with rustup"
  rustup component add rustfmt clippy
}

need_shellcheck() {
  if have shellcheck; then return; fi
  if have micromamba; then
    conda_install shellcheck shellcheck
  else
    system_install shellcheck shellcheck shellcheck
  fi
}

need_node() {
  if have node && have npm; then return; fi
  if have micromamba; then conda_install node nodejs; else system_install npm npm node; fi
}

# Installs the npm packages of FOLDER. None are at the top level, which stays a Rust project.
need_node_packages() {
  need_node
  if [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ]; then return; fi
  say "installing the npm packages of $1"
  npm ci --prefix "$1" --no-audit --no-fund --loglevel=error >&2
}

find_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    /Applications/Chromium.app/Contents/MacOS/Chromium; do
    if [ -n "$name" ] && command -v "$name"; then return; fi
  done
  return 1
}

need_chromium() {
  find_chromium >/dev/null || system_install Chromium chromium chromium
  CHROMIUM=$(find_chromium) || fail "no Chromium found; set CHROMIUM to its path"
  export CHROMIUM
}

# Sets VARIABLE to the path of COMMAND from APT_PACKAGES. The other browsers are large, so they are
# installed only where apt-get needs no password.
want_browser() {
  local variable=$1 program=$2 package
  shift 2
  if [ -z "${!variable:-}" ] && ! have "$program" && have apt-get && [ "$(id -u)" = 0 ]; then
    for package in "$@"; do system_install "$program" "$package" "$package"; done
  fi
  export "$variable=${!variable:-$(command -v "$program" || true)}"
}

want_other_browsers() {
  FIREFOX=${FIREFOX:-$(command -v firefox || true)}
  want_browser FIREFOX firefox-esr firefox-esr
  want_browser WEBKIT_DRIVER WebKitWebDriver xvfb xauth webkit2gtk-driver
  have xvfb-run || WEBKIT_DRIVER=
}

say_what_was_skipped() {
  [ -n "$FIREFOX" ] || say "skipped Firefox: install it, or set FIREFOX to its path"
  [ -n "$WEBKIT_DRIVER" ] || say "skipped WebKit: it needs WebKitWebDriver and xvfb-run, which Linux has"
}
