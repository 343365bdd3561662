# shellcheck shell=bash
# The body of `./dev bench`: one table from the C programs and from each language's own.
need libgsl-dev
build_project bench

if [[ " $* " == *" --csv "* ]]; then
    echo module,interface,operation,items,mean_us,p99_us,worst_us,memory_kib,ratio
else
    printf '%-10s %-7s %-52s %8s %11s %11s %11s %9s\n' \
        module from operation items 'mean us' '99% us' 'worst us' KiB
fi
for program in $(programs build/bench '.*'); do
    "build/bench/$program" "$@"
done
for language in $(sources 'bench/*/run.sh'); do
    # shellcheck source=/dev/null
    (source "$language")
done
