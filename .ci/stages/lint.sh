# shellcheck shell=bash
# Formatting, linters and type checks. The bindings and web stages check their generated parts.
need clang-format clang-tidy g++ shellcheck mypy libgsl-dev libcmocka-dev libopenmpi-dev
mapfile -t c_files < <(sources '*.c')
flags=(-std=c11 -Iinclude -Ilib -Itests -Iexamples -Ibench '-DPHYSIM_VERSION="0"' -DLANE_WIDEST=8)
read -ra mpi_flags < <(pkg-config --cflags-only-I ompi-c | sed 's/-I/-isystem /g')
flags+=("${mpi_flags[@]}")
strict=(-Wall -Wextra -Wconversion -Werror -fsyntax-only)

step clang-format
sources '*.[ch]' '*.[ch]pp' | xargs clang-format --dry-run --Werror

step every header alone, as C99 and C++11
sources 'include/*.h' | xargs gcc -std=c99 -pedantic -Wpadded -Iinclude "${strict[@]}" -xc
sources 'include/*.h' | xargs g++ -std=c++11 -pedantic -Iinclude "${strict[@]}" -xc++

step gcc -Wconversion
portable() {
    printf '%s\n' "${c_files[@]}" | grep -vE 'thread_(windows|none)'
}
portable | grep -v ^tests/ | xargs -P "$(nproc)" -n 8 gcc "${flags[@]}" "${strict[@]}"

step clang-tidy
tidy() {
    xargs -P "$(nproc)" -I {} clang-tidy --quiet {} -- "${flags[@]}" "$@" 2> >(grep -v 'generated\.$' >&2)
}
portable | tidy

step shellcheck
{ sources '*.sh' && echo dev .ci/run; } | xargs shellcheck -x

step ruff and mypy
if ! command -v ruff >/dev/null; then
    # Debian 12 has no ruff.
    command -v micromamba >/dev/null || fail "Install ruff, or micromamba to fetch it."
    [[ -d build/ruff ]] || quietly micromamba create -y -p build/ruff -c conda-forge ruff=0.16
    PATH=$PATH:build/ruff/bin
fi
sources '*.py' | xargs ruff check --quiet --cache-dir build/ruff-cache
sources '*.py' | xargs ruff format --check --quiet --cache-dir build/ruff-cache
sources 'include/*.py' 'docs/*.py' 'examples/generate/*.py' |
    xargs mypy --strict --ignore-missing-imports --no-error-summary --cache-dir build/mypy-cache
