# shellcheck shell=bash disable=SC2154 # common.sh sets prefix
# The ABI against the released one. With --record, makes today's the released one.
need abigail-tools binutils git python3
baseline=tests/abi/physim.abi

# build_library SOURCE FOLDER: only the types matter, so the quickest build with debug info.
build_library() {
    configure "$2" "$1" -Dbuildtype=debug -Ddefault_library=shared -Dlanes=scalar -Dtests=disabled
    compile "$2" library
}

# describe SOURCE FOLDER: the exported functions and the public types that they reach.
describe() {
    abidw --headers-dir "$1/include" --drop-private-types --exported-interfaces-only \
        --no-architecture --no-corpus-path --no-comp-dir-path --no-elf-needed --no-show-locs \
        --type-id-style hash "$2/lib/libphysim.so" >"$2/physim.abi"
}

matches_baseline() {
    abidiff --suppressions tests/abi/handles.abignore "$baseline" "$1/physim.abi"
}

layout_holds() {
    gcc -std=c11 -fsyntax-only -I"$1/include" tests/abi/layout.c
}

build_library . build/abi
describe . build/abi
install_library
python examples/generate/layout_asserts.py >build/abi/layout.c
if [[ $1 == --record ]]; then
    cp build/abi/physim.abi build/abi/layout.c tests/abi/
fi

step abidiff, offsets, sizes and constants
matches_baseline build/abi || fail "If it only adds, record it: ./dev check abi --record"
layout_holds .
diff tests/abi/layout.c build/abi/layout.c || fail "Record what is new: ./dev check abi --record"

step exports: every declared function, named in a node of lib/physim.map, and nothing else
exports() {
    nm -D --defined-only build/release/lib/libphysim.so | awk '$2 != "A" {print $3}' | sort
}
diff <(public_functions) <(sed -nE 's/^ +(physim.*);$/\1/p' lib/physim.map | sort) ||
    fail "Name each new function in the last node of lib/physim.map."
diff <(public_functions) <(exports | sed -E 's/@@PHYSIM_[0-9.]+$//; t; s/$/ (unversioned)/' | sort)

step the last release: its layouts, its symbol versions, and its examples on this library
released=$PWD/build/abi/released
rm -rf "$released" && mkdir -p "$released/plots"
git archive "$(<tests/abi/release)" | tar -xC "$released"
gcc -std=c11 -fsyntax-only -DMAY_GROW -Iinclude -Itests/abi -xc - <"$released/tests/abi/layout.c"
nodes=$(sed -nE 's/^(PHYSIM_[0-9.]+) \{/\1/p' "$released/lib/physim.map" | paste -sd '|')
diff <(cd "$released" && public_functions) <(exports | sed -nE "s/@@($nodes)\$//p" | sort)
mkdir "$released/pkgconfig"
sed "s|^includedir=.*|includedir=$released/include|" "$prefix/lib/pkgconfig/physim.pc" >"$released/pkgconfig/physim.pc"
PKG_CONFIG_PATH=$released/pkgconfig configure "$released/build" "$released/examples" -Dbuildtype=plain
compile "$released/build"
for example in $(programs "$released/build" '.*'); do
    (cd "$released/plots" && quietly "../build/$example") || fail "The released $example failed."
done

step the schemas: the ranges and defaults that the headers state, and the released sizes
PYTHONPATH=lib/amalgamation:examples/generate python tests/abi/check_schemas.py build/abi/schemas \
    "$released/tests/abi/layout.c"

step the static library: prefixed names, no writable globals, and only these imports
nm build/release/lib/libphysim.a |
    awk '$2 ~ /^[BbCc]$/ || ($2 ~ /^[A-TV-Z]$/ && $3 !~ /^(physim|phy)_/) {print; bad = 1} END {exit bad}'
size -A build/release/lib/libphysim.a | awk '$1 ~ /^\.t?(data|bss)/ && $1 !~ /\.rel\.ro/ && $2 > 0 {print; bad = 1} END {exit bad}'
nm -D -u build/release/lib/libphysim.so | awk '$1 == "U" &&
    $2 !~ /^(malloc|free|mem(cpy|move|set|cmp)|str(len|cmp|cspn)|(__)?v?snprintf(_chk)?|__mem.*_chk|pthread_.*|sched_yield|getpid|__stack_chk_fail)@/ {
    print; bad = 1} END {exit bad}'

step the depth of stack that a host must provide
compile build/release tests/abi_stack
build/release/tests/abi_stack

step both checks fail on a swapped field
swapped=build/abi-swapped/source
mkdir -p "$swapped"
cp -rp meson.build meson_options.txt include lib "$swapped"
cp -rp --parents examples/cpp "$swapped"
mkdir -p "$swapped/tests" && touch "$swapped/tests/meson.build"
sed -i 's/double chance_low;/double @;/; s/double chance_high;/double chance_low;/; s/double @;/double chance_high;/' \
    "$swapped/include/physim/core/study.h"
build_library "$swapped" build/abi-swapped
describe "$swapped" build/abi-swapped
if matches_baseline build/abi-swapped >build/abi-swapped/report || layout_holds "$swapped" 2>/dev/null; then
    fail "A swapped field went unnoticed."
fi
grep "chance_.* offset changed" build/abi-swapped/report
