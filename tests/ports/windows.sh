#!/usr/bin/env bash
# Holds that build/windows is one whole program, and plays it under Wine. It needs a display.
# shellcheck source=tests/script.sh
source "$(dirname "${BASH_SOURCE[0]}")/../script.sh"
export LC_ALL=C.UTF-8
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
unset SDL_VIDEODRIVER

mkdir "$scratch/Игры 游戏"
cd "$scratch/Игры 游戏"
cmake -E tar xf "$root"/build/windows/rumpus-*.zip
cp "$root/tests/determinism/shot.json" βολή.json
[[ -s licenses/SDL.txt && -s docs/playing.md ]] || fail "The zip is not whole."

headers=$(x86_64-w64-mingw32-objdump -p rumpus.exe)
[[ $headers == *"(Windows GUI)"* ]] || fail "A double click would open a console."
sed -n 's/.*DLL Name: //p' <<<"$headers" |
    grep -Eiv '^(advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm)\.dll$' &&
    fail "It needs those libraries, which are not part of Windows."
version=$(wine rumpus.exe --version)
resources=$(x86_64-w64-mingw32-windres -i rumpus.exe -O rc)
[[ $resources == *RT_GROUP_ICON* ]] || fail "It has no icon."
[[ $resources == *"\"ProductVersion\", \"${version#rumpus }\""* ]] || fail "It does not carry its version."

# expect STATUS TEXT COMMAND...
expect() {
    local -i status=0
    wine "${@:3}" >said.txt 2>&1 </dev/null || status=$?
    if ((status != $1)) || ! grep -qF "$2" said.txt; then fail "${*:3} gave $status, and said: $(cat said.txt)"; fi
}

for program in rumpus.exe rumpus.com; do
    expect 0 '"state": "won"' "./$program" run launcher --steps 900 --input βολή.json --record "勝ち 🎉.replay" --json
    expect 0 '"state": "won"' "./$program" run "勝ち 🎉.replay" --screenshot صورة.png --json
    expect 1 'нет.json: cannot be read' "./$program" run нет.json
    expect 1 'Windows keeps the name CON' "./$program" run launcher --save CON.json
    expect 2 'unknown option' "./$program" run launcher --nonsense
done
[[ $(head -c 4 صورة.png | tail -c 3) == PNG ]] || fail "The screenshot is no PNG."
# With nothing redirected, on a terminal.
script -qec 'wine rumpus.com run нет.json' terminal.txt >/dev/null </dev/null && fail "A terminal got no status."
grep -q 'нет.json' terminal.txt || fail "A terminal was told nothing."

# The window: a level is won with the mouse, and that is kept.
data=$(winepath "$(wine cmd /c 'echo %APPDATA%' | tr -d '\r')")/rumpus
rm -f "$data/progress.json"
RUMPUS_GPU=${RUMPUS_GPU:-off} wine rumpus.exe launcher --seed 1 --size 1280x720 &
declare -ri game=$!
trap 'kill "$game" 2>/dev/null || true; rm -rf "$scratch"' EXIT
window=$(timeout 120 xdotool search --sync --onlyvisible --name '^Rumpus - Launcher$') || fail "No window opened."
declare -i try
for ((try = 0; try < 4; try++)); do
    xdotool mousemove --window "$window" 640 200 click 1 sleep 1 key r sleep 4 \
        mousemove --window "$window" 206 458 sleep 0.5 mousedown 1 sleep 0.5 \
        mousemove --window "$window" 70 495 sleep 1 mouseup 1
    timeout 30 bash -c "until grep -qs first_flight ${data@Q}/progress.json; do sleep 0.5; done" && break
done
grep -qs first_flight "$data/progress.json" || fail "The level was not won."
xdotool key ctrl+q
timeout 60 tail --pid "$game" -f /dev/null || fail "It did not quit."
wait "$game" || fail "It quit with status $?."
echo "rumpus.exe ran from a terminal, and won a level in its window"
