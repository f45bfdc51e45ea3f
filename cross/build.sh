#!/usr/bin/env bash
# build.sh windows|web
# Builds the game for that system into build/windows or build/web, once ./run has installed the tools.
# CMAKE_BUILD_PARALLEL_LEVEL sets the number of jobs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

declare -r system=$1 sources=$PWD/build/cross/sources tree=$PWD/build/cross/$1 output=$PWD/build/$1
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
export PKG_CONFIG_LIBDIR=$tree/prefix/lib/pkgconfig PKG_CONFIG_PATH=''
unset CC CXX CFLAGS CXXFLAGS LDFLAGS # which are for this machine

declare toolchain=$PWD/cross/windows.cmake
[[ $system == windows ]] || toolchain=$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake

# build SOURCE_FOLDER NAME TARGET SETTING...
build() {
    cmake -S "$1" -B "$tree/$2" --log-level=WARNING --no-warn-unused-cli --toolchain "$toolchain" "${@:4}" >/dev/null
    cmake --build "$tree/$2" --target "$3"
}

cross/fetch_sources.sh "$sources" freetype giflib harfbuzz jansson libglu libjpeg-turbo libpng1.6 libsdl2 libsdl2-ttf \
    libwebp libzstd lua5.4 minizip zlib
build cross/libraries libraries all -DCMAKE_BUILD_TYPE=None -DRUMPUS_SOURCES="$sources" -DRUMPUS_PREFIX="$tree/prefix"
build . game rumpus -DBUILD_TESTING=OFF -DRUMPUS_STRICT="${RUMPUS_STRICT:-}" -DRUMPUS_SOURCES="$sources" \
    -DCMAKE_FIND_ROOT_PATH="$tree/prefix" -DCMAKE_PREFIX_PATH=/
rm -rf "$output"
cmake --install "$tree/game" --prefix "$output" --strip >/dev/null

if [[ $system == windows ]]; then
    echo "Built $output/rumpus.exe, and to hand out:" "$output"/*.zip
else
    printf 'Built %s, for any file server to host. To play it here, open http://localhost:8000 after:\n\n' "$output"
    printf '    python3 -m http.server --bind 127.0.0.1 --directory %q 8000\n' "$output"
fi
