# shellcheck shell=bash
# Builds the typed wrapper and the site. It is sourced after .ci/common.sh.

web=$PWD/examples/web
PATH=$web/node_modules/.bin:$PATH

install_node_packages() {
    command -v npm >/dev/null || need nodejs npm
    [[ $web/node_modules/.package-lock.json -nt $web/package-lock.json ]] ||
        quietly npm ci --prefix "$web" --ignore-scripts
}

# Makes build/web/physim, an npm package of the WebAssembly module and its wrapper.
build_wrapper() {
    need python3 python3-pycparser
    install_node_packages
    local source=build/web/source package=build/web/physim
    rm -rf "$source" && mkdir -p "$source" "$package"
    build_wasm_module "$package/physim.wasm"

    cp "$web"/wrapper/* "$source"
    cp "$web/wrapper/package.json" COPYING "$package"
    python examples/generate/typescript.py build/wasm32/include/ffi.h >"$source/index.ts"
    tsc --strict --declaration --target es2022 --module nodenext --outDir "$package" \
        "$source/index.ts"
}

# Makes build/web/site, which any static host can serve.
build_site() {
    quietly vite build "$web"
}

# run_typescript FILE [ARGUMENT...]: runs it under Node, where "physim" is the built wrapper.
run_typescript() {
    tsx --tsconfig "$web/tsconfig.json" "$@"
}
