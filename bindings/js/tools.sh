# Sourced by the scripts of this folder: moves here, and finds or installs their tools.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
root=$(cd ../.. && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/batamo
wasm_target=wasm32-unknown-unknown
export PATH="$PWD/node_modules/.bin:$PATH"

# Installs the tools of package-lock.json in the cache, and links node_modules to them.
install_node_tools() {
    local tools
    tools=$cache/node-$(cksum <package-lock.json | cut -d ' ' -f 1)
    if [ ! -e "$tools/installed" ]; then
        mkdir -p "$tools"
        cp .npmrc package.json package-lock.json "$tools"
        (cd "$tools" && npm ci --loglevel=error)
        touch "$tools/installed"
    fi
    [ -L node_modules ] || rm -rf node_modules
    ln -sfn "$tools/node_modules" node_modules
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
    # Panic messages would otherwise carry this machine's paths into the package.
    RUSTFLAGS="--remap-path-prefix=$HOME=~ --remap-path-prefix=$root=batamo" \
        wasm_cargo build --release --target "$wasm_target" --package batamo-js
    cargo run --quiet --package packaging --bin bindgen -- \
        "${CARGO_TARGET_DIR:-target}/$wasm_target/release/batamo_js.wasm" package/wasm
}
