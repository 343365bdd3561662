# shellcheck shell=bash disable=SC2154 # languages.sh sets out
# Each public operation through the Python package.
source .ci/languages.sh
need_python
update_wheel
"$out/venv/bin/python" bench/python/operations.py "$@"
