# shellcheck shell=bash
# What ./dev and the check stages share. It is sourced with the project's root as the current folder.

root=$PWD
prefix=$root/build/prefix
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
export LD_LIBRARY_PATH=$prefix/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}

# need PACKAGE...: installs the Debian packages that are missing, or names them on other systems.
need() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This needs your system's equivalents of Debian's $*" >&2
        return
    fi
    local package missing=() as_root=()
    local installed
    installed=$(dpkg-query -W -f '${Package}=${db:Status-Status}\n' "$@" 2>/dev/null || true)
    for package; do
        grep -qxF "$package=installed" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    quietly "${as_root[@]}" apt-get update
    quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}"
}

# quietly COMMAND...: shows its output, on stderr, only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || {
        echo "$output" >&2
        return 1
    }
}

# configure FOLDER [MESON ARGUMENT...]: sets a build folder up, once.
configure() {
    need gcc libc6-dev meson ninja-build pkgconf libcmocka-dev
    [[ -f $1/build.ninja ]] || quietly meson setup "$@"
}

# compile FOLDER [TARGET...]
compile() {
    quietly ninja -C "$@"
}

configure_library() {
    configure build/release --prefix "$prefix" --libdir lib -Dtests=enabled
}

# Installs the library in build/prefix, where pkg-config and the loader now look first.
install_library() {
    configure_library
    compile build/release lib/libphysim.a lib/libphysim.so.1.0.0
    quietly meson install -C build/release --no-rebuild --only-changed
}

# build_project NAME [TARGET...]: builds examples or bench against the installed library.
build_project() {
    install_library
    configure "build/$1" "$1"
    compile "build/$1" "${@:2}"
}
