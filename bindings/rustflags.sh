# Sourced by the builds of the C library and the npm package.

# Usage: with_paths_hidden ROOT COMMAND…. Runs a cargo command so that the panic messages of what it builds name
# neither the checkout nor the home folder.
with_paths_hidden() {
  local flags encoded
  read -r -a flags <<<"${RUSTFLAGS-}"
  flags+=("--remap-path-prefix=$HOME=~" "--remap-path-prefix=$1=batamo")
  # Cargo splits RUSTFLAGS at spaces, which a path may have. It splits this variable at the unit separator.
  printf -v encoded '%s\037' "${flags[@]}"
  CARGO_ENCODED_RUSTFLAGS=${encoded%?} "${@:2}"
}
