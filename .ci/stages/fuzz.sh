# shellcheck shell=bash
# Each libFuzzer target for the given number of seconds, 10 by default.
configure_sanitized
for target in $(programs build/asan 'tests/fuzz_.*'); do
    step "${target#tests/fuzz_}"
    compile build/asan "$target"
    mkdir -p "build/asan/$target.corpus"
    quietly "build/asan/$target" "build/asan/$target.corpus" -max_total_time="${1:-10}" \
        -len_control=0 -max_len=2048 -timeout=60 -rss_limit_mb=2048 -artifact_prefix=build/asan/
done
