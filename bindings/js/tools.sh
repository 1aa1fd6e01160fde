# Sourced by the scripts of this folder: moves here, and finds or installs their tools.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
source ../rustflags.sh
root=$(cd ../.. && pwd -P)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/batamo
wasm_target=wasm32-unknown-unknown
export PATH="$PWD/node_modules/.bin:$PATH"

# Installs the packages of a folder's package-lock.json in the cache, and prints the path of their node_modules.
cached_node_modules() {
    local tools
    tools=$cache/node-$(cksum <"$1/package-lock.json" | cut -d ' ' -f 1)
    if [ ! -e "$tools/installed" ]; then
        mkdir -p "$tools"
        cp .npmrc "$1/package.json" "$1/package-lock.json" "$tools"
        (cd "$tools" && npm ci --loglevel=error >&2) || return
        touch "$tools/installed"
    fi
    echo "$tools/node_modules"
}

# Links node_modules to the tools of package-lock.json.
install_node_tools() {
    local modules
    modules=$(cached_node_modules .)
    [ -L node_modules ] || rm -rf node_modules
    ln -sfn "$modules" node_modules
}

# Runs cargo with a Rust that has the wasm target: the installed one, else through rustup, else conda-forge's.
wasm_cargo() {
    local version=1.96.0 prefix=$cache/rust-wasm conda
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

# Compiles the engine and writes it, with its glue, to package/wasm/.
build_wasm() {
    with_paths_hidden "$root" wasm_cargo build --release --target "$wasm_target" --package batamo-js
    cargo run --quiet --package packaging --bin bindgen -- \
        "${CARGO_TARGET_DIR:-target}/$wasm_target/release/batamo_js.wasm" package/wasm
}
