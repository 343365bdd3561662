# shellcheck shell=bash
# The body of `./dev web`. Its arguments, such as `--port 8000`, go to the server.
source examples/web/build.sh
build_wrapper
build_site
vite preview "$web" --host localhost "$@"
