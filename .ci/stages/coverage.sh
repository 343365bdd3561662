# shellcheck shell=bash
# The tests reach 95% of the library's lines, and call every public function.
need gcovr
# The tests use threads, which would corrupt plain counters.
configure build/coverage -Dbuildtype=minsize -Db_coverage=true -Dc_args=-fprofile-update=atomic \
    -Ddefault_library=static -Dlanes=scalar
compile build/coverage
quietly meson test -C build/coverage --no-rebuild --print-errorlogs
gcovr --root . --filter lib/ --fail-under-line 95 --print-summary --output build/coverage/lines.txt \
    build/coverage/lib

mapfile -t tests < <(sources 'tests/core/*.[ch]' 'tests/billiards/*.[ch]' 'tests/discgolf/*.[ch]' 'tests/launcher/*.[ch]')
for function in $(public_functions); do
    grep -qF "$function(" "${tests[@]}" || fail "No test calls $function"
done
