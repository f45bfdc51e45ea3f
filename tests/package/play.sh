#!/usr/bin/env bash
# play.sh COMMAND...
# From an empty folder, wins a level by script, plays its replay, and opens the window, which needs a display.
# shellcheck source=tests/script.sh
source "$(dirname "${BASH_SOURCE[0]}")/../script.sh"
export LC_ALL=C
declare -ra rumpus=("$@")
root=$(dirname "${BASH_SOURCE[0]}")/../..
cp "$root/tests/determinism/shot.json" "$root/packaging/rumpus.desktop" "$scratch"
cd "$scratch"

"${rumpus[@]}" run launcher --steps 900 --input shot.json --record win.replay --screenshot win.png --json >played.json
"${rumpus[@]}" run win.replay --json >replayed.json
"${rumpus[@]}" run launcher --steps 900 --json >idle.json
grep -q '"state": "playing"' idle.json || fail "The level ended with no shot."
grep -q '"state": "won"' played.json || fail "The shot did not win the level."
[[ $(grep '"hash"' replayed.json) == "$(grep '"hash"' played.json)" ]] || fail "The replay ended otherwise."
[[ $(head -c 4 win.png) == ?PNG ]] || fail "The screenshot is no PNG."

"${rumpus[@]}" launcher &
declare -ri game=$!
trap 'kill "$game" 2>/dev/null || true; rm -rf "$scratch"' EXIT
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Rumpus - Launcher$') || fail "No window opened."
# The desktop matches a window to its entry by this.
class=$(sed -n 's/^StartupWMClass=//p' rumpus.desktop)
xprop -id "$window" WM_CLASS | grep -q "\"$class\"" || fail "The window's class is not $class."
[[ $(xprop -id "$window" -len 8 32c _NET_WM_ICON) == *"= 128"* ]] || fail "The window has no icon."
xdotool mousemove --window "$window" 100 300 key ctrl+q
timeout 60 tail --pid "$game" -f /dev/null || fail "It did not quit."
wait "$game" || fail "It quit with status $?."
echo "${rumpus[*]} won the level and opened its window"
