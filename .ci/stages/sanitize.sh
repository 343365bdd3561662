# shellcheck shell=bash
# The tests under AddressSanitizer and UndefinedBehaviorSanitizer, then ThreadSanitizer.
step address and undefined behaviour
configure_sanitized
compile build/asan
quietly meson test -C build/asan --no-rebuild --print-errorlogs

step threads
CC=clang configure build/tsan -Dbuildtype=debug -Doptimization=1 -Ddefault_library=static \
    -Dlanes=scalar -Db_sanitize=thread -Db_lundef=false
compile build/tsan
# ThreadSanitizer cannot map its memory under the address randomisation of recent kernels.
quietly setarch -R meson test -C build/tsan --no-rebuild --print-errorlogs
