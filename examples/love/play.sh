#!/usr/bin/env bash
# Builds the library, and starts the pool table.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=.ci/common.sh
source .ci/common.sh
need love
install_library
exec love examples/love
