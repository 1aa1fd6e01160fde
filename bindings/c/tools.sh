# Sourced by the scripts beside it: moves here, and installs their tools.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
cache=${XDG_CACHE_HOME:-$HOME/.cache}/batamo

need_debian_packages() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Usage: need_conda_packages FOLDER ARGUMENT…. Installs packages of conda-forge in the folder, unless it has them.
need_conda_packages() {
  [ "$(cat "$1/installed" 2>/dev/null)" != "$*" ] || return 0
  local conda
  conda=$(command -v micromamba mamba conda | head -n 1) || true
  if [ -z "$conda" ]; then
    echo "micromamba is needed, to install ${*:2}" >&2
    return 1
  fi
  rm -rf "$1"
  "$conda" create -y -q -p "$1" --override-channels -c conda-forge "${@:2}"
  echo "$*" >"$1/installed"
}
