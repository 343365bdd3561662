# shellcheck shell=bash
# The libFuzzer targets side by side, for the given number of seconds, 20 by default.
configure_sanitized
mapfile -t targets < <(programs build/asan 'tests/fuzz_.*')
compile build/asan "${targets[@]}"

running=()
for target in "${targets[@]}"; do
    step "${target#tests/fuzz_}"
    mkdir -p "build/asan/$target.corpus"
    quietly "build/asan/$target" "build/asan/$target.corpus" -max_total_time="${1:-20}" \
        -len_control=0 -max_len=2048 -timeout=300 -rss_limit_mb=2048 -artifact_prefix=build/asan/ &
    running+=($!)
done
for job in "${running[@]}"; do
    wait "$job"
done
