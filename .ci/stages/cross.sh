# shellcheck shell=bash
# The golden hashes, at every vector width, from other compilers, processors and systems.
need clang gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user gcc-mingw-w64-x86-64-win32 \
    wine wine64 gcc-arm-linux-gnueabi libc6-dev-armel-cross
command -v node >/dev/null || need nodejs

# golden NAME [MESON ARGUMENT...]: builds build/cross-NAME/tests/golden_hashes.
golden() {
    step "$1"
    configure "build/cross-$1" -Dtests=disabled -Dwerror=true "${@:2}"
    compile "build/cross-$1" "$(programs "build/cross-$1" 'tests/golden_hashes[.ex]*')"
}

step gcc-O3
configure_library
compile build/release tests/golden_hashes
build/release/tests/golden_hashes

# A single call picks its instruction set too, and no option narrows that.
if [[ $(uname -m) == x86_64 ]]; then
    for processor in qemu64 max,-avx512f; do
        step "$processor"
        qemu-x86_64 -cpu "$processor" build/release/tests/golden_hashes --one-lane
    done
fi

# Generic code stands in for AVX-512's width, which not every machine can run.
golden gcc-O0 -Dbuildtype=plain -Dlanes=portable
build/cross-gcc-O0/tests/golden_hashes

# A builder's flags must not change a result. Linking with -ffast-math also flushes subnormals.
if grep -qw fma /proc/cpuinfo; then
    CFLAGS='-Ofast -march=haswell -mfma -ffp-contract=fast' LDFLAGS=-ffast-math \
        golden gcc-Ofast -Dlanes=scalar -Ddefault_library=static
    build/cross-gcc-Ofast/tests/golden_hashes
fi

CC=clang golden clang-O0 -Dbuildtype=plain
build/cross-clang-O0/tests/golden_hashes

CC=clang golden clang-O3
build/cross-clang-O3/tests/golden_hashes

golden aarch64 --cross-file .ci/cross/aarch64.ini
qemu-aarch64 -L /usr/aarch64-linux-gnu build/cross-aarch64/tests/golden_hashes

golden roborio --cross-file .ci/cross/roborio.ini
qemu-arm -cpu cortex-a9 -L /usr/arm-linux-gnueabi build/cross-roborio/tests/golden_hashes

golden windows --cross-file .ci/cross/windows.ini
WINEDEBUG=-all WINEPREFIX=$PWD/build/wine WINEPATH=build/cross-windows/lib \
    WINEDLLOVERRIDES='mscoree,mshtml=' wine build/cross-windows/tests/golden_hashes.exe

step wasm32
mapfile -t scenes < <(sources 'tests/golden/*.c')
link_wasm build/golden.wasm -std=c11 -ffp-contract=off -Iinclude -Ilib -Itests -Iexamples/c \
    -DWITH_BILLIARDS -DWITH_DISCGOLF -DWITH_LAUNCHER "${scenes[@]}" tests/abi/layout.c
node --no-warnings tests/golden/run_wasi.mjs build/golden.wasm
