# What the scripts in this folder share. They run from the root of the repository.
set -euo pipefail

# cache keeps the tools that are installed outside the system, from one run to the next.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/gridlang-ci
mkdir -p "$cache"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

step() { printf '\n== %s\n' "$*"; }

# need PROGRAM PACKAGE... installs Debian's packages unless the program is there.
need() {
  command -v "$1" >/dev/null && return
  shift
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 install -y -qq --no-install-recommends "$@" >/dev/null
}

# expect WANTED COMMAND... fails unless the command prints just that.
expect() {
  local wanted=$1 got
  shift
  got=$("$@")
  [ "$got" = "$wanted" ] || { echo "$* printed '$got', not '$wanted'" >&2; return 1; }
}
