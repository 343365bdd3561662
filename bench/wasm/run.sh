# shellcheck shell=bash
# Each public operation in WebAssembly, through the typed wrapper, under Node.
source examples/web/build.sh
build_wrapper
run_typescript bench/wasm/main.ts "$@"
