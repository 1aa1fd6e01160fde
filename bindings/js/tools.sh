# Sourced by the scripts of this folder: moves here, and finds or installs their tools.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
root=$(cd ../.. && pwd)
wasm_target=wasm32-unknown-unknown
export PATH="$PWD/node_modules/.bin:$PATH"

install_node_tools() {
    cmp -s package-lock.json node_modules/.installed && return
    npm ci --loglevel=error
    cp package-lock.json node_modules/.installed
}

# Runs cargo with a Rust that has the wasm target: the installed one, else through rustup, else conda-forge's.
wasm_cargo() {
    local version=1.96.0 conda
    local prefix="${XDG_CACHE_HOME:-$HOME/.cache}/batamo/rust-wasm"
    if [ -d "$(rustc --print sysroot)/lib/rustlib/$wasm_target" ]; then
        cargo "$@"
    elif [ ! -d "$prefix/lib/rustlib/$wasm_target" ] && rustup target add "$wasm_target" 2>/dev/null; then
        cargo "$@"
    else
        if [ ! -d "$prefix/lib/rustlib/$wasm_target" ]; then
            conda=$(command -v micromamba mamba conda | head -n 1) || true
            if [ -z "$conda" ]; then
                echo "Rust lacks the target $wasm_target, rustup cannot add it, and micromamba is not installed" >&2
                return 1
            fi
            "$conda" create -y -q -p "$prefix" --override-channels -c conda-forge \
                "rust=$version" "rust-std-$wasm_target=$version"
        fi
        PATH="$prefix/bin:$PATH" cargo "$@"
    fi
}
