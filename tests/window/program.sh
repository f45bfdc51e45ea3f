#!/usr/bin/env bash
# program.sh RUMPUS
# The program as shipped, alone in a folder: it opens its window, obeys the mouse and keys, and quits cleanly.
set -euo pipefail

folder=$(mktemp -d)
declare -r folder
declare -i game=0
trap '((game == 0)) || kill "$game"; rm -rf "$folder"' EXIT
cp "$1" "$folder/rumpus"
cd "$folder"

fail() { echo "$*" >&2 && exit 1; }

# await WHAT COMMAND...
await() {
    local -ri deadline=$((SECONDS + 60))
    until "${@:2}"; do
        kill -0 "$game" || fail "It stopped before $1."
        ((SECONDS < deadline)) || fail "Never saw $1."
        sleep 0.1
    done
}

titled() { xdotool search --onlyvisible --name "^$1\$" >/dev/null 2>&1; }
# A key before the first frame finds no card, so it is repeated.
picks_first_card() { titled "Rumpus - Launcher" || ! xdotool key Return; }

for driver in "" dummy; do
    if env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER ${driver:+SDL_VIDEODRIVER=$driver} \
        timeout 30 ./rumpus 2>complaint; then
        fail "With no display, it did not fail."
    fi
    grep -q 'no display.*rumpus run' complaint || fail "With no display, it said: $(<complaint)"
done

./rumpus &
game=$!
await "the window" titled Rumpus
await "the launcher" picks_first_card
xdotool key F12
await "a screenshot" test -s "$XDG_DATA_HOME/rumpus/screenshot-001.png"
xdotool key Escape
await "the picker again" titled Rumpus
xdotool key ctrl+q
wait "$game" || fail "It quit with status $?."
game=0
