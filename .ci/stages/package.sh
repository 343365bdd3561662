# shellcheck shell=bash
# An outside program, built in each way that users get the library. These builds favour a quick compile.
need cmake git xz-utils
work=$PWD/build/package
outside=$PWD/tests/package
quick=(-Dbuildtype=plain -Dlanes=scalar)
rm -rf "$work" && mkdir -p "$work"
install_library

step pkg-config, shared and static
read -ra shared < <(pkg-config --cflags --libs physim)
read -ra static < <(pkg-config --static --cflags --libs physim)
cc "$outside/main.c" -o "$work/shared" "${shared[@]}" && "$work/shared"
cc "$outside/main.c" -o "$work/static" -static "${static[@]}" && "$work/static"

step CMake
quietly cmake -S "$outside" -B "$work/cmake" -G Ninja -DCMAKE_PREFIX_PATH="$PWD/build/prefix"
compile "$work/cmake"
"$work/cmake/outside" && "$work/cmake/outside_static"

step a Meson subproject from a git URL, as last committed
cp -r "$outside" "$work/game" && mkdir "$work/game/subprojects"
printf '[wrap-git]\nurl = file://%s\nrevision = HEAD\n' "$PWD" >"$work/game/subprojects/physim.wrap"
configure "$work/game/build" "$work/game" --force-fallback-for=physim -Dbuildtype=plain -Dphysim:lanes=scalar
compile "$work/game/build"
LD_LIBRARY_PATH='' "$work/game/build/outside"

step the tarball, as last committed
quietly meson dist -C build/release --no-tests --allow-dirty
mkdir "$work/source" && tar -xf build/release/meson-dist/physim-*.tar.xz -C "$work/source" --strip-components=1
configure "$work/dist" "$work/source" "${quick[@]}" -Dtests=disabled --prefix "$work/prefix" --libdir lib
quietly meson install -C "$work/dist"
read -ra from_tarball < <(PKG_CONFIG_PATH=$work/prefix/lib/pkgconfig pkg-config --cflags --libs physim)
cc "$outside/main.c" -o "$work/from_tarball" "${from_tarball[@]}"
LD_LIBRARY_PATH=$work/prefix/lib "$work/from_tarball"

for module in billiards discgolf launcher; do
    step "$module alone"
    configure "$work/$module" -Dbuildtype=plain -Doptimization=s -Dlanes=scalar -Dtests=enabled \
        -Dbilliards=false -Ddiscgolf=false -Dlauncher=false "-D$module=true"
    compile "$work/$module"
    LD_LIBRARY_PATH='' quietly meson test -C "$work/$module" --no-rebuild --print-errorlogs
done
