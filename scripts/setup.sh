# Sourced by the other scripts: moves to the repository's root and installs what they need.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

BUILD_PACKAGES=(build-essential pkg-config libwebkit2gtk-4.1-dev)
# shellcheck disable=SC2034
WINDOW_PACKAGES=(xvfb x11-xkb-utils xdotool dbus-x11 openbox webkit2gtk-driver imagemagick fonts-dejavu-core)
# shellcheck disable=SC2034
TARGET=${CARGO_TARGET_DIR:-target}
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/legegrupper
CONDA_RUST=1.96.0

step() { printf '\n== %s\n' "$*"; }

times=()

# Runs a step, and remembers how long it took. usage: timed TITLE COMMAND...
timed() {
  local title=$1 start=$SECONDS
  shift
  step "$title"
  "$@"
  times+=("$(printf '%5d s  %s' $((SECONDS - start)) "$title")")
}

print_times() {
  step Times
  printf '%s\n' ${times[@]+"${times[@]}"} "$(printf '%5d s  In all' $SECONDS)"
}

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

has() { command -v "$1" > /dev/null; }

is_installed() { [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2> /dev/null)" = installed ]; }

# Installs those of the Debian packages that are missing.
install_packages() {
  local package missing=()
  for package; do is_installed "$package" || missing+=("$package"); done
  [ ${#missing[@]} -gt 0 ] || return 0
  step "Installing ${missing[*]}"
  as_root apt-get update -qq || echo "Some package lists could not be updated; trying anyway."
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Checks for Rust and Node, and installs the UI's libraries.
prepare_tools() {
  has cargo || fail "Install Rust 1.95 or later from https://rustup.rs, then run this again."
  has npm || fail "Install Node 20.19 or later from https://nodejs.org, then run this again."
  node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b < 2019 ? 1 : 0)' ||
    fail "Node $(node --version) is too old. Install 20.19 or later from https://nodejs.org."
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    step "Installing the UI's libraries"
    npm ci --no-audit --no-fund
  fi
}

# Gets ready to build the desktop app. Any arguments are further Debian packages.
prepare() {
  prepare_tools
  if has apt-get; then
    install_packages "${BUILD_PACKAGES[@]}" "$@"
  elif [ "$(uname)" = Darwin ]; then
    xcode-select -p > /dev/null || fail "Install Apple's build tools: xcode-select --install"
  elif [ "$(uname)" = Linux ]; then
    pkg-config --exists webkit2gtk-4.1 2> /dev/null || fail \
      "Install a C compiler, pkg-config and WebKitGTK 4.1 with its headers, then run this again:" \
      "  Fedora:   sudo dnf install gcc pkgconf webkit2gtk4.1-devel" \
      "  Arch:     sudo pacman -S base-devel webkit2gtk-4.1" \
      "  openSUSE: sudo zypper install gcc 'pkgconfig(webkit2gtk-4.1)'"
  else
    echo "Windows needs Microsoft's C++ Build Tools and WebView2: https://tauri.app/start/prerequisites/"
  fi
}

# Installs a program from conda-forge into a folder of its own, and puts it first on the path.
# usage: use_conda FOLDER PROGRAM PACKAGE...
use_conda() {
  local folder=$CACHE/$1 program=$2
  shift 2
  if [ ! -x "$folder/bin/$program" ]; then
    step "Installing $* from conda-forge"
    micromamba create -y -q -p "$folder" -c conda-forge "$@"
  fi
  export PATH=$folder/bin:$PATH
}

# Whether rustup has or can add these targets. If not, conda-forge's Rust is to go in FOLDER.
# usage: has_targets FOLDER TARGET...
has_targets() {
  local folder=$1 target missing=false
  shift
  for target; do [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ] || missing=true; done
  $missing || return 0
  # With conda-forge's at hand, rustup has failed before and is not kept waiting for again.
  [ ! -d "$CACHE/$folder" ] || return 1
  rustup target add "$@" 2> /dev/null && return 0
  has micromamba || fail "Building for $* needs its standard library: rustup target add $*"
  return 1
}

# Gets a Rust that can build for these targets: rustup's where that works, or else conda-forge's.
use_targets() {
  local folder=rust-$CONDA_RUST-$1 libraries=("${@/#/rust-std-}")
  has_targets "$folder" "$@" || use_conda "$folder" cargo "rust=$CONDA_RUST" "${libraries[@]/%/=$CONDA_RUST}"
}

# Gets a program that Debian lacks from conda-forge, or else runs the command that follows its name.
use_program() {
  local program=$1
  shift
  if has "$program"; then return; fi
  if has micromamba; then use_conda "$program" "$program" "$program"; else "$@"; fi
}
