#!/usr/bin/env bash
# layers.sh CMAKE SOURCE_FOLDER
# Holds that the build's check of the layers refuses what it should, and nothing else.
# shellcheck source=tests/script.sh
source "$(dirname "${BASH_SOURCE[0]}")/../script.sh"
declare -r cmake=$1 check=$2/src/check_layer.cmake

# expect allowed|refused FOLDER LINE [FILE LAYER]
expect() {
    local verdict=allowed
    mkdir -p "$scratch/$2"
    echo "$3" >"$scratch/$2/${4:-file.c}"
    "$cmake" -DROOT="$scratch" -DLAYER="${5:-${2%%/*}}" -DLAYERS=base,parts,audio,render,game,platform \
        -P "$check" 2>/dev/null || verdict=refused
    rm "$scratch/$2/${4:-file.c}"
    [[ $verdict == "$1" ]] || fail "In $2, this was $verdict: $3"
}

expect allowed game '#include <stdio.h>'
expect allowed game '#include "base/os/file.h"'
expect allowed platform '#include <SDL_ttf.h>'
expect allowed base/os/posix '#include <unistd.h>'
expect allowed base/os/windows '#include <windows.h>'
expect allowed base/os/web '#include <emscripten.h>'
expect allowed platform/windows '#include <windows.h>'
expect refused platform '#include "platform/web/page.h"'
expect refused base '#include "game/game.h"'
expect refused game '#include "../platform/window.h"'
expect refused game '#include <SDL.h>'
expect refused game '#include <sys/time.h>'
expect refused game '#include "base/os/posix/file_path.h"'
expect refused base/os '#  include <unistd.h>'
expect refused platform '#include <windows.h>'
expect refused game '    FILE *file = fopen(path, "rb");'

# A part's art and sound are checked as the layers that they are built into.
expect allowed parts/fan '#include "render/world/brush.h"' art.c render
expect allowed parts/fan '#include "audio/part_sound.h"' sound.c audio
expect refused parts/fan '#include "render/world/brush.h"'
expect refused parts/fan '#include "parts/craft/art.h"'
expect refused parts/fan '#include "parts/craft/art.h"' sound.c audio
expect refused parts/fan '#include "game/game.h"' art.c render
