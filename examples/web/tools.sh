# Sourced by the scripts of this folder: moves here, and gets the package and the tools ready.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
export PATH="$PWD/node_modules/.bin:$PATH"

if ! command -v node >/dev/null; then
    echo "Node.js 20.19 or later is needed, and is not on PATH" >&2
    exit 2
fi

# Completes site/: copies the npm package into it, after building it if it is missing or older than its sources, and
# lists the files in release.js.
install_package() {
    local js=../../bindings/js
    local sources=(../../src ../../engine/src ../../dictionaries/italian.idx "$js/src" "$js"/package/*.*)
    local tarballs=("$js"/dist/batamo-*.tgz)
    if [ ! -f "${tarballs[0]}" ] || [ -n "$(find "${sources[@]}" -type f -newer "${tarballs[0]}")" ]; then
        echo "Building the JavaScript package: the first time takes some minutes." >&2
        "$js/build"
        tarballs=("$js"/dist/batamo-*.tgz)
    fi
    # Only if it has changed: another server may be running from this folder.
    if ! cmp -s <(cksum <"${tarballs[0]}") site/batamo/.unpacked; then
        rm -rf site/batamo
        mkdir site/batamo
        tar -xzf "${tarballs[0]}" -C site/batamo --strip-components=1
        cksum <"${tarballs[0]}" >site/batamo/.unpacked
    fi
    node server/release.js
}

# Installs what package-lock.json lists, or with --omit=dev only what the server needs.
install_node_packages() {
    local marker=node_modules/.installed${1-}
    if cmp -s package-lock.json node_modules/.installed || cmp -s package-lock.json "$marker"; then return; fi
    npm ci --loglevel=error "${1---include=dev}" >&2
    cp package-lock.json "$marker"
}
